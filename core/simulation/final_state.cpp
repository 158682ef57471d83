#include "core/simulation/final_state.h"

#include "core/api/devices.h"
#include "core/simulation/branch.h"

#include <unordered_set>

namespace schedlab {

void replayToEnd(const Run& run, Cluster& cluster) {
    for (const Symbol name : run.nodeNames)
        cluster.nodeSlot(name);
    for (const ClusterChange& change : run.changes)
        cluster.apply(change);
}

Inputs withLateArrivals(const Run& run, std::vector<ObjectPtr> objects) {
    Inputs inputs = run.inputs;
    inputs.scenario.events.push_back({atRest(run), action::Create{std::move(objects)}});
    return inputs;
}

void takeOffTheirNodes(Inputs& inputs, const std::vector<ObjectRef>& pods) {
    std::unordered_set<std::uint64_t> taken;
    for (const ObjectRef& pod : pods)
        taken.insert(pairKey(pod.ns, pod.name));
    for (ObjectPtr& object : inputs.objects) {
        if (const auto* pod = objectCast<Pod>(object.get())) {
            const bool isTaken = taken.contains(pairKey(pod->meta.ns, pod->meta.name));
            if (!isTaken && !pod->spec.nodeName.empty())
                continue;
            auto changed = std::make_shared<Pod>(*pod);
            if (isTaken) {
                changed->spec.nodeName = {};
                changed->status = {.resourceClaimStatuses = pod->status.resourceClaimStatuses};
                changed->meta.deletionTimestamp.reset();
            } else {
                changed->spec.schedulingGates.emplace_back("schedlab/set-aside");
            }
            object = std::move(changed);
        } else if (const auto* claim = objectCast<ResourceClaim>(object.get()); claim && claim->allocation) {
            auto released = std::make_shared<ResourceClaim>(*claim);
            const auto isLeaving = [&](const ClaimConsumer& user) {
                return user.isPod && taken.contains(pairKey(claim->meta.ns, user.name));
            };
            if (std::erase_if(released->reservedFor, isLeaving) > 0 && released->reservedFor.empty())
                released->allocation.reset();
            object = std::move(released);
        }
    }
}

PodPtr findPod(const Run& run, std::string_view key) {
    const std::size_t slash = key.find('/');
    const Symbol ns(key.substr(0, slash));
    const Symbol name(slash == std::string_view::npos ? "" : key.substr(slash + 1));
    for (auto change = run.changes.rbegin(); change != run.changes.rend(); ++change)
        if (const auto* pod = std::get_if<PodChange>(&*change);
            pod && pod->after.info && pod->after.info->pod->ref() == ObjectRef{Kind::Pod, ns, name})
            return pod->after.info->pod;
    return nullptr;
}

std::vector<NodePtr> finalNodes(const Run& run) {
    std::map<Symbol, NodePtr, Symbol::ByText> byName;
    for (const ClusterChange& change : run.changes)
        if (const auto* object = std::get_if<ObjectChange>(&change); object && object->object().kind == Kind::Node)
            byName[object->object().meta.name] = objectCast<Node>(object->after);
    std::vector<NodePtr> nodes;
    for (const auto& [name, node] : byName)
        if (node)
            nodes.push_back(node);
    return nodes;
}

} // namespace schedlab
