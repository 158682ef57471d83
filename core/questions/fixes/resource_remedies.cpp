#include "core/questions/fixes/remedy.h"

#include "core/plugins/resources/resource_scoring.h"

namespace schedlab {
namespace {

/// What the node lacks of one resource, in the scheduler's units.
struct Shortage {
    Symbol resource;
    std::int64_t wanted;
    std::int64_t free;
};

Quantity quantityOf(Symbol resource, std::int64_t amount) {
    return resource == names::cpu ? Quantity::fromMilli(amount) : Quantity::fromValue(amount);
}

std::int64_t amountOf(Symbol resource, Quantity quantity) {
    return resource == names::cpu ? quantity.milliValue() : quantity.value();
}

/// The step in which a person would write the resource.
std::int64_t unitOf(Symbol resource) {
    constexpr std::string_view hugePages = "hugepages-";
    if (resource.str().starts_with(hugePages))
        return std::max<std::int64_t>(
            Quantity::parse(resource.str().substr(hugePages.size())).value_or(Quantity()).value(), 1);
    return resource == names::cpu ? 10 : resource == names::memory || resource == names::ephemeralStorage ? 1 << 20 : 1;
}

std::vector<Shortage> shortagesOf(const Obstacle& obstacle) {
    const std::vector<std::string> reasons = obstacle.status.reasons();
    std::vector<Shortage> shortages;
    for (const Symbol resource : requestedResources(obstacle.podInfo.requested))
        if (std::ranges::count(reasons, "Insufficient " + resource.str()) > 0)
            shortages.push_back({resource, obstacle.podInfo.requested.get(resource), obstacle.node.free(resource)});
    return shortages;
}

/// Scales every request of one resource by the same share. The admitted pod has the requests that the written one may
/// leave to defaults.
void scaleRequests(PodSpec& written, const PodSpec& admitted, Symbol resource, std::int64_t to, std::int64_t from) {
    const auto scale = [&](ResourceRequirements& target, const ResourceRequirements& source) {
        const Quantity* request = source.requests.find(resource);
        if (!request)
            return;
        const auto exact = static_cast<std::int64_t>(__int128_t{amountOf(resource, *request)} * to / from);
        target.requests[resource] = quantityOf(resource, exact / unitOf(resource) * unitOf(resource));
        if (isScalarResource(resource)) // These cannot be overcommitted.
            target.limits[resource] = target.requests[resource];
    };
    for (std::size_t index = 0; index < written.containers.size(); ++index)
        scale(written.containers[index].resources, admitted.containers[index].resources);
    for (std::size_t index = 0; index < written.initContainers.size(); ++index)
        scale(written.initContainers[index].resources, admitted.initContainers[index].resources);
    scale(written.resources, admitted.resources);
}

std::optional<Remedy> lowerRequests(const Obstacle& obstacle, const std::vector<Shortage>& shortages) {
    Pod lowered = obstacle.pod();
    std::vector<std::function<void(PodSpec&)>> changes;
    std::vector<std::string> texts;
    int cost = effort::podRule;
    for (const Shortage& shortage : shortages) {
        const Symbol resource = shortage.resource;
        const std::int64_t overhead = amountOf(resource, lowered.spec.overhead.get(resource));
        const std::int64_t from = shortage.wanted - overhead;
        const std::int64_t to = std::max<std::int64_t>(shortage.free - overhead, 0);
        if (from <= 0 || (to < unitOf(resource) && (resource == names::cpu || resource == names::memory)))
            return std::nullopt;
        changes.emplace_back([=, admitted = obstacle.podInfo.pod](PodSpec& pod) {
            scaleRequests(pod, admitted->spec, resource, to, from);
        });
        changes.back()(lowered.spec);
        const std::int64_t result = amountOf(resource, podRequests(lowered).get(resource)) - overhead;
        texts.push_back(fmt::format("{} {} instead of {}", result == 0 ? "no" : formatAmount(resource, result),
                                    resource, formatAmount(resource, from)));
        cost += result == 0 ? effort::newHardware
                            : static_cast<int>(35 * (1 - static_cast<double>(result) / static_cast<double>(from)));
    }
    return podRemedy(fmt::format("Request {}.", listed(texts)), cost, [changes](PodSpec& pod) {
        for (const auto& change : changes)
            change(pod);
    });
}

/// The fewest pods, taken greedily, that hold what is missing.
std::optional<Remedy> removeHolders(const Obstacle& obstacle, std::vector<Shortage> shortages,
                                    std::int64_t slotsMissing) {
    std::vector<const PodInfo*> holders = obstacle.node.pods;
    std::erase_if(holders, [&](const PodInfo* pod) {
        const OwnerReference* owner = pod->pod->meta.controller();
        return !obstacle.draft.find(pod->pod->ref()) ||
               (owner && (owner->kind.str() == "DaemonSet" || owner->kind.str() == "Node"));
    });
    std::vector<ObjectRef> removed;
    while (!shortages.empty() || slotsMissing > 0) {
        if (holders.empty() || removed.size() == 4)
            return std::nullopt;
        const auto best = std::ranges::max_element(holders, {}, [&](const PodInfo* pod) {
            double covered = 0;
            for (const auto& [resource, wanted, free] : shortages)
                covered += std::min(static_cast<double>(pod->requested.get(resource)) /
                                        (static_cast<double>(wanted) - static_cast<double>(free)),
                                    1.0);
            return std::pair(covered, -std::int64_t{pod->priority});
        });
        for (Shortage& shortage : shortages)
            shortage.free += (*best)->requested.get(shortage.resource);
        std::erase_if(shortages, [](const Shortage& shortage) { return shortage.free >= shortage.wanted; });
        --slotsMissing;
        removed.push_back((*best)->pod->ref());
        holders.erase(best);
    }
    return removalOf(removed, obstacle.draft, fmt::format(", to make room on {}", obstacle.node.name));
}

Remedy enlargeNode(const Obstacle& obstacle, const std::vector<Shortage>& shortages, std::int64_t slotsMissing) {
    ResourceList sizes;
    for (const auto& [resource, wanted, free] : shortages) {
        const std::int64_t unit = resource == names::cpu        ? 1000
                                  : unitOf(resource) == 1 << 20 ? 1 << 30
                                                                : unitOf(resource);
        const auto needed = std::min<__int128_t>(__int128_t{obstacle.node.allocatable.get(resource)} + wanted - free,
                                                 std::int64_t{1} << 62U);
        sizes[resource] = quantityOf(resource, static_cast<std::int64_t>((needed + unit - 1) / unit * unit));
    }
    if (slotsMissing > 0)
        sizes[names::pods] = Quantity::fromValue(obstacle.node.allowedPods + slotsMissing);
    std::vector<std::string> texts;
    for (const auto& [resource, size] : sizes)
        texts.push_back(fmt::format("{} {}", size.toString(), resource));
    return nodeRemedy(fmt::format("Enlarge {} to an allocatable {}.", obstacle.node.name, listed(texts)),
                      shortages.empty() ? effort::nodeSetting : effort::newHardware, obstacle.node.name,
                      [sizes](Node& node) {
                          for (const auto& [resource, size] : sizes) {
                              node.allocatable[resource] = size;
                              node.capacity[resource] = std::max(node.capacity.get(resource), size);
                          }
                      });
}

} // namespace

Remedies resourceRemedies(const Obstacle& obstacle) {
    if (obstacle.plugin.str() != "NodeResourcesFit" || !obstacle.status.isRejected())
        return {};
    const std::vector<Shortage> shortages = shortagesOf(obstacle);
    const std::int64_t slotsMissing = std::ssize(obstacle.node.pods) + 1 - obstacle.node.allowedPods;
    Remedies remedies{enlargeNode(obstacle, shortages, slotsMissing)};
    for (const auto& remedy : {shortages.empty() ? std::nullopt : lowerRequests(obstacle, shortages),
                               removeHolders(obstacle, shortages, slotsMissing)})
        if (remedy)
            remedies.push_back(*remedy);
    return remedies;
}

} // namespace schedlab
