#include "core/framework/cycle_state.h"

#include <atomic>

namespace schedlab {

std::size_t CycleState::nextSlot() {
    static std::atomic<std::size_t> taken = 0;
    return taken++;
}

} // namespace schedlab
