#include "core/simulation/pools/pools.h"

#include "core/api/node_pool.h"
#include "core/framework/cluster.h"

#include <algorithm>
#include <array>
#include <map>
#include <set>
#include <unordered_set>

namespace schedlab {
namespace {

struct PoolLabel {
    Symbol key;
    Provider provider;
};

/// The first that a node has counts: eksctl's label is on managed groups too.
const auto& poolLabels() {
    using enum Provider;
    static const std::array labels{PoolLabel{Symbol("karpenter.sh/nodepool"), Karpenter},
                                   PoolLabel{Symbol("eks.amazonaws.com/nodegroup"), Eks},
                                   PoolLabel{Symbol("alpha.eksctl.io/nodegroup-name"), Eksctl},
                                   PoolLabel{Symbol("cloud.google.com/gke-nodepool"), Gke},
                                   PoolLabel{Symbol("kubernetes.azure.com/agentpool"), Aks},
                                   PoolLabel{Symbol("agentpool"), Aks},
                                   PoolLabel{Symbol("schedlab/pool"), None},
                                   PoolLabel{Symbol("kops.k8s.io/instancegroup"), None},
                                   PoolLabel{Symbol("doks.digitalocean.com/node-pool"), None}};
    return labels;
}

/// Equal for nodes of one machine that are set up alike. Memory differs a little from one to the next.
std::string likenessOf(const Node& node) {
    constexpr std::int64_t gibibyte = std::int64_t{1} << 30U;
    // Sums, so that the order of writing does not count. They are compared and never sorted by.
    std::size_t setup = 0;
    const std::hash<std::string> hash;
    for (const auto& [key, value] : node.meta.labels)
        setup += key == names::zoneLabel ? 0 : hash(key.str());
    for (const Taint& taint : node.taints)
        setup += isStateTaint(taint) ? 0 : hash(toString(taint));
    for (const auto& [resource, amount] : node.allocatable)
        if (resource != names::memory && resource != names::ephemeralStorage && !amount.isZero())
            setup += hash(resource.str() + amount.toString());
    return fmt::format("{} {} {} {}", instanceTypeOf(node), node.meta.labels.get(names::archLabel),
                       (node.allocatable.get(names::memory).value() / (gibibyte / 2) + 1) / 2, setup);
}

/// `gpu` for gpu-a1 and gpu-b2: the words that all the names start with, up to the first with a digit.
std::string nameForAlike(const std::vector<NodePtr>& nodes) {
    if (const Symbol type = instanceTypeOf(*nodes.front()); !type.empty() && !isControlPlane(*nodes.front()))
        return type.str();
    const std::string& first = nodes.front()->meta.name.str();
    const auto shared =
        static_cast<std::size_t>(std::ranges::mismatch(first, nodes.back()->meta.name.str()).in1 - first.begin());
    std::string stem = first.substr(0, std::min({shared, first.find_first_of("0123456789."), std::size_t{48}}));
    if (const std::size_t dash = stem.rfind('-'); stem.size() < first.size() && dash != std::string::npos)
        stem.erase(dash);
    stem.erase(stem.find_last_not_of('-') + 1);
    return stem.empty() || stem == "ip" ? "nodes" : stem;
}

void sortAndDeduplicate(std::vector<Symbol>& symbols) {
    std::erase(symbols, Symbol());
    std::ranges::sort(symbols, Symbol::ByText{});
    symbols.erase(std::ranges::unique(symbols).begin(), symbols.end());
}

void describeByNodePool(Pool& pool) {
    pool.labels = pool.nodePool->nodeLabels;
    pool.labels[pool.labelKey] = pool.nodePool->meta.name;
    pool.taints = pool.nodePool->taints;
    for (const Requirement& requirement : pool.nodePool->requirements) {
        if (requirement.op != Operator::In)
            continue;
        if (requirement.key == names::zoneLabel)
            pool.zones = requirement.values;
        else if (requirement.key == names::instanceTypeLabel)
            pool.instanceTypes = requirement.values;
        if (requirement.values.size() == 1)
            pool.labels[requirement.key] = requirement.values.front();
    }
}

void describeByNodes(Pool& pool) {
    const auto nameOf = [](const NodePtr& node) { return node->meta.name; };
    if (!std::ranges::is_sorted(pool.nodes, Symbol::ByText{}, nameOf))
        std::ranges::sort(pool.nodes, Symbol::ByText{}, nameOf);
    for (const auto& entry : pool.nodes.front()->meta.labels) {
        const auto hasIt = [&](const NodePtr& node) {
            const Symbol* value = node->meta.labels.find(entry.first);
            return value && *value == entry.second;
        };
        if (entry.first != names::hostnameLabel && std::ranges::all_of(pool.nodes, hasIt))
            pool.labels[entry.first] = entry.second;
    }
    for (const Taint& taint : pool.nodes.front()->taints) {
        const auto hasIt = [&](const NodePtr& node) { return std::ranges::count(node->taints, taint) > 0; };
        if (!isStateTaint(taint) && std::ranges::all_of(pool.nodes, hasIt))
            pool.taints.push_back(taint);
    }
    for (const NodePtr& node : pool.nodes) {
        pool.zones.push_back(zoneOf(*node));
        pool.instanceTypes.push_back(instanceTypeOf(*node));
    }
}

void describeWithoutNodes(Pool& pool) {
    if (pool.nodePool) {
        describeByNodePool(pool);
        return;
    }
    for (const std::vector<ObjectPtr>& model : pool.models)
        pool.nodes.push_back(objectCast<Node>(model.front()));
    describeByNodes(pool);
    pool.nodes.clear();
}

class PoolGrouping {
public:
    void add(const std::shared_ptr<const NodePool>& nodePool) {
        if (nodePool->models.empty())
            named(poolLabels().front(), nodePool->meta.name).nodePool = nodePool;
        else if (Pool* pool = labelledPoolOf(*nodePool->models.front().front()))
            pool->models = nodePool->models;
    }

