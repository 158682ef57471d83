#include "core/questions/explain/node_fixes.h"

#include "core/api/change/manifest.h"
#include "core/api/change/merge_patch.h"
#include "core/api/encode.h"
#include "core/config/profile_edits.h"
#include "core/plugins/registry.h"
#include "core/questions/diagnose/edits.h"
#include "core/questions/diagnose/phrases.h"
#include "core/questions/diagnose/remedy_search.h"
#include "core/questions/diagnose/rules.h"
#include "core/questions/why/cycle_view.h"
#include "core/simulation/branch.h"

namespace schedlab {
namespace {

using diagnosis::Case;
using diagnosis::Plan;
using diagnosis::Proposal;

/// The lowest weight at which this plugin puts the node ahead of every other; none if no weight up to 100 does.
std::optional<std::int64_t> winningWeight(const CycleDetail& detail, const NodeDetail& node, std::size_t scorer) {
    for (std::int64_t weight = detail.scorers[scorer].weight + 1; weight <= 100; ++weight) {
        const auto total = [&](const ScoreRow& row) {
            return row.total - row.cells[scorer].weighted + row.cells[scorer].normalized * weight;
        };
        if (std::ranges::all_of(detail.nodes, [&](const NodeDetail& other) {
                return &other == &node || !other.scores || total(*other.scores) < total(*node.scores);
            }))
            return weight;
    }
    return std::nullopt;
}

/// Gathers the causes on one node into the steps that remove them.
class ObstacleRemover {
public:
    ObstacleRemover(const Case& stuck, const NodeInfo& node) : m_stuck(stuck), m_node{&node} {}

    void operator()(const cause::Cordon& /*cordon*/) { add(diagnosis::uncordoning({&m_node})); }
    void operator()(const cause::UntoleratedTaint& found) {
        if (found.taint.key != names::unschedulableTaint || !m_node.info->unschedulable)
            m_taints.push_back(found.taint);
    }
    void operator()(const cause::NodeLabel& label) { diagnosis::addOnce(m_keys, label.key); }
    void operator()(const cause::NodeAffinityTerm& missed) {
        for (const auto* tests : {&missed.unmet.matchExpressions, &missed.unmet.matchFields})
            for (const Requirement& test : *tests)
                if (missed.index == 0)
                    diagnosis::addOnce(m_keys, test.key);
    }
    void operator()(const cause::Shortage& shortage) { m_most[shortage.resource] = shortage.free(); }
    void operator()(const cause::Spread& spread) { add(diagnosis::softeningSpread(m_stuck, spread)); }
    void operator()(const cause::PodAffinity& affinity) {
        if (affinity.problem == cause::PodAffinity::Problem::Repelled)
            m_isHopeless = true;
        else
            add(diagnosis::softeningAffinity(m_stuck, affinity));
    }
    template <typename Other>
    void operator()(const Other& /*cause*/) {
        m_isHopeless = true;
    }

    /// None when some cause has no step.
    std::optional<Plan> plan() {
        if (!m_taints.empty())
            add(diagnosis::tolerating(m_stuck, m_taints, 0));
        if (!m_keys.empty())
            add(diagnosis::droppingSelector(m_stuck, m_keys));
        std::optional<Proposal> lowering =
            m_most.empty() ? std::nullopt : diagnosis::loweringRequests(m_stuck, m_most, 0);
        if (m_isHopeless || (!m_most.empty() && !lowering))
            return std::nullopt;
        if (lowering)
            add(std::move(*lowering));
        return m_plan;
    }

private:
    void add(Proposal step) { m_plan.steps.push_back(std::move(step)); }

