#include "core/simulation/controllers/budget_controller.h"

#include "core/api/workloads.h"
#include "core/simulation/budget_coverage.h"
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

/// A budget with the pods that it selects.
struct Reckoning {
    BudgetPtr budget;
    const BudgetCoverage::Tally& tally;

    /// The replicas that the pods' owners ask for; 0 when one of them does not say.
    std::int32_t expectedPods(const Cluster& cluster) const {
        std::unordered_set<ObjectPtr> workloads;
        std::int32_t expected = 0;
        for (const auto& [owner, count] : tally.podsByOwner) {
            const ObjectPtr workload = scalableOwnerOf(cluster, owner);
            if (!workload)
                return 0;
            expected += workloads.insert(workload).second ? workloadSpec(*workload)->replicas : 0;
        }
        return expected;
    }

    /// None when nothing is expected.
    std::optional<BudgetHealth> health(const Cluster& cluster, const Calibration& known) const {
        const std::int32_t current = std::max(0, tally.healthy + known.unseenHealthy);
        if (budget->minAvailable && !budget->minAvailable->isPercent)
            return BudgetHealth{current, budget->minAvailable->value, std::max(tally.pods, known.expected)};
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
            return {.unseenHealthy = budget->health->current - tally.healthy, .expected = budget->health->expected};
        const std::optional<BudgetHealth> now = health(cluster, {});
        const std::int64_t slack = now ? std::int64_t{now->current} - now->desired : 0;
        const std::optional<std::int32_t> given = budget->disruptionsAllowed;
        if (!given || (*given == 0 && slack <= 0))
            return {};
        return {.offset = *given - (now ? slack : tally.healthy), .followsHealthy = !now};
    }
};

class BudgetController final : public Controller {
public:
    explicit BudgetController(World& world) : m_world(world), m_coverage(world.cluster().index<BudgetCoverage>()) {}

    void start() override { takeStock(); }

    void podChanged(const PodChange& change) override {
        if (m_budgets.empty() || m_haveBudgetsChanged ||
            (change.before.info == change.after.info && isReady(change.before) == isReady(change.after)))
            return;
        for (const PodRecord* record : {&change.before, &change.after})
            if (record->info)
                for (const ObjectRef& budget : m_coverage.budgetsOf(*record->info->pod))
                    markStale(budget);
    }

    void objectChanged(const ObjectChange& change) override {
        if (change.object().kind == Kind::PodDisruptionBudget) {
            if (m_ownWrites.erase(change.after) == 0)
                budgetChanged(objectCast<PodDisruptionBudget>(change.before),
                              objectCast<PodDisruptionBudget>(change.after));
        } else if (!m_budgets.empty() && changesScale(change)) {
            for (const ObjectRef& budget : m_byNamespace[change.object().meta.ns])
                markStale(budget);
        }
    }

    Restorer save() override { return restorerOf(*this); }

private:
    struct Known {
        std::optional<Calibration> calibration;
        bool isStale = false;
    };

    bool changesScale(const ObjectChange& change) const {
        const Object& object = change.object();
        if (!workloadSpec(object) || object.kind == Kind::Job)
            return false;
        return !change.before || !change.after ||
               (workloadSpec(*change.before)->replicas != workloadSpec(*change.after)->replicas &&
                scalableOwnerOf(m_world.cluster(), object.ref()) == m_world.cluster().find(object.ref()));
    }

    void budgetChanged(const BudgetPtr& before, const BudgetPtr& after) {
        const auto found = m_budgets.find((after ? after : before)->ref());
        if (!before || !after || found == m_budgets.end() || before->selector != after->selector) {
            // A status that came with the old selector says nothing about the new one.
            if (found != m_budgets.end())
                found->second.calibration = before && after ? std::optional(Calibration()) : std::nullopt;
            m_haveBudgetsChanged = true;
            scheduleUpdate();
            return;
        }
        std::optional<Calibration>& calibration = found->second.calibration;
        if (!hasSameRule(*before, *after) && calibration)
            calibration = {.unseenHealthy = calibration->unseenHealthy, .expected = calibration->expected};
        else if (after->written != before->written && after->meta.uid.empty())
            calibration.reset();
        markStale(after->ref());
    }

    void markStale(const ObjectRef& budget) {
        if (const auto known = m_budgets.find(budget);
            known != m_budgets.end() && !std::exchange(known->second.isStale, true))
            m_stale.push_back(budget);
        scheduleUpdate();
    }

    void scheduleUpdate() {
        if (!std::exchange(m_updateIsDue, true))
            m_world.after(Duration::zero(), [this] {
                m_updateIsDue = false;
                if (std::exchange(m_haveBudgetsChanged, false))
                    takeStock();
                for (const ObjectRef& budget : std::exchange(m_stale, {}))
                    publish(budget);
            });
    }

    void takeStock() {
        ObjectRefMap<Known> earlier = std::exchange(m_budgets, {});
        m_byNamespace.clear();
        m_stale.clear();
        for (const PodDisruptionBudget* each : m_world.cluster().all<PodDisruptionBudget>()) {
            const ObjectRef budget = each->ref();
            m_budgets[budget].calibration = earlier[budget].calibration;
            m_byNamespace[budget.ns].push_back(budget);
            publish(budget);
        }
    }

    void publish(const ObjectRef& ref) {
        const Cluster& cluster = m_world.cluster();
        const Reckoning reckoning{objectCast<PodDisruptionBudget>(cluster.find(ref)), m_coverage.tallyOf(ref)};
        const auto& [budget, tally] = reckoning;
        auto& [calibration, isStale] = m_budgets[ref];
        isStale = false;
        if (!calibration)
            calibration = reckoning.calibrate(cluster);
        std::optional<BudgetHealth> health = reckoning.health(cluster, *calibration);
        if (!budget->disruptionsAllowed && !health && tally.pods > 0)
            warnOfUnknownScale(*budget);
        const std::int64_t slack = health ? std::int64_t{health->current} - health->desired : 0;
        const std::int64_t base = calibration->followsHealthy ? tally.healthy : slack;
        const auto allowed = static_cast<std::int32_t>(
            std::clamp<std::int64_t>(base + calibration->offset, 0, std::numeric_limits<std::int32_t>::max()));
        if (calibration->offset != 0 || calibration->followsHealthy)
            health.reset();
        if (budget->disruptionsAllowed == allowed && budget->health == health)
            return;
        auto updated = std::make_shared<PodDisruptionBudget>(*budget);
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
    BudgetCoverage& m_coverage;
    ObjectRefMap<Known> m_budgets;
    std::unordered_map<Symbol, std::vector<ObjectRef>> m_byNamespace;
    /// Those whose status is to be worked out again.
    std::vector<ObjectRef> m_stale;
    std::unordered_set<ObjectPtr> m_ownWrites;
    bool m_updateIsDue = false;
    bool m_haveBudgetsChanged = false;
};

} // namespace

std::unique_ptr<Controller> makeBudgetController(World& world) {
    return std::make_unique<BudgetController>(world);
}

} // namespace schedlab
