#include "core/snapshot/snapshot.h"

#include "core/api/change/manifest.h"
#include "core/api/decode/decoders.h"
#include "core/api/workloads.h"
#include "core/base/one_of.h"
#include "core/base/parallel.h"
#include "core/config/config_writer.h"
#include "core/document/config_in_force.h"
#include "core/simulation/pools/pool_description.h"
#include "core/simulation/scenario_decoder.h"
#include "core/snapshot/prune.h"
#include "core/text/json_reader.h"

#include <sstream>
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
            for (Value* objects : {event.find("create"), event.find("apply"), event.find("merge")}) {
                if (objects && objects->isMap())
                    prune(*objects);
                else if (objects)
                    std::ranges::for_each(objects->items(), prune);
            }
    return spec;
}

/// The user's Scenario with the jobs of any traces, and with the events of a recording.
Value joinedScenario(const Document& document, std::size_t own, const Value& recording) {
    Value joined = prunedScenario(document.valueOf(own)["spec"]);
    const auto addEvents = [&](const Value& spec) {
        for (const Value& event : spec["events"].items())
            joined["events"].append(event);
    };
    for (std::size_t index = 0; index < document.manifestCount(); ++index)
        if (index != own && document.manifest(index).role == Manifest::Role::Scenario)
            addEvents(prunedScenario(document.valueOf(index)["spec"]));
    addEvents(recording);
    for (const char* key : {"recorded", "bindings"})
        if (!recording[key].isNull())
            joined[key] = recording[key];
    return joined;
}

/// The pruned manifest with all that a three-way merge reads, or a remedy copies; nothing if it has all that.
std::optional<Value> withWhatWasWritten(const Value& pruned, TreeNode item, Kind kind) {
    const TreeNode lastApplied = item["metadata"]["annotations"][lastAppliedAnnotation];
    const bool isMadeByCluster =
        kind == Kind::Node || kind == Kind::ResourceSlice || (kind == Kind::Pod && item["metadata"]["ownerReferences"]);
    if (isMadeByCluster && !lastApplied)
        return std::nullopt;
    Value fuller = pruned;
    if (lastApplied)
        fuller["metadata"]["annotations"][lastAppliedAnnotation] = Value(lastApplied);
    for (const TreeNode section : item)
        if (!isOneOf(section.key(), {"apiVersion", "kind", "metadata", "status"}))
            fuller[section.key()] = Value(section);
    return fuller;
}

/// Templates that differ only in what pruning removes must go on differing, or a rollout would seem finished.
void markTemplate(Value& pruned, const Object& object) {
    const WorkloadSpec* workload = workloadSpec(object);
    if (!workload || object.meta.uid.empty() || !std::as_const(pruned)["spec"]["template"].isMap())
        return;
    const Symbol earlier = workload->podTemplate.annotations.get(Symbol(prunedTemplateAnnotation));
    pruned["spec"]["template"]["metadata"]["annotations"][prunedTemplateAnnotation] =
        earlier.empty() ? std::to_string(workload->podTemplate.fingerprint) : earlier.str();
}

/// The flags and the server that chose the release are not there when the snapshot is opened.
void keepRelease(Value& scenario, const Release& release) {
    scenario["kubernetes"] = release.version();
    scenario.erase("featureGates");
    std::istringstream gates(release.featureGates());
    for (std::string gate; std::getline(gates, gate, ',');)
        scenario["featureGates"][gate.substr(0, gate.find('='))] = gate.ends_with("=true");
}

/// A config has no field for the profiles that call an extender.
void keepExtenderScopes(Value& scenario, const std::vector<config::Extender>& extenders) {
    if (std::ranges::all_of(extenders, [](const config::Extender& extender) { return extender.profiles.empty(); }))
        return;
    Value& scopes = scenario["extenders"] = Value::list();
    for (const config::Extender& extender : extenders)
        scopes.append(Value::map({{"urlPrefix", extender.urlPrefix},
                                  {"profiles", Value::list({extender.profiles.begin(), extender.profiles.end()})}}));
}

std::unordered_map<const Object*, StoredObjectPtr> byObject(const std::vector<StoredObjectPtr>& objects) {
    std::unordered_map<const Object*, StoredObjectPtr> found;
    for (const StoredObjectPtr& stored : objects)
        found[stored->object.get()] = stored;
    return found;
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

bool StoredObject::isLike(const StoredObject& other) const {
    const auto aroundHeartbeat = [](std::string_view text) {
        constexpr std::string_view key = R"("lastHeartbeatTime":")";
        const std::size_t begin = text.find(key);
        return begin == std::string_view::npos
                   ? std::pair(text, std::string_view())
                   : std::pair(text.substr(0, begin), text.substr(text.find('"', begin + key.size())));
    };
    return aroundHeartbeat(json) == aroundHeartbeat(other.json);
}

