#include "core/text/tree.h"

#include "core/base/short_text.h"
#include "core/text/problem_limit.h"

#include <algorithm>
#include <array>
#include <cstring>
#include <unordered_map>
#include <utility>

namespace schedlab {
namespace {

/// In blocks of a fixed size, which the compiler turns into vector instructions.
template <std::size_t Block = 128, typename Test>
int countBytes(std::string_view text, Test test) {
    int count = 0;
    for (; text.size() >= Block; text.remove_prefix(Block)) {
        std::uint8_t inBlock = 0;
        for (std::size_t at = 0; at < Block; ++at)
            inBlock += test(text[at]) ? 1 : 0;
        count += inBlock;
    }
    if constexpr (Block > 16)
        return count + countBytes<16>(text, test);
    else
        return count + static_cast<int>(std::ranges::count_if(text, test));
}

int countLineFeeds(std::string_view text) {
    return countBytes(text, [](char byte) { return byte == '\n'; });
}

} // namespace

TreeNode TreeNode::at(std::size_t index) const {
    for (const TreeNode child : *this)
        if (index-- == 0)
            return child;
    return {};
}

std::size_t TreeNode::size() const {
    std::size_t count = 0;
    for (auto child = begin(), last = end(); child != last; ++child)
        ++count;
    return count;
}

TreeNode TreeNode::parent() const {
    return m_entry && m_entry->distanceToParent > 0 ? TreeNode(m_tree, m_entry - m_entry->distanceToParent)
                                                    : TreeNode();
}

Location TreeNode::location() const {
    return m_tree->locate(m_entry->span.begin);
}

Location TreeNode::keyLocation() const {
    return parent().isMap() ? m_tree->locate(m_entry->keySpan.begin) : location();
}

std::string TreeNode::pathFrom(TreeNode ancestor) const {
    const TreeNode above = parent();
    if (*this == ancestor || !above)
        return {};
    const std::string path = above.pathFrom(ancestor);
    if (above.isMap())
        return fmt::format("{}{}{}", path, path.empty() ? "" : ".", key());
    std::size_t index = 0;
    for (auto sibling = above.begin(); *sibling != *this; ++sibling)
        ++index;
    return fmt::format("{}[{}]", path, index);
}

Tree::Tree(std::string_view source, Location origin) : m_source(source), m_origin(origin) {
    m_origin.line = std::max(m_origin.line, 1);
    m_origin.column = std::max(m_origin.column, 1);
    m_located = m_origin;
}

Location Tree::locate(std::size_t offset) const {
    if (offset == 0)
        return m_origin;
    offset = std::min(offset, m_source.size());
    if (offset > 0 && m_source.substr(offset - 1, 2) == "\r\n")
        --offset;
    if (offset < m_locatedOffset) {
        const std::size_t lineStart = m_source.substr(0, offset).find_last_of("\r\n") + 1;
        const int linesBack = locationAfter({}, m_source.substr(lineStart, m_locatedOffset - lineStart)).line;
        m_located = lineStart == 0 ? m_origin : Location{m_origin.file, m_located.line - linesBack, 1};
        m_locatedOffset = lineStart;
    }
    m_located = locationAfter(m_located, m_source.substr(m_locatedOffset, offset - m_locatedOffset));
    m_locatedOffset = offset;
    return m_located;
}

std::string_view Tree::keep(std::string_view text) {
    if (text.empty())
        return {};
    if (!m_strings)
        m_strings = std::make_unique<std::pmr::monotonic_buffer_resource>(4096);
    void* copy = m_strings->allocate(text.size(), 1);
    std::memcpy(copy, text.data(), text.size());
    return {static_cast<const char*>(copy), text.size()};
}

void Tree::close(std::uint32_t container) {
    TreeEntry& entry = m_entries[container];
    entry.extent = static_cast<std::uint32_t>(m_entries.size()) - container;
    if (entry.type != ValueType::Map)
        return;
    std::uint32_t keyBits = 0;
    std::uint32_t repeatedBits = 0;
    for (const TreeEntry *child = &entry + 1, *last = &entry + entry.extent; child != last; child += child->extent) {
        const std::uint32_t bit = keyBit(child->key);
        repeatedBits |= keyBits & bit;
        keyBits |= bit;
    }
    entry.keyBits = keyBits;
    if (repeatedBits != 0)
        hideRepeatedKeys(container, repeatedBits);
}

/// Only the keys that have one of these bits can be repeated.
void Tree::hideRepeatedKeys(std::uint32_t map, std::uint32_t keyBits) {
    // Comparing every pair is the quickest way for the small maps that manifests are made of.
    std::array<std::uint32_t, 32> seen;
    std::size_t count = 0;
    const std::uint32_t last = map + m_entries[map].extent;
    std::uint32_t child = map + 1;
    for (; child != last && count < seen.size(); child += m_entries[child].extent) {
        if (m_entries[child].hidden || (keyBit(m_entries[child].key) & keyBits) == 0)
            continue;
        for (std::size_t earlier = 0; earlier < count; ++earlier)
            if (isSameText(m_entries[seen[earlier]].key, m_entries[child].key))
                hide(seen[earlier], child);
        seen[count++] = child;
    }
    if (child == last)
        return;
    std::unordered_map<std::string_view, std::uint32_t> byKey;
    for (child = map + 1; child != last; child += m_entries[child].extent) {
        if (m_entries[child].hidden)
            continue;
        if (const auto [found, isNew] = byKey.emplace(m_entries[child].key, child); !isNew)
            hide(std::exchange(found->second, child), child);
    }
}

void Tree::hide(std::uint32_t earlier, std::uint32_t later) {
    if (m_entries[earlier].hidden)
        return;
    m_entries[earlier].hidden = true;
    m_repeatedKeys.push_back({later, m_entries[earlier].borrowed || m_entries[later].borrowed});
}

void Tree::dropChildren(std::uint32_t container) {
    m_entries.resize(container + 1);
    m_entries[container].extent = 1;
    while (!m_repeatedKeys.empty() && m_repeatedKeys.back().entry > container)
        m_repeatedKeys.pop_back();
}

Location locationAfter(Location start, std::string_view text) {
    std::size_t lineStart = 0;
    const auto endLineAt = [&](std::size_t at) {
        ++start.line;
        start.column = 1;
        lineStart = std::max(lineStart, at + 1);
    };
    // Looking forwards is many times as fast, and there is no line feed in a file of compact JSON.
    if (text.find('\n') != std::string_view::npos) {
        const std::size_t last = text.rfind('\n');
        start.line += countLineFeeds(text.substr(0, last));
        endLineAt(last);
    }
    for (std::size_t at = text.find('\r'); at != std::string_view::npos; at = text.find('\r', at + 1))
        if (at + 1 == text.size() || text[at + 1] != '\n')
            endLineAt(at);
    const auto startsCodePoint = [](char byte) { return (static_cast<unsigned char>(byte) & 0xC0U) != 0x80U; };
    start.column += countBytes(text.substr(lineStart), startsCodePoint);
    return start;
}

void reportRepeatedKeys(TreeNode node, bool strict, Diagnostics& diagnostics) {
    if (!node)
        return;
    const Tree& tree = node.tree();
    for (const auto& [index, throughMerge] : tree.repeatedKeys()) {
        const TreeEntry* entry = &tree.entries()[index];
        if (entry <= &node.entry() || entry >= &node.entry() + node.entry().extent || (throughMerge && !strict))
            continue;
        const Severity severity = strict ? Severity::Error : Severity::Warning;
        if (!makesRoomFor(severity, diagnostics))
            return;
        const TreeNode repeated(&tree, entry);
        diagnostics.push_back(
            {severity, repeated.keyLocation(), repeated.pathFrom(node),
             fmt::format("the key \"{}\" is {}; {}", entry->key,
                         throughMerge ? "set twice, once by a << merge" : "written twice",
                         strict ? "kube-scheduler refuses that, so keep one" : "the last wins, so remove the other")});
    }
}

} // namespace schedlab
