#pragma once

#include "core/text/tree.h"

namespace schedlab::config {

/// The scheduler reads a file that starts with `{` as strict JSON, and turns any other into JSON first. This reports
/// what passes as YAML and fails on that way, with the given severity.
void checkJsonRules(TreeNode root, Severity severity, Diagnostics& diagnostics);

} // namespace schedlab::config
