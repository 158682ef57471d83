#include "core/scheduler/filtering.h"
#include "core/framework/cause_words.h"

#include <fmt/ranges.h>
#include <numeric>

namespace schedlab {
namespace {

/// A copy of the node with the nominated pods that this pod must respect; nothing when there are none.
std::optional<NodeInfo> withNominatedPods(const NodeInfo& node, const PodInfo& pod) {
    std::optional<NodeInfo> crowded;
    for (const PodInfo* nominated : node.nominatedPods) {
        if (!nominated->isRespectedBy(pod))
            continue;
        if (!crowded)
            crowded = node;
        crowded->tryPod(*nominated, 1);
    }
    return crowded;
}

void narrow(std::optional<std::vector<Symbol>>& allowed, std::vector<Symbol> names) {
    std::ranges::sort(names, Symbol::ByText{});
    names.erase(std::unique(names.begin(), names.end()), names.end());
    if (allowed)
        std::erase_if(names,
                      [&](Symbol name) { return !std::ranges::binary_search(*allowed, name, Symbol::ByText{}); });
    allowed = std::move(names);
}

} // namespace

PreFiltering runPreFilters(const Framework& framework, CycleState& state) {
    PreFiltering result;
    result.statuses.reserve(framework.preFilter.size());
    std::vector<Symbol> narrowedBy;
    for (const auto& hook : framework.preFilter) {
        auto [status, nodeNames] = hook.plugin->preFilter(state);
        result.statuses.push_back(status);
        if (status.isSkip())
            continue;
        if (!status.isSuccess()) {
            result.decidedBy = {hook.name};
            result.status =
                status.isRejected()
                    ? status
                    : Status::error(fmt::format("running PreFilter plugin \"{}\": {}", hook.name, status.message()));
            if (status.code() == Code::Unschedulable)
                continue; // Preemption may yet help, and needs the state of the other plugins.
            return result;
        }
        if (!nodeNames)
            continue;
        narrowedBy.insert(std::ranges::upper_bound(narrowedBy, hook.name, Symbol::ByText{}), hook.name);
        narrow(result.nodeNames, std::move(*nodeNames));
        if (result.nodeNames->empty()) {
            result.status = Status::unresolvable(Reason(
                narrowedBy.size() == 1
                    ? fmt::format("node(s) didn't satisfy plugin {}", hook.name)
                    : fmt::format("node(s) didn't satisfy plugin(s) [{}] simultaneously", fmt::join(narrowedBy, " "))));
            result.decidedBy = narrowedBy;
            return result;
        }
    }
    if (result.status.isSuccess())
        result.decidedBy = narrowedBy;
    return result;
}

FilterChain::FilterChain(const Framework& framework, CycleState& state, std::span<const Status> preFilterStatuses) {
    m_links.reserve(framework.filter.size());
    for (int filter = 0; filter < std::ssize(framework.filter); ++filter) {
        const auto& hook = framework.filter[static_cast<std::size_t>(filter)];
        if (hook.isExtender)
            break;
        if (hook.preparedBy < 0) {
            m_links.push_back({hook.plugin, filter, hook.name, hook.plugin->withoutPreFilter(state)});
        } else if (hook.preparedBy < std::ssize(preFilterStatuses)) {
            const Code code = preFilterStatuses[static_cast<std::size_t>(hook.preparedBy)].code();
            if (code == Code::Success || code == Code::Unschedulable)
                m_links.push_back({hook.plugin, filter, hook.name});
        }
    }
}

inline Status FilterChain::Link::run(const CycleState& state, const NodeInfo& node) const {
    return unprepared.isSuccess() ? plugin->filter(state, node) : unprepared;
}

inline FilterResult FilterChain::Link::failure(Status status) const {
    if (status.isRejected())
        return {status, filter};
    return {Status::error(fmt::format("running \"{}\" filter plugin: {}", name, status.message())), filter};
}

FilterResult FilterChain::runOn(const CycleState& state, const NodeInfo& node) const {
    for (const Link& link : m_links)
        if (const Status status = link.run(state, node); !status.isSuccess())
            return link.failure(status);
    return {};
}

FilterResult FilterChain::run(const CycleState& state, const NodeInfo& node) const {
    // The pod must fit both with the nominated pods, which will probably come, and without them, as they may not.
    if (!node.nominatedPods.empty())
        if (const auto crowded = withNominatedPods(node, state.podInfo()))
            if (const FilterResult result = runOn(state, *crowded); !result.status.isSuccess())
                return result;
    return runOn(state, node);
}

std::vector<FilterResult> FilterChain::runAll(const CycleState& state, NodeList nodes) const {
    std::vector<FilterResult> results(nodes.size());
    if (m_links.size() == 1 && m_links[0].unprepared.isSuccess() && !state.cluster().hasNominations()) {
        // No other filter needs a list of the nodes that pass.
        std::vector<Status> statuses(nodes.size());
        if (!m_links[0].plugin->filterAll(state, nodes, statuses))
            for (std::size_t position = 0; position < nodes.size(); ++position)
                if (!statuses[position].isSuccess())
                    results[position] = m_links[0].failure(statuses[position]);
        return results;
    }
    std::vector<std::uint32_t> positions(nodes.size());
    std::iota(positions.begin(), positions.end(), 0U);
    runSome(state, nodes, std::move(positions), results);
    return results;
}

void FilterChain::runSome(const CycleState& state, NodeList nodes, std::vector<std::uint32_t> positions,
                          std::span<FilterResult> results) const {
    // The first `left` of these, and of the positions, are the nodes that have passed so far.
    std::vector<const NodeInfo*> passing(positions.size());
    std::size_t left = 0;
    const bool hasNominations = state.cluster().hasNominations();
    for (std::size_t index = 0; index < positions.size(); ++index) {
        const std::uint32_t position = positions[index];
        if (!hasNominations || nodes[position]->nominatedPods.empty()) {
            passing[left] = nodes[position];
            positions[left++] = position;
        } else {
            results[position] = run(state, *nodes[position]);
        }
    }
    std::vector<Status> statuses(left);
    for (const Link& link : m_links) {
        if (!link.unprepared.isSuccess())
            std::ranges::fill(statuses, link.unprepared);
        else if (link.plugin->filterAll(state, std::span(passing).first(left), statuses))
            continue;
        for (std::size_t index = 0, asked = std::exchange(left, 0); index < asked; ++index) {
            if (statuses[index].isSuccess()) {
                passing[left] = passing[index];
                positions[left++] = positions[index];
            } else {
                results[positions[index]] = link.failure(std::exchange(statuses[index], {}));
            }
        }
    }
}

FilterChain FilterChain::from(int filter) const {
    FilterChain rest;
    rest.m_links.assign(std::ranges::lower_bound(m_links, filter, {}, &Link::filter), m_links.end());
    return rest;
}

std::vector<int> FilterChain::filters() const {
    std::vector<int> positions(m_links.size());
    std::ranges::transform(m_links, positions.begin(), &Link::filter);
    return positions;
}

FilterChain FilterChain::onPlainNodes(const CycleState& state, Resources& room) const {
    FilterChain rest;
    for (const Link& link : m_links) {
        const auto needed = link.unprepared.isSuccess() ? link.plugin->roomOnPlainNodes(state) : std::nullopt;
        if (needed)
            room.add(*needed, 1);
        else
            rest.m_links.push_back(link);
    }
    return rest;
}

std::optional<Room> FilterChain::roomNeeded(const CycleState& state) const {
    Room needed;
    for (const Link& link : m_links) {
        const auto room = link.unprepared.isSuccess() ? link.plugin->roomNeeded(state) : std::nullopt;
        if (!room || (!room->isEmpty() && !needed.isEmpty()))
            return std::nullopt;
        if (!room->isEmpty())
            needed = *room;
    }
    return needed;
}

Status FilterChain::runOne(const CycleState& state, const NodeInfo& node, int filter) const {
    const auto link = std::ranges::find(m_links, filter, &Link::filter);
    if (link == m_links.end())
        return Status::skip();
    if (const auto crowded = withNominatedPods(node, state.podInfo()))
        if (const Status status = link->run(state, *crowded); !status.isSuccess())
            return status;
    return link->run(state, node);
}

Explanation FilterChain::explain(const CycleState& state, const NodeInfo& node, int filter) const {
    const auto link = std::ranges::find(m_links, filter, &Link::filter);
    if (link == m_links.end())
        return {"Skipped: it has nothing to check for this pod"};
    if (!link->unprepared.isSuccess())
        return {.summary = "Fails because the profile disables its PreFilter", .details = {link->unprepared.message()}};
    const auto crowded = withNominatedPods(node, state.podInfo());
    if (!crowded || link->run(state, *crowded).isSuccess())
        return link->plugin->explainFilter(state, node);

    Explanation explanation = link->plugin->explainFilter(state, *crowded);
    if (link->run(state, node).isSuccess()) {
        std::vector<std::string> nominated;
        for (const NodeInfo::TrialPod& trial : crowded->trialPods) {
            nominated.push_back(trial.info->pod->meta.key());
            explanation.objects.push_back(trial.info->pod->ref());
        }
        explanation.summary += ", counting nominated pods";
        explanation.details.push_back(
            fmt::format("The node is kept for {}, nominated to it by preemption. Without that the pod would pass.",
                        listed(nominated)));
    }
    return explanation;
}

std::vector<Cause> FilterChain::causes(const CycleState& state, const NodeInfo& node, int filter) const {
    const auto link = std::ranges::find(m_links, filter, &Link::filter);
    if (link == m_links.end())
        return {};
    if (!link->unprepared.isSuccess())
        return orMessage({}, link->unprepared);
    if (const auto crowded = node.nominatedPods.empty() ? std::nullopt : withNominatedPods(node, state.podInfo()))
        if (const Status status = link->run(state, *crowded); !status.isSuccess())
            return orMessage(link->plugin->causes(state, *crowded), status);
    const Status status = link->run(state, node);
    return status.isSuccess() ? std::vector<Cause>() : orMessage(link->plugin->causes(state, node), status);
}

std::int32_t numFeasibleNodesToFind(int percentageOfNodesToScore, std::int32_t nodes) {
    constexpr std::int32_t minimum = 100;
    if (nodes < minimum)
        return nodes;
    const int percentage = percentageOfNodesToScore != 0 ? percentageOfNodesToScore : std::max(50 - nodes / 125, 5);
    return std::max(nodes * percentage / 100, minimum);
}

} // namespace schedlab
