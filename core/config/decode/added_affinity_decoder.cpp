#include "core/config/decode/added_affinity_decoder.h"

#include "core/api/decode/common.h"
#include "core/config/decode/config_fields.h"

#include <charconv>

namespace schedlab::config {
namespace {

bool isDecimalInteger(std::string_view text) {
    std::int64_t number = 0;
    const auto [end, error] = std::from_chars(text.begin(), text.end(), number);
    return error == std::errc() && end == text.end();
}

void checkLabelTest(const Field& item, const Requirement& test) {
    checkQualifiedName(item["key"]);
    const Field values = item["values"];
    const bool comparesNumbers = test.op == Operator::Gt || test.op == Operator::Lt;
    if ((test.op == Operator::In || test.op == Operator::NotIn) && test.values.empty())
        values.error("In and NotIn need at least one value");
    if ((test.op == Operator::Exists || test.op == Operator::DoesNotExist) && !test.values.empty())
        values.error("Exists and DoesNotExist take no values; remove them, or use In");
    if (comparesNumbers && (test.values.size() != 1 || !isDecimalInteger(test.values.front().str())))
        values.error("Gt and Lt need exactly one value, a whole number in quotes");
    for (const Field value : values.items())
        decodeLabelValue(value);
}

Requirement decodeNodeTest(const Field& item, bool onField, bool checked) {
    item.allow({"key", "operator", "values"});
    Requirement test{.key = item["key"].symbol(), .values = item["values"].symbols()};
    if (!checked) {
        item["operator"].text();
        return test;
    }
    const Field op = item["operator"].required();
    const std::optional<Operator> known =
        onField ? op.choice<Operator>({"In", "NotIn"})
                : op.choice<Operator>({"In", "NotIn", "Exists", "DoesNotExist", "Gt", "Lt"});
    test.op = known.value_or(Operator::In);
    if (known && !onField)
        checkLabelTest(item, test);
    else if (known && test.values.size() != 1)
        item["values"].error("a field is tested against exactly one value; write a term for each");
    return test;
}

NodeSelectorTerm decodeAddedTerm(const Field& term, bool checked) {
    term.allow({"matchExpressions", "matchFields"});
    return {term["matchExpressions"].list([&](const Field& item) { return decodeNodeTest(item, false, checked); }),
            term["matchFields"].list([&](const Field& item) { return decodeNodeTest(item, true, checked); })};
}

} // namespace

NodeAffinityRules decodeAddedAffinity(const Field& affinity) {
    affinity.allow({requiredAffinityKey, preferredAffinityKey});
    NodeAffinityRules rules;
    if (const Field required = affinity[requiredAffinityKey].allow({"nodeSelectorTerms"}))
        rules.required = {required["nodeSelectorTerms"].list([](const Field& t) { return decodeAddedTerm(t, true); })};
    for (const Field item : affinity[preferredAffinityKey].items()) {
        item.allow({"weight", "preference"});
        // The scheduler skips a preference without weight before it looks inside.
        const std::int32_t weight = item["weight"].int32();
        NodeSelectorTerm term = decodeAddedTerm(item["preference"], weight != 0);
        if (weight != 0)
            rules.preferred.push_back({weight, std::move(term)});
        else
            item.warning("a preference without a weight is ignored; give it one from 1 to 100");
    }
    return rules;
}

} // namespace schedlab::config
