#include "views/cluster/joint_edit_dialog.h"

#include "core/document/joint_edit.h"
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

class JointEditDialog final : public QDialog {
public:
    JointEditDialog(QWidget& parent, const std::vector<ObjectRef>& objects) : QDialog(&parent) {
        setWindowTitle(tr("Edit %1").arg(countText(objects.size(), "Object")));
        setMinimumWidth(theme::scaled(480));
        const auto any = [&](const auto& isMeant) { return std::ranges::any_of(objects, isMeant, &ObjectRef::kind); };
        const bool hasNodes = any([](Kind kind) { return kind == Kind::Node; });
        const bool hasPods = any([](Kind kind) { return podTemplatePath(kind).has_value(); });
        const QString pairs = tr("unchanged; key=value sets, key- removes");
        const QString taints = tr("unchanged; key=value:NoSchedule sets, key- removes");
        m_labels = addLine(tr("&Labels"), "jointLabels", pairs, true);
        m_taints = addLine(tr("&Taints"), "jointTaints", taints, hasNodes);
        m_cordon->addItems({tr("Unchanged"), tr("Cordon"), tr("Uncordon")});
        addRow(tr("&Scheduling"), m_cordon, "jointCordon", hasNodes);
        m_selector = addLine(tr("&Node selector"), "jointSelector", pairs, hasPods);
        m_tolerations = addLine(tr("T&olerations"), "jointTolerations", taints, hasPods);
        m_replicas->setRange(-1, 150'000);
        m_replicas->setValue(-1);
        m_replicas->setSpecialValueText(tr("Unchanged"));
        addRow(tr("&Replicas"), m_replicas, "jointReplicas", any(hasReplicas));
        auto* buttons = new QDialogButtonBox(QDialogButtonBox::Cancel);
        m_accept = buttons->addButton(tr("Change All"), QDialogButtonBox::AcceptRole);
        m_form->addRow(m_problem);
        m_form->addRow(buttons);
        connect(buttons, &QDialogButtonBox::accepted, this, &QDialog::accept);
        connect(buttons, &QDialogButtonBox::rejected, this, &QDialog::reject);
    }

    JointEdit edit() const {
        return {typedWords(m_labels->text()),
                typedWords(m_taints->text()),
                m_cordon->currentIndex() == 0 ? std::nullopt : std::optional(m_cordon->currentIndex() == 1),
                typedWords(m_selector->text()),
                typedWords(m_tolerations->text()),
                m_replicas->value() < 0 ? std::nullopt : std::optional(m_replicas->value())};
    }

private:
    void addRow(const QString& label, QWidget* field, const char* name, bool isShown) {
        field->setObjectName(name);
        m_form->addRow(label, field);
        m_form->setRowVisible(field, isShown);
    }

    QLineEdit* addLine(const QString& label, const char* name, const QString& hint, bool isShown) {
        auto* line = new QLineEdit;
        line->setPlaceholderText(hint);
        addRow(label, line, name, isShown);
        connect(line, &QLineEdit::textChanged, this, [this] {
            const std::string problem = problemOf(edit());
            m_problem->setText(problem.empty() ? QString() : "✕ " + qs(problem));
            m_accept->setEnabled(problem.empty());
        });
        return line;
    }

    QFormLayout* m_form = new QFormLayout(this);
    QLineEdit* m_labels = nullptr;
    QLineEdit* m_taints = nullptr;
    QComboBox* m_cordon = new QComboBox;
    QLineEdit* m_selector = nullptr;
    QLineEdit* m_tolerations = nullptr;
    QSpinBox* m_replicas = new QSpinBox;
    QLabel* m_problem = makeLabel("jointProblem", "caption");
    QPushButton* m_accept = nullptr;
};

} // namespace

void askAndEditTogether(QWidget& parent, Workspace& workspace, const std::vector<ObjectRef>& objects) {
    JointEditDialog dialog(parent, objects);
    if (dialog.exec() != QDialog::Accepted)
        return;
    const JointEdit joint = dialog.edit();
    workspace.documents().edit(dialog.windowTitle(), [&](Edit& edit) {
        for (const ObjectRef& object : objects)
            edit.change(object, [&](Value& manifest) { applyJointEdit(joint, object.kind, manifest); });
    });
}

} // namespace schedlab