    const Case& m_stuck;
    diagnosis::SurveyedNode m_node;
    Plan m_plan;
    std::vector<Taint> m_taints;
    std::vector<Symbol> m_keys;
    SymbolMap<std::int64_t> m_most;
    bool m_isHopeless = false;
};

/// Each step was made for the workload as it is, so their edits of it become one, in the first step.
Plan withOneEdit(Plan plan, const Object& workload) {
    const Value fresh = diagnosis::freshManifest(manifestOf(workload));
    std::vector<Value> patches;
    for (Proposal& step : plan.steps) {
        std::erase_if(step.changes, [&](const Change& each) {
            if (targetOf(each) != workload.ref())
                return false;
            if (const auto* patch = std::get_if<change::Patch>(&each))
                patches.push_back(patch->patch);
            else if (const auto* creation = std::get_if<change::Create>(&each))
                patches.push_back(mergePatchBetween(fresh, creation->manifest));
            return true;
        });
    }
    const std::vector<Change> edit = diagnosis::amending(workload, [&](Value& manifest) {
        for (const Value& patch : patches)
            applyMergePatch(manifest, patch);
    });
    std::vector<Change>& first = plan.steps.front().changes;
    first.insert(first.begin(), edit.begin(), edit.end());
    return plan;
}

class NodeFixSearch {
public:
    NodeFixSearch(const RunPtr& run, const PodResult& pod, const NodeInfo& node, const Case& stuck,
                  diagnosis::TrialGround& ground, const std::stop_token& stop,
                  const std::function<void(const Remedy&)>& onFound)
        : m_inspector(run),
          m_view(m_inspector, static_cast<std::size_t>(pod.lastCycle)),
          m_node(node),
          m_stuck(stuck),
          m_ground(ground),
          m_stop(stop),
          m_onFound(onFound) {}

    std::vector<Remedy> find() {
        const NodeDetail* node = m_view.detail().find(m_node.index);
        if (!node || m_view.failedPreFilter())
            return {};
        ObstacleRemover remover(m_stuck, m_node);
        for (const Cause& each : m_view.causesOn(*node))
            std::visit(remover, each);
        const std::optional<Plan> obstacles = remover.plan();
        if (!obstacles || (!obstacles->steps.empty() && tryPlan(*obstacles)))
            return std::move(m_found);
        if (obstacles->steps.empty())
            tryScheduler(*node);
        for (Proposal& step : attractions()) {
            Plan plan = *obstacles;
            plan.steps.push_back(std::move(step));
            tryPlan(plan);
        }
        return std::move(m_found);
    }

private:
    bool isDone() const { return m_found.size() >= 3 || m_stop.stop_requested(); }

    std::vector<Proposal> attractions() const {
        const Symbol name = m_node.name;
        const Symbol* host = m_node.node->meta.labels.find(names::hostnameLabel);
        const NodeSelectorTerm here = host ? NodeSelectorTerm{{{names::hostnameLabel, Operator::In, {*host}}}}
                                           : NodeSelectorTerm{{}, {{names::metadataName, Operator::In, {name}}}};
        std::vector<Proposal> steps{diagnosis::editingPods(
            m_stuck, RemedyKind::PreferNode, 0, fmt::format("Give the pod a preferred node affinity for {}.", name),
            [&](Value& spec) {
                spec["affinity"]["nodeAffinity"]["preferredDuringSchedulingIgnoredDuringExecution"].append(
                    Value::map({{"weight", 100}, {"preference", encode(here)}}));
            })};
        if (host)
            steps.push_back(diagnosis::editingPods(
                m_stuck, RemedyKind::PinToNode, 0, fmt::format("Pin the pod to {} with a nodeSelector.", name),
                [&](Value& spec) { spec["nodeSelector"][names::hostnameLabel.str()] = *host; }));
        if (m_stuck.status.wanted > 1)
            for (Proposal& step : steps)
                step.costs.push_back(
                    fmt::format("The rule holds for all {} replicas, so they may all run on {}, and go "
                                "down with it.",
                                m_stuck.status.wanted, name));
        return steps;
    }

