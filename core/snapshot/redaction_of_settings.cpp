// The part of Redaction for the scheduler's config and the Scenario.
#include "core/base/one_of.h"
#include "core/extenders/demo_extender.h"
#include "core/snapshot/public_words.h"
#include "core/snapshot/redaction.h"

namespace schedlab {

void Redaction::applyToConfig(Value& config) {
    // A plugin that we do not know takes any args, with any secret in them.
    if (Value* profiles = config.find("profiles"))
        for (Value& profile : profiles->items())
            if (Value* entries = profile.find("pluginConfig"))
                std::erase_if(entries->items(),
                              [](const Value& entry) { return !config::takesArgs(entry["name"].text()); });
    const Value extenders = std::as_const(config)["extenders"];
    walk({}, config);
    for (std::size_t index = 0; index < extenders.items().size(); ++index)
        for (const auto& [key, verb] : extenders.items()[index].members())
            if (isPublicField(key) && key.ends_with("Verb") &&
                isOneOf(verb.text(), {"filter", "prioritize", "preempt", "bind"}))
                config["extenders"].items()[index][key] = verb;
}

void Redaction::applyToScenario(Value& scenario) {
    Value spec = std::exchange(scenario["spec"], {});
    walk({}, scenario);
    std::erase_if(spec.members(),
                  [](const Value::Member& member) { return !isPublicField(member.first) || member.first == "lesson"; });
    for (auto& [key, member] : spec.members()) {
        if (key == "plugins")
            std::ranges::transform(member.items(), member.items().begin(),
                                   [this](const Value& plugin) { return standInFor(plugin); });
        else if (key != "featureGates") // Only known gates are accepted.
            walk(key, member);
    }
    scenario["spec"] = std::move(spec);
}

/// A plugin's expressions are a program, which cannot be renamed. The config may still enable it at the same points.
Value Redaction::standInFor(const Value& plugin) {
    Value points = Value::list(plugin["passesAt"].items());
    for (const char* point : {"preFilter", "filter", "score", "permit"})
        if (!plugin[point].isNull() && std::ranges::count(points.items(), Value(point)) == 0)
            points.append(point);
    return Value::map({{"name", m_names.rename(plugin["name"].text())}, {"passesAt", points}});
}

std::string Redaction::renameUrl(const std::string& url) {
    if (isDemoExtender({.urlPrefix = url}))
        return "schedlab://demo";
    return fmt::format("http://{}.invalid", m_names.rename(url + "//"));
}

} // namespace schedlab
