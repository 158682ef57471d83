// A nodeSelector or a required node affinity that no node meets.
#include "core/questions/diagnose/rules.h"

#include "core/questions/diagnose/edits.h"
#include "core/questions/diagnose/phrases.h"

#include <map>

namespace schedlab::diagnosis {
namespace {

Value* requiredNodeTerms(Value& spec) {
    Value* found = &spec;
    for (const std::string_view field : {std::string_view("affinity"), std::string_view("nodeAffinity"),
                                         requiredTermsField, std::string_view("nodeSelectorTerms")})
        found = found ? found->find(field) : nullptr;
    return found;
}

/// Wherever the spec tests `key`, it tests `newKey` instead, and for `value` if that is not empty.
void retarget(Value& spec, Symbol key, Symbol newKey, Symbol value) {
    if (Value* selector = spec.find("nodeSelector"); selector && selector->find(key.str())) {
        const Value kept = (*selector)[key.str()];
        if (newKey != key)
            selector->erase(key.str());
        (*selector)[newKey.str()] = value.empty() ? kept : Value(value);
    }
    Value* terms = requiredNodeTerms(spec);
    for (std::size_t index = 0; terms && index < terms->size(); ++index) {
        Value* tests = terms->items()[index].find("matchExpressions");
        for (std::size_t at = 0; tests && at < tests->size(); ++at) {
            Value& test = tests->items()[at];
            if (test["key"].text() != key.str())
                continue;
            test["key"] = newKey;
            if (!value.empty() && test["operator"].text() == "In")
                test["values"] = Value::list({value});
        }
    }
}

void dropKeys(Value& spec, const std::vector<Symbol>& keys) {
    const auto isDropped = [&](const std::string& key) { return std::ranges::count(keys, Symbol(key)) > 0; };
    if (Value* selector = spec.find("nodeSelector")) {
        std::erase_if(selector->members(), [&](const Value::Member& entry) { return isDropped(entry.first); });
        if (selector->size() == 0)
            spec.erase("nodeSelector");
    }
    Value* terms = requiredNodeTerms(spec);
    if (!terms)
        return;
    bool acceptsAll = false;
    for (Value& term : terms->items()) {
        for (const std::string_view list : {"matchExpressions", "matchFields"}) {
            if (Value* tests = term.find(list)) {
                std::erase_if(tests->items(), [&](const Value& test) { return isDropped(test["key"].text()); });
                if (tests->size() == 0)
                    term.erase(list);
            }
        }
        acceptsAll = acceptsAll || term.size() == 0;
    }
    if (acceptsAll)
        spec["affinity"]["nodeAffinity"].erase(requiredTermsField);
}

bool meets(const Node& node, const Requirement& demand) {
    return demand.key == names::metadataName ? demand.matchesValue(&node.meta.name) : demand.matches(node.meta.labels);
}

/// All that the pod demands of a node's labels: of several terms, the one that is nearest to being met.
std::vector<Requirement> demandsOf(const Case& stuck) {
    const PodSpec& spec = stuck.pod().spec;
    std::vector<Requirement> demands = LabelSelector::fromLabels(spec.nodeSelector).requirements;
    const cause::NodeAffinityTerm* nearest = nullptr;
    const auto misses = [](const cause::NodeAffinityTerm* each) {
        return each->unmet.matchExpressions.size() + each->unmet.matchFields.size();
    };
    for (const SurveyedNode& node : stuck.survey.nodes)
        for (const Cause& each : node.causes)
            if (const auto* term = std::get_if<cause::NodeAffinityTerm>(&each))
                nearest = !term->isAdded && (!nearest || misses(term) < misses(nearest)) ? term : nearest;
    if (spec.nodeAffinity.required && !spec.nodeAffinity.required->terms.empty()) {
        const NodeSelectorTerm& term = nearest ? nearest->term : spec.nodeAffinity.required->terms.front();
        demands.insert(demands.end(), term.matchExpressions.begin(), term.matchExpressions.end());
        demands.insert(demands.end(), term.matchFields.begin(), term.matchFields.end());
    }
    return demands;
}

bool isForSystem(const Pool& pool) {
    return pool.name.str().starts_with("system") ||
           pool.labels.get(Symbol("kubernetes.azure.com/mode")).str() == "system";
}

/// Works out which demand is at fault, and what it was meant to say.
class SelectorMender {
public:
    SelectorMender(const Case& stuck, Findings& findings)
        : m_stuck(stuck), m_findings(findings), m_demands(demandsOf(stuck)) {}

