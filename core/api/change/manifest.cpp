#include "core/api/change/manifest.h"

#include "core/api/change/merge_patch.h"
#include "core/api/decode/decoders.h"
#include "core/api/encode.h"
#include "core/text/json_reader.h"

namespace schedlab {
namespace {

Value parsedManifest(std::string_view json) {
    Diagnostics ignored;
    const std::optional<Tree> tree = readJson(json, {}, ignored);
    return tree ? Value(tree->root()) : Value();
}

} // namespace

Value manifestOf(const Object& object) {
    if (!object.written)
        return encodeObject(object);
    Value manifest = parsedManifest(*object.written);
    // The items of a typed list have no apiVersion or kind, and a name or namespace may be a default.
    if (!manifest.find("apiVersion"))
        manifest["apiVersion"] = kindInfo(object.kind).apiVersion();
    manifest["kind"] = toString(object.kind);
    manifest["metadata"]["name"] = object.meta.name;
    if (!object.meta.ns.empty())
        manifest["metadata"]["namespace"] = object.meta.ns;
    Diagnostics ignored;
    if (const ObjectPtr original = decodeManifest(manifest, object.location, ignored))
        applyMergePatch(manifest, mergePatchBetween(encodeObject(*original), encodeObject(object)));
    return manifest;
}

Value lastApplied(const Object& object) {
    if (!object.written)
        return {};
    const Value manifest = parsedManifest(*object.written);
    const Value& metadata = manifest["metadata"];
    if (const std::string& json = metadata["annotations"][lastAppliedAnnotation].text(); !json.empty())
        return parsedManifest(json);
    return metadata["uid"].isNull() && metadata["resourceVersion"].isNull() ? manifest : Value();
}

ObjectPtr decodeManifest(const Value& manifest, Location location, Diagnostics& problems) {
    const std::string json = toJson(manifest, 0);
    Diagnostics found;
    const std::optional<Tree> tree = readJson(json, location, found);
    ObjectPtr object = tree ? decodeObject(Field(tree->root(), found)) : nullptr;
    for (Diagnostic& problem : found) {
        problem.location = location;
        problems.push_back(std::move(problem));
    }
    return object;
}

} // namespace schedlab
