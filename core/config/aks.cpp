#include "core/config/aks.h"

#include "core/config/plugin_catalog.h"

#include <fmt/ranges.h>

namespace schedlab::config {

void checkAksResource(const Field& resource) {
    if (resource["apiVersion"].text() != aksApiVersion)
        resource["apiVersion"].error(fmt::format("must be {}", aksApiVersion));
    if (resource["metadata"]["name"].text() != aksResourceName)
        resource["metadata"]["name"].error(fmt::format("AKS reads only the resource named \"{}\"", aksResourceName));
    const Field raw = resource["spec"].allow({"rawConfig"})["rawConfig"];
    if (raw.node().isMap())
        raw.error("must be text; write `rawConfig: |`");
    else
        raw.required().text();
}

Diagnostics checkAksRules(const Configuration& configuration, const Value& written, const Release& release) {
    constexpr std::array<std::string_view, 4> settable{"percentageOfNodesToScore", "podInitialBackoffSeconds",
                                                       "podMaxBackoffSeconds", "profiles"};
    Diagnostics found;
    for (const auto& [key, value] : written.members())
        if (key != "apiVersion" && key != "kind" && std::ranges::find(settable, key) == settable.end())
            found.push_back({.field = key,
                             .message = fmt::format("AKS lets you set only {}; remove it", fmt::join(settable, ", "))});
    for (std::size_t index = 0; const Profile& profile : configuration.profiles) {
        const std::string path = fmt::format("profiles[{}]", index++);
        if (profile.schedulerName == "aks-system")
            found.push_back({.field = path + ".schedulerName",
                             .message = "AKS keeps the name aks-system for its own profile; choose another"});
        const auto checkSet = [&](const PluginSet& set, std::string_view key) {
            for (const PluginEntry& entry : set.enabled)
                if (!PluginCatalog::inTree(release).find(entry.name))
                    found.push_back({.field = fmt::format("{}.plugins.{}.enabled[{}]", path, key, entry.name),
                                     .message = "AKS runs only in-tree plugins; remove this one"});
        };
        checkSet(profile.plugins.multiPoint, "multiPoint");
        for (const ExtensionPoint point : configurablePoints)
            checkSet(profile.plugins.at(point), fieldName(point));
    }
    return found;
}

} // namespace schedlab::config
