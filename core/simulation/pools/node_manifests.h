// A copy of a node as manifests, for a file.
#pragma once

#include "core/simulation/pools/node_offer.h"
#include "core/text/value.h"

#include <functional>
#include <optional>

namespace schedlab {

/// An object's manifest as the user has it, if there is one.
using WrittenManifests = std::function<std::optional<Value>(const ObjectRef&)>;

/// What nodeObjects() makes of a copy of `model`. Each manifest is that of its original, changed no more than it must
/// be, so its version and the fields that we do not read stay.
std::vector<Value> manifestsOfCopy(const NodeCopier& copier, const Node& model, Symbol name,
                                   const WrittenManifests& written);

} // namespace schedlab
