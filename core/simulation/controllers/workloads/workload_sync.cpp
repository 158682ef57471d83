#include "core/simulation/controllers/workloads/workload_sync.h"

#include "core/api/pod_defaults.h"
#include "core/simulation/controllers/workloads/generated_names.h"

namespace schedlab {

WorkloadSync::WorkloadSync(World& world, std::span<const ObjectRef> written,
                           std::function<void(const ObjectRef&)> enqueue)
    : m_world(world),
      m_enqueue(std::move(enqueue)),
      m_ownership(world.cluster()),
      m_census(world.cluster(), m_ownership) {
    for (const ObjectRef& object : written)
        if (object.kind == Kind::ResourceQuota || object.kind == Kind::LimitRange)
            m_policies[object.ns].push_back(object);
}

void WorkloadSync::learnFromPods() {
    std::unordered_set<ObjectRef, ObjectRefHash> ownersOfCrashing;
    std::unordered_set<Symbol> classes;
    for (const PodIndex pod : cluster().index<PodFacts>().podsWhere([&](const PodFacts::Facts& facts) {
             return !facts.priorityClassName.empty() && classes.insert(facts.priorityClassName).second;
         }))
        learnPriorityClass(*cluster().pod(pod).info);
    for (const PodIndex index : unusualPods(cluster())) {
        const Pod& pod = *cluster().pod(index).info->pod;
        if (const auto owner = pod.status.crashing ? m_ownership.ownerOfPod(index) : std::nullopt) {
            ownersOfCrashing.insert(*owner);
            std::vector<Symbol>& revisions = memory(*owner).crashingRevisions;
            if (const Symbol revision = pod.meta.labels.get(names::revisionHashLabel);
                std::ranges::count(revisions, revision) == 0)
                revisions.push_back(revision);
        }
    }
    for (const ObjectRef& owner : ownersOfCrashing)
        for (const PodIndex pod : m_ownership.podsOf(owner))
            if (const PodRecord& record = cluster().pod(pod); isReady(record))
                std::erase(memory(owner).crashingRevisions,
                           record.info->pod->meta.labels.get(names::revisionHashLabel));
}

void WorkloadSync::learnPriorityClass(const PodInfo& pod) {
    const Symbol name = pod.pod->spec.priorityClassName;
    if (systemPriority(name) || cluster().find<PriorityClass>(name))
        return;
    auto implied = std::make_shared<PriorityClass>();
    implied->meta.name = name;
    implied->value = pod.priority;
    implied->preemptionPolicy = pod.pod->spec.preemptionPolicy.value_or(implied->preemptionPolicy);
    m_impliedClasses[name] = std::move(implied);
}

void WorkloadSync::put(const ObjectPtr& workload) {
    m_ownership.track(*workload);
    m_world.put(workload);
    m_ownWrites.insert(cluster().find(workload->ref()));
}

void WorkloadSync::syncAt(const ObjectRef& workload, Duration time) {
    if (memory(workload).wakes.insert(time).second)
        m_world.after(time - m_world.now(), [this, workload, time] {
            memory(workload).wakes.erase(time);
            m_enqueue(workload);
        });
}

bool WorkloadSync::mayCreate(const Object& workload, std::size_t count) {
    const RefusalPtr& earlier = workloadSpec(workload)->refusal;
    if (earlier && earlier->cause == Refusal::Cause::Reported && !canBeChecked(workload, earlier->message)) {
        notice(workload,
               "gets no new pods, because its status says that the cluster refuses them: " + earlier->message);
        m_refusal = earlier;
        return false;
    }
    return m_podsMade + count <= maxPodsMade || refuseAsTooMany(workload);
}

/// Whether the input holds what the message blames, so that our own admission can tell if it still refuses.
bool WorkloadSync::canBeChecked(const Object& workload, std::string_view reportedRefusal) const {
    const auto says = [&](std::string_view words) { return reportedRefusal.find(words) != std::string_view::npos; };
    if (says("no PriorityClass with name") || says("pod rejected: RuntimeClass"))
        return true;
    const auto policies = m_policies.find(workload.meta.ns);
    return policies != m_policies.end() && std::ranges::any_of(policies->second, [&](const ObjectRef& policy) {
               if (policy.kind == Kind::LimitRange)
                   return says(" per Container") || says(" per Pod") || says("must be less than or equal to");
               return says(fmt::format("exceeded quota: {},", policy.name)) ||
                      says(fmt::format("failed quota: {}:", policy.name));
           });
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
    for (std::int64_t& serial = memory(workload.ref()).serial;; ++serial) {
        const Symbol name = generatedPodName(workload.ref(), prefix, serial);
        if (cluster().findPod(workload.meta.ns, name) == noPod)
            return name;
    }
}

PodIndex WorkloadSync::create(const Object& workload, std::shared_ptr<Pod> pod) {
    const auto known = m_impliedClasses.find(pod->spec.priorityClassName);
    if (known != m_impliedClasses.end() && !cluster().find(known->second->ref()))
        m_world.put(m_impliedClasses.extract(known).mapped());
    const std::vector<Symbol>& crashing = memory(workload.ref()).crashingRevisions;
    if (!crashing.empty() && std::ranges::count(crashing, pod->meta.labels.get(names::revisionHashLabel)) > 0) {
        pod->status.crashing = true;
        pod->status.ready = false;
        warnOnce(
            "crashing template", workload,
            "has no pod of its template that starts, so here, as in any such workload, new ones never become ready");
    }
    auto created = m_world.tryCreatePod(std::move(pod));
    if (auto* refusal = std::get_if<RefusalPtr>(&created)) {
        m_refusal = std::move(*refusal);
        return noPod;
    }
    ++m_podsMade;
    ++memory(workload.ref()).serial;
    m_census.note(std::get<PodIndex>(created), workload.ref());
    return std::get<PodIndex>(created);
}

void WorkloadSync::publishRefusal(const ObjectRef& workload) {
    RefusalPtr refusal = std::exchange(m_refusal, nullptr);
    if (refusal) {
        noteAsRefused(workload);
        m_quotaRefusals += refusal->isByQuota() ? 1 : 0;
    }
    const ObjectPtr stored = cluster().find(workload);
    const RefusalPtr& earlier = workloadSpec(*stored)->refusal;
    if (refusal && earlier ? refusal->message != earlier->message : refusal != earlier)
        put(withRefusal(*stored, std::move(refusal)));
}

std::vector<ObjectRef> WorkloadSync::takeRefused(Symbol ns) {
    auto refused = m_refused.extract(ns);
    return refused ? std::move(refused.mapped()) : std::vector<ObjectRef>();
}

bool WorkloadSync::deletePod(const Object& workload, PodIndex pod) {
    if (memory(workload.ref()).keepsPods) {
        notice(workload, "has pods that its controller would delete; they are kept as written");
        return false;
    }
    m_world.deletePod(pod);
    m_census.note(pod, workload.ref());
    return true;
}

void WorkloadSync::notice(const Object& workload, std::string_view text) {
    constexpr std::size_t mostNamed = 3;
    auto& named = m_noticed[std::string(text)];
    if (named.size() <= mostNamed && named.insert(workload.ref()).second)
        m_world.report({Severity::Notice,
                        workload.location,
                        {},
                        fmt::format("{} {}{}", describe(workload.ref()), text,
                                    named.size() > mostNamed ? "; further such workloads are not named" : "")});
}

void WorkloadSync::warnOnce(std::string_view topic, const Object& workload, std::string_view text) {
    m_world.reportOnce(
        topic, {Severity::Warning, workload.location, {}, fmt::format("{} {}", describe(workload.ref()), text)});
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

std::shared_ptr<Pod> podFromTemplate(const Object& workload, const PodTemplate* earlier) {
    const PodTemplate& podTemplate = earlier ? *earlier : workloadSpec(workload)->podTemplate;
    auto pod = std::make_shared<Pod>();
    pod->location = workload.location;
    pod->meta.ns = workload.meta.ns;
    pod->meta.labels = podTemplate.labels;
    pod->meta.annotations = podTemplate.annotations;
    pod->meta.finalizers = podTemplate.finalizers;
    pod->meta.owners = {controllerReference(workload)};
    pod->spec = podTemplate.spec;
    return pod;
}

void syncReplicas(WorkloadSync& sync, const Object& workload) {
    const WorkloadSpec& spec = *workloadSpec(workload);
    const std::int64_t lacking = spec.replicas - sync.census().countsOf(workload.ref()).active;
    if (lacking < 0) {
        for (const PodIndex pod : sync.census().leastValuable(workload.ref(), static_cast<std::size_t>(-lacking)))
            sync.deletePod(workload, pod);
    } else if (lacking > 0 && sync.mayCreate(workload, static_cast<std::size_t>(lacking))) {
        const PodPtr pattern = podFromTemplate(workload);
        const std::string prefix = workload.meta.name.str() + '-';
        for (std::int64_t made = 0; made < lacking; ++made) {
            auto pod = std::make_shared<Pod>(*pattern);
            pod->meta.name = sync.freePodName(workload, prefix);
            if (sync.create(workload, std::move(pod)) == noPod)
                break;
        }
    }
    sync.publishRefusal(workload.ref());
}

} // namespace schedlab
