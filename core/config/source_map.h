#pragma once

#include "core/text/tree.h"

#include <functional>
#include <map>
#include <string>

namespace schedlab::config {

/// Where each field of a config was written.
class SourceMap {
public:
    SourceMap() = default;
    /// `place` turns a position in the tree's text into one in the user's file.
    SourceMap(TreeNode root, const std::function<Location(Location)>& place);

    /// The place of a path such as `profiles[0].plugins.score`, or of its nearest ancestor that was written.
    /// A list entry that has a `name` also answers to it: `pluginConfig[NodeAffinity]`.
    Location locate(std::string_view path) const;

private:
    void add(TreeNode node, const std::string& path, const std::function<Location(Location)>& place);

    std::map<std::string, Location, std::less<>> m_locations;
    /// From the path of a list entry by its name to that by its index.
    std::map<std::string, std::string, std::less<>> m_indexedPaths;
};

} // namespace schedlab::config
