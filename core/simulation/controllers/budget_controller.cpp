#include "core/simulation/controllers/budget_controller.h"

#include "core/api/workloads.h"
#include "core/framework/selector_index.h"
#include "core/simulation/controllers/pod_lifecycle.h"
#include "core/simulation/controllers/workloads/ownership.h"

#include <unordered_set>
#include <utility>

namespace schedlab {
namespace {

using BudgetPtr = std::shared_ptr<const PodDisruptionBudget>;

/// The workload whose replicas count for this pod's budget; null when its owner cannot be scaled, or is missing.
ObjectPtr scalableOwnerOf(const Cluster& cluster, const ObjectRef& owner) {
    ObjectPtr workload = cluster.find(owner);
    if (!workload || !workloadSpec(*workload) || owner.kind == Kind::DaemonSet || owner.kind == Kind::Job)
        return nullptr;
    const auto parent = ownerOf(workload->meta);
    ObjectPtr deployment = parent && parent->kind == Kind::Deployment ? cluster.find(*parent) : nullptr;
    return deployment ? deployment : workload;
}

/// Makes what we work out agree with a given status, as when a file lacks some of the pods or their owners.
struct Calibration {
    std::int64_t offset = 0;
    /// The pods that are expected cannot be known, so only the healthy ones count.
    bool followsHealthy = false;
};

/// What one budget's selector matches.
struct Tally {
    BudgetPtr budget;
    std::int32_t pods = 0;
    std::int32_t healthy = 0;
    ObjectRefMap<std::int32_t> podsByOwner;
    std::optional<Calibration> calibration;

    void count(const PodRecord& pod, int sign) {
        pods += sign;
        healthy += isReady(pod) ? sign : 0;
        if (const auto owner = ownerOf(pod.info->pod->meta)) {
            podsByOwner[*owner] += sign;
            if (podsByOwner[*owner] == 0)
                podsByOwner.erase(*owner);
        }
    }

    /// The replicas that the pods' owners ask for; none when one of them does not say.
    std::optional<std::int32_t> expectedPods(const Cluster& cluster) const {
        std::unordered_set<ObjectPtr> workloads;
        std::int32_t expected = 0;
        for (const auto& [owner, count] : podsByOwner) {
            const ObjectPtr workload = scalableOwnerOf(cluster, owner);
            if (!workload)
                return {};
            expected += workloads.insert(workload).second ? workloadSpec(*workload)->replicas : 0;
        }
        return expected;
    }

    /// The healthy pods beyond those that must stay, which may be negative; none when nothing is expected.
    std::optional<std::int64_t> slack(const Cluster& cluster) const {
        if (budget->minAvailable && !budget->minAvailable->isPercent)
            return std::int64_t{healthy} - budget->minAvailable->value;
        const std::int32_t expected = expectedPods(cluster).value_or(0);
        if (expected == 0 || !(budget->minAvailable || budget->maxUnavailable))
            return {};
        return healthy - (budget->minAvailable
                              ? scaled(*budget->minAvailable, expected, true)
                              : std::max(0, expected - scaled(*budget->maxUnavailable, expected, true)));
    }

    Calibration calibrate(std::optional<std::int64_t> slackNow) const {
        const std::optional<std::int32_t> given = budget->disruptionsAllowed;
        if (!given || (*given == 0 && slackNow.value_or(0) <= 0))
            return {};
        return {*given - slackNow.value_or(healthy), !slackNow};
    }
};

class BudgetController final : public Controller {
public:
    explicit BudgetController(World& world) : m_world(world) {}

    void start() override { recount(); }

    void podChanged(const PodChange& change) override {
        if (m_tallies.empty() ||
            (change.before.info == change.after.info && isReady(change.before) == isReady(change.after)))
            return;
        for (const PodRecord* record : {&change.before, &change.after})
            if (record->info)
                m_index.forEachMatch(record->info->pod->meta, [this](Tally*) { scheduleUpdate(); });
        m_changedPods.push_back(change.pod);
    }

