#pragma once

#include "core/base/extension_point.h"
#include "core/config/plugin_args.h"
#include "core/text/value.h"

#include <array>
#include <optional>
#include <string>
#include <vector>

namespace schedlab::config {

inline constexpr std::string_view configGroup = "kubescheduler.config.k8s.io";
inline constexpr std::string_view configApiVersion = "kubescheduler.config.k8s.io/v1";
inline constexpr std::string_view configKind = "KubeSchedulerConfiguration";

/// The points that have a plugin list in a config, in the order that a pod meets them.
inline constexpr std::array<ExtensionPoint, 12> configurablePoints{
    ExtensionPoint::PreEnqueue, ExtensionPoint::QueueSort, ExtensionPoint::PreFilter, ExtensionPoint::Filter,
    ExtensionPoint::PostFilter, ExtensionPoint::PreScore,  ExtensionPoint::Score,     ExtensionPoint::Reserve,
    ExtensionPoint::Permit,     ExtensionPoint::PreBind,   ExtensionPoint::Bind,      ExtensionPoint::PostBind};

/// The point's key under `plugins`, such as `preFilter`.
std::string fieldName(ExtensionPoint point);

/// The points that only groups of pods meet. Their lists are checked and kept, and no simulated pod reaches them.
enum class GroupPoint { PlacementGenerate, PlacementScore, PodGroupPostFilter };
inline constexpr std::array<std::string_view, 3> groupPointFields{"placementGenerate", "placementScore",
                                                                  "podGroupPostFilter"};
/// Those that the release has.
std::vector<GroupPoint> groupPointsOf(const Release& release);
std::string fieldName(GroupPoint point);

struct PluginEntry {
    std::string name;
    /// Zero when none is written, which counts as 1.
    std::int32_t weight = 0;
    bool operator==(const PluginEntry&) const = default;
};

struct PluginSet {
    std::vector<PluginEntry> enabled;
    /// `*` stands for all.
    std::vector<std::string> disabled;

    bool empty() const { return enabled.empty() && disabled.empty(); }
    const PluginEntry* findEnabled(std::string_view name) const;
    /// Whether `disabled` holds exactly this name, which may be `*`.
    bool disables(std::string_view name) const;
    bool operator==(const PluginSet&) const = default;
};

/// A profile's `plugins` as written, without the default plugins: pluginsAt() says what runs.
struct Plugins {
    PluginSet multiPoint;
    std::array<PluginSet, extensionPointNames.size()> points;
    std::array<PluginSet, groupPointFields.size()> groupPoints;

    PluginSet& at(GroupPoint point) { return groupPoints[static_cast<std::size_t>(point)]; }
    const PluginSet& at(GroupPoint point) const { return groupPoints[static_cast<std::size_t>(point)]; }
    PluginSet& at(ExtensionPoint point) { return points[static_cast<std::size_t>(point)]; }
    const PluginSet& at(ExtensionPoint point) const { return points[static_cast<std::size_t>(point)]; }
    bool operator==(const Plugins&) const = default;
};

/// An entry of `pluginConfig` for which PluginArgs has no member. The scheduler passes its args on unread.
struct OtherArgs {
    std::string name;
    Value args;
    bool operator==(const OtherArgs&) const = default;
};

struct Profile {
    std::string schedulerName = "default-scheduler";
    /// Overrides the global setting.
    std::optional<int> percentageOfNodesToScore;
    Plugins plugins;
    PluginArgs args;
    std::vector<OtherArgs> otherArgs;
    bool operator==(const Profile&) const = default;
};

struct ManagedResource {
    Symbol name;
    bool ignoredByScheduler = false;
    bool operator==(const ManagedResource&) const = default;
};

struct ExtenderTls {
    bool insecure = false;
    std::string serverName;
    std::string certFile;
    std::string keyFile;
    std::string caFile;
    /// These three are in base64, as written.
    std::string certData;
    std::string keyData;
    std::string caData;
    bool operator==(const ExtenderTls&) const = default;
};

inline constexpr std::chrono::seconds defaultExtenderTimeout{5};

struct Extender {
    std::string urlPrefix;
    std::string filterVerb;
    std::string preemptVerb;
    std::string prioritizeVerb;
    std::string bindVerb;
    std::int64_t weight = 0;
    bool enableHttps = false;
    std::optional<ExtenderTls> tls;
    /// Zero: defaultExtenderTimeout.
    std::chrono::nanoseconds httpTimeout{0};
    bool nodeCacheCapable = false;
    std::vector<ManagedResource> managedResources;
    bool ignorable = false;
    /// The schedulerNames of the profiles that call it; empty for all. No config has this field: it comes from
    /// joining the configs of several schedulers.
    std::vector<std::string> profiles;
    bool operator==(const Extender&) const = default;
};

/// What a KubeSchedulerConfiguration says about scheduling, with defaults filled in. It is the same for every
/// release: which plugins it then runs is up to the PluginCatalog.
struct Configuration {
    int parallelism = 16;
    /// Zero: adaptive.
    int percentageOfNodesToScore = 0;
    std::int64_t podInitialBackoffSeconds = 1;
    std::int64_t podMaxBackoffSeconds = 10;
    std::vector<Profile> profiles;
    std::vector<Extender> extenders;

    const Profile* findProfile(std::string_view schedulerName) const;
    bool operator==(const Configuration&) const = default;
};

/// That of a scheduler started without `--config`.
Configuration defaultConfiguration();

} // namespace schedlab::config
