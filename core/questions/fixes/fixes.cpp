#include "core/questions/fixes/fixes.h"

#include "core/base/parallel.h"
#include "core/questions/fixes/remedy.h"
#include "core/questions/fixes/side_effects.h"
#include "core/questions/why/why.h"
#include "core/simulation/pools/node_copy.h"
#include "core/simulation/simulation.h"

#include <numeric>
#include <set>

#include <fmt/ranges.h>

namespace schedlab {
namespace {

constexpr std::size_t fixesWanted = 3;
constexpr std::size_t nodesTried = 4;
constexpr std::size_t maxSteps = 6;

/// Remedies to try together, and the node that they aim at.
struct Plan {
    Remedies remedies;
    Symbol node;
    /// Set when it was run before its turn.
    std::optional<RunPtr> run;

    int effort() const {
        return std::accumulate(remedies.begin(), remedies.end(), 0,
                               [](int sum, const Remedy& each) { return sum + each.effort; });
    }
    std::set<std::string> steps() const {
        std::set<std::string> texts;
        for (const Remedy& remedy : remedies)
            texts.insert(remedy.step);
        return texts;
    }
    std::set<std::string> verbs() const {
        std::set<std::string> words;
        for (const Remedy& remedy : remedies)
            words.insert(remedy.step.substr(0, remedy.step.find(' ')));
        return words;
    }
};

/// Cheapest first.
Remedies remediesFor(const Obstacle& obstacle) {
    Remedies remedies;
    for (const auto source : {placementRemedies, resourceRemedies, claimRemedies})
        std::ranges::move(source(obstacle), std::back_inserter(remedies));
    // For any other plugin, the pods that it names are the ones in the way.
    std::vector<ObjectRef> named;
    for (const ObjectRef& object : obstacle.explanation.objects)
        if (object.kind == Kind::Pod && object != obstacle.pod().ref() && std::ranges::count(named, object) == 0)
            named.push_back(object);
    const bool evictionHelps =
        obstacle.status.code() == Code::Unschedulable || obstacle.plugin.str() == "DynamicResources";
    if (evictionHelps && obstacle.plugin.str() != "NodeResourcesFit")
        if (auto removal = removalOf(named, obstacle.draft, ""))
            remedies.push_back(std::move(*removal));
    std::ranges::stable_sort(remedies, {}, &Remedy::effort);
    return remedies;
}

/// A best-first search over plans. Each is checked by a whole new run, and a plan that falls short
/// is extended by remedies for whatever that run shows to be in the way.
class FixSearch {
public:
    FixSearch(const RunPtr& run, const PodResult& pod, Symbol node, std::stop_token stop,
              std::function<void(const Fix&)> onFound)
        : m_run(run),
          m_pod(pod),
          m_key(pod.pod->pod->meta.key()),
          m_wantedNode(node),
          m_stop(std::move(stop)),
          m_onFound(std::move(onFound)),
          m_inputs(run->inputs),
          m_runsLeft(std::clamp<std::size_t>(
              1'000'000 / (run->changes.size() + run->cycles.size() * run->nodeNames.size() / 100 + 1), 4, 80)) {}

    std::vector<Fix> find() {
        Inspector inspector(m_run);
        m_podSource = findPodSource(inspector.clusterAt(m_run->changes.size()));
        extend({{}, m_wantedNode}, inspector, m_pod);
        while (!m_plans.empty() && m_fixes.size() < fixesWanted && m_runsLeft > 0 && !m_stop.stop_requested()) {
            runAhead();
            check(std::move(m_plans.extract(m_plans.begin()).mapped()));
        }
        for (Fix& fix : m_lastResorts)
            if (m_fixes.size() < fixesWanted)
                offer(std::move(fix));
        return std::move(m_fixes);
    }

private:
    ObjectRef findPodSource(const Cluster& cluster) const {
        ObjectPtr object = m_pod.pod->pod;
        for (int depth = 0; depth < 3 && !m_inputs.find(object->ref()); ++depth) {
            const OwnerReference* owner = object->meta.controller();
            const auto kind = owner ? kindNamed(owner->kind.str()) : std::nullopt;
            const ObjectPtr parent = kind ? cluster.find({*kind, object->meta.ns, owner->name}) : nullptr;
            if (!parent)
                break;
            object = parent;
        }
        return object->ref();
    }

    Draft draftOf(const Plan& plan) const {
        Draft draft(m_inputs, m_podSource);
        for (const Remedy& remedy : plan.remedies)
            remedy.apply(draft);
        return draft;
    }

