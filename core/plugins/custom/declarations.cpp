#include "core/plugins/custom/declarations.h"

#include "core/config/retired_plugins.h"
#include "core/plugins/custom/declared_plugin.h"
#include "core/text/field.h"
#include "core/text/suggest.h"
#include "core/text/yaml_reader.h"

#include <map>
#include <set>

namespace schedlab {

Diagnostics errorsOfDeclaredPlugins(const Value& entries) {
    const std::string text = toJson(entries);
    Diagnostics found;
    for (const Tree& tree : readYaml(text, {}, found))
        decodeDeclaredPlugins(Field(tree.root(), found, UnknownFields::Refuse));
    std::erase_if(found, [](const Diagnostic& problem) { return problem.severity != Severity::Error; });
    for (Diagnostic& error : found)
        error.field.erase(0, error.field.find('.') + 1);
    return found;
}

std::vector<Value> standInsFor(const Value& writtenConfig, const config::PluginCatalog& catalog) {
    std::map<std::string, std::set<std::string>> pointsByPlugin;
    for (const Value& profile : writtenConfig["profiles"].items()) {
        for (const auto& [point, lists] : profile["plugins"].members()) {
            for (const Value& entry : lists["enabled"].items()) {
                const std::string& name = entry["name"].text();
                if (name.size() < 2 || catalog.find(name) || config::findRetiredPlugin(name) ||
                    closestWord(name, catalog.names()))
                    continue;
                pointsByPlugin[name].merge(point == "multiPoint" ? std::set<std::string>{"filter", "score"}
                                                                 : std::set{point});
            }
        }
    }
    std::vector<Value> standIns;
    standIns.reserve(pointsByPlugin.size());
    for (const auto& [name, points] : pointsByPlugin)
        standIns.push_back(Value::map({{"name", name}, {"passesAt", Value::list({points.begin(), points.end()})}}));
    return standIns;
}

} // namespace schedlab
