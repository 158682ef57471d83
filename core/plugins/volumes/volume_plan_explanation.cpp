#include "core/framework/cause_words.h"
#include "core/plugins/volumes/pod_claims.h"
#include "core/plugins/volumes/volume_matching.h"
#include "core/plugins/volumes/volume_plan.h"

namespace schedlab::volumes {
namespace {

constexpr std::size_t rowsShown = 12;

/// "zone=b and no label disk": what the node has for each key that it fails on.
std::string labelsInTheWay(const NodeSelector& affinity, const Node& node) {
    std::vector<std::string> found;
    for (const NodeSelectorTerm& term : affinity.terms)
        for (const Requirement& requirement : term.matchExpressions) {
            const Symbol* value = node.meta.labels.find(requirement.key);
            std::string text =
                value ? fmt::format("{}={}", requirement.key, *value) : fmt::format("no label {}", requirement.key);
            if (!requirement.matchesValue(value) && std::ranges::find(found, text) == found.end())
                found.push_back(std::move(text));
        }
    return found.empty() ? "nothing that an empty term could match" : listed(found);
}

Explanation explainBoundFailure(const VolumePlan& plan, const StorageIndex& index, const Node& node) {
    const PersistentVolumeClaim& claim = *plan.failedBound->claim;
    if (plan.boundObstacle == Obstacle::NoVolume)
        return explainMissingVolume(claim);
    const VolumeReach& reach = *plan.failedBound->reach;
    Explanation explanation{.objects = {claim.ref(), reach.volume->ref()}};
    if (plan.boundObstacle == Obstacle::Untranslatable) {
        explanation.details.push_back(fmt::format("The scheduler says: {}.", reach.untranslatable.message()));
        return explanation;
    }
    const NodeSelector& affinity = *reach.affinityOn(index, node.meta.name);
    explanation.details.push_back(
        fmt::format("Claim {} is bound to volume {}, whose node affinity is {}. Node {} has {}.", claim.meta.key(),
                    claim.volumeName, describeTerms(affinity), node.meta.name, labelsInTheWay(affinity, node)));
    if (affinity != reach.volume->nodeAffinity)
        explanation.details.push_back(
            fmt::format("This node serves {} volumes through {}, so the volume's zone is looked for under that "
                        "driver's label.",
                        toString(reach.migration->type), reach.migration->driver));
    return explanation;
}

/// Adds a table of the class's volumes that the node reaches, and says in a few words why none serves.
std::string surveyVolumes(Explanation& explanation, const PersistentVolumeClaim& claim, const Node& node,
                          const Cluster& cluster) {
    std::vector<std::pair<const PersistentVolume*, std::string>> here;
    std::vector<std::string> elsewhere;
    for (const PersistentVolume* volume : cluster.all<PersistentVolume>()) {
        if (volume->className() != claim.className())
            continue;
        const Mismatch found = mismatch(*volume, claim);
        if (reaches(node.meta.labels, volume->nodeAffinity))
            here.emplace_back(volume, found == Mismatch::None ? "goes to another claim of this pod"
                                                              : describe(found, *volume, claim));
        else if (found == Mismatch::None && volume->claimRef)
            return fmt::format("it is promised volume {}, which needs {}", volume->meta.name,
                               describeTerms(*volume->nodeAffinity));
        else if (found == Mismatch::None)
            elsewhere.push_back(volume->meta.name.str());
    }
    if (!elsewhere.empty())
        explanation.details.push_back(fmt::format("Out of this node's reach, {} would suit.", listed(elsewhere)));
    if (here.empty())
        return fmt::format("this node reaches no volume of class {}", claim.className());
    std::ranges::stable_partition(here, [](const auto& row) { return !row.first->claimRef; });
    explanation.table.push_back({"Volume", "Size", "Why not"});
    for (const auto& [volume, why] : std::span(here).first(std::min(here.size(), rowsShown))) {
        explanation.table.push_back({volume->meta.name.str(), volume->capacity.toString(), why});
        explanation.objects.push_back(volume->ref());
    }
    return here.size() == 1 ? fmt::format("{} {}", here[0].first->meta.name, here[0].second)
                            : fmt::format("none of the {} volumes here is free and suits it", here.size());
}

NodeSelector asNodeSelector(const std::vector<LabelSelector>& topologies) {
    NodeSelector selector;
    for (const LabelSelector& term : topologies)
        selector.terms.push_back({term.requirements});
    return selector;
}

Cause causeOfBoundFailure(const VolumePlan& plan, const StorageIndex& index, const Node& node) {
    const auto& [claim, reach] = *plan.failedBound;
    if (plan.boundObstacle == Obstacle::NoVolume)
        return causeOfClaim(ClaimFault::VolumeMissing, *claim);
    if (plan.boundObstacle == Obstacle::Untranslatable)
        return cause::Other{
            fmt::format("Volume {} cannot be handed to {}", claim->volumeName, reach->migration->driver)};
    cause::VolumeClaim found = causeOfClaim(ClaimFault::VolumeElsewhere, *claim);
    found.reach = *reach->affinityOn(index, node.meta.name);
    return found;
}

cause::VolumeClaim causeOfWaitingFailure(const VolumePlan& plan, const Node& node) {
    const WaitingClaim& waiting = *plan.failedWaiting;
    cause::VolumeClaim found = causeOfClaim(ClaimFault::NoVolumeHere, *waiting.claim);
    if (plan.waitingObstacle == Obstacle::OtherNode) {
        found.problem = ClaimFault::PromisedToNode;
        found.node = *waiting.selectedNode;
    } else if (plan.waitingObstacle == Obstacle::Topology) {
        found.problem = ClaimFault::ClassTopology;
        found.reach = asNodeSelector(waiting.storageClass->allowedTopologies);
    } else if (plan.waitingObstacle == Obstacle::NoCapacity) {
        found.problem = ClaimFault::NoCapacity;
        if (const CSIStorageCapacity* capacity = waiting.storage->largestCapacity(node.meta.labels))
            found.capacity = capacity->limit();
    } else {
        found.particulars = fmt::format("no free volume of class {} here suits it", found.storageClass);
    }
    return found;
}

void explainCapacity(Explanation& explanation, const WaitingClaim& waiting, const Node& node) {
    const PersistentVolumeClaim& claim = *waiting.claim;
    const CSIStorageCapacity* capacity = waiting.storage->largestCapacity(node.meta.labels);
    if (!capacity) {
        explanation.details.push_back(
            fmt::format("CSIDriver {} has storageCapacity on, and no CSIStorageCapacity of class {} covers node {}.",
                        waiting.storageClass->provisioner, claim.className(), node.meta.name));
        return;
    }
    explanation.details.push_back(
        fmt::format("The best that node {} reaches is CSIStorageCapacity {}, with a {} of {}.", node.meta.name,
                    capacity->meta.key(), capacity->maximumVolumeSize ? "maximumVolumeSize" : "capacity",
                    capacity->limit()->toString()));
    explanation.objects.push_back(capacity->ref());
}

/// Puts what it finds out about the node's volumes into the cause.
Explanation explainWaitingFailure(const VolumePlan& plan, cause::VolumeClaim& found, const Node& node,
                                  const Cluster& cluster) {
    const WaitingClaim& waiting = *plan.failedWaiting;
    const PersistentVolumeClaim& claim = *waiting.claim;
    Explanation explanation{.objects = {claim.ref(), waiting.storageClass->ref()}};
    if (plan.waitingObstacle == Obstacle::OtherNode) {
        explanation.details.push_back(
            fmt::format("Until claim {} is bound, its annotation {} keeps every pod that uses it to node {}.",
                        claim.meta.key(), annotations::selectedNode, *waiting.selectedNode));
        return explanation;
    }
    const std::string survey =
        waiting.selectedNode ? "it is already set to be provisioned" : surveyVolumes(explanation, claim, node, cluster);
    explanation.details.insert(explanation.details.begin(),
                               fmt::format("Claim {} ({}) gets no existing volume on node {}: {}.", claim.meta.key(),
                                           describeRequest(claim), node.meta.name, survey));
    if (plan.waitingObstacle == Obstacle::NoProvisioner) {
        found.particulars = survey;
        explanation.details.push_back(fmt::format("Class {} has no provisioner to make a new one.", claim.className()));
    } else if (plan.waitingObstacle == Obstacle::Topology) {
        const NodeSelector allowed = asNodeSelector(waiting.storageClass->allowedTopologies);
        explanation.details.push_back(fmt::format("The allowedTopologies of class {} are {}. Node {} has {}.",
                                                  claim.className(), describeTerms(allowed), node.meta.name,
                                                  labelsInTheWay(allowed, node)));
    } else {
        explainCapacity(explanation, waiting, node);
    }
    return explanation;
}

Explanation explainServed(const PodClaims& claims, const VolumePlan& plan) {
    Explanation explanation{.table = {{"Claim", "Asks for", "On this node"}}};
    const auto add = [&explanation](const PersistentVolumeClaim& claim, const std::string& outcome,
                                    const Object& other) {
        explanation.summary = fmt::format("Claim {} {}", claim.meta.name, outcome);
        explanation.table.push_back({claim.meta.name.str(), describeRequest(claim), outcome});
        explanation.objects.insert(explanation.objects.end(), {claim.ref(), other.ref()});
    };
    for (const BoundClaim& bound : claims.bound)
        add(*bound.claim, fmt::format("can reach its volume {}", bound.claim->volumeName), *bound.reach->volume);
    for (std::size_t index = 0; index < claims.waiting.size(); ++index) {
        const WaitingClaim& waiting = claims.waiting[index];
        if (const PersistentVolume* volume = plan.volumes[index])
            add(*waiting.claim, fmt::format("would get volume {} ({})", volume->meta.name, volume->capacity.toString()),
                *volume);
        else
            add(*waiting.claim, fmt::format("would get a new volume from {}", waiting.storageClass->provisioner),
                *waiting.storageClass);
    }
    if (const std::size_t count = explanation.table.size() - 1; count > 1)
        explanation.summary = fmt::format("All {} claims can have a volume here", count);
    return explanation;
}

} // namespace

std::vector<Cause> causesOfPlan(const PodClaims& claims, const Node& node) {
    const VolumePlan plan = planVolumes(claims, node);
    std::vector<Cause> causes;
    if (plan.failedBound)
        causes.push_back(causeOfBoundFailure(plan, *claims.index, node));
    if (plan.failedWaiting)
        causes.emplace_back(causeOfWaitingFailure(plan, node));
    return causes;
}

Explanation explainPlan(const PodClaims& claims, const Node& node, const Cluster& cluster) {
    const VolumePlan plan = planVolumes(claims, node);
    if (!plan.failedBound && !plan.failedWaiting)
        return explainServed(claims, plan);
    Explanation explanation = plan.failedBound ? explainBoundFailure(plan, *claims.index, node) : Explanation();
    explanation.causes = causesOfPlan(claims, node);
    if (plan.failedWaiting) {
        Explanation second =
            explainWaitingFailure(plan, std::get<cause::VolumeClaim>(explanation.causes.back()), node, cluster);
        explanation.details.insert(explanation.details.end(), second.details.begin(), second.details.end());
        explanation.objects.insert(explanation.objects.end(), second.objects.begin(), second.objects.end());
        explanation.table = std::move(second.table);
    }
    explanation.summary = summarise(explanation.causes);
    return explanation;
}

} // namespace schedlab::volumes
