// What the Add menus make.
#pragma once

#include "core/api/object.h"
#include "core/text/value.h"

#include <map>
#include <unordered_set>

namespace schedlab {

class Document;
struct LoadResult;

enum class PresetGroup { Node, Pod, Volume, Other };

struct Preset {
    PresetGroup group;
    const char* title;
    /// The name that it gets if that is free.
    const char* name;
    /// With $NAME, $NODE, $ZONE and $CLASS to be filled in.
    std::string yaml;
    /// A StorageClass that it needs, which is added unless the cluster has one of that name.
    const char* storageClass = nullptr;
};

const std::vector<Preset>& presets();

/// Makes new objects that fit into a cluster: their names are free, and they refer to what it has.
class ObjectMaker {
public:
    /// `node` is the one that a new local volume should be on, and whose zone new objects get; it may be empty.
    ObjectMaker(const Document& document, Symbol node);

    /// The preset's own object comes last.
    std::vector<Value> make(const Preset& preset);
    /// A copy without what belongs to the original alone.
    Value makeCopy(Value original);

private:
    /// `wanted`, or else the first free one of `web-2`, `web-3` and so on. It is then taken.
    std::string takeName(const std::string& kind, const std::string& wanted);

    /// False if it was taken already.
    bool take(const std::string& kind, const std::string& name);

    std::shared_ptr<const LoadResult> m_loaded;
    /// The kinds and names of the manifests that gave no object.
    std::vector<std::pair<Symbol, Symbol>> m_unreadable;
    /// By kind, for those that were asked about.
    std::map<std::string, std::unordered_set<Symbol>> m_taken;
    std::map<std::string, int> m_lastNumbers;
    std::string m_node = "node-1";
    std::string m_zone = "zone-a";
    /// Of the last volume, which a new claim is most likely meant for.
    std::string m_volumeClass;
};

ObjectRef refOf(const Value& manifest);

} // namespace schedlab
