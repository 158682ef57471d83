// For names and keys, which take less to look at than a library function takes to call.
#pragma once

#include <algorithm>
#include <bit>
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

/// How many of the next eight bytes come before the first that is `wanted`; 8 when none is.
inline std::size_t bytesBefore(char wanted, const char* bytes) {
    constexpr std::uint64_t ones = 0x0101010101010101U;
    if constexpr (std::endian::native != std::endian::little)
        return std::min<std::size_t>(std::string_view(bytes, 8).find(wanted), 8);
    const std::uint64_t zeroWhereWanted = wordAt<std::uint64_t>(bytes) ^ (ones * static_cast<unsigned char>(wanted));
    return static_cast<std::size_t>(std::countr_zero((zeroWhereWanted - ones) & ~zeroWhereWanted & (ones << 7U))) / 8;
}

/// The same as `==`.
inline bool isSameText(std::string_view one, std::string_view other) {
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

} // namespace schedlab
