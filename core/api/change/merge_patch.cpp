#include "core/api/change/merge_patch.h"

#include <algorithm>
#include <set>
#include <string>

namespace schedlab {
namespace {

/// The field by which the items of a list are matched; empty for a list that is replaced whole.
std::string_view mergeKeyOf(std::string_view name, const Value& list) {
    constexpr std::pair<std::string_view, std::string_view> keys[] = {
        {"containers", "name"},
        {"initContainers", "name"},
        {"ephemeralContainers", "name"},
        {"env", "name"},
        {"volumes", "name"},
        {"imagePullSecrets", "name"},
        {"schedulingGates", "name"},
        {"resourceClaims", "name"},
        {"drivers", "name"},
        {"volumeMounts", "mountPath"},
        {"volumeDevices", "devicePath"},
        {"hostAliases", "ip"},
        {"ownerReferences", "uid"},
        {"conditions", "type"},
        {"topologySpreadConstraints", "topologyKey"},
    };
    if (name == "ports")
        return list.size() > 0 && list.isList() && list.items().front().find("port") ? "port" : "containerPort";
    for (const auto& [known, key] : keys)
        if (known == name)
            return key;
    return {};
}

/// In these, kubectl drops the fields that the manifest lacks as soon as one changes, since they exclude each other.
bool retainsOnlyGivenKeys(std::string_view name) {
    return name == "strategy" || name == "volumes" || name == "resourceClaims";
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

void applyListPatch(Value& target, Value patch, std::string_view name) {
    const std::string_view key = mergeKeyOf(name, patch);
    if (std::erase(patch.items(), replaceDirective()) > 0 || (key.empty() && name != "finalizers")) {
        target = std::move(patch);
        return;
    }
    if (!target.isList())
        target = Value::list();
    for (const Value& item : patch.items()) {
        const auto isSame = [&](const Value& own) { return key.empty() ? own == item : own[key] == item[key]; };
        const auto same = std::ranges::find_if(target.items(), isSame);
        if (item["$patch"].text() == "delete")
            std::erase_if(target.items(), isSame);
        else if (!key.empty())
            applyMergePatch(same == target.items().end() ? target.append(Value::map()) : *same, item);
        else if (same == target.items().end())
            target.append(item);
    }
}

/// Says whether the key was a directive.
bool applyDirective(Value& target, std::string_view key, const Value& operand) {
    constexpr std::string_view deletion = "$deleteFromPrimitiveList/";
    const auto isListed = [&](const Value& item) { return std::ranges::count(operand.items(), item) > 0; };
    if (key == "$retainKeys")
        std::erase_if(target.members(), [&](const Value::Member& member) { return !isListed(member.first); });
    else if (Value* list = key.starts_with(deletion) ? target.find(key.substr(deletion.size())) : nullptr)
        std::erase_if(list->items(), isListed);
    return key.starts_with('$');
}

void mergeField(Value& live, const Value& last, const Value& wanted, std::string_view name, bool isStrategic) {
    const Value before = retainsOnlyGivenKeys(name) ? live : Value();
    mergeThreeWays(live, last, wanted, isStrategic);
    if (isStrategic && before.isMap() && before != live)
        std::erase_if(live.members(), [&](const Value::Member& member) { return !wanted.find(member.first); });
}

/// The manifest's items come in its order. One that only the live object has keeps its place among them.
Value mergedList(const Value& live, const Value& last, const Value& wanted, std::string_view name) {
    const std::string_view key = mergeKeyOf(name, wanted.size() > 0 ? wanted : live);
    if (key.empty() && name != "finalizers")
        return wanted;
    const auto twinIn = [&](const Value& list, const Value& item, std::size_t skipped = 0) -> const Value* {
        for (const Value& own : list.items())
            if ((key.empty() ? own == item : own[key] == item[key]) && skipped-- == 0)
                return &own;
        return nullptr;
    };
    Value merged = Value::list();
    for (const Value& item : wanted.items()) {
        // Keys can repeat, as a port does for TCP and UDP: the nth of a key is matched with the nth.
        std::size_t nth = 0;
        while (twinIn(merged, item, nth))
            ++nth;
        const Value* own = twinIn(live, item, nth);
        const Value* earlier = twinIn(last, item, nth);
        Value& result = merged.append(own ? *own : item);
        if (own && item.isMap())
            mergeField(result, earlier ? *earlier : Value(), item, name, true);
    }
    for (std::size_t index = 0; index < live.items().size(); ++index)
        if (const Value& own = live.items()[index]; !twinIn(wanted, own) && !twinIn(last, own))
            merged.items().insert(merged.items().begin() + static_cast<std::ptrdiff_t>(std::min(index, merged.size())),
                                  own);
    return merged;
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
        else if (const std::string_view mergeKey = mergeKeyOf(key, old); old.isList() && !mergeKey.empty())
            patch[key] = listPatch(old, value, mergeKey);
        else
            patch[key] = value;
    }
    // A map that has become empty may still hold, in the user's text, fields that were never decoded.
    for (const auto& [key, old] : before.members())
        if (!after.find(key))
            patch[key] =
                old.isMap() && (key == "spec" || key == "resources") ? mergePatchBetween(old, Value::map()) : Value();
    return patch;
}

void applyMergePatch(Value& target, const Value& patch) {
    if (!target.isMap() || patch["$patch"].text() == "replace")
        target = Value::map();
    for (const auto& [key, value] : patch.members()) {
        if (applyDirective(target, key, value))
            continue;
        if (value.isNull() || value["$patch"].text() == "delete")
            target.erase(key);
        else if (value.isMap())
            applyMergePatch(target[key], value);
        else if (value.isList())
            applyListPatch(target[key], value, key);
        else
            target[key] = value;
    }
}

void applyJsonMergePatch(Value& target, const Value& patch) {
    mergeThreeWays(target, {}, patch, false);
}

void mergeThreeWays(Value& live, const Value& lastApplied, const Value& wanted, bool isStrategic) {
    if (!live.isMap())
        live = Value::map();
    for (const auto& [key, value] : lastApplied.members())
        if (!wanted.find(key))
            live.erase(key);
    for (const auto& [key, value] : wanted.members()) {
        if (value.isNull())
            live.erase(key);
        else if (value.isMap())
            mergeField(live[key], lastApplied[key], value, key, isStrategic);
        else if (Value& own = live[key]; value.isList() && isStrategic)
            own = mergedList(own, lastApplied[key], value, key);
        else
            own = value;
    }
}

} // namespace schedlab