    /// Null when it is stopped, or the API server would refuse the change.
    RunPtr simulateWith(const Plan& plan) const {
        RunPtr run = simulate(draftOf(plan).inputs(), {.stop = m_stop, .earlier = m_run.get()});
        return run && !hasErrors(run->diagnostics) && findPodResult(*run, m_key) ? run : nullptr;
    }

    /// Spends one of the runs.
    RunPtr runWith(Plan& plan) {
        --m_runsLeft;
        return plan.run ? *std::exchange(plan.run, {}) : simulateWith(plan);
    }

    /// Runs the next few plans side by side. They are still judged in turn, so the threads change no answer.
    void runAhead() {
        constexpr std::size_t mostRunsAtOnce = 4;
        const Plan& next = m_plans.begin()->second;
        // A run that proves needless must not have called an extender.
        if (next.run || containsAFix(next) || !m_run->inputs.allowedExtenders.empty())
            return;
        std::vector<Plan*> plans;
        for (auto& [effort, plan] : m_plans)
            if (plans.size() < std::min({parallelism(), mostRunsAtOnce, m_runsLeft}) && !plan.run &&
                !containsAFix(plan))
                plans.push_back(&plan);
        forEachInParallel(plans.size(), 2, [&](std::size_t index) { plans[index]->run = simulateWith(*plans[index]); });
    }

    bool succeeds(const Run& run) const {
        const PodResult& result = *findPodResult(run, m_key);
        return result.stage == PodStage::Bound && (m_wantedNode.empty() || run.nodeName(result.node) == m_wantedNode);
    }

    void check(Plan plan) {
        if (containsAFix(plan))
            return;
        RunPtr run = runWith(plan);
        if (!run)
            return;
        if (!succeeds(*run)) {
            Inspector inspector(run);
            extend(plan, inspector, *findPodResult(*run, m_key));
            return;
        }
        for (std::size_t index = plan.remedies.size(); index-- > 0 && plan.remedies.size() > 1 && m_runsLeft > 0;) {
            Plan smaller = plan;
            smaller.remedies.erase(smaller.remedies.begin() + static_cast<std::ptrdiff_t>(index));
            if (RunPtr other = runWith(smaller); other && succeeds(*other)) {
                plan = std::move(smaller);
                run = std::move(other);
            }
        }
        if (!containsAFix(plan))
            accept(plan, *run);
    }

    bool containsAFix(const Plan& plan) const {
        return std::ranges::any_of(m_accepted,
                                   [&](const auto& verbs) { return std::ranges::includes(plan.verbs(), verbs); });
    }

    void accept(const Plan& plan, const Run& run) {
        const Draft draft = draftOf(plan);
        const SideEffects effects(*m_run, run, m_pod.pod->pod->ref());
        Fix fix{.node = run.nodeName(findPodResult(run, m_key)->node),
                .sideEffects = describe(effects, draft),
                .patches = draft.patches(),
                .config = draft.config,
                .prefersNodeFor = draft.preference ? draft.preference->first : ""};
        for (const Remedy& remedy : plan.remedies)
            fix.steps.push_back(remedy.step);
        m_accepted.push_back(plan.verbs());
        if (effects.leavesOthersPending())
            m_lastResorts.push_back(std::move(fix));
        else
            offer(std::move(fix));
    }

    void offer(Fix fix) {
        m_fixes.push_back(std::move(fix));
        if (m_onFound)
            m_onFound(m_fixes.back());
    }

    std::string describe(const SideEffects& effects, const Draft& draft) const {
        std::vector<std::string> sentences = effects.sentences();
        if (m_podSource.kind != Kind::Pod && draft.find(m_podSource) != m_inputs.find(m_podSource))
            sentences.push_back(fmt::format("This changes the template of the {} {}, and so all its pods.",
                                            toString(m_podSource.kind), m_podSource.name));
        return fmt::to_string(fmt::join(sentences, " "));
    }

    void propose(Plan plan, const Remedies& more) {
        for (const Remedy& remedy : more)
            if (!plan.steps().contains(remedy.step))
                plan.remedies.push_back(remedy);
        if (plan.remedies.empty() || plan.remedies.size() > maxSteps || !m_proposed.insert(plan.steps()).second)
            return;
        const int effort = plan.effort();
        m_plans.emplace(effort, std::move(plan));
    }

