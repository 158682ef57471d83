#include "core/plugins/devices/allocation_problem.h"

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
    const std::vector<DeviceConstraint>& constraints = claim->spec->constraints;
    for (const DeviceRequest& request : claim->spec->requests) {
        requests.push_back({claims.size()});
        for (const DeviceChoice& choice : request.choices) {
            ResolvedChoice resolved{claim.get(), &choice};
            for (const DeviceSelector& selector : cluster.find<DeviceClass>(choice.deviceClassName)->selectors)
                resolved.selectors.push_back(&devices.cacheFor(selector));
            resolved.classSelectors = resolved.selectors.size();
            for (const DeviceSelector& selector : choice.selectors)
                resolved.selectors.push_back(&devices.cacheFor(selector));
            for (std::size_t position = 0; position < constraints.size(); ++position)
                if (constrains(constraints[position], request, choice))
                    resolved.constraints.push_back(matchAttributes.size() + position);
            requests.back().choices.push_back(std::move(resolved));
        }
    }
    for (const DeviceConstraint& constraint : constraints)
        matchAttributes.push_back(constraint.attribute);
    claims.push_back(claim);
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
