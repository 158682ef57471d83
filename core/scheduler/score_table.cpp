#include "core/scheduler/score_table.h"

#include "core/framework/uniform_scores.h"
#include "core/scheduler/replica_memory.h"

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
    const std::span<const std::int64_t> scores = column.normalized;
    for (const std::int64_t score : scores.first(hook.isExtender ? 0 : isUniform(scores) ? 1 : scores.size()))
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
    ReplicaMemory* memory = ReplicaMemory::of(state);
    const NodeList unscored = memory ? memory->unscored(nodes) : NodeList();
    std::vector<std::int64_t> toKeep(unscored.size());
    std::int64_t forEveryNode = 0;
    for (const auto& hook : framework.score) {
        ScoreTable::Column& column = table.columns.emplace_back();
        if (hook.preparedBy >= 0 && table.preScore[static_cast<std::size_t>(hook.preparedBy)].isSkip())
            continue;
        const bool isKept = memory && ReplicaMemory::keepsScoresOf(hook.name);
        if (column.status = scoreColumn(hook, state, isKept ? unscored : nodes, column); column.status.isSkip())
            continue;
        if (table.status = column.status; !table.status.isSuccess())
            return table;
        if (!isKept && isUniform(column.normalized)) {
            forEveryNode = addWrapping(forEveryNode, column.normalized.front(), hook.weight);
            continue;
        }
        std::vector<std::int64_t>& sums = isKept ? toKeep : table.totals;
        std::ranges::transform(sums, column.normalized, sums.begin(), [weight = hook.weight](auto total, auto score) {
            return addWrapping(total, score, weight);
        });
    }
    for (std::int64_t& total : table.totals)
        total = addWrapping(total, forEveryNode);
    if (memory) {
        memory->keepScores(unscored, toKeep);
        memory->addScores(nodes, table.totals);
    }
    return table;
}

} // namespace schedlab
