#include "core/questions/why/cycle_view.h"

#include "core/framework/fit_error.h"

namespace schedlab {
namespace {

std::string mentionPods(const std::vector<PodPtr>& pods, Explanation& body) {
    std::vector<std::string> texts;
    for (const PodPtr& pod : pods) {
        texts.push_back(fmt::format("{} (priority {})", pod->meta.key(), pod->priority()));
        body.objects.push_back(pod->ref());
    }
    return listed(texts);
}

Explanation explainVictims(const CycleView& view, const Preemption& preemption) {
    const PreemptionCandidate& chosen = preemption.candidates.front();
    const Symbol node = view.run().nodeName(chosen.node);
    Explanation body{.table = {{"node", "victims", "top priority", "over budget", "lost at"}}};
    body.summary = fmt::format("With priority {}, it evicts {} from {}.", view.pod().priority(),
                               mentionPods(chosen.victims, body), node);
    if (preemption.candidates.size() == 1)
        body.details.push_back(fmt::format("{} is the only node on which evicting pods makes it fit.", node));
    else
        body.details.push_back(fmt::format(
            "Of {} candidates, {} wins by {}. Budgets count before priorities.", preemption.candidates.size(), node,
            preemption.decidingRule == "a tie" ? "a tie, which the real scheduler settles at random"
                                               : "the rule \"" + preemption.decidingRule + '"'));
    if (!chosen.reprieved.empty())
        body.details.push_back(fmt::format("There is room without evicting {}.", mentionPods(chosen.reprieved, body)));
    for (const ObjectRef& budget : chosen.brokenBudgets) {
        body.details.push_back(
            fmt::format("This breaks the budget {}: preemption avoids that where it can, but no candidate here does.",
                        budget.name));
        body.objects.push_back(budget);
    }
    body.details.push_back(
        fmt::format("The pod is nominated to {}, and is tried again when the victims have gone.", node));
    constexpr std::size_t shown = 8;
    for (const PreemptionCandidate& each :
         std::span(preemption.candidates).first(std::min(preemption.candidates.size(), shown)))
        body.table.push_back({view.run().nodeName(each.node).str(), std::to_string(each.victims.size()),
                              std::to_string(each.victims.front()->priority()), std::to_string(each.budgetViolations),
                              each.lostAt.empty() ? "chosen" : each.lostAt});
    return body;
}

Explanation explainNoVictims(const CycleView& view, const Preemption& preemption) {
    Explanation body{.summary = "Evicting pods would not help."};
    const Cluster& cluster = view.cluster();
    const std::int32_t priority = view.pod().priority();
    std::int64_t withoutLower = 0;
    ReasonHistogram stillFailing;
    for (const auto& [node, status] : preemption.rejected) {
        if (std::ranges::any_of(cluster.node(node).pods, [&](const PodInfo* pod) { return pod->priority < priority; }))
            stillFailing.add(status);
        else
            ++withoutLower;
    }
    ReasonHistogram hopeless;
    for (const NodeDetail& node : view.detail().nodes)
        if (node.status.code() == Code::UnschedulableAndUnresolvable)
            hopeless.add(node.status);
    if (const std::string reasons = hopeless.toString(); !reasons.empty())
        body.details.push_back(fmt::format(
            "Preemption does not try a node whose cause, to the scheduler, no eviction removes: {}.", reasons));
    if (withoutLower > 0)
        body.details.push_back(fmt::format("On {} where it might, no pod has a lower priority than this one's {}.",
                                           counted(withoutLower, "node"), priority));
    if (const std::string reasons = stillFailing.toString(); !reasons.empty())
        body.details.push_back(fmt::format("Even without all their pods of lower priority, others fail: {}.", reasons));
    const auto failsOn = [&](std::string_view plugin) {
        return std::ranges::count(view.cycle().rejectedBy, Symbol(plugin)) > 0;
    };
    const auto spansNodes = [](const auto& rule) { return rule.topologyKey != names::hostnameLabel; };
    if ((failsOn("InterPodAffinity") && std::ranges::any_of(view.pod().spec.podAntiAffinity.required, spansNodes)) ||
        (failsOn("PodTopologySpread") && std::ranges::any_of(view.pod().spec.topologySpreadConstraints, spansNodes) &&
         !preemption.rejected.empty()))
        body.details.emplace_back(
            "Preemption evicts only from the node that the pod is to take, never a pod elsewhere in its zone.");
    if (failsOn("DynamicResources"))
        body.details.emplace_back(
            "Preemption never frees devices that are allocated through claims, whatever the priorities.");
    return body;
}

} // namespace

std::optional<Section> explainPreemption(const CycleView& view) {
    const CycleDetail& detail = view.detail();
    if (view.cycle().outcome != Outcome::Unschedulable || view.cycle().node != noNode || detail.nodes.empty())
        return std::nullopt;
    if (detail.preemption)
        return Section{"Preemption", detail.preemption->candidates.empty() ? explainNoVictims(view, *detail.preemption)
                                                                           : explainVictims(view, *detail.preemption)};

    Explanation body;
    const Step& last = detail.steps.back();
    if (last.point != ExtensionPoint::PostFilter)
        body.summary = "The profile has no PostFilter plugin, so it never preempts.";
    else if (last.status.isSuccess())
        body.summary =
            fmt::format("{} changed something for the next attempt, so preemption did not run.", last.plugin);
    else if (last.status.isError())
        body.summary = fmt::format("Preemption did not run: {} ended PostFilter with the error \"{}\", as its own "
                                   "PreFilter was never reached.",
                                   last.plugin, last.status.message());
    else if (last.plugin.str() != "DefaultPreemption")
        body.summary = "The profile does not run DefaultPreemption.";
    else if (view.pod().spec.preemptionPolicy == PreemptionPolicy::Never)
        body.summary = "The pod has preemptionPolicy: Never, so it evicts nothing.";
    else
        body.summary = "It evicts no more while its earlier victims are still terminating.";
    return Section{"Preemption", std::move(body)};
}

} // namespace schedlab
