#include "core/api/taint.h"

#include <algorithm>
#include <array>

namespace schedlab {

bool tolerates(std::span<const Toleration> tolerations, const Taint& taint) {
    return std::ranges::any_of(tolerations, [&](const Toleration& each) { return each.tolerates(taint); });
}

const Taint* findBlockingTaint(std::span<const Taint> taints, std::span<const Toleration> tolerations) {
    for (const Taint& taint : taints)
        if (taint.effect != TaintEffect::PreferNoSchedule && !tolerates(tolerations, taint))
            return &taint;
    return nullptr;
}

std::string_view toString(TaintEffect effect) {
    constexpr std::array<std::string_view, 3> effects{"NoSchedule", "PreferNoSchedule", "NoExecute"};
    return effects[static_cast<std::size_t>(effect)];
}

std::string toString(const Taint& taint) {
    return fmt::format("{}{}{}:{}", taint.key, taint.value.empty() ? "" : "=", taint.value, toString(taint.effect));
}

} // namespace schedlab