    void run() {
        if (!chooseCulprit())
            return;
        const Symbol key = m_culprit.key;
        RootCause found{.kind = CauseKind::SelectorMatchesNothing, .objects = {m_stuck.pod().ref()}};
        if (m_stuck.status.object)
            found.objects = {m_stuck.status.object->ref()};
        std::string hint = emptyPoolHint();
        if (hint.empty() && isZoneKey(key))
            hint = zoneHint();
        if (hint.empty() && key != names::hostnameLabel && key != names::metadataName)
            hint = keyHint();
        if (hint.empty() && key != names::hostnameLabel && key != names::metadataName)
            hint = valuesOfKey().empty() ? proposeLabelling() : valueHint();
        found.summary = fmt::format("It selects {}, which no node has{}{}.", toString(m_culprit),
                                    m_isConflict ? " together with its other labels" : "", hint);
        m_findings.blame(std::move(found));
        proposeGivingUp();
    }

private:
    /// The demand that no node meets; or else one without which some node meets the rest.
    bool chooseCulprit() {
        const auto& nodes = m_stuck.survey.nodes;
        std::vector<Requirement> possible;
        for (const Requirement& demand : m_demands) {
            if (std::ranges::any_of(nodes, [&](const SurveyedNode& node) { return meets(node.node(), demand); }))
                possible.push_back(demand);
            else if (m_culprit.key.empty())
                m_culprit = demand;
        }
        m_demands = std::move(possible);
        m_isConflict = m_culprit.key.empty();
        std::ranges::stable_partition(m_demands, [](const Requirement& each) { return isZoneKey(each.key); });
        for (std::size_t index = 0; index < std::max<std::size_t>(m_demands.size(), 1); ++index) {
            if (m_isConflict && !m_demands.empty())
                m_culprit = m_demands[index];
            findOthers();
            if (!m_isConflict || !m_others.empty())
                break;
        }
        return !m_culprit.key.empty() && !isMetSomewhere();
    }

    /// Then the profile's addedAffinity is in the way, and nothing that the pod says.
    bool isMetSomewhere() const {
        return std::ranges::any_of(m_others, [&](const SurveyedNode* node) { return meets(node->node(), m_culprit); });
    }

    void findOthers() {
        m_others.clear();
        for (const SurveyedNode& node : m_stuck.survey.nodes)
            if (!hasOtherSystem(node.node(), m_stuck.pod().spec) &&
                std::ranges::all_of(
                    m_demands, [&](const Requirement& each) { return each == m_culprit || meets(node.node(), each); }))
                m_others.push_back(&node);
    }

    /// Nothing but the selector speaks against the node.
    static bool isOpen(const SurveyedNode& node) {
        return std::ranges::none_of(node.causes, [](const Cause& each) {
            return intentAgainst(each).value_or(Intent::Selector) != Intent::Selector;
        });
    }

    std::map<Symbol, SurveyedNodes, Symbol::ByText> valuesOfKey() const {
        std::map<Symbol, SurveyedNodes, Symbol::ByText> byValue;
        for (const SurveyedNode* node : m_others)
            if (const Symbol* value = node->node().meta.labels.find(m_culprit.key))
                byValue[*value].push_back(node);
        return byValue;
    }

    std::string emptyPoolHint() {
        const Pool* pool = proposeGrowthIn(m_stuck, {}, m_findings);
        return pool ? fmt::format(": the pool {} would, but has no such node now", pool->name) : "";
    }

    std::string zoneHint() {
        for (const Symbol zone : m_culprit.op == Operator::In ? m_culprit.values : std::vector<Symbol>()) {
            const auto isSibling = [&](const SurveyedNode& node) {
                const std::string& other = zoneOf(node.node()).str();
                return !other.empty() && other.size() == zone.str().size() &&
                       zone.str().starts_with(other.substr(0, other.size() - 1));
            };
            if (std::ranges::any_of(m_stuck.survey.nodes, isSibling))
                if (const Pool* pool = proposeGrowthIn(m_stuck, zone, m_findings))
                    return fmt::format(": the pool {} has no node in that zone", pool->name);
        }
        return {};
    }

