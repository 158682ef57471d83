#include "core/scheduler/score_table.h"

#include "core/framework/node_columns.h"

namespace schedlab {
namespace {

Status scoreFailure(const Hook<ScorePlugin>& hook, Status status) {
    return Status::error(
        fmt::format("running Score plugins: plugin \"{}\" failed with: {}", hook.name, status.message()));
}

Status addWeighted(const Hook<ScorePlugin>& hook, std::span<const std::int64_t> scores,
                   std::span<std::int64_t> totals) {
    const auto isInvalid = [](std::int64_t score) { return static_cast<std::uint64_t>(score) > maxNodeScore; };
    const auto addTimes = [&](auto weight) {
        return anyBitsVectorised(totals.size(), [=](std::size_t node) {
            const auto score = static_cast<std::uint64_t>(scores[node]);
            totals[node] = addWrapping(totals[node], scores[node], weight);
            return score | (maxNodeScore - score); // One of the two is negative if the score is invalid.
        });
    };
    // No vector instruction multiplies 64 bits, and the usual weights need none.
    const std::uint64_t bits = hook.weight == 1   ? addTimes(std::integral_constant<std::int64_t, 1>())
                               : hook.weight == 2 ? addTimes(std::integral_constant<std::int64_t, 2>())
                                                  : addTimes(hook.weight);
    if (bits >> 63U == 0 || hook.isExtender)
        return Status::success();
    return Status::error(fmt::format("applying score defaultWeights on Score plugins: plugin \"{}\" returns an invalid "
                                     "score {}, it should in the range of [0, 100] after normalizing",
                                     hook.name, *std::ranges::find_if(scores, isInvalid)));
}

} // namespace

ScoreTable scoreNodes(const Framework& framework, CycleState& state, NodeList nodes) {
    ScoreTable table{.totals = std::vector<std::int64_t>(nodes.size())};
    if (framework.score.empty())
        return table;
    table.preScore.reserve(framework.preScore.size());
    for (const auto& hook : framework.preScore) {
        const Status status = table.preScore.emplace_back(hook.plugin->preScore(state, nodes));
        if (!status.isSuccess() && !status.isSkip()) {
            table.status =
                Status::error(fmt::format("running PreScore plugin \"{}\": {}", hook.name, status.message()));
            return table;
        }
    }
    const auto* columns = state.find<ScoredColumns>();
    const bool isKept = !columns;
    std::vector<std::int32_t> ofColumns(columns ? nodes.size() : 0);
    std::vector<std::int64_t> scores;
    const auto fillIn = [&](const Hook<ScorePlugin>& hook, ScoreTable::Column& column) {
        Status status = hook.preparedBy < 0 ? hook.plugin->withoutPreScore(state, nodes)
                                            : table.preScore[static_cast<std::size_t>(hook.preparedBy)];
        if (status.isSkip() || (status.isSuccess() && !isKept && hook.plugin->scoresAllAlike(state)))
            return Status::skip();
        if (status.isSuccess() && columns && addScoresInColumns(hook, state.podInfo(), *columns, ofColumns))
            return Status::success();
        scores.clear();
        scores.resize(nodes.size());
        if (status.isSuccess())
            status = hook.plugin->scoreAll(state, nodes, scores);
        if (!status.isSuccess())
            return scoreFailure(hook, status);
        if (isKept)
            column.raw = scores;
        column.normalizes = hook.plugin->normalizeScore(state, nodes, scores);
        if (isKept)
            column.normalized = scores;
        return addWeighted(hook, scores, table.totals);
    };
    ScoreTable::Column dropped;
    for (const auto& hook : framework.score) {
        ScoreTable::Column& column = isKept ? table.columns.emplace_back() : dropped;
        if (column.status = fillIn(hook, column); column.status.isError()) {
            table.status = column.status;
            break;
        }
    }
    forEachVectorised(ofColumns.size(), [totals = table.totals.data(), more = ofColumns.data()](std::size_t node) {
        totals[node] = addWrapping(totals[node], more[node]);
    });
    return table;
}

bool addScoresInColumns(const Hook<ScorePlugin>& hook, const PodInfo& pod, const ScoredColumns& nodes,
                        std::span<std::int32_t> totals) {
    constexpr std::int64_t heaviest = 1 << 16;
    return std::abs(hook.weight) <= heaviest &&
           hook.plugin->addScores(pod, nodes, static_cast<std::int32_t>(hook.weight), totals);
}

} // namespace schedlab
