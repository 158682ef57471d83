#include "core/base/behaviour.h"
#include "core/plugins/devices/pod_claims.h"
#include "core/simulation/devices/device_controllers.h"

#include <fmt/ranges.h>

namespace schedlab {
namespace {

bool awaitsDriver(const ResourceClaim* claim) {
    return claim && !claim->isAllocationPending && !awaitedConditionsOf(*claim).empty() &&
           bindingFailureOf(*claim).empty();
}

class DeviceAttacher final : public Controller {
public:
    explicit DeviceAttacher(World& world) : m_world(world) {}

    void start() override {
        for (const ResourceClaim* claim : m_world.cluster().all<ResourceClaim>())
            consider(claim);
    }
    void objectChanged(const ObjectChange& change) override { consider(objectCast<ResourceClaim>(change.after.get())); }

    Restorer save() override { return restorerOf(*this); }

private:
    void consider(const ResourceClaim* claim) {
        if (m_world.cluster().release().has(Behaviour::DRADeviceBindingConditions) && awaitsDriver(claim))
            m_world.after({}, [this, ref = claim->ref()] { attach(ref); });
    }

    void attach(const ObjectRef& ref) {
        const auto* claim = m_world.cluster().find<ResourceClaim>(ref.ns, ref.name);
        if (!awaitsDriver(claim))
            return;
        m_world.reportOnce(
            "bindingConditions",
            {Severity::Notice,
             claim->location,
             {},
             fmt::format("the devices of {} wait for their driver to report {}. Here it does so at once; on a cluster "
                         "the pod waits in PreBind, until bindingTimeout at most",
                         describe(ref), fmt::join(awaitedConditionsOf(*claim), " and "))});
        auto attached = std::make_shared<ResourceClaim>(*claim);
        for (AllocatedDevice& device : attached->allocation->devices)
            device.trueConditions = device.bindingConditions;
        m_world.put(std::move(attached));
    }

    World& m_world;
};

} // namespace

std::unique_ptr<Controller> makeDeviceAttacher(World& world) {
    return std::make_unique<DeviceAttacher>(world);
}

} // namespace schedlab
