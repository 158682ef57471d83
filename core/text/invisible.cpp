#include "core/text/invisible.h"

#include "core/base/short_text.h"
#include "core/text/problem_limit.h"
#include "core/text/suggest.h"

#include <fmt/format.h>

#include <algorithm>

namespace schedlab {
namespace {

struct InvisibleRange {
    char32_t first;
    char32_t last;
    std::string_view name;
    bool isSpace;
};

constexpr InvisibleRange invisibleRanges[] = {
    {0x00A0, 0x00A0, "a no-break space", true},
    {0x00AD, 0x00AD, "an invisible soft hyphen", false},
    {0x2000, 0x200A, "a typographic space", true},
    {0x200B, 0x200B, "an invisible zero-width space", false},
    {0x200C, 0x200D, "an invisible zero-width character", false},
    {0x200E, 0x200F, "an invisible direction mark", false},
    {0x202A, 0x202E, "an invisible direction mark", false},
    {0x202F, 0x202F, "a narrow no-break space", true},
    {0x205F, 0x205F, "a typographic space", true},
    {0x2060, 0x2064, "an invisible zero-width character", false},
    {0x2066, 0x2069, "an invisible direction mark", false},
    {0x3000, 0x3000, "a full-width space", true},
    {0xFEFF, 0xFEFF, "an invisible byte order mark", false},
};

const InvisibleRange* invisibleRangeOf(char32_t codePoint) {
    const auto* found = std::ranges::find_if(invisibleRanges, [&](const InvisibleRange& range) {
        return codePoint >= range.first && codePoint <= range.last;
    });
    return found == std::end(invisibleRanges) ? nullptr : found;
}

bool isAscii(std::string_view text) {
    std::uint64_t bits = 0;
    forEachWord(text, [&bits](std::uint64_t word) { bits |= word; });
    return (bits & 0x8080808080808080U) == 0;
}

void reportInvisibleKeysBelow(TreeNode root, TreeNode node, bool deep, Diagnostics& diagnostics) {
    for (const TreeNode child : node) {
        if (const auto found = findInvisible(child.key()); found && makesRoomFor(Severity::Error, diagnostics))
            diagnostics.push_back({Severity::Error, child.keyLocation(), node.pathFrom(root),
                                   fmt::format("the key {} holds {}", inQuotes(child.key()), found->withMend())});
        if (deep)
            reportInvisibleKeysBelow(root, child, deep, diagnostics);
    }
}

} // namespace

std::string InvisibleCharacter::withMend() const {
    const InvisibleRange& range = *invisibleRangeOf(codePoint);
    return fmt::format("{} (U+{:04X}); {}", range.name, static_cast<std::uint32_t>(codePoint),
                       range.isSpace ? "use ordinary spaces" : "remove it");
}

std::optional<InvisibleCharacter> findInvisible(std::string_view text) {
    const auto byteAt = [&](std::size_t at) -> char32_t { return static_cast<unsigned char>(text[at]); };
    for (std::size_t at = 0; at + 1 < text.size(); ++at) {
        if (byteAt(at) < 0xC2)
            continue;
        InvisibleCharacter found{at, 2, byteAt(at + 1)};
        if ((byteAt(at) & 0xF0U) == 0xE0U && at + 2 < text.size())
            found = {at, 3, (byteAt(at) & 0x0FU) << 12U | (byteAt(at + 1) & 0x3FU) << 6U | (byteAt(at + 2) & 0x3FU)};
        else if (byteAt(at) != 0xC2)
            continue;
        if (invisibleRangeOf(found.codePoint))
            return found;
    }
    return std::nullopt;
}

void reportInvisibleKeys(TreeNode map, bool deep, Diagnostics& diagnostics) {
    if (!map)
        return;
    if (!isAscii(map.entry().span.of(map.tree().source())))
        reportInvisibleKeysBelow(map, map, deep, diagnostics);
}

} // namespace schedlab
