#include "views/forms/draft_form.h"

#include "views/forms/container_editors.h"
#include "views/theme/text.h"
#include "views/theme/theme.h"

#include <QScopedValueRollback>
#include <QVBoxLayout>

namespace schedlab {

DraftForm::DraftForm(Workspace& workspace, FieldSpecs fields, Store store, int labelWidth)
    : FormBinding(workspace, labelWidth),
      m_whole(fields::group("", {}, std::move(fields))),
      m_store(std::move(store)),
      m_top(new FieldEditor(*this, m_whole, {})),
      m_fields(makeFieldEditor(*this, m_whole, {})) {
    auto* page = new QWidget;
    page->setMaximumWidth(theme::scaled(760));
    auto* layout = new QVBoxLayout(page);
    layout->addWidget(m_top);
    layout->addWidget(m_fields);
    layout->addStretch();
    setWidget(page);
    setWidgetResizable(true);
    setFrameShape(QFrame::NoFrame);
    page->setAutoFillBackground(false);
    viewport()->setAutoFillBackground(false);
}

DraftForm::~DraftForm() {
    setFrozen(true);
    delete takeWidget(); // The editors refer to the fields and the binding.
}

void DraftForm::follow(Value stored) {
    // What the user has typed stays while it means what is stored, however that is spelt.
    if (std::exchange(m_stored, stored) == stored || m_isStoring)
        return;
    m_value = std::move(stored);
    showDraft({});
}

void DraftForm::store(const QString& title, const Alteration& alter, const QString& typingKey) {
    const QScopedValueRollback storing(m_isStoring, true);
    alter(m_value);
    showDraft(m_store(title, m_value, typingKey));
}

void DraftForm::showDraft(const Diagnostics& problems) {
    setFrozen(true);
    m_fields->load();
    setFrozen(false);
    m_top->clearProblems();
    m_fields->clearProblems();
    for (Diagnostic problem : problems) {
        if (problem.severity != Severity::Error)
            continue;
        problem.message = "Not saved: " + problem.message;
        if (!m_fields->claim(problem))
            m_top->addProblem(
                problem.severity,
                qs(problem.field.empty() ? problem.message : fmt::format("{} ({})", problem.message, problem.field)));
    }
}

} // namespace schedlab
