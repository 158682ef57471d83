#pragma once

#include "core/framework/status.h"

#include <string>
#include <utility>
#include <vector>

namespace schedlab {

/// Counts the nodes that each reason rejected.
class ReasonHistogram {
public:
    void add(Status status, std::size_t nodes = 1);
    /// "1 Too many pods, 2 Insufficient cpu", sorted as text, as the scheduler does.
    std::string toString() const;

private:
    std::vector<std::pair<Status, std::size_t>> m_counts;
};

/// "0/3 nodes are available: WHY. AFTERWARDS"
std::string fitErrorMessage(std::size_t nodeCount, std::string_view why, std::string_view afterwards = {});

} // namespace schedlab
