#include "core/questions/diagnose/remedy_search.h"

#include "core/questions/diagnose/edits.h"
#include "core/questions/diagnose/phrases.h"
#include "core/questions/diagnose/rules.h"
#include "core/simulation/pools/new_nodes.h"
#include "core/simulation/pools/node_offer.h"

#include <map>
#include <numeric>
#include <set>
#include <unordered_set>

namespace schedlab::diagnosis {
namespace {

constexpr std::size_t remediesWanted = 3;
constexpr std::size_t mostSteps = 5;
constexpr std::size_t followUpsTried = 3;

const change::AddNodes* nodesAddedBy(const Proposal& step) {
    return step.changes.size() == 1 ? std::get_if<change::AddNodes>(&step.changes.front()) : nullptr;
}

std::set<RemedyKind> kindsIn(const Plan& plan) {
    std::set<RemedyKind> kinds;
    for (const Proposal& step : plan.steps)
        kinds.insert(step.kind);
    return kinds;
}

/// A step may not repeat or overrule an earlier one.
bool canFollow(const Plan& plan, const Proposal& next) {
    return next.kind != RemedyKind::RollBack && std::ranges::none_of(plan.steps, [&](const Proposal& step) {
               return step.step == next.step || (step.kind == next.kind && (step.kind == RemedyKind::LowerRequest ||
                                                                            step.kind == RemedyKind::LetOldPodsGo));
           });
}

std::vector<std::string> preemptedIn(const Trial& trial, const Run& before) {
    std::unordered_set<std::uint64_t> known;
    for (const Cycle& cycle : before.cycles)
        for (const PodPtr& victim : cycle.victims)
            known.insert(pairKey(victim->meta.ns, victim->meta.name));
    std::vector<std::string> victims;
    for (const PodPtr& victim : trial.victims())
        if (known.insert(pairKey(victim->meta.ns, victim->meta.name)).second)
            victims.push_back(victim->meta.key());
    return victims;
}

class RemedySearch {
public:
    RemedySearch(TrialGround& ground, Problem& problem, SearchDepth depth, std::stop_token stop,
                 std::function<void(const Remedy&)> onFound)
        : m_ground(ground),
          m_scene(ground.scene()),
          m_depth(depth),
          m_problem(problem),
          m_stuck(m_scene, problem.status, problem.pod ? problem.pod->meta.name : Symbol()),
          m_stop(std::move(stop)),
          m_onFound(std::move(onFound)),
          m_runsLeft(std::clamp<std::size_t>(affordableTrials(m_scene.run()), 6, 40)) {}

    void search() {
        Findings findings = examine(m_stuck);
        for (Proposal& proposal : findings.proposals) {
            m_firstKinds.insert(proposal.kind);
            enqueue({{std::move(proposal)}});
        }
        while (!m_plans.empty() && !hasEnough() && m_runsLeft > 0 && !m_stop.stop_requested())
            judge(std::move(m_plans.extract(m_plans.begin()).mapped()));
        if (m_problem.remedies.empty() && m_partial)
            offer(std::move(*m_partial));
        m_problem.caveat = caveat();
    }

private:
    bool hasEnough() const {
        return m_problem.remedies.size() >= remediesWanted || (m_depth == SearchDepth::FirstProven && hasSureRemedy());
    }

    bool hasSureRemedy() const {
        return std::ranges::any_of(m_problem.remedies, [](const Remedy& each) { return each.isProven && each.isSafe; });
    }

    void enqueue(Plan plan) {
        const Proposal& last = plan.steps.back();
        const int order = plan.rank();
        if (!last.changes.empty() || !last.canBeTried)
            m_plans.emplace(order, std::move(plan));
    }

    std::optional<Trial> tryOut(const Plan& plan) {
        std::vector<Change> changes = plan.changes(m_scene);
        for (const Proposal& step : plan.steps)
            changes.insert(changes.end(), step.assumed.begin(), step.assumed.end());
        m_runsLeft -= m_runsLeft > 0 ? 1 : 0;
        return m_ground.tryChanges(changes, m_stuck.isManifest, m_problem.status);
    }

    static bool succeeds(const Trial& trial) { return trial.isCured() && trial.harmed().empty(); }

    /// More nodes can only help while every new one has been put to use.
    bool usesAllNewNodes(const Trial& trial) const {
        return std::ranges::all_of(trial.run().finalCluster->all<Node>(), [&](const Node* node) {
            return m_scene.cluster().findNode(node->meta.name) ||
                   std::ranges::any_of(trial.run().finalCluster->findNode(node->meta.name)->pods,
                                       [](const PodInfo* pod) { return !goesWithItsNode(*pod->pod); });
        });
    }

    /// Whether a diagnosis of the branch asks for more of these nodes, and not for some in another zone.
    bool wantsMore(const Trial& trial, const change::AddNodes& added) const {
        if (!usesAllNewNodes(trial) || !trial.status())
            return false;
        if (trial.isCured())
            return true;
        const Scene scene = trial.scene();
        return std::ranges::any_of(examine(Case(scene, *trial.status())).proposals, [&](const Proposal& next) {
            const change::AddNodes* nodes = nodesAddedBy(next);
            return nodes && nodes->pool == added.pool && (added.zone.empty() || nodes->zone == added.zone);
        });
    }

