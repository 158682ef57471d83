#include "views/cluster/pool_dialog.h"

#include "core/document/loader.h"
#include "core/simulation/pools/machines.h"
#include "core/simulation/scenario_decoder.h"
#include "views/cluster/pool_edits.h"
#include "views/cluster/typed_words.h"
#include "views/theme/text.h"
#include "views/theme/theme.h"
#include "views/widgets/common.h"
#include "views/workspace/document_host.h"

#include <QComboBox>
#include <QDialog>
#include <QDialogButtonBox>
#include <QFormLayout>
#include <QLabel>
#include <QLineEdit>
#include <QPushButton>
#include <QSpinBox>

namespace schedlab {
namespace {

/// `whenZero` stands for 0, which is then the least; without it the least is `least`.
QSpinBox* makePoolCount(const char* name, int least, int most, const QString& whenZero = {}) {
    auto* box = new QSpinBox;
    box->setObjectName(name);
    box->setRange(whenZero.isEmpty() ? least : 0, most);
    box->setSpecialValueText(whenZero);
    return box;
}

QString wordsOf(const Value& value) {
    QStringList words;
    for (const Value& item : value.items())
        words << qs(item.text());
    for (const auto& [key, member] : value.members())
        words << qs(key + '=' + member.text());
    return words.join(", ");
}

/// One node of the pool, by the same way as the input is read.
LoadResult loadSample(Value entry) {
    entry["nodes"] = 1;
    if (entry["cpu"].isNull())
        entry["cpu"] = 1;
    if (entry["memory"].isNull())
        entry["memory"] = "1Gi";
    std::erase_if(entry.members(), [](const Value::Member& member) { return member.second.isNull(); });
    return loadText(toYaml(Value::map({{"apiVersion", scenarioApiVersion},
                                       {"kind", scenarioKind},
                                       {"spec", Value::map({{"pools", Value::list({entry})}})}})));
}

class PoolDialog final : public QDialog {
public:
    /// `isWhole`: the Scenario describes all of it, so that its zones and provider can change too.
    PoolDialog(QWidget& parent, std::vector<Pool> pools, const PoolDescription& start, bool isWhole)
        : QDialog(&parent), m_pools(std::move(pools)), m_isNew(!findPool(m_pools, start.name)), m_isWhole(isWhole) {
        setObjectName("poolDialog");
        setWindowTitle(!m_isNew          ? tr("Edit Pool %1").arg(qs(start.name))
                       : m_pools.empty() ? tr("Describe a Cluster")
                                         : tr("Add Node Pool"));
        setMinimumWidth(theme::scaled(480));
        layOut();
        fill(start);
        m_start = entry();
        for (QLineEdit* line : {m_name, m_zones, m_instanceType, m_labels, m_taints})
            connect(line, &QLineEdit::textChanged, this, [this] { check(); });
        for (QSpinBox* box : {m_nodes, m_cpus, m_memory, m_gpus, m_maxPods})
            connect(box, &QSpinBox::valueChanged, this, [this] { check(); });
        connect(m_provider, &QComboBox::currentIndexChanged, this, [this] { check(); });
        connect(m_instanceType, &QLineEdit::textEdited, this, [this] { followInstanceType(); });
        check();
        m_nodes->setFocus();
        m_nodes->selectAll();
    }

    Symbol name() const { return toSymbol(m_name->text().trimmed()); }

