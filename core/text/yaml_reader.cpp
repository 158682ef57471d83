#include "core/text/yaml_reader.h"

#include "core/text/pasted_text.h"
#include "core/text/scalar.h"
#include "core/text/syntax_advice.h"

#include <yaml.h>

#include <algorithm>
#include <unordered_map>

namespace schedlab {
namespace {

/// Of keys and scalars. An alias costs a tree nothing, but each copy of the document has it written out.
constexpr std::size_t maxAliasedBytes = 64U << 20U;

struct YamlError {
    std::size_t offset = 0;
    std::string message;
};

std::string_view viewOf(const yaml_char_t* text) {
    return text ? reinterpret_cast<const char*>(text) : std::string_view();
}

/// libyaml's events, with their places in bytes.
class YamlEvents {
public:
    explicit YamlEvents(std::string_view text) : m_text(text), m_start(text.starts_with("\xEF\xBB\xBF") ? 3 : 0) {
        yaml_parser_initialize(&m_parser);
        yaml_parser_set_encoding(&m_parser, YAML_UTF8_ENCODING);
        yaml_parser_set_input_string(&m_parser, reinterpret_cast<const unsigned char*>(text.data()) + m_start,
                                     text.size() - m_start);
        unsigned char bits = 0;
        for (const char byte : text)
            bits |= static_cast<unsigned char>(byte);
        m_isAscii = bits < 0x80;
        m_byte = m_start;
    }
    ~YamlEvents() {
        yaml_event_delete(&m_event);
        yaml_parser_delete(&m_parser);
    }
    YamlEvents(const YamlEvents&) = delete;
    YamlEvents& operator=(const YamlEvents&) = delete;

    const yaml_event_t& next() {
        yaml_event_delete(&m_event);
        if (!yaml_parser_parse(&m_parser, &m_event))
            throw syntaxError();
        return m_event;
    }
    Span span() { return {offsetOf(m_event.start_mark), offsetOf(m_event.end_mark)}; }

private:
    /// Marks count code points, and come nearly in order.
    std::uint32_t offsetOf(const yaml_mark_t& mark) {
        if (m_isAscii)
            return static_cast<std::uint32_t>(mark.index);
        for (; m_codePoint < mark.index && m_byte < m_text.size(); ++m_codePoint)
            for (++m_byte; m_byte < m_text.size() && continuesCodePoint(m_byte);)
                ++m_byte;
        for (; m_codePoint > mark.index; --m_codePoint)
            for (--m_byte; m_byte > 0 && continuesCodePoint(m_byte);)
                --m_byte;
        return static_cast<std::uint32_t>(m_byte);
    }
    bool continuesCodePoint(std::size_t at) const { return (static_cast<unsigned char>(m_text[at]) & 0xC0U) == 0x80U; }

    YamlError syntaxError() {
        SyntaxProblem problem{m_parser.problem ? m_parser.problem : "out of memory",
                              m_parser.context ? m_parser.context : ""};
        const bool inBytes = m_parser.error == YAML_READER_ERROR;
        problem.offset = inBytes ? m_start + m_parser.problem_offset : offsetOf(m_parser.problem_mark);
        problem.contextOffset = problem.context.empty() ? problem.offset : offsetOf(m_parser.context_mark);
        auto [offset, message] = adviseOnSyntax(m_text, problem);
        return {offset, std::move(message)};
    }

    std::string_view m_text;
    std::size_t m_start;
    yaml_parser_t m_parser{};
    yaml_event_t m_event{};
    bool m_isAscii = true;
    std::size_t m_byte = 0;
    std::size_t m_codePoint = 0;
};

NodeStyle styleOf(yaml_scalar_style_t style) {
    switch (style) {
    case YAML_SINGLE_QUOTED_SCALAR_STYLE:
        return NodeStyle::SingleQuoted;
    case YAML_DOUBLE_QUOTED_SCALAR_STYLE:
        return NodeStyle::DoubleQuoted;
    case YAML_LITERAL_SCALAR_STYLE:
    case YAML_FOLDED_SCALAR_STYLE:
        return NodeStyle::Block;
    default:
        return NodeStyle::Plain;
    }
}

/// Builds the tree of one document from its events.
class YamlTreeBuilder {
public:
    YamlTreeBuilder(YamlEvents& events, Tree& tree, bool outlineOnly)
        : m_events(events), m_tree(tree), m_entries(tree.entries()), m_outlineOnly(outlineOnly) {}

