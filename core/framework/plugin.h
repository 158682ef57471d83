// The extension points. A plugin derives from those that it extends, and has a line in the registry.
#pragma once

#include "core/framework/binding_cycle.h"
#include "core/framework/cluster_event.h"
#include "core/framework/cycle_state.h"
#include "core/framework/explanation.h"

#include <optional>
#include <span>
#include <vector>

namespace schedlab {

class PostFilterCycle;
class ScoredColumns;

inline constexpr std::int64_t maxNodeScore = 100;

/// Plugins are immutable. What one works out for a pod goes in the CycleState, and what it keeps
/// across cycles in a ClusterIndex.
class Plugin {
public:
    virtual ~Plugin() = default;

    /// Which changes can undo this plugin's rejection. A pod's own updates are always offered.
    virtual EventInterest interest() const { return {}; }
    /// Upstream's queueing hint: whether a pod that this plugin rejected or gated deserves another attempt.
    virtual bool isWorthRetrying(const ClusterEvent& /*event*/, const PodInfo& /*pod*/, const Cluster&) const {
        return true;
    }
};

class PreEnqueuePlugin : public virtual Plugin {
public:
    virtual Status preEnqueue(const Pod& pod, const Cluster& cluster) const = 0;
};

class QueueSortPlugin : public virtual Plugin {
public:
    /// Pods of which neither is less keep the order in which they entered the queue.
    virtual bool less(const PodRecord& left, const PodRecord& right) const = 0;
};

struct PreFilterResult {
    PreFilterResult(Status result = {}, std::optional<std::vector<Symbol>> names = {})
        : status(result), nodeNames(std::move(names)) {}
    /// Skip also skips this plugin's Filter.
    Status status;
    /// When set, only these nodes are looked at.
    std::optional<std::vector<Symbol>> nodeNames;
};

class PreFilterPlugin : public virtual Plugin {
public:
    virtual PreFilterResult preFilter(CycleState& state) const = 0;
    /// Why preFilter rejected the pod or narrowed the nodes, with what would mend it. Empty: its message says it all.
    virtual Explanation explainPreFilter(const CycleState& /*state*/) const { return {}; }
};

using NodeList = std::span<const NodeInfo* const>;

/// Calls `plugin.filter()` on each node. Given a final class, it costs no call for a node.
template <typename Filter>
[[gnu::flatten]] bool filterEach(const Filter& plugin, const CycleState& state, NodeList nodes,
                                 std::span<Status> statuses) {
    bool allPass = true;
    for (std::size_t position = 0; position < nodes.size(); ++position) {
        if (const Status status = plugin.filter(state, *nodes[position]); !status.isSuccess()) [[unlikely]] {
            statuses[position] = status;
            allPass = false;
        }
    }
    return allPass;
}

/// The same for `plugin.score()`. Returns the first error.
template <typename Scorer>
[[gnu::flatten]] Status scoreEach(const Scorer& plugin, const CycleState& state, NodeList nodes,
                                  std::span<std::int64_t> scores) {
    for (std::size_t position = 0; position < nodes.size(); ++position) {
        const auto score = plugin.score(state, *nodes[position]);
        if (!score.status.isSuccess())
            return score.status;
        scores[position] = score.value;
    }
    return Status::success();
}

class FilterPlugin : public virtual Plugin {
public:
    virtual Status filter(const CycleState& state, const NodeInfo& node) const = 0;
    /// Why the node passes or fails, from the same helpers that filter() decides by.
    virtual Explanation explainFilter(const CycleState& state, const NodeInfo& node) const = 0;
    /// Called in place of preFilter when a profile has this plugin at Filter only. It either prepares
    /// the state, or returns the error that filter() is then taken to give.
    virtual Status withoutPreFilter(CycleState& /*state*/) const { return Status::success(); }

    // The rest is only for speed.