    /// For a new pool all that is not a default; otherwise what the user has changed.
    Value fields() const {
        const Value defaults =
            Value::map({{"arch", "amd64"}, {"gpus", 0}, {"labels", Value::map()}, {"taints", Value::list()}});
        Value fields = entry();
        std::erase_if(fields.members(), [&](const Value::Member& member) {
            return member.second == (m_isNew ? defaults : m_start)[member.first];
        });
        return fields;
    }

private:
    void layOut() {
        auto* form = new QFormLayout(this);
        const auto addLine = [&](const QString& label, QLineEdit* line, const char* name, const QString& hint) {
            line->setObjectName(name);
            line->setPlaceholderText(hint);
            form->addRow(label, line);
        };
        addLine(tr("N&ame"), m_name, "poolName", {});
        form->addRow(tr("&Nodes"), m_nodes);
        addLine(tr("&Zones"), m_zones, "poolZones", m_isWhole ? tr("names, with commas between") : tr("none"));
        form->addRow(tr("P&rovider"), m_provider);
        addLine(tr("&Instance type"), m_instanceType, "poolInstanceType",
                tr("optional; an EC2 type fills in its size"));
        form->addRow(tr("C&PUs"), m_cpus);
        form->addRow(tr("&Memory in GiB"), m_memory);
        form->addRow(tr("&GPUs"), m_gpus);
        form->addRow(tr("Arc&hitecture"), m_arch);
        form->addRow(tr("P&ods on a node"), m_maxPods);
        addLine(tr("&Labels"), m_labels, "poolLabels", tr("none; write each as key=value"));
        addLine(tr("&Taints"), m_taints, "poolTaints", tr("none; write each as key=value:NoSchedule"));
        m_summary->setMinimumHeight(4 * fontMetrics().lineSpacing());
        m_summary->setAlignment(Qt::AlignTop);
        form->addRow(m_summary);
        auto* buttons = new QDialogButtonBox(QDialogButtonBox::Cancel);
        m_accept = buttons->addButton(m_isNew ? tr("Add") : tr("Change"), QDialogButtonBox::AcceptRole);
        form->addRow(buttons);
        connect(buttons, &QDialogButtonBox::accepted, this, &QDialog::accept);
        connect(buttons, &QDialogButtonBox::rejected, this, &QDialog::reject);
        m_provider->setObjectName("poolProvider");
        m_name->setEnabled(m_isNew);
        m_zones->setEnabled(m_isWhole);
        m_provider->setEnabled(m_isWhole);
    }

    void fill(const PoolDescription& start) {
        const Value written = encode(start);
        m_name->setText(qs(start.name));
        m_nodes->setValue(start.nodes.value_or(0));
        m_zones->setText(wordsOf(written["zones"]));
        const Provider provider = start.provider.value_or(Provider::None);
        if (provider == Provider::None)
            m_provider->addItem(tr("None"));
        for (const Provider each : {Provider::Eks, Provider::Gke, Provider::Aks})
            m_provider->addItem(qs(toString(each)), qs(toString(each)).toLower());
        if (provider == Provider::Karpenter || provider == Provider::Eksctl)
            m_provider->addItem(qs(toString(provider)), "eks");
        m_provider->setCurrentText(qs(toString(provider)));
        m_instanceType->setText(qs(start.instanceType));
        if (start.cpus)
            for (QSpinBox* box : {m_cpus, m_memory}) {
                box->setSpecialValueText({});
                box->setMinimum(1);
            }
        m_cpus->setValue(start.cpus.value_or(0));
        m_memory->setValue(start.memory ? static_cast<int>(start.memory->value() >> 30U) : 0);
        m_gpus->setValue(start.gpus.value_or(0));
        m_arch->addItems({"amd64", "arm64"});
        if (!start.arch.empty() && m_arch->findText(qs(start.arch)) < 0)
            m_arch->addItem(qs(start.arch));
        m_arch->setCurrentText(qs(start.arch));
        m_maxPods->setValue(start.maxPods.value_or(0));
        m_labels->setText(wordsOf(written["labels"]));
        m_taints->setText(wordsOf(written["taints"]));
    }

    void followInstanceType() {
        const std::optional<Machine> machine = ec2Machine(toSymbol(m_instanceType->text().trimmed()));
        if (!machine)
            return;
        m_cpus->setValue(static_cast<int>(machine->cpus));
        m_memory->setValue(static_cast<int>(machine->memoryMiB / 1024));
        m_gpus->setValue(static_cast<int>(machine->gpus));
        m_arch->setCurrentText(qs(machine->arch));
        m_maxPods->setValue(0);
    }

    /// With every field; those that are left open are null.
    Value entry() const {
        const auto text = [](const QString& typed) { return typed.isEmpty() ? Value() : Value(typed.toStdString()); };
        const auto count = [](const QSpinBox* box) { return box->value() == 0 ? Value() : Value(box->value()); };
        const auto list = [](const QLineEdit* line) {
            const std::vector<std::string> words = typedWords(line->text());
            return Value::list({words.begin(), words.end()});
        };
        Value labels = Value::map();
        for (const std::string& word : typedWords(m_labels->text()))
            labels[splitPair(word).first] = splitPair(word).second;
        return Value::map({{"name", name()},
                           {"nodes", m_nodes->value()},
                           {"zones", list(m_zones).size() > 0 ? list(m_zones) : Value()},
                           {"provider", text(m_provider->currentData().toString())},
                           {"instanceType", text(m_instanceType->text().trimmed())},
                           {"arch", text(m_arch->currentText())},
                           {"cpu", count(m_cpus)},
                           {"memory", m_memory->value() == 0 ? Value() : Value(fmt::format("{}Gi", m_memory->value()))},
                           {"gpus", m_gpus->value()},
                           {"maxPods", count(m_maxPods)},
                           {"labels", labels},
                           {"taints", list(m_taints)}});
    }

