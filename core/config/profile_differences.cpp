#include "core/config/profile_differences.h"

#include "core/config/config_writer.h"
#include "core/config/plugin_resolution.h"

#include <fmt/ranges.h>

#include <map>
#include <set>

namespace schedlab::config {
namespace {

struct PluginRole {
    std::vector<std::string> points;
    int weight = 0;
};

std::map<std::string, PluginRole> rolesIn(const Profile& profile, const PluginCatalog& catalog) {
    std::map<std::string, PluginRole> roles;
    for (const ExtensionPoint point : configurablePoints) {
        for (const ResolvedPlugin& plugin : pluginsAt(profile, point, catalog)) {
            roles[plugin.name].points.push_back(fieldName(point));
            roles[plugin.name].weight += plugin.weight;
        }
    }
    return roles;
}

/// The points that only the first has. PreScore is not worth a mention, as it only prepares Score.
std::vector<std::string> pointsOnlyOf(const PluginRole& role, const PluginRole& other) {
    std::vector<std::string> points = role.points;
    std::erase_if(points, [&](const std::string& point) {
        return point == "preScore" || std::ranges::count(other.points, point) > 0;
    });
    return points;
}

std::string runsAt(const std::vector<std::string>& points, int weight) {
    return fmt::format("runs at {}{}", fmt::join(points, ", "),
                       std::ranges::count(points, "score") > 0 ? fmt::format(" with the weight {}", weight) : "");
}

std::string isOffAt(const std::vector<std::string>& points, const PluginRole& role) {
    return role.points.empty() ? "is off" : fmt::format("is off at {}", fmt::join(points, ", "));
}

void compareRoles(const std::string& plugin, const PluginRole& one, const PluginRole& other,
                  std::vector<ProfileDifference>& found) {
    if (const auto points = pointsOnlyOf(one, other); !points.empty())
        found.push_back({"plugins", plugin, runsAt(points, one.weight), isOffAt(points, other)});
    if (const auto points = pointsOnlyOf(other, one); !points.empty())
        found.push_back({"plugins", plugin, isOffAt(points, one), runsAt(points, other.weight)});
    if (one.weight != other.weight && one.weight != 0 && other.weight != 0)
        found.push_back({"plugins", plugin, fmt::format("has the weight {}", one.weight),
                         fmt::format("has the weight {}", other.weight)});
}

void compareArgs(const std::string& plugin, const Value& one, const Value& other,
                 std::vector<ProfileDifference>& found) {
    std::set<std::string> keys;
    for (const Value* args : {&one, &other})
        for (const auto& [key, value] : args->members())
            keys.insert(key);
    const auto state = [](const Value& value) { return value.isNull() ? "is not set" : "is " + toFlowYaml(value); };
    for (const std::string& key : keys)
        if (one[key] != other[key])
            found.push_back({fmt::format("pluginConfig[{}].args.{}", plugin, key), fmt::format("{} of {}", key, plugin),
                             state(one[key]), state(other[key])});
}

} // namespace

std::vector<ProfileDifference> differencesBetween(const Profile& one, const PluginCatalog& oneCatalog,
                                                  const Profile& other, const PluginCatalog& otherCatalog) {
    std::map<std::string, PluginRole> oneRoles = rolesIn(one, oneCatalog);
    std::map<std::string, PluginRole> otherRoles = rolesIn(other, otherCatalog);
    for (const auto& [plugin, role] : otherRoles)
        oneRoles.try_emplace(plugin);
    std::vector<ProfileDifference> found;
    for (const auto& [plugin, role] : oneRoles) {
        const PluginRole& otherRole = otherRoles[plugin];
        compareRoles(plugin, role, otherRole, found);
        if (takesArgs(plugin) && !role.points.empty() && !otherRole.points.empty())
            compareArgs(plugin, argsInForce(one.args, plugin, oneCatalog.release()),
                        argsInForce(other.args, plugin, otherCatalog.release()), found);
    }
    return found;
}

} // namespace schedlab::config
