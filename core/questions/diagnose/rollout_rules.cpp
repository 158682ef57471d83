// What holds a workload back between its controller and the scheduler's queue.
#include "core/questions/diagnose/rules.h"

#include "core/api/change/manifest.h"
#include "core/api/node_conditions.h"
#include "core/api/workloads.h"
#include "core/questions/diagnose/edits.h"
#include "core/questions/diagnose/phrases.h"
#include "core/simulation/controllers/workloads/ownership.h"
#include "core/simulation/pools/node_offer.h"
#include "core/simulation/start_date.h"

#include <fmt/chrono.h>

namespace schedlab::diagnosis {
namespace {

/// How many pods the rollout may be short of; none when the workload has no such setting.
std::optional<std::int64_t> allowedUnavailable(const Case& stuck) {
    const auto wanted = static_cast<std::int32_t>(stuck.status.wanted);
    if (const auto* daemons = stuck.as<DaemonSet>(); daemons && !daemons->onDelete && daemons->maxSurge.value > 0)
        return 0;
    const auto* deployment = stuck.as<Deployment>();
    if (!deployment || deployment->recreate)
        return std::nullopt;
    const std::int32_t unavailable = scaled(deployment->maxUnavailable, wanted, false);
    return unavailable == 0 && scaled(deployment->maxSurge, wanted, true) == 0 ? 1 : unavailable;
}

std::string whyNoOldPodGoes(const Case& stuck) {
    const auto* deployment = stuck.as<Deployment>();
    if (!deployment)
        return "maxSurge keeps the old pod until the new one is ready";
    const CountOrPercent limit = deployment->maxUnavailable;
    if (limit.isPercent && limit.value > 0)
        return fmt::format("a maxUnavailable of {}% of {} rounds down to 0", limit.value,
                           counted(stuck.status.wanted, "replica"));
    return "maxUnavailable is 0";
}

/// What the new pod lacks on a node that an old one would leave to it.
std::string whatOldPodHolds(const Case& stuck, const NodeInfo& open) {
    if (!stuck.survey.everywhere.empty())
        return "the claim that an old pod has";
    const SurveyedNode& node = *std::ranges::find(stuck.survey.nodes, &open, &SurveyedNode::info);
    if (const auto* claim = node.find<cause::VolumeClaim>())
        return fmt::format("the claim {}, which only one pod may use", claim->claim);
    if (node.find<cause::DeviceClaim>())
        return "the devices that an old pod holds";
    if (const auto* affinity = node.find<cause::PodAffinity>())
        return fmt::format("a {} without an old pod, because of its anti-affinity",
                           domainNoun(affinity->term.topologyKey));
    if (const auto* port = node.find<cause::PortTaken>())
        return fmt::format("the host port {}, which the old pods hold", port->port);
    if (const auto* shortage = node.find<cause::Shortage>())
        return shortage->resource == names::pods ? "the pod slot that an old pod holds"
                                                 : fmt::format("the {} that an old pod holds", shortage->resource);
    return "the place of an old pod";
}

/// The filters cannot tell that devices would be free, since a controller releases them.
const NodeInfo* nodeWithOldDevices(const Case& stuck, const WorkloadPod& old) {
    for (const SurveyedNode* node : stuck.survey.home)
        if (node->info->name == old.node && node->hasOnly<cause::DeviceClaim>() &&
            !old.pod->spec.resourceClaims.empty())
            return node->info;
    return nullptr;
}

Proposal forcingDeletion(const std::vector<PodPtr>& pods, StuckCause why) {
    std::vector<Symbol> podNames;
    Proposal proposal{.rank = rank::rollout, .isSafe = false};
    for (const PodPtr& pod : pods) {
        podNames.push_back(pod->meta.name);
        if (!pod->meta.finalizers.empty())
            proposal.changes.emplace_back(change::Patch{
                pod->ref(), Value::map({{"metadata", Value::map({{"finalizers", Value()}})}}), PatchType::Merge});
        if (why != StuckCause::Finalizer)
            proposal.changes.emplace_back(change::Delete{pod->ref(), true});
    }
    if (why == StuckCause::Finalizer) {
        proposal.kind = RemedyKind::RemoveFinalizer;
        proposal.step = fmt::format("Remove the finalizers of {}.", listedNames(podNames));
        proposal.costs = {"Whatever the finalizer's controller was to clean up is left behind, so first see whether "
                          "that controller can be started."};
    } else {
        proposal.kind = RemedyKind::ForceDelete;
        proposal.step =
            fmt::format("Make sure that {} is shut down, and then delete {} by force.",
                        why == StuckCause::NodeUnreachable ? "the machine" : "the container", listedNames(podNames));
        proposal.costs = {"If the old pod still runs, two copies run at once, and they can corrupt or lose data."};
    }
    return proposal;
}

std::string whyItStays(const Pod& pod, Symbol node, StuckCause why) {
    if (why == StuckCause::Finalizer)
        return fmt::format("{} keeps it", named("finalizer", pod.meta.finalizers));
    return why == StuckCause::NodeUnreachable
               ? fmt::format("its node {} is unreachable, so no kubelet confirms that it has stopped", node)
               : fmt::format("the kubelet of {} has not stopped it", node);
}

Proposal deletingWaitingPods(const Case& stuck, RemedyKind kind, int rank, bool onlyStale) {
    Proposal proposal{.kind = kind, .rank = rank};
    std::vector<Symbol> podNames;
    for (const WorkloadPod* each : stuck.waitingPods()) {
        if (onlyStale && each->isUpdated)
            continue;
        podNames.push_back(each->pod->meta.name);
        proposal.changes.emplace_back(change::Delete{each->pod->ref()});
    }
    proposal.step = fmt::format("Delete {}, so that the {} makes {} again.", named("pod", podNames),
                                stuck.status.workload.kind, podNames.size() == 1 ? "it" : "them");
    return proposal;
}

Proposal restarting(const Case& stuck) {
    if (!stuck.as<Deployment>())
        return deletingWaitingPods(stuck, RemedyKind::ReplacePod, rank::undo, false);
    const std::time_t now = latestTimestamp(stuck.scene.run().inputs.objects).time_since_epoch().count() + 1;
    return {RemedyKind::RestartRollout, rank::undo, "Restart the rollout, so that its pods are made again.",
            amending(*stuck.status.object, [now](Value& manifest) {
                Value& notes = manifest["spec"]["template"]["metadata"]["annotations"];
                notes.erase("eks.amazonaws.com/compute-type");
                notes["kubectl.kubernetes.io/restartedAt"] = fmt::format("{:%Y-%m-%dT%H:%M:%SZ}", fmt::gmtime(now));
            })};
}

/// The scheduler that made this node for a single pod; empty for an ordinary node.
Symbol serverlessSchedulerOf(const NodeInfo& node) {
    static const Symbol computeType("eks.amazonaws.com/compute-type");
    if (node.node->meta.labels.get(computeType).str() == "fargate")
        return Symbol("fargate-scheduler");
    const Symbol name =
        node.allowedPods == 1 && !node.pods.empty() ? node.pods.front()->pod->spec.schedulerName : Symbol();
    return name == names::defaultScheduler ? Symbol() : name;
}

} // namespace

void checkPause(const Case& stuck, Findings& findings) {
    const auto* deployment = stuck.as<Deployment>();
    if (!deployment || !deployment->paused || (stuck.waiting && stuck.waiting->isUpdated) || stuck.status.refusal)
        return;
    findings.blame({CauseKind::RolloutPaused,
                    "The rollout is paused, so no pods are made from the present template.",
                    {deployment->ref()}});
    findings.propose({RemedyKind::ResumeRollout,
                      rank::undo,
                      "Resume the rollout.",
                      amending(*deployment, [](Value& manifest) { manifest["spec"]["paused"] = false; }),
                      {"Every change that was made during the pause is rolled out."}});
}

void checkTermination(const Case& stuck, Findings& findings) {
    const auto first =
        std::ranges::find_if(stuck.status.pods, [](const WorkloadPod& each) { return each.stuck != StuckCause::None; });
    if (first == stuck.status.pods.end())
        return;
    std::vector<PodPtr> pods;
    RootCause found{CauseKind::StuckTerminating, fmt::format("{} is stuck terminating: {}.", first->pod->meta.name,
                                                             whyItStays(*first->pod, first->node, first->stuck))};
    for (const WorkloadPod& each : stuck.status.pods) {
        if (each.stuck == first->stuck) {
            pods.push_back(each.pod);
            found.objects.push_back(each.pod->ref());
        }
    }
    if (first->stuck == StuckCause::NodeUnreachable)
        found.objects.push_back({Kind::Node, {}, first->node});
    if (!stuck.as<Pod>())
        found.details.push_back(
            fmt::format("The {} makes no new pod until the old one has gone.", stuck.status.workload.kind));
    findings.blame(std::move(found));
    findings.propose(forcingDeletion(pods, first->stuck));
}

void checkStuckNeighbours(const Case& stuck, Findings& findings) {
    constexpr std::size_t mostTried = 20;
    const std::vector<PodIndex>& candidates = stuck.scene.stuckPods();
    for (const PodIndex index : std::span(candidates).first(std::min(candidates.size(), mostTried))) {
        if (stuck.survey.openNode() || !stuck.openNodeWithout(index))
            continue;
        const PodRecord& record = stuck.cluster().pod(index);
        const Pod& pod = *record.info->pod;
        const StuckCause why = whyStuck(stuck.cluster(), record);
        findings.blame({CauseKind::StuckTerminating,
                        fmt::format("It waits for {}, which is stuck terminating: {}.", pod.meta.key(),
                                    whyItStays(pod, stuck.cluster().node(record.node).name, why)),
                        {pod.ref()}});
        findings.propose(forcingDeletion({record.info->pod}, why));
        return;
    }
}

void checkReadiness(const Case& stuck, Findings& findings) {
    for (const WorkloadPod& each : stuck.status.pods) {
        const PodRecord& record = stuck.cluster().pod(each.index);
        if (each.outcome != PodOutcome::Placed || isReady(record))
            continue;
        const NodeInfo* node = stuck.cluster().findNode(each.node);
        const bool isNodeDown = !node || readiness(*node->node) != ConditionStatus::True;
        findings.blame(
            {CauseKind::NotReady,
             fmt::format("{} has a node but is not ready, because {}, and the {} waits for it.", each.pod->meta.name,
                         isNodeDown                  ? fmt::format("{} is down", each.node)
                         : each.pod->status.crashing ? "a container does not start or keeps crashing"
                                                     : "it does not pass its readiness check",
                         stuck.status.workload.kind),
             {each.pod->ref()},
             {"The scheduler has done its part: look at the pod's events and logs."}});
        if (!each.isUpdated && stuck.as<StatefulSet>())
            findings.propose(
                {.kind = RemedyKind::ReplacePod,
                 .rank = rank::undo,
                 .step = fmt::format("Delete the pod {}, so that it is made again from the present template.",
                                     each.pod->meta.name),
                 .changes = {change::Delete{each.pod->ref()}},
                 .assumption = "a pod of the present template becomes ready"});
        return;
    }
}

void checkStalePod(const Case& stuck, Findings& findings) {
    if (stuck.podInfo->pod == stuck.waiting->pod || !stuck.survey.openNode() ||
        !stuck.pod().spec.schedulingGates.empty())
        return;
    findings.blame({CauseKind::StalePod,
                    fmt::format("The template would fit by now, but {} was made from an earlier one, and the {} does "
                                "not replace it while it is pending.",
                                stuck.waiting->pod->meta.name, stuck.status.workload.kind),
                    {stuck.waiting->pod->ref()}});
    findings.propose(deletingWaitingPods(stuck, RemedyKind::ReplacePod, rank::undo, true));
}

void checkGates(const Case& stuck, Findings& findings) {
    const std::vector<Symbol>& gates = stuck.pod().spec.schedulingGates;
    if (gates.empty())
        return;
    const PodSpec* written = stuck.templateSpec();
    const bool isInTemplate = written && !written->schedulingGates.empty() && !stuck.as<Pod>();
    const bool isQueued = gates.front().str().starts_with("kueue.x-k8s.io/");
    findings.blame(
        {CauseKind::Gated,
         isQueued ? "Kueue has not admitted it yet, and holds it back with a scheduling gate."
                  : fmt::format("{} {}, and nothing has lifted it, so the scheduler never tries the pod.",
                                isInTemplate ? "Its template has" : "The pod has", named("scheduling gate", gates)),
         {isInTemplate ? stuck.status.object->ref() : stuck.pod().ref()}});
    const int cost = isQueued ? rank::givesUp : rank::undo;
    Proposal proposal{RemedyKind::LiftGate, cost, fmt::format("Lift {} from the waiting pods.", named("gate", gates))};
    if (isInTemplate && (!stuck.as<Job>() || stuck.isManifest)) {
        proposal = editingPods(stuck, RemedyKind::LiftGate, cost,
                               fmt::format("Take {} out of the template.", named("gate", written->schedulingGates)),
                               [](Value& spec) { spec.erase("schedulingGates"); });
    } else {
        const Value lifted = Value::map({{"spec", Value::map({{"schedulingGates", Value()}})}});
        for (const WorkloadPod* each : stuck.waitingPods())
            if (!each->pod->spec.schedulingGates.empty())
                proposal.changes.emplace_back(change::Patch{each->pod->ref(), lifted});
    }
    proposal.costs.emplace_back("If the gate's controller still runs, the pods go ahead without its consent.");
    findings.propose(std::move(proposal));
}

void checkScheduler(const Case& stuck, Findings& findings) {
    if (stuck.scene.frameworkOf(stuck.pod()))
        return;
    const Symbol wanted = stuck.pod().spec.schedulerName;
    std::vector<Symbol> profiles;
    for (const config::Profile& profile : stuck.scene.run().inputs.config.profiles)
        profiles.emplace_back(profile.schedulerName);
    const bool runsElsewhere = std::ranges::any_of(stuck.cluster().pods(), [&](const PodRecord& record) {
        return record.isOnNode() && record.info->pod->spec.schedulerName == wanted;
    });
    const Symbol likely = runsElsewhere ? Symbol() : likelyName(wanted, profiles);
    findings.blame(
        {CauseKind::NoScheduler,
         runsElsewhere
             ? fmt::format("It waits for the scheduler {}, which has placed other pods but is not simulated; "
                           "see whether that still runs.",
                           wanted)
             : fmt::format("It asks for the scheduler {}, which no profile serves and which has placed no pod{}.",
                           wanted, likely.empty() ? "" : fmt::format("; {} was probably meant", likely)),
         {stuck.pod().ref()}});
    const Symbol chosen = likely.empty() ? profiles.front() : likely;
    Proposal& proposal = findings.propose(editingPods(
        stuck, RemedyKind::SetScheduler, runsElsewhere ? rank::givesUp : rank::undo,
        fmt::format("Set schedulerName to {}.", chosen), [chosen](Value& spec) { spec["schedulerName"] = chosen; }));
    if (likely.empty())
        proposal.costs.push_back(fmt::format("The pods go without whatever {} does differently.", wanted));
}

void checkServerless(const Case& stuck, Findings& findings) {
    const SurveyedNodes& home = stuck.survey.home;
    const auto isServerless = [&](const SurveyedNode* node) {
        const Symbol scheduler = serverlessSchedulerOf(*node->info);
        return !scheduler.empty() && scheduler != stuck.pod().spec.schedulerName;
    };
    const auto isSetAside = [](const SurveyedNode* node) {
        return std::ranges::count(node->causes, std::optional(Intent::Toleration), intentAgainst) > 0;
    };
    const auto serverless = std::ranges::find_if(home, isServerless);
    const bool isAll = std::ranges::all_of(home, isServerless);
    if (serverless == home.end() || (!isAll && !std::ranges::all_of(home, isSetAside)))
        return;
    const Symbol scheduler = serverlessSchedulerOf(*(*serverless)->info);
    findings.blame(
        {CauseKind::NoScheduler,
         fmt::format("Every node {}was made for a single pod by {}, and these pods were never handed to it, as "
                     "happens when they are older than the profile that covers them.",
                     isAll ? "" : "that is not set aside for others ", scheduler),
         {stuck.pod().ref()},
         {"A toleration would not help, since such a node takes no second pod."}});
    if (stuck.as<DaemonSet>() || stuck.as<Pod>())
        return;
    Proposal& proposal = findings.propose(restarting(stuck));
    proposal.canBeTried = false;
    proposal.assumption = fmt::format("a profile covers the namespace {}, so that the provider hands new pods to {}",
                                      stuck.ns(), scheduler);
}

void checkSurge(const Case& stuck, Findings& findings) {
    constexpr std::size_t mostTried = 12;
    const std::vector<const WorkloadPod*> old = stuck.oldPods();
    if (!stuck.waiting->isUpdated || !allowedUnavailable(stuck) || stuck.survey.home.empty() || stuck.survey.openNode())
        return;
    std::vector<const WorkloadPod*> candidates;
    for (const WorkloadPod* each : old)
        if (candidates.size() < mostTried &&
            (!stuck.as<DaemonSet>() || each->node == stuck.survey.home.front()->info->name))
            candidates.push_back(each);
    for (const WorkloadPod* each : candidates) {
        const NodeInfo* open = stuck.openNodeWithout(each->index);
        if (open = open ? open : nodeWithOldDevices(stuck, *each); !open)
            continue;
        if (stuck.status.placed >= stuck.status.wanted)
            findings.blame(
                {CauseKind::RolloutDeadlock,
                 fmt::format("The rollout is deadlocked: the new pod needs {}, but no old pod may go first, since {}.",
                             whatOldPodHolds(stuck, *open), whyNoOldPodGoes(stuck)),
                 {stuck.status.object->ref(), each->pod->ref()}});
        proposeOldPodsGoFirst(stuck, findings);
        return;
    }
}

void proposeOldPodsGoFirst(const Case& stuck, Findings& findings) {
    const std::optional<std::int64_t> allowed = allowedUnavailable(stuck);
    const std::int64_t lacking = std::max<std::int64_t>(stuck.status.wanted - stuck.status.placed, 0);
    if (!allowed || *allowed > lacking || stuck.oldPods().empty())
        return;
    const std::int64_t unavailable = lacking + 1;
    const std::string_view strategy = stuck.as<DaemonSet>() ? "updateStrategy" : "strategy";
    findings.propose({RemedyKind::LetOldPodsGo,
                      lacking > 0 ? rank::shift : rank::rollout,
                      fmt::format("Let an old pod go first: set maxUnavailable to {} and maxSurge to 0.", unavailable),
                      amending(*stuck.status.object,
                               [&](Value& manifest) {
                                   manifest["spec"][strategy]["rollingUpdate"]["maxSurge"] = 0;
                                   manifest["spec"][strategy]["rollingUpdate"]["maxUnavailable"] = unavailable;
                               }),
                      {stuck.status.wanted <= unavailable
                           ? "The workload is down until the new pod is ready, in this rollout and every later one."
                           : fmt::format("Only {} of its {} pods serve during this rollout and every later one.",
                                         stuck.status.wanted - unavailable, stuck.status.wanted)}});
}

void proposeRollBack(const Case& stuck, Findings& findings) {
    const std::vector<const WorkloadPod*> old = stuck.oldPods();
    const std::optional<ObjectRef> owner = old.empty() ? std::nullopt : ownerOf(old.back()->pod->meta);
    const ObjectPtr earlier = owner && stuck.as<Deployment>() ? stuck.cluster().find(*owner) : nullptr;
    if (!earlier || !earlier->written || earlier->kind != Kind::ReplicaSet)
        return;
    Value podTemplate = manifestOf(*earlier)["spec"]["template"];
    podTemplate["metadata"]["labels"].erase(names::podTemplateHashLabel.str());
    findings.propose(
        {RemedyKind::RollBack,
         rank::givesUp + 8,
         fmt::format("Go back to the template of the running pods, that of {}.", earlier->meta.name),
         amending(*stuck.status.object, [&](Value& manifest) { manifest["spec"]["template"] = podTemplate; }),
         {"All that the new template changes is given up."}});
}

} // namespace schedlab::diagnosis
