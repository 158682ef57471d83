#pragma once

#include "core/text/value.h"

#include <variant>

namespace schedlab {

/// A key of a map, or a position in a list.
using PathStep = std::variant<std::string, int>;
/// The way to a value, such as `{"spec", "containers", 0, "image"}`.
using Path = std::vector<PathStep>;

/// Absent, or null, if the path leads nowhere.
TreeNode nodeAt(TreeNode root, const Path& path);
const Value* valueAt(const Value& root, const Path& path);
/// Makes the maps and lists on the way. A position past the end of a list adds one item there.
Value& makeValueAt(Value& root, const Path& path);

/// The last step is the position that the new item gets; past the end, it is appended.
void insertValueAt(Value& root, const Path& path, Value item);
/// Does nothing if the path leads nowhere.
void removeValueAt(Value& root, const Path& path);

/// As in a Diagnostic's field: `spec.containers[0].image`.
std::string toString(const Path& path);

} // namespace schedlab
