#pragma once

#include "core/text/tree.h"

#include <memory>
#include <string>

namespace schedlab {

/// The manifest as one line of JSON, without the two parts that are large and that nobody edits: `managedFields`, and
/// the images in a node's status.
std::shared_ptr<const std::string> keepAsWritten(TreeNode object);

} // namespace schedlab
