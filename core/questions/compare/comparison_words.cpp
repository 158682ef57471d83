#include "core/questions/compare/comparison_words.h"

#include "core/framework/explanation.h"

#include <fmt/ranges.h>

namespace schedlab {
namespace {

std::string describeMoves(const Comparison& comparison) {
    std::string text = "It moves " + counted(std::ssize(comparison.moved), "pod");
    if (!comparison.movedByLuck.values.empty() && comparison.movedByLuck.max() > 0)
        text += fmt::format("; a change of seed alone moves {}", comparison.movedByLuck.toString());
    return text + ".";
}

} // namespace

std::string headlineOf(const Comparison& comparison) {
    if (comparison.sides[0].run->pods.empty() && comparison.sides[1].run->pods.empty())
        return "No pod waits for a node, so there is nothing to compare unless the placed pods are scheduled afresh.";
    struct Phrase {
        Metric metric;
        const char* text;
    };
    constexpr std::array<Phrase, 6> byImportance{{{Metric::PodsPending, "pods pending"},
                                                  {Metric::PodsPreempted, "pods preempted"},
                                                  {Metric::StrandedGpus, "stranded GPUs"},
                                                  {Metric::FreeGpuNodes, "whole free GPU nodes"},
                                                  {Metric::NodesInUse, "nodes in use"},
                                                  {Metric::ZoneSkew, "the worst zone skew"}}};
    std::vector<std::string> effects;
    for (const auto& [metric, text] : byImportance) {
        const Difference difference = comparison.difference(metric);
        if (effects.size() < 2 && difference != Difference::None && difference != Difference::WithinLuck)
            effects.push_back(fmt::format("{} from {} to {}", text, comparison.spread(0, metric).toString(),
                                          comparison.spread(1, metric).toString()));
    }
    if (!effects.empty())
        return fmt::format("B takes {}. {}", fmt::join(effects, ", and "), describeMoves(comparison));
    if (comparison.movedCount.max() == 0)
        return "A and B put every pod in the same place.";
    return "B changes no main figure by more than luck in ties does. " + describeMoves(comparison);
}

std::string_view describe(Difference difference) {
    constexpr std::array<std::string_view, 5> words{"same", "within luck", "B is higher", "B is lower", "may be luck"};
    return words[static_cast<std::size_t>(difference)];
}

std::string describe(const Placement& placement) {
    if (!placement.node.empty())
        return placement.node.str();
    return placement.isPending ? "pending" : placement.exists ? "gone" : "not made";
}

} // namespace schedlab
