#include "views/workspace/overlay.h"

namespace schedlab {

void Overlay::tryOut(WhatIf whatIf) {
    m_whatIfs.push_back(std::move(whatIf));
    announce();
}

void Overlay::undoLast() {
    if (m_whatIfs.empty())
        return;
    m_whatIfs.pop_back();
    announce();
}

void Overlay::discard() {
    if (!std::exchange(m_whatIfs, {}).empty())
        announce();
}

void Overlay::forgetWhatIfs() {
    m_whatIfs.clear();
    emit changed();
}

void Overlay::layOver(Inputs& inputs) const {
    for (const WhatIf& whatIf : m_whatIfs) {
        inputs.applied.insert(inputs.applied.end(), whatIf.changes.begin(), whatIf.changes.end());
        if (whatIf.config)
            inputs.config = *whatIf.config;
        for (const auto& [pod, node] : whatIf.preferences)
            inputs.scenario.preferences[pod] = node;
    }
}

void Overlay::announce() {
    emit changed();
    emit edited();
}

} // namespace schedlab
