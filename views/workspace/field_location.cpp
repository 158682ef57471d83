#include "views/workspace/field_location.h"

#include "core/text/yaml_reader.h"

#include <charconv>
#include <map>

namespace schedlab {
namespace {

/// Follows a path such as `spec.containers[0].name` as far as it is written.
TreeNode deepestField(TreeNode node, std::string_view path) {
    while (!path.empty()) {
        const std::string_view step = path.substr(0, path.find_first_of(".[]"));
        path.remove_prefix(std::min(step.size() + 1, path.size()));
        if (step.empty())
            continue;
        std::size_t index = 0;
        const bool isIndex = std::from_chars(step.data(), step.data() + step.size(), index).ec == std::errc();
        const TreeNode next = node.isList() && isIndex ? node.at(index) : node[step];
        if (!next)
            break;
        node = next;
    }
    return node;
}

void pointInto(const Document& document, const ManifestPlace& place, Diagnostic& diagnostic) {
    Diagnostics ignored;
    const std::vector<Tree> trees =
        readYaml(place.piece->of(document.file(place.file).text), place.piece->start, ignored);
    const TreeNode object = trees.empty() ? TreeNode() : nodeAt(trees[0].root(), place.manifest->path);
    if (const TreeNode field = deepestField(object, diagnostic.field); field && field != object)
        diagnostic.location = field.keyLocation();
}

} // namespace

void pointAtFields(const Document& document, Diagnostics& diagnostics) {
    // This runs on the GUI thread, and each one means reading a piece again.
    constexpr std::size_t mostDiagnostics = 50;
    constexpr std::size_t largestPiece = 200'000;
    std::multimap<int, Diagnostic*> byLine;
    for (Diagnostic& diagnostic : diagnostics)
        if (diagnostic.severity != Severity::Notice && !diagnostic.field.empty() && byLine.size() < mostDiagnostics)
            byLine.emplace(diagnostic.location.line, &diagnostic);
    for (std::size_t index = 0; !byLine.empty() && index < document.manifestCount(); ++index) {
        const ManifestPlace& place = document.place(index);
        const auto [first, last] = byLine.equal_range(place.manifest->location.line);
        for (auto found = first; found != last; ++found)
            if (found->second->location == place.manifest->location &&
                place.piece->end - place.piece->begin <= largestPiece)
                pointInto(document, place, *found->second);
    }
}

} // namespace schedlab
