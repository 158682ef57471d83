#include "core/questions/fixes/apply_fix.h"

#include "core/api/change/merge_patch.h"
#include "core/config/config_update.h"
#include "core/config/config_writer.h"
#include "core/document/edits.h"

#include <fmt/ranges.h>

namespace schedlab {
namespace {

std::optional<Splice> spliceFor(const Document& document, const ObjectPatch& patch) {
    if (patch.action == ObjectPatch::Action::Create)
        return addManifests(document, 0, {&patch.body, 1});
    const auto manifest = document.find(patch.target);
    if (!manifest)
        return std::nullopt;
    if (patch.action == ObjectPatch::Action::Delete)
        return deleteManifest(document, *manifest);
    // What names the object is there already, perhaps spelt otherwise or left to a default.
    Value change = patch.body;
    change.erase("apiVersion");
    change.erase("kind");
    change["metadata"].erase("name");
    change["metadata"].erase("namespace");
    if (change["metadata"].size() == 0)
        change.erase("metadata");
    return changeManifest(document, *manifest, [&](Value& value) { applyMergePatch(value, change); });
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

std::optional<std::string> applyFix(const Document& document, const Fix& fix,
                                    const std::function<void(Splice)>& apply) {
    for (const ObjectPatch& patch : fix.patches) {
        auto splice = spliceFor(document, patch);
        if (!splice)
            return fmt::format("The {} {} is not written in the open files in a form that can be changed.",
                               toString(patch.target.kind), patch.target.name);
        apply(std::move(*splice));
    }
    if (!fix.config)
        return std::nullopt;
    auto splice = spliceFor(document, *fix.config);
    if (!splice)
        return "The scheduler config is wrapped in another object or of an older version: change the weight in the "
               "Profiles tab.";
    apply(std::move(*splice));
    return std::nullopt;
}

std::string patchText(const Fix& fix, const config::Configuration& before) {
    std::vector<std::string> documents;
    for (const ObjectPatch& patch : fix.patches) {
        Value body = patch.body;
        if (patch.action == ObjectPatch::Action::Delete)
            body["$patch"] = "delete";
        documents.push_back((patch.action == ObjectPatch::Action::Create ? "# A new object\n" : "") + toYaml(body));
    }
    if (fix.config && *fix.config != before)
        documents.push_back("# The whole config\n" + toYaml(config::minimalConfig(*fix.config)));
    if (!fix.prefersNodeFor.empty())
        documents.push_back(fmt::format("# --prefer {}={}\n", fix.prefersNodeFor, fix.node));
    return fmt::to_string(fmt::join(documents, "---\n"));
}

} // namespace schedlab