StoredObjectPtr storeItem(TreeNode item, Kind kind, std::string_view apiVersion, Symbol source) {
    auto stored = std::make_shared<StoredObject>();
    Value pruned = pruneManifest(item, apiVersion, toString(kind));
    const std::optional<Value> fuller = withWhatWasWritten(pruned, item, kind);
    stored->json = toJson(fuller ? *fuller : pruned, 0);
    if (const auto tree = readJson(stored->json, {source}, stored->diagnostics))
        stored->object = decodeObject(Field(tree->root(), stored->diagnostics));
    if (fuller) {
        if (stored->object)
            markTemplate(pruned, *stored->object);
        stored->json = toJson(pruned, 0);
    }
    return stored;
}

std::vector<StoredObjectPtr> storeItems(TreeNode items, Kind kind, std::string_view apiVersion, Symbol source) {
    std::vector<TreeNode> nodes;
    for (const TreeNode item : items)
        nodes.push_back(item);
    std::vector<StoredObjectPtr> stored(nodes.size());
    forEachInParallel(nodes.size(), 64,
                      [&](std::size_t index) { stored[index] = storeItem(nodes[index], kind, apiVersion, source); });
    return stored;
}

std::vector<ObjectPtr> Snapshot::decoded() const {
    std::vector<ObjectPtr> result;
    result.reserve(objects.size());
    for (const StoredObjectPtr& stored : objects)
        result.push_back(stored->object);
    return result;
}

Snapshot snapshotOf(const Document& document, const Snapshot& base) {
    Snapshot snapshot{{}, base.config, base.scenario};
    const auto fromBase = byObject(base.objects);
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
            Value manifest = prunedCopy(document.typedValueOf(index), document.manifest(index).apiVersion.str(),
                                        toString(object->kind));
            manifest["metadata"]["name"] = object->meta.name; // It may have had only a generateName.
            markTemplate(manifest, *object);
            snapshot.objects.push_back(std::make_shared<StoredObject>(StoredObject{object, toJson(manifest, 0), {}}));
        }
    }
    if (configInForce(document))
        snapshot.config = loaded->inputs.config;
    if (const auto index = document.find(Manifest::Role::Scenario))
        snapshot.scenario = joinedScenario(document, *index, base.scenario);
    if (const ReleaseHints& hints = document.settings().release;
        hints.asked != ReleaseRequest() || !hints.serverVersion.empty())
        keepRelease(snapshot.scenario, loaded->inputs.release);
    return snapshot;
}

void expandPools(Snapshot& snapshot) {
    const std::string json = toJson(std::as_const(snapshot.scenario)["pools"], 0);
    Diagnostics reportedOnLoading;
    const std::optional<Tree> tree = json.starts_with('[') ? readJson(json, {}, reportedOnLoading) : std::nullopt;
    const auto pools = tree ? decodePoolDescriptions(Field(tree->root(), reportedOnLoading)) : nullptr;
    if (!pools)
        return;
    snapshot.scenario.erase("pools");
    Inputs inputs{snapshot.decoded()};
    inputs.scenario.pools = pools;
    applyPoolDescriptions(inputs, reportedOnLoading);
    const auto unchanged = byObject(std::exchange(snapshot.objects, {}));
    for (const ObjectPtr& object : inputs.objects) {
        if (const auto found = unchanged.find(object.get()); found != unchanged.end()) {
            snapshot.objects.push_back(found->second);
        } else {
            const Value manifest = manifestOf(*object);
            const Value pruned = prunedCopy(manifest, manifest["apiVersion"].text(), toString(object->kind));
            snapshot.objects.push_back(std::make_shared<StoredObject>(StoredObject{object, toJson(pruned, 0), {}}));
        }
    }
}

void forEachManifest(const Snapshot& snapshot, const std::function<void(Value)>& visit) {
    if (snapshot.config)
        visit(configManifest(*snapshot.config));
    Value scenario = snapshot.scenario;
    if (snapshot.config)
        keepExtenderScopes(scenario, snapshot.config->extenders);
    if (!scenario.isNull())
        visit(Value::map({{"apiVersion", scenarioApiVersion}, {"kind", scenarioKind}, {"spec", scenario}}));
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
