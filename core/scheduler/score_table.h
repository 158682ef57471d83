#pragma once

#include "core/base/vectorised.h"
#include "core/scheduler/framework.h"

#include <vector>

namespace schedlab {

/// What PreScore, Score and NormalizeScore gave a list of nodes.
struct ScoreTable {
    struct Column {
        /// Success, Skip or an error.
        Status status = Status::skip();
        bool normalizes = false;
        /// By position in the list of nodes.
        std::vector<std::int64_t> raw;
        std::vector<std::int64_t> normalized;
    };

    /// Success, or the error that ended the cycle.
    Status status;
    /// One for each PreScore plugin that ran.
    std::vector<Status> preScore;
    /// One for each Score plugin that was reached.
    std::vector<Column> columns;
    /// The weighted sums.
    std::vector<std::int64_t> totals;
};

/// `nodes` must not be empty. With ScoredColumns in the state, it keeps no columns, and the totals only rank the nodes.
ScoreTable scoreNodes(const Framework& framework, CycleState& state, NodeList nodes);

/// ScorePlugin::addScores() with the hook's weight. False too for one so large that the totals might overflow.
bool addScoresInColumns(const Hook<ScorePlugin>& hook, const PodInfo& pod, const ScoredColumns& nodes,
                        std::span<std::int32_t> totals);

struct Winner {
    std::size_t position = 0;
    /// How many have the best total.
    std::int32_t ties = 0;
};

/// One of those with the best total, of which there must be some.
template <typename Total>
Winner drawWinner(const std::vector<Total>& totals, std::uint64_t randomBits) {
    const auto isBest = [totals = totals.data(), best = highestVectorised(totals)](std::size_t position) {
        return totals[position] == best;
    };
    const std::size_t ties = countVectorised(totals.size(), isBest);
    return {findVectorised(totals.size(), randomBits % ties, isBest), static_cast<std::int32_t>(ties)};
}

} // namespace schedlab
