#include "core/plugins/basic/node_affinity.h"

#include "core/api/decode/validation.h"
#include "core/api/policy.h"
#include "core/framework/cause_words.h"
#include "core/framework/required_affinity.h"
#include "core/framework/scoring.h"

#include <fmt/ranges.h>

namespace schedlab {
namespace {

/// The only nodes that the selector can match, when every term names some.
std::optional<std::vector<Symbol>> namedNodes(const NodeSelector& selector) {
    std::vector<Symbol> named;
    for (const NodeSelectorTerm& term : selector.terms) {
        std::optional<std::vector<Symbol>> ofTerm;
        for (const Requirement& field : term.matchFields) {
            if (field.op != Operator::In)
                continue;
            if (!ofTerm)
                ofTerm = field.values;
            std::erase_if(*ofTerm, [&](Symbol name) { return !field.matchesValue(&name); });
        }
        if (!ofTerm)
            return std::nullopt;
        named.insert(named.end(), ofTerm->begin(), ofTerm->end());
    }
    return selector.terms.empty() ? std::nullopt : std::optional(named);
}

bool comparesNumbers(const Requirement& requirement) {
    return requirement.op == Operator::Gt || requirement.op == Operator::Lt;
}

/// The API server lets these into a preferred term, and the scheduler then fails on them.
Status checkPreferredTerms(const std::vector<PreferredNodeTerm>& terms) {
    std::vector<std::string> errors;
    for (std::size_t term = 0; term < terms.size(); ++term) {
        const auto& expressions = terms[term].preference.matchExpressions;
        for (std::size_t index = 0; index < expressions.size(); ++index) {
            const Requirement& requirement = expressions[index];
            for (std::size_t at = 0; at < requirement.values.size(); ++at) {
                const Symbol value = requirement.values[at];
                const auto path = [&] { return fmt::format("[{}].matchExpressions[{}].values[{}]", term, index, at); };
                if (comparesNumbers(requirement) && !labelAsInteger(value.str()))
                    errors.push_back(
                        fmt::format("{}: Invalid value: \"{}\": for 'Gt', 'Lt' operators, the value must be an integer",
                                    path(), value));
                if (!labelValueProblem(value.str()).empty())
                    errors.push_back(fmt::format(
                        "{}[{}]: Invalid value: \"{}\": a valid label must be an empty string or consist of "
                        "alphanumeric "
                        "characters, '-', '_' or '.', and must start and end with an alphanumeric character (e.g. "
                        "'MyValue',  or 'my_value',  or '12345', regex used for validation is "
                        "'(([A-Za-z0-9][-A-Za-z0-9_.]*)?[A-Za-z0-9])?')",
                        path(), requirement.key, value));
            }
        }
    }
    if (errors.empty())
        return Status::success();
    return Status::error(errors.size() == 1 ? errors.front() : fmt::format("[{}]", fmt::join(errors, ", ")));
}

cause::NodeAffinityTerm missOf(const NodeSelectorTerm& term, const Node& node) {
    cause::NodeAffinityTerm missed{.term = term, .unmet = term};
    auto& [expressions, fields] = missed.unmet;
    std::erase_if(expressions, [&](const Requirement& each) { return each.matches(node.meta.labels); });
    std::erase_if(fields, [&](const Requirement& each) { return each.matchesValue(&node.meta.name); });
    if (const Symbol* value = expressions.empty() ? &node.meta.name : node.meta.labels.find(expressions.front().key))
        missed.actual = *value;
    return missed;
}

void addMissedTerms(std::vector<Cause>& causes, const std::optional<NodeSelector>& selector, const Node& node,
                    bool isAdded) {
    if (!selector || selector->matches(node.meta))
        return;
    for (std::size_t index = 0; index < selector->terms.size(); ++index) {
        cause::NodeAffinityTerm missed = missOf(selector->terms[index], node);
        missed.index = index;
        missed.isAdded = isAdded;
        causes.emplace_back(std::move(missed));
    }
}

/// Adds a sentence for each term.
void explainTerms(const NodeSelector& selector, const Node& node, std::string_view whose, Explanation& explanation) {
    for (const NodeSelectorTerm& term : selector.terms)
        explanation.details.push_back(term.matches(node.meta)
                                          ? fmt::format("{} wants {}, which the node meets.", whose, toString(term))
                                          : fmt::format("{} wants {}.", whose, describeMiss(missOf(term, node))));
    if (selector.terms.size() > 1)
        explanation.details.emplace_back("Any one of these terms is enough.");
}

Explanation explainNameConflict(const NodeSelector& required) {
    Explanation explanation{
        .summary = "Its node affinity asks for two node names at once",
        .details = {fmt::format("The requirements in one term must all hold, and no node meets {}. Give each name "
                                "a term of its own.",
                                toString(required.terms.front()))}};
    for (std::size_t index = 0; index < required.terms.size(); ++index)
        explanation.causes.emplace_back(
            cause::NodeAffinityTerm{.index = index,
                                    .term = required.terms[index],
                                    .unmet = {.matchFields = required.terms[index].matchFields}});
    return explanation;
}

} // namespace

PreFilterResult NodeAffinity::preFilter(CycleState& state) const {
    const PodSpec& pod = state.pod().spec;
    if (!hasRequiredNodeAffinity(pod) && !m_added.required)
        return Status::skip();
    auto named = pod.nodeAffinity.required ? namedNodes(*pod.nodeAffinity.required) : std::nullopt;
    if (named && named->empty())
        return Status::unresolvable(m_conflict);
    return {Status::success(), std::move(named)};
}

Explanation NodeAffinity::explainPreFilter(const CycleState& state) const {
    const auto& required = state.pod().spec.nodeAffinity.required;
    const auto named = required ? namedNodes(*required) : std::nullopt;
    if (!named)
        return {};
    if (named->empty())
        return explainNameConflict(*required);
    Explanation explanation;
    std::vector<std::string> nodes;
    for (const Symbol name : *named) {
        nodes.push_back(name.str());
        if (!state.cluster().findNode(name))
            explanation.details.push_back(fmt::format("There is no node named {}.", name));
    }
    explanation.summary = "Its node affinity allows only " + listed(nodes);
    return explanation;
}

Status NodeAffinity::check(const Pod& pod, const Node& node) const {
    if (m_added.required && !m_added.required->matches(node.meta))
        return Status::unresolvable(m_addedMismatch);
    return matchesRequiredNodeAffinity(pod.spec, node) ? Status::success() : Status::unresolvable(m_podMismatch);
}

Status NodeAffinity::filter(const CycleState& state, const NodeInfo& node) const {
    return check(state.pod(), *node.node);
}

std::vector<Cause> NodeAffinity::causes(const CycleState& state, const NodeInfo& node) const {
    const PodSpec& pod = state.pod().spec;
    const auto* runtime = state.cluster().find<RuntimeClass>(pod.runtimeClassName);
    std::vector<Cause> found;
    addMissedTerms(found, m_added.required, *node.node, true);
    const LabelSelector wanted = LabelSelector::fromLabels(pod.nodeSelector);
    for (const Requirement& label : wanted.requirements) {
        const Symbol* actual = node.node->meta.labels.find(label.key);
        if (!label.matchesValue(actual))
            found.emplace_back(
                cause::NodeLabel{label.key, label.values.front(), actual ? std::optional(*actual) : std::nullopt,
                                 runtime && runtime->nodeSelector.contains(label.key) ? runtime->meta.name : Symbol()});
    }
    addMissedTerms(found, pod.nodeAffinity.required, *node.node, false);
    return found;
}

Explanation NodeAffinity::explainFilter(const CycleState& state, const NodeInfo& node) const {
    const PodSpec& pod = state.pod().spec;
    Explanation explanation =
        explainCauses(causes(state, node), state.pod().meta.ns, "Has the labels that the pod requires");
    explanation.objects = {node.node->ref()};
    if (m_added.required)
        explainTerms(*m_added.required, *node.node, "The profile's addedAffinity", explanation);
    if (!pod.nodeSelector.empty())
        explainTerms({{{LabelSelector::fromLabels(pod.nodeSelector).requirements}}}, *node.node, "nodeSelector",
                     explanation);
    if (const auto* runtime = state.cluster().find<RuntimeClass>(pod.runtimeClassName);
        runtime && !runtime->nodeSelector.empty())
        explanation.details.push_back(fmt::format("The RuntimeClass {} adds {} to the pod's nodeSelector.",
                                                  runtime->meta.name,
                                                  toString(LabelSelector::fromLabels(runtime->nodeSelector))));
    if (pod.nodeAffinity.required)
        explainTerms(*pod.nodeAffinity.required, *node.node, "Node affinity", explanation);
    return explanation;
}

Status NodeAffinity::preScore(CycleState& state, NodeList /*feasible*/) const {
    const auto& preferred = state.pod().spec.nodeAffinity.preferred;
    return preferred.empty() && m_added.preferred.empty() ? Status::skip() : checkPreferredTerms(preferred);
}

Status NodeAffinity::withoutPreScore(CycleState& state, NodeList /*feasible*/) const {
    return checkPreferredTerms(state.pod().spec.nodeAffinity.preferred);
}

NodeScore NodeAffinity::score(const CycleState& state, const NodeInfo& node) const {
    std::int64_t sum = 0;
    for (const auto* terms : {&m_added.preferred, &state.pod().spec.nodeAffinity.preferred})
        for (const PreferredNodeTerm& term : *terms)
            sum += term.preference.matches(node.node->meta) ? term.weight : 0;
    return sum;
}

bool NodeAffinity::normalizeScore(const CycleState& /*state*/, NodeList /*nodes*/,
                                  std::span<std::int64_t> scores) const {
    normalizeByHighest(scores, Better::Higher);
    return true;
}

Explanation NodeAffinity::explainScore(const CycleState& state, const ScoreContext& context) const {
    Explanation explanation{.table = {{"preference", "weight", "met"}}, .objects = {context.node().node->ref()}};
    std::vector<std::string> met;
    for (const auto* terms : {&m_added.preferred, &state.pod().spec.nodeAffinity.preferred}) {
        for (const PreferredNodeTerm& term : *terms) {
            const bool matches = term.preference.matches(context.node().node->meta);
            explanation.table.push_back({toString(term.preference) + (terms == &m_added.preferred ? " (profile)" : ""),
                                         std::to_string(term.weight), matches ? "yes" : "no"});
            if (matches)
                met.push_back(toString(term.preference));
        }
    }
    explanation.summary =
        met.empty() ? "Meets none of the preferred node affinity" : "Meets the preference for " + listed(met);
    explanation.working = {fmt::format("weights of the preferences met = {}", context.raw[context.position]),
                           explainNormalizeByHighest(context, Better::Higher)};
    return explanation;
}

bool NodeAffinity::isWorthRetrying(const ClusterEvent& event, const PodInfo& pod, const Cluster& /*cluster*/) const {
    const auto fits = [&](const Node* node) { return node && check(*pod.pod, *node).isSuccess(); };
    return fits(event.now<Node>()) && !fits(event.old<Node>());
}

} // namespace schedlab
