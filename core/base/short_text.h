// For names and keys, which take less to look at than a library function takes to call.
#pragma once

#include <cstdint>
#include <cstring>
#include <string_view>

namespace schedlab {

template <typename Word>
Word wordAt(const char* bytes) {
    Word word = 0;
    std::memcpy(&word, bytes, sizeof word);
    return word;
}

/// The same as `==`.
[[gnu::always_inline]] inline bool isSameText(std::string_view one, std::string_view other) {
    const std::size_t size = one.size();
    if (size != other.size())
        return false;
    const auto areEndsSame = [size, left = one.data(), right = other.data()]<typename Word>(Word) {
        return wordAt<Word>(left) == wordAt<Word>(right) &&
               wordAt<Word>(left + size - sizeof(Word)) == wordAt<Word>(right + size - sizeof(Word));
    };
    if (size < 4)
        return size == 0 || (one[0] == other[0] && one[size / 2] == other[size / 2] && one.back() == other.back());
    if (size <= 8)
        return areEndsSame(std::uint32_t{});
    return areEndsSame(std::uint64_t{}) && (size <= 16 || one == other);
}

/// Calls `visit(word)` with words that together hold all the bytes of the text, some of them twice, and no others.
template <typename Visit>
[[gnu::always_inline]] inline void forEachWord(std::string_view text, Visit visit) {
    const std::size_t size = text.size();
    const char* bytes = text.data();
    if (size >= 8) {
        for (std::size_t offset = 0; offset + 8 < size; offset += 8)
            visit(wordAt<std::uint64_t>(bytes + offset));
        visit(wordAt<std::uint64_t>(bytes + size - 8));
    } else if (size >= 4) {
        visit(std::uint64_t{wordAt<std::uint32_t>(bytes)} << 32U | wordAt<std::uint32_t>(bytes + size - 4));
    } else if (size > 0) {
        const auto byteAt = [bytes](std::size_t at) -> std::uint64_t { return static_cast<unsigned char>(bytes[at]); };
        visit(byteAt(0) * 0x0101010101010000U | byteAt(size / 2) << 8U | byteAt(size - 1));
    }
}

/// For tables in memory: it differs between platforms.
inline std::uint64_t hashOfText(std::string_view text) {
    const auto mix = [](std::uint64_t bits) {
        const __uint128_t product = __uint128_t{bits ^ 0x2545f4914f6cdd1dU} * 0x9e3779b97f4a7c15U;
        return static_cast<std::uint64_t>(product >> 64U) ^ static_cast<std::uint64_t>(product);
    };
    std::uint64_t hash = text.size();
    forEachWord(text, [&](std::uint64_t word) { hash = mix(hash ^ word); });
    return mix(hash);
}

/// The same as std::copy.
inline char* copyText(std::string_view text, char* out) {
    const std::size_t size = text.size();
    const auto copyEnds = [&](std::size_t width) {
        std::memcpy(out, text.data(), width);
        std::memcpy(out + size - width, text.data() + size - width, width);
    };
    if (size > 16) {
        std::memcpy(out, text.data(), size);
    } else if (size >= 8) {
        copyEnds(8);
    } else if (size >= 4) {
        copyEnds(4);
    } else if (size > 0) {
        copyEnds(1);
        out[size / 2] = text[size / 2];
    }
    return out + size;
}

} // namespace schedlab
