#pragma once

#include "views/overview/estate.h"

#include <QAbstractListModel>
#include <QWidget>

#include <set>

namespace schedlab {

class EntryList;
class Survey;

/// The workloads in trouble, worst first, and then the others by namespace. It uses the roles of an EntryList.
class WorkloadModel final : public QAbstractListModel {
    Q_OBJECT
public:
    struct Row {
        enum class Kind { Heading, Problem, Namespace, Workload };
        Kind kind = Kind::Heading;
        /// For a namespace, its first.
        const WorkloadEntry* workload = nullptr;
        QString text;
        QString trailing;
    };
    using QAbstractListModel::QAbstractListModel;

    void setEstate(EstatePtr estate);
    bool isOpen(Symbol ns) const { return m_opensAll != m_toggled.contains(ns); }
    void toggle(Symbol ns);
    const Row& row(int index) const { return m_rows[index]; }
    /// -1 while its namespace is closed.
    int rowOf(const WorkloadRef& workload) const;

    int rowCount(const QModelIndex& parent = {}) const override;
    QVariant data(const QModelIndex& index, int role) const override;

private:
    void fill();
    void addProblems(const QString& heading, std::span<const WorkloadEntry> workloads);
    void addByNamespace(std::span<const WorkloadEntry> workloads);

    EstatePtr m_estate;
    std::vector<Row> m_rows;
    bool m_opensAll = true;
    std::set<Symbol, Symbol::ByText> m_toggled;
};

class WorkloadList final : public QWidget {
    Q_OBJECT
public:
    explicit WorkloadList(Survey& survey);

signals:
    /// The user asks for the cycle of the selected workload's pod.
    void cycleRequested();

protected:
    void resizeEvent(QResizeEvent* event) override;

private:
    void keepingPlace(const std::function<void()>& refill);
    void toggleAt(const QModelIndex& index);
    void fitRows();
    void followSelection();

    Survey& m_survey;
    WorkloadModel* m_model;
    EntryList* m_list;
};

} // namespace schedlab
