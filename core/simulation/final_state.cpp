#include "core/simulation/final_state.h"

namespace schedlab {

void replayToEnd(const Run& run, Cluster& cluster) {
    for (const Symbol name : run.nodeNames)
        cluster.nodeSlot(name);
    cluster.reservePods(run.finalCluster->pods().size());
    for (const ClusterChange& change : run.changes)
        cluster.apply(change);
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
    std::vector<NodePtr> nodes;
    for (const Node* node : run.finalCluster->all<Node>())
        nodes.push_back(run.finalCluster->findNode(node->meta.name)->node);
    return nodes;
}

} // namespace schedlab
