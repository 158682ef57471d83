#pragma once

#include "core/base/diagnostic.h"

#include <cstdint>
#include <memory>
#include <memory_resource>
#include <optional>
#include <string>
#include <string_view>
#include <vector>

namespace schedlab {

/// Bytes from `begin` up to, but not including, `end`.
struct Span {
    std::uint32_t begin = 0;
    std::uint32_t end = 0;

    std::uint32_t size() const { return end - begin; }
    std::string_view of(std::string_view text) const { return text.substr(begin, size()); }
    bool operator==(const Span&) const = default;
};

enum class ValueType : std::uint8_t { Null, Boolean, Integer, Float, String, List, Map };

/// How a node is written. A scalar in the Block style starts with `|` or `>`.
enum class NodeStyle : std::uint8_t { Plain, SingleQuoted, DoubleQuoted, Block, Flow };

/// One node as a Tree stores it: each is followed by its descendants.
struct TreeEntry {
    std::string_view key;
    std::string_view text;
    Span keySpan;
    Span span;
    /// This entry and its descendants.
    std::uint32_t extent = 1;
    std::uint32_t distanceToParent = 0;
    /// Of a map: it has the keyBit() of each of its keys, so most keys that it lacks are not looked for.
    std::uint32_t keyBits = ~0U;
    ValueType type = ValueType::Null;
    NodeStyle style = NodeStyle::Plain;
    /// A `<<`, or a key that a later one overrides.
    bool hidden : 1 = false;
    /// Written as `*name`, which is all that its span covers.
    bool alias : 1 = false;
    /// Came through an alias or a merge, so its spans are those of the original.
    bool borrowed : 1 = false;
    /// Its span starts with `&name`.
    bool anchored : 1 = false;
};

[[gnu::always_inline]] constexpr std::uint32_t keyBit(std::string_view key) {
    return key.empty() ? 1U
                       : 1U << (key.size() * 5 + static_cast<unsigned char>(key.front()) +
                                static_cast<std::size_t>(key.back()) * 11) %
                                   32;
}

class Tree;

/// A view of one node, valid while its Tree lives and stays where it is. Default-made, it is absent.
class TreeNode {
public:
    class Iterator {
    public:
        Iterator(const Tree* tree, const TreeEntry* at, const TreeEntry* end) : m_tree(tree), m_at(at), m_end(end) {
            skipHidden();
        }
        TreeNode operator*() const { return {m_tree, m_at}; }
        Iterator& operator++() {
            m_at += m_at->extent;
            skipHidden();
            return *this;
        }
        bool operator==(const Iterator& other) const { return m_at == other.m_at; }

    private:
        void skipHidden() {
            while (m_at != m_end && m_at->hidden)
                m_at += m_at->extent;
        }
        const Tree* m_tree;
        const TreeEntry* m_at;
        const TreeEntry* m_end;
    };

    TreeNode() = default;
    TreeNode(const Tree* tree, const TreeEntry* entry) : m_tree(tree), m_entry(entry) {}

    explicit operator bool() const { return m_entry != nullptr; }
    bool operator==(const TreeNode&) const = default;

    ValueType type() const { return m_entry ? m_entry->type : ValueType::Null; }
    bool isNull() const { return type() == ValueType::Null; }
    bool isMap() const { return type() == ValueType::Map; }
    bool isList() const { return type() == ValueType::List; }
    /// Its key in the parent map.
    std::string_view key() const { return m_entry ? m_entry->key : std::string_view(); }
    /// A scalar of any type as it was spelt, without quotes and escapes.
    std::string_view text() const { return m_entry ? m_entry->text : std::string_view(); }

    /// Absent unless this is a map with that key.
    [[gnu::always_inline]] TreeNode operator[](std::string_view key) const {
        if (!isMap() || (m_entry->keyBits & keyBit(key)) == 0)
            return {};
        for (const TreeEntry *child = m_entry + 1, *last = m_entry + m_entry->extent; child != last;
             child += child->extent)
            // Unlike ==, this is sure to be inlined, and a literal key then takes a compare or two.
            if (child->key.size() == key.size() &&
                // NOLINTNEXTLINE(bugprone-suspicious-stringview-data-usage)
                std::char_traits<char>::compare(child->key.data(), key.data(), key.size()) == 0 && !child->hidden)
                return {m_tree, child};
        return {};
    }
    /// The child at that position, or absent. Takes linear time.
    TreeNode at(std::size_t index) const;
    std::size_t size() const;
    TreeNode parent() const;
    [[gnu::always_inline]] Iterator begin() const { return {m_tree, m_entry ? m_entry + 1 : nullptr, pastLast()}; }
    Iterator end() const { return {m_tree, pastLast(), pastLast()}; }

    /// The rest needs a node that is present.
    const TreeEntry& entry() const { return *m_entry; }
    const Tree& tree() const { return *m_tree; }
    Location location() const;
    /// Of its key, if it has one.
    Location keyLocation() const;
    /// Such as `spec.containers[0].name`, from that ancestor.
    std::string pathFrom(TreeNode ancestor) const;

private:
    const TreeEntry* pastLast() const { return m_entry ? m_entry + m_entry->extent : nullptr; }
    const Tree* m_tree = nullptr;
    const TreeEntry* m_entry = nullptr;
};

/// One YAML or JSON document, with aliases expanded and merges applied. It refers to the text that it was read
/// from, which must outlive it, and spans count from that text's start. For one thread at a time.
class Tree {
public:
    /// A key that hides an earlier one, as an index into entries().
    struct RepeatedKey {
        std::uint32_t entry = 0;
        bool throughMerge = false;
    };

    Tree() = default;
    /// `origin` is where `source` starts in its file.
    Tree(std::string_view source, Location origin);

    TreeNode root() const { return m_entries.empty() ? TreeNode() : TreeNode(this, m_entries.data()); }
    std::string_view source() const { return m_source; }
    bool isJson() const { return m_isJson; }
    Location locate(std::size_t offset) const;
    const std::vector<TreeEntry>& entries() const { return m_entries; }
    const std::vector<RepeatedKey>& repeatedKeys() const { return m_repeatedKeys; }

    /// For readers, which append the entries in order.
    std::vector<TreeEntry>& entries() { return m_entries; }
    void markAsJson() { m_isJson = true; }
    /// A copy of the text that lives as long as the tree.
    [[gnu::noinline]] std::string_view keep(std::string_view text);
    /// Ends the list or map whose descendants have just been appended. Of equal keys, the last wins.
    void close(std::uint32_t container);
    /// Forgets the descendants of the container that was closed last.
    void dropChildren(std::uint32_t container);

private:
    [[gnu::noinline]] void hideRepeatedKeys(std::uint32_t map, std::uint32_t keyBits);
    void hide(std::uint32_t earlier, std::uint32_t later);

    std::string_view m_source;
    Location m_origin;
    bool m_isJson = false;
    std::vector<TreeEntry> m_entries;
    std::vector<RepeatedKey> m_repeatedKeys;
    std::unique_ptr<std::pmr::monotonic_buffer_resource> m_strings;
    /// The answer of the last locate(), from which the next one counts on.
    mutable std::size_t m_locatedOffset = 0;
    mutable Location m_located;
};

/// Where one is after reading `text` from `start`. LF, CRLF and CR each end a line; columns count code points.
Location locationAfter(Location start, std::string_view text);

/// Warns of each key below `node` that is written twice. With `strict`, as in a scheduler config, that is an error,
/// and so is a key that is both merged and written.
void reportRepeatedKeys(TreeNode node, bool strict, Diagnostics& diagnostics);

} // namespace schedlab
