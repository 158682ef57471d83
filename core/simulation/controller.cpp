#include "core/simulation/controller.h"

#include "core/simulation/controllers/absent_owners.h"
#include "core/simulation/controllers/budget_controller.h"
#include "core/simulation/controllers/drainer.h"
#include "core/simulation/controllers/event_player.h"
#include "core/simulation/controllers/node_controller.h"
#include "core/simulation/controllers/pod_lifetimes.h"
#include "core/simulation/controllers/workloads/workload_controller.h"
#include "core/simulation/devices/device_controllers.h"
#include "core/simulation/devices/resource_claim_controller.h"
#include "core/simulation/kubelet.h"
#include "core/simulation/run.h"
#include "core/simulation/storage/storage_controllers.h"

namespace schedlab {

std::vector<std::unique_ptr<Controller>> makeControllers(World& world, Run& run, std::span<const ObjectRef> written) {
    const Inputs& inputs = run.inputs;
    std::vector<std::unique_ptr<Controller>> controllers;
    controllers.push_back(makeVolumeController(world));
    controllers.push_back(makeProvisioner(world));
    controllers.push_back(makeEphemeralVolumeController(world));
    controllers.push_back(std::make_unique<ResourceClaimController>(world));
    controllers.push_back(makeDeviceAttacher(world));
    controllers.push_back(makeDeviceTaintEvictor(world));
    controllers.push_back(makeWorkloadController(world, inputs.scenario, written));
    controllers.push_back(makeNodeController(world, inputs));
    controllers.push_back(makeBudgetController(world));
    controllers.push_back(makePodLifetimes(world, inputs.scenario.recorded));
    controllers.push_back(makeAbsentOwners(world));
    auto drainer = std::make_unique<Drainer>(world, run.drains);
    controllers.push_back(makeEventPlayer(world, inputs, *drainer));
    controllers.push_back(std::move(drainer));
    if (!inputs.scenario.schedulers.empty())
        controllers.push_back(std::make_unique<Kubelet>(world, inputs.scenario.cacheLag));
    return controllers;
}

} // namespace schedlab
