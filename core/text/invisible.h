// Characters that look like a space or like nothing, which come with text copied from web pages and chats.
#pragma once

#include "core/text/tree.h"

namespace schedlab {

struct InvisibleCharacter {
    /// Bytes of the text.
    std::size_t offset = 0;
    std::size_t size = 0;
    char32_t codePoint = 0;

    /// "a no-break space (U+00A0); use an ordinary space".
    std::string withMend() const;
};

std::optional<InvisibleCharacter> findInvisible(std::string_view text);

/// An error for each key of the map that holds one. With `deep`, for the keys of all maps below it too.
void reportInvisibleKeys(TreeNode map, bool deep, Diagnostics& diagnostics);

} // namespace schedlab
