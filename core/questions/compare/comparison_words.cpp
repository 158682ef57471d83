#include "core/questions/compare/comparison_words.h"

#include "core/framework/explanation.h"

#include <cmath>

#include <fmt/ranges.h>

namespace schedlab {
namespace {

/// Placing pods comes first, so that no side wins by leaving the hard ones out.
constexpr std::array metricsByImportance{
    Metric::PodsPending, Metric::PodsNeverPlaced, Metric::PodsPreempted, Metric::WaitMean,     Metric::WaitLargest,
    Metric::WaitP95,     Metric::Makespan,        Metric::IdleGpuHours,  Metric::StrandedGpus, Metric::FreeGpuNodes,
    Metric::NodesInUse,  Metric::NodesInUseMean,  Metric::ZoneSkew};

class VerdictWriter {
public:
    explicit VerdictWriter(const Comparison& comparison) : m_comparison(comparison) {
        const std::vector<MetricInfo> relevant = comparison.relevantMetrics();
        for (const Metric metric : metricsByImportance)
            if (std::ranges::count(relevant, metric, &MetricInfo::metric) > 0)
                m_metrics.push_back(metric);
    }

    ComparisonVerdict write() && {
        const std::size_t best = bestBut(m_comparison.sides.size());
        const std::size_t rival = best == 0 || !beats(best, 0) ? bestBut(best) : 0;
        if (beats(best, rival))
            describeWin(best, rival);
        else
            describeDraw(best, rival);
        describeOthers(best, rival);
        describeLuck(best, rival);
        if (m_comparison.sides.size() == 2 && m_comparison.sides[1].movedCount.max() > 0)
            describeMoves();
        return std::move(m_verdict);
    }

private:
    const std::string& label(std::size_t side) const { return m_comparison.sides[side].label; }

    /// A time or a mean that is better by less than a hundredth is not worth a word.
    bool isClearlyBetter(Metric metric, std::size_t side, std::size_t than) const {
        const double ours = m_comparison.spread(side, metric).mean();
        const double theirs = m_comparison.spread(than, metric).mean();
        const bool isMeasured = infoOf(metric).unit == MetricUnit::Seconds || metric == Metric::IdleGpuHours ||
                                metric == Metric::NodesInUseMean;
        return m_comparison.isBetter(metric, side, than) &&
               m_comparison.text(side, metric) != m_comparison.text(than, metric) &&
               (!isMeasured || std::abs(ours - theirs) > std::max(ours, theirs) / 100);
    }

    bool beats(std::size_t side, std::size_t other) const {
        for (const Metric metric : m_metrics)
            if (isClearlyBetter(metric, side, other) || isClearlyBetter(metric, other, side))
                return isClearlyBetter(metric, side, other);
        return false;
    }

    std::size_t bestBut(std::size_t excluded) const {
        std::size_t best = excluded == 0 ? 1 : 0;
        for (std::size_t side = best + 1; side < m_comparison.sides.size(); ++side)
            if (side != excluded && beats(side, best))
                best = side;
        return best;
    }

    /// "cuts the mean wait from 20 min to 0 min", for the two main figures on which `better` beats `worse`.
    std::string changes(std::size_t from, std::size_t to, std::size_t better, std::size_t worse) const {
        std::vector<std::string> parts;
        for (const Metric metric : m_metrics)
            if (parts.size() < 2 && isClearlyBetter(metric, better, worse))
                parts.push_back(describeChange(m_comparison, metric, from, to));
        return fmt::to_string(fmt::join(parts, ", and "));
    }

    bool beatsAll(std::size_t side) const {
        for (std::size_t other = 0; other < m_comparison.sides.size(); ++other)
            if (other != side && !beats(side, other))
                return false;
        return true;
    }

    void describeWin(std::size_t best, std::size_t rival) {
        m_verdict.winner = best;
        const std::string gains = changes(rival, best, best, rival);
        m_verdict.summary = m_comparison.sides.size() > 2 && beatsAll(best)
                                ? fmt::format("{} is best: against {}, it {}.", label(best), label(rival), gains)
                                : fmt::format("{} is better than {}: it {}.", label(best), label(rival), gains);
        const std::string costs = changes(rival, best, rival, best);
        m_verdict.details.push_back(costs.empty() ? "No main figure gets worse."
                                                  : fmt::format("In return it {}.", costs));
    }

    void describeDraw(std::size_t best, std::size_t rival) {
        const auto movesPods = [](const ComparedSide& side) { return side.movedCount.max() > 0; };
        if (std::any_of(m_comparison.sides.begin() + 1, m_comparison.sides.end(), movesPods))
            m_verdict.summary = fmt::format("{} and {} differ in no main figure by more than luck in ties does.",
                                            label(best), label(rival));
        else
            m_verdict.summary = m_comparison.sides.size() == 2
                                    ? fmt::format("{} and {} put every pod in the same place.", label(0), label(1))
                                    : "All of them put every pod in the same place.";
    }

