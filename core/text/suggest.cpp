#include "core/text/suggest.h"

#include "core/text/invisible.h"

#include <fmt/format.h>

#include <algorithm>
#include <vector>

namespace schedlab {
namespace {

char lowerCase(char letter) {
    return letter >= 'A' && letter <= 'Z' ? static_cast<char>(letter - 'A' + 'a') : letter;
}

/// Insertions, deletions, changes and swaps of neighbours, ignoring case.
std::size_t editDistance(std::string_view left, std::string_view right) {
    const std::size_t width = right.size() + 1;
    std::vector<std::size_t> table((left.size() + 1) * width);
    const auto same = [&](std::size_t row, std::size_t column) {
        return lowerCase(left[row - 1]) == lowerCase(right[column - 1]);
    };
    for (std::size_t row = 0; row <= left.size(); ++row) {
        for (std::size_t column = 0; column < width; ++column) {
            const std::size_t at = row * width + column;
            if (row == 0 || column == 0) {
                table[at] = row + column;
                continue;
            }
            table[at] = std::min(
                {table[at - width] + 1, table[at - 1] + 1, table[at - width - 1] + (same(row, column) ? 0 : 1)});
            if (row > 1 && column > 1 && same(row, column - 1) && same(row - 1, column))
                table[at] = std::min(table[at], table[at - 2 * width - 2] + 1);
        }
    }
    return table.back();
}

} // namespace

bool equalIgnoringCase(std::string_view left, std::string_view right) {
    return std::ranges::equal(left, right, {}, lowerCase, lowerCase);
}

std::optional<std::string_view> closestWord(std::string_view word, std::span<const std::string_view> candidates) {
    std::optional<std::string_view> closest;
    std::size_t toBeat = 1 + (word.size() > 2) + (word.size() > 6) + (word.size() > 20);
    for (const std::string_view candidate : candidates) {
        if (std::max(word.size(), candidate.size()) - std::min(word.size(), candidate.size()) >= toBeat)
            continue;
        if (const std::size_t distance = editDistance(word, candidate); distance < toBeat) {
            toBeat = distance;
            closest = candidate;
        }
    }
    return closest;
}

std::string didYouMean(std::string_view word, std::span<const std::string_view> candidates) {
    const auto closest = closestWord(word, candidates);
    return closest ? fmt::format("; did you mean \"{}\"?", *closest) : std::string();
}

std::string inQuotes(std::string_view text) {
    constexpr std::size_t longest = 100;
    std::string shown = "\"";
    for (std::size_t at = 0; at < text.size(); ++at) {
        const char letter = text[at];
        const auto byte = static_cast<unsigned char>(letter);
        if (shown.size() > longest && (byte & 0xC0U) != 0x80U)
            return shown + "...\"";
        if (const auto invisible = findInvisible(text.substr(at, 3)); invisible && invisible->offset == 0) {
            shown += fmt::format("\\u{:04x}", static_cast<std::uint32_t>(invisible->codePoint));
            at += invisible->size - 1;
        } else if (byte < 0x20 || byte == 0x7F) {
            shown += letter == '\n' ? "\\n" : fmt::format("\\x{:02x}", byte);
        } else {
            shown += letter;
        }
    }
    return shown + '"';
}

} // namespace schedlab