    void check() {
        const LoadResult sample = loadSample(entry());
        const auto error = std::ranges::find(sample.diagnostics, Severity::Error, &Diagnostic::severity);
        QString problem;
        if (name().empty())
            problem = tr("The pool needs a name.");
        else if (m_isNew && findPool(m_pools, name()))
            problem = tr("The cluster has a pool of this name already.");
        else if (error != sample.diagnostics.end())
            problem = QString("%1: %2").arg(qs(error->field).section("].", 1), qs(error->message));
        m_accept->setEnabled(problem.isEmpty());
        m_summary->setText(problem.isEmpty() ? summary(sample.inputs) : "✕ " + problem);
    }

    QString summary(const Inputs& sample) const {
        const auto nodes = static_cast<std::size_t>(m_nodes->value());
        const std::size_t zones = std::min(typedWords(m_zones->text()).size(), nodes);
        QStringList sentences{zones > 0 ? tr("%1 in %2.").arg(countText(nodes, "node"), countText(zones, "zone"))
                                        : countText(nodes, "node") + '.'};
        const Value changed = fields();
        const bool hasNewMachine = std::ranges::any_of(std::array{"cpu", "memory", "maxPods", "instanceType"},
                                                       [&](const char* key) { return changed.find(key); });
        const std::vector<Pool> made = poolsAmong(sample.objects);
        if ((m_isWhole || hasNewMachine) && m_cpus->value() > 0 && m_memory->value() > 0 && !made.empty()) {
            const ResourceList& has = made.front().nodes.front()->allocatable;
            sentences << tr("After the system's reservation, each has %1 of CPU and %2 GiB for up to %3 pods.")
                             .arg(qs(has.get(names::cpu).toString()))
                             .arg(static_cast<double>(has.get(names::memory).value()) / (1U << 30U), 0, 'f', 1)
                             .arg(has.get(names::pods).value());
        }
        if (m_pools.empty())
            sentences << tr("The cluster also gets a default StorageClass, unless it has one.");
        sentences << tr("This goes into the Scenario, not into your manifests.");
        return sentences.join(' ');
    }

    std::vector<Pool> m_pools;
    bool m_isNew;
    bool m_isWhole;
    Value m_start;
    QLineEdit* m_name = new QLineEdit;
    QSpinBox* m_nodes = makePoolCount("poolNodes", 0, mostNodesInPool);
    QLineEdit* m_zones = new QLineEdit;
    QComboBox* m_provider = new QComboBox;
    QLineEdit* m_instanceType = new QLineEdit;
    QSpinBox* m_cpus = makePoolCount("poolCpus", 1, 4096, tr("as each machine has"));
    QSpinBox* m_memory = makePoolCount("poolMemory", 1, 1 << 20, tr("as each machine has"));
    QSpinBox* m_gpus = makePoolCount("poolGpus", 0, 1024);
    QComboBox* m_arch = new QComboBox;
    QSpinBox* m_maxPods = makePoolCount("poolMaxPods", 1, 10'000, tr("the provider's limit"));
    QLineEdit* m_labels = new QLineEdit;
    QLineEdit* m_taints = new QLineEdit;
    QLabel* m_summary = makeLabel("poolSummary", "caption");
    QPushButton* m_accept = nullptr;
};

} // namespace

Symbol askAndAddPool(QWidget& parent, Workspace& workspace) {
    const std::vector<Pool> pools = inputPools(workspace);
    PoolDialog dialog(parent, pools, suggestPool(pools), true);
    const bool isAdded = dialog.exec() == QDialog::Accepted && setPoolFields(workspace, dialog.name(), dialog.fields());
    return isAdded ? dialog.name() : Symbol();
}

void askAndEditPool(QWidget& parent, Workspace& workspace, Symbol pool) {
    const std::vector<Pool> pools = inputPools(workspace);
    if (!findPool(pools, pool)) {
        showStatus(parent, QObject::tr("The pool %1 comes during the run, so it cannot be edited.").arg(qs(pool)));
        return;
    }
    const auto& described = workspace.documents().document().snapshot()->inputs.scenario.pools;
    PoolDialog dialog(parent, pools, describePool(*findPool(pools, pool), described.get()),
                      originOf(workspace, pool) == PoolOrigin::Described);
    if (dialog.exec() == QDialog::Accepted && dialog.fields().size() > 0)
        setPoolFields(workspace, pool, dialog.fields());
}

} // namespace schedlab
