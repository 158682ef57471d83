#include "core/base/behaviour.h"
#include "core/plugins/devices/device_index.h"
#include "core/simulation/devices/device_controllers.h"

#include <algorithm>
#include <map>

namespace schedlab {
namespace {

bool isEvicting(const Taint& taint) {
    return taint.effect == TaintEffect::NoExecute;
}

bool hasEvictingTaint(const Object* object) {
    if (const auto* rule = objectCast<DeviceTaintRule>(object))
        return rule->selector && rule->taint && isEvicting(*rule->taint);
    const auto* slice = objectCast<ResourceSlice>(object);
    return slice && std::ranges::any_of(slice->devices, [](const Device& device) {
               return std::ranges::any_of(device.taints, isEvicting);
           });
}

/// How long the taint is put up with; none for ever.
std::optional<Duration> patienceWith(const Taint& taint, const std::vector<Toleration>& tolerations) {
    constexpr std::int64_t longest = std::numeric_limits<std::int32_t>::max();
    std::optional<Duration> shortest;
    for (const Toleration& toleration : tolerations) {
        if (!toleration.tolerates(taint))
            continue;
        if (!toleration.tolerationSeconds)
            return std::nullopt;
        const Duration patience =
            std::chrono::seconds(std::clamp<std::int64_t>(*toleration.tolerationSeconds, 0, longest));
        shortest = std::min(shortest.value_or(patience), patience);
    }
    return shortest.value_or(Duration());
}

class DeviceTaintEvictor final : public Controller {
public:
    explicit DeviceTaintEvictor(World& world) : m_world(world) {}

    void start() override { gatherTaints(); }

    void objectChanged(const ObjectChange& change) override {
        const bool mayMeetRule = m_hasRules && objectCast<ResourceSlice>(change.after.get());
        if (mayMeetRule || hasEvictingTaint(change.before.get()) || hasEvictingTaint(change.after.get()))
            gatherTaints();
        else if (const auto* claim = objectCast<ResourceClaim>(change.after.get()))
            watch(*claim);
    }

    Restorer save() override { return restorerOf(*this); }

private:
    /// A pool and a device's name in it.
    using DeviceKey = std::pair<std::uint64_t, std::uint32_t>;
    struct AddedTaint {
        Taint taint;
        Duration since;
    };

    void gatherTaints() {
        const Cluster& cluster = m_world.cluster();
        if (!cluster.release().has(Behaviour::DRADeviceTaints))
            return;
        std::vector<const DeviceTaintRule*> rules = cluster.all<DeviceTaintRule>();
        std::erase_if(rules, [](const DeviceTaintRule* rule) { return !hasEvictingTaint(rule); });
        m_hasRules = !rules.empty();
        auto before = std::exchange(m_taints, {});
        for (const ResourceSlice* slice : cluster.all<ResourceSlice>()) {
            for (const Device& device : slice->devices) {
                const DeviceKey key{pairKey(slice->driver, slice->pool), device.name.id()};
                const auto add = [&](const Taint& taint) {
                    const std::vector<AddedTaint>& known = before[key];
                    const auto found = std::ranges::find(known, taint, &AddedTaint::taint);
                    m_taints[key].push_back({taint, found == known.end() ? m_world.now() : found->since});
                };
                for (const Taint& taint : device.taints)
                    if (isEvicting(taint))
                        add(taint);
                for (const DeviceTaintRule* rule : rules)
                    if (taintsDevice(*rule, *slice, device, cluster))
                        add(*rule->taint);
            }
        }
        if (!m_taints.empty())
            for (const ResourceClaim* claim : cluster.all<ResourceClaim>())
                watch(*claim);
    }

    std::optional<Duration> evictionTime(const ResourceClaim& claim) const {
        std::optional<Duration> earliest;
        if (!claim.allocation || claim.reservedFor.empty())
            return earliest;
        for (const AllocatedDevice& device : claim.allocation->devices) {
            const auto taints = m_taints.find({pairKey(device.driver, device.pool), device.device.id()});
            if (taints == m_taints.end())
                continue;
            for (const auto& [taint, since] : taints->second)
                if (const std::optional<Duration> patience = patienceWith(taint, device.tolerations))
                    earliest = std::min(earliest.value_or(since + *patience), since + *patience);
        }
        return earliest;
    }

    void watch(const ResourceClaim& claim) {
        if (const std::optional<Duration> time = evictionTime(claim))
            m_world.after(std::max(*time - m_world.now(), Duration()), [this, ref = claim.ref()] { evictUsers(ref); });
    }

    void evictUsers(const ObjectRef& ref) {
        const Cluster& cluster = m_world.cluster();
        const ResourceClaimPtr claim = objectCast<ResourceClaim>(cluster.find(ref));
        if (!claim || evictionTime(*claim).value_or(Duration::max()) > m_world.now())
            return;
        for (const ClaimConsumer& user : claim->reservedFor) {
            const PodIndex pod = user.isPod ? cluster.findPod(ref.ns, user.name) : noPod;
            if (pod != noPod && cluster.pod(pod).stage == PodStage::Bound && !cluster.pod(pod).info->isTerminating())
                m_world.deletePod(pod);
        }
    }

    World& m_world;
    std::map<DeviceKey, std::vector<AddedTaint>> m_taints;
    bool m_hasRules = false;
};

} // namespace

std::unique_ptr<Controller> makeDeviceTaintEvictor(World& world) {
    return std::make_unique<DeviceTaintEvictor>(world);
}

} // namespace schedlab
