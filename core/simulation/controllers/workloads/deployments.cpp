#include "core/simulation/controllers/pod_lifecycle.h"
#include "core/simulation/controllers/workloads/generated_names.h"
#include "core/simulation/controllers/workloads/workload_sync.h"

#include <charconv>
#include <tuple>

namespace schedlab {
namespace {

using ReplicaSetPtr = std::shared_ptr<const ReplicaSet>;

std::int64_t revisionOf(const ReplicaSet& set) {
    const std::string& text = set.meta.annotations.get(names::revisionAnnotation).str();
    std::int32_t revision = 0;
    std::from_chars(text.data(), text.data() + text.size(), revision);
    return revision;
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

/// One sync of one Deployment: it decides how many replicas each of its ReplicaSets has.
class DeploymentSync {
public:
    DeploymentSync(WorkloadSync& sync, const Deployment& deployment)
        : m_sync(sync), m_deployment(deployment), m_memory(sync.memory(deployment.ref())) {
        for (const ObjectPtr& child : sync.ownership().childrenOf(deployment.ref()))
            if (auto set = objectCast<ReplicaSet>(child))
                m_sets.push_back({set, set->replicas});
        std::ranges::stable_sort(m_sets, {}, [](const Share& share) {
            return std::tuple(revisionOf(*share.set), share.set->meta.creationTimestamp);
        });
        // Pods written by hand may name the Deployment itself as their owner.
        std::vector<PodIndex> ownPods = sync.activePods(deployment.ref());
        const std::int64_t own = std::ssize(ownPods);
        sync.deleteSurplus(deployment, std::move(ownPods), std::max<std::int64_t>(0, own - deployment.replicas));
        m_wanted = std::max<std::int64_t>(0, deployment.replicas - own);
    }

    void run() {
        if (!chooseCurrent())
            return;
        if (!m_memory.rollingOut || m_deployment.paused)
            scale();
        else if (m_deployment.recreate)
            recreate();
        else
            roll();
        for (const Share& share : m_sets) {
            ObjectPtr set = share.set;
            if (share.replicas != share.set->replicas || !m_sync.cluster().find(set->ref())) {
                set = withReplicas(*set, static_cast<std::int32_t>(share.replicas));
                m_sync.putChild(set);
            }
            m_sync.memory(set->ref()).keepsPods = m_memory.keepsPods;
            if (!set->meta.deletionTimestamp)
                syncReplicas(m_sync, *set);
        }
    }

private:
    struct Share {
        ReplicaSetPtr set;
        std::int64_t replicas;
    };

    /// Moves the ReplicaSet that has the Deployment's template to the end, making it if need be.
    bool chooseCurrent() {
        const auto found = std::find_if(m_sets.rbegin(), m_sets.rend(), [this](const Share& share) {
            return share.set->podTemplate.fingerprint == m_deployment.podTemplate.fingerprint;
        });
        if (found != m_sets.rend()) {
            std::rotate(found.base() - 1, found.base(), m_sets.end());
        } else if (m_deployment.paused && m_sets.empty()) {
            m_sync.notice(m_deployment, "is paused, so it makes no pods");
            return false;
        } else if (m_sets.empty() || !(m_deployment.paused || m_memory.keepsPods)) {
            if (m_wanted == 0 && m_sets.empty())
                return false;
            m_memory.rollingOut = true;
            m_sets.push_back({makeReplicaSet(), 0});
        }
        return true;
    }

    ReplicaSetPtr makeReplicaSet() {
        const std::int64_t revision = (m_sets.empty() ? 0 : revisionOf(*m_sets.back().set)) + 1;
        for (std::int64_t serial = revision;; ++serial) {
            const Symbol hash = generatedHash(m_deployment.ref(), serial);
            const Symbol name(fmt::format("{}-{}", m_deployment.meta.name, hash));
            if (m_sync.cluster().find<ReplicaSet>(m_deployment.meta.ns, name))
                continue;
            auto set = replicaSetFor(m_deployment, name, hash);
            set->meta.annotations[names::revisionAnnotation] = Symbol(std::to_string(revision));
            return set;
        }
    }

    std::int64_t& current() { return m_sets.back().replicas; }
    std::span<Share> older() { return std::span(m_sets).first(m_sets.size() - 1); }
    std::int64_t total() const {
        std::int64_t sum = 0;
        for (const Share& share : m_sets)
            sum += share.replicas;
        return sum;
    }
    std::int64_t surge() const {
        return m_deployment.recreate ? 0 : scaled(m_deployment.maxSurge, m_deployment.replicas, true);
    }
    std::int64_t readyPods(const Share& share) {
        return std::ranges::count_if(m_sync.ownership().podsOf(share.set->ref()),
                                     [this](PodIndex pod) { return isReady(m_sync.cluster().pod(pod)); });
    }

    /// Outside a rollout of our own, only the sum counts, and it may include the surge of a rollout under way.
    void scale() {
        if (m_memory.keepsPods)
            for (Share& share : m_sets)
                share.replicas = std::ssize(m_sync.activePods(share.set->ref()));
        current() += std::max<std::int64_t>(0, m_wanted - total());
        const bool isMidway = std::ranges::count_if(m_sets, [](const Share& share) { return share.replicas > 0; }) > 1;
        std::int64_t excess = total() - m_wanted - (isMidway && m_wanted > 0 ? surge() : 0);
        for (Share& share : m_sets) {
            const std::int64_t cut = std::clamp<std::int64_t>(excess, 0, share.replicas);
            share.replicas -= cut;
            excess -= cut;
        }
    }

    void recreate() {
        bool oldPodsRemain = false;
        for (Share& share : older()) {
            share.replicas = 0;
            for (const PodIndex pod : m_sync.ownership().podsOf(share.set->ref()))
                oldPodsRemain |= m_sync.cluster().pod(pod).stage != PodStage::Finished;
        }
        if (!oldPodsRemain)
            current() = m_wanted;
    }

    void roll() {
        current() = std::min(m_wanted, current() + std::max<std::int64_t>(0, m_wanted + surge() - total()));

        std::int64_t unavailable = scaled(m_deployment.maxUnavailable, m_deployment.replicas, false);
        if (unavailable == 0 && surge() == 0)
            unavailable = 1;
        const std::int64_t mustStayReady = std::max<std::int64_t>(0, m_wanted - unavailable);
        const std::int64_t newNotReady = std::max<std::int64_t>(0, current() - readyPods(m_sets.back()));
        std::int64_t mayGo = total() - mustStayReady - newNotReady;
        // Old pods that are not ready go first, since that costs no availability.
        for (const bool readyToo : {false, true})
            for (Share& share : older()) {
                const std::int64_t candidates = share.replicas - (readyToo ? 0 : readyPods(share));
                const std::int64_t cut = std::max<std::int64_t>(0, std::min(mayGo, candidates));
                share.replicas -= cut;
                mayGo -= cut;
            }
    }

    WorkloadSync& m_sync;
    const Deployment& m_deployment;
    WorkloadMemory& m_memory;
    std::vector<Share> m_sets;
    std::int64_t m_wanted = 0;
};

} // namespace

void syncDeployment(WorkloadSync& sync, const Deployment& deployment) {
    DeploymentSync(sync, deployment).run();
}

void restoreReplicaSet(WorkloadSync& sync, const ObjectRef& missing) {
    const std::string& name = missing.name.str();
    const Cluster& cluster = sync.cluster();
    const auto* deployment = cluster.find<Deployment>(missing.ns, Symbol(name.substr(0, name.rfind('-'))));
    const std::vector<PodIndex> pods = sync.activePods(missing);
    if (!deployment || pods.empty())
        return;
    const Pod& newest = *cluster.pod(pods.back()).info->pod;
    auto set = replicaSetFor(*deployment, missing.name, newest.meta.labels.get(names::podTemplateHashLabel));
    set->replicas = static_cast<std::int32_t>(pods.size());
    // Of several, the one with the youngest pods is taken for the current one.
    set->meta.creationTimestamp = newest.meta.creationTimestamp;
    sync.putChild(set);
}

} // namespace schedlab
