#include "views/forms/object_form.h"

#include "views/forms/container_editors.h"
#include "views/forms/field_line.h"
#include "views/forms/kind_forms.h"
#include "views/theme/text.h"
#include "views/workspace/document_host.h"

#include <QApplication>
#include <QLabel>
#include <QResizeEvent>
#include <QVBoxLayout>

namespace schedlab {
namespace {

const FieldSpec wholeManifest{FieldSpec::Type::Group};

} // namespace

ObjectForm::ObjectForm(Workspace& workspace, const std::optional<ObjectRef>& object)
    : m_workspace(workspace),
      m_binding(workspace, object),
      m_top(new FieldEditor(m_binding, wholeManifest, {})),
      m_fields(new FieldEditor(m_binding, wholeManifest, {})) {
    setObjectName("form");
    setFrameShape(QFrame::NoFrame);
    setWidgetResizable(true);
    setHorizontalScrollBarPolicy(Qt::ScrollBarAlwaysOff);
    auto* page = new QWidget;
    page->setBackgroundRole(QPalette::Base);
    auto* layout = new QVBoxLayout(page);
    layout->setContentsMargins(8, 0, 6, 8);
    layout->setSpacing(4);
    addFields(*m_fields, object ? formOf(object->kind) : scenarioForm());
    layout->addWidget(m_top);
    layout->addWidget(m_fields);
    if (object && object->kind == Kind::Node) {
        m_attachBinding.emplace(workspace, ObjectRef{Kind::CSINode, {}, object->name});
        m_attachFields = makeFieldEditor(*m_attachBinding, formOf(Kind::CSINode).back(), {});
        layout->addWidget(m_attachFields);
    } else if (object && !hasOwnForm(object->kind)) {
        auto* note = new QLabel(tr("Its other fields are edited in the YAML."));
        note->setProperty("role", "caption");
        layout->addWidget(note);
    }
    layout->addStretch();
    setWidget(page);

    connect(&workspace.documents(), &DocumentHost::changed, this, &ObjectForm::reload);
    connect(&workspace, &Workspace::problemsChanged, this, &ObjectForm::showProblems);
    // Queued, because a field that has only just been made has no place yet.
    connect(qApp, &QApplication::focusChanged, this, &ObjectForm::keepFocusInView, Qt::QueuedConnection);
    reload();
}

void ObjectForm::retire() {
    // A discarded form has no parent, and may outlive the workspace.
    if (std::exchange(m_isRetired, true))
        return;
    setObjectName({});
    m_workspace.disconnect(this);
    m_workspace.documents().disconnect(this);
    m_binding.setFrozen(true);
    if (m_attachBinding)
        m_attachBinding->setFrozen(true);
}

ObjectForm::~ObjectForm() {
    retire();
    delete takeWidget(); // The editors refer to the bindings.
}

void ObjectForm::keepFocusInView() {
    if (QWidget* focus = QApplication::focusWidget(); widget()->isAncestorOf(focus) && !focus->layout())
        ensureWidgetVisible(focus, 0, qobject_cast<FieldLine*>(focus) ? focus->height() * 2 : 0);
}

// The list of problems can open under the form while the user types.
void ObjectForm::resizeEvent(QResizeEvent* event) {
    QScrollArea::resizeEvent(event);
    if (widget() && event->size().height() < event->oldSize().height())
        keepFocusInView();
}

void ObjectForm::reload() {
    const auto load = [](FormBinding& binding, FieldEditor& editor) {
        binding.setFrozen(true);
        editor.load();
        binding.setFrozen(false);
    };
    m_exists = m_binding.reload() || !object();
    if (m_exists)
        load(m_binding, *m_fields);
    if (m_exists && m_attachBinding) {
        m_attachBinding->rebind({Kind::CSINode, {}, object()->name});
        m_attachBinding->reload();
        load(*m_attachBinding, *m_attachFields);
    }
    showProblems();
    emit reloaded();
}

void ObjectForm::showProblems() {
    const auto distribute = [this](const ManifestBinding& binding, FieldEditor& editor) {
        editor.clearProblems();
        for (const Diagnostic& problem : binding.problems())
            if (!editor.claim(problem))
                m_top->addProblem(problem.severity,
                                  qs(problem.field.empty() ? problem.message : problem.field + ": " + problem.message));
    };
    m_top->clearProblems();
    distribute(m_binding, *m_fields);
    if (m_attachBinding)
        distribute(*m_attachBinding, *m_attachFields);
}

} // namespace schedlab
