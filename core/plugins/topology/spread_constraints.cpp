#include "core/plugins/topology/spread_constraints.h"

#include "core/api/policy.h"
#include "core/api/workloads.h"
#include "core/framework/required_affinity.h"

namespace schedlab {
namespace {

/// Finds the Services that select a pod without trying them all.
class ServiceIndex final : public ClusterIndex {
public:
    explicit ServiceIndex(const Cluster& cluster) : m_cluster(cluster) {}

    void objectChanged(const ObjectPtr& before, const ObjectPtr& after) override {
        if ((after ? after : before)->kind == Kind::Service)
            m_services.reset();
    }

    /// The selectors of all those Services together.
    Labels selectorsMatching(const Pod& pod) {
        if (!m_services) {
            m_services.emplace();
            for (const Service* service : m_cluster.all<Service>())
                m_services->add(service->meta.ns, LabelSelector::fromLabels(service->selector), service);
        }
        Labels merged;
        m_services->forEachMatch(pod.meta, [&](const Service* service) {
            for (const auto& [key, value] : service->selector)
                merged[key] = value;
        });
        return merged;
    }

private:
    const Cluster& m_cluster;
    std::optional<SelectorIndex<const Service*>> m_services;
};

const LabelSelector* ownerSelector(const Pod& pod, const Cluster& cluster) {
    const OwnerReference* owner = pod.meta.controller();
    const auto kind = owner ? kindNamed(owner->kind.str()) : std::nullopt;
    const bool spreads = kind == Kind::ReplicaSet || kind == Kind::StatefulSet || kind == Kind::ReplicationController;
    if (!spreads || owner->apiVersion.str() != (kind == Kind::ReplicationController ? "v1" : "apps/v1"))
        return nullptr;
    const ObjectPtr object = cluster.find({*kind, pod.meta.ns, owner->name});
    return object ? &workloadSpec(*object)->selector : nullptr;
}

const std::vector<TopologySpreadConstraint>& systemConstraints() {
    static const std::vector<TopologySpreadConstraint> constraints{
        {3, names::hostnameLabel, WhenUnsatisfiable::ScheduleAnyway},
        {5, names::zoneLabel, WhenUnsatisfiable::ScheduleAnyway}};
    return constraints;
}

/// For each key, the topology in which only the nodes that the latest pod selects have a domain.
class SelectedTopologies final : public ClusterIndex {
public:
    explicit SelectedTopologies(const Cluster& cluster) : m_cluster(cluster) {}

    /// The whole topology is made anew when the labels of a node change, which outdates what is kept here.
    const TopologyPtr& of(const TopologyPtr& whole, const PodSpec& pod) {
        Entry& entry = m_entries[whole->key];
        if (entry.whole == whole && entry.nodeSelector == pod.nodeSelector &&
            entry.affinity == pod.nodeAffinity.required)
            return entry.selected;
        auto selected = std::make_shared<Topology>(*whole);
        for (const NodeIndex node : m_cluster.nodeOrder())
            if (!matchesRequiredNodeAffinity(pod, *m_cluster.node(node).node))
                selected->domains[static_cast<std::size_t>(node)] = noDomain;
        entry = {whole, pod.nodeSelector, pod.nodeAffinity.required, std::move(selected)};
        return entry.selected;
    }

private:
    struct Entry {
        TopologyPtr whole;
        Labels nodeSelector;
        std::optional<NodeSelector> affinity;
        TopologyPtr selected;
    };

