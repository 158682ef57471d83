#include "core/questions/upgrade/upgrade_question.h"

#include "core/api/policy.h"
#include "core/questions/common/fit_message.h"
#include "core/questions/common/target.h"
#include "core/questions/pools/pools_question.h"
#include "core/questions/upgrade/upgrade.h"

#include <algorithm>
#include <unordered_set>

namespace schedlab::questions {
namespace {

constexpr std::size_t replicaRowsShown = 60;

/// The budgets that refuse, or else the pods that do not go.
std::vector<ObjectRef> blockingObjects(const Upgrade& upgrade) {
    std::vector<ObjectRef> objects;
    for (const DrainEntry& entry : upgrade.blockers)
        for (const ObjectRef& object : entry.budgets.empty() ? std::vector{entry.pod->ref()} : entry.budgets)
            if (std::ranges::count(objects, object) == 0)
                objects.push_back(object);
    return objects;
}

/// What the budget waits for, as whole sentences.
std::string whyBudgetRefuses(const Run& run, const PodDisruptionBudget& budget) {
    if (!budget.health || budget.health->expected == 0)
        return "It allows no disruption.";
    const BudgetHealth& health = *budget.health;
    const std::string counts = fmt::format("It needs {} ready and has {} of {}.", counted(health.desired, "pod"),
                                           health.current, health.expected);
    if (health.desired >= health.expected)
        return counts + " So it never allows an eviction: add a replica, or loosen the budget.";
    const auto waiting = std::ranges::find_if(run.pods, [&](const PodResult& result) {
        const ObjectMeta& meta = result.pod->pod->meta;
        return isWaiting(result.outcome) && meta.ns == budget.meta.ns && budget.selector &&
               budget.selector->matches(meta.labels);
    });
    if (waiting == run.pods.end())
        return counts;
    return fmt::format("{} {} finds no node: {}", counts, waiting->pod->pod->meta.name,
                       withoutPostFilter(waiting->reason));
}

std::vector<std::string> describeBlockers(const Upgrade& upgrade) {
    const Cluster& cluster = *upgrade.run->finalCluster;
    std::vector<std::string> sentences;
    std::unordered_set<const PodDisruptionBudget*> told;
    for (const DrainEntry& entry : upgrade.blockers) {
        const std::string pod = entry.pod->meta.key();
        const PodDisruptionBudget* budget =
            entry.budgets.empty() ? nullptr
                                  : cluster.find<PodDisruptionBudget>(entry.budgets[0].ns, entry.budgets[0].name);
        if (entry.budgets.size() > 1)
            sentences.push_back(fmt::format("{} is under more than one budget, so it cannot be evicted.", pod));
        else if (!budget)
            sentences.push_back(
                fmt::format("{} is terminating, and {}.", pod, describe(whyStuck(cluster, cluster.pod(entry.index)))));
        else if (told.insert(budget).second)
            sentences.push_back(fmt::format("The budget {} refuses the eviction of {}. {}", budget->meta.key(),
                                            entry.pod->meta.name, whyBudgetRefuses(*upgrade.run, *budget)));
    }
    return sentences;
}

std::string_view whatProviderDoesThen(Provider provider) {
    switch (provider) {
    case Provider::Eks:
        return "EKS fails the upgrade after 15 minutes of this, unless it is forced.";
    case Provider::Gke:
        return "GKE waits for an hour, and then removes the pods all the same.";
    case Provider::Aks:
        return "AKS fails the upgrade after 30 minutes of this.";
    default:
        return {};
    }
}

/// "2 workloads have no ready pod at some point: a and b."
template <typename Predicate>
void noteWorkloads(Explanation& body, const Upgrade& upgrade, Predicate isMeant, std::string_view what) {
    std::vector<std::string> names;
    for (const ReadyReplicas& each : upgrade.workloads)
        if (isMeant(each))
            names.push_back(describe(each.workload));
    if (!names.empty())
        body.details.push_back(fmt::format("{} {} {}.", listed(names), names.size() == 1 ? "has" : "have", what));
}

Section outcomeSection(const Upgrade& upgrade, const Pool& pool, UpgradePace pace) {
    const std::string all = counted(std::ssize(pool.nodes), "node");
    Explanation body;
    if (upgrade.stalledOn.empty()) {
        body.summary = fmt::format("The upgrade of {} completes: it replaces {}.", pool.name, all);
        noteWorkloads(
            body, upgrade, [](const ReadyReplicas& each) { return each.after < each.before; },
            "lost pods that do not come back");
    } else {
        body.summary = fmt::format("The upgrade of {} stalls on {}, with {} of {} replaced.", pool.name,
                                   upgrade.stalledOn, upgrade.replaced.size(), all);
        body.details = describeBlockers(upgrade);
        if (const std::string_view then = whatProviderDoesThen(pool.provider); !then.empty())
            body.details.emplace_back(then);
        body.objects = blockingObjects(upgrade);
        body.objects.push_back({Kind::Node, {}, upgrade.stalledOn});
    }
    noteWorkloads(
        body, upgrade, [](const ReadyReplicas& each) { return each.fewest == 0; }, "no ready pod at some point");
    body.details.push_back(
        fmt::format("The nodes go in the order of their names, with a surge of {} and {} unavailable.", pace.maxSurge,
                    pace.maxUnavailable));
    return {"Upgrade", std::move(body)};
}

Section replicasSection(const Upgrade& upgrade) {
    const auto count = std::ssize(upgrade.workloads);
    Explanation body{
        .summary = fmt::format("{} {} pods on the way.", counted(count, "workload"), count == 1 ? "loses" : "lose"),
        .details = {"A pod counts as ready once it has a node, so one that is slow to start can make a "
                    "real dip deeper, as far as its budget allows."},
        .table = {{"workload", "ready before", "fewest", "at the end", "fewest while draining"}}};
    if (upgrade.workloads.size() > replicaRowsShown)
        body.details.push_back(fmt::format("These are the first {}; the JSON has all.", replicaRowsShown));
    for (const ReadyReplicas& each :
         std::span(upgrade.workloads).first(std::min(upgrade.workloads.size(), replicaRowsShown))) {
        body.table.push_back({describe(each.workload), std::to_string(each.before), std::to_string(each.fewest),
                              std::to_string(each.after), each.fewestAt.str()});
        if (const std::optional<ObjectRef> object = each.workload.objectRef())
            body.objects.push_back(*object);
    }
    return {"Ready replicas", std::move(body)};
}

Value upgradeFields(const Upgrade& upgrade, const Pool& pool, UpgradePace pace) {
    Value fields = Value::map({{"pool", pool.name},
                               {"maxSurge", pace.maxSurge},
                               {"maxUnavailable", pace.maxUnavailable},
                               {"outcome", upgrade.stalledOn.empty() ? "completes" : "stalls"}});
    if (!upgrade.stalledOn.empty())
        fields["node"] = upgrade.stalledOn;
    for (const ObjectRef& object : blockingObjects(upgrade))
        fields["blockedBy"].append(toValue(object));
    fields["replaced"] = listOf(upgrade.replaced);
    fields["workloads"] = Value::list();
    for (const ReadyReplicas& each : upgrade.workloads) {
        Value& entry = fields["workloads"].append(toValue(each.workload));
        entry["readyBefore"] = each.before;
        entry["fewestReady"] = each.fewest;
        entry["readyAfter"] = each.after;
    }
    return fields;
}

Answer askUpgrade(const RunPtr& run, const Arguments& arguments, const std::stop_token& stop) {
    const std::vector<Pool> pools = findPools(*run->finalCluster);
    if (std::string problem = problemWithPool(pools, arguments.text("--pool")); !problem.empty())
        return Answer::badQuestion(std::move(problem));
    const Pool& pool = *findPool(pools, Symbol(arguments.text("--pool")));
    UpgradePace pace{arguments.count("--max-surge", 1)};
    pace.maxUnavailable = arguments.count("--max-unavailable", pace.maxSurge == 0 ? 1 : 0);
    if (pace.maxSurge == 0 && pace.maxUnavailable == 0)
        return Answer::badQuestion("with a surge of 0 and 0 unavailable no node can be replaced; raise one of them");
    const std::optional<Upgrade> upgrade = playUpgrade(*run, pool, pace, stop);
    if (!upgrade)
        return Answer::stopped();
    if (upgrade->stalledOn.empty() && upgrade->replaced.size() < pool.nodes.size())
        return Answer::badQuestion("the cluster never comes to rest, so the upgrade cannot be played to its end");

    Answer answer{"Upgrade", {outcomeSection(*upgrade, pool, pace)}, upgradeFields(*upgrade, pool, pace)};
    if (!upgrade->stalledOn.empty() && pace.maxUnavailable > 0)
        if (const auto gentler = playUpgrade(*run, pool, {}, stop); gentler && gentler->stalledOn.empty())
            answer.sections.front().body.details.emplace_back("With a surge of 1 and 0 unavailable, it completes.");
    if (!upgrade->workloads.empty())
        answer.sections.push_back(replicasSection(*upgrade));
    return stop.stop_requested() ? Answer::stopped() : answer;
}

} // namespace

Question upgradeQuestion() {
    using Type = Argument::Type;
    return {"upgrade",
            "Upgrade a Pool",
            "Replace the nodes of a pool in turn, and say whether that finishes",
            {{.type = Type::Pool,
              .name = "--pool",
              .label = "Node pool",
              .help = "The pool to upgrade",
              .isRequired = true},
             {Type::Count, "--max-surge", "Surge", "How many spare nodes come up before a drain; 1 unless given"},
             {Type::Count, "--max-unavailable", "Unavailable",
              "How many more nodes are drained without a spare; 0 unless given, or 1 with a surge of 0"}},
            askUpgrade};
}

} // namespace schedlab::questions