    /// What changes the scheduler's choice, and no object.
    void tryScheduler(const NodeDetail& node) {
        const Run& run = m_inspector.run();
        if (node.isBest) {
            Inputs inputs = run.inputs;
            inputs.scenario.preferences[m_view.pod().meta.key()] = m_node.name.str();
            tryInputs(
                {.kind = RemedyKind::SettleTie,
                 .steps = {fmt::format("Settle the tie for {}; a real scheduler leaves that to chance.", m_node.name)},
                 .isForManifests = true,
                 .prefersNodeFor = m_view.pod().meta.key()},
                std::move(inputs));
        }
        std::vector<std::pair<std::int64_t, std::size_t>> raises;
        for (std::size_t scorer = 0; node.scores && scorer < m_view.detail().scorers.size(); ++scorer)
            if (const auto weight = winningWeight(m_view.detail(), node, scorer))
                raises.emplace_back(*weight - m_view.detail().scorers[scorer].weight, scorer);
        if (raises.empty())
            return;
        const auto [raise, scorer] = std::ranges::min(raises);
        const ScoreColumn& column = m_view.detail().scorers[scorer];
        Inputs inputs = run.inputs;
        config::Profile& profile = inputs.config.profiles[static_cast<std::size_t>(m_view.cycle().profile)];
        profile = config::withWeight(profile, column.plugin.str(), static_cast<int>(column.weight + raise),
                                     pluginCatalog(inputs.scenario.plugins, inputs.release));
        Remedy remedy{.kind = RemedyKind::RaiseWeight,
                      .steps = {fmt::format("Raise the weight of {} from {} to {}.", column.plugin, column.weight,
                                            column.weight + raise)},
                      .sideEffects = "That bears on every pod of the profile.",
                      .isForManifests = true,
                      .config = inputs.config};
        tryInputs(std::move(remedy), std::move(inputs));
    }

    void tryInputs(Remedy remedy, Inputs inputs) {
        if (const RunPtr run = rerun(m_inspector.run(), std::move(inputs), m_stop))
            accept(std::move(remedy), m_ground.judge(*run, m_stuck.status));
    }

    bool tryPlan(const Plan& plan) {
        if (isDone() || !std::ranges::all_of(plan.steps, &Proposal::canBeTried) || !m_stuck.status.object)
            return false;
        Remedy remedy = withOneEdit(plan, *m_stuck.status.object).toRemedy(m_stuck);
        const auto trial = m_ground.tryChanges(remedy.changes, m_stuck.isManifest, m_stuck.status);
        return trial && accept(std::move(remedy), *trial);
    }

    /// A changed template gives the pods new names, and then any further replica on the node counts.
    bool hasArrived(const WorkloadStatus& after) const {
        for (const WorkloadPod& each : after.pods)
            if (each.pod->meta.name == m_view.pod().meta.name)
                return each.node == m_node.name;
        const auto countIn = [&](const WorkloadStatus& status) {
            return std::ranges::count(status.pods, m_node.name, &WorkloadPod::node);
        };
        return countIn(after) > countIn(m_stuck.status);
    }

    bool accept(Remedy remedy, const diagnosis::Trial& trial) {
        if (!trial.status() || !hasArrived(*trial.status()) || !trial.harmed().empty() ||
            trial.status()->placed < m_stuck.status.placed)
            return false;
        remedy.node = m_node.name;
        remedy.isProven = trial.isCured();
        if (!remedy.isProven)
            diagnosis::addSideEffect(remedy, "Other pods of the workload are still missing or out of date.");
        m_found.push_back(std::move(remedy));
        if (m_onFound)
            m_onFound(m_found.back());
        return true;
    }

    Inspector m_inspector;
    CycleView m_view;
    const NodeInfo& m_node;
    const Case& m_stuck;
    diagnosis::TrialGround& m_ground;
    const std::stop_token& m_stop;
    const std::function<void(const Remedy&)>& m_onFound;
    std::vector<Remedy> m_found;
};

} // namespace

Fixes findNodeFixes(const RunPtr& run, const PodResult& pod, Symbol node, const std::stop_token& stop,
                    const std::function<void(const Remedy&)>& onFound) {
    const StatusBaseline baseline(*run);
    diagnosis::TrialGround ground(diagnosis::Scene(*run), baseline, stop);
    const diagnosis::Scene& scene = ground.scene();
    const WorkloadStatus* status = baseline.find(workloadOf(scene.cluster(), *pod.pod->pod));
    const NodeInfo* info = scene.cluster().findNode(node);
    Fixes fixes;
    if (status && info && pod.lastCycle >= 0) {
        Case stuck(scene, *status);
        stuck.podInfo = pod.pod;
        fixes.remedies = NodeFixSearch(run, pod, *info, stuck, ground, stop, onFound).find();
    }
    if (fixes.remedies.empty())
        fixes.caveat = fmt::format("No change to the pod was found that puts it on {} and harms no other.", node);
    return fixes;
}

} // namespace schedlab
