#include "core/simulation/controllers/budget_controller.h"

#include "core/api/workloads.h"
#include "core/framework/selector_index.h"
#include "core/simulation/controllers/workloads/ownership.h"
#include "core/simulation/outcome.h"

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

bool hasSameRule(const PodDisruptionBudget& left, const PodDisruptionBudget& right) {
    return left.minAvailable == right.minAvailable && left.maxUnavailable == right.maxUnavailable;
}

/// Makes what we work out agree with a given status, as when a file lacks some of the pods or their owners.
struct Calibration {
    /// From a cluster's own status: the healthy pods that we do not see, and the scale of owners that we cannot read.
    std::int32_t unseenHealthy = 0;
    std::int32_t expected = 0;
    /// From a status that gives only disruptionsAllowed.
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
    bool isStale = false;

    void count(const PodRecord& pod, int sign) {
        pods += sign;
        healthy += isReady(pod) ? sign : 0;
        if (const auto owner = ownerOf(pod.info->pod->meta)) {
            podsByOwner[*owner] += sign;
            if (podsByOwner[*owner] == 0)
                podsByOwner.erase(*owner);
        }
    }

    /// The replicas that the pods' owners ask for; 0 when one of them does not say.
    std::int32_t expectedPods(const Cluster& cluster) const {
        std::unordered_set<ObjectPtr> workloads;
        std::int32_t expected = 0;
        for (const auto& [owner, count] : podsByOwner) {
            const ObjectPtr workload = scalableOwnerOf(cluster, owner);
            if (!workload)
                return 0;
            expected += workloads.insert(workload).second ? workloadSpec(*workload)->replicas : 0;
        }
        return expected;
    }

    /// None when nothing is expected.
    std::optional<BudgetHealth> health(const Cluster& cluster) const {
        const Calibration known = calibration.value_or(Calibration());
        const std::int32_t current = std::max(0, healthy + known.unseenHealthy);
        if (budget->minAvailable && !budget->minAvailable->isPercent)
            return BudgetHealth{current, budget->minAvailable->value, std::max(pods, known.expected)};
        const std::int32_t counted = expectedPods(cluster);
        const std::int32_t expected = counted > 0 ? counted : known.expected;
        if (expected == 0 || !(budget->minAvailable || budget->maxUnavailable))
            return {};
        return BudgetHealth{current,
                            budget->minAvailable
                                ? scaled(*budget->minAvailable, expected, true)
                                : std::max(0, expected - scaled(*budget->maxUnavailable, expected, true)),
                            expected};
    }

    Calibration calibrate(const Cluster& cluster) const {
        if (budget->health)
            return {.unseenHealthy = budget->health->current - healthy, .expected = budget->health->expected};
        const std::optional<BudgetHealth> now = health(cluster);
        const std::int64_t slack = now ? std::int64_t{now->current} - now->desired : 0;
        const std::optional<std::int32_t> given = budget->disruptionsAllowed;
        if (!given || (*given == 0 && slack <= 0))
            return {};
        return {.offset = *given - (now ? slack : healthy), .followsHealthy = !now};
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
                m_index.forEachMatch(record->info->pod->meta, [this](Tally* tally) { markStale(*tally); });
        m_changedPods.push_back(change.pod);
    }

    void objectChanged(const ObjectChange& change) override {
        if (change.object().kind == Kind::PodDisruptionBudget) {
            if (m_ownWrites.erase(change.after) == 0)
                budgetChanged(objectCast<PodDisruptionBudget>(change.before),
                              objectCast<PodDisruptionBudget>(change.after));
        } else if (!m_tallies.empty() && changesScale(change)) {
            for (Tally* tally : m_byNamespace[change.object().meta.ns])
                markStale(*tally);
        }
    }

private:
    bool changesScale(const ObjectChange& change) const {
        const Object& object = change.object();
        if (!workloadSpec(object) || object.kind == Kind::Job)
            return false;
        return !change.before || !change.after ||
               (workloadSpec(*change.before)->replicas != workloadSpec(*change.after)->replicas &&
                scalableOwnerOf(m_world.cluster(), object.ref()) == m_world.cluster().find(object.ref()));
    }

