#include "core/snapshot/snapshot.h"

#include "core/api/decode/decoders.h"
#include "core/base/parallel.h"
#include "core/config/config_writer.h"
#include "core/document/document.h"
#include "core/simulation/scenario_decoder.h"
#include "core/snapshot/prune.h"
#include "core/text/json_reader.h"

#include <ostream>
#include <unordered_map>

namespace schedlab {
namespace {

Value prunedCopy(const Value& manifest, std::string_view apiVersion, std::string_view kind) {
    const std::string json = toJson(manifest, 0);
    Diagnostics none;
    return pruneManifest(readJson(json, {}, none)->root(), apiVersion, kind);
}

/// Prunes the objects that its events create.
Value prunedScenario(Value spec) {
    const auto prune = [](Value& object) {
        const Value& written = object;
        const Value prefix = written["metadata"]["generateName"];
        object = prunedCopy(written, written["apiVersion"].text(), written["kind"].text());
        if (!prefix.isNull())
            object["metadata"]["generateName"] = prefix;
    };
    if (Value* events = spec.find("events"))
        for (Value& event : events->items())
            for (Value* objects : {event.find("create"), event.find("apply")}) {
                if (objects && objects->isMap())
                    prune(*objects);
                else if (objects)
                    std::ranges::for_each(objects->items(), prune);
            }
    return spec;
}

Value configManifest(const config::Configuration& configuration) {
    Value manifest = config::minimalConfig(configuration);
    if (Value* extenders = manifest.find("extenders"))
        for (Value& extender : extenders->items())
            extender.erase("tlsConfig"); // It can hold a private key.
    return manifest;
}

} // namespace

Value StoredObject::manifest() const {
    Diagnostics none;
    return Value(readJson(json, {}, none)->root());
}

StoredObjectPtr storeManifest(const Value& prunedManifest, Symbol source) {
    auto stored = std::make_shared<StoredObject>();
    stored->json = toJson(prunedManifest, 0);
    if (const auto tree = readJson(stored->json, {source}, stored->diagnostics))
        stored->object = decodeObject(Field(tree->root(), stored->diagnostics));
    return stored;
}

std::vector<StoredObjectPtr> storeItems(TreeNode items, Kind kind, Symbol source) {
    std::vector<TreeNode> nodes;
    for (const TreeNode item : items)
        nodes.push_back(item);
    std::vector<StoredObjectPtr> stored(nodes.size());
    forEachInParallel(nodes.size(), 64, [&](std::size_t index) {
        stored[index] = storeManifest(pruneManifest(nodes[index], kindInfo(kind).apiVersion(), toString(kind)), source);
    });
    return stored;
}

std::vector<ObjectPtr> Snapshot::decoded() const {
    std::vector<ObjectPtr> result;
    result.reserve(objects.size());
    for (const StoredObjectPtr& stored : objects)
        result.push_back(stored->object);
    return result;
}

bool hasOwnConfig(const Document& document) {
    return document.find(Manifest::Role::Config) || document.find(Manifest::Role::WrappedConfig);
}

Snapshot snapshotOf(const Document& document, const Snapshot& base) {
    Snapshot snapshot{{}, base.config, base.scenario};
    std::unordered_map<const Object*, StoredObjectPtr> fromBase;
    for (const StoredObjectPtr& stored : base.objects)
        fromBase[stored->object.get()] = stored;
    std::map<std::pair<Kind, std::uint64_t>, std::size_t> written;
    for (std::size_t index = 0; index < document.manifestCount(); ++index)
        if (const ObjectPtr& object = document.manifest(index).object)
            written[{object->kind, pairKey(object->meta.ns, object->meta.name)}] = index;
    const std::shared_ptr<const LoadResult> loaded = document.snapshot();
    for (const ObjectPtr& object : loaded->objectsBeforePools.value_or(loaded->inputs.objects)) {
        if (const auto found = fromBase.find(object.get()); found != fromBase.end()) {
            snapshot.objects.push_back(found->second);
        } else {
            const std::size_t index = written.at({object->kind, pairKey(object->meta.ns, object->meta.name)});
            Value manifest =
                prunedCopy(document.valueOf(index), kindInfo(object->kind).apiVersion(), toString(object->kind));
            manifest["metadata"]["name"] = object->meta.name; // It may have had only a generateName.
            snapshot.objects.push_back(std::make_shared<StoredObject>(StoredObject{object, toJson(manifest, 0), {}}));
        }
    }
    if (hasOwnConfig(document))
        snapshot.config = loaded->inputs.config;
    if (const auto index = document.find(Manifest::Role::Scenario)) {
        snapshot.scenario = prunedScenario(document.valueOf(*index)["spec"]);
        // A recording goes together with the user's own events.
        for (const Value& event : base.scenario["events"].items())
            snapshot.scenario["events"].append(event);
        if (base.scenario["recorded"].boolean())
            snapshot.scenario["recorded"] = true;
    }
    return snapshot;
}

void forEachManifest(const Snapshot& snapshot, const std::function<void(Value)>& visit) {
    if (snapshot.config)
        visit(configManifest(*snapshot.config));
    if (!snapshot.scenario.isNull())
        visit(Value::map({{"apiVersion", scenarioApiVersion}, {"kind", scenarioKind}, {"spec", snapshot.scenario}}));
    for (const StoredObjectPtr& stored : snapshot.objects)
        visit(stored->manifest());
}

void writeSnapshot(std::ostream& out, const Snapshot& snapshot, SnapshotFormat format,
                   const std::function<void(Value&)>& rewrite) {
    const bool isJson = format == SnapshotFormat::Json;
    if (isJson)
        out << R"({"apiVersion": "v1", "kind": "List", "items": [)" << '\n';
    std::string_view separator;
    forEachManifest(snapshot, [&](Value manifest) {
        if (rewrite)
            rewrite(manifest);
        out << separator << (isJson ? toJson(manifest, 0) : toYaml(manifest));
        separator = isJson ? ",\n" : "---\n";
    });
    if (isJson)
        out << "\n]}\n";
}

} // namespace schedlab
