#include "core/simulation/controllers/workloads/generated_names.h"

#include "core/api/decode/decoders.h"
#include "core/base/stable_hash.h"

#include <fmt/compile.h>

namespace schedlab {
namespace {

std::uint64_t hashOfName(const ObjectRef& object, std::int64_t serial) {
    fmt::memory_buffer text;
    fmt::format_to(fmt::appender(text), FMT_COMPILE("{}/{}/{}/{}"), toString(object.kind), object.ns.str(),
                   object.name.str(), serial);
    return stableHash({text.data(), text.size()});
}

} // namespace

Symbol generatedHash(const ObjectRef& owner, std::int64_t revision) {
    constexpr std::string_view alphabet = "456789bcdf";
    std::string text;
    for (std::uint64_t hash = hashOfName(owner, revision); text.size() < 10; hash /= alphabet.size())
        text += alphabet[hash % alphabet.size()];
    return Symbol(text);
}

Symbol generatedPodName(const ObjectRef& owner, std::string_view prefix, std::int64_t serial) {
    return generatedName(prefix, static_cast<std::uint32_t>(hashOfName(owner, serial)));
}

Symbol uidOf(const Object& object) {
    if (!object.meta.uid.empty())
        return Symbol(object.meta.uid);
    const std::uint64_t high = hashOfName(object.ref(), 0);
    const std::uint64_t low = hashOfName(object.ref(), 1);
    return Symbol(fmt::format("{:08x}-{:04x}-4{:03x}-8{:03x}-{:012x}", high >> 32U, (high >> 16U) & 0xffffU,
                              high & 0xfffU, low >> 52U, low & 0xffff'ffff'ffffU));
}

} // namespace schedlab
