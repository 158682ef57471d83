#pragma once

#include "core/api/kind.h"
#include "core/api/symbol_map.h"
#include "core/base/diagnostic.h"
#include "core/base/quantity.h"

#include <chrono>
#include <memory>
#include <optional>
#include <string>
#include <vector>

namespace schedlab {

using Labels = SymbolMap<Symbol>;
using ResourceList = SymbolMap<Quantity>;
using Timestamp = std::chrono::sys_seconds;
/// A length of virtual time, or the time since a run began.
using Duration = std::chrono::milliseconds;

constexpr double inSeconds(std::chrono::duration<double> time) {
    return time.count();
}

/// A count of seconds from a manifest, kept from 0 to some 136 years so that the clock cannot overflow.
constexpr std::chrono::seconds boundedSeconds(std::int64_t seconds) {
    return std::chrono::seconds(std::clamp<std::int64_t>(seconds, 0, std::int64_t{1} << 32U));
}

struct OwnerReference {
    Symbol apiVersion;
    Symbol kind;
    Symbol name;
    Symbol uid;
    bool controller = false;
};

struct ObjectMeta {
    Symbol name;
    /// Empty for a kind without namespaces, and never empty for the others.
    Symbol ns;
    /// Empty unless an API server has stored the object.
    std::string uid;
    Labels labels;
    /// Only those that scheduling, or a stand-in for a controller, reads.
    Labels annotations;
    std::vector<OwnerReference> owners;
    std::vector<Symbol> finalizers;
    std::optional<Timestamp> creationTimestamp;
    std::optional<Timestamp> deletionTimestamp;
    std::optional<std::int64_t> deletionGracePeriodSeconds;

    const OwnerReference* controller() const;
    /// `namespace/name`, or the name alone for a kind without namespaces.
    std::string key() const;
};

/// Names an object.
struct ObjectRef {
    Kind kind = Kind::Pod;
    Symbol ns;
    Symbol name;
    bool operator==(const ObjectRef&) const = default;
};

/// "Deployment shop/web", or "Node a" for a kind without namespaces.
std::string describe(const ObjectRef& object);

/// A decoded object with the API server's defaults. Shared and immutable: a change makes a copy.
struct Object {
    Kind kind;
    ObjectMeta meta;
    /// Where it was written; for an object that a controller made, where its owner was.
    Location location;
    /// As it was written, in JSON; read it through manifestOf(). Null for a pod that has an owner, and for an object
    /// that the run made.
    std::shared_ptr<const std::string> written;

    ObjectRef ref() const { return {kind, meta.ns, meta.name}; }
};
using ObjectPtr = std::shared_ptr<const Object>;

/// The base of each kind's struct.
template <Kind K>
struct ObjectOf : Object {
    static constexpr Kind staticKind = K;
    ObjectOf() : Object{K} {}
};

/// Null unless the object is a T.
template <typename T>
const T* objectCast(const Object* object) {
    return object && object->kind == T::staticKind ? static_cast<const T*>(object) : nullptr;
}
template <typename T>
std::shared_ptr<const T> objectCast(const ObjectPtr& object) {
    return object && object->kind == T::staticKind ? std::static_pointer_cast<const T>(object) : nullptr;
}

} // namespace schedlab
