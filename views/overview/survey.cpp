#include "views/overview/survey.h"

#include "views/theme/text.h"

namespace schedlab {

Survey::Survey(Workspace& workspace, QObject* parent) : QObject(parent), m_workspace(workspace) {
    connect(&workspace, &Workspace::inputRunChanged, this, [this] {
        // A new run moves the cursor by itself, and that is no choice of a workload.
        m_pod = m_workspace.selection().pod;
        if (!m_workspace.inputRun())
            forget();
    });
    connect(&workspace, &Workspace::hidesFutureChanged, this, [this] {
        if (isWithheld())
            forget();
    });
    connect(&workspace, &Workspace::selectionChanged, this, [this] {
        if (std::exchange(m_pod, m_workspace.selection().pod) == m_workspace.selection().pod)
            return;
        m_followsPod = true;
        followPod();
    });
}

bool Survey::isWithheld() const {
    return m_workspace.hidesFuture() && m_workspace.inputRun() && m_workspace.inputRun()->inputs.scenario.lesson;
}

void Survey::forget() {
    m_estateJob.cancel();
    m_requested.reset();
    m_selected.reset();
    m_pool.clear();
    m_followsPod = false;
    takeEstate(nullptr);
}

void Survey::request() {
    const RunPtr& run = m_workspace.inputRun();
    if (!run || isWithheld() || m_requested.lock() == run)
        return;
    // On a busy live cluster, a survey that each update stopped would never end.
    if (m_estateJob.isBusy())
        return;
    m_requested = run;
    m_estateJob.start([run](const std::stop_token& stop) { return surveyEstate(run, stop); },
                      [this](EstatePtr estate) {
                          takeEstate(std::move(estate));
                          request();
                      });
}

void Survey::takeEstate(EstatePtr estate) {
    releaseInBackground(std::exchange(m_estate, std::move(estate)));
    m_podsByNode.clear();
    emit estateChanged();
    followPod();
    if (!workload())
        setSelected(m_estate ? m_estate->firstToShow() : std::nullopt);
    else
        examine();
}

void Survey::followPod() {
    if (!m_estate || !std::exchange(m_followsPod, false) || !m_pod)
        return;
    if (const WorkloadEntry* owner = m_estate->workloadOfPod(*m_pod); owner && owner->ref() != m_selected)
        setSelected(owner->ref());
}

void Survey::select(WorkloadRef workload) {
    m_workspace.selectNode({});
    selectPool({});
    setSelected(workload);
    selectItsPod();
}

void Survey::selectItsPod() {
    const WorkloadEntry* entry = workload();
    if (!entry || entry->status.pods.empty() || (m_pod && m_estate->workloadOfPod(*m_pod) == entry))
        return;
    const PodPtr& pod = entry->problem && entry->problem->pod ? entry->problem->pod : entry->status.pods.front().pod;
    m_workspace.selectPod(m_estate->workloadOfPod(pod->ref()) ? pod->ref() : entry->status.pods.front().pod->ref());
}

void Survey::setSelected(const std::optional<WorkloadRef>& workload) {
    if (std::exchange(m_selected, workload) != workload || !workload)
        m_overview.reset();
    emit workloadSelected();
    examine();
}

void Survey::examine() {
    const WorkloadEntry* entry = workload();
    m_overviewJob.cancel();
    m_podsByNode.clear();
    if (entry) {
        for (const auto& [name, pods] : entry->status.nodes)
            if (const int node = m_estate->nodeNamed(name); node >= 0)
                m_podsByNode[node] = static_cast<int>(pods);
        m_overviewJob.start(
            [estate = m_estate, entry](const std::stop_token&) {
                return overviewOf(*estate->run, estate->corePools, entry->status, entry->problem.get());
            },
            [this](WorkloadOverview overview) {
                m_overview = std::move(overview);
                emit overviewChanged();
            });
    }
    emit overviewChanged();
}

const WorkloadEntry* Survey::workload() const {
    if (!m_estate || !m_selected)
        return nullptr;
    const auto found = std::ranges::find(m_estate->workloads, *m_selected, &WorkloadEntry::ref);
    return found == m_estate->workloads.end() ? nullptr : &*found;
}

const PoolStanding* Survey::verdictFor(const QString& pool) const {
    if (!m_overview)
        return nullptr;
    const auto found = std::ranges::find(m_overview->pools, toSymbol(pool), &PoolStanding::pool);
    return found == m_overview->pools.end() ? nullptr : &*found;
}

void Survey::selectPool(const QString& pool) {
    if (std::exchange(m_pool, pool) != pool)
        emit poolSelected();
}

} // namespace schedlab
