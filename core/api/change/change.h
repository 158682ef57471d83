#pragma once

#include "core/api/object.h"
#include "core/text/value.h"

#include <variant>

namespace schedlab {

enum class PatchType { Strategic, Merge, Json };

namespace change {

/// `kubectl patch`.
struct Patch {
    ObjectRef target;
    /// A map, or for PatchType::Json a list of operations.
    Value patch;
    PatchType type = PatchType::Strategic;
    /// Empty, or `resize` for a pod.
    std::string subresource;
    bool operator==(const Patch&) const = default;
};

/// `kubectl create`.
struct Create {
    Value manifest;
    bool operator==(const Create&) const = default;
};

/// `kubectl apply`: creates the object, or merges it three ways with the one that exists by then.
struct Apply {
    ObjectPtr object;
    bool operator==(const Apply&) const = default;
};

/// `kubectl delete`.
struct Delete {
    ObjectRef target;
    /// A pod goes at once, without a word from its kubelet.
    bool force = false;
    bool operator==(const Delete&) const = default;
};

/// Growing a node pool.
struct AddNodes {
    Symbol pool;
    int count = 1;
    /// Empty: where the pool has the fewest nodes.
    Symbol zone;
    /// The provider's command for it, where that is known.
    std::string command;
    bool operator==(const AddNodes&) const = default;
};

} // namespace change

/// Something that a person does to a cluster. The same value is simulated, written into a file and printed.
using Change = std::variant<change::Patch, change::Create, change::Apply, change::Delete, change::AddNodes>;

/// `kubectl apply` of each object in turn.
std::vector<Change> applying(const std::vector<ObjectPtr>& objects);

/// The object that it is about; nothing for new nodes.
std::optional<ObjectRef> targetOf(const Change& change);
/// A few words: "patch Deployment shop/web".
std::string describe(const Change& change);
/// To paste into a shell; it may have several lines. Empty for new nodes whose provider is unknown.
std::string commandFor(const Change& change);
/// As the JSON of an answer has it: `verb`, the operands and `command`.
Value toValue(const Change& change);

} // namespace schedlab
