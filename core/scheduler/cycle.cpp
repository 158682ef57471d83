#include "core/scheduler/cycle.h"

namespace schedlab {

std::string_view toString(Outcome outcome) {
    constexpr std::array<std::string_view, 3> outcomes{"scheduled", "unschedulable", "error"};
    return outcomes[static_cast<std::size_t>(outcome)];
}

} // namespace schedlab
