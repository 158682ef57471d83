#include "views/cluster/add_nodes_dialog.h"

#include "core/api/decode/validation.h"
#include "views/cluster/object_edits.h"
#include "views/forms/completions.h"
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

constexpr int mostNodesAdded = 5000;

class AddNodesDialog final : public QDialog {
public:
    AddNodesDialog(QWidget& parent, Workspace& workspace) : QDialog(&parent) {
        setWindowTitle(tr("Add Nodes Across Zones"));
        setMinimumWidth(theme::scaled(400));
        listModels(workspace);
        m_count->setRange(1, mostNodesAdded);
        m_count->setValue(6);
        const QStringList zones = completionsFor(workspace.documents().document().snapshot()->inputs, Hint::Zones);
        m_zones->setText(zones.isEmpty() ? "zone-a, zone-b, zone-c" : zones.join(", "));
        m_zones->setPlaceholderText(tr("no zone"));
        auto* buttons = new QDialogButtonBox(QDialogButtonBox::Cancel);
        m_add = buttons->addButton(tr("Add"), QDialogButtonBox::AcceptRole);
        auto* form = new QFormLayout(this);
        form->addRow(tr("&How many"), m_count);
        form->addRow(tr("&Like"), m_model);
        form->addRow(tr("&Names start with"), m_stem);
        form->addRow(tr("&Zones"), m_zones);
        form->addRow(m_summary);
        form->addRow(buttons);
        connect(buttons, &QDialogButtonBox::accepted, this, &QDialog::accept);
        connect(buttons, &QDialogButtonBox::rejected, this, &QDialog::reject);
        connect(m_model, &QComboBox::activated, this, [this] { m_stem->setText(m_model->currentData().toString()); });
        connect(m_count, &QSpinBox::valueChanged, this, [this] { check(); });
        for (QLineEdit* line : {m_stem, m_zones})
            connect(line, &QLineEdit::textChanged, this, [this] { check(); });
        m_stem->setText(m_model->currentData().toString());
        m_count->setFocus();
        m_count->selectAll();
    }

    std::optional<ObjectRef> add(Workspace& workspace) const {
        return addNodes(workspace, m_models[m_model->currentIndex()], m_stem->text().toStdString(), m_count->value(),
                        zones());
    }

private:
    void listModels(Workspace& workspace) {
        const auto offer = [this](const QString& title, QString name, Value model) {
            m_model->addItem(title, name.remove(QRegularExpression("-\\d+$")));
            m_models.push_back(std::move(model));
        };
        for (const Preset& preset : presets())
            if (preset.group == PresetGroup::Node)
                offer(preset.title, preset.name, ObjectMaker(Document(), {}).make(preset).back());
        const Symbol selected = workspace.selection().node;
        if (const auto node = workspace.documents().manifestOf({Kind::Node, {}, selected}))
            offer(tr("The selected node, %1").arg(qs(selected)), qs(selected), *node);
    }

    std::vector<std::string> zones() const {
        std::vector<std::string> zones;
        for (const QString& zone : m_zones->text().split(QRegularExpression("[,\\s]+"), Qt::SkipEmptyParts))
            zones.push_back(zone.toStdString());
        return zones;
    }

    void check() {
        const std::string longest = fmt::format("{}-{}", m_stem->text().toStdString(), 10 * mostNodesAdded);
        QString problem;
        for (const std::string& zone : zones())
            if (const std::string_view why = labelValueProblem(zone); !why.empty())
                problem = tr("✕ The zone %1: %2").arg(qs(zone), qs(why));
        for (const std::string_view why : {labelValueProblem(longest), dnsSubdomainProblem(longest)})
            if (!why.empty())
                problem = tr("✕ The names: %1").arg(qs(why));
        m_add->setEnabled(problem.isEmpty());
        const std::size_t used = std::min<std::size_t>(zones().size(), m_count->value());
        m_summary->setText(
            !problem.isEmpty()
                ? problem
                : tr("%1, dealt out over %2.").arg(countText(m_count->value(), "node"), countText(used, "zone")));
    }

    QSpinBox* m_count = new QSpinBox;
    QComboBox* m_model = new QComboBox;
    QLineEdit* m_stem = new QLineEdit;
    QLineEdit* m_zones = new QLineEdit;
    QLabel* m_summary = makeLabel({}, "caption");
    QPushButton* m_add = nullptr;
    std::vector<Value> m_models;
};

} // namespace

std::optional<ObjectRef> askAndAddNodes(QWidget& parent, Workspace& workspace) {
    AddNodesDialog dialog(parent, workspace);
    return dialog.exec() == QDialog::Accepted ? dialog.add(workspace) : std::nullopt;
}

} // namespace schedlab
