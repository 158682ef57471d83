#include "core/questions/config/cluster_facts.h"

#include "core/api/devices.h"
#include "core/plugins/devices/extended_resources.h"

#include <unordered_set>

namespace schedlab {

config::ClusterFacts clusterFactsOf(const Run& run) {
    config::ClusterFacts facts{.nodes = run.nodeNames.size()};
    for (const PodResult& result : run.pods)
        ++facts.waitingPods[result.pod->pod->spec.schedulerName.str()];
    std::unordered_set<Symbol> resources;
    const auto addResourcesOf = [&](const Object* object) {
        if (const auto* node = objectCast<Node>(object)) {
            for (const auto& [resource, amount] : node->allocatable)
                if (!amount.isZero())
                    resources.insert(resource);
        } else if (const auto* deviceClass = objectCast<DeviceClass>(object)) {
            for (const Symbol resource : resourcesScoredBy(*deviceClass, run.inputs.release))
                resources.insert(resource);
        }
    };
    for (const ClusterChange& change : run.changes)
        if (const auto* changed = std::get_if<ObjectChange>(&change))
            addResourcesOf(changed->after.get());
    for (const Symbol resource : resources)
        facts.resources.insert(resource.str());
    return facts;
}

} // namespace schedlab
