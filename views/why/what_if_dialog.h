#pragma once

#include "core/questions/common/section.h"
#include "views/workspace/workspace.h"

#include <QAbstractListModel>
#include <QDialog>

#include <set>

class QLineEdit;
class QPushButton;

namespace schedlab {

class AnswerView;
class EntryList;

/// A pod, a node or a zone that a what-if can be about.
struct Subject {
    /// For a pod, `namespace/name`.
    std::string name;
    std::string note;
    std::vector<Symbol> nodes;
};

/// One kind of question. Both functions run on a worker.
struct WhatIf {
    QString title;
    QString prompt;
    bool allowsSeveral = false;
    std::function<std::vector<Subject>(const Run&)> subjects;
    std::function<Sections(const RunPtr&, const std::vector<Subject>&, const std::stop_token&)> answer;
};

class SubjectModel final : public QAbstractListModel {
    Q_OBJECT
public:
    using QAbstractListModel::QAbstractListModel;

    void setSubjects(std::vector<Subject> subjects);
    const std::vector<Subject>& subjects() const { return m_subjects; }
    int rowCount(const QModelIndex& parent = {}) const override;
    QVariant data(const QModelIndex& index, int role) const override;

private:
    std::vector<Subject> m_subjects;
};

/// Subjects on the left, and on the right the answer for those selected. It follows edits, and changes nothing.
class WhatIfDialog final : public QDialog {
    Q_OBJECT
public:
    /// `first` names the subject to start with, if any.
    WhatIfDialog(Workspace& workspace, WhatIf question, const std::string& first, QWidget* parent);

private:
    QLayout* makeButtons();
    void listSubjects();
    void takeSelection();
    void ask();
    void showAnswer();

    Workspace& m_workspace;
    WhatIf m_question;
    SubjectModel* m_model;
    QLineEdit* m_search;
    EntryList* m_list;
    AnswerView* m_view;
    QPushButton* m_saveTable = nullptr;
    QList<QPushButton*> m_shareButtons;
    /// By name, so that the choice outlasts a search and a new run.
    std::set<std::string> m_chosen;
    Sections m_answer;
    bool m_isRefilling = false;
    JobSlot m_listJob{this};
    JobSlot m_answerJob{this};
};

} // namespace schedlab
