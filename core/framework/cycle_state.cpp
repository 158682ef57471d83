#include "core/framework/cycle_state.h"

namespace schedlab {
namespace {

constinit std::size_t slotsTaken = 0;

} // namespace

std::size_t CycleState::nextSlot() {
    return slotsTaken++;
}

std::size_t CycleState::slotCount() {
    return slotsTaken;
}

} // namespace schedlab
