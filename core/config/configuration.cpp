#include "core/config/configuration.h"

#include <algorithm>
#include <cctype>

namespace schedlab::config {

std::string fieldName(ExtensionPoint point) {
    std::string name(toString(point));
    name.front() = static_cast<char>(std::tolower(name.front()));
    return name;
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