    void add(const NodePtr& node) {
        if (Pool* pool = labelledPoolOf(*node)) {
            pool->nodes.push_back(node);
            return;
        }
        const auto [group, isNew] = m_likenesses.try_emplace(likenessOf(*node), m_alike.size());
        if (isNew)
            m_alike.emplace_back();
        m_alike[group->second].push_back(node);
    }

    std::vector<Pool> finish() {
        nameAlike();
        std::vector<Pool> pools;
        pools.reserve(m_pools.size());
        for (auto& [name, pool] : m_pools) {
            pool.nodes.empty() ? describeWithoutNodes(pool) : describeByNodes(pool);
            sortAndDeduplicate(pool.zones);
            sortAndDeduplicate(pool.instanceTypes);
            if (!pool.labels.contains(pool.labelKey))
                pool.labelKey = {};
            pools.push_back(std::move(pool));
        }
        return pools;
    }

private:
    /// Another provider's pool of the same name is called by its whole label.
    Pool& named(const PoolLabel& label, Symbol name) {
        Pool& pool = m_pools.try_emplace(name, Pool{name, label.provider, label.key}).first->second;
        return pool.provider == label.provider ? pool : named(label, Symbol(fmt::format("{}={}", label.key, name)));
    }

    Pool* labelledPoolOf(const Object& node) {
        for (const PoolLabel& label : poolLabels())
            if (const Symbol name = node.meta.labels.get(label.key); !name.empty())
                return &named(label, name);
        return nullptr;
    }

    /// The nodes that were added to such a group carry its name in our own label, and so rejoin it here.
    void nameAlike() {
        for (std::vector<NodePtr>& nodes : m_alike)
            std::ranges::sort(nodes, Symbol::ByText{}, [](const NodePtr& node) { return node->meta.name; });
        std::ranges::sort(m_alike, Symbol::ByText{}, [](const auto& nodes) { return nodes.front()->meta.name; });
        std::set<Symbol, Symbol::ByText> taken;
        std::map<std::string, int> lastNumbers;
        std::unordered_set<Symbol> nodeNames;
        for (const std::vector<NodePtr>& nodes : m_alike)
            for (const NodePtr& node : nodes)
                nodeNames.insert(node->meta.name);
        for (const auto& [name, pool] : m_pools)
            if (pool.provider != Provider::None)
                taken.insert(name);
        for (const std::vector<NodePtr>& nodes : m_alike) {
            const std::string stem = nameForAlike(nodes);
            Symbol name(stem);
            while (!taken.insert(name).second) {
                const int number = ++lastNumbers.try_emplace(stem, 1).first->second;
                name = Symbol(fmt::format("{}-{}", stem, number));
                // "the pool node-2" would be taken for the node.
                if (nodeNames.contains(name))
                    name = Symbol(fmt::format("{}-pool-{}", stem, number));
            }
            std::vector<NodePtr>& members = named({{}, Provider::None}, name).nodes;
            members.insert(members.end(), nodes.begin(), nodes.end());
        }
    }

