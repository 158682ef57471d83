// What the rules of a diagnosis are given, and what they give back.
#pragma once

#include "core/questions/diagnose/survey.h"

namespace schedlab::diagnosis {

/// Without those that are being deleted.
std::vector<const WorkloadPod*> waitingPodsOf(const WorkloadStatus& status);

/// One stuck workload in a scene.
struct Case {
    /// `wanted` chooses among the waiting pods.
    Case(const Scene& where, const WorkloadStatus& workload, Symbol wanted = {});

    const Scene& scene;
    const WorkloadStatus& status;
    /// The waiting pod that stands for the others; null when none waits.
    const WorkloadPod* waiting = nullptr;
    /// That pod or, if it is of an old template, the one that would replace it.
    PodInfoPtr podInfo;
    Survey survey;
    /// No API server has stored the workload, so a change to it is an edit of its file, and starts no rollout.
    bool isManifest = false;

    const Cluster& cluster() const { return scene.cluster(); }
    const Pod& pod() const { return *podInfo->pod; }
    Symbol ns() const { return status.workload.ns; }
    /// Null unless the workload is a T.
    template <typename T>
    const T* as() const {
        return objectCast<T>(status.object.get());
    }
    /// What its next pod is made from, before admission; null when the cluster lacks the workload.
    const PodSpec* templateSpec() const;
    std::vector<const WorkloadPod*> waitingPods() const { return waitingPodsOf(status); }
    /// The running pods that a rollout is to replace.
    std::vector<const WorkloadPod*> oldPods() const;
    bool owns(const ObjectRef& pod) const;
    /// Only one node will do, as for a DaemonSet's pod or a local volume, so a new node cannot help.
    bool isPinned() const;
    /// "the pool general", "the pool general in zone b" or "the node a".
    std::string homeWords() const;
    /// A node that would take the waiting pod if this one had gone, or null.
    const NodeInfo* openNodeWithout(PodIndex other) const;
};

/// A cause of one type on the node that has the fewest others, and whether it is on every node that is up.
template <typename T>
struct Sighting {
    const T* found = nullptr;
    SurveyedNodes nodes;
    bool isEverywhere = true;

    explicit Sighting(const Case& stuck) {
        std::size_t fewest = 0;
        for (const SurveyedNode* node : stuck.survey.home) {
            const T* here = node->find<T>();
            if (!here) {
                isEverywhere = isEverywhere && (isDown(*node) || node->find<cause::Cordon>());
                continue;
            }
            nodes.push_back(node);
            if (!found || node->causes.size() < fewest) {
                found = here;
                fewest = node->causes.size();
            }
        }
    }
};

/// Whether a change to the workload is as if the input had it.
bool isOnlyManifest(const Run& run, const WorkloadStatus& status);

/// What a remedy does not respect, for ranking: the lower the better. Those of several steps add up.
namespace rank {
/// It undoes what is evidently a mistake, or left over.
inline constexpr int undo = 10;
/// The rollout, the pool or the neighbours give room.
inline constexpr int rollout = 30;
inline constexpr int growth = 34;
inline constexpr int shift = 45;
/// It gives up something that the author asked for.
inline constexpr int givesUp = 100;
inline constexpr int losesData = 200;
} // namespace rank

/// A step that might help. Only a branch makes it a remedy.
struct Proposal {
    RemedyKind kind = RemedyKind::AddNodes;
    int rank = 0;
    /// A sentence in the imperative.
    std::string step;
    /// Empty for advice that no command carries out.
    std::vector<Change> changes;
    /// Whole sentences.
    std::vector<std::string> costs;
    /// What we cannot simulate and take on trust, to follow "It rests on this:". The remedy is then not proven.
    std::string assumption;
    /// What stands in for that in the branch.
    std::vector<Change> assumed;
    /// False when not even a stand-in can show what follows.
    bool canBeTried = true;
    bool isSafe = true;
    /// For new nodes: how many it probably takes, since other pending pods get some first.
    int likelyNodes = 0;
};

struct Findings {
    /// The first is the root cause.
    std::vector<RootCause> causes;
    /// Those that keep the pod off only some of its nodes. They come after the others.
    std::vector<RootCause> partialCauses;
    std::vector<Proposal> proposals;

    void blame(RootCause found, bool isWhole = true) { (isWhole ? causes : partialCauses).push_back(std::move(found)); }
    /// The reference is good until the next call.
    Proposal& propose(Proposal proposal) { return proposals.emplace_back(std::move(proposal)); }
};

/// Applies the rules. There is always a cause, and the proposals are best first.
Findings examine(const Case& stuck);

/// "the pool general", "the pool general in zone b" or "the node a".
std::string placeOf(const SurveyedNodes& nodes);
/// That place, and the form of a verb that agrees with it.
std::string placeThat(const SurveyedNodes& nodes, std::string_view singular, std::string_view plural);
std::vector<Symbol> namesOf(const SurveyedNodes& nodes);
/// The first few, for the objects of a cause.
std::vector<ObjectRef> refsOf(const SurveyedNodes& nodes);

} // namespace schedlab::diagnosis
