#include "core/api/change/change.h"

#include "core/api/change/manifest.h"
#include "core/api/names.h"
#include "core/text/shell.h"

#include <algorithm>
#include <array>
#include <cctype>

namespace schedlab {
namespace {

std::string_view patchTypeName(PatchType type) {
    constexpr std::array<std::string_view, 3> names{"strategic", "merge", "json"};
    return names.at(static_cast<std::size_t>(type));
}

std::string kubectlOn(std::string_view verb, const ObjectRef& target) {
    const KindInfo& info = kindInfo(target.kind);
    std::string kind(info.name);
    std::ranges::transform(kind, kind.begin(), [](unsigned char letter) { return std::tolower(letter); });
    // Other projects have a NodePool too.
    if (target.kind == Kind::NodePool)
        kind = fmt::format("{}.{}", info.resource, info.group());
    return fmt::format("kubectl {} {} {}{}", verb, kind, shellQuoted(target.name.str()),
                       target.ns.empty() ? "" : " -n " + shellQuoted(target.ns.str()));
}

std::string kubectlFrom(std::string_view verb, const Value& manifest) {
    return fmt::format("kubectl {} -f - <<'EOF'\n{}EOF", verb, toYaml(manifest));
}

std::string_view verbOf(const Change& change) {
    constexpr std::array<std::string_view, std::variant_size_v<Change>> verbs{"patch", "create", "apply", "delete",
                                                                              "addNodes"};
    return verbs.at(change.index());
}

} // namespace

std::vector<Change> applying(const std::vector<ObjectPtr>& objects) {
    std::vector<Change> changes;
    changes.reserve(objects.size());
    for (const ObjectPtr& object : objects)
        changes.emplace_back(change::Apply{object});
    return changes;
}

std::optional<ObjectRef> targetOf(const Change& change) {
    if (const auto* patch = std::get_if<change::Patch>(&change))
        return patch->target;
    if (const auto* removal = std::get_if<change::Delete>(&change))
        return removal->target;
    if (const auto* apply = std::get_if<change::Apply>(&change))
        return apply->object->ref();
    const auto* create = std::get_if<change::Create>(&change);
    const std::optional<Kind> kind = create ? kindNamed(create->manifest["kind"].text()) : std::nullopt;
    if (!kind)
        return std::nullopt;
    const Value& metadata = create->manifest["metadata"];
    const Symbol ns =
        metadata["namespace"].text().empty() ? names::defaultNamespace : Symbol(metadata["namespace"].text());
    return ObjectRef{*kind, isNamespaced(*kind) ? ns : Symbol(), Symbol(metadata["name"].text())};
}

std::string describe(const Change& change) {
    if (const auto* nodes = std::get_if<change::AddNodes>(&change))
        return fmt::format("add {} node{} to the pool {}{}", nodes->count, nodes->count == 1 ? "" : "s", nodes->pool,
                           nodes->zone.empty() ? "" : " in " + nodes->zone.str());
    const std::optional<ObjectRef> target = targetOf(change);
    return fmt::format("{} {}", verbOf(change), target ? describe(*target) : "an object");
}

std::string commandFor(const Change& change) {
    if (const auto* patch = std::get_if<change::Patch>(&change))
        return fmt::format("{}{}{} -p {}", kubectlOn("patch", patch->target),
                           patch->subresource.empty() ? "" : " --subresource " + shellQuoted(patch->subresource),
                           patch->type == PatchType::Strategic ? ""
                                                               : fmt::format(" --type {}", patchTypeName(patch->type)),
                           shellQuoted(toJson(patch->patch, 0)));
    if (const auto* removal = std::get_if<change::Delete>(&change))
        return kubectlOn("delete", removal->target) + (removal->force ? " --force --grace-period=0" : "");
    if (const auto* create = std::get_if<change::Create>(&change))
        return kubectlFrom("create", create->manifest);
    if (const auto* apply = std::get_if<change::Apply>(&change))
        return kubectlFrom("apply", manifestOf(*apply->object));
    return std::get<change::AddNodes>(change).command;
}

Value toValue(const Change& change) {
    Value value = Value::map({{"verb", verbOf(change)}});
    if (const std::optional<ObjectRef> target = targetOf(change)) {
        value["kind"] = toString(target->kind);
        value["namespace"] = target->ns;
        value["name"] = target->name;
    }
    if (const auto* patch = std::get_if<change::Patch>(&change)) {
        value["patch"] = patch->patch;
        value["patchType"] = patchTypeName(patch->type);
        if (!patch->subresource.empty())
            value["subresource"] = patch->subresource;
    } else if (const auto* create = std::get_if<change::Create>(&change)) {
        value["manifest"] = create->manifest;
    } else if (const auto* apply = std::get_if<change::Apply>(&change)) {
        value["manifest"] = manifestOf(*apply->object);
    } else if (const auto* nodes = std::get_if<change::AddNodes>(&change)) {
        value["pool"] = nodes->pool;
        value["count"] = nodes->count;
        if (!nodes->zone.empty())
            value["zone"] = nodes->zone;
    } else if (std::get<change::Delete>(change).force) {
        value["force"] = true;
    }
    if (std::string command = commandFor(change); !command.empty())
        value["command"] = std::move(command);
    return value;
}

} // namespace schedlab
