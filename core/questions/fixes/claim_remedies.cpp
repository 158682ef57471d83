#include "core/questions/fixes/remedy.h"

#include "core/api/devices.h"
#include "core/api/storage.h"

#include <set>

namespace schedlab {
namespace {

ClaimPtr missingClaim(const Pod& pod, Symbol name) {
    auto claim = std::make_shared<PersistentVolumeClaim>();
    claim->meta = {.name = name, .ns = pod.meta.ns};
    claim->accessModes.add(AccessMode::ReadWriteOnce);
    claim->request = Quantity::fromValue(std::int64_t{1} << 30U);
    return claim;
}

/// A local volume on the node that only this claim can take.
VolumePtr volumeFor(const PersistentVolumeClaim& claim, const Node& node) {
    auto volume = std::make_shared<PersistentVolume>();
    volume->meta = {.name = claim.volumeName.empty() ? Symbol(fmt::format("{}-{}", claim.meta.ns, claim.meta.name))
                                                     : claim.volumeName};
    volume->accessModes = claim.accessModes;
    volume->volumeMode = claim.volumeMode;
    volume->capacity = claim.request;
    volume->storageClassName = claim.className();
    volume->claimRef = {claim.meta.ns, claim.meta.name};
    if (const Symbol* host = node.meta.labels.find(names::hostnameLabel))
        volume->nodeAffinity = NodeSelector{{{{{names::hostnameLabel, Operator::In, {*host}}}}}};
    return volume;
}

Remedy creationOf(std::string step, std::vector<ObjectPtr> objects) {
    const int cost = effort::newObject + 4 * static_cast<int>(objects.size() - 1);
    return {std::move(step), cost, [objects = std::move(objects)](Draft& draft) {
                for (const ObjectPtr& object : objects)
                    draft.put(object);
            }};
}

/// A remedy for each unbound claim alone, and one for all of them.
Remedies provideVolumes(const Obstacle& obstacle) {
    const Pod& pod = obstacle.pod();
    Remedies remedies;
    std::vector<ObjectPtr> volumes;
    std::vector<std::string> texts;
    for (const PodVolume& entry : pod.spec.volumes) {
        const Symbol name = claimNameOf(pod, entry);
        const auto* claim = name.empty() ? nullptr : obstacle.cluster.find<PersistentVolumeClaim>(pod.meta.ns, name);
        if (!claim && !entry.claimName.empty())
            return {creationOf(fmt::format("Create the claim {}, here for 1Gi.", name), {missingClaim(pod, name)})};
        if (!claim || claim->isFullyBound())
            continue;
        VolumePtr volume = volumeFor(*claim, *obstacle.node.node);
        if (obstacle.cluster.find(volume->ref()))
            continue;
        volumes.push_back(std::move(volume));
        texts.push_back(fmt::format("a {} volume for the claim {}", claim->request.toString(), name));
        remedies.push_back(
            creationOf(fmt::format("Provide {} on {}.", texts.back(), obstacle.node.name), {volumes.back()}));
    }
    if (volumes.size() > 1)
        remedies.push_back(creationOf(fmt::format("Provide {} on {}.", listed(texts), obstacle.node.name), volumes));
    return remedies;
}

/// For the bound volumes that the plugin names: the same data, where the node can reach it.
Remedies moveVolumes(const Obstacle& obstacle) {
    const Node& node = *obstacle.node.node;
    const Symbol* zone = node.meta.labels.find(names::zoneLabel);
    const Symbol key = zone ? names::zoneLabel : names::hostnameLabel;
    Remedies remedies;
    for (const ObjectRef& ref : obstacle.explanation.objects) {
        const auto volume = objectCast<PersistentVolume>(obstacle.cluster.find(ref));
        if (!volume || volume->phase != VolumePhase::Bound || volume->claimRef->ns != obstacle.pod().meta.ns ||
            (obstacle.plugin.str() == "VolumeBinding" &&
             (!volume->nodeAffinity || volume->nodeAffinity->matches(node.meta))))
            continue;
        remedies.push_back(
            {fmt::format("Move the data of the volume {} to {} {}.", ref.name, zone ? "the zone" : "the node",
                         node.meta.labels.get(key)),
             effort::newHardware, [name = ref.name, key, value = node.meta.labels.get(key)](Draft& draft) {
                 draft.change<PersistentVolume>({}, name, [&](PersistentVolume& changed) {
                     for (const Symbol label :
                          {names::zoneLabel, names::betaZoneLabel, names::regionLabel, names::betaRegionLabel})
                         changed.meta.labels.erase(label);
                     if (changed.nodeAffinity)
                         changed.nodeAffinity = NodeSelector{{{{{key, Operator::In, {value}}}}}};
                 });
             }});
    }
    return remedies;
}

Remedies raiseAttachLimit(const Obstacle& obstacle) {
    const auto* drivers = obstacle.cluster.find<CSINode>(obstacle.node.name);
    if (!drivers)
        return {};
    const auto more = static_cast<std::int32_t>(obstacle.pod().spec.volumes.size());
    Remedies remedies;
    for (std::size_t index = 0; index < drivers->drivers.size(); ++index) {
        const CSINodeDriver& driver = drivers->drivers[index];
        if (!driver.limit || *driver.limit > 1 << 30)
            continue;
        for (const std::int32_t limit : std::set{*driver.limit + 1, *driver.limit + more})
            remedies.push_back(
                {fmt::format("Let {} attach {} volumes of {} instead of {}.", obstacle.node.name, limit, driver.name,
                             *driver.limit),
                 effort::removesPod + limit - *driver.limit, [node = obstacle.node.name, index, limit](Draft& draft) {
                     draft.change<CSINode>({}, node, [&](CSINode& changed) { changed.drivers[index].limit = limit; });
                 }});
    }
    return remedies;
}

/// Changes the claim, or the template, behind each of the pod's device claims.
Remedy deviceRemedy(const Pod& pod, std::string step, int cost, const std::function<void(ResourceClaimSpec&)>& how) {
    return {std::move(step), cost, [ns = pod.meta.ns, entries = pod.spec.resourceClaims, how](Draft& draft) {
                const auto change = [&](auto& holder) {
                    auto spec = std::make_shared<ResourceClaimSpec>(*holder.spec);
                    how(*spec);
                    holder.spec = std::move(spec);
                };
                for (const PodResourceClaim& entry : entries) {
                    draft.change<ResourceClaim>(ns, entry.resourceClaimName, change);
                    draft.change<ResourceClaimTemplate>(ns, entry.resourceClaimTemplateName, change);
                }
            }};
}

Remedies askForLessDevices(const Obstacle& obstacle) {
    const Pod& pod = obstacle.pod();
    bool asksForSeveral = false;
    bool isChoosy = false;
    for (const PodResourceClaim& entry : pod.spec.resourceClaims) {
        const auto* claim = obstacle.cluster.find<ResourceClaim>(pod.meta.ns, resourceClaimNameOf(pod, entry));
        if (!claim || claim->allocation)
            continue;
        isChoosy = isChoosy || !claim->spec->constraints.empty();
        for (const DeviceRequest& request : claim->spec->requests) {
            asksForSeveral = asksForSeveral || request.choices.back().count != 1;
            isChoosy = isChoosy || !request.choices.back().selectors.empty();
        }
    }
    Remedies remedies;
    if (asksForSeveral)
        remedies.push_back(deviceRemedy(pod, "Ask for one device in each request.", effort::givesSomethingUp,
                                        [](ResourceClaimSpec& spec) {
                                            for (DeviceRequest& request : spec.requests)
                                                request.choices.back().count = 1;
                                        }));
    if (isChoosy)
        remedies.push_back(deviceRemedy(pod,
                                        "Accept any device of the class: drop the claim's selectors and constraints.",
                                        effort::givesSomethingUp + 1, [](ResourceClaimSpec& spec) {
                                            spec.constraints.clear();
                                            for (DeviceRequest& request : spec.requests)
                                                request.choices.back().selectors.clear();
                                        }));
    return remedies;
}

} // namespace

Remedies claimRemedies(const Obstacle& obstacle) {
    const std::string& plugin = obstacle.plugin.str();
    if (plugin == "DynamicResources")
        return askForLessDevices(obstacle);
    if (plugin == "NodeVolumeLimits")
        return raiseAttachLimit(obstacle);
    // What eviction can mend is a volume in use, not one that is missing or out of reach.
    if (!plugin.starts_with("Volume") || obstacle.status.code() == Code::Unschedulable)
        return {};
    Remedies remedies = provideVolumes(obstacle);
    std::ranges::move(moveVolumes(obstacle), std::back_inserter(remedies));
    return remedies;
}

} // namespace schedlab
