#pragma once

#include "core/api/object.h"
#include "core/framework/cause.h"

#include <optional>
#include <string>
#include <vector>

namespace schedlab {

/// Why one plugin answered as it did, in this pod's and this node's values. All of it is plain text.
struct Explanation {
    /// One line without a full stop, short enough for a table cell: "Needs 2 nvidia.com/gpu; 1 of 4 is free".
    std::string summary;
    /// Whole sentences that name the objects involved.
    std::vector<std::string> details;
    /// Values to show as a grid. The first row holds the headings.
    std::vector<std::vector<std::string>> table;
    /// For a score: the arithmetic, a line a step, each ending in `= number`.
    std::vector<std::string> working;
    /// The objects that the text names, for links.
    std::vector<ObjectRef> objects;
    /// For a rejection: what the words are made from.
    std::vector<Cause> causes;
};

/// "1 pod", "3 pods".
std::string counted(std::int64_t count, std::string_view noun);
/// "a", "a and b", "a, b, c and 4 more".
std::string listed(const std::vector<std::string>& items, std::size_t atMost = 4);

} // namespace schedlab
