#include "core/questions/drain/drain_words.h"

#include "core/questions/diagnose/phrases.h"

#include <array>

namespace schedlab {
namespace {

std::string whatHappensTo(const DrainedPod& pod) {
    constexpr std::array words{"moves to", "pending:", "blocked:", "stays:", "deleted:"};
    if (pod.comesBack)
        return fmt::format("comes back to {}: {}", pod.to, pod.reason);
    return fmt::format("{} {}", words.at(static_cast<std::size_t>(pod.fate)),
                       pod.fate == DrainedPod::Fate::Moves ? pod.to.str() : pod.reason);
}

/// The worst comes first.
int severityOf(const DrainedPod& pod) {
    constexpr std::array ranks{4, 2, 0, 5, 3};
    return pod.comesBack ? 1 : ranks.at(static_cast<std::size_t>(pod.fate));
}

std::string drainSummary(const Drain& drain, const std::vector<Symbol>& nodes) {
    using enum DrainedPod::Fate;
    constexpr std::array verdicts{"is blocked", "leaves pods behind", "loses pods", "works"};

    const auto count = [&](DrainedPod::Fate fate) { return std::ranges::count(drain.pods, fate, &DrainedPod::fate); };
    const auto back = std::ranges::count(drain.pods, true, &DrainedPod::comesBack);
    return fmt::format("Draining {} {}: {} would move, {}{}{} would be left pending, and {} cannot be evicted.",
                       diagnosis::listedNames(nodes), verdicts.at(static_cast<std::size_t>(drain.outcome)),
                       counted(count(Moves) - back, "pod"), back > 0 ? fmt::format("{} would come back, ", back) : "",
                       count(Deleted) > 0 ? fmt::format("{} would be gone for good, ", count(Deleted)) : "",
                       count(Pending), count(Blocked));
}

} // namespace

Sections describeDrain(const Drain& drain, const action::Drain& request) {
    Explanation body{drainSummary(drain, request.nodes)};
    std::vector<std::string> preempted;
    preempted.reserve(drain.preempted.size());
    for (const PodPtr& victim : drain.preempted)
        preempted.push_back(victim->meta.key());
    if (!preempted.empty())
        body.details.push_back(fmt::format("To make room, the scheduler would preempt {}.", listed(preempted)));
    if (!request.force && std::ranges::any_of(drain.pods, [](const DrainedPod& each) {
            return each.fate == DrainedPod::Fate::Blocked && !each.pod->meta.controller();
        }))
        body.details.emplace_back("Without --force, kubectl evicts nothing from a node that has a pod without a "
                                  "controller. The table shows what becomes of the other pods once it does.");

    std::vector<const DrainedPod*> pods;
    pods.reserve(drain.pods.size());
    for (const DrainedPod& each : drain.pods)
        pods.push_back(&each);
    std::ranges::stable_sort(pods, {}, [](const DrainedPod* each) { return severityOf(*each); });
    if (!pods.empty())
        body.table.push_back({"pod", "from", "what happens"});
    for (const DrainedPod* each : pods)
        body.table.push_back({each->pod->meta.key(), each->from.str(), whatHappensTo(*each)});
    return {{"Drain", std::move(body)}};
}

} // namespace schedlab
