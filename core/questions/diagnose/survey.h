// Where a pod is meant to run, and what keeps it off each node.
#pragma once

#include "core/framework/cause.h"
#include "core/questions/diagnose/problem.h"
#include "core/questions/diagnose/scene.h"
#include "core/scheduler/cause_finder.h"

namespace schedlab::diagnosis {

/// The ways in which a pod says where it belongs, in the order in which they narrow the nodes down.
enum class Intent : std::uint8_t { Selector, System, LocalVolume, Device, Toleration, ZonalVolume };

struct SurveyedNode {
    const NodeInfo* info = nullptr;
    const Pool* pool = nullptr;
    /// A cordon and its taint are one.
    std::vector<Cause> causes;
    /// The intent that leaves it out; none for a node that the pod is meant for.
    std::optional<Intent> leftOutBy;

    const Node& node() const { return *info->node; }

    /// The first cause of this type, or null.
    template <typename T>
    const T* find() const {
        for (const Cause& each : causes)
            if (const T* found = std::get_if<T>(&each))
                return found;
        return nullptr;
    }
    /// Causes of this type are in the way, and no others.
    template <typename T>
    bool hasOnly() const {
        return !causes.empty() &&
               std::ranges::all_of(causes, [](const Cause& each) { return std::holds_alternative<T>(each); });
    }
};
using SurveyedNodes = std::vector<const SurveyedNode*>;

/// Good while the scene lasts.
class Survey {
public:
    Survey() = default;
    /// Empty when no profile takes the pod.
    Survey(const Scene& scene, const PodInfoPtr& pod);
    Survey(const Survey&) = delete; // `home` points into `nodes`.
    Survey& operator=(const Survey&) = delete;
    Survey(Survey&&) = default;
    Survey& operator=(Survey&&) = default;
    ~Survey() = default;

    /// What stops the pod whatever the node.
    std::vector<Cause> everywhere;
    /// By pool and name.
    std::vector<SurveyedNode> nodes;
    /// Those that it is meant for, by all the intents that can be met together. Empty only without nodes.
    SurveyedNodes home;
    /// The first intent that none of the nodes left by the earlier ones meets.
    std::optional<Intent> unmet;

    /// A node of its home that nothing keeps it off, or null.
    const SurveyedNode* openNode() const;
    /// The nodes of its home that the test accepts.
    template <typename Test>
    SurveyedNodes homeWhere(Test test) const {
        SurveyedNodes found;
        std::ranges::copy_if(home, std::back_inserter(found),
                             [&](const SurveyedNode* node) { return std::invoke(test, *node); });
        return found;
    }
    /// One for each pool, those of its home first.
    std::vector<PoolVerdict> verdicts() const;
};

/// The causes, without the taint that only comes with a cordon.
std::vector<Cause> withCordonOnce(std::vector<PluginCause> found);
/// The intent that a cause goes against; none for a cause that is only about the node's present state. Every taint
/// that does not tell of a state counts.
std::optional<Intent> intentAgainst(const Cause& cause);
/// Not ready, under pressure, starting or about to be removed. A cordon does not count.
bool isDown(const SurveyedNode& node);
/// The pod's toleration that was evidently meant for this taint and is misspelt, or null.
const Toleration* misspeltToleration(const Scene& scene, const PodSpec& pod, const Taint& taint);
/// The zones that a volume's reach names.
std::vector<Symbol> zonesIn(const NodeSelector& reach);

} // namespace schedlab::diagnosis
