#pragma once

#include "core/text/tree.h"

#include <initializer_list>
#include <limits>
#include <span>
#include <type_traits>
#include <utility>

namespace schedlab {

/// What Field::allow() makes of a key that it does not know.
enum class UnknownFields {
    /// An error if it looks like a slip for a known key, else a warning: for manifests.
    RefuseMisspelt,
    /// Always an error: for scheduler configs and our own formats.
    Refuse,
    /// A warning unless only its case is wrong: for what a newer API server may have written.
    Warn,
};

/// Reads typed values from a tree. A wrong value adds a diagnostic with its file, line, column and path and gives the
/// fallback, so a decoder reads straight on and finds all problems at once. Absent and null are the same, and
/// everything below an absent field is absent. Cheap to copy.
///
///     spec.allow({"replicas", "ports"});
///     out.replicas = spec["replicas"].int32(1);
///     for (const Field port : spec["ports"].items())
///         out.ports.push_back(port["name"].required().symbol());
class Field {
public:
    class Children;
    /// Says where a key belongs if it is a real field of some other place, and nothing otherwise.
    using HomeOfKey = std::string_view (*)(std::string_view key);

    /// Paths start at `root`, which must be present.
    Field(TreeNode root, Diagnostics& diagnostics, UnknownFields unknownFields = UnknownFields::RefuseMisspelt)
        : m_node(root), m_root(&root.entry()), m_diagnostics(&diagnostics), m_unknownFields(unknownFields) {}

    /// Present and not null.
    explicit operator bool() const { return m_missingKey.empty() && !m_node.isNull(); }
    /// `key` must outlive the result. Inlined, a field that is absent costs next to nothing.
    [[gnu::always_inline]] Field operator[](std::string_view key) const {
        Field found = *this;
        if (const TreeNode child = expect(ValueType::Map) ? m_node[key] : TreeNode())
            found.m_node = child;
        else if (m_missingKey.empty())
            found.m_missingKey = key.empty() ? "\"\"" : key;
        return found;
    }
    /// The entries of a list.
    Children items() const;
    /// The entries of a map; each has its key().
    Children entries() const;
    std::string_view key() const { return m_missingKey.empty() ? m_node.key() : m_missingKey; }
    TreeNode node() const { return m_missingKey.empty() ? m_node : TreeNode(); }

    /// Reports an error if it is absent or an empty string.
    Field required() const {
        if (!*this || (m_node.type() == ValueType::String && m_node.text().empty()))
            refuseAbsence();
        return *this;
    }
    /// Checks that this is a map, and reports its other keys.
    Field allow(std::initializer_list<std::string_view> known) const { return allow(std::span(known)); }
    Field allow(std::span<const std::string_view> known) const {
        if (*this)
            checkKeys(known);
        return *this;
    }
    /// These hold for everything below the result.
    Field with(UnknownFields unknownFields) const;
    Field with(HomeOfKey homeOfKey) const;
    UnknownFields unknownFields() const { return m_unknownFields; }

    /// Valid while the tree and its text are.
    std::string_view text(std::string_view fallback = {}) const {
        return expect(ValueType::String) ? m_node.text() : fallback;
    }
    std::string string(std::string_view fallback = {}) const { return std::string(text(fallback)); }
    /// The fallback also stands for an empty string.
    Symbol symbol(Symbol fallback = {}) const;
    std::vector<Symbol> symbols() const;
    bool boolean(bool fallback = false) const { return optionalBoolean().value_or(fallback); }
    std::int32_t int32(std::int32_t fallback = 0) const { return optionalInt32().value_or(fallback); }
    std::int64_t int64(std::int64_t fallback = 0) const { return optionalInt64().value_or(fallback); }
    double number(double fallback = 0) const;
    std::optional<bool> optionalBoolean() const;
    std::optional<std::int32_t> optionalInt32(std::int32_t min = std::numeric_limits<std::int32_t>::min(),
                                              std::int32_t max = std::numeric_limits<std::int32_t>::max()) const;
    std::optional<std::int64_t> optionalInt64(std::int64_t min = std::numeric_limits<std::int64_t>::min(),
                                              std::int64_t max = std::numeric_limits<std::int64_t>::max()) const;

