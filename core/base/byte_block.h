#pragma once

#include <array>
#include <cstdint>
#include <cstring>
#include <string_view>

#ifdef __SSE2__
#include <emmintrin.h>
#endif

namespace schedlab {

/// The first 64 bytes of a text, to be searched all at once. Past the text's end they are zero.
class ByteBlock {
public:
    static constexpr std::size_t size = 64;

    explicit ByteBlock(std::string_view text) {
        if (text.size() >= size) [[likely]] {
            std::memcpy(m_rows.data(), text.data(), size);
        } else {
            m_rows = {};
            std::memcpy(m_rows.data(), text.data(), text.size());
        }
    }

    /// Bit `n` is set if byte `n` is one of these.
    template <char... Wanted>
    std::uint64_t where() const {
        const auto inRow = [this](std::size_t row) { return bitsOf(((m_rows[row] == Wanted) | ...)) << (16 * row); };
        return inRow(0) | inRow(1) | inRow(2) | inRow(3);
    }

private:
    using Row [[gnu::vector_size(16)]] = char;

    template <typename Matches>
    static std::uint64_t bitsOf(Matches matches) {
#ifdef __SSE2__
        return static_cast<std::uint32_t>(_mm_movemask_epi8(reinterpret_cast<__m128i>(matches)));
#else
        std::uint64_t bits = 0;
        for (unsigned byte = 0; byte < sizeof(Row); ++byte)
            bits |= static_cast<std::uint64_t>(matches[byte] & 1) << byte;
        return bits;
#endif
    }

    std::array<Row, 4> m_rows;
};

} // namespace schedlab
