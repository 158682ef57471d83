#include "core/text/base64.h"

#include <cstdint>

namespace schedlab {

std::optional<std::string> decodeBase64(std::string text) {
    constexpr std::string_view digits = "ABCDEFGHIJKLMNOPQRSTUVWXYZabcdefghijklmnopqrstuvwxyz0123456789+/";
    const std::size_t length = text.size();
    text.erase(text.find_last_not_of('=') + 1);
    if (length % 4 != 0 || length - text.size() > 2 || text.find_first_not_of(digits) != std::string::npos)
        return std::nullopt;
    std::string bytes;
    std::uint32_t pending = 0;
    unsigned bits = 0;
    for (const char digit : text) {
        pending = pending << 6U | static_cast<std::uint32_t>(digits.find(digit));
        bits += 6;
        if (bits >= 8)
            bytes += static_cast<char>(pending >> (bits -= 8));
    }
    return bytes;
}

} // namespace schedlab