    std::map<Symbol, Pool, Symbol::ByText> m_pools;
    std::unordered_map<std::string, std::size_t> m_likenesses;
    std::vector<std::vector<NodePtr>> m_alike;
};

Symbol labelOrOlder(const Node& node, Symbol current, Symbol older) {
    const Symbol* value = node.meta.labels.find(current);
    return value ? *value : node.meta.labels.get(older);
}

} // namespace

std::string_view toString(Provider provider) {
    constexpr std::array<std::string_view, 6> titles{"", "EKS", "eksctl", "Karpenter", "GKE", "AKS"};
    return titles[static_cast<std::size_t>(provider)];
}

Symbol poolLabelOf(Provider provider) {
    return std::ranges::find(poolLabels(), provider, &PoolLabel::provider)->key;
}

bool Pool::isSpot() const {
    const auto says = [&](std::string_view key, std::string_view value) {
        return labels.get(Symbol(key)).str() == value;
    };
    return says("eks.amazonaws.com/capacityType", "SPOT") || says(names::capacityTypeLabel.str(), "spot") ||
           says("cloud.google.com/gke-spot", "true") || says("kubernetes.azure.com/scalesetpriority", "spot");
}

std::string Pool::providerText() const {
    return fmt::format("{}{}", toString(provider), !isSpot() ? "" : provider == Provider::None ? "spot" : " spot");
}

std::vector<std::string> Pool::taintTexts() const {
    std::vector<std::string> texts;
    texts.reserve(taints.size());
    for (const Taint& taint : taints)
        texts.push_back(toString(taint));
    return texts;
}

std::vector<Pool> poolsAmong(std::span<const ObjectPtr> objects) {
    PoolGrouping grouping;
    for (const ObjectPtr& object : objects)
        if (object->kind == Kind::NodePool)
            grouping.add(objectCast<NodePool>(object));
    for (const ObjectPtr& object : objects)
        if (object->kind == Kind::Node)
            grouping.add(objectCast<Node>(object));
    return grouping.finish();
}

std::vector<Pool> findPools(const Cluster& cluster) {
    std::vector<NodePtr> nodes;
    nodes.reserve(cluster.nodeOrder().size());
    for (const NodeIndex index : cluster.nodeOrder())
        nodes.push_back(cluster.node(index).node);
    std::vector<std::shared_ptr<const NodePool>> nodePools;
    for (const NodePool* nodePool : cluster.all<NodePool>())
        nodePools.push_back(objectCast<NodePool>(cluster.find(nodePool->ref())));
    return groupIntoPools(nodes, nodePools);
}

std::vector<Pool> groupIntoPools(std::span<const NodePtr> nodes,
                                 std::span<const std::shared_ptr<const NodePool>> nodePools) {
    PoolGrouping grouping;
    for (const auto& nodePool : nodePools)
        grouping.add(nodePool);
    for (const NodePtr& node : nodes)
        grouping.add(node);
    return grouping.finish();
}

const Pool* findPool(std::span<const Pool> pools, Symbol name) {
    const auto found = std::ranges::find(pools, name, &Pool::name);
    return found == pools.end() ? nullptr : &*found;
}

Symbol zoneOf(const Node& node) {
    return labelOrOlder(node, names::zoneLabel, names::betaZoneLabel);
}

Symbol instanceTypeOf(const Node& node) {
    return labelOrOlder(node, names::instanceTypeLabel, names::betaInstanceTypeLabel);
}

bool isControlPlane(const Node& node) {
    static const Symbol current("node-role.kubernetes.io/control-plane");
    static const Symbol older("node-role.kubernetes.io/master");
    return node.meta.labels.contains(current) || node.meta.labels.contains(older);
}

bool isStateTaint(const Taint& taint) {
    const std::string& key = taint.key.str();
    return key.starts_with("node.kubernetes.io/") || key.starts_with("node.cloudprovider.kubernetes.io/") ||
           key.starts_with("karpenter.sh/") || key.ends_with("ClusterAutoscaler") || key.ends_with("/agent-not-ready");
}

bool isSystemLabel(Symbol key) {
    const std::string_view text = key.str();
    const std::string_view domain = text.substr(0, text.find('/'));
    constexpr std::array<std::string_view, 12> domains{"kubernetes.io", "k8s.io",       "k8s.aws",    "amazonaws.com",
                                                       "aws.com",       "eksctl.io",    "google.com", "gke.io",
                                                       "azure.com",     "karpenter.sh", "schedlab",   "agentpool"};
    return std::ranges::any_of(domains, [&](std::string_view each) {
        return domain.ends_with(each) && (domain == each || domain[domain.size() - each.size() - 1] == '.');
    });
}

} // namespace schedlab