    void build() {
        m_entries.reserve(std::min<std::size_t>(m_tree.source().size() / 16 + 8, 512));
        readNode(m_events.next(), TreeEntry{}, 0);
    }

private:
    struct Anchor {
        std::uint32_t entry = 0;
        /// 0 until the node has ended.
        std::size_t height = 0;
    };

    std::uint32_t nextIndex() const { return static_cast<std::uint32_t>(m_entries.size()); }

    /// Appends the node that starts with this event, with the key and parent in `entry`, and returns its height.
    std::size_t readNode(const yaml_event_t& event, TreeEntry entry, std::size_t depth) {
        entry.span = m_events.span();
        if (event.type == YAML_ALIAS_EVENT)
            return expandAlias(viewOf(event.data.alias.anchor), entry, depth);
        requireDepth(depth + 1, entry.span);
        ++m_written;
        const std::uint32_t index = nextIndex();
        const std::string_view anchor = m_tree.keep(anchorOf(event));
        entry.anchored = !anchor.empty();
        if (entry.anchored)
            m_anchors[anchor] = {index, 0};

        std::size_t height = 1;
        if (event.type == YAML_SCALAR_EVENT) {
            fillScalar(event, entry);
            m_entries.push_back(entry);
        } else {
            const bool isMap = event.type == YAML_MAPPING_START_EVENT;
            const bool isFlow = isMap ? event.data.mapping_start.style == YAML_FLOW_MAPPING_STYLE
                                      : event.data.sequence_start.style == YAML_FLOW_SEQUENCE_STYLE;
            entry.type = isMap ? ValueType::Map : ValueType::List;
            entry.style = isFlow ? NodeStyle::Flow : NodeStyle::Block;
            m_entries.push_back(entry);
            height += readChildren(index, depth + 1);
        }
        if (entry.anchored && m_anchors[anchor].entry == index)
            m_anchors[anchor].height = height;
        return height;
    }

    std::size_t readChildren(std::uint32_t container, std::size_t depth) {
        const bool isMap = m_entries[container].type == ValueType::Map;
        const bool outline = m_outlineOnly && depth == 2 && !isMap && m_entries[container].key == "items";
        std::size_t height = 0;
        for (;;) {
            const yaml_event_t* event = &m_events.next();
            if (event->type == YAML_MAPPING_END_EVENT || event->type == YAML_SEQUENCE_END_EVENT)
                break;
            TreeEntry child;
            if (isMap) {
                readKey(*event, child);
                event = &m_events.next();
            }
            const std::uint32_t index = nextIndex();
            child.distanceToParent = index - container;
            height = std::max(height, readNode(*event, child, depth));
            m_entries[container].span.end = m_entries[index].span.end;
            if (child.hidden)
                merge(container, index);
            if (outline && m_anchors.empty())
                m_tree.dropChildren(index);
        }
        // The end of a block is reported at whatever follows it, comments included.
        if (m_entries[container].style == NodeStyle::Flow)
            m_entries[container].span.end = m_events.span().end;
        m_tree.close(container);
        return height;
    }

    static std::string_view anchorOf(const yaml_event_t& event) {
        if (event.type == YAML_SCALAR_EVENT)
            return viewOf(event.data.scalar.anchor);
        return viewOf(event.type == YAML_MAPPING_START_EVENT ? event.data.mapping_start.anchor
                                                             : event.data.sequence_start.anchor);
    }

