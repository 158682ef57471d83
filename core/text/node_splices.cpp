#include "core/text/node_splices.h"

#include "core/text/lines.h"

#include <algorithm>

namespace schedlab {
namespace {

constexpr std::size_t yamlIndent = 2;

bool isCollection(ValueType type) {
    return type == ValueType::Map || type == ValueType::List;
}

bool isInFlow(TreeNode node) {
    return node.parent() && node.parent().entry().style == NodeStyle::Flow;
}

bool isBlockCollection(TreeNode node) {
    return isCollection(node.type()) && node.entry().style == NodeStyle::Block && !node.entry().alias;
}

/// A list or map that the user wrote in braces stays so, unless it was only an empty one.
bool wantsBlock(TreeNode old, const Value& value) {
    const bool oldIsFlow = isCollection(old.type()) && old.entry().style == NodeStyle::Flow && old.size() > 0;
    return value.size() > 0 && !oldIsFlow;
}

std::string withoutLastLineFeed(std::string text) {
    text.pop_back();
    return text;
}

/// The first `wanted` from the offset on that is not in a comment.
std::size_t findOutsideComments(std::string_view text, std::size_t offset, char wanted) {
    for (; offset < text.size() && text[offset] != wanted; ++offset)
        if (text[offset] == '#')
            offset = endOfLine(text, offset);
    return std::min(offset, text.size());
}

} // namespace

std::vector<TreeNode> writtenChildren(TreeNode container) {
    std::vector<TreeNode> children;
    const TreeEntry* parent = &container.entry();
    for (const TreeEntry* child = parent + 1; child != parent + parent->extent; child += child->extent)
        if (!child->borrowed)
            children.emplace_back(&container.tree(), child);
    return children;
}

Replacement NodeSplices::replace(TreeNode node, const Value& value) const {
    const Span span = node.entry().span;
    const bool inFlow = m_syntax == Syntax::Json || isInFlow(node);
    if (!inFlow && node.parent().isMap())
        return replaceUnderKey(node, value);
    std::string text;
    if (!isCollection(value.type()) && m_syntax == Syntax::Yaml)
        text = scalarText(value, node, inFlow);
    else if (inFlow || !wantsBlock(node, value))
        text = flowText(value, node);
    else
        text = blockText(value, columnOf(span.begin) + (span.size() == 0 ? 1 : 0));
    if (span.size() > 0)
        return {span.begin, span.end, std::move(text)};
    // An empty value may lack its colon too, as in `{a}`.
    if (node.parent().isMap() &&
        m_text.substr(0, span.begin).find(':', node.entry().keySpan.end) == std::string_view::npos)
        return {node.entry().keySpan.end, node.entry().keySpan.end, ": " + text};
    return {span.begin, span.end, (span.begin > 0 && m_text[span.begin - 1] == ' ' ? "" : " ") + text};
}

Replacement NodeSplices::replaceUnderKey(TreeNode node, const Value& value) const {
    const auto& [begin, end] = node.entry().span;
    const std::size_t column = columnOf(node.entry().keySpan.begin);
    const std::size_t afterColon =
        std::min(findOutsideComments(m_text, node.entry().keySpan.end, ':') + 1, m_text.size());
    const std::size_t lineEnd = endOfLine(m_text, end);
    const bool wasBlock = isBlockCollection(node);
    std::string_view comment = m_text.substr(end, lineEnd - end);
    if (wasBlock) {
        const std::string_view keyLine = m_text.substr(afterColon, endOfLine(m_text, afterColon) - afterColon);
        comment = keyLine.substr(std::min(keyLine.find(" #"), keyLine.size()));
    }
    if (wantsBlock(node, value))
        return {afterColon, lineEnd,
                std::string(comment) + newLineAt(column + yamlIndent) + blockText(value, column + yamlIndent)};

    std::string text = isCollection(value.type()) ? toFlowYaml(value) : scalarText(value, node, false);
    if (node.type() == ValueType::String && node.entry().style == NodeStyle::Block && !node.entry().alias &&
        lineEnd < m_text.size()) {
        constexpr std::string_view standInKey = "k: ";
        text = blockText(Value::map({{"k", value}}), column).substr(standInKey.size());
    }
    if (wasBlock)
        return {afterColon, lineEnd, " " + text + std::string(comment)};
    return begin == end ? Replacement{afterColon, afterColon, " " + text} : Replacement{begin, end, text};
}

Replacement NodeSplices::appendMember(TreeNode map, const std::string& key, const Value& value) const {
    const std::vector<TreeNode> children = writtenChildren(map);
    if (map.entry().style == NodeStyle::Flow) {
        const std::string name = m_syntax == Syntax::Json ? toJson(key) : toFlowYaml(key);
        const bool isTight = m_syntax == Syntax::Json && m_text[children.back().entry().span.begin - 1] == ':';
        return insertInFlow(map, children.size(), name + (isTight ? ":" : ": ") + flowText(value, children.back()));
    }
    const std::size_t column = columnOf(startOfEntry(children.front()));
    const std::size_t at = endOfLine(m_text, map.entry().span.end);
    return {at, at, newLineAt(column) + blockText(Value::map({{key, value}}), column)};
}

Replacement NodeSplices::insertItem(TreeNode list, std::size_t index, const Value& value) const {
    const TreeNode neighbour = list.at(index == 0 ? 0 : index - 1);
    if (list.entry().style == NodeStyle::Flow)
        return insertInFlow(list, index, flowText(value, neighbour));
    const std::size_t dash = startOfEntry(list.at(0));
    const std::size_t column = columnOf(dash);
    const std::string item =
        wantsBlock(neighbour, value) ? blockText(Value::list({value}), column) : "- " + toFlowYaml(value);
    if (index == 0)
        return {dash, dash, item + newLineAt(column)};
    const std::size_t at = endOfLine(m_text, neighbour.entry().span.end);
    return {at, at, newLineAt(column) + item};
}

Replacement NodeSplices::insertInFlow(TreeNode container, std::size_t index, const std::string& text) const {
    const std::vector<TreeNode> children = writtenChildren(container);
    const std::size_t last = startOfEntry(children.back());
    const bool isTight = m_syntax == Syntax::Json && m_text[last - 1] != ' ';
    const std::string separator =
        startsItsLine(last) ? fmt::format(",{}{}", m_lineBreak, indentationAt(m_text, last)) : (isTight ? "," : ", ");
    if (index == 0)
        return {startOfEntry(children.front()), startOfEntry(children.front()), text + separator};
    const std::size_t at = children[index - 1].entry().span.end;
    // A comment after the neighbour stays on the neighbour's line.
    const std::string_view rest = m_text.substr(at, endOfLine(m_text, at) - at);
    if (const std::size_t first = rest.find_first_not_of(" ,");
        startsItsLine(last) && first != std::string_view::npos && rest[first] == '#') {
        const bool hasComma = rest.find(',') < first;
        return {at, at + rest.size(),
                fmt::format("{}{}{}{}{}", hasComma ? "" : ",", rest, separator.substr(1), text, hasComma ? "," : "")};
    }
    return {at, at, separator + text};
}

Replacement NodeSplices::remove(TreeNode child) const {
    if (isInFlow(child))
        return removeFromFlow(child);
    const std::size_t start = startOfEntry(child);
    const std::size_t end = child.entry().span.end;
    // What follows moves up behind the dash that the first entry shared its line with.
    if (!startsItsLine(start))
        return {start, m_text.find_first_not_of(" \r\n", endOfLine(m_text, end)), {}};
    const std::size_t lineStart = startOfLine(m_text, start);
    if (endOfLine(m_text, end) < m_text.size())
        return {lineStart, startOfNextLine(m_text, end), {}};
    return {lineStart - (m_text.substr(0, lineStart).ends_with("\r\n") ? 2 : 1), m_text.size(), {}};
}

Replacement NodeSplices::removeFromFlow(TreeNode child) const {
    const std::vector<TreeNode> siblings = writtenChildren(child.parent());
    const std::size_t start = startOfEntry(child);
    const std::size_t end = child.entry().span.end;
    if (child != siblings.back())
        return {start, m_text.find_first_not_of(" \t\r\n", findOutsideComments(m_text, end, ',') + 1), {}};
    const std::size_t comma = findOutsideComments(m_text, siblings[siblings.size() - 2].entry().span.end, ',');
    const std::string_view between = m_text.substr(comma + 1, start - comma - 1);
    if (between.find('#') == std::string_view::npos)
        return {comma, end, {}};
    // YAML allows the comma to stay, and with it the comments that follow it.
    const std::size_t after = m_text.find_first_not_of(' ', end);
    return {start, m_text[after] == ',' ? after + 1 : end, {}};
}

std::string NodeSplices::flowText(const Value& value, TreeNode neighbour) const {
    if (m_syntax == Syntax::Yaml)
        return toFlowYaml(value);
    const TreeNode parent = neighbour.parent();
    if (!parent || !startsItsLine(startOfEntry(neighbour)))
        return toJson(value, 0);
    const std::string_view indentation = indentationAt(m_text, startOfEntry(neighbour));
    const std::string_view outer = indentationAt(m_text, parent.entry().span.end - 1);
    const int step = std::clamp(static_cast<int>(indentation.size()) - static_cast<int>(outer.size()), 1, 8);
    return joinLines(toJson(value, step), std::string(m_lineBreak).append(indentation));
}

std::string NodeSplices::scalarText(const Value& value, TreeNode old, bool inFlow) const {
    const auto isSimple = [](char letter) { return letter >= ' ' && letter <= '~' && letter != '\''; };
    if (value.type() == ValueType::String && std::ranges::all_of(value.text(), isSimple)) {
        if (old.entry().style == NodeStyle::DoubleQuoted)
            return toJson(value);
        if (old.entry().style == NodeStyle::SingleQuoted)
            return "'" + value.text() + "'";
    }
    return inFlow ? toFlowYaml(value) : withoutLastLineFeed(toYaml(value));
}

std::string NodeSplices::blockText(const Value& value, std::size_t column) const {
    return joinLines(withoutLastLineFeed(toYaml(value)), newLineAt(column));
}

std::string NodeSplices::newLineAt(std::size_t column) const {
    return std::string(m_lineBreak).append(column, ' ');
}

std::size_t NodeSplices::startOfEntry(TreeNode child) const {
    const TreeNode parent = child.parent();
    if (parent.isMap())
        return child.entry().keySpan.begin;
    if (isInFlow(child))
        return child.entry().span.begin;
    // The name of the list's anchor may have dashes of its own.
    std::size_t from = parent.entry().span.begin;
    if (m_text[from] != '-')
        from = endOfLine(m_text, from);
    for (auto sibling = parent.begin(); *sibling != child; ++sibling)
        from = (*sibling).entry().span.end;
    return findOutsideComments(m_text, from, '-');
}

std::size_t NodeSplices::columnOf(std::size_t offset) const {
    return offset - startOfLine(m_text, offset);
}

bool NodeSplices::startsItsLine(std::size_t offset) const {
    return indentationAt(m_text, offset).size() >= columnOf(offset);
}

} // namespace schedlab