    /// Gives the last step, which adds nodes, the fewest that are enough: other pending pods may take some first.
    std::optional<Trial> settleGrowth(Plan& plan) {
        const change::AddNodes first = *nodesAddedBy(plan.steps.back());
        const Pool* pool = findPool(m_scene.pools(), first.pool);
        const auto withCount = [&](int count) {
            Plan sized = plan;
            if (pool)
                sized.steps.back() = growthOf(*pool, count, first.zone, plan.steps.back().rank);
            return sized;
        };
        const int likely = std::min(plan.steps.back().likelyNodes, mostNewNodes);
        std::optional<Trial> trial = likely > first.count ? tryOut(withCount(likely)) : std::nullopt;
        bool isGuessed = trial && succeeds(*trial);
        int count = isGuessed ? likely : std::min(first.count, mostNewNodes);
        int tooFew = std::min(first.count, mostNewNodes) - 1;
        if (!isGuessed)
            trial = tryOut(withCount(count));
        for (int more = 1;
             trial && !succeeds(*trial) && m_runsLeft > 0 && count < mostNewNodes && wantsMore(*trial, first);
             more *= 2) {
            tooFew = std::exchange(count, std::min(count + std::max(more, count / 8), mostNewNodes));
            trial = tryOut(withCount(count));
        }
        // Nodes that stay empty were not what it lacked last.
        if (trial && !succeeds(*trial) && !usesAllNewNodes(*trial) && tooFew >= first.count) {
            count = tooFew;
            trial = tryOut(withCount(count));
        }
        while (trial && succeeds(*trial) && count - tooFew > 1 && m_runsLeft > 0) {
            const int middle = std::exchange(isGuessed, false) ? count - 1 : std::midpoint(tooFew, count);
            std::optional<Trial> smaller = tryOut(withCount(middle));
            const bool isEnough = smaller && succeeds(*smaller);
            (isEnough ? count : tooFew) = middle;
            if (isEnough)
                trial = std::move(smaller);
        }
        plan = withCount(count);
        return trial;
    }

    void judge(Plan plan) {
        const std::set<RemedyKind> kinds = kindsIn(plan);
        if (std::ranges::any_of(m_offered, [&](const auto& earlier) { return std::ranges::includes(kinds, earlier); }))
            return;
        if (!std::ranges::all_of(plan.steps, &Proposal::isSafe) &&
            std::ranges::any_of(m_problem.remedies, &Remedy::isProven))
            return;
        if (!plan.steps.back().canBeTried) {
            m_offered.push_back(kinds);
            offer(plan.toRemedy(m_stuck));
            return;
        }
        const std::optional<Trial> trial = nodesAddedBy(plan.steps.back()) ? settleGrowth(plan) : tryOut(plan);
        if (!trial)
            return;
        if (succeeds(*trial)) {
            m_offered.push_back(kinds);
            offer(provenBy(*trial, plan));
            return;
        }
        noteShortfall(*trial, plan);
        if (plan.steps.size() < mostSteps)
            followUp(*trial, plan);
    }

    Remedy provenBy(const Trial& trial, const Plan& plan) const {
        Remedy remedy = plan.toRemedy(m_stuck);
        remedy.isProven = std::ranges::all_of(plan.steps, [](const Proposal& step) { return step.assumption.empty(); });
        remedy.node = nodeOfWaitingPod(trial);
        if (const auto victims = preemptedIn(trial, m_scene.run()); !victims.empty())
            addSideEffect(remedy, fmt::format("It preempts {}, which {} again elsewhere.", listed(victims),
                                              victims.size() == 1 ? "starts" : "start"));
        std::vector<std::string> helped;
        helped.reserve(trial.helped().size());
        for (const WorkloadRef& other : trial.helped())
            helped.push_back(describe(other));
        if (!helped.empty())
            addSideEffect(remedy, fmt::format("It also cures {}.", listed(helped)));
        return remedy;
    }

    /// That of the pod which waited if it has kept its name, and else that of the workload's newest pod.
    Symbol nodeOfWaitingPod(const Trial& trial) const {
        Symbol node;
        for (const WorkloadPod& each :
             trial.status() ? std::span(trial.status()->pods) : std::span<const WorkloadPod>()) {
            node = each.node.empty() ? node : each.node;
            if (m_problem.pod && each.pod->meta.name == m_problem.pod->meta.name)
                break;
        }
        return node;
    }

    /// Keeps the first plan that helps without curing, and the first harm, for when nothing better turns up.
    void noteShortfall(const Trial& trial, const Plan& plan) {
        if (!trial.harmed().empty() && trial.isCured() && m_harm.empty())
            m_harm = fmt::format("{} would cure it, but leave {} worse off.", quotedStep(plan),
                                 describe(trial.harmed().front().first));
        if (m_partial || !trial.harmed().empty() || !trial.status() ||
            shortfallOf(*trial.status()) >= shortfallOf(m_problem.status))
            return;
        m_partial = plan.toRemedy(m_stuck);
        addSideEffect(*m_partial, fmt::format("It is not enough: {} still missing or out of date afterwards.",
                                              countedAre(shortfallOf(*trial.status()), "pod")));
    }