    void fillScalar(const yaml_event_t& event, TreeEntry& entry) {
        const auto& scalar = event.data.scalar;
        const std::string_view text(reinterpret_cast<const char*>(scalar.value), scalar.length);
        const std::string_view written = entry.span.of(m_tree.source());
        entry.text = written == text ? written : m_tree.keep(text);
        entry.style = styleOf(scalar.style);
        const std::string_view tag = viewOf(scalar.tag);
        const bool resolves =
            tag.empty() ? entry.style == NodeStyle::Plain
                        : tag == YAML_INT_TAG || tag == YAML_FLOAT_TAG || tag == YAML_BOOL_TAG || tag == YAML_NULL_TAG;
        entry.type = resolves ? typeOfPlainScalar(text) : ValueType::String;
        if (entry.style == NodeStyle::Block)
            entry.span.end = entry.span.begin + static_cast<std::uint32_t>(written.find_last_not_of("\r\n") + 1);
    }

    void readKey(const yaml_event_t& event, TreeEntry& child) {
        TreeEntry key;
        key.span = child.keySpan = m_events.span();
        if (event.type == YAML_SCALAR_EVENT) {
            fillScalar(event, key);
            if (const std::string_view anchor = anchorOf(event); !anchor.empty())
                m_anchoredKeys[m_tree.keep(anchor)] = key;
        } else if (event.type == YAML_ALIAS_EVENT) {
            key = anchored(viewOf(event.data.alias.anchor), key.span).first;
            countAliasedText(key.text.size(), child.keySpan);
        } else {
            key.type = ValueType::Map;
        }
        if (key.type == ValueType::Map || key.type == ValueType::List || key.type == ValueType::Null)
            throw YamlError{child.keySpan.begin, adviseOnKey(m_tree.source(), child.keySpan.begin)};
        // kubectl converts YAML to JSON, whose keys are strings.
        if (key.type == ValueType::Boolean)
            key.text = *parseBoolean(key.text) ? "true" : "false";
        else if (key.type == ValueType::Integer)
            key.text = m_tree.keep(std::to_string(*parseInteger(key.text)));
        child.key = key.text;
        child.hidden = key.text == "<<" && key.style == NodeStyle::Plain;
    }

    /// The node that has this anchor, and where it is. An anchored key has no place among the entries.
    std::pair<TreeEntry, Anchor> anchored(std::string_view name, Span use) const {
        if (const auto found = m_anchors.find(name); found != m_anchors.end()) {
            if (found->second.height == 0)
                throw YamlError{use.begin, fmt::format("the alias *{} is inside the value that it names", name)};
            return {m_entries[found->second.entry], found->second};
        }
        if (const auto found = m_anchoredKeys.find(name); found != m_anchoredKeys.end())
            return {found->second, Anchor{0, 1}};
        throw YamlError{use.begin, fmt::format("no anchor &{0} comes before this alias in its document; "
                                               "if you mean the text, quote it: \"*{0}\"",
                                               name)};
    }

    std::size_t expandAlias(std::string_view name, TreeEntry entry, std::size_t depth) {
        const auto [original, anchor] = anchored(name, entry.span);
        requireDepth(depth + anchor.height, entry.span);
        ++m_written;
        countAliasedText(original.text.size(), entry.span);
        entry.text = original.text;
        entry.type = original.type;
        entry.style = original.style;
        entry.extent = original.extent;
        entry.alias = true;
        m_entries.push_back(entry);
        borrow(anchor.entry + 1, original.extent - 1, entry.span);
        return anchor.height;
    }

    /// Appends the entries of the maps under a `<<`. Later keys win, so a list of maps goes in backwards.
    void merge(std::uint32_t container, std::uint32_t value) {
        const Span use = m_entries[value].span;
        std::vector<std::uint32_t> maps{value};
        if (m_entries[value].type == ValueType::List)
            maps = childrenOf(value);
        std::ranges::reverse(maps);
        for (const std::uint32_t map : maps) {
            if (m_entries[map].type != ValueType::Map)
                throw YamlError{use.begin, "<< merges a map or a list of maps, such as <<: *defaults"};
            for (const std::uint32_t child : childrenOf(map)) {
                const std::uint32_t copy = nextIndex();
                borrow(child, m_entries[child].extent, use);
                m_entries[copy].distanceToParent = copy - container;
            }
        }
    }

    std::vector<std::uint32_t> childrenOf(std::uint32_t parent) const {
        std::vector<std::uint32_t> children;
        for (auto child = parent + 1; child < parent + m_entries[parent].extent; child += m_entries[child].extent)
            if (!m_entries[child].hidden)
                children.push_back(child);
        return children;
    }