    const Cluster& m_cluster;
    std::unordered_map<Symbol, Entry> m_entries;
};

SpreadRule makeRule(const TopologySpreadConstraint& constraint, std::optional<LabelSelector> selector, const Pod& pod,
                    const Cluster& cluster) {
    // An empty selector counts nothing here, unlike anywhere else in Kubernetes.
    const bool countsPeers = selector && !selector->requirements.empty();
    const PodQuery query = countsPeers ? PodQuery{std::vector{pod.meta.ns}, *selector, false} : PodQuery::nothing();
    return {&constraint, std::move(selector), cluster.index<TopologyIndex>().of(constraint.topologyKey),
            &cluster.index<PodCountIndex>().count(query)};
}

} // namespace

bool SpreadRule::includes(const Pod& pod, const NodeInfo& node) const {
    if (constraint->honorNodeAffinity && hasRequiredNodeAffinity(pod.spec) &&
        !matchesRequiredNodeAffinity(pod.spec, *node.node))
        return false;
    return !constraint->honorNodeTaints || !node.hasTaints ||
           !findBlockingTaint(node.node->taints, pod.spec.tolerations);
}

bool SpreadRule::includesEveryNode(const Pod& pod) const {
    return !constraint->honorNodeTaints && !(constraint->honorNodeAffinity && hasRequiredNodeAffinity(pod.spec));
}

std::vector<std::int32_t> SpreadRule::includedPeers(const Pod& pod, const Cluster& cluster) const {
    if (includesEveryNode(pod))
        return peers->byDomain(topology);
    // With peers on one node in eight, it pays to look at every node once for all replicas.
    if (!constraint->honorNodeTaints && peers->all().size() * 8 >= cluster.nodeOrder().size())
        return peers->byDomain(cluster.index<SelectedTopologies>().of(topology, pod.spec));
    std::vector<std::int32_t> sums(topology->values.size());
    for (const auto [node, count] : *peers)
        if (const Domain domain = topology->domainOf(node); domain != noDomain && includes(pod, cluster.node(node)))
            sums[static_cast<std::size_t>(domain)] += count;
    return sums;
}

std::string SpreadRule::describePeers() const {
    return selector && !selector->requirements.empty() ? "pods with " + toString(*selector)
                                                       : "pods (none, as its labelSelector is empty)";
}

LabelSelector defaultSelector(const Pod& pod, const Cluster& cluster) {
    LabelSelector selector = LabelSelector::fromLabels(cluster.index<ServiceIndex>().selectorsMatching(pod));
    if (const LabelSelector* owner = ownerSelector(pod, cluster))
        for (const Requirement& requirement : owner->requirements)
            selector.require(requirement);
    return selector;
}

std::vector<SpreadRule> spreadRules(const Pod& pod, const Cluster& cluster, const config::PodTopologySpreadArgs& args,
                                    WhenUnsatisfiable action) {
    std::vector<SpreadRule> rules;
    for (const TopologySpreadConstraint& constraint : pod.spec.topologySpreadConstraints) {
        if (constraint.whenUnsatisfiable != action)
            continue;
        std::optional<LabelSelector> selector = constraint.labelSelector;
        for (const Symbol key : constraint.matchLabelKeys)
            if (const Symbol* value = pod.meta.labels.find(key); value && selector)
                selector->require({key, Operator::In, {*value}});
        rules.push_back(makeRule(constraint, std::move(selector), pod, cluster));
    }
    if (!pod.spec.topologySpreadConstraints.empty())
        return rules;

    std::optional<LabelSelector> peers;
    for (const TopologySpreadConstraint& constraint :
         args.systemDefaulting ? systemConstraints() : args.defaultConstraints) {
        if (constraint.whenUnsatisfiable != action)
            continue;
        if (!peers)
            peers = defaultSelector(pod, cluster);
        if (peers->requirements.empty())
            break;
        rules.push_back(rules.empty()
                            ? makeRule(constraint, peers, pod, cluster)
                            : SpreadRule{&constraint, peers, cluster.index<TopologyIndex>().of(constraint.topologyKey),
                                         rules.front().peers});
    }
    return rules;
}

bool hasAllKeys(const std::vector<SpreadRule>& rules, NodeIndex node) {
    return std::ranges::all_of(rules,
                               [node](const SpreadRule& rule) { return rule.topology->domainOf(node) != noDomain; });
}

std::optional<std::string> describeDefaultSpreading(const Pod& pod) {
    if (!pod.spec.topologySpreadConstraints.empty())
        return std::nullopt;
    return "The pod has no constraint of its own, so the scheduler's default ones spread it among the pods of its "
           "Services and its controller.";
}

} // namespace schedlab
