#include "core/framework/node_columns.h"

#include "core/base/vectorised.h"

#include <algorithm>
#include <cstring>

namespace schedlab {
namespace {

bool isPlain(const NodeInfo& node) {
    return !node.unschedulable && !node.hasTaints && node.nominatedPods.empty() &&
           std::ssize(node.pods) < node.allowedPods;
}

int softlyTainted(const Node& node) {
    return std::ranges::count(node.taints, TaintEffect::PreferNoSchedule, &Taint::effect) > 0 ? 1 : 0;
}

} // namespace

NodeColumns& NodeColumns::of(const Cluster& cluster) {
    auto& columns = cluster.index<NodeColumns>();
    if (columns.isStale())
        columns.rebuild();
    return columns;
}

/// A pod that names an unknown node gets it a slot, which can move all nodes.
bool NodeColumns::isStale() const {
    return m_hasNewOrder || m_positions.size() != m_cluster.nodeSlots() ||
           (!m_positions.empty() && m_firstSlot != &m_cluster.node(0));
}

void NodeColumns::rebuild() {
    m_hasNewOrder = false;
    m_firstSlot = m_cluster.nodeSlots() == 0 ? nullptr : &m_cluster.node(0);
    m_positions.resize(m_cluster.nodeSlots());
    m_nodes.clear();
    m_isPlain.clear();
    m_amounts.clear();
    m_softlyTainted = 0;
    for (const NodeIndex index : m_cluster.nodeOrder()) {
        const NodeInfo& node = m_cluster.node(index);
        m_positions[static_cast<std::size_t>(index)] = static_cast<std::uint32_t>(m_nodes.size());
        m_nodes.push_back(&node);
        m_isPlain.push_back(isPlain(node) ? 1 : 0);
        m_softlyTainted += node.hasTaints ? softlyTainted(*node.node) : 0;
    }
}

const NodeColumns::Amounts& NodeColumns::amountsOf(Symbol resource) {
    if (const auto known = std::ranges::find(m_amounts, resource, &Amounts::resource); known != m_amounts.end())
        return *known;
    const std::vector<double> zeros(m_nodes.size());
    Amounts& amounts = m_amounts.emplace_back(Amounts{resource, zeros, zeros, zeros, zeros});
    for (std::size_t position = 0; position < m_nodes.size(); ++position)
        fillIn(amounts, position);
    return amounts;
}

void NodeColumns::fillIn(Amounts& amounts, std::size_t position) const {
    const NodeInfo& node = *m_nodes[position];
    const std::int64_t allocatable = node.allocatable.get(amounts.resource);
    const std::int64_t requested = node.requested.get(amounts.resource);
    const std::int64_t nonZero = amounts.resource == names::cpu      ? node.nonZeroMilliCpu
                                 : amounts.resource == names::memory ? node.nonZeroMemory
                                                                     : requested;
    amounts.allocatable[position] = static_cast<double>(allocatable);
    amounts.percentPerUnit[position] = 100 / amounts.allocatable[position];
    amounts.requested[position] = static_cast<double>(requested);
    amounts.nonZeroRequested[position] = static_cast<double>(nonZero);
    amounts.leastFree = std::min(amounts.leastFree, amounts.allocatable[position] - amounts.requested[position]);
    amounts.isOnAllNodes = amounts.isOnAllNodes && allocatable != 0;
    amounts.areExact = amounts.areExact && isExact(allocatable) && isExact(requested) && isExact(nonZero);
}

std::vector<std::uint32_t> NodeColumns::inDoubt(const Resources& room, std::size_t first, std::size_t count) {
    const std::uint8_t* plain = m_isPlain.data() + first;
    // Made only when some node is in doubt.
    std::vector<std::uint8_t> isSure;
    if (std::memchr(plain, 0, count))
        isSure.assign(plain, plain + count);
    const auto require = [&](Symbol resource, std::int64_t amount) {
        if (amount <= 0)
            return;
        const Amounts& amounts = amountsOf(resource);
        if (!amounts.areExact || !isExact(amount)) {
            isSure.assign(count, 0);
            return;
        }
        const auto lacks = [allocatable = amounts.allocatable.data() + first,
                            requested = amounts.requested.data() + first, needed = static_cast<double>(amount)](
                               std::size_t offset) { return allocatable[offset] - requested[offset] < needed; };
        if (static_cast<double>(amount) <= amounts.leastFree || countVectorised(count, lacks) == 0)
            return;
        isSure.resize(count, 1);
        forEachVectorised(
            count, [lacks, sure = isSure.data()](std::size_t offset) { sure[offset] &= lacks(offset) ? 0U : 1U; });
    };
    require(names::cpu, room.milliCpu);
    require(names::memory, room.memory);
    require(names::ephemeralStorage, room.ephemeralStorage);
    for (const auto& [resource, amount] : room.scalars)
        require(resource, amount);

    std::vector<std::uint32_t> offsets(isSure.size());
    std::size_t found = 0;
    for (std::uint32_t offset = 0; offset < isSure.size(); ++offset) {
        offsets[found] = offset;
        found += 1U - isSure[offset];
    }
    offsets.resize(found);
    return offsets;
}

void NodeColumns::update(NodeIndex node) {
    if (node == noNode || !m_cluster.node(node).node)
        return;
    const std::size_t position = m_positions[static_cast<std::size_t>(node)];
    m_isPlain[position] = isPlain(*m_nodes[position]) ? 1 : 0;
    for (Amounts& amounts : m_amounts)
        fillIn(amounts, position);
}

void NodeColumns::podChanged(const PodRecord& before, const PodRecord& after) {
    m_hasNewOrder = isStale();
    if (m_hasNewOrder ||
        (before.node == after.node && before.nominatedNode == after.nominatedNode && before.info == after.info))
        return;
    for (const NodeIndex node : {before.node, before.nominatedNode, after.node, after.nominatedNode})
        update(node);
}

void NodeColumns::objectChanged(const ObjectPtr& before, const ObjectPtr& after) {
    if ((after ? after : before)->kind != Kind::Node)
        return;
    m_hasNewOrder = isStale() || !before || !after || before->meta.labels != after->meta.labels;
    if (m_hasNewOrder)
        return;
    m_softlyTainted += softlyTainted(*objectCast<Node>(after.get())) - softlyTainted(*objectCast<Node>(before.get()));
    update(m_cluster.findNode(after->meta.name)->index);
}

ScoredColumns::ScoredColumns(const Cluster& cluster, NodeList nodes)
    : m_cluster(&cluster), m_columns(&NodeColumns::of(cluster)), m_size(nodes.size()) {
    const NodeList all = m_columns->nodes();
    NodeList rest = nodes;
    while (!rest.empty() && m_stretchCount < m_stretches.size()) {
        const std::uint32_t first = m_columns->positionOf(rest.front());
        std::size_t size = rest.size();
        if (m_columns->positionOf(rest.back()) + std::size_t{1} != first + size)
            size = static_cast<std::size_t>(std::ranges::mismatch(rest, all.subspan(first)).in1 - rest.begin());
        m_stretches[m_stretchCount++] = {first, static_cast<std::uint32_t>(size)};
        rest = rest.subspan(size);
    }
    m_scattered.resize(rest.size());
    std::ranges::transform(rest, m_scattered.begin(),
                           [this](const NodeInfo* node) { return m_columns->positionOf(node); });
}

template <typename T>
ScoredColumns::Column<T> ScoredColumns::pick(const T* column) const {
    if (m_stretchCount == 1)
        return {column + m_stretches.front().first};
    std::shared_ptr<T[]> picked(new T[m_size]);
    T* next = picked.get();
    for (const auto [first, size] : std::span(m_stretches).first(m_stretchCount))
        next = std::copy_n(column + first, size, next);
    std::ranges::transform(m_scattered, next, [column](std::uint32_t position) { return column[position]; });
    return {picked.get(), std::move(picked)};
}

ScoredColumns::Column<NodeIndex> ScoredColumns::indexes() const {
    return pick(m_cluster->nodeOrder().data());
}

const NodeColumns::Amounts* ScoredColumns::usableAmounts(Symbol resource) const {
    const NodeColumns::Amounts& amounts = m_columns->amountsOf(resource);
    if (!amounts.areExact || amounts.isOnAllNodes)
        return amounts.areExact ? &amounts : nullptr;
    const Column<double> allocatable = pick(amounts.allocatable.data());
    const auto hasNone = [allocatable = allocatable.data](std::size_t node) { return allocatable[node] == 0; };
    return countVectorised(m_size, hasNone) == 0 ? &amounts : nullptr;
}

std::optional<ScoredColumns::Use> ScoredColumns::useOf(Symbol resource) const {
    if (const NodeColumns::Amounts* amounts = usableAmounts(resource))
        return Use{pick(amounts->requested.data()), pick(amounts->allocatable.data())};
    return std::nullopt;
}

std::optional<ScoredColumns::Shares> ScoredColumns::sharesOf(Symbol resource) const {
    if (const NodeColumns::Amounts* amounts = usableAmounts(resource))
        return Shares{pick(amounts->nonZeroRequested.data()), pick(amounts->percentPerUnit.data())};
    return std::nullopt;
}

} // namespace schedlab
