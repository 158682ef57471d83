#pragma once

#include "core/api/node_pool.h"
#include "core/text/field.h"

namespace schedlab {

void decodeNodePool(const Field& object, NodePool& pool);

} // namespace schedlab