    /// The position of the text among `names`; nothing if it is absent, empty or, with an error, another word.
    std::optional<std::size_t> oneOf(std::initializer_list<std::string_view> names) const;
    /// The same for an enum: `names` are those of its values, in order.
    template <typename Enum>
    std::optional<Enum> choice(std::initializer_list<std::string_view> names) const {
        const auto index = oneOf(names);
        return index ? std::optional(static_cast<Enum>(*index)) : std::nullopt;
    }
    /// What `decode` makes of each entry of a list.
    template <typename Decode>
    std::vector<std::invoke_result_t<Decode, Field>> list(Decode decode) const;

    [[gnu::cold]] void error(std::string message) const { report(Severity::Error, std::move(message)); }
    [[gnu::cold]] void warning(std::string message) const { report(Severity::Warning, std::move(message)); }
    [[gnu::cold]] void notice(std::string message) const { report(Severity::Notice, std::move(message)); }
    [[gnu::cold]] void report(Severity severity, std::string message) const;
    /// Points at the key, not at the value.
    [[gnu::cold]] void reportKey(Severity severity, std::string message) const;

    /// Of a scalar itself, of the key of a list or map, and of the nearest ancestor of an absent field.
    Location location() const;
    std::string path() const;
    Diagnostics& diagnostics() const { return *m_diagnostics; }

private:
    Field at(TreeNode node) const {
        Field child = *this;
        child.m_node = node;
        return child;
    }
    /// False if it is absent, or, with an error, of another type.
    [[gnu::always_inline]] bool expect(ValueType type) const {
        return *this && (m_node.type() == type || refuseType(type));
    }
    [[gnu::cold]] bool refuseType(ValueType wanted) const;
    [[gnu::cold]] void refuseAbsence() const;
    void checkKeys(std::span<const std::string_view> known) const;
    [[gnu::cold]] void reportUnknown(std::span<const std::string_view> known) const;
    void add(Diagnostic diagnostic) const;

    /// For an absent field, its nearest ancestor.
    TreeNode m_node;
    const TreeEntry* m_root;
    std::string_view m_missingKey;
    Diagnostics* m_diagnostics;
    HomeOfKey m_homeOfKey = nullptr;
    UnknownFields m_unknownFields;
};

class Field::Children {
public:
    struct Iterator {
        const Field* parent;
        TreeNode::Iterator position;

        Field operator*() const { return parent->at(*position); }
        Iterator& operator++() {
            ++position;
            return *this;
        }
        bool operator==(const Iterator& other) const { return position == other.position; }
    };

    Children(const Field& parent, TreeNode container) : m_parent(parent), m_container(container) {}
    Iterator begin() const { return {&m_parent, m_container.begin()}; }
    Iterator end() const { return {&m_parent, m_container.end()}; }
    std::size_t size() const { return m_container.size(); }
    bool empty() const { return begin() == end(); }

private:
    Field m_parent;
    TreeNode m_container;
};

[[gnu::always_inline]] inline Field::Children Field::items() const {
    return {*this, expect(ValueType::List) ? m_node : TreeNode()};
}

inline Field::Children Field::entries() const {
    return {*this, expect(ValueType::Map) ? m_node : TreeNode()};
}

template <typename Decode>
std::vector<std::invoke_result_t<Decode, Field>> Field::list(Decode decode) const {
    std::vector<std::invoke_result_t<Decode, Field>> values;
    if (!*this)
        return values;
    const Children children = items();
    values.reserve(children.size());
    for (const Field item : children)
        values.push_back(decode(item));
    return values;
}

} // namespace schedlab
