#include "core/plugins/topology/domain_pods.h"

namespace schedlab {

DomainPods DomainPods::find(const Cluster& cluster, const NodeCounts& counts, const Topology& topology, Domain domain,
                            const std::function<bool(const Pod&)>& isCounted) {
    constexpr std::size_t named = 3;
    DomainPods found;
    for (const auto [node, count] : counts) {
        if (domain == noDomain || topology.domainOf(node) != domain)
            continue;
        found.count += count;
        if (found.examples.size() == named)
            continue;
        for (const PodInfo* info : cluster.node(node).pods)
            if (found.examples.size() < named && isCounted(*info->pod))
                found.examples.push_back(info->pod.get());
    }
    return found;
}

std::string DomainPods::mention(Explanation& explanation) const {
    std::vector<std::string> keys;
    for (const Pod* pod : examples) {
        keys.push_back(pod->meta.key());
        explanation.objects.push_back(pod->ref());
    }
    if (count > std::ssize(examples))
        keys.push_back(fmt::format("{} more", count - std::ssize(examples)));
    return listed(keys);
}

} // namespace schedlab
