#include "core/simulation/controllers/workloads/workload_sync.h"

#include "core/api/pod_defaults.h"
#include "core/simulation/controllers/pod_lifecycle.h"
#include "core/simulation/controllers/workloads/generated_names.h"

#include <charconv>
#include <tuple>

namespace schedlab {
namespace {

std::int64_t deletionCost(const Pod& pod) {
    const std::string& text = pod.meta.annotations.get(names::deletionCostAnnotation).str();
    std::int64_t cost = 0;
    std::from_chars(text.data(), text.data() + text.size(), cost);
    return cost;
}

/// First to go are those without a node, then those not ready, the cheapest, the most crowded and the newest.
void sortForDeletion(const Cluster& cluster, std::vector<PodIndex>& pods) {
    std::unordered_map<NodeIndex, int> crowd;
    for (const PodIndex pod : pods)
        ++crowd[cluster.pod(pod).node];
    const auto rank = [&](PodIndex index) {
        const PodRecord& record = cluster.pod(index);
        const Pod& pod = *record.info->pod;
        const Timestamp made = pod.meta.creationTimestamp.value_or(Timestamp(std::chrono::years(10'000)));
        return std::tuple(record.stage == PodStage::Bound, isReady(record), deletionCost(pod), -crowd[record.node],
                          -made.time_since_epoch(), -index);
    };
    std::ranges::sort(pods, {}, rank);
}

} // namespace

std::vector<PodIndex> WorkloadSync::activePods(const ObjectRef& owner) {
    std::vector<PodIndex> pods = m_ownership.podsOf(owner);
    std::erase_if(pods, [this](PodIndex pod) { return !isActive(cluster().pod(pod)); });
    return pods;
}

void WorkloadSync::learnPriorityClasses() {
    for (const PodRecord& record : cluster().pods()) {
        const Symbol name = record.info ? record.info->pod->spec.priorityClassName : Symbol();
        if (name.empty() || systemPriority(name) || m_impliedClasses.contains(name) ||
            cluster().find<PriorityClass>(name))
            continue;
        auto implied = std::make_shared<PriorityClass>();
        implied->meta.name = name;
        implied->value = record.info->priority;
        implied->preemptionPolicy = record.info->pod->spec.preemptionPolicy.value_or(implied->preemptionPolicy);
        m_impliedClasses[name] = std::move(implied);
    }
}

void WorkloadSync::putChild(const ObjectPtr& child) {
    m_ownership.track(*child);
    m_world.put(child);
}

bool WorkloadSync::mayCreate(const Object& workload, std::size_t count) {
    if (const RefusalPtr& failure = workloadSpec(workload)->refusal) {
        notice(workload,
               "gets no new pods, because its status says that the cluster refuses them: " + failure->message);
        return false;
    }
    return m_podsMade + count <= maxPodsMade || refuseAsTooMany(workload);
}

bool WorkloadSync::refuseAsTooMany(const Object& workload) {
    m_world.report({Severity::Error,
                    workload.location,
                    {},
                    fmt::format("with {} {}, the workloads ask for more than {} pods, the most that one run makes; "
                                "lower their replicas",
                                toString(workload.kind), workload.meta.key(), maxPodsMade)});
    return false;
}

Symbol WorkloadSync::freePodName(const Object& workload, std::string_view prefix) {
    std::int64_t& serial = memory(workload.ref()).serial;
    for (;;) {
        const Symbol name = generatedPodName(workload.ref(), prefix, serial++);
        if (cluster().findPod(workload.meta.ns, name) == noPod)
            return name;
    }
}

bool WorkloadSync::create(PodPtr pod) {
    ++m_podsMade;
    const auto known = m_impliedClasses.find(pod->spec.priorityClassName);
    if (known != m_impliedClasses.end() && !cluster().find(known->second->ref()))
        m_world.put(m_impliedClasses.extract(known).mapped());
    return m_world.createPod(std::move(pod)) != noPod;
}

std::vector<PodIndex> WorkloadSync::deleteSurplus(const Object& workload, std::vector<PodIndex> pods,
                                                  std::size_t count) {
    if (count == 0)
        return {};
    if (memory(workload.ref()).keepsPods) {
        notice(workload, "has pods that its controller would delete; they are kept as written");
        return {};
    }
    sortForDeletion(cluster(), pods);
    pods.resize(count);
    for (const PodIndex pod : pods)
        m_world.deletePod(pod);
    return pods;
}

void WorkloadSync::notice(const Object& workload, std::string_view text) {
    m_world.report({Severity::Notice,
                    workload.location,
                    {},
                    fmt::format("{} {} {}", toString(workload.kind), workload.meta.key(), text)});
}

OwnerReference controllerReference(const Object& owner) {
    static const Symbol core("v1");
    static const Symbol apps("apps/v1");
    static const Symbol batch("batch/v1");
    const bool isBatch = owner.kind == Kind::Job || owner.kind == Kind::CronJob;
    const Symbol group = isBatch ? batch : apps;
    return {owner.kind == Kind::ReplicationController ? core : group, Symbol(toString(owner.kind)), owner.meta.name,
            uidOf(owner), true};
}

std::shared_ptr<Pod> podFromTemplate(const Object& workload) {
    const PodTemplate& podTemplate = workloadSpec(workload)->podTemplate;
    auto pod = std::make_shared<Pod>();
    pod->location = workload.location;
    pod->meta.ns = workload.meta.ns;
    pod->meta.labels = podTemplate.labels;
    pod->meta.annotations = podTemplate.annotations;
    pod->meta.owners = {controllerReference(workload)};
    pod->spec = podTemplate.spec;
    return pod;
}

void syncReplicas(WorkloadSync& sync, const Object& workload) {
    std::vector<PodIndex> pods = sync.activePods(workload.ref());
    const std::size_t have = pods.size();
    const auto wanted = static_cast<std::size_t>(workloadSpec(workload)->replicas);
    if (have >= wanted) {
        sync.deleteSurplus(workload, std::move(pods), have - wanted);
        return;
    }
    if (!sync.mayCreate(workload, wanted - have))
        return;
    const PodPtr pattern = podFromTemplate(workload);
    const std::string prefix = workload.meta.name.str() + '-';
    for (std::size_t count = have; count < wanted; ++count) {
        auto pod = std::make_shared<Pod>(*pattern);
        pod->meta.name = sync.freePodName(workload, prefix);
        if (!sync.create(std::move(pod)))
            return;
    }
}

} // namespace schedlab
