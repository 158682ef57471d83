// A cluster as pruned manifests: what a live connection holds, and what `snapshot` saves.
#pragma once

#include "core/api/object.h"
#include "core/config/configuration.h"
#include "core/text/value.h"

#include <functional>
#include <iosfwd>

namespace schedlab {

class Document;

/// One pruned manifest, and an object that runs as that text would. The object also has what `kubectl apply` merges
/// with and the text lacks: the whole spec, and the last-applied annotation.
struct StoredObject {
    /// Null if it has errors.
    ObjectPtr object;
    std::string json;
    Diagnostics diagnostics;

    Value manifest() const;
    /// The same but for a node's last heartbeat.
    bool isLike(const StoredObject& other) const;
};
using StoredObjectPtr = std::shared_ptr<const StoredObject>;

/// Prunes and decodes an item of an API reply. `source` stands for the file in locations.
StoredObjectPtr storeItem(TreeNode item, Kind kind, std::string_view apiVersion, Symbol source);
/// The same for each item of a list, on several threads.
std::vector<StoredObjectPtr> storeItems(TreeNode items, Kind kind, std::string_view apiVersion, Symbol source);

struct Snapshot {
    /// Each has an object.
    std::vector<StoredObjectPtr> objects;
    /// None: the default.
    std::optional<config::Configuration> config;
    /// The `spec` of its Scenario; null for none.
    Value scenario;

    std::vector<ObjectPtr> decoded() const;
};

/// The objects, config and Scenario of a document that has no errors, on top of `base`, in the order of a run's inputs.
Snapshot snapshotOf(const Document& document, const Snapshot& base);

/// Replaces the Scenario's `pools` with the objects that they describe.
void expandPools(Snapshot& snapshot);

enum class SnapshotFormat { Yaml, Json };

/// As YAML documents, or as one JSON List. `rewrite`, if set, changes each manifest on its way out.
void writeSnapshot(std::ostream& out, const Snapshot& snapshot, SnapshotFormat format,
                   const std::function<void(Value&)>& rewrite = {});

/// Calls `visit` with each manifest that would be written: the config, the Scenario, and the objects.
void forEachManifest(const Snapshot& snapshot, const std::function<void(Value)>& visit);

} // namespace schedlab