    static std::string quotedStep(const Plan& plan) {
        const std::string& step = plan.steps.front().step;
        return '"' + step.substr(0, step.size() - 1) + '"';
    }

    void followUp(const Trial& trial, const Plan& plan) {
        const WorkloadStatus* next = trial.isCured() ? trial.harmed().front().second : trial.status();
        if (!next)
            return;
        const Scene scene = trial.scene();
        Case stuck(scene, *next);
        stuck.isManifest = m_stuck.isManifest;
        Findings findings = examine(stuck);
        const bool hasMoved = trial.isCured() || findings.causes.front().summary != m_problem.cause.summary ||
                              shortfallOf(*next) < shortfallOf(m_problem.status);
        std::size_t taken = 0;
        for (Proposal& proposal : findings.proposals) {
            // Others are only given room, and a step that changed nothing is no start.
            const bool isCalledFor = trial.isCured() ? proposal.kind == RemedyKind::AddNodes
                                                     : hasMoved || !m_firstKinds.contains(proposal.kind);
            if (!isCalledFor || !canFollow(plan, proposal) || taken++ >= followUpsTried)
                continue;
            Plan longer = plan;
            longer.steps.push_back(std::move(proposal));
            enqueue(std::move(longer));
        }
    }

    void offer(Remedy remedy) {
        m_problem.remedies.push_back(std::move(remedy));
        if (m_onFound)
            m_onFound(m_problem.remedies.back());
    }

    std::string caveat() const {
        const std::vector<Remedy>& remedies = m_problem.remedies;
        if (m_depth == SearchDepth::FirstProven && hasSureRemedy() && !m_plans.empty() &&
            remedies.size() < remediesWanted)
            return "The search stopped at the first proven remedy. For others, ask about this workload by name.";
        if (!remedies.empty())
            return std::ranges::any_of(remedies, &Remedy::isSafe) ? ""
                                                                  : "No safe remedy exists: read what this one costs.";
        if (!m_plans.empty())
            return "The search ended before it found a remedy.";
        return m_harm.empty() ? "No safe remedy was found." : "No safe remedy was found. " + m_harm;
    }

    TrialGround& m_ground;
    const Scene& m_scene;
    SearchDepth m_depth;
    Problem& m_problem;
    Case m_stuck;
    std::stop_token m_stop;
    std::function<void(const Remedy&)> m_onFound;
    std::size_t m_runsLeft;
    std::multimap<int, Plan> m_plans;
    std::vector<std::set<RemedyKind>> m_offered;
    /// Those that were proposed before any change.
    std::set<RemedyKind> m_firstKinds;
    std::optional<Remedy> m_partial;
    std::string m_harm;
};

} // namespace

int Plan::rank() const {
    // Putting idle nodes back to use comes before paying for new ones, even when it takes both.
    if (steps.size() == 2 && steps.back().kind == RemedyKind::AddNodes &&
        (steps.front().kind == RemedyKind::Uncordon || steps.front().kind == RemedyKind::RemoveTaint))
        return rank::growth - 1;
    return std::accumulate(steps.begin(), steps.end(), 0,
                           [](int sum, const Proposal& step) { return sum + step.rank; });
}

std::vector<Change> Plan::changes(const Scene& scene) const {
    std::vector<Change> all;
    for (const Proposal& step : steps)
        foldChanges(scene, all, step.changes);
    setGrowCommands(all, scene.pools());
    return all;
}

Remedy Plan::toRemedy(const Case& stuck) const {
    Remedy remedy{.kind = steps.front().kind, .changes = changes(stuck.scene)};
    remedy.isForManifests = stuck.isManifest && areForManifests(stuck.scene, remedy.changes);
    std::vector<std::string> sentences;
    for (const Proposal& step : steps) {
        remedy.steps.push_back(step.step);
        remedy.isSafe = remedy.isSafe && step.isSafe;
        for (const std::string& cost : step.costs)
            addOnce(sentences, cost);
        if (!step.assumption.empty())
            addOnce(sentences, fmt::format("It rests on something that cannot be simulated: {}.", step.assumption));
    }
    if (remedy.kind != RemedyKind::RestartRollout)
        std::ranges::move(managerNotes(stuck.scene, remedy.changes), std::back_inserter(sentences));
    for (const std::string& sentence : sentences)
        addSideEffect(remedy, sentence);
    return remedy;
}

void searchRemedies(TrialGround& ground, Problem& problem, SearchDepth depth, const std::stop_token& stop,
                    const std::function<void(const Remedy&)>& onFound) {
    problem.remedies.clear();
    RemedySearch(ground, problem, depth, stop, onFound).search();
}

void addSideEffect(Remedy& remedy, std::string_view sentence) {
    remedy.sideEffects += fmt::format("{}{}", remedy.sideEffects.empty() ? "" : " ", sentence);
}

} // namespace schedlab::diagnosis
