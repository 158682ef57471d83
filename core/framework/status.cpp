#include "core/framework/status.h"

#include <fmt/ranges.h>

#include <array>
#include <unordered_map>

namespace schedlab {
namespace {

constexpr char reasonSeparator = '\x1f';

} // namespace

std::string_view toString(Code code) {
    constexpr std::array<std::string_view, 7> codes{"Success", "Error", "Unschedulable", "UnschedulableAndUnresolvable",
                                                    "Wait",    "Skip",  "Pending"};
    return codes[static_cast<std::size_t>(code)];
}

Symbol Status::joinedWith(Reason reason) const {
    thread_local std::unordered_map<std::uint64_t, Symbol> joined;
    Symbol& both = joined[pairKey(m_reasons, reason)];
    if (both.empty())
        both = Symbol(m_reasons.str() + reasonSeparator + reason.str());
    return both;
}

std::vector<std::string> Status::reasons() const {
    std::vector<std::string> parts;
    for (std::string_view rest = m_reasons.str(); !rest.empty();) {
        const std::size_t length = std::min(rest.find(reasonSeparator), rest.size());
        parts.emplace_back(rest.substr(0, length));
        rest.remove_prefix(std::min(length + 1, rest.size()));
    }
    return parts;
}

std::string Status::message() const {
    return fmt::to_string(fmt::join(reasons(), ", "));
}

} // namespace schedlab
