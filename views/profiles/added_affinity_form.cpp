#include "views/profiles/forms.h"
#include "views/theme/text.h"

namespace schedlab {
namespace {

// Both tables have a row for each test: term number, label or field, key, operator, values, and if preferred a weight.
enum TestColumn { TermNumber, TestSubject, TestKey, TestOperator, TestValues, TermWeight };

QStringList nodeOperators() {
    return {"In", "NotIn", "Exists", "DoesNotExist", "Gt", "Lt"};
}

void appendTermRows(RecordTable::Rows& rows, int number, const NodeSelectorTerm& term, const RecordTable::Row& tail) {
    for (const auto& [subject, tests] :
         {std::pair{"label", &term.matchExpressions}, std::pair{"field", &term.matchFields}})
        for (const Requirement& test : *tests)
            rows << RecordTable::Row{number, subject, qs(test.key), nodeOperators()[static_cast<int>(test.op)],
                                     joinNames(test.values)} +
                        tail;
}

/// Mends the values to suit the operator, as the two can only be changed one after the other.
Requirement testOfRow(const RecordTable::Row& row) {
    Requirement test{toSymbol(row[TestKey].toString().trimmed()),
                     static_cast<Operator>(nodeOperators().indexOf(row[TestOperator].toString())),
                     splitNames(row[TestValues].toString())};
    bool isNumber = false;
    row[TestValues].toString().toLongLong(&isNumber);
    if (test.op == Operator::Exists || test.op == Operator::DoesNotExist)
        test.values.clear();
    else if ((test.op == Operator::Gt || test.op == Operator::Lt) && !isNumber)
        test.values = {Symbol("0")};
    else if (test.values.empty())
        test.values = {Symbol("value")};
    return test;
}

/// `earlier` tells which of a term's rows had its weight changed.
std::vector<PreferredNodeTerm> termsOfRows(const RecordTable::Rows& rows,
                                           const std::vector<PreferredNodeTerm>& earlier) {
    std::map<int, PreferredNodeTerm> byNumber;
    for (const RecordTable::Row& row : rows) {
        const int number = row[TermNumber].toInt();
        PreferredNodeTerm& term = byNumber[number];
        const int weight = row.value(TermWeight).toInt();
        if (term.weight == 0 || (number <= std::ssize(earlier) && weight != earlier[number - 1].weight))
            term.weight = weight;
        (row[TestSubject] == "field" ? term.preference.matchFields : term.preference.matchExpressions)
            .push_back(testOfRow(row));
    }
    std::vector<PreferredNodeTerm> terms;
    terms.reserve(byNumber.size());
    for (const auto& [number, term] : byNumber)
        terms.push_back(term);
    return terms;
}

RecordTable* makeTermTable(const QString& name, bool weighted) {
    QList<RecordTable::Column> columns{
        {.title = ConfigForm::tr("Term"), .min = 1},
        {ConfigForm::tr("Tests a"), {"label", "field"}},
        {ConfigForm::tr("Key"), {qs(names::zoneLabel), qs(names::hostnameLabel), qs(names::metadataName)}, true},
        {ConfigForm::tr("Operator"), nodeOperators()},
        {ConfigForm::tr("Values")}};
    if (weighted)
        columns << RecordTable::Column{.title = ConfigForm::tr("Weight"), .min = 1, .max = 100};
    return new RecordTable(name, columns, [count = columns.size()](const RecordTable::Rows& rows) {
        const int number = rows.isEmpty() ? 1 : rows.last()[TermNumber].toInt() + 1;
        return RecordTable::Row{number, "label", qs(names::zoneLabel), "Exists", "", 100}.first(count);
    });
}

NodeAffinityRules& addedRules(ConfigForm::Draft& draft) {
    return draft.args().nodeAffinity.addedAffinity;
}

RecordTable::Rows requiredRows(ConfigForm::Draft& draft) {
    RecordTable::Rows rows;
    const NodeSelector required = addedRules(draft).required.value_or(NodeSelector{});
    for (int number = 1; const NodeSelectorTerm& term : required.terms)
        appendTermRows(rows, number++, term, {});
    return rows;
}

void setRequiredRows(ConfigForm::Draft& draft, const RecordTable::Rows& rows) {
    NodeSelector selector;
    for (const PreferredNodeTerm& term : termsOfRows(rows, {}))
        selector.terms.push_back(term.preference);
    addedRules(draft).required = rows.isEmpty() ? std::nullopt : std::optional(selector);
}

RecordTable::Rows preferredRows(ConfigForm::Draft& draft) {
    RecordTable::Rows rows;
    for (int number = 1; const PreferredNodeTerm& term : addedRules(draft).preferred)
        appendTermRows(rows, number++, term.preference, {term.weight});
    return rows;
}

void setPreferredRows(ConfigForm::Draft& draft, const RecordTable::Rows& rows) {
    addedRules(draft).preferred = termsOfRows(rows, addedRules(draft).preferred);
}

} // namespace

void fillAddedAffinityForm(ConfigForm& form) {
    form.addHeading(ConfigForm::tr("addedAffinity: applies to every pod of this profile, beside the pod's own"));
    form.addTable(ConfigForm::tr("A node must pass all the rows of at least one term."),
                  makeTermTable("required", false), {requiredRows, setRequiredRows});
    form.addTable(ConfigForm::tr("A node gains the weight of each term whose rows it all passes."),
                  makeTermTable("preferred", true), {preferredRows, setPreferredRows});
}

} // namespace schedlab
