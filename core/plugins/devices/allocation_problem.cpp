#include "core/plugins/devices/allocation_problem.h"

#include "core/base/behaviour.h"
#include "core/plugins/devices/extended_resources.h"

#include <algorithm>

namespace schedlab {
namespace {

bool constrains(const DeviceConstraint& constraint, const DeviceRequest& request, const DeviceChoice& choice) {
    return constraint.requests.empty() || std::ranges::any_of(constraint.requests, [&](Symbol name) {
               return name == request.name || name == choice.name;
           });
}

} // namespace

void AllocationProblem::addClaim(const ResourceClaimPtr& claim, const Cluster& cluster) {
    auto& devices = cluster.index<DeviceIndex>();
    devices.refresh();
    index = &devices;
    const bool hasCapacity = cluster.release().has(Behaviour::DRAConsumableCapacity);
    const std::vector<DeviceConstraint>& own = claim->spec->constraints;
    for (const DeviceRequest& request : claim->spec->requests) {
        requests.push_back({claims.size(), {}, claim->isForExtendedResources ? request.name : Symbol()});
        for (const DeviceChoice& choice : request.choices) {
            ResolvedChoice resolved{claim.get(), &choice};
            for (const DeviceSelector& selector : cluster.find<DeviceClass>(choice.deviceClassName)->selectors)
                resolved.selectors.push_back(&devices.cacheFor(selector));
            resolved.classSelectors = resolved.selectors.size();
            for (const DeviceSelector& selector : choice.selectors)
                resolved.selectors.push_back(&devices.cacheFor(selector));
            for (std::size_t position = 0; position < own.size(); ++position)
                if (constrains(own[position], request, choice) && (!own[position].isDistinct || hasCapacity))
                    resolved.constraints.push_back(constraints.size() + position);
            resolved.adminAccess = choice.adminAccess && cluster.release().has(Behaviour::DRAAdminAccess);
            if (hasCapacity)
                resolved.capacity = choice.capacity;
            requests.back().choices.push_back(std::move(resolved));
        }
    }
    for (const DeviceConstraint& constraint : own)
        constraints.push_back(&constraint);
    claims.push_back(claim);
}

bool AllocationProblem::isNeeded(const ResolvedRequest& request, const NodeInfo& node) const {
    return request.standsFor.empty() || leavesToDevices(node, request.standsFor, index->release());
}

std::string AllocationProblem::selectorError(const ResolvedChoice& choice, const PooledDevice& device) const {
    const std::size_t position = match(choice, device).selector;
    const cel::Value error = runSelector(*choice.selectors[position]->selector, index->input(device));
    const bool isOfClass = position < choice.classSelectors;
    return fmt::format("{}: selector #{}: CEL runtime error: {}",
                       isOfClass ? "class " + choice.choice->deviceClassName.str()
                                 : "claim " + choice.claim->meta.key(),
                       isOfClass ? position : position - choice.classSelectors, error.text());
}

} // namespace schedlab