    std::string valueHint() {
        const auto byValue = valuesOfKey();
        std::vector<Symbol> values;
        values.reserve(byValue.size());
        for (const auto& [value, nodes] : byValue)
            values.push_back(value);
        std::string plain = fmt::format("; the nodes have {}", listedNames(values, 6));
        if (m_culprit.op != Operator::In || isMachineFact())
            return plain;
        const auto likenessOf = [&](Symbol value) {
            int most = 0;
            for (const Symbol written : m_culprit.values)
                most = std::max(most, resemblance(written, value));
            return most;
        };
        const auto merit = [&](const auto& entry) {
            const SurveyedNode& node = *entry.second.front();
            const int likeness = likenessOf(entry.first);
            return std::tuple(isOpen(node) || likeness >= 4, likeness, toleratesByName(m_stuck.pod().spec, *node.pool),
                              !isForSystem(*node.pool), !node.pool->isSpot(), entry.second.size());
        };
        const auto best = std::ranges::max_element(byValue, {}, merit);
        const Symbol value = best->first;
        if (!std::get<0>(merit(*best)))
            return plain;
        const bool isAlike = likenessOf(value) > 0;
        const bool isOnlyOne =
            std::ranges::count_if(byValue, [](const auto& entry) { return isOpen(*entry.second.front()); }) == 1;
        Proposal& proposal =
            m_findings.propose(editingPods(m_stuck, RemedyKind::MendSelector, isAlike ? rank::undo : rank::shift + 10,
                                           fmt::format("Select {}={} instead.", m_culprit.key, value),
                                           [&](Value& spec) { retarget(spec, m_culprit.key, m_culprit.key, value); }));
        if (isAlike)
            return fmt::format("; it was probably renamed to, or meant to be, {}", value);
        proposal.costs.push_back(
            fmt::format("It then runs on {}, so check that this is where it belongs.", placeOf(best->second)));
        return isOnlyOne ? fmt::format("; on the nodes that it could use, that label is {}", value) : plain;
    }

    /// The key may be misspelt, outdated, or that of another way to manage pools.
    std::string keyHint() {
        const bool isKnown = !valuesOfKey().empty();
        const auto namesPool = [](Symbol key) {
            return key.str().find("pool") != std::string::npos || key.str().find("group") != std::string::npos;
        };
        for (const SurveyedNode* node : m_others) {
            for (const auto& [key, value] : node->node().meta.labels) {
                if (key == m_culprit.key || !m_culprit.matchesValue(&value) ||
                    (isKnown && m_culprit.op != Operator::In))
                    continue;
                const bool isRenamed =
                    isSlipOfKey(m_culprit.key, key) || (m_culprit.key.str() == "node-role.kubernetes.io/master" &&
                                                        key.str() == "node-role.kubernetes.io/control-plane");
                const bool isAlike =
                    (isRenamed && !isKnown) || (namesPool(m_culprit.key) && key == node->pool->labelKey);
                if (!isAlike)
                    continue;
                const Symbol newKey = key;
                m_findings.propose(
                    editingPods(m_stuck, RemedyKind::MendSelector, rank::undo,
                                fmt::format("Select by the label {} instead of {}.", newKey, m_culprit.key),
                                [&](Value& spec) { retarget(spec, m_culprit.key, newKey, {}); }));
                return fmt::format("; the nodes call that label {}", newKey);
            }
        }
        return {};
    }

