#include "core/questions/diagnose/case.h"

#include "core/api/storage.h"
#include "core/api/workloads.h"
#include "core/framework/cause_words.h"
#include "core/questions/diagnose/phrases.h"
#include "core/scheduler/cause_finder.h"
#include "core/simulation/admission.h"
#include "core/simulation/controllers/workloads/daemon_placement.h"

namespace schedlab::diagnosis {
namespace {

/// The pod that a StatefulSet or a DaemonSet would make in place of this one; null when that cannot be told.
PodPtr successorOf(const Case& stuck, const Pod& old) {
    auto pod = std::make_shared<Pod>();
    pod->meta = old.meta;
    if (const auto* daemons = stuck.as<DaemonSet>()) {
        pod->spec = daemonPodSpec(*daemons);
        pod->spec.nodeAffinity.required = old.spec.nodeAffinity.required;
    } else if (const auto* set = stuck.as<StatefulSet>()) {
        pod->spec = set->podTemplate.spec;
        for (const ClaimPtr& claim : set->volumeClaimTemplates)
            pod->spec.volumes.push_back(
                {claim->meta.name, Symbol(fmt::format("{}-{}", claim->meta.name, old.meta.name))});
    } else {
        return nullptr;
    }
    for (const auto& [key, value] : workloadSpec(*stuck.status.object)->podTemplate.labels)
        pod->meta.labels[key] = value;
    const Inputs& inputs = stuck.scene.run().inputs;
    Diagnostics ignored;
    return Admission(inputs.objects, inputs.release).admit(pod, ignored);
}

} // namespace

Case::Case(const Scene& where, const WorkloadStatus& workload, Symbol wanted)
    : scene(where), status(workload), isManifest(isOnlyManifest(where.run(), workload)) {
    const auto fitness = [wanted](const WorkloadPod* each) {
        return std::pair(each->isUpdated, each->pod->meta.name == wanted);
    };
    for (const WorkloadPod* each : waitingPods())
        if (!waiting || fitness(each) > fitness(waiting))
            waiting = each;
    if (!waiting)
        return;
    podInfo = cluster().pod(waiting->index).info;
    if (const PodPtr successor = waiting->isUpdated ? nullptr : successorOf(*this, *waiting->pod))
        podInfo = std::make_shared<PodInfo>(waiting->index, successor, cluster().release());
    survey = Survey(scene, podInfo);
}

const PodSpec* Case::templateSpec() const {
    return status.object ? podSpecIn(*status.object) : nullptr;
}

std::vector<const WorkloadPod*> waitingPodsOf(const WorkloadStatus& status) {
    std::vector<const WorkloadPod*> found;
    for (const WorkloadPod& each : status.pods)
        if (isWaiting(each.outcome) && !each.pod->meta.deletionTimestamp)
            found.push_back(&each);
    return found;
}

std::vector<const WorkloadPod*> Case::oldPods() const {
    std::vector<const WorkloadPod*> found;
    for (const WorkloadPod& each : status.pods)
        if (each.outcome == PodOutcome::Placed && !each.isUpdated)
            found.push_back(&each);
    return found;
}

bool Case::owns(const ObjectRef& pod) const {
    const PodRecord* record = scene.findPod(pod);
    return record && workloadOf(cluster(), *record->info->pod) == status.workload;
}

bool Case::isPinned() const {
    if (as<DaemonSet>() || (podInfo && pod().spec.nodeSelector.contains(names::hostnameLabel)))
        return true;
    return survey.unmet == Intent::LocalVolume ||
           std::ranges::count(survey.nodes, std::optional(Intent::LocalVolume), &SurveyedNode::leftOutBy) > 0;
}

std::string Case::homeWords() const {
    return placeOf(survey.home);
}

const NodeInfo* Case::openNodeWithout(PodIndex other) const {
    const Framework* framework = scene.frameworkOf(pod());
    const NodeInfo* open = nullptr;
    if (!framework)
        return nullptr;
    scene.without(other, [&] {
        const CauseFinder finder(*framework, cluster(), podInfo);
        const auto found =
            std::ranges::find_if(survey.home, [&](const SurveyedNode* node) { return finder.on(*node->info).empty(); });
        if (finder.everywhere().empty() && found != survey.home.end())
            open = (*found)->info;
    });
    return open;
}

bool isOnlyManifest(const Run& run, const WorkloadStatus& status) {
    return status.object && status.object->meta.uid.empty() && run.inputs.applied.empty() &&
           run.inputs.scenario.events.empty();
}

std::string placeOf(const SurveyedNodes& nodes) {
    if (nodes.size() == 1)
        return fmt::format("the node {}", nodes.front()->info->name);
    std::vector<Symbol> pools;
    std::vector<Symbol> zones;
    bool spansMoreZones = false;
    for (const SurveyedNode* node : nodes) {
        if (pools.empty() || pools.back() != node->pool->name)
            pools.push_back(node->pool->name);
        addOnce(zones, zoneOf(node->node()));
        spansMoreZones = spansMoreZones || node->pool->zones.size() > 1;
    }
    const bool namesZone = zones.size() == 1 && spansMoreZones && !zones.front().empty();
    return named("pool", pools) + (namesZone ? " in " + describeDomain(names::zoneLabel, zones.front()) : "");
}

std::string placeThat(const SurveyedNodes& nodes, std::string_view singular, std::string_view plural) {
    return fmt::format("{} {}", placeOf(nodes), nodes.front()->pool == nodes.back()->pool ? singular : plural);
}

std::vector<Symbol> namesOf(const SurveyedNodes& nodes) {
    std::vector<Symbol> found;
    found.reserve(nodes.size());
    for (const SurveyedNode* node : nodes)
        found.push_back(node->info->name);
    return found;
}

std::vector<ObjectRef> refsOf(const SurveyedNodes& nodes) {
    constexpr std::size_t most = 10;
    std::vector<ObjectRef> found;
    for (const SurveyedNode* node : nodes)
        if (found.size() < most)
            found.push_back(node->node().ref());
    return found;
}

} // namespace schedlab::diagnosis
