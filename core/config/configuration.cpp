#include "core/config/configuration.h"

#include "core/base/behaviour.h"

#include <algorithm>
#include <cctype>

namespace schedlab::config {

std::string fieldName(ExtensionPoint point) {
    std::string name(toString(point));
    name.front() = static_cast<char>(std::tolower(name.front()));
    return name;
}

std::vector<GroupPoint> groupPointsOf(const Release& release) {
    std::vector<GroupPoint> points;
    if (release.has(Behaviour::PlacementExtensionPoints))
        points = {GroupPoint::PlacementGenerate, GroupPoint::PlacementScore};
    if (release.has(Behaviour::PodGroupPostFilterPoint))
        points.push_back(GroupPoint::PodGroupPostFilter);
    return points;
}

std::string fieldName(GroupPoint point) {
    return std::string(groupPointFields[static_cast<std::size_t>(point)]);
}

std::vector<ShapePoint> volumeShape(const VolumeBindingArgs& args, const Release& release) {
    const bool prefersRoom = release.has(Behaviour::StorageCapacityScoring);
    if (!prefersRoom && !release.has(Behaviour::VolumeCapacityPriority))
        return {};
    if (!args.shape.empty())
        return args.shape;
    return {{0, prefersRoom ? 10 : 0}, {100, prefersRoom ? 0 : 10}};
}

const PluginEntry* PluginSet::findEnabled(std::string_view name) const {
    const auto found = std::ranges::find(enabled, name, &PluginEntry::name);
    return found == enabled.end() ? nullptr : &*found;
}

bool PluginSet::disables(std::string_view name) const {
    return std::ranges::find(disabled, name) != disabled.end();
}

const Profile* Configuration::findProfile(std::string_view schedulerName) const {
    const auto found = std::ranges::find(profiles, schedulerName, &Profile::schedulerName);
    return found == profiles.end() ? nullptr : &*found;
}

Configuration defaultConfiguration() {
    return {.profiles = {Profile{}}};
}

} // namespace schedlab::config
