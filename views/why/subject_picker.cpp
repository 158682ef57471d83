#include "views/why/subject_picker.h"

#include "views/theme/names.h"
#include "views/theme/text.h"
#include "views/widgets/common.h"
#include "views/widgets/entry_list.h"

#include <QGridLayout>
#include <QLabel>
#include <QLineEdit>
#include <QScopedValueRollback>
#include <QToolButton>

namespace schedlab {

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
        return plainToolTip(subject.name + '\n' + subject.note);
    if (role == Qt::DisplayRole || role == TrailingRole)
        return role == TrailingRole ? withoutDomains(subject.note) : subject.name;
    return {};
}

SubjectPicker::SubjectPicker(const QString& label, bool allowsSeveral)
    : m_model(new SubjectModel(this)),
      m_list(new EntryList(m_model)),
      m_search(makeSearchBox("subjectSearch", tr("Find"), [this] { m_list->pickFirstRow(); })) {
    m_list->setObjectName(label);
    m_list->setAccessibleName(label);
    m_list->setSelectionMode(allowsSeveral ? EntryList::ExtendedSelection : EntryList::SingleSelection);
    m_list->setMinimumHeight(60);
    QLabel* title = makeLabel({}, "item");
    title->setText(allowsSeveral ? tr("%1 (one or more)").arg(label) : label);
    auto* clear = new QToolButton;
    clear->setText(tr("Clear"));
    clear->setProperty("role", "link");
    auto* layout = new QGridLayout(this);
    layout->setContentsMargins({});
    layout->setSpacing(3);
    layout->addWidget(title, 0, 0);
    layout->addWidget(clear, 0, 1);
    layout->addWidget(m_search, 1, 0, 1, 2);
    layout->addWidget(m_list, 2, 0, 1, 2);
    layout->setColumnStretch(0, 1);

    connect(m_search, &QLineEdit::textChanged, this, &SubjectPicker::list);
    connect(m_list->selectionModel(), &QItemSelectionModel::selectionChanged, this, &SubjectPicker::takeSelection);
    connect(clear, &QToolButton::clicked, this, [this] {
        m_list->clearSelection();
        takeSelection();
    });
}

void SubjectPicker::setSource(Source source) {
    m_source = std::move(source);
    list();
}

void SubjectPicker::list() {
    m_job.start(
        [source = m_source, text = m_search->text().trimmed()](const std::stop_token&) {
            std::vector<Subject> subjects = source ? source() : std::vector<Subject>();
            std::erase_if(subjects, [&text](const Subject& subject) {
                return !subject.name.contains(text, Qt::CaseInsensitive) &&
                       !subject.note.contains(text, Qt::CaseInsensitive);
            });
            return subjects;
        },
        [this](std::vector<Subject> subjects) { showSubjects(std::move(subjects)); });
}

void SubjectPicker::showSubjects(std::vector<Subject> subjects) {
    const QScopedValueRollback refilling(m_isRefilling, true);
    m_list->setPlaceholder(m_search->text().isEmpty() ? tr("There are none.") : tr("Nothing matches."));
    m_model->setSubjects(std::move(subjects));
    QItemSelection selection;
    for (int row = 0; row < m_model->rowCount(); ++row)
        if (m_chosen.contains(m_model->subjects()[row].name))
            selection.select(m_model->index(row), m_model->index(row));
    m_list->selectionModel()->select(selection, QItemSelectionModel::Select);
    m_list->doItemsLayout();
    if (!selection.isEmpty())
        m_list->scrollTo(selection.first().topLeft());
}

void SubjectPicker::takeSelection() {
    if (m_isRefilling)
        return;
    std::set<QString> chosen;
    for (const QModelIndex& index : m_list->selectionModel()->selectedIndexes())
        chosen.insert(m_model->subjects()[index.row()].name);
    if (std::exchange(m_chosen, chosen) != chosen)
        emit choiceChanged();
}

} // namespace schedlab
