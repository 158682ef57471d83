#include "core/text/rewrite.h"

#include "core/text/json_reader.h"
#include "core/text/yaml_reader.h"

#include <algorithm>
#include <set>
#include <unordered_set>

namespace schedlab {
namespace {

/// Finds the first place where a tree differs from the wanted value, and a change that brings it closer. Whatever
/// else that change does, through an anchor or by uncovering an overridden key, the next search finds and mends.
class DifferenceMender {
public:
    DifferenceMender(const Tree& tree, Syntax syntax, std::string_view lineBreak)
        : m_tree(tree), m_splices(tree.source(), syntax, lineBreak) {}

    /// Needs a node that differs.
    Replacement mend(TreeNode node, const Value& wanted) const {
        if (node.entry().alias || node.type() != wanted.type() || wanted.size() == 0 || writtenChildren(node).empty())
            return replace(node, wanted);
        return node.isMap() ? mendMap(node, wanted) : mendList(node, wanted.items());
    }

private:
    Replacement mendMap(TreeNode map, const Value& wanted) const {
        for (const auto& [key, value] : wanted.members()) {
            const TreeNode child = map[key];
            if (child && Value(child) == value)
                continue;
            return child && !child.entry().borrowed ? mend(child, value) : m_splices.appendMember(map, key, value);
        }
        for (const TreeNode child : map)
            if (!wanted.find(child.key()))
                return child.entry().borrowed ? removeMerged(map, child.key()) : remove(child);
        return replace(map, wanted);
    }

    Replacement mendList(TreeNode list, const std::vector<Value>& wanted) const {
        const Value written(list);
        const std::vector<Value>& items = written.items();
        const auto [left, right] = std::ranges::mismatch(items, wanted);
        const auto index = static_cast<std::size_t>(left - items.begin());
        // Items come or go here if the ones that remain line up with the end of the longer list.
        if (items.size() > wanted.size() && std::equal(right, wanted.end(), items.end() - (wanted.end() - right)))
            return remove(list.at(index));
        if (items.size() < wanted.size() && std::equal(left, items.end(), wanted.end() - (items.end() - left)))
            return m_splices.insertItem(list, index, *right);
        return mend(list.at(index), *right);
    }

    /// Writes out the `<<` that supplies the key, without it.
    Replacement removeMerged(TreeNode map, std::string_view key) const {
        for (const TreeNode child : writtenChildren(map)) {
            if (child.key() != "<<" || !child.entry().hidden)
                continue;
            Value merged = Value::map();
            for (const TreeNode source : child.isList() ? listOf(child) : std::vector{child})
                for (const TreeNode member : source)
                    if (!merged.find(member.key()))
                        merged[member.key()] = Value(member);
            if (!merged.find(key))
                continue;
            merged.erase(key);
            return merged.size() == 0 && writtenChildren(map).size() > 1 ? remove(child) : replace(child, merged);
        }
        return {};
    }

    static std::vector<TreeNode> listOf(TreeNode list) {
        std::vector<TreeNode> items;
        for (const TreeNode item : list)
            items.push_back(item);
        return items;
    }

    Replacement replace(TreeNode node, const Value& value) const {
        const TreeNode alias = firstAliasInto(node);
        return alias ? m_splices.replace(alias, Value(alias)) : m_splices.replace(node, value);
    }

    Replacement remove(TreeNode node) const {
        const TreeNode alias = firstAliasInto(node);
        return alias ? m_splices.replace(alias, Value(alias)) : m_splices.remove(node);
    }

    /// An alias further on that would lose its anchor if the node's text went.
    TreeNode firstAliasInto(TreeNode node) const {
        const TreeEntry* entry = &node.entry();
        std::set<std::string_view> anchors;
        for (const TreeEntry* past = entry + entry->extent; entry != past; ++entry)
            if (entry->anchored && !entry->borrowed)
                anchors.insert(nameAfter('&', *entry));
        for (const TreeEntry* last = &m_tree.entries().back(); !anchors.empty() && entry <= last; ++entry)
            if (entry->alias && !entry->borrowed && anchors.contains(nameAfter('*', *entry)))
                return {&m_tree, entry};
        return {};
    }

    std::string_view nameAfter(char sign, const TreeEntry& entry) const {
        std::string_view text = entry.span.of(m_tree.source());
        text.remove_prefix(text.find(sign) + 1);
        return text.substr(0, text.find_first_of(" \t\r\n,[]{}"));
    }

    const Tree& m_tree;
    NodeSplices m_splices;
};

std::optional<Tree> readOneDocument(std::string_view text, Syntax syntax) {
    Diagnostics problems;
    if (syntax == Syntax::Json)
        return readJson(text, {}, problems);
    std::vector<Tree> trees = readYaml(text, {}, problems, {RepeatedKeys::Defer});
    return trees.size() == 1 && problems.empty() ? std::optional(std::move(trees.front())) : std::nullopt;
}

} // namespace

std::optional<std::string> rewrite(std::string text, Syntax syntax, const Value& wanted, std::string_view lineBreak) {
    constexpr std::size_t mostSteps = 2000;
    std::unordered_set<std::size_t> seen;
    while (seen.insert(std::hash<std::string>()(text)).second && seen.size() < mostSteps) {
        const std::optional<Tree> tree = readOneDocument(text, syntax);
        if (!tree)
            return std::nullopt;
        if (Value(tree->root()) == wanted)
            return text;
        const Replacement step = DifferenceMender(*tree, syntax, lineBreak).mend(tree->root(), wanted);
        if (step.begin > step.end || step.end > text.size())
            return std::nullopt;
        text.replace(step.begin, step.end - step.begin, step.text);
    }
    return std::nullopt;
}

} // namespace schedlab
