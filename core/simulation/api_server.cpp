#include "core/simulation/api_server.h"

#include "core/api/gated_fields.h"
#include "core/simulation/controllers/workloads/ownership.h"

namespace schedlab {
namespace {

/// Its owner, or that one's, comes from an API server.
bool hasStoredOwner(const Cluster& cluster, const ObjectMeta& meta) {
    const auto ownerObject = [&](const ObjectMeta& owned) {
        const auto owner = ownerOf(owned);
        return owner ? cluster.find(*owner) : nullptr;
    };
    const ObjectPtr parent = ownerObject(meta);
    const ObjectPtr grandparent = parent ? ownerObject(parent->meta) : nullptr;
    return (parent && !parent->meta.uid.empty()) || (grandparent && !grandparent->meta.uid.empty());
}

} // namespace

ApiServer::ApiServer(Run& run, const Run* earlier)
    : m_run(run), m_cluster(run.inputs.release), m_admission(run.inputs.objects, run.inputs.release) {
    std::vector<ObjectPtr> nodes;
    for (const ObjectPtr& object : run.inputs.objects) {
        if (object->kind == Kind::Node)
            nodes.push_back(object);
        else if (object->kind != Kind::Pod)
            log(ObjectChange{m_cluster.find(object->ref()), withoutDroppedFields(object, m_cluster.release())});
    }
    std::ranges::stable_sort(nodes, Symbol::ByText{}, [](const ObjectPtr& node) { return node->meta.name; });
    for (const ObjectPtr& node : nodes)
        log(ObjectChange{m_cluster.find(node->ref()), node});
    run.inputPods = admitInputPods(run.inputs, m_admission, earlier);
    m_cluster.reservePods(run.inputPods.size());
    for (const auto& [object, stored] : run.inputPods) {
        if (stored)
            storePod(withIndex(stored, static_cast<PodIndex>(m_cluster.pods().size())));
        else
            createPod(objectCast<Pod>(run.inputs.objects[object]));
    }
}

void ApiServer::log(ClusterChange change) {
    m_cluster.apply(m_run.changes.emplace_back(std::move(change)));
}

void ApiServer::after(Duration delay, std::function<void()> action) {
    m_timers.emplace(m_now + std::max(delay, Duration::zero()), std::move(action));
}

std::optional<Duration> ApiServer::nextTimer() const {
    return m_timers.empty() ? std::nullopt : std::optional(m_timers.begin()->first);
}

bool ApiServer::runDueTimer() {
    if (m_timers.empty() || m_timers.begin()->first > m_now)
        return false;
    m_timers.extract(m_timers.begin()).mapped()();
    return true;
}

void ApiServer::advanceTo(Duration time) {
    m_now = time;
    // A move after which nothing happened is not kept.
    if (!m_run.clock.empty() && m_run.clock.back().position == m_run.changes.size())
        m_run.clock.pop_back();
    m_run.clock.push_back({time, m_run.changes.size()});
}

void ApiServer::put(ObjectPtr object) {
    object = withoutDroppedFields(std::move(object), m_cluster.release());
    m_admission.observe(object);
    ObjectPtr before = m_cluster.find(object->ref());
    log(ObjectChange{std::move(before), std::move(object)});
}

void ApiServer::remove(const ObjectRef& object) {
    m_admission.forget(object);
    if (ObjectPtr before = m_cluster.find(object))
        log(ObjectChange{std::move(before), nullptr});
}

PodIndex ApiServer::createPod(PodPtr pod) {
    if (m_cluster.findPod(pod->meta.ns, pod->meta.name) != noPod) {
        report({Severity::Warning, pod->location, "metadata.name",
                fmt::format("the pod {} exists already, so it is not made again", pod->meta.key())});
        return noPod;
    }
    Diagnostics found;
    const PodPtr asked = pod;
    pod = m_admission.admit(std::move(pod), found);
    for (Diagnostic& diagnostic : found) {
        // A real cluster may well hold a workload that cannot make its pods; that is no fault in its dump.
        if (hasStoredOwner(m_cluster, asked->meta))
            diagnostic.severity = std::min(diagnostic.severity, Severity::Warning);
        report(std::move(diagnostic));
    }
    return pod ? storePod(std::make_shared<PodInfo>(static_cast<PodIndex>(m_cluster.pods().size()), pod,
                                                    m_cluster.release()))
               : noPod;
}

PodIndex ApiServer::storePod(PodInfoPtr info) {
    const PodIndex index = info->index;
    const Pod* pod = info->pod.get();
    PodRecord record{.info = std::move(info), .stage = PodStage::Ignored};
    if (pod->isFinished()) {
        record.stage = PodStage::Finished;
    } else if (!pod->spec.nodeName.empty()) {
        record.stage = PodStage::Bound;
        record.node = m_cluster.nodeSlot(pod->spec.nodeName);
    } else if (!pod->status.nominatedNodeName.empty() &&
               m_run.inputs.config.findProfile(pod->spec.schedulerName.str())) {
        record.nominatedNode = m_cluster.nodeSlot(pod->status.nominatedNodeName);
    }
    if (record.isOnNode() && pod->meta.deletionTimestamp)
        removePodAfter(index, pod->meta.deletionGracePeriodSeconds.value_or(pod->spec.terminationGracePeriodSeconds));
    log(PodChange{index, {}, std::move(record)});
    return index;
}

void ApiServer::setPod(PodRecord record) {
    const PodIndex index = record.info->index;
    log(PodChange{index, m_cluster.pod(index), std::move(record)});
}

void ApiServer::updatePod(PodIndex index, PodPtr pod) {
    PodRecord record = m_cluster.pod(index);
    if (!record.info)
        return;
    if (pod->isFinished()) {
        record.stage = PodStage::Finished;
        record.node = record.nominatedNode = noNode;
    }
    record.info = std::make_shared<PodInfo>(index, std::move(pod), m_cluster.release());
    setPod(std::move(record));
}

void ApiServer::deletePod(PodIndex index, std::optional<std::int64_t> gracePeriodSeconds) {
    const PodRecord& record = m_cluster.pod(index);
    if (!record.info || (record.info->isTerminating() && !gracePeriodSeconds))
        return;
    const std::int64_t grace = gracePeriodSeconds.value_or(record.info->pod->spec.terminationGracePeriodSeconds);
    if (record.stage != PodStage::Bound || grace == 0) {
        removePod(index);
        return;
    }
    auto terminating = std::make_shared<Pod>(*record.info->pod);
    terminating->meta.deletionTimestamp = Timestamp(std::chrono::duration_cast<std::chrono::seconds>(m_now));
    terminating->meta.deletionGracePeriodSeconds = grace;
    updatePod(index, std::move(terminating));
    removePodAfter(index, grace);
}

void ApiServer::removePod(PodIndex index) {
    if (m_cluster.pod(index).info)
        log(PodChange{index, m_cluster.pod(index), {}});
}

void ApiServer::removePodAfter(PodIndex index, std::int64_t seconds) {
    constexpr std::int64_t longest = std::int64_t{1} << 32U; // Keeps the clock from overflowing.
    const Duration delay = std::chrono::seconds(std::clamp<std::int64_t>(seconds, 0, longest));
    // Pods that end at the same moment go together: one by one, each would have every waiting pod tried again.
    const auto [leaving, isFirst] = m_leaving.try_emplace(m_now + delay);
    leaving->second.push_back(index);
    if (isFirst)
        after(delay, [this, due = leaving->first] {
            const auto pods = m_leaving.extract(due);
            for (const PodIndex pod : pods.mapped())
                removePod(pod);
        });
}

void ApiServer::report(Diagnostic diagnostic) {
    if (m_reported.insert(toString(diagnostic)).second)
        m_run.diagnostics.push_back(std::move(diagnostic));
}

} // namespace schedlab
