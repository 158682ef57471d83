#include "core/simulation/pools/node_manifests.h"

#include "core/api/change/merge_patch.h"
#include "core/api/encode.h"

namespace schedlab {
namespace {

void eraseFrom(Value& manifest, std::string_view part, std::initializer_list<std::string_view> keys) {
    if (Value* members = manifest.find(part))
        for (const std::string_view key : keys)
            members->erase(key);
}

Value manifestAfter(const Object& original, const Object& copy, const WrittenManifests& written) {
    const Value before = encodeObject(original);
    Value manifest = written(original.ref()).value_or(before);
    applyMergePatch(manifest, mergePatchBetween(before, encodeObject(copy)));
    eraseFrom(manifest, "metadata",
              {"uid", "resourceVersion", "creationTimestamp", "deletionTimestamp", "managedFields", "generateName",
               "ownerReferences"});
    return manifest;
}

} // namespace

std::vector<Value> manifestsOfCopy(const NodeCopier& copier, const Node& model, Symbol name,
                                   const WrittenManifests& written) {
    const NodeOffer offer = copier.copyOf(model);
    const std::vector<ObjectPtr> copies = nodeObjects(offer, name);

    Value node = manifestAfter(model, *copies.front(), written);
    eraseFrom(node, "spec", {"providerID", "podCIDR", "podCIDRs"});
    eraseFrom(node, "status", {"conditions", "addresses", "images", "volumesAttached", "volumesInUse"});
    std::vector<Value> manifests{std::move(node)};
    for (std::size_t index = 1; index < copies.size(); ++index) {
        Value& manifest = manifests.emplace_back(manifestAfter(*offer.belongings[index - 1], *copies[index], written));
        if (copies[index]->kind != Kind::Pod)
            continue;
        manifest["metadata"]["ownerReferences"].append(
            Value::map({{"apiVersion", "v1"}, {"kind", "Node"}, {"name", name}, {"uid", name}, {"controller", true}}));
        manifest["spec"]["nodeName"] = name;
        manifest["status"] = Value::map({{"phase", "Running"}});
    }
    return manifests;
}

} // namespace schedlab
