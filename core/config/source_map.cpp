#include "core/config/source_map.h"

namespace schedlab::config {

SourceMap::SourceMap(TreeNode root, const std::function<Location(Location)>& place) {
    add(root, "", place);
}

void SourceMap::add(TreeNode node, const std::string& path, const std::function<Location(Location)>& place) {
    const Location location = place(node.keyLocation());
    m_locations.try_emplace(path, location);
    // The scheduler does not read what lies deeper than this, which bounds the work for any input.
    constexpr std::size_t longestPath = 250;
    if (path.size() > longestPath)
        return;
    std::size_t index = 0;
    for (const TreeNode child : node) {
        if (node.isMap()) {
            add(child, fmt::format("{}{}{}", path, path.empty() ? "" : ".", child.key()), place);
            continue;
        }
        if (const TreeNode name = child["name"])
            m_indexedPaths.try_emplace(fmt::format("{}[{}]", path, name.text()), fmt::format("{}[{}]", path, index));
        add(child, fmt::format("{}[{}]", path, index++), place);
    }
}

Location SourceMap::locate(std::string_view wanted) const {
    std::string indexed;
    for (const char letter : wanted) {
        indexed += letter;
        if (letter != ']' || m_locations.contains(indexed))
            continue;
        if (const auto named = m_indexedPaths.find(indexed); named != m_indexedPaths.end())
            indexed = named->second;
    }
    std::string_view path = indexed;
    while (true) {
        if (const auto found = m_locations.find(path); found != m_locations.end())
            return found->second;
        if (path.empty())
            return {};
        const std::size_t cut = path.find_last_of(".[");
        path = path.substr(0, cut == std::string_view::npos ? 0 : cut);
    }
}

} // namespace schedlab::config