    /// Proposes what to add to a plan whose run is in the inspector.
    void extend(const Plan& plan, Inspector& inspector, const PodResult& result) {
        const Remedies beforeCycle = queueRemedies(inspector.run(), result);
        for (const Remedy& remedy : beforeCycle)
            propose(plan, {remedy});
        if (!beforeCycle.empty() || result.lastCycle < 0)
            return;
        const CycleView view(inspector, static_cast<std::size_t>(result.lastCycle));
        const auto& nodes = view.detail().nodes;
        const auto aimedAt = std::ranges::find(nodes, plan.node, nameOf);
        // A plan that has only got the pod past PreFilter may have settled on the wrong node.
        if (aimedAt != nodes.end() &&
            (!m_wantedNode.empty() || aimedAt->fate != NodeFate::RuledOut || view.failedPreFilter())) {
            extendOn(plan, view, *aimedAt);
            return;
        }
        if (!m_wantedNode.empty())
            return;
        for (const NodeDetail* node : promisingNodes(view)) {
            extendOn({plan.remedies, view.failedPreFilter() ? Symbol() : nameOf(*node)}, view, *node);
            const Symbol name = nameForCopy(view.cluster(), nameOf(*node));
            propose({plan.remedies, name}, {{fmt::format("Add a node like {}.", nameOf(*node)), effort::newHardware - 5,
                                             [objects = copyNode(view.cluster(), *node->node, name)](Draft& draft) {
                                                 for (const ObjectPtr& object : objects)
                                                     draft.put(object);
                                             }}});
        }
    }

    /// The nearest misses: first one for each combination of causes, then others.
    static std::vector<const NodeDetail*> promisingNodes(const CycleView& view) {
        std::set<std::vector<std::uint32_t>> seen;
        std::vector<const NodeDetail*> distinct;
        std::vector<const NodeDetail*> alike;
        for (const NodeDetail* node : view.nearestMisses()) {
            std::vector<std::uint32_t> causes;
            causes.reserve(node->filters.size());
            for (const FilterCell& cell : node->filters)
                causes.push_back(cell.status.reasonsKey().id());
            (seen.insert(std::move(causes)).second ? distinct : alike).push_back(node);
        }
        std::ranges::copy(alike, std::back_inserter(distinct));
        distinct.resize(std::min(distinct.size(), nodesTried));
        return distinct;
    }

    void extendOn(const Plan& plan, const CycleView& view, const NodeDetail& node) {
        if (!failsSomewhere(node)) {
            for (const Remedy& remedy : scoreRemedies(view, node))
                propose(plan, {remedy});
            return;
        }
        const Draft draft = draftOf(plan);
        std::vector<Remedies> choices;
        const auto meet = [&](Symbol plugin, Status status, Explanation why) {
            const config::Profile& profile =
                view.run().inputs.config.profiles[static_cast<std::size_t>(view.cycle().profile)];
            choices.push_back(remediesFor({view.cluster(), draft, profile, *view.cycle().pod,
                                           view.cluster().node(node.index), plugin, status, std::move(why)}));
        };
        if (const Step* step = view.failedPreFilter())
            meet(step->plugin, step->status, view.preFilter(step->plugin));
        for (std::size_t filter = 0; filter < node.filters.size(); ++filter)
            if (node.filters[filter].rejects())
                meet(view.detail().filters[filter], node.filters[filter].status, view.filter(node, filter));
        if (std::ranges::any_of(choices, &Remedies::empty))
            return;

        // The cheapest remedy for every obstacle, and then each other remedy in its place, one at a time.
        Remedies cheapest;
        for (const Remedies& choice : choices)
            cheapest.push_back(choice.front());
        for (std::size_t obstacle = 0; obstacle < choices.size(); ++obstacle) {
            for (const Remedy& remedy : choices[obstacle]) {
                Remedies varied = cheapest;
                varied[obstacle] = remedy;
                propose(plan, varied);
            }
        }
    }

    const RunPtr& m_run;
    const PodResult& m_pod;
    std::string m_key;
    Symbol m_wantedNode;
    std::stop_token m_stop;
    std::function<void(const Fix&)> m_onFound;
    InputIndex m_inputs;
    ObjectRef m_podSource;
    /// Fewer on a large cluster. A count, not a time, so that the answer is the same on every machine.
    std::size_t m_runsLeft;
    std::multimap<int, Plan> m_plans;
    std::set<std::set<std::string>> m_proposed;
    std::vector<std::set<std::string>> m_accepted;
    std::vector<Fix> m_fixes;
    /// These only hand the problem to another pod.
    std::vector<Fix> m_lastResorts;
};

} // namespace

std::string Fix::describe() const {
    return fmt::format("{} It then goes to {}.{}{}", fmt::join(steps, " "), node, sideEffects.empty() ? "" : " ",
                       sideEffects);
}

std::vector<Fix> findFixes(const RunPtr& run, const PodResult& pod, Symbol node, const std::stop_token& stop,
                           const std::function<void(const Fix&)>& onFound) {
    if (pod.node != noNode && (node.empty() || run->nodeName(pod.node) == node))
        return {};
    return FixSearch(run, pod, node, stop, onFound).find();
}

} // namespace schedlab
