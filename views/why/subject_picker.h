#pragma once

#include "views/workspace/job_slot.h"

#include <QAbstractListModel>
#include <QWidget>

#include <set>

class QLineEdit;

namespace schedlab {

class EntryList;

/// A pod, a node, a pool or a zone that a question can be about.
struct Subject {
    /// As the command line spells it.
    QString name;
    QString note;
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

/// A list with a search, from which to choose one subject or several.
class SubjectPicker final : public QWidget {
    Q_OBJECT
public:
    /// Runs on a worker.
    using Source = std::function<std::vector<Subject>()>;

    SubjectPicker(const QString& label, bool allowsSeveral);

    void setSource(Source source);
    /// By name, so that the choice outlasts a search and a new run.
    const std::set<QString>& chosen() const { return m_chosen; }
    void choose(const QString& name) { m_chosen = {name}; }

signals:
    void choiceChanged();

private:
    void list();
    void showSubjects(std::vector<Subject> subjects);
    void takeSelection();

    Source m_source;
    SubjectModel* m_model;
    EntryList* m_list;
    QLineEdit* m_search;
    std::set<QString> m_chosen;
    bool m_isRefilling = false;
    JobSlot m_job{this};
};

} // namespace schedlab
