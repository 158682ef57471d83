#include "core/questions/diagnose/storage_class_rules.h"

#include "core/api/change/manifest.h"
#include "core/api/workloads.h"
#include "core/questions/diagnose/edits.h"
#include "core/questions/diagnose/phrases.h"

namespace schedlab::diagnosis {
namespace {

/// For a claim that holds no data: most of its spec cannot be changed, so it is deleted and made again.
Proposal remakingClaim(const PersistentVolumeClaim& claim, Symbol storageClass, int cost) {
    return {RemedyKind::RemakeClaim,
            cost,
            fmt::format("Make the claim {} again, with the StorageClass {}.", claim.meta.name, storageClass),
            amending(claim, [&](Value& manifest) { manifest["spec"]["storageClassName"] = storageClass; }),
            {"A claim's class cannot be changed, but this claim has no volume yet, so there is no data in it."}};
}

Proposal creatingStorageClass(const StorageClass& model, Symbol name, int cost) {
    Value manifest = manifestOf(model);
    manifest["metadata"] = Value::map({{"name", name}});
    return {RemedyKind::CreateClass,
            cost,
            fmt::format("Create the StorageClass {}, as a copy of {}.", name, model.meta.name),
            {change::Create{std::move(manifest)}},
            {fmt::format(
                "The volumes are then of the same kind as those of {}; if another kind of disk was meant, change the "
                "parameters first.",
                model.meta.name)}};
}

/// A slip, or else the shortest name that has all the words of this one: premium-rwo for premium.
Symbol likelyClass(Symbol written, std::vector<Symbol> known) {
    if (const Symbol slip = likelyName(written, known); !slip.empty())
        return slip;
    std::erase_if(known, [&](Symbol other) { return !hasAllWordsOf(other, written); });
    return known.empty() ? Symbol() : std::ranges::min(known, {}, [](Symbol each) { return each.str().size(); });
}

/// For a cluster with a disk driver and no class that uses it. Without a name, it is to be the default class.
void proposeClassForDriver(const Case& stuck, Symbol name, Findings& findings) {
    const std::vector<const CSIDriver*> drivers = stuck.cluster().all<CSIDriver>();
    const auto disks = std::ranges::find_if(drivers, [](const CSIDriver* each) {
        return !makesShares(each->meta.name) && each->meta.name.str().find("secrets") == std::string::npos;
    });
    if (disks == drivers.end())
        return;
    Value metadata = Value::map({{"name", name.empty() ? Symbol("default") : name}});
    if (name.empty())
        metadata["annotations"][annotations::defaultStorageClass.str()] = "true";
    findings.propose(
        {RemedyKind::CreateClass,
         rank::undo + 2,
         fmt::format("Create {} for the driver {}.",
                     name.empty() ? "a default StorageClass" : "the StorageClass " + name.str(), (*disks)->meta.name),
         {change::Create{Value::map({{"apiVersion", kindInfo(Kind::StorageClass).apiVersion()},
                                     {"kind", "StorageClass"},
                                     {"metadata", metadata},
                                     {"provisioner", (*disks)->meta.name},
                                     {"volumeBindingMode", "WaitForFirstConsumer"}})}},
         {"It has no parameters, so its volumes are of the driver's default kind."}});
}

} // namespace

ClaimPtr claimNamed(const Case& stuck, Symbol name) {
    return objectCast<PersistentVolumeClaim>(stuck.cluster().find({Kind::PersistentVolumeClaim, stuck.ns(), name}));
}

bool isFromTemplate(const Case& stuck, Symbol claim) {
    const PodSpec* written = stuck.templateSpec();
    return !written || std::ranges::count(written->volumes, claim, &PodVolume::claimName) == 0;
}

bool makesShares(Symbol driver) {
    return driver.str().find("file") != std::string::npos || driver.str().find("fs.") != std::string::npos;
}

const StorageClass* usualClass(const Case& stuck, bool isShared) {
    std::unordered_map<Symbol, int> claims;
    for (const PersistentVolumeClaim* claim : stuck.cluster().all<PersistentVolumeClaim>())
        claims[claim->className()] += claim->volumeName.empty() ? 0 : 1;
    const auto merit = [&](const StorageClass* each) {
        const std::string& driver = each->provisioner.str();
        const bool isFiles = makesShares(each->provisioner);
        const bool isPlain = each->meta.name.str().starts_with("gp") || each->meta.name.str().starts_with("standard");
        return std::tuple(each->canProvision(), isShared && isFiles, each->isDefault(),
                          stuck.cluster().find<CSIDriver>(each->provisioner) != nullptr,
                          !driver.starts_with("kubernetes.io/"), !isFiles, each->waitsForFirstConsumer,
                          claims[each->meta.name], isPlain, each->meta.name.str());
    };
    const std::vector<const StorageClass*> classes = stuck.cluster().all<StorageClass>();
    const auto best = std::ranges::max_element(classes, {}, merit);
    return best != classes.end() && (*best)->canProvision() ? *best : nullptr;
}

void blameMissingStorageClass(const Case& stuck, const cause::VolumeClaim& found, Findings& findings) {
    std::vector<Symbol> known;
    for (const StorageClass* each : stuck.cluster().all<StorageClass>())
        known.push_back(each->meta.name);
    const Symbol likely = likelyClass(found.storageClass, known);
    findings.blame(
        {CauseKind::StorageClassMissing,
         fmt::format("Its claim {} names the StorageClass {}, which does not exist; {}.", found.claim,
                     found.storageClass,
                     !likely.empty() ? fmt::format("{} was probably meant", likely)
                     : known.empty() ? "the cluster has none at all"
                                     : "the cluster has " + listedNames(known)),
         {{Kind::StorageClass, {}, found.storageClass}, {Kind::PersistentVolumeClaim, stuck.ns(), found.claim}}});
    const ClaimPtr claim = claimNamed(stuck, found.claim);
    if (!claim)
        return;
    const StorageClass* model = likely.empty() ? usualClass(stuck, claim->accessModes.has(AccessMode::ReadWriteMany))
                                               : stuck.cluster().find<StorageClass>(likely);
    if (!model) {
        proposeClassForDriver(stuck, found.storageClass, findings);
        return;
    }
    if (!isFromTemplate(stuck, found.claim)) {
        findings.propose(remakingClaim(*claim, model->meta.name, rank::undo));
        findings.propose(creatingStorageClass(*model, found.storageClass, rank::undo + 6));
        return;
    }
    Proposal& proposal = findings.propose(creatingStorageClass(*model, found.storageClass, rank::undo + 2));
    if (stuck.as<StatefulSet>() && !stuck.isManifest)
        proposal.costs.emplace_back(
            "A StatefulSet's claim templates cannot be changed, so to name another class you would have "
            "to make the StatefulSet and its claims again.");
}

void blameNoClass(const Case& stuck, const cause::VolumeClaim& found, Findings& findings) {
    const ClaimPtr claim = claimNamed(stuck, found.claim);
    const StorageClass* usual = usualClass(stuck, claim && claim->accessModes.has(AccessMode::ReadWriteMany));
    const bool refusesDefault = claim && claim->storageClassName.has_value();
    findings.blame({refusesDefault ? CauseKind::NoVolume : CauseKind::NoDefaultStorageClass,
                    fmt::format("Its claim {} {}, so nothing makes a volume for it.", found.claim,
                                refusesDefault ? "has an empty storageClassName, and no volume without a class suits it"
                                               : "names no StorageClass, and the cluster has no default one"),
                    {{Kind::PersistentVolumeClaim, stuck.ns(), found.claim}}});
    if (!usual && !refusesDefault)
        proposeClassForDriver(stuck, {}, findings);
    if (!usual || !claim)
        return;
    // File shares make a poor default for the claims that want a disk.
    if (!refusesDefault)
        findings.propose({RemedyKind::SetDefaultClass,
                          usual == usualClass(stuck) ? rank::undo : rank::undo + 8,
                          fmt::format("Make {} the default StorageClass.", usual->meta.name),
                          amending(*usual,
                                   [](Value& manifest) {
                                       manifest["metadata"]["annotations"][annotations::defaultStorageClass.str()] =
                                           "true";
                                   }),
                          {"Every claim in the cluster that names no class gets this one, now and later."}});
    if (!isFromTemplate(stuck, found.claim)) {
        Proposal& proposal = findings.propose(remakingClaim(*claim, usual->meta.name, rank::undo + 6));
        if (!refusesDefault) {
            proposal.step = fmt::format("Give the claim {} the StorageClass {}.", found.claim, usual->meta.name);
            proposal.costs.clear();
        }
    }
}

} // namespace schedlab::diagnosis
