#include "core/simulation/controllers/workloads/generated_names.h"
#include "core/simulation/controllers/workloads/replica_shares.h"
#include "core/simulation/controllers/workloads/workload_sync.h"

#include <charconv>

namespace schedlab {
namespace {

const Symbol desiredReplicasAnnotation("deployment.kubernetes.io/desired-replicas");
const Symbol maxReplicasAnnotation("deployment.kubernetes.io/max-replicas");

/// 0 when it is absent, or no count.
std::int64_t annotatedCount(const ReplicaSet& set, Symbol annotation) {
    const std::string& text = set.meta.annotations.get(annotation).str();
    std::int32_t count = 0;
    std::from_chars(text.data(), text.data() + text.size(), count);
    return std::max(0, count);
}

/// `hash` is empty for pods that were written without that label.
std::shared_ptr<ReplicaSet> replicaSetFor(const Deployment& deployment, Symbol name, Symbol hash) {
    auto set = std::make_shared<ReplicaSet>();
    set->location = deployment.location;
    set->meta.ns = deployment.meta.ns;
    set->meta.name = name;
    set->meta.owners = {controllerReference(deployment)};
    static_cast<WorkloadSpec&>(*set) = deployment;
    set->replicas = 0;
    if (!hash.empty()) {
        set->podTemplate.labels[names::podTemplateHashLabel] = hash;
        set->selector.requirements.push_back({names::podTemplateHashLabel, Operator::In, {hash}});
    }
    set->meta.labels = set->podTemplate.labels;
    return set;
}

/// Deletes what is surplus of the pods that name the Deployment itself as their owner, as pods written by hand may.
/// Returns the replicas that are left for its ReplicaSets.
std::int64_t syncOwnPods(WorkloadSync& sync, const Deployment& deployment) {
    const std::int64_t left = deployment.replicas - sync.census().countsOf(deployment.ref()).active;
    if (left < 0)
        for (const PodIndex pod : sync.census().leastValuable(deployment.ref(), static_cast<std::size_t>(-left)))
            sync.deletePod(deployment, pod);
    return std::max<std::int64_t>(0, left);
}

/// One sync of one Deployment, and then of its ReplicaSets.
class DeploymentSync {
public:
    DeploymentSync(WorkloadSync& sync, const Deployment& deployment)
        : m_sync(sync),
          m_deployment(deployment),
          m_keepsPods(sync.memory(deployment.ref()).keepsPods),
          m_wanted(syncOwnPods(sync, deployment)),
          m_shares(deployment, m_wanted) {
        for (const ObjectPtr& child : sync.ownership().childrenOf(deployment.ref())) {
            if (const auto set = objectCast<ReplicaSet>(child)) {
                const ReplicaCounts counts = sync.census().countsOf(set->ref());
                m_shares.all.push_back({set, m_keepsPods ? counts.active : set->replicas,
                                        std::min<std::int64_t>(counts.available, set->replicas),
                                        annotatedCount(*set, desiredReplicasAnnotation),
                                        annotatedCount(*set, maxReplicasAnnotation)});
            }
        }
        std::ranges::stable_sort(m_shares.all, {}, [](const ReplicaShare& share) {
            return share.set->meta.creationTimestamp.value_or(Timestamp::max());
        });
        findCurrent();
    }

    void run() {
        if (m_shares.all.empty() && m_deployment.paused)
            m_sync.notice(m_deployment, "is paused, so it makes no pods");
        if (m_shares.all.empty() && (m_deployment.paused || m_wanted == 0))
            return;
        if (m_keepsPods && !m_shares.all.empty())
            m_shares.fitSum();
        else if (m_deployment.paused || m_shares.wasScaled())
            m_shares.scale();
        else if (m_deployment.recreate)
            recreate();
        else
            roll();
        for (const ReplicaShare& share : m_shares.all) {
            const ObjectPtr set = store(share);
            m_sync.memory(set->ref()).keepsPods = m_keepsPods;
            if (!set->meta.deletionTimestamp)
                syncReplicas(m_sync, *set);
        }
    }

private:
    static std::int64_t revisionOf(const ReplicaShare& share) {
        return annotatedCount(*share.set, names::revisionAnnotation);
    }