    void borrow(std::uint32_t first, std::uint32_t count, Span use) {
        m_aliased += count;
        const auto limit = std::min(aliasedValuesAllowed + aliasedValuesPerWritten * m_written, maxAliasedValues);
        if (m_aliased > limit)
            throw YamlError{use.begin, fmt::format("aliases expand to more than {} values, the limit for a document "
                                                   "of this size; use fewer aliases of aliases",
                                                   limit)};
        for (std::uint32_t index = first; index < first + count; ++index) {
            TreeEntry copy = m_entries[index];
            countAliasedText(copy.key.size() + copy.text.size(), use);
            copy.borrowed = true;
            m_entries.push_back(copy);
        }
    }

    void countAliasedText(std::size_t bytes, Span use) {
        m_aliasedBytes += bytes;
        if (m_aliasedBytes > maxAliasedBytes)
            throw YamlError{use.begin,
                            fmt::format("aliases expand to more than {} MiB of text, the limit for a document",
                                        maxAliasedBytes >> 20U)};
    }

    static void requireDepth(std::size_t depth, Span span) {
        if (depth > maxNestingDepth)
            throw YamlError{span.begin, fmt::format("values are nested deeper than the limit of {}", maxNestingDepth)};
    }

    YamlEvents& m_events;
    Tree& m_tree;
    std::vector<TreeEntry>& m_entries;
    bool m_outlineOnly;
    std::unordered_map<std::string_view, Anchor> m_anchors;
    std::unordered_map<std::string_view, TreeEntry> m_anchoredKeys;
    std::size_t m_written = 0;
    std::size_t m_aliased = 0;
    std::size_t m_aliasedBytes = 0;
};

/// Two slips leave valid YAML in which most of the content is lost.
void requireOneObject(const Tree& tree) {
    const TreeNode root = tree.root();
    if (!root.isMap() || root.entry().style != NodeStyle::Block)
        return;
    const std::size_t begin = root.entry().span.begin;
    if (const auto advice = recogniseLostIndentation(root.entry().span.of(tree.source())))
        throw YamlError{begin + advice->offset, advice->message};

    std::size_t first = tree.source().size();
    bool repeatsType = false;
    bool repeatsContent = false;
    for (const auto& [index, throughMerge] : tree.repeatedKeys()) {
        const TreeEntry& entry = tree.entries()[index];
        if (throughMerge || entry.distanceToParent != index)
            continue;
        first = std::min<std::size_t>(first, entry.keySpan.begin);
        repeatsType = repeatsType || entry.key == "kind" || entry.key == "items";
        repeatsContent = repeatsContent || entry.key == "metadata" || entry.key == "items";
    }
    if (repeatsType && repeatsContent)
        throw YamlError{first, "a second object starts here, as when output is appended with >>, and would replace "
                               "the first; put a line with --- above this one"};
}

} // namespace

std::vector<Tree> readYaml(std::string_view text, Location origin, Diagnostics& diagnostics, YamlOptions options) {
    std::vector<Tree> trees;
    if (text.empty())
        return trees;
    try {
        YamlEvents events(text);
        for (auto type = events.next().type; type != YAML_STREAM_END_EVENT; type = events.next().type) {
            if (type != YAML_DOCUMENT_START_EVENT)
                continue;
            Tree tree(text, origin);
            YamlTreeBuilder(events, tree, options.outlineOnly).build();
            requireOneObject(tree);
            if (options.repeatedKeys != RepeatedKeys::Defer)
                reportRepeatedKeys(tree.root(), options.repeatedKeys == RepeatedKeys::Refuse, diagnostics);
            if (!tree.root().isNull())
                trees.push_back(std::move(tree));
        }
    } catch (const YamlError& error) {
        // What seemed a whole document may turn out to be the start of a broken one.
        if (!trees.empty() && error.offset < trees.back().root().entry().span.end)
            trees.pop_back();
        diagnostics.push_back({Severity::Error, Tree(text, origin).locate(error.offset), {}, error.message});
    }
    return trees;
}

} // namespace schedlab
