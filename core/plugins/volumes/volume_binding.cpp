#include "core/plugins/volumes/volume_binding.h"

#include "core/base/behaviour.h"
#include "core/framework/cause_words.h"
#include "core/plugins/volumes/capacity_score.h"
#include "core/plugins/volumes/pod_claims.h"
#include "core/plugins/volumes/volume_matching.h"
#include "core/plugins/volumes/volume_reservation.h"

#include <atomic>

namespace schedlab {
namespace {

using namespace volumes;

const Status noBindingState = Status::error("not found");
constexpr std::int64_t longestBindSeconds = 1'000'000'000;

/// What Filter has come across, on any node.
struct FilterTraces {
    /// Upstream's Reserve takes the plan that its Filter made, so without Filter it reserves nothing.
    std::atomic_bool hasRun = false;
    std::atomic_bool hasFoundExistingVolume = false;
};

struct BindingState {
    PodClaims claims;
    /// Null for a pod without waiting claims.
    std::shared_ptr<FilterTraces> traces;

    bool wasFiltered() const { return traces && traces->hasRun; }
};

struct CapacityScoring {
    /// Empty on a release that does not score.
    std::vector<config::ShapePoint> shape;
    bool countsPools = false;
};

std::vector<ClassUse> classUsesOn(const CycleState& state, const NodeInfo& node) {
    const auto& [shape, countsPools] = state.read<CapacityScoring>();
    const auto* binding = state.find<BindingState>();
    return shape.empty() || !binding || !binding->wasFiltered() ? std::vector<ClassUse>()
                                                                : classUses(binding->claims, *node.node, countsPools);
}

Explanation explainHostnames(const std::vector<Symbol>& hosts) {
    std::vector<std::string> names(hosts.size());
    std::ranges::transform(hosts, names.begin(), &Symbol::str);
    return {.summary = hosts.empty() ? "Its volumes are on different hosts" : "Its volumes allow only " + listed(names),
            .details = {"This release takes the hostname in a volume's node affinity for the name of a node."}};
}

enum class ClaimProblem { None, Missing, Lost, Deleting, Foreign, Unbound };

struct UnusableClaim {
    ClaimProblem problem = ClaimProblem::None;
    const PodVolume* volume = nullptr;
    ClaimPtr claim;
};

ClaimProblem problemWith(const PersistentVolumeClaim* claim, const PodVolume& volume, const CycleState& state) {
    if (!claim)
        return ClaimProblem::Missing;
    if (claim->phase == ClaimPhase::Lost)
        return ClaimProblem::Lost;
    if (claim->meta.deletionTimestamp)
        return ClaimProblem::Deleting;
    if (volume.claimTemplate && !isMadeFor(*claim, state.pod()))
        return ClaimProblem::Foreign;
    if (claim->isFullyBound() || (claim->volumeName.empty() && waitsForFirstConsumer(*claim, state.cluster())))
        return ClaimProblem::None;
    return ClaimProblem::Unbound;
}

/// An unbound claim is reported only when no claim has a worse problem.
UnusableClaim findUnusableClaim(const CycleState& state) {
    const Pod& pod = state.pod();
    UnusableClaim unbound;
    for (const PodVolume& volume : pod.spec.volumes) {
        if (!volume.usesClaim())
            continue;
        const ClaimPtr claim = findClaim(state.cluster(), pod.meta.ns, claimNameOf(pod, volume));
        const ClaimProblem problem = problemWith(claim.get(), volume, state);
        if (problem != ClaimProblem::None && problem != ClaimProblem::Unbound)
            return {problem, &volume, claim};
        if (unbound.problem == ClaimProblem::None)
            unbound = {problem, &volume, claim};
    }
    return unbound;
}

std::string rejectionFor(const UnusableClaim& unusable, const Pod& pod) {
    const Symbol name = claimNameOf(pod, *unusable.volume);
    switch (unusable.problem) {
    case ClaimProblem::Missing:
        return unusable.volume->claimTemplate
                   ? fmt::format(R"(waiting for ephemeral volume controller to create the persistentvolumeclaim "{}")",
                                 name)
                   : notFound("persistentvolumeclaim", name);
    case ClaimProblem::Lost:
        return fmt::format(R"(persistentvolumeclaim "{}" bound to non-existent persistentvolume "{}")", name,
                           unusable.claim->volumeName);
    case ClaimProblem::Deleting:
        return fmt::format(R"(persistentvolumeclaim "{}" is being deleted)", name);
    case ClaimProblem::Foreign:
        return notOwnerMessage(pod, *unusable.claim);
    default:
        return "pod has unbound immediate PersistentVolumeClaims";
    }
}

bool stopsTrackingCapacity(const ClusterEvent& event, const Pod& pod) {
    const auto* before = event.old<CSIDriver>();
    return before && before->storageCapacity && !event.now<CSIDriver>()->storageCapacity &&
           std::ranges::any_of(pod.spec.volumes, [before](const PodVolume& volume) {
               return volume.source && volume.source->driver == before->meta.name;
           });
}

} // namespace

VolumeBinding::VolumeBinding(const config::PluginArgs& args)
    : m_args(args.volumeBinding),
      m_bindTimeout(std::chrono::seconds(std::min(args.volumeBinding.bindTimeoutSeconds, longestBindSeconds))) {}

PreFilterResult VolumeBinding::preFilter(CycleState& state) const {
    const Pod& pod = state.pod();
    if (std::ranges::none_of(pod.spec.volumes, &PodVolume::usesClaim)) {
        state.write<BindingState>();
        return Status::skip();
    }
    if (const UnusableClaim unusable = findUnusableClaim(state); unusable.problem != ClaimProblem::None)
        return Status::unresolvable(Reason(rejectionFor(unusable, pod)));
    auto& written = state.write<BindingState>({PodClaims::of(pod, state.cluster())});
    if (!written.claims.waiting.empty())
        written.traces = std::make_shared<FilterTraces>();
    if (state.cluster().release().has(Behaviour::VolumeHostnameIsOnlyALabel))
        return Status::success();
    return {Status::success(), written.claims.hostnames()};
}

Explanation VolumeBinding::explainPreFilter(const CycleState& state) const {
    const auto [problem, volume, claim] = findUnusableClaim(state);
    switch (problem) {
    case ClaimProblem::None:
        break;
    case ClaimProblem::Missing:
        return explainMissingClaim(state.pod(), claimNameOf(state.pod(), *volume), state.cluster());
    case ClaimProblem::Lost:
    case ClaimProblem::Unbound:
        return explainUnboundClaim(*claim, state.cluster());
    case ClaimProblem::Deleting: {
        Explanation explanation = explainCauses({causeOfClaim(ClaimFault::Deleting, *claim)}, claim->meta.ns);
        explanation.details = {
            fmt::format("No new pod may use claim {}. Create it again once it is gone.", claim->meta.key())};
        explanation.objects = {claim->ref()};
        return explanation;
    }
    case ClaimProblem::Foreign:
        return explainForeignClaim(*volume, *claim);
    }
    const auto* binding = state.find<BindingState>();
    const auto hosts = binding ? binding->claims.hostnames() : std::nullopt;
    const bool namesNodes = hosts && !state.cluster().release().has(Behaviour::VolumeHostnameIsOnlyALabel);
    return namesNodes ? explainHostnames(*hosts) : Explanation();
}

Status VolumeBinding::filter(const CycleState& state, const NodeInfo& node) const {
    const auto& [claims, traces] = state.read<BindingState>();
    const VolumePlan plan = planVolumes(claims, *node.node);
    const Status status = plan.status(claims);
    if (traces && !traces->hasRun)
        traces->hasRun = true;
    if (status.isSuccess() && plan.bindsExistingVolume() && !traces->hasFoundExistingVolume)
        traces->hasFoundExistingVolume = true;
    return status;
}

std::vector<Cause> VolumeBinding::causes(const CycleState& state, const NodeInfo& node) const {
    return causesOfPlan(state.read<BindingState>().claims, *node.node);
}

Explanation VolumeBinding::explainFilter(const CycleState& state, const NodeInfo& node) const {
    const auto* binding = state.find<BindingState>();
    if (!binding)
        return explainPreFilter(state);
    if (!binding->claims.index)
        return {.summary = "The pod uses no claim"};
    return explainPlan(binding->claims, *node.node, state.cluster());
}

Status VolumeBinding::withoutPreFilter(CycleState&) const {
    return noBindingState;
}

Status VolumeBinding::withoutPreScore(CycleState& state, NodeList /*feasible*/) const {
    const Release& release = state.cluster().release();
    const auto& scoring = state.write<CapacityScoring>(
        {config::volumeShape(m_args, release), release.has(Behaviour::StorageCapacityScoring)});
    return scoring.shape.empty() || state.find<BindingState>() ? Status::success() : noBindingState;
}

Status VolumeBinding::preScore(CycleState& state, NodeList feasible) const {
    const Release& release = state.cluster().release();
    if (!release.has(Behaviour::StorageCapacityScoring) && !release.has(Behaviour::VolumeCapacityPriority))
        return Status::skip();
    if (const Status status = withoutPreScore(state, feasible); !status.isSuccess())
        return status;
    const auto& traces = state.read<BindingState>().traces;
    return state.read<CapacityScoring>().countsPools || (traces && traces->hasFoundExistingVolume) ? Status::success()
                                                                                                   : Status::skip();
}

NodeScore VolumeBinding::score(const CycleState& state, const NodeInfo& node) const {
    return capacityScore(classUsesOn(state, node), state.read<CapacityScoring>().shape);
}

Explanation VolumeBinding::explainScore(const CycleState& state, const ScoreContext& context) const {
    const auto& shape = state.read<CapacityScoring>().shape;
    if (!shape.empty())
        return explainCapacityScore(classUsesOn(state, context.node()), shape);
    const bool isOlderGate = state.cluster().release().canSet(Behaviour::VolumeCapacityPriority);
    return {.summary = fmt::format(
                "Every node scores 0 while the {} feature gate is off",
                toString(isOlderGate ? Behaviour::VolumeCapacityPriority : Behaviour::StorageCapacityScoring)),
            .working = {"score = 0"}};
}

Status VolumeBinding::reserve(BindingCycle& binding) const {
    const auto* state = binding.state().find<BindingState>();
    if (!state)
        return noBindingState;
    for (const BoundClaim& bound : state->claims.bound)
        binding.note(fmt::format("Claim {} already has volume {}", bound.claim->meta.name, bound.claim->volumeName));
    if (!state->wasFiltered())
        return Status::success();
    const VolumePlan plan = planVolumes(state->claims, *binding.node().node);
    binding.state().write(VolumeReservation(state->claims, plan)).assume(binding);
    return Status::success();
}

void VolumeBinding::unreserve(BindingCycle& binding) const {
    if (const auto* reservation = binding.state().find<VolumeReservation>())
        reservation->forget(binding);
}

Status VolumeBinding::preBind(BindingCycle& binding) const {
    if (!binding.state().find<BindingState>())
        return noBindingState;
    const auto* reservation = binding.state().find<VolumeReservation>();
    if (!reservation || reservation->empty())
        return Status::success();
    if (const Status published = reservation->publish(binding); !published.isSuccess())
        return published;
    static const Status timedOut = Status::error("binding volumes: context deadline exceeded");
    return binding.waitFor([reservation, &binding] { return reservation->progress(binding); }, m_bindTimeout, timedOut);
}

EventInterest VolumeBinding::interest() const {
    return {.kinds = {Kind::StorageClass, Kind::PersistentVolumeClaim, Kind::PersistentVolume, Kind::Node,
                      Kind::CSINode, Kind::CSIDriver, Kind::CSIStorageCapacity},
            .waitsFor = "a volume for its claim, or a node that reaches one"};
}

bool VolumeBinding::isWorthRetrying(const ClusterEvent& event, const PodInfo& pod, const Cluster&) const {
    if (!event.after || isAssumption(event))
        return false;
    switch (event.kind()) {
    case Kind::PersistentVolume:
        return true;
    case Kind::PersistentVolumeClaim:
        return usesClaim(*pod.pod, *event.now<PersistentVolumeClaim>(), true);
    case Kind::StorageClass:
        return !event.before ||
               event.old<StorageClass>()->allowedTopologies != event.now<StorageClass>()->allowedTopologies;
    case Kind::CSINode:
        return !event.before || event.before->meta.annotations.get(annotations::migratedPlugins) !=
                                    event.after->meta.annotations.get(annotations::migratedPlugins);
    case Kind::CSIDriver:
        return stopsTrackingCapacity(event, *pod.pod);
    case Kind::CSIStorageCapacity:
        return !event.before || event.now<CSIStorageCapacity>()->limit() > event.old<CSIStorageCapacity>()->limit();
    default:
        return isNewOrRelabelledNode(event);
    }
}

} // namespace schedlab
