#include "core/questions/why/why.h"

#include "core/questions/why/cycle_view.h"
#include "core/text/suggest.h"

#include <fmt/ranges.h>

namespace schedlab {
namespace {

Section explainNodeIn(const CycleView& view, NodeIndex index) {
    const NodeDetail* node = view.detail().find(index);
    const Symbol name = view.run().nodeName(index);
    if (!node)
        return {fmt::format("Why not {}", name), {fmt::format("{} did not exist when this cycle ran.", name)}};
    if (index == view.cycle().node)
        return runnerUp(view) ? compareScores(view, *runnerUp(view))
                              : Section{name.str(), {fmt::format("The pod goes to {}.", name)}};
    if (failsSomewhere(*node))
        return whyRejected(view, *node);
    if (view.cycle().node != noNode && (node->scores || node->hindsightScores))
        return compareScores(view, *node);
    return {fmt::format("Why not {}", name), {fmt::format("{} passes every filter, but was never scored.", name)}};
}

Explanation explainWithoutCycle(const Run& run, const PodResult& result) {
    const Pod& pod = *result.pod->pod;
    Explanation body{.summary = fmt::format("{} never gets a cycle: {}.", pod.meta.name, result.reason),
                     .objects = {pod.ref()}};
    if (result.stage == PodStage::Gated && !pod.spec.schedulingGates.empty()) {
        body.details.emplace_back(
            "Whoever set a scheduling gate must remove it; until then the scheduler does not look at the pod.");
    } else if (result.stage == PodStage::Ignored && !pod.meta.deletionTimestamp) {
        std::vector<std::string_view> profiles;
        profiles.reserve(run.inputs.config.profiles.size());
        for (const config::Profile& profile : run.inputs.config.profiles)
            profiles.emplace_back(profile.schedulerName);
        body.details.push_back(fmt::format("The config serves {}{}", fmt::join(profiles, ", "),
                                           didYouMean(pod.spec.schedulerName.str(), profiles)));
        body.details.back() += body.details.back().ends_with('?') ? "" : ".";
        body.details.emplace_back(
            "Such a pod stays Pending without any event or message, unless another scheduler takes it.");
    }
    return body;
}

/// With several schedulers, the choice of a node may rest on a stale cache, and the kubelet may undo it.
void addRivalSchedulers(const Run& run, const Cycle& cycle, Explanation& answer) {
    if (!cycle.unseenPods.empty())
        answer.details.push_back(fmt::format("This scheduler had not yet seen {} that another had placed.",
                                             counted(std::ssize(cycle.unseenPods), "pod")));
    if (run.inputs.scenario.schedulers.empty() || cycle.outcome != Outcome::Scheduled)
        return;
    for (const PodResult& result : run.pods) {
        if (result.pod->index != cycle.pod->index || result.pod->pod->status.kubeletRefusal.empty())
            continue;
        answer.summary += " But the kubelet refuses it.";
        answer.details.push_back(fmt::format("After this cycle, {}.", result.reason));
    }
}

} // namespace

Sections explainCycle(Inspector& inspector, std::size_t cycle, NodeIndex node) {
    const CycleView view(inspector, cycle);
    const bool hasNode = view.cycle().node != noNode;
    Sections sections{hasNode ? whyHere(view) : whyPending(view)};
    addRivalSchedulers(view.run(), view.cycle(), sections.front().body);
    if (node != noNode && node != view.cycle().node) {
        sections.push_back(explainNodeIn(view, node));
    } else if (const NodeDetail* second = hasNode ? runnerUp(view) : nullptr) {
        sections.push_back(compareScores(view, *second));
    } else if (const auto misses = view.nearestMisses();
               !misses.empty() && misses.front()->fate == NodeFate::Rejected) {
        sections.push_back(whyRejected(view, *misses.front()));
    }
    for (const auto& section : {rejectionFunnel(view), explainPreemption(view)})
        if (section)
            sections.push_back(*section);
    return sections;
}

Sections explainPod(Inspector& inspector, const PodResult& pod, NodeIndex node) {
    const Run& run = inspector.run();
    if (pod.lastCycle < 0)
        return {{"Why pending", explainWithoutCycle(run, pod)}};
    const auto last = static_cast<std::size_t>(pod.lastCycle);
    Sections sections = explainCycle(inspector, last, node);
    if (pod.stage == PodStage::Absent || pod.stage == PodStage::Gated)
        sections.front().body.details.push_back(fmt::format("After this cycle: {}.", pod.reason));

    // A pod that got its node at a later attempt is best understood with the latest one that failed.
    for (std::size_t earlier = last; earlier-- > 0 && run.cycles[last].attempt > 1;) {
        const Cycle& cycle = run.cycles[earlier];
        if (cycle.pod->index != pod.pod->index || (cycle.victims.empty() && pod.node == noNode))
            continue;
        const CycleView view(inspector, earlier);
        sections.push_back(!cycle.victims.empty() ? *explainPreemption(view)
                           : cycle.node == noNode ? whyPending(view)
                                                  : whyHere(view));
        sections.back().title = fmt::format("Earlier, at attempt {}", cycle.attempt);
        break;
    }
    return sections;
}

Section explainNode(Inspector& inspector, std::size_t cycle, NodeIndex node) {
    return explainNodeIn(CycleView(inspector, cycle), node);
}

NodeIndex nodeIndexOf(const Run& run, Symbol name) {
    const auto found = std::ranges::find(run.nodeNames, name);
    return found == run.nodeNames.end() ? noNode : static_cast<NodeIndex>(found - run.nodeNames.begin());
}

const PodResult* findPodResult(const Run& run, std::string_view key) {
    const std::size_t slash = std::min(key.find('/'), key.size());
    const Symbol ns(key.substr(0, slash));
    const Symbol name(key.substr(std::min(slash + 1, key.size())));
    const auto found = std::find_if(run.pods.rbegin(), run.pods.rend(), [&](const PodResult& result) {
        return result.pod->pod->meta.name == name && result.pod->pod->meta.ns == ns;
    });
    return found == run.pods.rend() ? nullptr : &*found;
}

} // namespace schedlab