    void budgetChanged(const BudgetPtr& before, const BudgetPtr& after) {
        const auto found = m_tallies.find((after ? after : before)->ref());
        if (!before || !after || found == m_tallies.end() || before->selector != after->selector) {
            // A status that came with the old selector says nothing about the new one.
            if (found != m_tallies.end())
                found->second.calibration = before && after ? std::optional(Calibration()) : std::nullopt;
            m_needsRecount = true;
            scheduleUpdate();
            return;
        }
        Tally& tally = found->second;
        if (!hasSameRule(*before, *after) && tally.calibration)
            tally.calibration = {.unseenHealthy = tally.calibration->unseenHealthy,
                                 .expected = tally.calibration->expected};
        else if (after->written != before->written && after->meta.uid.empty())
            tally.calibration.reset();
        markStale(tally);
    }

    void markStale(Tally& tally) {
        if (!std::exchange(tally.isStale, true))
            m_stale.push_back(&tally);
        scheduleUpdate();
    }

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
        m_byNamespace.clear();
        m_counted.clear();
        m_changedPods.clear();
        m_stale.clear();
        for (const PodDisruptionBudget* budget : m_world.cluster().all<PodDisruptionBudget>()) {
            Tally& tally = m_tallies[budget->ref()];
            tally.budget = objectCast<PodDisruptionBudget>(m_world.cluster().find(budget->ref()));
            tally.calibration = earlier[budget->ref()].calibration;
            if (budget->selector)
                m_index.add(budget->meta.ns, *budget->selector, &tally);
            m_byNamespace[budget->meta.ns].push_back(&tally);
            m_stale.push_back(&tally);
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
        for (Tally* tally : std::exchange(m_stale, {}))
            publish(*tally);
    }

    void count(const PodRecord& pod, int sign) {
        if (pod.info)
            m_index.forEachMatch(pod.info->pod->meta, [&](Tally* tally) { tally->count(pod, sign); });
    }

    void publish(Tally& tally) {
        const Cluster& cluster = m_world.cluster();
        tally.isStale = false;
        tally.budget = objectCast<PodDisruptionBudget>(cluster.find(tally.budget->ref()));
        if (!tally.calibration)
            tally.calibration = tally.calibrate(cluster);
        std::optional<BudgetHealth> health = tally.health(cluster);
        if (!tally.budget->disruptionsAllowed && !health && tally.pods > 0)
            warnOfUnknownScale(*tally.budget);
        const std::int64_t slack = health ? std::int64_t{health->current} - health->desired : 0;
        const std::int64_t base = tally.calibration->followsHealthy ? tally.healthy : slack;
        const auto allowed = static_cast<std::int32_t>(
            std::clamp<std::int64_t>(base + tally.calibration->offset, 0, std::numeric_limits<std::int32_t>::max()));
        if (tally.calibration->offset != 0 || tally.calibration->followsHealthy)
            health.reset();
        if (tally.budget->disruptionsAllowed == allowed && tally.budget->health == health)
            return;
        auto updated = std::make_shared<PodDisruptionBudget>(*tally.budget);
        updated->disruptionsAllowed = allowed;
        updated->health = health;
        m_ownWrites.insert(updated);
        m_world.put(std::move(updated));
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
    std::unordered_map<Symbol, std::vector<Tally*>> m_byNamespace;
    /// Those whose status is to be worked out again.
    std::vector<Tally*> m_stale;
    /// By PodIndex: each pod as the tallies know it.
    std::vector<PodRecord> m_counted;
    std::vector<PodIndex> m_changedPods;
    std::unordered_set<ObjectPtr> m_ownWrites;
    bool m_updateIsDue = false;
    bool m_needsRecount = false;
};

} // namespace

std::unique_ptr<Controller> makeBudgetController(World& world) {
    return std::make_unique<BudgetController>(world);
}

} // namespace schedlab
