#include "core/simulation/api_server.h"

#include "core/api/gated_fields.h"
#include "core/api/storage.h"
#include "core/simulation/controllers/pod_lifecycle.h"
#include "core/simulation/quota.h"
#include "core/simulation/start_date.h"
#include <tuple>

namespace schedlab {
namespace {

/// How long after its grace period a pod of a dump may still be stopping in the ordinary way.
constexpr std::chrono::seconds longestOrdinaryStop(60);

/// Whether this entry of a quota's `hard` limits objects of that kind.
bool limitsObjectsOf(std::string_view entry, Kind kind) {
    std::string counted = "count/" + std::string(toString(kind));
    std::ranges::transform(counted, counted.begin(), [](unsigned char letter) { return std::tolower(letter); });
    return entry.starts_with(counted + 's') || (kind == Kind::ResourceClaim && entry.ends_with("/devices"));
}

Cluster& giveCluster(Run& run) {
    const auto cluster = std::make_shared<Cluster>(run.inputs.release);
    run.finalCluster = cluster;
    return *cluster;
}

/// Loading it does no more than store it as pending.
bool onlyWaits(const Pod& pod) {
    return pod.spec.nodeName.empty() && pod.status.nominatedNodeName.empty() && !pod.isFinished() &&
           !pod.meta.deletionTimestamp;
}

} // namespace

ApiServer::ApiServer(Run& run, const Run* earlier)
    : m_run(run),
      m_cluster(giveCluster(run)),
      m_admission(run.inputs.objects, run.inputs.release),
      m_startDate(latestTimestamp(run.inputs.objects)) {
    sideBySide(
        run.inputs.objects.size() > 2000, [&] { run.inputPods = admitInputPods(run.inputs, m_admission, earlier); },
        [this] { loadAllButPods(); });
    m_cluster.reservePods(run.inputPods.size());
    const bool hasQuotas = !m_cluster.all<ResourceQuota>().empty();
    for (const auto& [object, stored] : run.inputPods) {
        const auto& written = static_cast<const Pod&>(*run.inputs.objects[object]);
        // A pod that is written with its node is taken to be running, whatever its quota says.
        const bool isNew = hasQuotas && !written.admitted && written.spec.nodeName.empty();
        if (stored && !isNew)
            storePod(withIndex(stored, static_cast<PodIndex>(m_cluster.pods().size())));
        else
            createPod(objectCast<Pod>(run.inputs.objects[object]));
    }
    checkQuotaStatuses();
    for (const ClusterChange& change : run.changes) {
        if (const auto* pod = std::get_if<PodChange>(&change); pod && pod->after.isPending())
            m_loadedPending.push_back(m_loadedChanges);
        ++m_loadedChanges;
    }
}

void ApiServer::loadAllButPods() {
    std::vector<ObjectPtr> nodes;
    for (const ObjectPtr& object : m_run.inputs.objects) {
        if (object->kind == Kind::Node)
            nodes.push_back(object);
        else if (object->kind != Kind::Pod)
            load(object);
    }
    const auto nameOf = [](const ObjectPtr& node) { return node->meta.name; };
    if (!std::ranges::is_sorted(nodes, Symbol::ByText{}, nameOf))
        std::ranges::stable_sort(nodes, Symbol::ByText{}, nameOf);
    m_cluster.reserveNodes(nodes.size());
    for (const ObjectPtr& node : nodes)
        load(node);
}

void ApiServer::load(const ObjectPtr& object) {
    ObjectPtr before = m_cluster.find(object->ref());
    const bool isNode = object->kind == Kind::Node;
    if (!before && !isNode)
        m_written.push_back(object->ref());
    log(ObjectChange{std::move(before), isNode ? object : withoutDroppedFields(object, m_cluster.release())});
}

void ApiServer::checkQuotaStatuses() {
    for (const ResourceQuota* quota : m_cluster.all<ResourceQuota>()) {
        const ResourceList counted = quotaUsage(m_cluster, *quota);
        for (const auto& [resource, used] : quota->used)
            if (isPodQuotaResource(resource) && used > counted.get(resource))
                reportOnce("quota status", {Severity::Warning, quota->location, "status.used",
                                            fmt::format("ResourceQuota {} has {} of {} in use, but the input's pods "
                                                        "add up to {}; only they count here",
                                                        quota->meta.key(), used.toString(), resource,
                                                        counted.get(resource).toString())});
    }
}

void ApiServer::checkCountQuotas(const Object& created) {
    const auto* claim = objectCast<PersistentVolumeClaim>(&created);
    for (const ResourceQuota* quota : quotasOf(m_cluster, created.meta.ns)) {
        const RefusalPtr refusal = claim ? quotaRefusal(m_cluster, *claim) : nullptr;
        const auto isUsedUp = [&](const ResourceList::Entry& entry) {
            const auto& [resource, hard] = entry;
            if (!limitsObjectsOf(resource.str(), created.kind))
                return false;
            // Without a status, or for devices, we do not know how much is in use.
            const Quantity* used = quota->used.find(resource);
            const std::int64_t made = ++m_madeUnderQuota[describe(quota->ref()) + resource.str()];
            return !used || resource.str().ends_with("/devices") || *used + Quantity::fromValue(made) > hard;
        };
        if (claim ? refusal && refusal->object == quota->ref() : std::ranges::any_of(quota->hard, isUsedUp))
            reportOnce(
                "count quota",
                {Severity::Warning, quota->location, "spec.hard",
                 fmt::format("{} is made although ResourceQuota {} may refuse it: quotas are enforced only on pods and "
                             "on the claims of StatefulSets",
                             describe(created.ref()), quota->meta.key())});
    }
}

Restorer ApiServer::save() {
    const Run& run = m_run;
    return [this, restoreMembers = restorerOf(*this), changes = run.changes.size(), cycles = run.cycles.size(),
            pods = m_cluster.pods().size(), nodes = m_cluster.nodeSlots(),
            rest = std::tuple(run.clock, run.refusedPods, run.drains, run.diagnostics, run.endedAt)] {
        for (; m_run.changes.size() > changes; m_run.changes.pop_back())
            m_cluster.revert(m_run.changes.back());
        m_cluster.dropSlotsFrom(pods, nodes);
        m_run.cycles.resize(cycles);
        std::tie(m_run.clock, m_run.refusedPods, m_run.drains, m_run.diagnostics, m_run.endedAt) = rest;
        restoreMembers();
    };
}

bool ApiServer::reload(std::size_t position, const ObjectPtr& object) {
    std::vector<ObjectPtr>& objects = m_run.inputs.objects;
    const auto written = std::span(objects).subspan(position, position < objects.size() ? 1 : 0);
    const Kind kind = object->kind;
    const bool bearsOnPods = kind == Kind::PriorityClass || kind == Kind::RuntimeClass || kind == Kind::LimitRange ||
                             kind == Kind::ResourceQuota;
    // Nodes are numbered by name, and pods by age.
    const bool renumbers = written.empty() && (kind == Kind::Node || kind == Kind::Pod);
    if (bearsOnPods || renumbers || latestTimestamp(written) != latestTimestamp({&object, 1}))
        return false;
    if (kind == Kind::Pod && !reloadPod(position, objectCast<Pod>(object)))
        return false;
    if (kind != Kind::Pod)
        load(object);
    (written.empty() ? objects.emplace_back() : written.front()) = object;
    return true;
}

bool ApiServer::reloadPod(std::size_t position, const PodPtr& edited) {
    const PodInfoPtr& stored = std::ranges::find(m_run.inputPods, position, &InputPod::object)->stored;
    Diagnostics ignored;
    PodPtr admitted = m_admission.admit(edited, ignored);
    // Where a pod is refused, those after it have other indexes than they have in the input.
    if (!stored || !admitted || !m_run.refusedPods.empty() || !onlyWaits(*stored->pod) || !onlyWaits(*admitted) ||
        stored->pod->meta.creationTimestamp != edited->meta.creationTimestamp ||
        !m_cluster.all<ResourceQuota>().empty())
        return false;
    updatePod(stored->index, std::move(admitted));
    return true;
}

const Cycle* ApiServer::sameCycleAsEarlier(PodIndex pod) {
    const std::size_t next = m_run.cycles.size();
    if (next < m_expectedCycles.size() && m_expectedCycles[next].pod->index == pod)
        return &m_expectedCycles[next];
    m_expectedCycles = {};
    return nullptr;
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
    if (!before && !object->meta.ns.empty() && object->kind != Kind::ResourceQuota)
        checkCountQuotas(*object);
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
    const auto created = tryCreatePod(pod);
    const auto* refusal = std::get_if<RefusalPtr>(&created);
    if (!refusal)
        return std::get<PodIndex>(created);
    Diagnostics all;
    if ((*refusal)->isByQuota())
        reportOnce("refused by a quota", diagnosticOf(**refusal, *pod));
    else
        m_admission.admit(pod, all);
    for (Diagnostic& diagnostic : all)
        report(std::move(diagnostic));
    m_run.refusedPods.push_back({std::move(pod), *refusal});
    return noPod;
}

std::variant<PodIndex, RefusalPtr> ApiServer::tryCreatePod(PodPtr pod) {
    const bool isNew = !pod->admitted;
    std::vector<Refusal> refusals;
    pod = m_admission.admit(std::move(pod), refusals);
    if (!pod)
        return std::make_shared<const Refusal>(std::move(refusals.front()));
    if (RefusalPtr refusal = isNew ? quotaRefusal(m_cluster, *pod) : nullptr)
        return refusal;
    return storePod(std::make_shared<PodInfo>(static_cast<PodIndex>(m_cluster.pods().size()), std::move(pod),
                                              m_run.inputs.release));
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
    log(PodChange{index, {}, std::move(record)});
    if (pod->meta.deletionTimestamp)
        resumeTermination(index);
    return index;
}

void ApiServer::resumeTermination(PodIndex index) {
    const PodRecord& record = m_cluster.pod(index);
    const Pod& pod = *record.info->pod;
    if (!record.isOnNode()) {
        if (pod.isFinished() && pod.meta.finalizers.empty())
            stopPodAfter(index, Duration::zero());
        return;
    }
    const NodePtr& node = m_cluster.node(record.node).node;
    const Timestamp heartbeat = node ? node->lastHeartbeat.value_or(Timestamp()) : Timestamp();
    // The dates in a pod that was written by hand mean little, unless its node has a heartbeat to hold them against.
    if ((pod.meta.uid.empty() ? heartbeat : date()) > *pod.meta.deletionTimestamp + longestOrdinaryStop) {
        markOverdue(index);
        return;
    }
    const Duration grace =
        boundedSeconds(pod.meta.deletionGracePeriodSeconds.value_or(pod.spec.terminationGracePeriodSeconds));
    const Duration left = *pod.meta.deletionTimestamp - date();
    stopPodAfter(index, left > Duration::zero() ? std::min(left, grace) : grace);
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
    const ObjectMeta& meta = record.info->pod->meta;
    const bool wasKeptByFinalizers = m_cluster.pod(index).info->isTerminating() &&
                                     !m_cluster.pod(index).info->pod->meta.finalizers.empty() &&
                                     (!record.isOnNode() || meta.deletionGracePeriodSeconds == 0);
    const bool isReleased = wasKeptByFinalizers && meta.finalizers.empty();
    setPod(std::move(record));
    if (isReleased)
        removePod(index);
}

void ApiServer::deletePod(PodIndex index, std::optional<std::int64_t> gracePeriodSeconds) {
    const PodRecord& record = m_cluster.pod(index);
    if (!record.info || (record.info->isTerminating() && !gracePeriodSeconds))
        return;
    const bool isRunning = record.stage == PodStage::Bound;
    const std::chrono::seconds grace = boundedSeconds(
        isRunning ? gracePeriodSeconds.value_or(record.info->pod->spec.terminationGracePeriodSeconds) : 0);
    if (grace.count() == 0 && record.info->pod->meta.finalizers.empty()) {
        removePod(index);
        return;
    }
    editPod(*this, index, [&](Pod& pod) {
        pod.meta.deletionTimestamp = date() + grace;
        pod.meta.deletionGracePeriodSeconds = grace.count();
        if (!isRunning && !pod.isFinished())
            pod.status.phase = PodPhase::Failed;
    });
    if (isRunning)
        stopPodAfter(index, grace);
}

void ApiServer::removePod(PodIndex index) {
    if (m_cluster.pod(index).info)
        log(PodChange{index, m_cluster.pod(index), {}});
}

void ApiServer::stopPodAfter(PodIndex index, Duration delay) {
    // Pods that end at the same moment go together: one by one, each would have every waiting pod tried again.
    const auto [leaving, isFirst] = m_leaving.try_emplace(m_now + delay);
    leaving->second.push_back(index);
    if (isFirst)
        after(delay, [this, due = leaving->first] {
            const auto pods = m_leaving.extract(due);
            for (const PodIndex pod : pods.mapped())
                stopPod(pod);
        });
}

void ApiServer::stopPod(PodIndex index) {
    const PodRecord& record = m_cluster.pod(index);
    if (!record.info || record.info->pod->status.overdue)
        return;
    if (isOnUnreachableNode(m_cluster, record))
        markOverdue(index);
    else
        confirmStopped(*this, index);
}

void ApiServer::markOverdue(PodIndex index) {
    editPod(*this, index, [](Pod& pod) { pod.status.overdue = true; });
}

void ApiServer::report(Diagnostic diagnostic) {
    if (m_reported.insert(toString(diagnostic)).second)
        m_run.diagnostics.push_back(std::move(diagnostic));
}

void ApiServer::reportOnce(std::string_view topic, Diagnostic diagnostic) {
    if (m_reportedTopics.emplace(topic).second)
        report(std::move(diagnostic));
}

} // namespace schedlab