    /// Templates that differ only in what a snapshot leaves out look alike, so the latest revision counts.
    void findCurrent() {
        std::optional<std::size_t>& current = m_shares.current;
        for (std::size_t position = 0; position < m_shares.all.size(); ++position) {
            const ReplicaShare& share = m_shares.all[position];
            if (share.set->podTemplate.fingerprint == m_deployment.podTemplate.fingerprint &&
                (!current || revisionOf(share) >= revisionOf(m_shares.all[*current])))
                current = position;
        }
    }

    ReplicaShare& makeCurrent() {
        std::int64_t revision = 1;
        for (const ReplicaShare& share : m_shares.all)
            revision = std::max(revision, revisionOf(share) + 1);
        for (std::int64_t serial = revision; !m_shares.current; ++serial) {
            const Symbol hash = generatedHash(m_deployment.ref(), serial);
            const Symbol name(fmt::format("{}-{}", m_deployment.meta.name, hash));
            if (m_sync.cluster().find<ReplicaSet>(m_deployment.meta.ns, name))
                continue;
            auto set = replicaSetFor(m_deployment, name, hash);
            set->meta.annotations[names::revisionAnnotation] = Symbol(std::to_string(revision));
            // What the Deployment's status reports is about a ReplicaSet that it has already.
            if (!m_shares.all.empty())
                set->refusal = nullptr;
            m_shares.current = m_shares.all.size();
            m_shares.all.push_back({std::move(set)});
        }
        return m_shares.all[*m_shares.current];
    }

    void roll() {
        makeCurrent();
        m_shares.roll();
    }

    void recreate() {
        bool oldPodsRemain = false;
        for (std::size_t position = 0; position < m_shares.all.size(); ++position) {
            ReplicaShare& share = m_shares.all[position];
            if (position == m_shares.current)
                continue;
            if (share.replicas > 0)
                m_shares.resize(share, 0);
            oldPodsRemain |= m_sync.census().countsOf(share.set->ref()).unfinished > 0;
        }
        if (oldPodsRemain)
            return;
        if (ReplicaShare& current = makeCurrent(); current.replicas != m_wanted)
            m_shares.resize(current, m_wanted);
    }

    ObjectPtr store(const ReplicaShare& share) {
        if (share.replicas == share.set->replicas &&
            share.sizedFor == annotatedCount(*share.set, desiredReplicasAnnotation) &&
            m_sync.cluster().find(share.set->ref()))
            return share.set;
        auto set = std::make_shared<ReplicaSet>(*share.set);
        set->replicas = static_cast<std::int32_t>(share.replicas);
        set->meta.annotations[desiredReplicasAnnotation] = Symbol(std::to_string(share.sizedFor));
        set->meta.annotations[maxReplicasAnnotation] = Symbol(std::to_string(share.sizedForWithSurge));
        m_sync.put(set);
        return set;
    }

    WorkloadSync& m_sync;
    const Deployment& m_deployment;
    bool m_keepsPods;
    std::int64_t m_wanted;
    ReplicaShares m_shares;
};

} // namespace

void syncDeployment(WorkloadSync& sync, const Deployment& deployment) {
    DeploymentSync(sync, deployment).run();
}

void restoreReplicaSet(WorkloadSync& sync, const ObjectRef& missing) {
    const std::string& name = missing.name.str();
    const Cluster& cluster = sync.cluster();
    const auto* deployment = cluster.find<Deployment>(missing.ns, Symbol(name.substr(0, name.rfind('-'))));
    std::vector<PodIndex> pods = sync.ownership().podsOf(missing);
    std::erase_if(pods, [&](PodIndex pod) { return !isActive(cluster.pod(pod)); });
    if (!deployment || pods.empty())
        return;
    const Pod& newest = *cluster.pod(pods.back()).info->pod;
    auto set = replicaSetFor(*deployment, missing.name, newest.meta.labels.get(names::podTemplateHashLabel));
    set->replicas = static_cast<std::int32_t>(pods.size());
    // Of several, the one with the youngest pods is taken for the current one.
    set->meta.creationTimestamp = newest.meta.creationTimestamp;
    sync.put(set);
}

} // namespace schedlab