    /// The causes of explainFilter() without its words; none for a node that passes.
    virtual std::vector<Cause> causes(const CycleState& state, const NodeInfo& node) const {
        return explainFilter(state, node).causes;
    }
    /// Sets the statuses of the nodes that fail, and says whether all pass. A plugin that runs for most pods
    /// overrides this with the same line, in the file that has its filter().
    virtual bool filterAll(const CycleState& state, NodeList nodes, std::span<Status> statuses) const {
        return filterEach(*this, state, nodes, statuses);
    }
    /// Set if all that filter() asks of a node's pods is that they leave this room; an empty Room if it asks nothing.
    /// When every filter has one, preemption finds its victims by arithmetic.
    virtual std::optional<Room> roomNeeded(const CycleState& /*state*/) const { return std::nullopt; }
    /// Set if filter() passes every node that has this much free and is plain, as NodeColumns defines that. The
    /// scheduler then asks only about the others.
    virtual std::optional<Resources> roomOnPlainNodes(const CycleState& /*state*/) const { return std::nullopt; }
};

class PostFilterPlugin : public virtual Plugin {
public:
    /// Success ends the point. See post_filter_cycle.h for how to ask for changes.
    virtual Status postFilter(PostFilterCycle& cycle) const = 0;
};

class PreScorePlugin : public virtual Plugin {
public:
    /// Skip also skips this plugin's Score.
    virtual Status preScore(CycleState& state, NodeList feasible) const = 0;
};

struct NodeScore {
    NodeScore(std::int64_t score) : value(score) {}
    NodeScore(Status error) : status(error) {}
    std::int64_t value = 0;
    Status status;
};

/// The raw scores of all scored nodes, and which of them is being explained.
struct ScoreContext {
    NodeList nodes;
    std::span<const std::int64_t> raw;
    std::size_t position = 0;

    const NodeInfo& node() const { return *nodes[position]; }
};

class ScorePlugin : public virtual Plugin {
public:
    virtual NodeScore score(const CycleState& state, const NodeInfo& node) const = 0;
    /// Brings the raw scores into 0 to maxNodeScore. False: the plugin has no NormalizeScore.
    virtual bool normalizeScore(const CycleState& /*state*/, NodeList /*nodes*/,
                                std::span<std::int64_t> /*scores*/) const {
        return false;
    }
    /// Its working ends in the normalized score; the framework adds the weight.
    virtual Explanation explainScore(const CycleState& state, const ScoreContext& context) const = 0;
    /// As withoutPreFilter, when this plugin is not at PreScore, whether it has none or the profile disables it.
    virtual Status withoutPreScore(CycleState& /*state*/, NodeList /*feasible*/) const { return Status::success(); }
    /// As FilterPlugin::filterAll. The scores start as zeros.
    virtual Status scoreAll(const CycleState& state, NodeList nodes, std::span<std::int64_t> scores) const {
        return scoreEach(*this, state, nodes, scores);
    }
    /// True if all nodes get the same score. It is asked only in a cycle that has ScoredColumns, which then skips it.
    virtual bool scoresAllAlike(const CycleState& /*state*/) const { return false; }
    /// For a plugin that scores by the nodes' resources alone: adds each node's final score, times the weight, to its
    /// total. False, with nothing added, where only score() can tell.
    virtual bool addScores(const PodInfo& /*pod*/, const ScoredColumns& /*nodes*/, std::int32_t /*weight*/,
                           std::span<std::int32_t> /*totals*/) const {
        return false;
    }
};

class ReservePlugin : public virtual Plugin {
public:
    virtual Status reserve(BindingCycle& binding) const = 0;
    /// Called on every Reserve plugin, last first, when this or any later point fails.
    virtual void unreserve(BindingCycle& binding) const = 0;
};

class PermitPlugin : public virtual Plugin {
public:
    virtual Status permit(BindingCycle& binding) const = 0;
};

class PreBindPlugin : public virtual Plugin {
public:
    virtual Status preBind(BindingCycle& binding) const = 0;
};

class BindPlugin : public virtual Plugin {
public:
    /// Skip hands the pod to the next Bind plugin.
    virtual Status bind(BindingCycle& binding) const = 0;
};

class PostBindPlugin : public virtual Plugin {
public:
    virtual void postBind(BindingCycle& binding) const = 0;
};

} // namespace schedlab
