#include "views/why/argument_form.h"

#include "views/overview/survey.h"
#include "views/theme/text.h"
#include "views/why/subject_picker.h"
#include "views/widgets/common.h"

#include <QCheckBox>
#include <QComboBox>
#include <QLabel>
#include <QLineEdit>
#include <QSpinBox>
#include <QVBoxLayout>

namespace schedlab {
namespace {

using ArgumentType = questions::Argument::Type;

bool isPicked(ArgumentType type) {
    return type == ArgumentType::Target || type == ArgumentType::Node || type == ArgumentType::Pool ||
           type == ArgumentType::Zone;
}

/// As the command line takes it. Empty for a kind that it does not know.
QString targetNaming(const WorkloadRef& workload) {
    const std::optional<ObjectRef> object = workload.objectRef();
    return object && object->kind != Kind::Pod
               ? qs(workload.ns) + '/' + qs(workload.kind).toLower() + '/' + qs(workload.name)
               : QString();
}

std::vector<Subject> subjectsOf(const Estate& estate, ArgumentType type) {
    std::vector<Subject> subjects;
    if (type == ArgumentType::Target) {
        for (const WorkloadEntry& workload : estate.workloads)
            if (const QString name = targetNaming(workload.ref()); !name.isEmpty())
                subjects.push_back({name, workload.count()});
        for (const WorkloadEntry& workload : estate.workloads)
            for (const WorkloadPod& place : workload.status.pods)
                subjects.push_back({qs(place.pod->meta.key()), qs(podInBrief(place))});
    } else if (type == ArgumentType::Pool) {
        for (const PoolRow& pool : estate.pools)
            subjects.push_back({pool.name, pool.machines});
    } else if (type == ArgumentType::Node) {
        for (const NodeTile& node : estate.nodes)
            subjects.push_back({qs(node.node->meta.name), estate.pools[node.pool].name});
    } else {
        for (const auto& [zone, nodes] : estate.nodesInZones)
            if (!zone.isEmpty())
                subjects.push_back({zone, countText(nodes, "node")});
    }
    return subjects;
}

std::vector<std::string> oneOrNone(const QString& text) {
    return text.isEmpty() ? std::vector<std::string>() : std::vector{text.toStdString()};
}

} // namespace

ArgumentForm::ArgumentForm(const questions::Question& question, Workspace& workspace, Survey& survey)
    : m_workspace(workspace), m_survey(survey) {
    auto* layout = new QVBoxLayout(this);
    layout->setContentsMargins({});
    for (const questions::Argument& argument : question.arguments) {
        if (argument.label.empty())
            continue;
        if (!isPicked(argument.type) && argument.type != ArgumentType::Flag) {
            QLabel* label = makeLabel({}, "item");
            label->setText(qs(argument.label));
            layout->addWidget(label);
        }
        QWidget* field = isPicked(argument.type) ? makePicker(argument) : makeField(argument);
        field->setObjectName(qs(argument.name));
        field->setAccessibleName(qs(argument.label));
        field->setToolTip(plainToolTip(qs(argument.help)));
        layout->addWidget(field, !isPicked(argument.type) ? 0 : argument.type == ArgumentType::Zone ? 2 : 3);
    }
    layout->addStretch();
    connect(&workspace, &Workspace::inputRunChanged, this, [this] { m_survey.request(); });
    survey.request();
}

questions::Arguments ArgumentForm::arguments() const {
    questions::Arguments arguments;
    for (const auto& [name, read] : m_readers)
        if (std::vector<std::string> values = read(); !values.empty())
            arguments.values[name] = std::move(values);
    return arguments;
}

QWidget* ArgumentForm::makeField(const questions::Argument& argument) {
    Reader& reader = m_readers[argument.name];
    if (argument.type == ArgumentType::Flag) {
        auto* box = new QCheckBox(withoutMnemonic(qs(argument.label)));
        connect(box, &QCheckBox::toggled, this, &ArgumentForm::changed);
        reader = [box] { return oneOrNone(box->isChecked() ? "true" : ""); };
        return box;
    }
    if (argument.type == ArgumentType::Count) {
        auto* box = new QSpinBox;
        box->setRange(-1, 100'000);
        box->setSpecialValueText(tr("Default"));
        box->setValue(-1);
        connect(box, &QSpinBox::valueChanged, this, &ArgumentForm::changed);
        reader = [box] { return oneOrNone(box->value() < 0 ? QString() : QString::number(box->value())); };
        return box;
    }
    if (argument.type == ArgumentType::Choice) {
        auto* box = new QComboBox;
        if (!argument.isRequired)
            box->addItem(tr("Not set"));
        for (const std::string& choice : argument.choices)
            box->addItem(qs(choice), qs(choice));
        connect(box, &QComboBox::currentIndexChanged, this, &ArgumentForm::changed);
        reader = [box] { return oneOrNone(box->currentData().toString()); };
        return box;
    }
    auto* line = new QLineEdit;
    connect(line, &QLineEdit::editingFinished, this, &ArgumentForm::changed);
    reader = [line] { return oneOrNone(line->text().trimmed()); };
    return line;
}

QString ArgumentForm::selectedFor(ArgumentType type) const {
    const Selection& selection = m_workspace.selection();
    const WorkloadEntry* workload = type == ArgumentType::Target ? m_survey.workload() : nullptr;
    if (const QString name = workload ? targetNaming(workload->ref()) : QString(); !name.isEmpty())
        return name;
    if (type == ArgumentType::Target && selection.pod)
        return qs(selection.pod->ns) + '/' + qs(selection.pod->name);
    return type == ArgumentType::Node   ? qs(selection.node)
           : type == ArgumentType::Pool ? m_survey.selectedPool()
                                        : QString();
}

QWidget* ArgumentForm::makePicker(const questions::Argument& argument) {
    auto* picker = new SubjectPicker(qs(argument.label), argument.isRepeatable);
    if (const QString selected = selectedFor(argument.type);
        !selected.isEmpty() && !std::exchange(m_hasFirstChoice, true))
        picker->choose(selected);
    const auto list = [this, picker, type = argument.type] {
        if (const EstatePtr estate = m_survey.estate())
            picker->setSource([estate, type] { return subjectsOf(*estate, type); });
        else
            picker->setSource({});
    };
    connect(&m_survey, &Survey::estateChanged, picker, list);
    connect(picker, &SubjectPicker::choiceChanged, this, &ArgumentForm::changed);
    list();
    m_readers[argument.name] = [picker] {
        std::vector<std::string> names;
        for (const QString& name : picker->chosen())
            names.push_back(name.toStdString());
        return names;
    };
    return picker;
}

} // namespace schedlab
