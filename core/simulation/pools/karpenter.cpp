#include "core/simulation/pools/karpenter.h"

#include "core/api/node_pool.h"
#include "core/api/storage.h"
#include "core/framework/cluster.h"
#include "core/simulation/pools/machines.h"

#include <algorithm>
#include <set>
#include <unordered_set>

namespace schedlab {
namespace {

bool isOnAzure(const NodePool& pool) {
    return pool.nodeClassKind.str() == "AKSNodeClass";
}

/// How the labels start in which Karpenter describes a machine.
std::string machinePrefix(const NodePool& pool) {
    if (isOnAzure(pool))
        return "karpenter.azure.com/sku-";
    return pool.nodeClassKind.str() == "NodeClass" ? "eks.amazonaws.com/instance-" : "karpenter.k8s.aws/instance-";
}

void labelMachine(Node& node, const NodePool& pool) {
    const Machine machine = machineOf(node);
    const auto add = [&](std::string_view name, std::string_view value) {
        if (const Symbol key(machinePrefix(pool).append(name)); !node.meta.labels.contains(key))
            node.meta.labels[key] = Symbol(value);
    };
    add("cpu", std::to_string(machine.cpus));
    add("memory", std::to_string(machine.memoryMiB));
    if (machine.gpus > 0)
        add("gpu-count", std::to_string(machine.gpus));
    const std::string_view type = machine.instanceType.str();
    const std::size_t dot = type.find('.');
    const std::size_t digit = type.find_first_of("0123456789");
    if (dot != std::string_view::npos && digit < dot) {
        add("category", type.substr(0, digit));
        add("generation", type.substr(digit, 1));
        add("family", type.substr(0, dot));
        add("size", type.substr(dot + 1));
    }
}

std::vector<Symbol> valuesNamed(const NodePool& pool, Symbol key) {
    for (const Requirement& requirement : pool.requirements)
        if (requirement.key == key && requirement.op == Operator::In)
            return requirement.values;
    return {};
}

std::set<Symbol, Symbol::ByText> typesSelectedByPendingPods(const Cluster& cluster) {
    std::set<Symbol, Symbol::ByText> types;
    for (const PodRecord& record : cluster.pods()) {
        if (!record.isPending())
            continue;
        const PodSpec& spec = record.info->pod->spec;
        types.insert(spec.nodeSelector.get(names::instanceTypeLabel));
        if (spec.nodeAffinity.required)
            for (const NodeSelectorTerm& term : spec.nodeAffinity.required->terms)
                for (const Requirement& each : term.matchExpressions)
                    if (each.key == names::instanceTypeLabel && each.op == Operator::In)
                        types.insert(each.values.begin(), each.values.end());
    }
    return types;
}

/// Karpenter gives a node any value of these that a pod asks for, unless a requirement says otherwise.
bool isOpenByDefault(Symbol key) {
    return key == names::capacityTypeLabel || key == names::zoneLabel;
}

bool allMatch(const std::vector<Requirement>& requirements, const Labels& labels) {
    return std::ranges::all_of(requirements, [&](const Requirement& each) { return each.matches(labels); });
}

/// Gives each label that the node lacks and the pool leaves open a value that suits the pool and the wishes.
void settleOpenLabels(Labels& labels, const NodePool& pool, const std::vector<Requirement>& wishes) {
    std::vector<Requirement> all = wishes;
    all.insert(all.end(), pool.requirements.begin(), pool.requirements.end());
    all.push_back({names::capacityTypeLabel, Operator::NotIn, {}});
    for (const Requirement& open : all) {
        const bool isNamed = std::ranges::count(pool.requirements, open.key, &Requirement::key) > 0;
        const bool describesGpus = open.key.str().find("-gpu-") != std::string::npos;
        if (labels.contains(open.key) || !(isNamed || isOpenByDefault(open.key)) ||
            (describesGpus && !labels.contains(Symbol(machinePrefix(pool) + "gpu-count"))))
            continue;
        std::vector<Symbol> candidates;
        for (const Requirement& each : all)
            if (each.key == open.key && each.op == Operator::In)
                candidates.insert(candidates.end(), each.values.begin(), each.values.end());
        if (open.key == names::capacityTypeLabel)
            candidates.insert(candidates.end(), {Symbol("on-demand"), Symbol("spot")});
        const auto chosen = std::ranges::find_if(candidates, [&](const Symbol& value) {
            return std::ranges::all_of(
                all, [&](const Requirement& each) { return each.key != open.key || each.matchesValue(&value); });
        });
        if (chosen != candidates.end())
            labels[open.key] = *chosen;
    }
}

/// A requirement on a label that we cannot work out for a machine, such as its bandwidth, is taken to be met.
bool suitsPool(const Labels& labels, const NodePool& pool) {
    return std::ranges::all_of(pool.requirements, [&](const Requirement& each) {
        const bool isUnknown =
            !labels.contains(each.key) && each.op != Operator::In && each.key.str().find("-gpu-") == std::string::npos;
        return isUnknown || each.matches(labels);
    });
}

bool hasRoomFor(const Node& node, const ResourceList& requests) {
    return std::ranges::all_of(requests,
                               [&](const auto& entry) { return entry.second <= node.allocatable.get(entry.first); });
}

/// With a fifth left for the DaemonSet pods, which are not known yet.
bool hasAmpleRoomFor(const Node& node, const ResourceList& requests) {
    return requests.get(names::cpu).milliValue() / 4 <= node.allocatable.get(names::cpu).milliValue() / 5 &&
           requests.get(names::memory).value() / 4 <= node.allocatable.get(names::memory).value() / 5;
}

Quantity amountCounted(const Node& node, Symbol resource) {
    if (resource.str() == "nodes")
        return Quantity::fromValue(1);
    return node.capacity.contains(resource) ? node.capacity.get(resource) : node.allocatable.get(resource);
}

} // namespace

KarpenterLauncher::KarpenterLauncher(const Cluster& cluster, const Pool& pool)
    : m_pool(pool), m_zones(valuesNamed(*pool.nodePool, names::zoneLabel)) {
    if (m_zones.empty()) {
        std::set<Symbol, Symbol::ByText> zones;
        for (const NodeIndex node : cluster.nodeOrder())
            zones.insert(zoneOf(*cluster.node(node).node));
        if (zones.size() > 1)
            zones.erase(Symbol());
        m_zones.assign(zones.begin(), zones.end());
        m_zones.resize(std::max<std::size_t>(m_zones.size(), 1));
    }
    addMachinesOfNodes(cluster);
    addMachinesByName(cluster);
}

void KarpenterLauncher::addMachinesOfNodes(const Cluster& cluster) {
    const NodeCopier copier(cluster);
    std::unordered_set<Symbol> types;
    for (const NodePtr& node : m_pool.nodes) {
        if (!types.insert(instanceTypeOf(*node)).second)
            continue;
        NodeOffer offer = copier.copyOf(*node);
        auto machine = std::make_shared<Node>(*offer.node);
        machine->meta.labels.erase(names::capacityTypeLabel);
        for (const Requirement& requirement : m_pool.nodePool->requirements)
            if (!isSystemLabel(requirement.key))
                machine->meta.labels.erase(requirement.key);
        offer.node = std::move(machine);
        addMachine(std::move(offer));
    }
    m_ownMachines = m_machines.size();

    for (const Node* node : cluster.all<Node>()) {
        const bool isNewType = !instanceTypeOf(*node).empty() && types.insert(instanceTypeOf(*node)).second;
        if (!isNewType && m_neighbour.node)
            continue;
        // Of a node of another pool, only the machine and the place carry over.
        NodeOffer offer = copier.copyOf(*node);
        std::erase_if(offer.belongings, [](const ObjectPtr& object) { return object->kind == Kind::Pod; });
        auto machine = std::make_shared<Node>(*offer.node);
        machine->meta.labels = placeLabelsOf(*node);
        if (!m_neighbour.node)
            m_neighbour = {{}, std::make_shared<Node>(*machine), offer.belongings};
        const Symbol os = node->meta.labels.get(names::osLabel);
        machine->meta.labels[names::osLabel] = os.empty() ? Symbol("linux") : os;
        machine->meta.labels[names::archLabel] = machineOf(*node).arch;
        machine->meta.labels[names::instanceTypeLabel] = instanceTypeOf(*node);
        offer.node = std::move(machine);
        if (isNewType)
            addMachine(std::move(offer));
    }
    std::erase_if(m_neighbour.belongings, [](const ObjectPtr& object) { return object->kind != Kind::CSINode; });
}

void KarpenterLauncher::addMachinesByName(const Cluster& cluster) {
    const NodePool& pool = *m_pool.nodePool;
    const auto named = [&](std::string_view name) {
        return valuesNamed(pool, Symbol(machinePrefix(pool).append(name)));
    };
    std::vector<Machine> machines;
    const auto addType = [&](Symbol type) {
        if (const auto machine = ec2Machine(type))
            machines.push_back(*machine);
    };
    std::ranges::for_each(valuesNamed(pool, names::instanceTypeLabel), addType);
    for (const Symbol family : named("family"))
        for (const std::string_view size : {"large", "xlarge", "2xlarge", "4xlarge", "8xlarge", "16xlarge"})
            addType(Symbol(fmt::format("{}.{}", family, size)));
    if (!isOnAzure(pool)) {
        machines.insert(machines.end(), commonEc2Machines().begin(), commonEc2Machines().end());
        std::ranges::for_each(typesSelectedByPendingPods(cluster), addType);
    }
    // A size that no known family has; without a memory size, that of a general-purpose machine.
    const std::vector<Symbol> memories = named("memory");
    const std::vector<Symbol> archs = valuesNamed(pool, names::archLabel);
    for (const Symbol count :
         valuesNamed(pool, names::instanceTypeLabel).empty() ? named("cpu") : std::vector<Symbol>()) {
        const std::int64_t cpus = std::clamp<std::int64_t>(labelAsInteger(count.str()).value_or(1), 1, 4096);
        const std::int64_t memory = memories.empty() ? cpus * 4096 : labelAsInteger(memories.back().str()).value_or(0);
        machines.push_back({.cpus = cpus,
                            .memoryMiB = std::clamp<std::int64_t>(memory, 0, std::int64_t{1} << 30U),
                            .arch = archs.empty() ? Symbol("amd64") : archs.front()});
    }
    for (const Machine& machine : machines) {
        auto node = std::make_shared<Node>();
        node->location = pool.location;
        if (m_neighbour.node)
            node->meta.labels = m_neighbour.node->meta.labels;
        node->meta.labels[Symbol(machinePrefix(pool) + "memory")] = Symbol(std::to_string(machine.memoryMiB));
        equipNode(*node, isOnAzure(pool) ? Provider::Aks : Provider::Karpenter, machine);
        addMachine({{}, std::move(node), m_neighbour.belongings});
    }
}

void KarpenterLauncher::addMachine(NodeOffer offer) {
    const NodePool& pool = *m_pool.nodePool;
    auto node = std::make_shared<Node>(*offer.node);
    labelMachine(*node, pool);
    for (const auto& [key, value] : pool.nodeLabels)
        node->meta.labels[key] = value;
    node->meta.labels[poolLabelOf(Provider::Karpenter)] = pool.meta.name;
    node->taints = pool.taints;
    m_machines.push_back({m_pool.name, std::move(node), std::move(offer.belongings)});
}

std::vector<NodeOffer> KarpenterLauncher::offersMatching(const std::vector<Requirement>& wishes, const Pod* pod) const {
    std::vector<Symbol> zones = m_zones;
    for (const Requirement& wish : wishes)
        if (wish.key == names::zoneLabel && wish.op == Operator::In)
            zones = wish.values;
    const ResourceList requests = pod ? podRequests(*pod) : ResourceList();
    std::vector<NodeOffer> offers;
    std::set<std::tuple<std::int64_t, std::int64_t, std::int64_t, std::string>> sizes;
    for (std::size_t index = 0; index < m_machines.size(); ++index) {
        if (index == m_ownMachines &&
            std::ranges::any_of(offers, [&](const NodeOffer& own) { return hasAmpleRoomFor(*own.node, requests); }))
            break;
        const NodeOffer& machine = m_machines[index];
        const Machine size = machineOf(*machine.node);
        const std::tuple sizeKey{size.cpus, size.memoryMiB, size.gpus, size.arch.str()};
        if (sizes.contains(sizeKey) || !hasRoomFor(*machine.node, requests))
            continue;
        for (const Symbol zone : zones) {
            auto node = std::make_shared<Node>(*machine.node);
            moveToZone(*node, zone);
            settleOpenLabels(node->meta.labels, *m_pool.nodePool, wishes);
            if (suitsPool(node->meta.labels, *m_pool.nodePool) && allMatch(wishes, node->meta.labels)) {
                offers.push_back({machine.pool, std::move(node), machine.belongings});
                sizes.insert(sizeKey);
            }
        }
    }
    return offers;
}

std::vector<NodeOffer> KarpenterLauncher::offersFor(const Pod* pod) const {
    if (!pod)
        return offersMatching({}, nullptr);
    const std::vector<Requirement> selected = LabelSelector::fromLabels(pod->spec.nodeSelector).requirements;
    if (!pod->spec.nodeAffinity.required)
        return offersMatching(selected, pod);
    for (const NodeSelectorTerm& term : pod->spec.nodeAffinity.required->terms) {
        std::vector<Requirement> wishes = selected;
        wishes.insert(wishes.end(), term.matchExpressions.begin(), term.matchExpressions.end());
        if (std::vector<NodeOffer> offers = offersMatching(wishes, pod); !offers.empty())
            return offers;
    }
    return {};
}

PoolAllowance::PoolAllowance(const Pool& pool) : m_left(pool.nodePool ? pool.nodePool->limits : ResourceList()) {
    for (const NodePtr& node : pool.nodes)
        take(*node);
}

Symbol PoolAllowance::exceededBy(const Node& node) const {
    for (const auto& [resource, left] : m_left)
        if (amountCounted(node, resource) > left)
            return resource;
    return {};
}

void PoolAllowance::take(const Node& node) {
    for (const auto& [resource, left] : ResourceList(m_left))
        m_left[resource] = left - amountCounted(node, resource);
}

} // namespace schedlab
