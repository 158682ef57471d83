#pragma once

#include "core/api/object.h"

#include <string>
#include <vector>

namespace schedlab {

enum class Operator { In, NotIn, Exists, DoesNotExist, Gt, Lt };

/// One test of one label, or in `matchFields` of one field.
struct Requirement {
    Symbol key;
    Operator op = Operator::In;
    std::vector<Symbol> values;

    /// `value` is null when the label is absent.
    bool matchesValue(const Symbol* value) const;
    bool matches(const Labels& labels) const { return matchesValue(labels.find(key)); }
    bool operator==(const Requirement&) const = default;
};

/// `matchLabels` and `matchExpressions` together. Empty, it matches everything; where the API allows
/// none at all, which matches nothing, the field is an optional.
struct LabelSelector {
    std::vector<Requirement> requirements;

    static LabelSelector fromLabels(const Labels& labels);
    /// Adds the requirement unless it is there already.
    void require(const Requirement& requirement);
    bool matches(const Labels& labels) const;
    bool operator==(const LabelSelector&) const = default;
};

/// An empty term matches no node.
struct NodeSelectorTerm {
    std::vector<Requirement> matchExpressions;
    std::vector<Requirement> matchFields;

    bool matches(const ObjectMeta& node) const;
    bool operator==(const NodeSelectorTerm&) const = default;
};

/// Matches a node when any term does.
struct NodeSelector {
    std::vector<NodeSelectorTerm> terms;

    bool matches(const ObjectMeta& node) const;
    bool operator==(const NodeSelector&) const = default;
};

/// How Gt and Lt read a label value.
std::optional<std::int64_t> labelAsInteger(std::string_view text);

/// As kubectl spells them: `app=web`, `zone in (a,b)`, `!spot`.
std::string toString(const Requirement& requirement);
std::string toString(const LabelSelector& selector);
std::string toString(const NodeSelectorTerm& term);

} // namespace schedlab
