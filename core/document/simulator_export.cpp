#include "core/document/simulator_export.h"

#include "core/config/retired_plugins.h"

#include <fmt/ranges.h>

#include <set>

namespace schedlab {
namespace {

void dropRemovedPlugins(Value* list, std::set<std::string>& dropped) {
    if (!list)
        return;
    std::erase_if(list->items(), [&](const Value& plugin) {
        const std::string& name = plugin["name"].text();
        if (!config::findRetiredPlugin(name))
            return false;
        dropped.insert(name);
        return true;
    });
}

} // namespace

bool isSimulatorExport(TreeNode root) {
    const auto isPresent = [root](const SimulatorList& list) { return root[list.key].isList(); };
    const auto isKnown = [](TreeNode child) {
        return child.key() == simulatorConfigKey ||
               std::ranges::find(simulatorLists, child.key(), &SimulatorList::key) != simulatorLists.end();
    };
    if (root["kind"] || (!root[simulatorConfigKey].isMap() && std::ranges::none_of(simulatorLists, isPresent)))
        return false;
    std::size_t known = 0;
    for (const TreeNode child : root)
        known += isKnown(child) ? 1 : 0;
    // A chart's values.yaml may well have `nodes` or `namespaces` among much else.
    return known * 2 > root.size();
}

Value cleanSimulatorConfig(const Field& config) {
    Value cleaned(config.node());
    if (cleaned["apiVersion"].text().empty())
        cleaned["apiVersion"] = "kubescheduler.config.k8s.io/v1";
    cleaned["kind"] = "KubeSchedulerConfiguration";
    std::set<std::string> dropped;
    if (Value* profiles = cleaned.find("profiles")) {
        for (Value& profile : profiles->items()) {
            dropRemovedPlugins(profile.find("pluginConfig"), dropped);
            if (Value* points = profile.find("plugins"))
                for (auto& [point, plugins] : points->members())
                    dropRemovedPlugins(plugins.find("enabled"), dropped);
        }
    }
    if (!dropped.empty())
        config.notice(fmt::format("left out {}, which kube-scheduler no longer has", fmt::join(dropped, ", ")));
    return cleaned;
}

} // namespace schedlab