    void objectChanged(const ObjectChange& change) override {
        if (change.object().kind == Kind::PodDisruptionBudget) {
            if (m_ownWrites.erase(change.after) != 0)
                return;
            m_needsRecount = true;
            scheduleUpdate();
        } else if (!m_tallies.empty() && workloadSpec(change.object())) {
            scheduleUpdate();
        }
    }

private:
    void scheduleUpdate() {
        if (!std::exchange(m_updateIsDue, true))
            m_world.after(Duration::zero(), [this] {
                m_updateIsDue = false;
                if (std::exchange(m_needsRecount, false))
                    recount();
                else
                    update();
            });
    }

    void recount() {
        ObjectRefMap<Tally> earlier = std::exchange(m_tallies, {});
        m_index = {};
        m_counted.clear();
        m_changedPods.clear();
        for (const PodDisruptionBudget* listed : m_world.cluster().all<PodDisruptionBudget>()) {
            Tally& tally = m_tallies[listed->ref()];
            tally.budget = objectCast<PodDisruptionBudget>(m_world.cluster().find(listed->ref()));
            if (m_published[listed->ref()] == tally.budget)
                tally.calibration = earlier[listed->ref()].calibration;
            if (listed->selector)
                m_index.add(listed->meta.ns, *tally.budget->selector, &tally);
        }
        if (m_tallies.empty())
            return;
        for (std::size_t pod = 0; pod < m_world.cluster().pods().size(); ++pod)
            m_changedPods.push_back(static_cast<PodIndex>(pod));
        update();
    }

    void update() {
        const Cluster& cluster = m_world.cluster();
        m_counted.resize(cluster.pods().size());
        for (const PodIndex pod : std::exchange(m_changedPods, {})) {
            count(m_counted[pod], -1);
            m_counted[pod] = {cluster.pod(pod).info, cluster.pod(pod).stage};
            count(m_counted[pod], +1);
        }
        for (const PodDisruptionBudget* budget : cluster.all<PodDisruptionBudget>())
            if (const auto tally = m_tallies.find(budget->ref()); tally != m_tallies.end())
                publish(*budget, tally->second);
    }

    void count(const PodRecord& pod, int sign) {
        if (pod.info)
            m_index.forEachMatch(pod.info->pod->meta, [&](Tally* tally) { tally->count(pod, sign); });
    }

    void publish(const PodDisruptionBudget& budget, Tally& tally) {
        const std::optional<std::int64_t> slack = tally.slack(m_world.cluster());
        if (!tally.budget->disruptionsAllowed && !slack && tally.pods > 0)
            warnOfUnknownScale(budget);
        if (!tally.calibration)
            tally.calibration = tally.calibrate(slack);
        const std::int64_t base = tally.calibration->followsHealthy ? tally.healthy : slack.value_or(0);
        const auto allowed = static_cast<std::int32_t>(
            std::clamp<std::int64_t>(base + tally.calibration->offset, 0, std::numeric_limits<std::int32_t>::max()));
        ObjectPtr current = m_world.cluster().find(budget.ref());
        if (budget.disruptionsAllowed != allowed) {
            auto updated = std::make_shared<PodDisruptionBudget>(budget);
            updated->disruptionsAllowed = allowed;
            current = updated;
            m_ownWrites.insert(current);
            m_world.put(current);
        }
        m_published[current->ref()] = current;
    }

    void warnOfUnknownScale(const PodDisruptionBudget& budget) {
        m_world.report({Severity::Notice,
                        budget.location,
                        {},
                        fmt::format("PodDisruptionBudget {} allows no disruption: maxUnavailable and percentages need "
                                    "pods of a Deployment, ReplicaSet, StatefulSet or ReplicationController; for other "
                                    "pods, give minAvailable a number",
                                    budget.meta.key())});
    }

    World& m_world;
    ObjectRefMap<Tally> m_tallies;
    SelectorIndex<Tally*> m_index;
    /// By PodIndex: each pod as the tallies know it.
    std::vector<PodRecord> m_counted;
    std::vector<PodIndex> m_changedPods;
    /// Each budget as we last left it.
    ObjectRefMap<ObjectPtr> m_published;
    std::unordered_set<ObjectPtr> m_ownWrites;
    bool m_updateIsDue = false;
    bool m_needsRecount = false;
};

} // namespace

std::unique_ptr<Controller> makeBudgetController(World& world) {
    return std::make_unique<BudgetController>(world);
}

} // namespace schedlab
