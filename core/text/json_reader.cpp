#include "core/text/json_reader.h"

#include "core/text/scalar.h"
#include "core/text/yaml_reader.h"

#include <simdjson.h>

namespace schedlab {
namespace {

namespace ondemand = simdjson::ondemand;

bool isJsonSpace(char letter) {
    return letter == ' ' || letter == '\n' || letter == '\r' || letter == '\t';
}

/// Each step returns false at anything that is not JSON.
class JsonTreeBuilder {
public:
    /// `padded` is the copy of the tree's source that simdjson reads.
    JsonTreeBuilder(Tree& tree, const char* padded, ManagedFields managedFields)
        : m_tree(tree),
          m_entries(tree.entries()),
          m_source(tree.source()),
          m_padded(padded),
          m_skipManagedFields(managedFields == ManagedFields::Skip),
          m_hasEscapes(m_source.find('\\') != std::string_view::npos) {}

    bool build(ondemand::document& document) {
        m_entries.reserve(std::min<std::size_t>(m_source.size() / 8 + 8, 512));
        ondemand::value root;
        return !document.get_value().get(root) && readValue(root, addEntry(), 1) &&
               skipSpace(m_entries[0].span.end) == m_source.size();
    }

private:
    std::uint32_t offsetOf(const char* place) const { return static_cast<std::uint32_t>(place - m_padded); }
    /// Entries are filled where they lie, since copying one takes as long as reading it.
    std::uint32_t addEntry() {
        static constexpr TreeEntry blank;
        const auto index = static_cast<std::uint32_t>(m_entries.size());
        m_entries.push_back(blank);
        return index;
    }

    std::string_view sourceOf(std::uint32_t begin, std::uint32_t end) const {
        return {m_source.data() + begin, end - begin};
    }

    std::uint32_t skipSpace(std::uint32_t offset) const {
        while (offset < m_source.size() && isJsonSpace(m_source[offset]))
            ++offset;
        return offset;
    }

    Span trimmed(std::string_view token) const {
        while (!token.empty() && isJsonSpace(token.back()))
            token.remove_suffix(1);
        return {offsetOf(token.begin()), offsetOf(token.end())};
    }

    bool readValue(ondemand::value& value, std::uint32_t index, std::size_t depth) {
        TreeEntry& entry = m_entries[index];
        const std::string_view token = value.raw_json_token();
        if (token.empty() || depth > maxNestingDepth)
            return false;
        if (token[0] == '{' || token[0] == '[') {
            entry.type = token[0] == '{' ? ValueType::Map : ValueType::List;
            entry.style = NodeStyle::Flow;
            entry.span = {offsetOf(token.begin()), offsetOf(token.begin()) + 1};
            return readContainer(value, index, depth);
        }
        const Span span = entry.span = trimmed(token);
        if (token[0] == '"') {
            entry.type = ValueType::String;
            entry.style = NodeStyle::DoubleQuoted;
            entry.text = sourceOf(span.begin + 1, span.end - 1);
            if (m_hasEscapes && entry.text.find('\\') != std::string_view::npos) {
                if (value.get_string().get(entry.text))
                    return false;
                entry.text = m_tree.keep(entry.text);
            }
            return true;
        }
        entry.text = sourceOf(span.begin, span.end);
        entry.type = typeOfPlainScalar(entry.text);
        return entry.type != ValueType::String;
    }

    [[gnu::noinline, gnu::flatten]] bool readContainer(ondemand::value& value, std::uint32_t index, std::size_t depth) {
        const TreeEntry& entry = m_entries[index];
        if (entry.type == ValueType::List && m_skipManagedFields && entry.key == "managedFields") {
            std::string_view skipped;
            ondemand::array array;
            if (value.get_array().get(array) || array.raw_json().get(skipped))
                return false;
            m_entries[index].span = trimmed(skipped);
            return true;
        }
        if (!(entry.type == ValueType::Map ? readMembers(value, index, depth) : readItems(value, index, depth)))
            return false;
        m_entries[index].span.end = skipSpace(m_entries[index].span.end) + 1;
        m_tree.close(index);
        return true;
    }

    bool readChild(ondemand::value& value, std::uint32_t index, std::uint32_t parent, std::size_t depth) {
        m_entries[index].distanceToParent = index - parent;
        if (!readValue(value, index, depth + 1))
            return false;
        m_entries[parent].span.end = m_entries[index].span.end;
        return true;
    }

    bool readItems(ondemand::value& value, std::uint32_t parent, std::size_t depth) {
        ondemand::array array;
        if (value.get_array().get(array))
            return false;
        for (auto result : array) {
            ondemand::value item;
            if (result.get(item) || !readChild(item, addEntry(), parent, depth))
                return false;
        }
        return true;
    }

    bool readMembers(ondemand::value& value, std::uint32_t parent, std::size_t depth) {
        ondemand::object object;
        if (value.get_object().get(object))
            return false;
        for (auto result : object) {
            if (result.error())
                return false;
            ondemand::field& member = result.value_unsafe();
            const std::uint32_t child = addEntry();
            if (!readKey(member, m_entries[child]) || !readChild(member.value(), child, parent, depth))
                return false;
        }
        return true;
    }

    bool readKey(ondemand::field& member, TreeEntry& child) {
        const char* first = member.key().raw();
        // Only a colon and white space lie between the key and its value.
        const char* last = member.value().raw_json_token().data() - 2;
        while (*last != '"')
            --last;
        child.keySpan = {offsetOf(first) - 1, offsetOf(last) + 1};
        child.key = sourceOf(offsetOf(first), offsetOf(last));
        if (!m_hasEscapes || child.key.find('\\') == std::string_view::npos)
            return true;
        if (member.unescaped_key().get(child.key))
            return false;
        child.key = m_tree.keep(child.key);
        return true;
    }

    Tree& m_tree;
    std::vector<TreeEntry>& m_entries;
    std::string_view m_source;
    const char* m_padded;
    bool m_skipManagedFields;
    bool m_hasEscapes;
};

} // namespace

std::optional<Tree> readJson(std::string_view text, Location origin, Diagnostics& diagnostics,
                             ManagedFields managedFields) {
    thread_local ondemand::parser parser;
    thread_local std::string padded;
    padded.assign(text).append(simdjson::SIMDJSON_PADDING, ' ');

    Tree tree(text, origin);
    ondemand::document document;
    if (!parser.iterate(padded.data(), text.size(), padded.size()).get(document) &&
        JsonTreeBuilder(tree, padded.data(), managedFields).build(document)) {
        tree.markAsJson();
        return tree;
    }

    const std::size_t known = diagnostics.size();
    std::vector<Tree> trees = readYaml(text, origin, diagnostics, {RepeatedKeys::Defer});
    if (trees.empty() || diagnostics.size() > known)
        return std::nullopt;
    return std::move(trees.front());
}

} // namespace schedlab