    /// The label may have been lost when the nodes were replaced.
    std::string proposeLabelling() {
        constexpr std::size_t mostNodes = 20;
        if (isSystemLabel(m_culprit.key) || (m_culprit.op != Operator::In && m_culprit.op != Operator::Exists))
            return {};
        const Symbol value = m_culprit.values.empty() ? Symbol("true") : m_culprit.values.front();
        const auto merit = [&](const SurveyedNode* node) {
            const bool isAskedFor = !node->pool->taints.empty() || !m_stuck.podInfo->requested.scalars.empty();
            return std::tuple(isOpen(*node), isAskedFor || resemblance(value, node->pool->name) > 0,
                              !node->pool->isSpot());
        };
        const auto best = std::ranges::max_element(m_others, {}, merit);
        if (best == m_others.end() || !isOpen(**best) || (*best)->pool->nodes.size() > mostNodes)
            return {};
        const Pool& pool = *(*best)->pool;
        const bool isLikely = std::get<1>(merit(*best));
        Proposal proposal{
            .kind = RemedyKind::LabelNodes,
            .rank = isLikely ? rank::shift : rank::givesUp + 3,
            .step = fmt::format("Label the nodes of the pool {} with {}={}.", pool.name, m_culprit.key, value),
            .costs = {"Do so only if the label is true of them, and put it in the pool's settings too, or new "
                      "nodes will lack it."}};
        for (const NodePtr& node : pool.nodes)
            proposal.changes.emplace_back(change::Patch{
                node->ref(),
                Value::map({{"metadata", Value::map({{"labels", Value::map({{m_culprit.key.str(), value}})}})}})});
        m_findings.propose(std::move(proposal));
        return isLikely ? fmt::format("; the pool {} may have lost that label", pool.name) : "";
    }

    /// What the image was built for: no other value will do.
    bool isMachineFact() const {
        return m_culprit.key.str().ends_with("kubernetes.io/os") || m_culprit.key.str().ends_with("kubernetes.io/arch");
    }

    void proposeGivingUp() {
        if (!isMachineFact()) {
            m_findings.propose(droppingSelector(m_stuck, {m_culprit.key}));
            return;
        }
        m_findings.propose({.kind = RemedyKind::AddPool,
                            .rank = rank::givesUp + 4,
                            .step = fmt::format("Add a pool of nodes with {}.", toString(m_culprit)),
                            .assumption = "the new pool's nodes suit the pod",
                            .canBeTried = false});
        if (m_culprit.key.str().ends_with("arch")) {
            Proposal& proposal = m_findings.propose(droppingSelector(m_stuck, {m_culprit.key}));
            proposal.rank = rank::givesUp + 10;
            proposal.assumption = "its images are also built for the architecture of the present nodes";
        }
    }

    const Case& m_stuck;
    Findings& m_findings;
    /// Those that some node meets.
    std::vector<Requirement> m_demands;
    Requirement m_culprit;
    /// Some node meets the culprit too, but none meets all.
    bool m_isConflict = false;
    /// The nodes that meet all demands but the culprit.
    SurveyedNodes m_others;
};

} // namespace

bool toleratesByName(const PodSpec& pod, const Pool& pool) {
    return std::ranges::any_of(pod.tolerations, [&](const Toleration& own) {
        return !own.key.empty() &&
               std::ranges::any_of(pool.taints, [&](const Taint& taint) { return own.tolerates(taint); });
    });
}

Proposal droppingSelector(const Case& stuck, const std::vector<Symbol>& keys) {
    Proposal proposal = editingPods(stuck, RemedyKind::DropSelector, rank::givesUp + 1,
                                    fmt::format("Stop selecting nodes by {}.", listedNames(keys)),
                                    [&](Value& spec) { dropKeys(spec, keys); });
    proposal.costs.emplace_back("The pods may then go to nodes that the selector was to keep them from.");
    return proposal;
}

Proposal movingToPool(const Case& stuck, const Pool& pool, int rank) {
    const Node& model = *pool.nodes.front();
    const auto move = [&](Value& spec) {
        for (const Requirement& demand : demandsOf(stuck)) {
            if (meets(model, demand))
                continue;
            if (const Symbol* value = pool.labels.find(demand.key); value && demand.op == Operator::In)
                retarget(spec, demand.key, demand.key, *value);
            else
                dropKeys(spec, {demand.key});
        }
    };
    Proposal proposal =
        editingPods(stuck, RemedyKind::MoveToPool, rank,
                    fmt::format("Move it to the pool {}, whose nodes are large enough.", pool.name), move);
    proposal.costs.push_back(fmt::format("It leaves the pool that its author chose{}.",
                                         pool.isSpot() ? ", for spot nodes that can be taken away at any time" : ""));
    return proposal;
}

void checkSelector(const Case& stuck, Findings& findings) {
    if (stuck.survey.unmet == Intent::Selector)
        SelectorMender(stuck, findings).run();
}

} // namespace schedlab::diagnosis
