#include "core/explain/fixes/merge_patch.h"

#include <algorithm>
#include <set>

namespace schedlab {
namespace {

/// The field by which the items of a list are matched; empty for a list that a patch replaces whole.
std::string_view mergeKeyOf(std::string_view list) {
    if (list == "containers" || list == "initContainers" || list == "drivers" || list == "schedulingGates")
        return "name";
    if (list == "ports")
        return "containerPort";
    return list == "topologySpreadConstraints" ? "topologyKey" : "";
}

Value replaceDirective() {
    return Value::map({{"$patch", "replace"}});
}

Value listPatch(const Value& before, const Value& after, std::string_view key) {
    std::set<std::string> keys;
    bool lineUp = before.size() == after.size();
    for (std::size_t index = 0; lineUp && index < after.size(); ++index)
        lineUp = before.items()[index][key] == after.items()[index][key] &&
                 keys.insert(after.items()[index][key].text()).second;
    Value patch = Value::list();
    if (!lineUp) {
        patch = after;
        patch.append(replaceDirective());
        return patch;
    }
    for (std::size_t index = 0; index < after.size(); ++index) {
        if (Value item = mergePatchBetween(before.items()[index], after.items()[index]); item.size() > 0) {
            item.members().emplace(item.members().begin(), key, after.items()[index][key]);
            patch.append(std::move(item));
        }
    }
    return patch;
}

void applyListPatch(Value& target, Value patch, std::string_view key) {
    if (std::erase(patch.items(), replaceDirective()) > 0 || key.empty() || !target.isList()) {
        target = std::move(patch);
        return;
    }
    for (const Value& item : patch.items()) {
        const auto same = std::ranges::find_if(target.items(), [&](const Value& own) { return own[key] == item[key]; });
        applyMergePatch(same == target.items().end() ? target.append(Value::map()) : *same, item);
    }
}

} // namespace

Value mergePatchBetween(const Value& before, const Value& after) {
    Value patch = Value::map();
    for (const auto& [key, value] : after.members()) {
        const Value& old = before[key];
        if (old == value)
            continue;
        if (old.isMap() && value.isMap())
            patch[key] = mergePatchBetween(old, value);
        else
            patch[key] = old.isList() && !mergeKeyOf(key).empty() ? listPatch(old, value, mergeKeyOf(key)) : value;
    }
    // A map that has become empty may still hold, in the user's text, fields that were never decoded.
    for (const auto& [key, old] : before.members())
        if (!after.find(key))
            patch[key] =
                old.isMap() && (key == "spec" || key == "resources") ? mergePatchBetween(old, Value::map()) : Value();
    return patch;
}

void applyMergePatch(Value& target, const Value& patch) {
    for (const auto& [key, value] : patch.members()) {
        if (value.isNull())
            target.erase(key);
        else if (value.isMap() && value.size() > 0)
            applyMergePatch(target[key], value);
        else if (value.isList())
            applyListPatch(target[key], value, mergeKeyOf(key));
        else
            target[key] = value;
    }
}

} // namespace schedlab
