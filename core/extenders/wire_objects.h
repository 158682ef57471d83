// Pods and nodes as extenders get them: the API's JSON, with the fields that bear on scheduling.
#pragma once

#include "core/api/node.h"
#include "core/api/pod.h"
#include "core/text/value.h"

namespace schedlab {

Value wirePod(const Pod& pod, Symbol nodeName = {});
Value wireNode(const Node& node);
/// Its own, or for an object that no API server has stored, one made from its name.
std::string wireUid(const ObjectMeta& meta);

} // namespace schedlab
