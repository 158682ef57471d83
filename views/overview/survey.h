#pragma once

#include "views/overview/estate.h"
#include "views/workspace/workspace.h"

namespace schedlab {

/// The end of the input's run as workloads and pools, and which of them are selected. The selected workload and the
/// workspace's pod follow each other. Nothing is worked out until a view asks.
class Survey final : public QObject {
    Q_OBJECT
public:
    Survey(Workspace& workspace, QObject* parent);

    /// Leads to estateChanged(), unless the estate is that of the present run already.
    void request();
    /// Null until there is one. After an edit the old one stands until the new one is ready.
    const EstatePtr& estate() const { return m_estate; }
    /// A lesson is asking a question that the end of the run would answer.
    bool isWithheld() const;

    /// At first, the worst problem.
    const std::optional<WorkloadRef>& selected() const { return m_selected; }
    void select(WorkloadRef workload);
    /// These three are of the selected workload, and may be null.
    const WorkloadEntry* workload() const;
    const WorkloadOverview* overview() const { return m_overview ? &*m_overview : nullptr; }
    const PoolStanding* verdictFor(const QString& pool) const;
    /// How many of its pods each node has, by position in the estate.
    const std::unordered_map<int, int>& podsByNode() const { return m_podsByNode; }
    /// Moves the workspace to a pod of the selected workload, unless it is on one.
    void selectItsPod();

    const QString& selectedPool() const { return m_pool; }
    void selectPool(const QString& pool);

signals:
    void estateChanged();
    void workloadSelected();
    void overviewChanged();
    void poolSelected();

private:
    void takeEstate(EstatePtr estate);
    void forget();
    void followPod();
    void setSelected(const std::optional<WorkloadRef>& workload);
    void examine();

    Workspace& m_workspace;
    std::weak_ptr<const Run> m_requested;
    EstatePtr m_estate;
    std::optional<WorkloadRef> m_selected;
    std::optional<WorkloadOverview> m_overview;
    std::unordered_map<int, int> m_podsByNode;
    QString m_pool;
    /// The workspace's pod when it was last seen, and whether the user has gone to it since the last estate.
    std::optional<ObjectRef> m_pod;
    bool m_followsPod = false;
    JobSlot m_estateJob{this};
    JobSlot m_overviewJob{this};
};

} // namespace schedlab
