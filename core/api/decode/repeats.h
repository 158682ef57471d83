#pragma once

#include "core/base/short_text.h"
#include "core/text/field.h"

#include <string>
#include <vector>

namespace schedlab {

/// What `Decode`, which may read nothing outside the field, makes of it. Replicas repeat the same few texts, as do the
/// nodes of a pool, so each thread remembers those that gave no diagnostics. Only in JSON, which has no aliases.
template <auto Decode>
auto decodeRepeated(const Field& field) {
    struct Known {
        std::string text;
        UnknownFields unknownFields{};
        decltype(Decode(field)) decoded;
    };
    constexpr std::size_t longest = 512;
    const TreeNode node = field.node();
    if (!field || !node.tree().isJson() || node.entry().span.size() > longest || !field.diagnostics().empty())
        return Decode(field);
    const std::string_view text = node.entry().span.of(node.tree().source());
    thread_local std::vector<Known> latest(2048);
    Known& known = latest[hashOfText(text) % latest.size()];
    if (known.text == text && known.unknownFields == field.unknownFields())
        return known.decoded;
    auto decoded = Decode(field);
    if (field.diagnostics().empty())
        known = {std::string(text), field.unknownFields(), decoded};
    return decoded;
}

} // namespace schedlab
