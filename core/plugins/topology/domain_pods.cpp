#include "core/plugins/topology/domain_pods.h"

namespace schedlab {
namespace {

/// Entries among which are all those of the domain.
std::span<const NodeCounts::Entry> entriesAround(const NodeCounts& counts, const Topology& topology, Domain domain) {
    if (domain == noDomain)
        return {};
    const NodeIndex only = topology.onlyNodes[static_cast<std::size_t>(domain)];
    return only == noNode ? counts.all() : counts.of(only);
}

} // namespace

DomainPods DomainPods::find(const Cluster& cluster, const NodeCounts& counts, const Topology& topology, Domain domain,
                            const std::function<bool(const Pod&)>& isCounted) {
    DomainPods found{.examples = firstFew(cluster, counts, topology, domain, isCounted)};
    for (const auto [node, count] : entriesAround(counts, topology, domain))
        found.count += topology.domainOf(node) == domain ? count : 0;
    return found;
}

std::vector<const Pod*> DomainPods::firstFew(const Cluster& cluster, const NodeCounts& counts, const Topology& topology,
                                             Domain domain, const std::function<bool(const Pod&)>& isCounted) {
    constexpr std::size_t named = 3;
    std::vector<const Pod*> pods;
    for (const auto [node, count] : entriesAround(counts, topology, domain)) {
        if (topology.domainOf(node) != domain)
            continue;
        for (const PodInfo* info : cluster.node(node).pods) {
            if (isCounted(*info->pod))
                pods.push_back(info->pod.get());
            if (pods.size() == named)
                return pods;
        }
    }
    return pods;
}

std::vector<ObjectRef> refsOf(const std::vector<const Pod*>& pods) {
    std::vector<ObjectRef> refs(pods.size());
    std::ranges::transform(pods, refs.begin(), &Pod::ref);
    return refs;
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
