// Claims without a volume, and volumes that the pod's home cannot reach.
#include "core/questions/diagnose/rules.h"

#include "core/api/change/manifest.h"
#include "core/api/encode.h"
#include "core/api/storage.h"
#include "core/api/workloads.h"
#include "core/framework/cause_words.h"
#include "core/questions/diagnose/edits.h"
#include "core/questions/diagnose/phrases.h"
#include "core/questions/diagnose/storage_class_rules.h"

namespace schedlab::diagnosis {
namespace {

using ClaimProblem = cause::VolumeClaim::Problem;

/// The claim starts empty, wherever the pod then goes.
void proposeDiscarding(const Case& stuck, const cause::VolumeClaim& found, Findings& findings) {
    const ClaimPtr claim = claimNamed(stuck, found.claim);
    if (!claim || claim->volumeName.empty() || stuck.isManifest)
        return;
    Proposal proposal{
        .kind = RemedyKind::DiscardVolume,
        .rank = rank::losesData,
        .changes = {change::Delete{claim->ref()}},
        .costs = {fmt::format("The data on the volume {} is lost: the pod starts with an empty one, and must "
                              "get its data from its peers or a backup.",
                              claim->volumeName)},
        .isSafe = false};
    if (isFromTemplate(stuck, found.claim)) {
        proposal.step = fmt::format("Delete the claim {} and the pod {}, so that both are made again.", found.claim,
                                    stuck.pod().meta.name);
        proposal.changes.emplace_back(change::Delete{stuck.pod().ref()});
    } else {
        Value manifest = freshManifest(manifestOf(*claim));
        manifest["spec"].erase("volumeName");
        proposal.step = fmt::format("Delete the claim {}, and make it again without a volume.", found.claim);
        proposal.changes.emplace_back(change::Create{std::move(manifest)});
    }
    findings.propose(std::move(proposal));
}

/// A claim of the namespace that no pod mounts, and whose name is nearly this one.
Symbol likelyClaim(const Case& stuck, Symbol missing) {
    std::vector<Symbol> unused;
    for (const PersistentVolumeClaim* claim : stuck.cluster().all<PersistentVolumeClaim>())
        if (claim->meta.ns == stuck.ns() && isSlip(missing, claim->meta.name))
            unused.push_back(claim->meta.name);
    for (const PodRecord& record : unused.empty() ? std::span<const PodRecord>() : stuck.cluster().pods())
        if (record.info && record.info->pod->meta.ns == stuck.ns())
            for (const PodVolume& volume : record.info->pod->spec.volumes)
                std::erase(unused, volume.claimName);
    return likelyNameOfSameNumber(missing, unused);
}

Change releasing(const PersistentVolume& volume, bool keepsName) {
    const Value reference = keepsName ? Value::map({{"uid", Value()}, {"resourceVersion", Value()}}) : Value();
    return change::Patch{volume.ref(), Value::map({{"spec", Value::map({{"claimRef", reference}})}}), PatchType::Merge};
}

Proposal creatingClaim(const Case& stuck, Symbol name) {
    PersistentVolumeClaim claim;
    claim.meta = {.name = name, .ns = stuck.ns()};
    for (const PersistentVolume* volume : stuck.cluster().all<PersistentVolume>()) {
        if (!volume->claimRef || volume->claimRef->ns != stuck.ns() || volume->claimRef->name != name)
            continue;
        claim.accessModes = volume->accessModes;
        claim.request = volume->capacity;
        claim.storageClassName = volume->className();
        claim.volumeName = volume->meta.name;
        return {RemedyKind::CreateClaim,
                rank::undo,
                fmt::format("Create the claim {} again, and bind it to its old volume {}.", name, volume->meta.name),
                {releasing(*volume, true), change::Create{encodeObject(claim)}}};
    }
    const bool hasReplicas = stuck.status.wanted > 1;
    const StorageClass* usual = usualClass(stuck, hasReplicas);
    const bool isShared = hasReplicas && usual && makesShares(usual->provisioner);
    claim.accessModes.add(isShared ? AccessMode::ReadWriteMany : AccessMode::ReadWriteOnce);
    claim.request = Quantity::fromValue(std::int64_t{10} << 30U);
    if (usual)
        claim.storageClassName = usual->meta.name;
    Proposal proposal{RemedyKind::CreateClaim,
                      rank::undo + 2,
                      fmt::format("Create the claim {}.", name),
                      {change::Create{encodeObject(claim)}},
                      {fmt::format("The volume starts empty. Its size, 10Gi, and its access mode, {}, are guesses: put "
                                   "in what it needs.",
                                   isShared ? "ReadWriteMany" : "ReadWriteOnce")}};
    if (hasReplicas && !isShared)
        proposal.costs.emplace_back("All replicas mount this one claim, and a disk attaches to one node at a time, so "
                                    "replicas on other nodes need a ReadWriteMany volume to start.");
    return proposal;
}

void blameMissingClaim(const Case& stuck, Symbol name, Findings& findings) {
    const Symbol likely = likelyClaim(stuck, name);
    findings.blame(
        {CauseKind::ClaimMissing,
         fmt::format("It mounts the claim {}, which does not exist in the namespace {}{}.", name, stuck.ns(),
                     likely.empty() ? "" : fmt::format("; {}, which nothing mounts, was probably meant", likely)),
         {{Kind::PersistentVolumeClaim, stuck.ns(), name}}});
    if (!likely.empty())
        findings.propose(editingPods(stuck, RemedyKind::MendName, rank::undo,
                                     fmt::format("Mount the claim {} instead.", likely), [&](Value& spec) {
                                         for (Value& volume : spec["volumes"].items())
                                             if (std::as_const(volume)["persistentVolumeClaim"]["claimName"].text() ==
                                                 name.str())
                                                 volume["persistentVolumeClaim"]["claimName"] = likely;
                                     }));
    findings.propose(creatingClaim(stuck, name));
}

/// A volume made by hand, or one that an earlier claim has left.
void proposeVolumes(const Case& stuck, const PersistentVolumeClaim& claim, const SurveyedNode& node,
                    Findings& findings) {
    for (const PersistentVolume* volume : stuck.cluster().all<PersistentVolume>()) {
        if (volume->phase != VolumePhase::Released || volume->className() != claim.className() ||
            volume->capacity < claim.request)
            continue;
        const bool wasOwn =
            volume->claimRef && volume->claimRef->ns == claim.meta.ns && volume->claimRef->name == claim.meta.name;
        findings.propose({RemedyKind::ReuseVolume,
                          wasOwn ? rank::undo : rank::shift,
                          fmt::format("Make the released volume {} available again.", volume->meta.name),
                          {releasing(*volume, wasOwn)},
                          {"The volume still holds the data of its earlier claim, and the pod will see that."}});
    }
    PersistentVolume volume;
    volume.meta.name =
        claim.volumeName.empty() ? Symbol(fmt::format("{}-{}", claim.meta.ns, claim.meta.name)) : claim.volumeName;
    volume.accessModes = claim.accessModes;
    volume.volumeMode = claim.volumeMode;
    volume.capacity = claim.request;
    volume.storageClassName = claim.className();
    volume.claimRef = {claim.meta.ns, claim.meta.name};
    if (const Symbol* host = node.node().meta.labels.find(names::hostnameLabel))
        volume.nodeAffinity = NodeSelector{{{{{names::hostnameLabel, Operator::In, {*host}}}}}};
    if (!stuck.cluster().find(volume.ref()))
        findings.propose({.kind = RemedyKind::ProvideVolume,
                          .rank = rank::shift + 2,
                          .step = fmt::format("Provide a {} volume for the claim {} on {}.", claim.request.toString(),
                                              claim.meta.name, node.info->name),
                          .changes = {change::Create{encodeObject(volume)}},
                          .assumption = fmt::format("{} has such a disk, at the path that you put in the manifest",
                                                    node.info->name)});
}

const SurveyedNode* roomiestForVolume(const Case& stuck) {
    const auto otherCauses = [](const SurveyedNode* node) {
        return std::ranges::count_if(
            node->causes, [](const Cause& each) { return !std::holds_alternative<cause::VolumeClaim>(each); });
    };
    return stuck.survey.home.empty() ? nullptr : *std::ranges::min_element(stuck.survey.home, {}, otherCauses);
}

void blameClaim(const Case& stuck, const cause::VolumeClaim& found, Findings& findings) {
    if (found.problem == ClaimProblem::Missing) {
        blameMissingClaim(stuck, found.claim, findings);
        return;
    }
    if (found.problem == ClaimProblem::ClassMissing)
        blameMissingStorageClass(stuck, found, findings);
    else if (found.problem == ClaimProblem::NoClass)
        blameNoClass(stuck, found, findings);
    else
        findings.blame({found.problem == ClaimProblem::InUse ? CauseKind::VolumeInUse : CauseKind::NoVolume,
                        describe(found, stuck.ns()) + '.',
                        {{Kind::PersistentVolumeClaim, stuck.ns(), found.claim}}});
    const ClaimPtr claim = claimNamed(stuck, found.claim);
    const bool wantsVolume =
        found.problem == ClaimProblem::NotProvisionable || found.problem == ClaimProblem::VolumeMissing ||
        (found.problem != ClaimProblem::InUse && findings.proposals.empty() && claim && claim->volumeName.empty());
    if (const SurveyedNode* node = roomiestForVolume(stuck); node && claim && wantsVolume)
        proposeVolumes(stuck, *claim, *node, findings);
    if (found.problem == ClaimProblem::VolumeMissing)
        proposeDiscarding(stuck, found, findings);
}

void blameLocalVolume(const Case& stuck, const cause::VolumeClaim& found, Findings& findings) {
    const auto holder = std::ranges::find_if(stuck.survey.nodes, [&](const SurveyedNode& node) {
        return found.problem == ClaimProblem::PromisedToNode ? node.info->name == found.node
                                                             : found.reach.matches(node.node().meta);
    });
    const ObjectRef claim{Kind::PersistentVolumeClaim, stuck.ns(), found.claim};
    if (holder != stuck.survey.nodes.end()) {
        findings.blame(
            {CauseKind::VolumeOutOfReach,
             fmt::format("The volume of its claim {} is on {}, which the pod rules out: {}.", found.claim,
                         holder->info->name,
                         holder->causes.empty() ? "another operating system" : causeLabel(holder->causes.front())),
             {claim, holder->node().ref()}});
        if (holder->leftOutBy == Intent::Selector) {
            Proposal& proposal = findings.propose(movingToPool(stuck, *holder->pool, rank::shift));
            proposal.step = fmt::format("Select the pool {} again, where its data is.", holder->pool->name);
        }
    } else if (const ClaimPtr object = claimNamed(stuck, found.claim);
               object && found.problem == ClaimProblem::PromisedToNode) {
        findings.blame({CauseKind::VolumeNodeGone,
                        fmt::format("Its claim {} still waits for a volume on the node {}, which has gone.",
                                    found.claim, found.node),
                        {claim}});
        findings.propose(
            {RemedyKind::RemakeClaim, rank::undo,
             fmt::format("Remove the annotation {} from the claim {}.", annotations::selectedNode, found.claim),
             amending(*object, [](Value& manifest) {
                 manifest["metadata"]["annotations"].erase(annotations::selectedNode.str());
             })});
    } else {
        findings.blame(
            {CauseKind::VolumeNodeGone,
             fmt::format("Its claim {} is bound to a local volume on a node that has gone ({}).", found.claim,
                         describeTerms(found.reach)),
             {claim, {Kind::PersistentVolume, {}, found.volume}},
             {"If that node can be brought back with its disk, do that: it is the only way to keep the data."}});
    }
}

} // namespace

void checkClaims(const Case& stuck, Findings& findings) {
    for (const Cause& each : stuck.survey.everywhere) {
        const auto* found = std::get_if<cause::VolumeClaim>(&each);
        if (!found)
            continue;
        if (found->problem == ClaimProblem::InUse) {
            checkStuckNeighbours(stuck, findings);
            checkSurge(stuck, findings);
        }
        blameClaim(stuck, *found, findings);
        return;
    }
}

void checkVolumeReach(const Case& stuck, Findings& findings) {
    const std::optional<Intent> unmet = stuck.survey.unmet;
    if (unmet != Intent::LocalVolume && unmet != Intent::ZonalVolume)
        return;
    const auto& found =
        std::get<cause::VolumeClaim>(*std::ranges::find(stuck.survey.home.front()->causes, unmet, intentAgainst));
    const std::vector<Symbol> zones = zonesIn(found.reach);
    if (unmet == Intent::LocalVolume && found.problem != ClaimProblem::ClassTopology) {
        blameLocalVolume(stuck, found, findings);
    } else {
        const std::string where = zones.empty() ? describeTerms(found.reach) : named("zone", zones);
        findings.blame(
            {CauseKind::VolumeOutOfReach,
             fmt::format("{} {}, where {} has no node{}.",
                         found.problem == ClaimProblem::ClassTopology
                             ? fmt::format("The StorageClass {} makes its volume only in", found.storageClass)
                             : fmt::format("The volume of its claim {} is in", found.claim),
                         where, named("pool", {stuck.survey.home.front()->pool->name}),
                         std::ranges::any_of(zones,
                                             [&](Symbol zone) {
                                                 return std::ranges::count(stuck.survey.home.front()->pool->zones,
                                                                           zone) > 0;
                                             })
                             ? " that the pod can use"
                             : ""),
             {{Kind::PersistentVolumeClaim, stuck.ns(), found.claim}}});
        const bool canGrow =
            std::ranges::any_of(zones, [&](Symbol zone) { return proposeGrowthIn(stuck, zone, findings) != nullptr; });
        for (const auto& [key, value] : stuck.pod().spec.nodeSelector)
            if (!canGrow && isZoneKey(key))
                findings.propose(droppingSelector(stuck, {key}));
    }
    proposeDiscarding(stuck, found, findings);
}

void checkVolumeSupply(const Case& stuck, Findings& findings) {
    const SurveyedNodes limited = stuck.survey.homeWhere(&SurveyedNode::hasOnly<cause::AttachLimit>);
    if (!limited.empty()) {
        const cause::AttachLimit& limit = *limited.front()->find<cause::AttachLimit>();
        findings.blame({CauseKind::AttachLimit,
                        fmt::format("{}{} has as many volumes of {} as it can attach, {}.",
                                    limited.size() == 1 ? "" : "Every node of ",
                                    limited.size() == 1 ? capitalised(placeOf(limited)) : placeOf(limited),
                                    limit.driver, limit.limit),
                        refsOf(limited)});
    }
    const SurveyedNodes lacking =
        stuck.survey.homeWhere([](const SurveyedNode& node) { return node.find<cause::VolumeClaim>() != nullptr; });
    if (lacking.empty())
        return;
    const SurveyedNode& node =
        **std::ranges::min_element(lacking, {}, [](const SurveyedNode* each) { return each->causes.size(); });
    const cause::VolumeClaim& found = *node.find<cause::VolumeClaim>();
    if (found.problem == ClaimProblem::InUse) {
        blameClaim(stuck, found, findings);
        return;
    }
    const bool isByHand = found.problem == ClaimProblem::NoVolumeHere;
    findings.blame(
        {CauseKind::NoVolume,
         isByHand
             ? fmt::format("No free volume on {} suits its claim {}, and the StorageClass {} makes none by itself.",
                           placeOf(lacking), found.claim, found.storageClass)
             : fmt::format("{} no volume for it: {}.", capitalised(placeThat(lacking, "has", "have")),
                           describe(found, stuck.ns())),
         {{Kind::PersistentVolumeClaim, stuck.ns(), found.claim}}},
        lacking.size() == stuck.survey.home.size());
    if (const ClaimPtr claim = claimNamed(stuck, found.claim); claim && isByHand)
        proposeVolumes(stuck, *claim, node, findings);
}

} // namespace schedlab::diagnosis
