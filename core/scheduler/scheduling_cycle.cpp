#include "core/scheduler/scheduling_cycle.h"

#include "core/base/behaviour.h"
#include "core/extenders/extender.h"
#include "core/framework/fit_error.h"
#include "core/framework/node_columns.h"
#include "core/framework/post_filter_cycle.h"
#include "core/scheduler/batch_filter.h"
#include "core/scheduler/scheduler_setup.h"

#include <set>

#include <fmt/ranges.h>

namespace schedlab {
namespace {

/// SplitMix64's mixing step. The standard library's distributions differ between platforms; a run must not.
std::uint64_t scramble(std::uint64_t bits) {
    bits += 0x9e3779b97f4a7c15U;
    bits = (bits ^ (bits >> 30U)) * 0xbf58476d1ce4e5b9U;
    bits = (bits ^ (bits >> 27U)) * 0x94d049bb133111ebU;
    return bits ^ (bits >> 31U);
}

Status reviewByExtenders(const Framework& framework, const CycleState& state, Preemption& preemption) {
    for (const Extender* extender : framework.extenders)
        if (!preemption.candidates.empty() && !extender->settings().preemptVerb.empty() &&
            extender->isInterested(state.pod()))
            if (const Status status = extender->reviewPreemption(state, preemption); status.isError())
                return status;
    return Status::success();
}

} // namespace

CycleRequest CycleRequest::of(PodInfoPtr pod, std::int32_t attempt, std::int32_t startIndex,
                              const SchedulingOptions& options) {
    const ObjectMeta& meta = pod->pod->meta;
    std::uint64_t bits = scramble(options.seed) + static_cast<std::uint64_t>(attempt);
    for (const std::string_view part : std::initializer_list<std::string_view>{meta.ns.str(), "/", meta.name.str()})
        for (const char letter : part)
            bits = scramble(bits ^ static_cast<unsigned char>(letter));
    const auto& preferences = options.preferences;
    const auto preference = preferences.empty() ? preferences.end() : preferences.find(meta.key());
    return {std::move(pod), startIndex, bits, preference == preferences.end() ? Symbol() : Symbol(preference->second)};
}

SchedulingCycle::SchedulingCycle(const Framework& framework, const Cluster& cluster, const CycleRequest& request)
    : state(cluster, request.pod), extenderSession(request.extenderSession), nextStartIndex(request.startIndex) {
    if (extenderSession)
        state.write(extenderSession);
    if (cluster.nodeOrder().empty()) {
        outcome = Outcome::Unschedulable;
        message = "no nodes available to schedule pods";
        return;
    }
    preFiltering = runPreFilters(framework, state);
    if (request.earlier) {
        repeat(*request.earlier);
        return;
    }
    filters = FilterChain(framework, state, preFiltering.statuses);
    m_takesShortcuts = !request.isInspected && framework.extenders.empty() && preFiltering.status.isSuccess() &&
                       !preFiltering.nodeNames;
    Status status = findNodesThatFit(framework, request.startIndex);
    feasibleNodes = static_cast<std::int32_t>(feasible.size());
    evaluatedNodes = feasibleNodes + static_cast<std::int32_t>(rejected.size() + m_unlistedRejections);
    if (!status.isError() && !feasible.empty())
        status = selectHost(framework, request);
    if (status.isError()) {
        outcome = Outcome::Error;
        message = status.message();
    } else if (feasible.empty()) {
        fail(framework, request);
    }
}

void SchedulingCycle::repeat(const Cycle& earlier) {
    node = earlier.node;
    evaluatedNodes = earlier.evaluatedNodes;
    feasibleNodes = earlier.feasibleNodes;
    tiedNodes = earlier.tiedNodes;
    nextStartIndex = (nextStartIndex + evaluatedNodes) % static_cast<std::int32_t>(state.cluster().nodeOrder().size());
}

Status SchedulingCycle::findNodesThatFit(const Framework& framework, std::int32_t startIndex) {
    const Cluster& cluster = state.cluster();
    if (!preFiltering.status.isSuccess())
        return ruledOut = preFiltering.status;

    std::optional<Rejection> onNominated;
    if (const NodeIndex nominated = cluster.pod(state.podInfo().index).nominatedNode;
        nominated != noNode && cluster.node(nominated).node) {
        const FilterResult result = filters.run(state, cluster.node(nominated));
        if (result.status.isSuccess()) {
            nodesToFind = 1;
            feasible = {&cluster.node(nominated)};
            usedNominatedNode = askExtenders(framework).isSuccess() && !feasible.empty();
            if (usedNominatedNode)
                return Status::success();
            feasible.clear();
            rejected.clear();
            dropped.clear();
        }
        if (result.status.isRejected())
            onNominated = {nominated, result};
    }

    std::vector<const NodeInfo*> named;
    if (preFiltering.nodeNames) {
        for (const Symbol name : *preFiltering.nodeNames)
            if (const NodeInfo* info = cluster.findNode(name))
                named.push_back(info);
        // Upstream lists every plugin that has rejected a node so far, so also the one on the nominated node.
        std::set<Symbol, Symbol::ByText> plugins(preFiltering.decidedBy.begin(), preFiltering.decidedBy.end());
        if (onNominated)
            plugins.insert(framework.filter[static_cast<std::size_t>(onNominated->result.filter)].name);
        ruledOut =
            Status::unresolvable(Reason(fmt::format("node(s) didn't satisfy plugin(s) [{}]", fmt::join(plugins, " "))));
    }
    const Status status =
        search(framework, preFiltering.nodeNames ? named : NodeColumns::of(cluster).nodes(), startIndex);
    if (onNominated && std::ranges::count(rejected, onNominated->node, &Rejection::node) == 0)
        rejected.insert(rejected.begin(), *onNominated);
    const std::size_t processed = feasible.size() + rejected.size() + m_unlistedRejections - (status.isError() ? 1 : 0);
    nextStartIndex =
        static_cast<std::int32_t>((static_cast<std::size_t>(startIndex) + processed) % cluster.nodeOrder().size());
    return status.isSuccess() ? askExtenders(framework) : status;
}

Status SchedulingCycle::askExtenders(const Framework& framework) {
    for (int filter = 0; !framework.extenders.empty() && filter < std::ssize(framework.filter); ++filter) {
        const auto* extender = dynamic_cast<const Extender*>(framework.filter[static_cast<std::size_t>(filter)].plugin);
        if (!extender || feasible.empty() || !extender->isInterested(state.pod()))
            continue;
        ExtenderFiltering answer = extender->filterNodes(state, feasible);
        if (!answer.status.isSuccess())
            return answer.status;
        const std::unordered_map<NodeIndex, Status> explained(answer.rejected.begin(), answer.rejected.end());
        for (const NodeInfo* asked : feasible)
            if (const Status status = extender->filter(state, *asked); status.isRejected())
                (explained.contains(asked->index) ? rejected : dropped).push_back({asked->index, {status, filter}});
        feasible = std::move(answer.kept);
        if (!answer.returnedObjects)
            continue;
        auto bareNodes = std::make_shared<std::vector<NodeInfo>>(feasible.size());
        for (std::size_t position = 0; position < feasible.size(); ++position) {
            NodeInfo& bare =
                (*bareNodes)[position] = {.index = feasible[position]->index, .name = feasible[position]->name};
            bare.setNode(feasible[position]->node);
            bare.isBare = true;
            feasible[position] = &bare;
        }
        m_bareNodes = std::move(bareNodes);
    }
    return Status::success();
}

Status SchedulingCycle::search(const Framework& framework, NodeList nodes, std::int32_t startIndex) {
    if (nodes.empty())
        return Status::success();
    const auto count = static_cast<std::int32_t>(nodes.size());
    const bool isAnyNodeEnough =
        framework.score.empty() && (framework.filter.empty() || !framework.filter.back().isExtender);
    nodesToFind = isAnyNodeEnough ? 1 : numFeasibleNodesToFind(framework.percentageOfNodesToScore, count);
    feasible.reserve(static_cast<std::size_t>(nodesToFind));
    std::optional<BatchFilter> shortcut;
    if (m_takesShortcuts)
        shortcut.emplace(framework, filters, state, preFiltering.statuses);
    // A node's address tells its index, and reading that would be a cache miss.
    const NodeInfo* firstSlot = &state.cluster().node(0);
    // Once a node fits, nobody asks why others do not. A nominated node must be counted only once.
    const bool countsOnly = m_takesShortcuts && state.cluster().pod(state.podInfo().index).nominatedNode == noNode;
    auto missing = static_cast<std::size_t>(nodesToFind);
    for (std::size_t seen = 0; seen < nodes.size();) {
        // A filter changes nothing, so asking about a few nodes too many does no harm.
        constexpr std::size_t smallestBatch = 16;
        const std::size_t first = (static_cast<std::size_t>(startIndex) + seen) % nodes.size();
        const NodeList batch =
            nodes.subspan(first, std::min({std::max({missing + 1, smallestBatch, feasible.empty() ? seen : 0}),
                                           nodes.size() - seen, nodes.size() - first}));
        seen += batch.size();
        const std::vector<FilterResult> results =
            shortcut ? shortcut->run(first, batch.size()) : filters.runAll(state, batch);
        // Upstream stops only when it finds one node too many, so rejections until then still count.
        if (results.empty()) {
            const NodeList taken = batch.first(std::min(missing, batch.size()));
            feasible.insert(feasible.end(), taken.begin(), taken.end());
            if (batch.size() > std::exchange(missing, missing - taken.size()))
                break;
        }
        if (!results.empty() && feasible.empty() && seen > batch.size())
            rejected.reserve(nodes.size());
        for (std::size_t index = 0; index < results.size(); ++index) {
            const FilterResult& result = results[index];
            if (!result.status.isSuccess() && countsOnly && !feasible.empty() && !result.status.isError()) {
                ++m_unlistedRejections;
            } else if (!result.status.isSuccess()) {
                Rejection& rejection = rejected.emplace_back();
                rejection.node = static_cast<NodeIndex>(batch[index] - firstSlot);
                rejection.result = result;
                if (result.status.isError())
                    return result.status;
            } else if (missing-- > 0) {
                feasible.push_back(batch[index]);
            } else {
                return Status::success();
            }
        }
    }
    return Status::success();
}

Status SchedulingCycle::selectHost(const Framework& framework, const CycleRequest& request) {
    if (feasible.size() == 1) {
        best = {node = feasible.front()->index};
        tiedNodes = 1;
        return Status::success();
    }
    if (m_takesShortcuts)
        state.write(ScoredColumns(state.cluster(), feasible));
    scores = scoreNodes(framework, state, feasible);
    if (!scores.status.isSuccess())
        return scores.status;
    const Winner winner = drawWinner(scores.totals, request.randomBits);
    tiedNodes = winner.ties;
    node = feasible[winner.position]->index;
    if (!request.isInspected && request.preferredNode.empty())
        return Status::success();
    for (std::size_t position = 0; position < feasible.size(); ++position) {
        if (scores.totals[position] != scores.totals[winner.position])
            continue;
        best.push_back(feasible[position]->index);
        if (feasible[position]->name == request.preferredNode)
            node = best.back();
    }
    return Status::success();
}

void SchedulingCycle::fail(const Framework& framework, const CycleRequest& request) {
    const std::size_t nodeCount = state.cluster().nodeOrder().size();
    outcome = Outcome::Unschedulable;
    rejectedBy = preFiltering.decidedBy;
    ReasonHistogram reasons;
    const auto blame = [&](const FilterResult& result) {
        if (const Symbol plugin = framework.filter[static_cast<std::size_t>(result.filter)].name;
            std::ranges::count(rejectedBy, plugin) == 0)
            rejectedBy.push_back(plugin);
    };
    for (auto first = rejected.begin(); first != rejected.end();) {
        const auto last = std::find_if(first, rejected.end(), [&](const Rejection& each) {
            return each.result.status != first->result.status || each.result.filter != first->result.filter;
        });
        reasons.add(first->result.status, static_cast<std::size_t>(last - first));
        blame(first->result);
        first = last;
    }
    for (const auto& [index, result] : dropped)
        blame(result);
    if (state.cluster().release().has(Behaviour::RuledOutNodesInMessage))
        reasons.add(ruledOut, nodeCount - rejected.size());
    const std::string why = preFiltering.status.isSuccess() ? reasons.toString() : preFiltering.status.message();
    message = fitErrorMessage(nodeCount, why, runPostFilters(framework, request));
}

std::string SchedulingCycle::runPostFilters(const Framework& framework, const CycleRequest& request) {
    std::vector<Status> nodeStatuses(state.cluster().nodeSlots(), ruledOut);
    for (const auto& [index, result] : rejected)
        nodeStatuses[static_cast<std::size_t>(index)] = result.status;
    PostFilterCycle cycle{state, nodeStatuses,
                          [this](const NodeInfo& trial) { return filters.run(state, trial).status; },
                          request.randomBits, request.preferredNode};
    cycle.roomNeeded = filters.roomNeeded(state);
    cycle.isInspected = request.isInspected;
    if (!framework.extenders.empty())
        cycle.consultExtenders = [&](Preemption& proposal) { return reviewByExtenders(framework, state, proposal); };
    std::vector<std::string> reasons;
    for (const auto& hook : framework.postFilter) {
        const Status status = postFilterStatuses.emplace_back(hook.plugin->postFilter(cycle));
        if (status.code() != Code::Unschedulable && status.code() != Code::Pending) {
            reasons = status.reasons(); // Any other answer ends the point, and stands alone.
            break;
        }
        std::ranges::move(status.reasons(), std::back_inserter(reasons));
    }
    updates = std::move(cycle.updates);
    nomination = cycle.nomination;
    preemption = std::move(cycle.preemption);
    return fmt::to_string(fmt::join(reasons, ", "));
}

} // namespace schedlab
