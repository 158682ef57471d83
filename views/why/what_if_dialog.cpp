#include "views/why/what_if_dialog.h"

#include "core/report/report.h"
#include "views/theme/text.h"
#include "views/theme/theme.h"
#include "views/why/answer_page.h"
#include "views/why/argument_form.h"
#include "views/widgets/common.h"
#include "views/widgets/save_file.h"
#include "views/workspace/overlay.h"

#include <QClipboard>
#include <QGridLayout>
#include <QGuiApplication>
#include <QLabel>
#include <QPushButton>

namespace schedlab {
namespace {

const std::vector<std::vector<std::string>>& longestTable(const Sections& sections) {
    return std::ranges::max_element(sections, {}, [](const Section& section) { return section.body.table.size(); })
        ->body.table;
}

/// What is missing, in the dialog's words and not the command line's.
std::string unmetNeed(const questions::Question& question, const questions::Arguments& arguments) {
    for (const questions::Argument& argument : question.arguments)
        if (argument.isRequired && !arguments.has(argument.name))
            return fmt::format("choose \"{}\" on the left", argument.label);
    return {};
}

} // namespace

WhatIfDialog::WhatIfDialog(const questions::Question& question, Workspace& workspace, Survey& survey, QWidget* parent)
    : QDialog(parent),
      m_question(question),
      m_workspace(workspace),
      m_form(new ArgumentForm(question, workspace, survey)),
      m_view(new AnswerView) {
    setAttribute(Qt::WA_DeleteOnClose);
    setWindowTitle(qs(question.title));
    resize(QSize(theme::scaled(980), theme::scaled(600)).boundedTo(parent->size()));
    m_view->setObjectName("whatIf");
    m_view->setAccessibleName(tr("Answer"));
    QLabel* description = makeLabel("whatIfDescription");
    description->setText(qs(question.description) + '.');

    auto* layout = new QGridLayout(this);
    layout->addWidget(description, 0, 0, 1, 2);
    layout->addWidget(m_form, 1, 0);
    layout->addWidget(m_view, 1, 1);
    layout->addLayout(makeButtons(), 2, 0, 1, 2);
    layout->setRowStretch(1, 1);
    layout->setColumnStretch(0, m_form->isEmpty() ? 0 : 1);
    layout->setColumnStretch(1, 2);
    m_form->setHidden(m_form->isEmpty());

    connect(m_form, &ArgumentForm::changed, this, [this] {
        m_answer = {};
        ask();
    });
    // On a busy live cluster, an answer that each update stopped would never come.
    connect(&workspace, &Workspace::inputRunChanged, this, [this] {
        m_isBehind = m_job.isBusy() && m_workspace.inputRun();
        if (!m_isBehind)
            ask();
    });
    ask();
    theme::onChange(this, [this] { showAnswer(); });
}

QLayout* WhatIfDialog::makeButtons() {
    auto* row = new QHBoxLayout;
    const auto add = [&](const QString& text, const std::function<void()>& action) {
        auto* button = new QPushButton(text);
        button->setAutoDefault(false);
        connect(button, &QPushButton::clicked, this, action);
        row->addWidget(button);
        return button;
    };
    const auto save = [this](const QString& filter, const std::string& content) {
        askAndSave(this, qs(m_question.name), filter, [content] { return content; });
    };
    m_shareButtons << add(tr("Copy as Markdown"),
                          [this] { QGuiApplication::clipboard()->setText(qs(toMarkdown(m_answer.sections))); });
    m_shareButtons << add(tr("Save Report…"), [this, save] {
        save(tr("HTML report (*.html)"),
             toHtml(m_question.title, m_answer.sections, {}, {m_workspace.inputRun()->inputs.release}));
    });
    m_saveTable =
        add(tr("Save Table…"), [this, save] { save(tr("CSV table (*.csv)"), toCsv(longestTable(m_answer.sections))); });
    row->addStretch();
    m_tryIt = add(tr("Try It"), [this] {
        QStringList steps;
        for (const Change& change : m_answer.advice)
            steps << qs(describe(change));
        m_workspace.overlay().tryOut({steps.join(", "), m_answer.advice});
        close();
    });
    m_tryIt->setProperty("role", "primary");
    add(tr("Close"), [this] { close(); });
    return row;
}

void WhatIfDialog::ask() {
    m_job.cancel();
    m_isBehind = false;
    const questions::Arguments arguments = m_form->arguments();
    if (std::string need = unmetNeed(m_question, arguments); !need.empty() || !m_workspace.inputRun())
        m_answer = questions::Answer::badQuestion(std::move(need));
    else
        m_job.start([run = m_workspace.inputRun(), answer = m_question.ask,
                     arguments](const std::stop_token& stop) { return answer(run, arguments, stop); },
                    [this](questions::Answer answer) {
                        m_answer = std::move(answer);
                        m_isBehind ? ask() : showAnswer();
                    });
    showAnswer();
}

void WhatIfDialog::showAnswer() {
    constexpr std::size_t mostTableRows = 100;
    AnswerPage page([this](const ObjectRef& object) { emit m_workspace.objectRequested(object); }, mostTableRows);
    const Sections& sections = m_answer.sections;
    if (!sections.empty()) {
        page.addAnswer(sections);
    } else if (m_job.isBusy()) {
        page.addNote(tr("Running the scheduler on the changed cluster… ") + page.link(tr("Cancel"), [this] {
            m_job.cancel();
            showAnswer();
        }));
    } else if (m_answer.problem.empty() || m_form->arguments().values.empty()) {
        page.addNote(
            m_form->isEmpty()
                ? escaped(m_answer.problem)
                : tr("Choose on the left, and the answer shows here. Your files and your cluster stay as they are."));
    } else {
        QString problem = qs(m_answer.problem);
        for (const questions::Argument& argument : m_question.arguments)
            if (!argument.label.empty())
                problem.replace(qs(argument.name).section(',', -1), '"' + qs(argument.label) + '"');
        page.addParagraph(escaped(problem.left(1).toUpper() + problem.mid(1)) + '.');
    }
    m_view->setPage(std::move(page), !sections.empty());
    for (QPushButton* button : m_shareButtons)
        button->setEnabled(!sections.empty());
    m_saveTable->setEnabled(!sections.empty() && longestTable(sections).size() > 1);
    m_tryIt->setVisible(!m_answer.advice.empty());
}

} // namespace schedlab
