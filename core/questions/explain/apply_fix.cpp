#include "core/questions/explain/apply_fix.h"

#include "core/api/change/manifest.h"
#include "core/api/change/merge_patch.h"
#include "core/config/config_update.h"
#include "core/config/config_writer.h"
#include "core/document/edits.h"

#include <fmt/ranges.h>

namespace schedlab {
namespace {

/// The change is a deletion, and the next one makes the same object again.
bool isFirstHalf(const std::vector<Change>& changes, std::size_t index) {
    return std::holds_alternative<change::Delete>(changes[index]) && index + 1 < changes.size() &&
           targetOf(changes[index]) == targetOf(changes[index + 1]);
}

/// An object that is made again is edited where it stands, so that its comments stay.
std::optional<Splice> spliceFor(const Document& document, const Change& change) {
    const std::optional<ObjectRef> target = targetOf(change);
    const auto manifest = target ? document.find(*target) : std::nullopt;
    const auto* creation = std::get_if<change::Create>(&change);
    if (!manifest)
        return creation ? addManifests(document, 0, {&creation->manifest, 1}) : std::nullopt;
    if (const auto* patch = std::get_if<change::Patch>(&change))
        return changeManifest(document, *manifest, [&](Value& value) {
            (patch->type == PatchType::Strategic ? applyMergePatch : applyJsonMergePatch)(value, patch->patch);
        });
    if (!creation)
        return deleteManifest(document, *manifest);
    const auto& objects = document.snapshot()->inputs.objects;
    const auto old = std::ranges::find(objects, *target, &Object::ref);
    if (old == objects.end())
        return std::nullopt;
    const Value difference = mergePatchBetween(manifestOf(**old), creation->manifest);
    return changeManifest(document, *manifest, [&](Value& value) { applyMergePatch(value, difference); });
}

std::string documentFor(const Change& change) {
    if (const auto* creation = std::get_if<change::Create>(&change))
        return "# A new object\n" + toYaml(creation->manifest);
    const std::optional<ObjectRef> target = targetOf(change);
    if (!target)
        return fmt::format("# {}\n", describe(change));
    Value body = Value::map({{"apiVersion", kindInfo(target->kind).apiVersion()}, {"kind", toString(target->kind)}});
    const auto* patch = std::get_if<change::Patch>(&change);
    body["metadata"]["name"] = target->name;
    if (!target->ns.empty())
        body["metadata"]["namespace"] = target->ns;
    if (!patch)
        body["$patch"] = "delete";
    for (const auto& [key, value] : patch ? patch->patch.members() : std::vector<Value::Member>()) {
        if (key == "metadata")
            std::ranges::copy(value.members(), std::back_inserter(body[key].members()));
        else
            body[key] = value;
    }
    return toYaml(body);
}

std::optional<Splice> spliceFor(const Document& document, const config::Configuration& changed) {
    const config::Configuration& before = document.snapshot()->inputs.config;
    for (std::size_t index = document.manifestCount(); index-- > 0;) {
        const Manifest& manifest = document.manifest(index);
        if (!manifest.config || *manifest.config != before)
            continue;
        if (manifest.role != Manifest::Role::Config || manifest.apiVersion.str() != "kubescheduler.config.k8s.io/v1")
            return std::nullopt;
        return changeManifest(document, index,
                              [&](Value& value) { value = config::updatedConfig(value, before, changed); });
    }
    const Value written = config::minimalConfig(changed);
    return addManifests(document, 0, {&written, 1});
}

} // namespace

std::optional<std::string> applyFix(const Document& document, const Remedy& remedy,
                                    const std::function<void(Splice)>& apply) {
    for (std::size_t index = 0; index < remedy.changes.size(); ++index) {
        if (isFirstHalf(remedy.changes, index))
            continue;
        auto splice = spliceFor(document, remedy.changes[index]);
        if (!splice)
            return fmt::format("The open files cannot be changed so as to {}.", describe(remedy.changes[index]));
        apply(std::move(*splice));
    }
    if (!remedy.config)
        return std::nullopt;
    auto splice = spliceFor(document, *remedy.config);
    if (!splice)
        return "The scheduler config is wrapped in another object or of an older version: change the weight in the "
               "Profiles tab.";
    apply(std::move(*splice));
    return std::nullopt;
}

std::string patchText(const Remedy& remedy, const config::Configuration& before) {
    std::vector<std::string> documents;
    for (std::size_t index = 0; index < remedy.changes.size(); ++index)
        if (!isFirstHalf(remedy.changes, index))
            documents.push_back(documentFor(remedy.changes[index]));
    if (remedy.config && *remedy.config != before)
        documents.push_back("# The whole config\n" + toYaml(config::minimalConfig(*remedy.config)));
    if (!remedy.prefersNodeFor.empty())
        documents.push_back(fmt::format("# --prefer {}={}\n", remedy.prefersNodeFor, remedy.node));
    return fmt::to_string(fmt::join(documents, "---\n"));
}

} // namespace schedlab
