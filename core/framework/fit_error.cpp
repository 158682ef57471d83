#include "core/framework/fit_error.h"

#include <fmt/ranges.h>

#include <algorithm>
#include <map>

namespace schedlab {

void ReasonHistogram::add(Status status, std::size_t nodes) {
    const auto same = std::ranges::find(m_counts, status, &std::pair<Status, std::size_t>::first);
    if (same != m_counts.end())
        same->second += nodes;
    else if (nodes > 0)
        m_counts.emplace_back(status, nodes);
}

std::string ReasonHistogram::toString() const {
    std::map<std::string, std::size_t> byReason;
    for (const auto& [status, nodes] : m_counts)
        for (const std::string& reason : status.reasons())
            byReason[reason] += nodes;
    std::vector<std::string> parts;
    parts.reserve(byReason.size());
    for (const auto& [reason, nodes] : byReason)
        parts.push_back(fmt::format("{} {}", nodes, reason));
    std::ranges::sort(parts);
    return fmt::to_string(fmt::join(parts, ", "));
}

std::string fitErrorMessage(std::size_t nodeCount, std::string_view why, std::string_view afterwards) {
    std::string message = fmt::format("0/{} nodes are available:", nodeCount);
    if (!why.empty())
        message += fmt::format(" {}.", why);
    if (!afterwards.empty())
        message += fmt::format(" {}", afterwards);
    return message;
}

} // namespace schedlab
