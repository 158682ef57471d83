#include "core/config/config_update.h"

#include "core/config/config_writer.h"

namespace schedlab::config {
namespace {

void carryChange(Value& written, const Value& before, const Value& after, std::string_view key);

template <typename Items>
auto itemNamed(Items& items, std::string_view key, const Value& name) {
    return std::ranges::find_if(items, [&](const Value& item) { return item[key].text() == name.text(); });
}

void carryMapChange(Value& written, const Value& before, const Value& after) {
    for (const auto& [key, value] : before.members()) {
        if (after.find(key))
            continue;
        // Entries that spell out only defaults are in neither, and stay.
        if (key == "pluginConfig")
            carryChange(written[key], value, Value::list(), key);
        if (key != "pluginConfig" || written[key].size() == 0)
            written.erase(key);
    }
    for (const auto& [key, value] : after.members())
        if (value != before[key])
            carryChange(written[key], before[key], value, key);
}

void carryPluginConfigChange(Value& written, const Value& before, const Value& after) {
    for (const Value& entry : before.items())
        if (const auto gone = itemNamed(written.items(), "name", entry["name"]);
            gone != written.items().end() && itemNamed(after.items(), "name", entry["name"]) == after.items().end())
            written.items().erase(gone);
    for (const Value& entry : after.items()) {
        const auto target = itemNamed(written.items(), "name", entry["name"]);
        const auto earlier = itemNamed(before.items(), "name", entry["name"]);
        if (target == written.items().end())
            written.append(entry);
        else
            carryChange(*target, earlier == before.items().end() ? Value::map() : *earlier, entry, {});
    }
}

/// Profiles go by name, unless their number is the same: then one may have been renamed.
void carryProfilesChange(Value& written, const Value& before, const Value& after) {
    Value result = Value::list();
    for (std::size_t index = 0; index < after.size(); ++index) {
        const Value& profile = after.items()[index];
        const std::size_t source =
            before.size() == after.size()
                ? index
                : itemNamed(before.items(), "schedulerName", profile["schedulerName"]) - before.items().begin();
        if (source >= written.size()) {
            result.append(profile);
            continue;
        }
        Value& kept = result.append(written.items()[source]);
        carryChange(kept, before.items()[source], profile, {});
        // Only a lone profile may go without a name.
        if (after.size() > 1)
            kept["schedulerName"] = profile["schedulerName"];
    }
    written = std::move(result);
}

void carryChange(Value& written, const Value& before, const Value& after, std::string_view key) {
    if (before == after)
        return;
    if (written.isMap() && after.isMap()) {
        carryMapChange(written, before, after);
    } else if (key == "pluginConfig") {
        carryPluginConfigChange(written, before, after);
    } else if (key == "profiles") {
        carryProfilesChange(written, before, after);
    } else if (written.isList() && after.isList() && written.size() == before.size() &&
               written.size() == after.size()) {
        for (std::size_t index = 0; index < after.size(); ++index)
            carryChange(written.items()[index], before.items()[index], after.items()[index], {});
    } else {
        written = after;
    }
}

} // namespace

Value updatedConfig(Value written, const Configuration& before, const Configuration& after) {
    carryChange(written, minimalConfig(before), minimalConfig(after), {});
    return written;
}

} // namespace schedlab::config