    void describeOthers(std::size_t best, std::size_t rival) {
        for (std::size_t side = 0; side < m_comparison.sides.size(); ++side) {
            if (side == best || side == rival)
                continue;
            const std::string gains = changes(best, side, side, best);
            const std::string costs = changes(best, side, best, side);
            if (gains.empty() && costs.empty())
                m_verdict.details.push_back(fmt::format("{} is as good as {}.", label(side), label(best)));
            else
                m_verdict.details.push_back(fmt::format("Against {}, {} {}{}{}.", label(best), label(side), costs,
                                                        gains.empty() || costs.empty() ? "" : "; but it ", gains));
        }
    }

    void describeLuck(std::size_t best, std::size_t rival) {
        std::vector<std::string> lucky;
        for (const Metric metric : m_metrics)
            if (m_comparison.difference(metric, rival, best) == Difference::WithinLuck)
                lucky.emplace_back(infoOf(metric).phrase);
        // With fewer, the ranges of two equal sides often miss each other by chance.
        constexpr std::int64_t fewestTellingSeeds = 4;
        if (const std::int64_t seeds = std::ssize(m_comparison.seeds); m_verdict.winner && seeds < fewestTellingSeeds)
            m_verdict.details.push_back(
                fmt::format("With only {}, any difference may be luck in ties.", counted(seeds, "seed")));
        else if (m_verdict.winner && !lucky.empty())
            m_verdict.details.push_back(fmt::format("What {} and {} differ by in {} is only luck in ties.", label(best),
                                                    label(rival), listed(lucky)));
    }

    void describeMoves() {
        const std::int64_t moved = std::ssize(m_comparison.sides[1].moved);
        std::string text = fmt::format("The two place {} differently", counted(moved, "pod"));
        if (const Spread& luck = m_comparison.movedByLuck; !luck.values.empty() && luck.max() > 0)
            text += fmt::format("; a change of seed alone moves {}", luck.toString());
        m_verdict.details.push_back(text + ".");
    }

    const Comparison& m_comparison;
    /// Those that count here, the most important first.
    std::vector<Metric> m_metrics;
    ComparisonVerdict m_verdict;
};

} // namespace

std::string describeChange(const Comparison& comparison, Metric metric, std::size_t from, std::size_t to) {
    const bool falls = comparison.spread(to, metric).mean() < comparison.spread(from, metric).mean();
    return fmt::format("{} {} from {} to {}", falls ? "cuts" : "raises", infoOf(metric).phrase,
                       comparison.text(from, metric), comparison.text(to, metric));
}

ComparisonVerdict verdictOf(const Comparison& comparison) {
    if (std::ranges::all_of(comparison.sides, [](const ComparedSide& side) { return side.run->pods.empty(); }))
        return {.summary = "No pod waits for a node, so there is nothing to compare unless the placed pods are "
                           "rescheduled."};
    return VerdictWriter(comparison).write();
}

std::string standingOn(const Comparison& comparison, Metric metric, bool byLetter) {
    std::vector<std::string> best;
    bool isSame = true;
    for (std::size_t side = 0; side < comparison.sides.size(); ++side) {
        isSame = isSame && comparison.difference(metric, 0, side) == Difference::None;
        if (comparison.isBest(metric, side))
            best.push_back(byLetter ? sideLetter(side) : comparison.sides[side].label);
    }
    if (isSame)
        return "same";
    if (comparison.seeds.size() == 1)
        return "may be luck";
    if (best.empty())
        return "within luck";
    return fmt::format("{} {} {}", listed(best), best.size() == 1 ? "is" : "are",
                       comparison.sides.size() == 2 ? "better" : "best");
}

std::vector<std::vector<std::string>> zoneTable(const Comparison& comparison) {
    std::vector<std::vector<std::string>> table{{"Zone", "Nodes"}};
    for (const ComparedSide& side : comparison.sides)
        table[0].push_back(side.label);
    for (const ZoneUsage& zone : comparison.sides[0].summary.zones) {
        table.push_back({zone.name.str(), std::to_string(zone.nodes)});
        for (const ComparedSide& side : comparison.sides) {
            const auto own = std::ranges::find(side.summary.zones, zone.name, &ZoneUsage::name);
            table.back().push_back(own == side.summary.zones.end()
                                       ? ""
                                       : fmt::format("{}, skew {}", counted(own->pods, "pod"), own->skew));
        }
    }
    return table;
}

std::string describe(const PodEnding& placement) {
    if (!placement.node.empty())
        return placement.node.str();
    return placement.isPending ? "pending" : placement.exists ? "gone" : "not made";
}

} // namespace schedlab
