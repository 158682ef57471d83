#include "core/questions/diagnose/survey.h"

#include "core/questions/diagnose/phrases.h"

#include <array>
#include <map>
#include <set>

namespace schedlab::diagnosis {
namespace {

constexpr std::array allIntents{Intent::Selector, Intent::System,     Intent::LocalVolume,
                                Intent::Device,   Intent::Toleration, Intent::ZonalVolume};

bool isRegional(const NodeSelector& reach) {
    return std::ranges::all_of(reach.terms, [](const NodeSelectorTerm& term) {
        return term.matchFields.empty() && std::ranges::all_of(term.matchExpressions, [](const Requirement& test) {
                   return isZoneKey(test.key) || test.key.str().ends_with("/region");
               });
    });
}

bool goesAgainst(const Scene& scene, const PodSpec& pod, const SurveyedNode& node, Intent intent) {
    if (intent == Intent::System)
        return hasOtherSystem(node.node(), pod);
    return std::ranges::any_of(node.causes, [&](const Cause& each) {
        if (intentAgainst(each) != intent)
            return false;
        const auto* found = std::get_if<cause::UntoleratedTaint>(&each);
        return !found || !(scene.isLeftOver(found->taint, *node.info) || misspeltToleration(scene, pod, found->taint));
    });
}

std::string whyLeftOut(const SurveyedNode& node) {
    if (node.leftOutBy == Intent::System)
        return "another operating system";
    return causeLabel(*std::ranges::find(node.causes, node.leftOutBy, intentAgainst));
}

PoolVerdict verdictOn(std::span<const SurveyedNode> nodes) {
    PoolVerdict verdict{.pool = nodes.front().pool->name, .nodes = std::ssize(nodes)};
    std::map<std::string, std::int64_t> counts;
    // Those about GPUs and the like go first among equals, since a node that is out of them is often full as well.
    std::set<std::string> ofScalars;
    for (const SurveyedNode& node : nodes) {
        if (node.leftOutBy)
            continue;
        ++verdict.meantNodes;
        for (const Cause& each : node.causes)
            if (const auto* shortage = std::get_if<cause::Shortage>(&each);
                shortage && isScalarResource(shortage->resource))
                ofScalars.insert(causeLabel(each));
        for (const std::string& label : causeLabels(node.causes))
            ++counts[label];
    }
    std::vector<std::pair<std::string, std::int64_t>> commonest(counts.begin(), counts.end());
    std::ranges::stable_sort(commonest, std::greater<>(), [&](const auto& entry) {
        return std::pair(entry.second, ofScalars.contains(entry.first));
    });
    constexpr std::size_t oneLine = 65;
    for (const auto& [label, count] : commonest)
        if (verdict.verdict.empty() || verdict.verdict.size() + label.size() <= oneLine)
            verdict.verdict += fmt::format("{}{}{}", verdict.verdict.empty() ? "" : ", ", label,
                                           count == verdict.meantNodes ? "" : fmt::format(" on {}", count));
    if (verdict.verdict.empty())
        verdict.verdict = verdict.meantNodes == 0 ? whyLeftOut(nodes.front()) : "nothing is in the way";
    return verdict;
}

} // namespace

Survey::Survey(const Scene& scene, const PodInfoPtr& pod) {
    const Framework* framework = scene.frameworkOf(*pod->pod);
    if (!framework)
        return;
    const CauseFinder finder(*framework, scene.cluster(), pod);
    for (const PluginCause& each : finder.everywhere())
        everywhere.push_back(each.cause);
    for (const Pool& pool : scene.pools()) {
        for (const NodePtr& node : pool.nodes) {
            const NodeInfo* info = scene.cluster().findNode(node->meta.name);
            nodes.push_back({info, &pool, withCordonOnce(finder.on(*info))});
        }
    }
    for (const Intent intent : allIntents) {
        std::vector<SurveyedNode*> against;
        bool isMet = false;
        for (SurveyedNode& node : nodes) {
            if (node.leftOutBy)
                continue;
            if (goesAgainst(scene, pod->pod->spec, node, intent))
                against.push_back(&node);
            else
                isMet = true;
        }
        if (isMet)
            std::ranges::for_each(against, [intent](SurveyedNode* node) { node->leftOutBy = intent; });
        else if (!unmet && !nodes.empty() && intent != Intent::System)
            unmet = intent;
    }
    for (const SurveyedNode& node : nodes)
        if (!node.leftOutBy)
            home.push_back(&node);
}

const SurveyedNode* Survey::openNode() const {
    const auto open = std::ranges::find_if(home, [](const SurveyedNode* node) { return node->causes.empty(); });
    return open == home.end() || !everywhere.empty() ? nullptr : *open;
}

std::vector<PoolVerdict> Survey::verdicts() const {
    std::vector<PoolVerdict> all;
    for (std::size_t first = 0; first < nodes.size(); first += nodes[first].pool->nodes.size())
        all.push_back(verdictOn(std::span(nodes).subspan(first, nodes[first].pool->nodes.size())));
    std::ranges::stable_partition(all, [](const PoolVerdict& verdict) { return verdict.meantNodes > 0; });
    return all;
}

std::vector<Cause> withCordonOnce(std::vector<PluginCause> found) {
    const bool isCordoned = std::ranges::any_of(
        found, [](const PluginCause& each) { return std::holds_alternative<cause::Cordon>(each.cause); });
    std::vector<Cause> causes;
    for (PluginCause& each : found) {
        const auto* taint = std::get_if<cause::UntoleratedTaint>(&each.cause);
        if (!isCordoned || !taint || taint->taint.key != names::unschedulableTaint)
            causes.push_back(std::move(each.cause));
    }
    return causes;
}

std::optional<Intent> intentAgainst(const Cause& cause) {
    if (std::holds_alternative<cause::NodeLabel>(cause) || std::holds_alternative<cause::NodeAffinityTerm>(cause))
        return Intent::Selector;
    if (const auto* found = std::get_if<cause::UntoleratedTaint>(&cause); found && !isStateTaint(found->taint))
        return Intent::Toleration;
    if (const auto* shortage = std::get_if<cause::Shortage>(&cause);
        shortage && shortage->allocatable == 0 && isScalarResource(shortage->resource))
        return Intent::Device;
    if (const auto* claim = std::get_if<cause::DeviceClaim>(&cause)) {
        using enum cause::DeviceClaim::Problem;
        if (claim->problem == NoDevices || claim->problem == AllocatedElsewhere || claim->problem == Unselected)
            return Intent::Device;
    }
    if (const auto* claim = std::get_if<cause::VolumeClaim>(&cause)) {
        using enum cause::VolumeClaim::Problem;
        if (claim->problem == VolumeElsewhere || claim->problem == VolumeInOtherZone || claim->problem == ClassTopology)
            return isRegional(claim->reach) ? Intent::ZonalVolume : Intent::LocalVolume;
        if (claim->problem == PromisedToNode)
            return Intent::LocalVolume;
    }
    return std::nullopt;
}

bool isDown(const SurveyedNode& node) {
    return std::ranges::any_of(node.causes, [](const Cause& each) {
        const auto* found = std::get_if<cause::UntoleratedTaint>(&each);
        return found && isStateTaint(found->taint);
    });
}

const Toleration* misspeltToleration(const Scene& scene, const PodSpec& pod, const Taint& taint) {
    for (const Toleration& own : pod.tolerations) {
        const bool isAlike =
            own.key == taint.key
                ? own.exists || own.value.empty() || taint.value.empty() || isSlip(own.value, taint.value)
                : isSlip(own.key, taint.key) && (own.exists || own.value == taint.value);
        if (isAlike && !isStateTaint(taint) &&
            std::ranges::none_of(scene.taints(), [&](const Taint& other) { return own.tolerates(other); }))
            return &own;
    }
    return nullptr;
}

std::vector<Symbol> zonesIn(const NodeSelector& reach) {
    std::vector<Symbol> zones;
    for (const NodeSelectorTerm& term : reach.terms)
        for (const Requirement& test : term.matchExpressions)
            if (isZoneKey(test.key) && test.op == Operator::In)
                zones.insert(zones.end(), test.values.begin(), test.values.end());
    return zones;
}

} // namespace schedlab::diagnosis
