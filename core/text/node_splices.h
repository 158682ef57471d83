#pragma once

#include "core/text/value.h"

namespace schedlab {

enum class Syntax { Yaml, Json };

/// Text to put in the place of other text.
struct Replacement {
    std::size_t begin = 0;
    std::size_t end = 0;
    std::string text;
};

/// Spells single changes to a tree as changes to its text, in the style of the text around them. The nodes must be
/// written in place, not borrowed, and it knows nothing of anchors: rewrite() deals with both.
class NodeSplices {
public:
    NodeSplices(std::string_view text, Syntax syntax, std::string_view lineBreak)
        : m_text(text), m_syntax(syntax), m_lineBreak(lineBreak) {}

    Replacement replace(TreeNode node, const Value& value) const;
    /// These three need a container that has, and keeps, other children.
    Replacement appendMember(TreeNode map, const std::string& key, const Value& value) const;
    Replacement insertItem(TreeNode list, std::size_t index, const Value& value) const;
    Replacement remove(TreeNode child) const;

private:
    Replacement replaceUnderKey(TreeNode node, const Value& value) const;
    Replacement insertInFlow(TreeNode container, std::size_t index, const std::string& text) const;
    Replacement removeFromFlow(TreeNode child) const;

    std::string flowText(const Value& value, TreeNode neighbour) const;
    std::string scalarText(const Value& value, TreeNode old, bool inFlow) const;
    /// The value in block style, with all lines but the first indented to the column.
    std::string blockText(const Value& value, std::size_t column) const;
    std::string newLineAt(std::size_t column) const;

    /// Where its key, its dash or, in a flow list, its value starts.
    std::size_t startOfEntry(TreeNode child) const;
    std::size_t columnOf(std::size_t offset) const;
    bool startsItsLine(std::size_t offset) const;

    std::string_view m_text;
    Syntax m_syntax;
    std::string_view m_lineBreak;
};

/// The children that the text spells out: with `<<` and overridden keys, and without merged ones.
std::vector<TreeNode> writtenChildren(TreeNode container);

} // namespace schedlab
