#include "core/config/advice/advice.h"

#include "core/api/decode/validation.h"
#include "core/config/advice/profile_adviser.h"
#include "core/config/config_reader.h"
#include "core/config/config_writer.h"
#include "core/config/decode/extender_decoder.h"
#include "core/config/managed_schedulers.h"
#include "core/config/profile_edits.h"
#include "core/text/suggest.h"

namespace schedlab::config {
namespace {

/// The scheduler always looks for at least this many feasible nodes.
constexpr std::size_t smallestSample = 100;

bool isSlipForDefaultScheduler(const Configuration& configuration, const std::string& name) {
    const std::array<std::string_view, 1> meant{names::defaultScheduler.str()};
    return !configuration.findProfile(meant.front()) && closestWord(name, meant);
}

void adviseOnName(const ProfileAdviser& adviser) {
    const std::string& name = adviser.profile().schedulerName;
    if (isSlipForDefaultScheduler(adviser.configuration, name))
        adviser.say("default-scheduler-misspelt", Severity::Warning, "schedulerName",
                    fmt::format("{} is not \"default-scheduler\", so it does not serve the pods that name no scheduler",
                                inQuotes(name)),
                    {adviser.fix("Rename it to default-scheduler",
                                 [](Profile& profile) { profile.schedulerName = names::defaultScheduler.str(); })});
    else if (!dnsSubdomainProblem(name).empty())
        adviser.say("unusual-scheduler-name", Severity::Notice, "schedulerName",
                    fmt::format("{} is no DNS name, so it cannot also name the scheduler's lease and ServiceAccount",
                                inQuotes(name)));
}

void adviseOnUnservedPods(const Configuration& configuration, const ClusterFacts& cluster,
                          std::vector<Advice>& advice) {
    for (const auto& [name, count] : cluster.waitingPods) {
        if (configuration.findProfile(name))
            continue;
        if (name == gkeSchedulerName) {
            advice.push_back(
                {"guessed-gke-profile",
                 Severity::Notice,
                 "profiles",
                 fmt::format("no profile is named {}, so its pods are scheduled by a guess at GKE's", inQuotes(name)),
                 {{"Add that profile", withProfileAdded(configuration, gkeProfile())}}});
            continue;
        }
        std::vector<Fix> fixes;
        for (std::size_t index = 0; index < configuration.profiles.size(); ++index) {
            const std::string& idle = configuration.profiles[index].schedulerName;
            if (cluster.waitingPods.contains(idle))
                continue;
            fixes.push_back({fmt::format("Rename {} to {}", idle, name), configuration});
            fixes.back().configuration.profiles[index].schedulerName = name;
            break;
        }
        fixes.push_back(
            {fmt::format("Add a profile {}", name), withProfileAdded(configuration, {.schedulerName = name})});
        advice.push_back({"no-profile-for-pods", Severity::Warning, "profiles",
                          fmt::format("no profile is named {}, so {} for it {} pending", inQuotes(name),
                                      count == 1 ? "the pod that asks" : fmt::format("the {} pods that ask", count),
                                      count == 1 ? "stays" : "stay"),
                          std::move(fixes)});
    }
}

void adviseOnMissingDefault(const Configuration& configuration, std::vector<Advice>& advice) {
    const auto servesOrIsReported = [&](const Profile& profile) {
        return profile.schedulerName == names::defaultScheduler.str() ||
               isSlipForDefaultScheduler(configuration, profile.schedulerName);
    };
    if (std::ranges::none_of(configuration.profiles, servesOrIsReported))
        advice.push_back(
            {"no-default-profile",
             Severity::Notice,
             "profiles",
             "no profile is named default-scheduler, so pods that set no schedulerName need another scheduler",
             {{"Add a profile default-scheduler", withProfileAdded(configuration, {})}}});
}

void adviseOnSampling(const Configuration& configuration, const ClusterFacts* cluster, std::vector<Advice>& advice) {
    if (cluster && cluster->nodes > smallestSample)
        return;
    const auto check = [&](int percentage, std::string field, Configuration without) {
        if (percentage == 0 || percentage == 100)
            return;
        advice.push_back(
            {"percentage-without-effect",
             cluster ? Severity::Warning : Severity::Notice,
             std::move(field),
             fmt::format("this percentage has no effect {}: the scheduler always looks for at least 100 nodes that fit",
                         cluster ? "on this cluster" : "on a cluster of up to 100 nodes"),
             {{"Remove it", std::move(without)}}});
    };
    Configuration without = configuration;
    without.percentageOfNodesToScore = 0;
    check(configuration.percentageOfNodesToScore, "percentageOfNodesToScore", without);
    for (std::size_t index = 0; index < configuration.profiles.size(); ++index) {
        if (const std::optional<int> percentage = configuration.profiles[index].percentageOfNodesToScore) {
            without = configuration;
            without.profiles[index].percentageOfNodesToScore.reset();
            check(*percentage, fmt::format("profiles[{}].percentageOfNodesToScore", index), without);
        }
    }
}

/// What kube-scheduler would refuse in one profile, once that is written out.
std::ptrdiff_t errorsOfProfile(Profile profile, const std::vector<Extender>& extenders, const PluginCatalog& catalog) {
    const Configuration alone{.profiles = {std::move(profile)}, .extenders = extenders};
    const ConfigReading reading = readConfig(toJson(minimalConfig(alone), 0), {}, {.catalog = &catalog});
    return std::ranges::count(reading.diagnostics, Severity::Error, &Diagnostic::severity);
}

} // namespace

std::optional<ResolvedPlugin> ProfileAdviser::running(std::string_view plugin, ExtensionPoint point) const {
    const std::vector<ResolvedPlugin> plugins = pluginsAt(profile(), point, catalog);
    const auto found = std::ranges::find(plugins, plugin, &ResolvedPlugin::name);
    return found == plugins.end() ? std::nullopt : std::optional(*found);
}

void ProfileAdviser::say(std::string rule, Severity severity, std::string_view path, std::string message,
                         std::vector<Fix> fixes) const {
    // Such as disabling the plugin that a misspelt name stands for, when that is the only one that binds.
    std::erase_if(fixes, [this](const Fix& fix) {
        Profile fixed = fix.configuration.profiles[index];
        // These then come from the extenders, and the user's file need have no entry for them.
        if (!resourcesLeftToExtenders(configuration.extenders).empty())
            fixed.args.nodeResourcesFit.ignoredResources.clear();
        const std::ptrdiff_t errors = errorsOfProfile(std::move(fixed), configuration.extenders, catalog);
        return errors > 0 && errors > errorsOfProfile(profile(), configuration.extenders, catalog);
    });
    advice.push_back(
        {std::move(rule), severity, fmt::format("profiles[{}].{}", index, path), std::move(message), std::move(fixes)});
}

Fix ProfileAdviser::fix(std::string title, Profile changed) const {
    Fix result{std::move(title), configuration};
    // All profiles share one queue, and the scheduler wants what they say of it to be alike.
    const auto wasQueueArgs = [&](const OtherArgs& args) {
        return (args.name == "PrioritySort" || args.name.empty()) &&
               std::ranges::count(profile().otherArgs, args.name, &OtherArgs::name) >
                   std::ranges::count(changed.otherArgs, args.name, &OtherArgs::name);
    };
    for (Profile& other : result.configuration.profiles) {
        other.plugins.at(ExtensionPoint::QueueSort) = changed.plugins.at(ExtensionPoint::QueueSort);
        std::erase_if(other.otherArgs, wasQueueArgs);
    }
    result.configuration.profiles[index] = std::move(changed);
    return result;
}

std::vector<Advice> advise(const Configuration& configuration, const ClusterFacts* cluster,
                           const PluginCatalog& catalog) {
    std::vector<Advice> advice;
    for (std::size_t index = 0; index < configuration.profiles.size(); ++index) {
        const ProfileAdviser adviser{configuration, index, catalog, advice, cluster};
        adviseOnName(adviser);
        adviseOnPluginLists(adviser);
        adviseOnArgs(adviser);
    }
    if (cluster)
        adviseOnUnservedPods(configuration, *cluster, advice);
    else
        adviseOnMissingDefault(configuration, advice);
    adviseOnSampling(configuration, cluster, advice);
    std::ranges::stable_sort(advice, std::greater(), &Advice::severity);
    return advice;
}

} // namespace schedlab::config
