#include "core/plugins/custom/declared_plugin.h"

#include "core/config/configuration.h"
#include "core/plugins/custom/cel_inputs.h"
#include "core/plugins/registry.h"
#include "core/text/field.h"
#include "core/text/go_duration.h"
#include "core/text/suggest.h"

#include <fmt/ranges.h>

namespace schedlab {
namespace {

/// The framework cuts any longer wait at Permit down to this.
constexpr std::chrono::minutes longestPermitWait{15};

Duration decodePermitTimeout(const Field& field) {
    const auto timeout = config::parseGoDuration(field.node().text());
    if (timeout && *timeout >= Duration::zero() && *timeout <= longestPermitWait)
        return std::chrono::round<Duration>(*timeout);
    if (field)
        field.error("must be a time from 0s to 15m, with its unit");
    return {};
}

ExtensionPoint decodePassedPoint(const Field& field) {
    std::vector<std::string> names;
    for (const ExtensionPoint point : config::configurablePoints)
        if (names.emplace_back(config::fieldName(point)) == field.node().text())
            return point;
    field.error(fmt::format("must be one of {}", fmt::join(names, ", ")));
    return ExtensionPoint::PostBind;
}

DeclaredPlugin decodeDeclaredPlugin(const Field& field) {
    field.allow({"name", "preFilter", "filter", "score", "normalize", "permit", "permitTimeout", "reason", "passesAt"});
    DeclaredPlugin plugin{field["name"].required().string()};
    for (std::size_t index = 0; index < plugin.expressions.size(); ++index) {
        const ExtensionPoint point = DeclaredPlugin::expressionPoints[index];
        const std::string key = config::fieldName(point);
        const Field source = field[key];
        if (!source)
            continue;
        // YAML reads `true` and `50` as other types, but they are CEL as well.
        const bool isScalar = !source.node().isMap() && !source.node().isList();
        plugin.expressions[index] =
            compilePluginExpression(point, std::string(isScalar ? source.node().text() : source.text()));
        if (isScalar && plugin.expressions[index]->problem())
            source.error(plugin.expressions[index]->problemText());
    }
    const auto& ways = DeclaredPlugin::normalizeNames;
    plugin.normalize =
        field["normalize"].choice<DeclaredPlugin::Normalize>({ways[0], ways[1], ways[2]}).value_or(plugin.normalize);
    plugin.permitTimeout = decodePermitTimeout(field["permitTimeout"]);
    plugin.reason = field["reason"].string();
    plugin.passesAt = field["passesAt"].list(decodePassedPoint);
    if (!plugin.passesAt.empty() && std::ranges::count(plugin.expressions, nullptr) == std::ssize(plugin.expressions))
        field["name"].notice(
            fmt::format("{} is only a placeholder, so these results lack what it does", inQuotes(plugin.name)));
    return plugin;
}

} // namespace

const cel::Program* DeclaredPlugin::at(ExtensionPoint point) const {
    const auto* found = std::ranges::find(expressionPoints, point);
    return found == expressionPoints.end()
               ? nullptr
               : expressions[static_cast<std::size_t>(found - expressionPoints.begin())].get();
}

config::PluginInfo DeclaredPlugin::info() const {
    config::PluginInfo info{name};
    for (const ExtensionPoint point : config::configurablePoints)
        if (at(point) || std::ranges::count(passesAt, point) > 0)
            info.points.push_back(point);
    return info;
}

std::vector<DeclaredPlugin> decodeDeclaredPlugins(const Field& list) {
    std::vector<DeclaredPlugin> plugins;
    for (const Field item : list.items()) {
        DeclaredPlugin plugin = decodeDeclaredPlugin(item);
        if (pluginCatalog(plugins).find(plugin.name) || plugin.name == "*" || isExtenderName(plugin.name))
            item["name"].error(fmt::format("the name {} is taken; choose another", inQuotes(plugin.name)));
        plugins.push_back(std::move(plugin));
    }
    return plugins;
}

} // namespace schedlab
