#include "core/scheduler/cycle_replay.h"

#include "core/extenders/extender_session.h"
#include "core/scheduler/extender_steps.h"

namespace schedlab {
namespace {

bool isComplete(const ScoreTable& table) {
    return table.status.isSuccess() && !table.columns.empty();
}

ScoreRow rowOf(const Framework& framework, const ScoreTable& table, std::size_t position) {
    ScoreRow row{.total = table.totals[position]};
    row.cells.reserve(table.columns.size());
    for (std::size_t scorer = 0; scorer < table.columns.size(); ++scorer) {
        const ScoreTable::Column& column = table.columns[scorer];
        row.cells.push_back(column.status.isSkip()
                                ? ScoreCell{}
                                : ScoreCell{column.raw[position], column.normalized[position],
                                            column.normalized[position] * framework.score[scorer].weight});
    }
    return row;
}

template <typename T>
void addSteps(std::vector<Step>& steps, ExtensionPoint point, const std::vector<Hook<T>>& hooks,
              std::span<const Status> statuses) {
    for (std::size_t index = 0; index < statuses.size(); ++index)
        steps.push_back({point, hooks[index].name, statuses[index]});
}

} // namespace

bool CycleReplay::isRuledOut(const NodeInfo& node) const {
    const auto& named = m_decision.preFiltering.nodeNames;
    return !m_decision.preFiltering.status.isSuccess() ||
           (named && !std::ranges::binary_search(*named, node.name, Symbol::ByText{}));
}

const CycleReplay::Hindsight& CycleReplay::hindsight() const {
    if (m_hindsight)
        return *m_hindsight;
    auto& [state, nodes, scores] = m_hindsight.emplace(Hindsight{m_decision.state});
    if (m_decision.extenderSession && !m_decision.extenderSession->calls().empty())
        return *m_hindsight; // What an extender would have said about other nodes is unknown.
    for (const NodeIndex index : state.cluster().nodeOrder())
        if (const NodeInfo& node = state.cluster().node(index);
            !isRuledOut(node) && m_decision.filters.run(state, node).status.isSuccess())
            nodes.push_back(&node);
    if (nodes.size() > m_decision.scores.totals.size() && m_decision.scores.status.isSuccess())
        scores = scoreNodes(m_framework, state, nodes);
    return *m_hindsight;
}

CycleDetail CycleReplay::detail(std::size_t index, const Cycle& cycle) const {
    CycleDetail detail{.index = index,
                       .cycle = cycle,
                       .nodesToFind = m_decision.nodesToFind,
                       .usedNominatedNode = m_decision.usedNominatedNode,
                       .preemption = m_decision.preemption};
    for (const auto& hook : m_framework.filter)
        detail.filters.push_back(hook.name);
    const ScoreTable& table = m_decision.scores.totals.empty() ? hindsight().scores : m_decision.scores;
    for (const auto& hook : m_framework.score) {
        const std::size_t scorer = detail.scorers.size();
        const bool isReached = scorer < table.columns.size();
        detail.scorers.push_back({hook.name, hook.weight, isReached && table.columns[scorer].status.isSkip(),
                                  isReached && table.columns[scorer].normalizes});
    }
    addNodes(detail);
    addSchedulingSteps(detail);
    addExtenderCalls(detail, m_framework, m_decision);
    if (cycle.node != noNode)
        addBindingSteps(detail);
    return detail;
}

void CycleReplay::addNodes(CycleDetail& detail) const {
    const Cluster& cluster = m_decision.state.cluster();
    const auto order = cluster.nodeOrder();
    std::vector<NodeDetail*> byIndex(cluster.nodeSlots());
    const auto at = [&](NodeIndex node) -> NodeDetail& { return *byIndex[static_cast<std::size_t>(node)]; };
    detail.nodes.reserve(order.size());
    for (std::size_t step = 0; step < order.size(); ++step) {
        const NodeInfo& node =
            cluster.node(order[(static_cast<std::size_t>(detail.cycle.startIndex) + step) % order.size()]);
        NodeDetail& row = *(byIndex[static_cast<std::size_t>(node.index)] =
                                &detail.nodes.emplace_back(NodeDetail{node.index, node.node}));
        if (isRuledOut(node) && !m_decision.usedNominatedNode) {
            row.fate = NodeFate::RuledOut;
            row.status = m_decision.ruledOut;
            row.rejectedBy = m_decision.preFiltering.decidedBy.front();
        }
        row.filters.reserve(detail.filters.size());
        for (int filter = 0; filter < std::ssize(detail.filters); ++filter) {
            const auto& hook = m_framework.filter[static_cast<std::size_t>(filter)];
            const Status status = hook.isExtender ? hook.plugin->filter(m_decision.state, node)
                                                  : m_decision.filters.runOne(m_decision.state, node, filter);
            const Verdict unseen = row.fate == NodeFate::RuledOut ? Verdict::NotReached : Verdict::NotSampled;
            row.filters.push_back({status.isSkip() ? Verdict::Skipped : unseen, status});
        }
    }

    const auto markReached = [&](NodeDetail& row, int failedAt) {
        for (int filter = 0; filter < std::ssize(row.filters); ++filter)
            if (Verdict& verdict = row.filters[static_cast<std::size_t>(filter)].verdict; verdict != Verdict::Skipped)
                verdict = filter < failedAt    ? Verdict::Passed
                          : filter == failedAt ? Verdict::Failed
                                               : Verdict::NotReached;
    };
    std::vector<Rejection> rejections = m_decision.rejected;
    rejections.insert(rejections.end(), m_decision.dropped.begin(), m_decision.dropped.end());
    for (const auto& [node, result] : rejections) {
        at(node).fate = NodeFate::Rejected;
        at(node).status = result.status;
        at(node).rejectedBy = detail.filters[static_cast<std::size_t>(result.filter)];
        markReached(at(node), result.filter);
    }
    for (std::size_t position = 0; position < m_decision.feasible.size(); ++position) {
        NodeDetail& row = at(m_decision.feasible[position]->index);
        row.fate = NodeFate::Feasible;
        markReached(row, static_cast<int>(row.filters.size()));
        if (isComplete(m_decision.scores))
            row.scores = rowOf(m_framework, m_decision.scores, position);
    }
    for (const NodeIndex node : m_decision.best)
        at(node).isBest = true;
    if (const Hindsight& all = hindsight(); isComplete(all.scores))
        for (std::size_t position = 0; position < all.nodes.size(); ++position)
            at(all.nodes[position]->index).hindsightScores = rowOf(m_framework, all.scores, position);
}

void CycleReplay::addSchedulingSteps(CycleDetail& detail) const {
    auto& steps = detail.steps;
    for (const auto& hook : m_framework.preEnqueue)
        steps.push_back({ExtensionPoint::PreEnqueue, hook.name});
    steps.push_back({ExtensionPoint::QueueSort, m_framework.queueSort.front().name});
    for (const PodIndex unseen : detail.cycle.unseenPods)
        steps.back().notes.push_back(
            fmt::format("This scheduler's cache does not show {} yet, which another has just placed",
                        m_decision.state.cluster().pod(unseen).info->pod->meta.key()));

    const std::vector<Status>& preFilter = m_decision.preFiltering.statuses;
    for (std::size_t index = 0; index < preFilter.size(); ++index) {
        Step& step =
            steps.emplace_back(Step{ExtensionPoint::PreFilter, m_framework.preFilter[index].name, preFilter[index]});
        if (std::ranges::count(m_decision.preFiltering.decidedBy, step.plugin) > 0)
            if (std::string why = explainPreFilter(step.plugin).summary; !why.empty())
                step.notes.push_back(std::move(why));
    }
    if (m_decision.preFiltering.status.isSuccess() && !detail.nodes.empty()) {
        const FilterResult last = m_decision.rejected.empty() ? FilterResult{} : m_decision.rejected.back().result;
        for (std::size_t filter = 0; filter < detail.filters.size(); ++filter) {
            const bool isSkipped = detail.nodes.front().filters[filter].verdict == Verdict::Skipped;
            const bool isError = last.status.isError() && std::cmp_equal(last.filter, filter);
            steps.push_back({ExtensionPoint::Filter, detail.filters[filter],
                             isError     ? last.status
                             : isSkipped ? Status::skip()
                                         : Status::success()});
        }
    }
    addSteps(steps, ExtensionPoint::PostFilter, m_framework.postFilter, m_decision.postFilterStatuses);

    const ScoreTable& table = m_decision.scores;
    addSteps(steps, ExtensionPoint::PreScore, m_framework.preScore, table.preScore);
    for (std::size_t scorer = 0; scorer < table.columns.size(); ++scorer)
        steps.push_back({ExtensionPoint::Score, m_framework.score[scorer].name, table.columns[scorer].status});
    if (!isComplete(table))
        return;
    // A plugin without a NormalizeScore has a step too, as its weight is applied here.
    for (std::size_t scorer = 0; scorer < table.columns.size(); ++scorer)
        steps.push_back({ExtensionPoint::NormalizeScore, m_framework.score[scorer].name, table.columns[scorer].status});
}

void CycleReplay::addBindingSteps(CycleDetail& detail) const {
    const std::vector<Step>& kept = detail.cycle.bindingSteps;
    const auto add = [&](ExtensionPoint point, const auto& hooks) {
        for (const auto& hook : hooks) {
            const auto found = std::ranges::find_if(
                kept, [&](const Step& step) { return step.point == point && step.plugin == hook.name; });
            const Status status =
                detail.steps.emplace_back(found == kept.end() ? Step{point, hook.name} : *found).status;
            if (!status.isSuccess() && !status.isSkip())
                return false;
        }
        return true;
    };
    if (add(ExtensionPoint::Reserve, m_framework.reserve) && add(ExtensionPoint::Permit, m_framework.permit) &&
        add(ExtensionPoint::PreBind, m_framework.preBind) && add(ExtensionPoint::Bind, m_framework.bind))
        add(ExtensionPoint::PostBind, m_framework.postBind);
    std::ranges::copy_if(kept, std::back_inserter(detail.steps),
                         [](const Step& step) { return step.point == ExtensionPoint::Unreserve; });
}

Explanation CycleReplay::explainFilter(NodeIndex node, std::size_t filter) const {
    const auto& hook = m_framework.filter[filter];
    if (hook.isExtender)
        return hook.plugin->explainFilter(m_decision.state, m_decision.state.cluster().node(node));
    const std::vector<Status>& preFilter = m_decision.preFiltering.statuses;
    if (hook.preparedBy >= std::ssize(preFilter))
        return {"Not run: the cycle ended before its PreFilter"};
    if (hook.preparedBy >= 0 && hook.preparedBy + 1 == std::ssize(preFilter) &&
        !m_decision.preFiltering.status.isSuccess() && !preFilter.back().isSkip())
        return explainPreFilter(hook.name);
    return m_decision.filters.explain(m_decision.state, m_decision.state.cluster().node(node),
                                      static_cast<int>(filter));
}

Explanation CycleReplay::explainPreFilter(Symbol plugin) const {
    const std::vector<Status>& statuses = m_decision.preFiltering.statuses;
    for (std::size_t index = 0; index < statuses.size(); ++index) {
        if (m_framework.preFilter[index].name != plugin)
            continue;
        Explanation explanation = m_framework.preFilter[index].plugin->explainPreFilter(m_decision.state);
        if (explanation.summary.empty())
            explanation.summary = statuses[index].message();
        return explanation;
    }
    return {};
}

Explanation CycleReplay::explainScore(NodeIndex node, std::size_t scorer) const {
    const auto positionIn = [node](NodeList nodes) {
        return static_cast<std::size_t>(std::ranges::find(nodes, node, &NodeInfo::index) - nodes.begin());
    };
    const bool wasScored =
        isComplete(m_decision.scores) && positionIn(m_decision.feasible) < m_decision.feasible.size();
    const NodeList nodes = wasScored ? m_decision.feasible : hindsight().nodes;
    const ScoreTable& table = wasScored ? m_decision.scores : hindsight().scores;
    const std::size_t position = positionIn(nodes);
    if (position == nodes.size())
        return {nodes.empty() && !m_decision.feasible.empty() ? "Not scored" : "Not scored: the pod does not fit here"};
    if (!isComplete(table))
        return {"Not scored: scoring ended with an error"};
    const ScoreTable::Column& column = table.columns[scorer];
    const auto& hook = m_framework.score[scorer];
    if (column.status.isSkip())
        return hook.isExtender ? hook.plugin->explainScore(m_decision.state, {nodes, {}, position})
                               : Explanation{"Skipped: it has nothing to score for this pod"};

    Explanation explanation =
        hook.plugin->explainScore(wasScored ? m_decision.state : hindsight().state, {nodes, column.raw, position});
    explanation.working.push_back(fmt::format("{} × weight {} = {}", column.normalized[position], hook.weight,
                                              column.normalized[position] * hook.weight));
    if (nodes[position]->isBare && !hook.isExtender)
        explanation.details.emplace_back("An extender answered with whole nodes, and kube-scheduler scores those as "
                                         "though they had no pods and no images. nodeCacheCapable avoids that.");
    return explanation;
}

} // namespace schedlab
