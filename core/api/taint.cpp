#include "core/api/taint.h"

#include <algorithm>
#include <array>
#include <charconv>

namespace schedlab {

std::optional<std::int64_t> taintValueAsInteger(Symbol value) {
    const std::string& text = value.str();
    std::int64_t number = 0;
    std::from_chars(text.data(), text.data() + text.size(), number);
    return std::to_string(number) == text ? std::optional(number) : std::nullopt;
}

bool Toleration::comparesWith(Symbol taintValue) const {
    const auto own = taintValueAsInteger(value);
    const auto theirs = taintValueAsInteger(taintValue);
    return own && theirs && (comparison == Comparison::Gt ? *theirs > *own : *theirs < *own);
}

std::string_view Toleration::operatorName() const {
    constexpr std::array<std::string_view, 3> operators{"Equal", "Gt", "Lt"};
    return exists ? "Exists" : operators[static_cast<std::size_t>(comparison)];
}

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
