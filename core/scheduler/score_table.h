#pragma once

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

} // namespace schedlab
