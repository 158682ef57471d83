#include "core/scheduler/score_table.h"

namespace schedlab {
namespace {

Status scoreColumn(const Hook<ScorePlugin>& hook, CycleState& state, NodeList nodes, ScoreTable::Column& column) {
    const auto failed = [&](Status status) {
        return Status::error(
            fmt::format("running Score plugins: plugin \"{}\" failed with: {}", hook.name, status.message()));
    };
    if (hook.preparedBy < 0)
        if (const Status status = hook.plugin->withoutPreScore(state, nodes); !status.isSuccess())
            return status.isSkip() ? status : failed(status);
    column.raw.resize(nodes.size());
    if (const Status status = hook.plugin->scoreAll(state, nodes, column.raw); !status.isSuccess())
        return failed(status);
    column.normalized = column.raw;
    column.normalizes = hook.plugin->normalizeScore(state, nodes, column.normalized);
    for (const std::int64_t score : hook.isExtender ? std::span<std::int64_t>() : column.normalized)
        if (score < 0 || score > maxNodeScore)
            return Status::error(
                fmt::format("applying score defaultWeights on Score plugins: plugin \"{}\" returns an invalid "
                            "score {}, it should in the range of [0, 100] after normalizing",
                            hook.name, score));
    return Status::success();
}

} // namespace

ScoreTable scoreNodes(const Framework& framework, CycleState& state, NodeList nodes) {
    ScoreTable table{.totals = std::vector<std::int64_t>(nodes.size())};
    if (framework.score.empty())
        return table;
    table.preScore.reserve(framework.preScore.size());
    table.columns.reserve(framework.score.size());
    for (const auto& hook : framework.preScore) {
        const Status status = table.preScore.emplace_back(hook.plugin->preScore(state, nodes));
        if (!status.isSuccess() && !status.isSkip()) {
            table.status =
                Status::error(fmt::format("running PreScore plugin \"{}\": {}", hook.name, status.message()));
            return table;
        }
    }
    for (const auto& hook : framework.score) {
        ScoreTable::Column& column = table.columns.emplace_back();
        if (hook.preparedBy >= 0 && table.preScore[static_cast<std::size_t>(hook.preparedBy)].isSkip())
            continue;
        if (column.status = scoreColumn(hook, state, nodes, column); column.status.isSkip())
            continue;
        if (table.status = column.status; !table.status.isSuccess())
            return table;
        std::ranges::transform(
            table.totals, column.normalized, table.totals.begin(),
            [weight = hook.weight](auto total, auto score) { return addWrapping(total, score, weight); });
    }
    return table;
}

} // namespace schedlab
