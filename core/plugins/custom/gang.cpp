// The worked example of docs/plugins.md. No stock kube-scheduler has this plugin.
#include "core/framework/plugin.h"

#include <charconv>

namespace schedlab {
namespace {

const Symbol gangLabel{"schedlab/gang"};
const Symbol gangSizeLabel{"schedlab/gang-size"};
const Symbol gangTimeoutLabel{"schedlab/gang-timeout-seconds"};
constexpr int defaultGangTimeoutSeconds = 60;

/// The fallback stands in for a missing label. Zero for anything but a positive number.
int positiveLabel(const Pod& pod, Symbol key, int fallback) {
    const std::string& text = pod.meta.labels.get(key).str();
    int number = 0;
    if (text.empty())
        return fallback;
    return std::from_chars(text.data(), text.data() + text.size(), number).ptr == text.data() + text.size() ? number
                                                                                                            : 0;
}

std::uint64_t gangKey(const Pod& pod) {
    return pairKey(pod.meta.ns, pod.meta.labels.get(gangLabel));
}

/// How many pods of each gang have a node, whether bound to it or still waiting.
class PlacedGangMembers final : public ClusterIndex {
public:
    explicit PlacedGangMembers(const Cluster& cluster) {
        for (const PodRecord& record : cluster.pods())
            count(record, 1);
    }
    void podChanged(const PodRecord& before, const PodRecord& after) override {
        count(before, -1);
        count(after, 1);
    }
    int of(const Pod& pod) { return m_counts[gangKey(pod)]; }

private:
    void count(const PodRecord& record, int sign) {
        if (record.isOnNode() && !record.info->isTerminating() && record.info->pod->meta.labels.contains(gangLabel))
            m_counts[gangKey(*record.info->pod)] += sign;
    }

    std::unordered_map<std::uint64_t, int> m_counts;
};

/// Binds the pods of a gang all together or not at all.
class Gang final : public ReservePlugin, public PermitPlugin {
public:
    EventInterest interest() const override {
        return {.kinds = {Kind::Node},
                .podLeaving = true,
                .podQueued = true,
                .waitsFor = "room for its whole gang, or its missing pods"};
    }

    /// Room that its own gang has just given up was not enough.
    bool isWorthRetrying(const ClusterEvent& event, const PodInfo& pod, const Cluster& /*cluster*/) const override {
        if (event.kind() != Kind::Pod || event.isOwnUpdate())
            return true;
        const bool isMember =
            gangKey(event.isPodLeaving() ? *event.old<Pod>() : *event.now<Pod>()) == gangKey(*pod.pod);
        return event.isPodLeaving() ? !isMember : isMember;
    }

    Status reserve(BindingCycle& /*binding*/) const override { return Status::success(); }

    void unreserve(BindingCycle& binding) const override {
        if (binding.state().pod().meta.labels.contains(gangLabel))
            binding.note(fmt::format("Gives up its room on {}, so that other pods can use it", binding.node().name));
    }

    Status permit(BindingCycle& binding) const override {
        const Pod& pod = binding.state().pod();
        const Symbol gang = pod.meta.labels.get(gangLabel);
        if (!pod.meta.labels.contains(gangLabel))
            return Status::success();
        const int size = positiveLabel(pod, gangSizeLabel, 0);
        const int timeout = positiveLabel(pod, gangTimeoutLabel, defaultGangTimeoutSeconds);
        if (size <= 0 || timeout <= 0)
            return Status::error(
                fmt::format("the label {} must be a positive number", size <= 0 ? gangSizeLabel : gangTimeoutLabel));

        auto& placed = binding.world().cluster().index<PlacedGangMembers>();
        binding.note(fmt::format("Gang {} needs {}; with this one, {} {} a node", gang, counted(size, "pod"),
                                 placed.of(pod), placed.of(pod) == 1 ? "has" : "have"));
        if (placed.of(pod) >= size)
            return Status::success();
        const Status incomplete =
            Status::unschedulable(Reason(fmt::format("gang {} did not get all {} pods placed in time", gang, size)));
        const auto outcome = [&placed, &pod, size, incomplete, most = 0]() mutable -> std::optional<Status> {
            most = std::max(most, placed.of(pod));
            if (most >= size)
                return Status::success();
            return placed.of(pod) < most ? std::optional(incomplete) : std::nullopt; // One gave up, so all do.
        };
        return binding.waitFor(outcome, std::chrono::seconds(timeout), incomplete);
    }
};

} // namespace

std::unique_ptr<const Plugin> makeGang() {
    return std::make_unique<Gang>();
}

} // namespace schedlab
