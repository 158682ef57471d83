#include "core/questions/fixes/side_effects.h"

#include "core/framework/explanation.h"

#include <unordered_map>

namespace schedlab {

SideEffects::SideEffects(const Run& before, const Run& after, const ObjectRef& pod) {
    std::unordered_map<std::uint64_t, Symbol> nodesBefore(before.pods.size());
    for (const PodResult& result : before.pods)
        nodesBefore[pairKey(result.pod->pod->meta.ns, result.pod->pod->meta.name)] = before.nodeName(result.node);
    for (const PodResult& result : after.pods) {
        const Pod& other = *result.pod->pod;
        if (other.ref() == pod)
            continue;
        const auto nodeBefore = nodesBefore.find(pairKey(other.meta.ns, other.meta.name));
        if (nodeBefore == nodesBefore.end()) {
            if (result.node == noNode && result.stage != PodStage::Absent && result.stage != PodStage::Finished)
                newlyPending.push_back(other.meta.key());
        } else if (!nodeBefore->second.empty() && nodeBefore->second != after.nodeName(result.node)) {
            (result.node == noNode ? displaced : moved).push_back(other.meta.key());
        }
    }
    for (const Cycle& cycle : after.cycles)
        if (!cycle.victims.empty() && cycle.podObject().ref() == pod)
            for (const PodPtr& victim : cycle.victims)
                victims.push_back(victim->meta.key());
}

std::vector<std::string> SideEffects::sentences() const {
    std::vector<std::string> all;
    if (!victims.empty())
        all.push_back(fmt::format("It evicts {}.", listed(victims)));
    if (!moved.empty())
        all.push_back(fmt::format("{} {} elsewhere.", listed(moved, 2), moved.size() == 1 ? "lands" : "land"));
    if (!displaced.empty())
        all.push_back(fmt::format("That leaves {} without a node.", listed(displaced)));
    if (!newlyPending.empty())
        all.push_back(fmt::format("A controller then makes {}, which {} pending.", listed(newlyPending),
                                  newlyPending.size() == 1 ? "stays" : "stay"));
    return all;
}

} // namespace schedlab
