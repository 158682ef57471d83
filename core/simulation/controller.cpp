#include "core/simulation/controller.h"

#include "core/simulation/devices/resource_claim_controller.h"
#include "core/simulation/inputs.h"
#include "core/simulation/storage/storage_controllers.h"

namespace schedlab {

std::vector<std::unique_ptr<Controller>> makeControllers([[maybe_unused]] World& world,
                                                         [[maybe_unused]] const Inputs& inputs) {
    std::vector<std::unique_ptr<Controller>> controllers;
    controllers.push_back(makeVolumeController(world));
    controllers.push_back(makeProvisioner(world));
    controllers.push_back(makeEphemeralVolumeController(world));
    controllers.push_back(std::make_unique<ResourceClaimController>(world));
    return controllers;
}

} // namespace schedlab
