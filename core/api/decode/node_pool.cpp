#include "core/api/decode/node_pool.h"

namespace schedlab {

void decodeNodePool(const Field& object, NodePool& /*pool*/) {
    object.allow({"apiVersion", "kind", "metadata", "spec", "status"});
}

} // namespace schedlab
