#include "core/questions/fixes/remedy.h"

#include "core/config/profile_edits.h"

#include <fmt/ranges.h>

namespace schedlab {
namespace {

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

} // namespace

Remedy podRemedy(std::string step, int effort, std::function<void(PodSpec&)> change) {
    return {std::move(step), effort, [change = std::move(change)](Draft& draft) { draft.changePod(change); }};
}

Remedy nodeRemedy(std::string step, int effort, Symbol node, std::function<void(Node&)> change) {
    return {std::move(step), effort,
            [node, change = std::move(change)](Draft& draft) { draft.change<Node>({}, node, change); }};
}

std::optional<Remedy> removalOf(const std::vector<ObjectRef>& pods, const Draft& draft, std::string_view because) {
    std::vector<std::string> keys;
    for (const ObjectRef& pod : pods) {
        const ObjectPtr written = draft.find(pod);
        if (!written)
            return std::nullopt;
        keys.push_back(written->meta.key());
    }
    if (pods.empty())
        return std::nullopt;
    return Remedy{fmt::format("Remove {}{}.", listed(keys), because),
                  effort::removesPod + 8 * static_cast<int>(pods.size() - 1), [pods](Draft& changed) {
                      for (const ObjectRef& pod : pods)
                          changed.remove(pod);
                  }};
}

Remedies scoreRemedies(const CycleView& view, const NodeDetail& node) {
    const Symbol name = nameOf(node);
    Remedies remedies;
    if (node.isBest)
        remedies.push_back(
            {fmt::format("Settle the tie for {}; a real scheduler leaves that to chance.", name), 1,
             [pod = view.pod().meta.key(), name](Draft& draft) { draft.preference = {pod, name.str()}; }});
    for (std::size_t scorer = 0; node.scores && scorer < view.detail().scorers.size(); ++scorer) {
        const ScoreColumn& column = view.detail().scorers[scorer];
        const auto weight = winningWeight(view.detail(), node, scorer);
        if (!weight)
            continue;
        config::Configuration changed = view.run().inputs.config;
        config::Profile& profile = changed.profiles[static_cast<std::size_t>(view.cycle().profile)];
        profile = config::withWeight(profile, column.plugin.str(), static_cast<int>(*weight));
        remedies.push_back({fmt::format("Raise the weight of {} from {} to {}.", column.plugin, column.weight, *weight),
                            effort::podRule + static_cast<int>(*weight - column.weight),
                            [changed](Draft& draft) { draft.config = changed; }});
    }
    const Symbol* host = node.node->meta.labels.find(names::hostnameLabel);
    const NodeSelectorTerm here = host ? NodeSelectorTerm{{{names::hostnameLabel, Operator::In, {*host}}}}
                                       : NodeSelectorTerm{{}, {{names::metadataName, Operator::In, {name}}}};
    if (std::ranges::count(view.pod().spec.nodeAffinity.preferred, here, &PreferredNodeTerm::preference) == 0)
        remedies.push_back(podRemedy(fmt::format("Give the pod a preferred node affinity for {}.", name),
                                     effort::podRule + 2,
                                     [here](PodSpec& pod) { pod.nodeAffinity.preferred.push_back({100, here}); }));
    if (host)
        remedies.push_back(
            podRemedy(fmt::format("Pin the pod to {} with a nodeSelector.", name), effort::givesSomethingUp,
                      [value = *host](PodSpec& pod) { pod.nodeSelector[names::hostnameLabel] = value; }));
    return remedies;
}

Remedies queueRemedies(const Run& run, const PodResult& pod) {
    const PodSpec& spec = pod.pod->pod->spec;
    Remedies remedies;
    if (pod.stage == PodStage::Ignored) {
        for (const config::Profile& profile : run.inputs.config.profiles)
            remedies.push_back(
                podRemedy(fmt::format("Set schedulerName to {}.", profile.schedulerName), effort::podRule,
                          [name = Symbol(profile.schedulerName)](PodSpec& changed) { changed.schedulerName = name; }));
    } else if (!spec.schedulingGates.empty()) {
        remedies.push_back(
            podRemedy(fmt::format("Lift the scheduling gates ({}).", fmt::join(spec.schedulingGates, ", ")),
                      effort::podRule, [](PodSpec& changed) { changed.schedulingGates.clear(); }));
    } else if (pod.reason.find("plugin \"NodeAffinity\"") != std::string::npos) {
        remedies.push_back(podRemedy("Drop the preferred node affinity that the scheduler cannot read.",
                                     effort::podRule,
                                     [](PodSpec& changed) { changed.nodeAffinity.preferred.clear(); }));
    }
    return remedies;
}

} // namespace schedlab
