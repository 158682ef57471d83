#include "core/framework/gpus.h"

#include "core/base/one_of.h"

namespace schedlab {

bool isGpu(Symbol resource) {
    return resource.str().ends_with("/gpu") || isOneOf(resource.str(), {"gpu.intel.com/i915", "gpu.intel.com/xe"});
}

std::int64_t gpusIn(const Resources& amounts) {
    std::int64_t count = 0;
    for (const auto& [resource, amount] : amounts.scalars)
        count = addWrapping(count, isGpu(resource) ? amount : 0);
    return count;
}

Symbol usualGpu() {
    static const Symbol nvidia("nvidia.com/gpu");
    return nvidia;
}

} // namespace schedlab
