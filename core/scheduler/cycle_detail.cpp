#include "core/scheduler/cycle_detail.h"

namespace schedlab {

std::string_view toString(Verdict verdict) {
    constexpr std::array<std::string_view, 5> verdicts{"passed", "failed", "skipped", "notReached", "notSampled"};
    return verdicts[static_cast<std::size_t>(verdict)];
}

const NodeDetail* CycleDetail::find(NodeIndex node) const {
    const auto found = std::ranges::find(nodes, node, &NodeDetail::index);
    return found == nodes.end() ? nullptr : &*found;
}

} // namespace schedlab
