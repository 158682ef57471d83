#include "views/why/what_if_dialog.h"

#include "core/report/report.h"
#include "views/theme/text.h"
#include "views/theme/theme.h"
#include "views/why/answer_page.h"
#include "views/widgets/common.h"
#include "views/widgets/entry_list.h"
#include "views/widgets/save_file.h"

#include <QClipboard>
#include <QGridLayout>
#include <QGuiApplication>
#include <QLabel>
#include <QLineEdit>
#include <QPushButton>
#include <QScopedValueRollback>

namespace schedlab {
namespace {

const std::vector<std::vector<std::string>>& longestTable(const Sections& sections) {
    return std::ranges::max_element(sections, {}, [](const Section& section) { return section.body.table.size(); })
        ->body.table;
}

} // namespace

void SubjectModel::setSubjects(std::vector<Subject> subjects) {
    beginResetModel();
    releaseInBackground(std::exchange(m_subjects, std::move(subjects)));
    endResetModel();
}

int SubjectModel::rowCount(const QModelIndex& parent) const {
    return parent.isValid() ? 0 : static_cast<int>(m_subjects.size());
}

QVariant SubjectModel::data(const QModelIndex& index, int role) const {
    if (!index.isValid())
        return {};
    const Subject& subject = m_subjects[index.row()];
    if (role == Qt::ToolTipRole)
        return plainToolTip(qs(subject.name));
    if (role == Qt::DisplayRole || role == TrailingRole)
        return qs(role == TrailingRole ? subject.note : subject.name);
    return {};
}

WhatIfDialog::WhatIfDialog(Workspace& workspace, WhatIf question, const std::string& first, QWidget* parent)
    : QDialog(parent),
      m_workspace(workspace),
      m_question(std::move(question)),
      m_model(new SubjectModel(this)),
      m_search(makeSearchBox("subjectSearch", tr("Find"), [this] { m_list->pickFirstRow(); })),
      m_list(new EntryList(m_model)),
      m_view(new AnswerView) {
    setAttribute(Qt::WA_DeleteOnClose);
    setWindowTitle(QString(m_question.title).remove('&'));
    resize(QSize(theme::scaled(940), theme::scaled(560)).boundedTo(parent->size()));
    m_list->setObjectName("subjects");
    m_list->setAccessibleName(m_question.prompt);
    m_list->setSelectionMode(m_question.allowsSeveral ? EntryList::ExtendedSelection : EntryList::SingleSelection);
    m_view->setObjectName("whatIf");
    m_view->setAccessibleName(tr("Answer"));

    auto* layout = new QGridLayout(this);
    layout->addWidget(new QLabel(m_question.prompt), 0, 0, 1, 2);
    layout->addWidget(m_search, 1, 0);
    layout->addWidget(m_list, 2, 0);
    layout->addWidget(m_view, 1, 1, 2, 1);
    layout->addLayout(makeButtons(), 3, 0, 1, 2);
    layout->setColumnStretch(0, 3);
    layout->setColumnStretch(1, 7);

    connect(m_search, &QLineEdit::textChanged, this, &WhatIfDialog::listSubjects);
    connect(m_list->selectionModel(), &QItemSelectionModel::selectionChanged, this, &WhatIfDialog::takeSelection);
    connect(&workspace, &Workspace::runChanged, this, [this] {
        listSubjects();
        ask();
    });
    if (!first.empty())
        m_chosen = {first};
    m_search->setFocus();
    listSubjects();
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
        askAndSave(this, "what-if", filter, [content] { return content; });
    };
    m_shareButtons << add(tr("Copy as Markdown"),
                          [this] { QGuiApplication::clipboard()->setText(qs(toMarkdown(m_answer))); });
    m_shareButtons << add(tr("Save Report…"), [this, save] {
        save(tr("HTML report (*.html)"), toHtml(windowTitle().toStdString(), m_answer));
    });
    m_saveTable =
        add(tr("Save Table…"), [this, save] { save(tr("CSV table (*.csv)"), toCsv(longestTable(m_answer))); });
    row->addStretch();
    add(tr("Close"), [this] { close(); });
    return row;
}

void WhatIfDialog::listSubjects() {
    m_listJob.start(
        [run = m_workspace.run(), list = m_question.subjects,
         text = m_search->text().trimmed().toLower().toStdString()](const std::stop_token&) {
            std::vector<Subject> subjects = run ? list(*run) : std::vector<Subject>();
            std::erase_if(subjects, [&text](const Subject& subject) {
                return (subject.name + ' ' + subject.note).find(text) == std::string::npos;
            });
            return subjects;
        },
        [this](std::vector<Subject> subjects) {
            const QScopedValueRollback refilling(m_isRefilling, true);
            m_list->setPlaceholder(tr("Nothing matches."));
            m_model->setSubjects(std::move(subjects));
            QItemSelection selection;
            for (int row = 0; row < m_model->rowCount(); ++row)
                if (m_chosen.contains(m_model->subjects()[row].name))
                    selection.select(m_model->index(row), m_model->index(row));
            m_list->selectionModel()->select(selection, QItemSelectionModel::Select);
            if (!selection.isEmpty())
                m_list->scrollTo(selection.first().topLeft());
        });
}

void WhatIfDialog::takeSelection() {
    if (m_isRefilling)
        return;
    m_chosen.clear();
    for (const QModelIndex& index : m_list->selectionModel()->selectedIndexes())
        m_chosen.insert(m_model->subjects()[index.row()].name);
    ask();
}

void WhatIfDialog::ask() {
    m_answer.clear();
    m_answerJob.cancel();
    if (m_workspace.run() && !m_chosen.empty())
        m_answerJob.start(
            [run = m_workspace.run(), question = m_question, chosen = m_chosen](const std::stop_token& stop) {
                std::vector<Subject> subjects = question.subjects(*run);
                std::erase_if(subjects, [&chosen](const Subject& subject) { return !chosen.contains(subject.name); });
                return subjects.empty() ? Sections() : question.answer(run, subjects, stop);
            },
            [this](Sections answer) {
                m_answer = std::move(answer);
                showAnswer();
            });
    showAnswer();
}

void WhatIfDialog::showAnswer() {
    constexpr std::size_t mostTableRows = 100;
    AnswerPage page([this](const ObjectRef& object) { emit m_workspace.objectRequested(object); }, mostTableRows);
    if (m_answerJob.isBusy()) {
        page.addNote(tr("Running the scheduler on the changed cluster… ") + page.link(tr("Cancel"), [this] {
            m_answerJob.cancel();
            showAnswer();
        }));
    } else if (m_answer.empty()) {
        page.addNote(tr("Choose on the left, and the answer shows here. Your files stay as they are."));
    } else {
        page.addExplanation(m_answer[0].body, true);
        for (const Section& section : std::span(m_answer).subspan(1))
            page.addSection(section);
    }
    m_view->setPage(std::move(page), false);
    for (QPushButton* button : m_shareButtons)
        button->setEnabled(!m_answer.empty());
    m_saveTable->setEnabled(!m_answer.empty() && longestTable(m_answer).size() > 1);
}

} // namespace schedlab
