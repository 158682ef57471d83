// Cordons, taints and nodes that are down.
#include "core/questions/diagnose/rules.h"

#include "core/api/node_conditions.h"
#include "core/questions/diagnose/edits.h"
#include "core/questions/diagnose/phrases.h"

namespace schedlab::diagnosis {
namespace {

std::vector<Taint> lastingTaintsOn(const SurveyedNode& node) {
    std::vector<Taint> taints;
    for (const Cause& each : node.causes)
        if (const auto* found = std::get_if<cause::UntoleratedTaint>(&each); found && !isStateTaint(found->taint))
            taints.push_back(found->taint);
    return taints;
}

std::string namedTaints(const std::vector<Taint>& taints) {
    std::vector<Symbol> texts;
    texts.reserve(taints.size());
    for (const Taint& taint : taints)
        texts.emplace_back(toString(taint));
    return named("taint", texts);
}

void dropTaints(Value& node, const std::function<bool(const Value&)>& goes) {
    Value* spec = node.find("spec");
    Value* taints = spec ? spec->find("taints") : nullptr;
    if (taints && std::erase_if(taints->items(), goes) > 0 && taints->size() == 0)
        spec->erase("taints");
}

Proposal untainting(const SurveyedNodes& nodes, const Taint& taint, int cost) {
    Proposal proposal{.kind = RemedyKind::RemoveTaint,
                      .rank = cost,
                      .step = fmt::format("Take the taint {} off {}.", toString(taint), listedNames(namesOf(nodes))),
                      .costs = {"Any pod may then go there, so make sure that the reason for the taint has passed."}};
    const auto isIt = [&](const Value& each) {
        return each["key"].text() == taint.key.str() && each["effect"].text() == toString(taint.effect);
    };
    for (const SurveyedNode* node : nodes)
        std::ranges::move(amending(node->node(), [&](Value& manifest) { dropTaints(manifest, isIt); }),
                          std::back_inserter(proposal.changes));
    return proposal;
}

/// The nodes that fail for nothing but this; or else, if it is on every node of the home, those that are not down.
template <typename Has>
SurveyedNodes nodesHeldBy(const Case& stuck, Has has) {
    const auto holds = [&](const SurveyedNode& node) {
        return std::ranges::any_of(node.causes, [&](const Cause& each) { return has(node, each); });
    };
    SurveyedNodes nodes = stuck.survey.homeWhere([&](const SurveyedNode& node) {
        return holds(node) && std::ranges::all_of(node.causes, [&](const Cause& each) { return has(node, each); });
    });
    if (nodes.empty() && stuck.survey.homeWhere(holds).size() == stuck.survey.home.size())
        nodes = stuck.survey.homeWhere([](const SurveyedNode& node) { return !isDown(node); });
    return nodes;
}

/// "a, the only node that reaches its volume,", to be followed by "is" or "are".
std::string subjectFor(const Case& stuck, const SurveyedNodes& nodes) {
    const bool isByVolume = std::ranges::any_of(stuck.survey.nodes, [](const SurveyedNode& node) {
        return node.leftOutBy == Intent::LocalVolume || node.leftOutBy == Intent::ZonalVolume;
    });
    const bool isOne = nodes.size() == 1;
    const std::string_view role = nodes.size() < stuck.survey.home.size() ? "that would take it"
                                  : isByVolume                            ? "from which its volume can be reached"
                                                                          : "that it is meant for";
    return fmt::format("The only {} {}, {},", isOne ? "node" : "nodes", role, listedNames(namesOf(nodes), 3));
}

/// The pod names these very nodes, by more than where or what the machine is.
bool pointsAtItsHome(const Case& stuck) {
    const auto isBroad = [](Symbol key) {
        return key == names::osLabel || key == names::archLabel || isZoneKey(key) || key.str().ends_with("/region");
    };
    const PodSpec& spec = stuck.pod().spec;
    bool selects = std::ranges::any_of(spec.nodeSelector, [&](const auto& entry) { return !isBroad(entry.first); });
    for (const NodeSelectorTerm& term : spec.nodeAffinity.required.value_or(NodeSelector()).terms)
        for (const Requirement& test : term.matchExpressions)
            selects = selects || (!isBroad(test.key) && (test.op == Operator::In || test.op == Operator::Exists));
    return selects || !stuck.podInfo->requested.scalars.empty() || !spec.resourceClaims.empty() || stuck.isPinned();
}

/// When all of a pool's several nodes are cordoned: the open pool of a like name in the same zones, or null.
const Pool* successorOf(const Case& stuck, const Pool& pool) {
    const auto isCordoned = [](const NodePtr& node) { return node->unschedulable; };
    if (pool.nodes.size() < 2 || !std::ranges::all_of(pool.nodes, isCordoned) || stuck.isPinned())
        return nullptr;
    for (const Pool& other : stuck.scene.pools())
        if (other.provider != Provider::None && !other.nodes.empty() && std::ranges::none_of(other.nodes, isCordoned) &&
            hasAllWordsOf(other.name, pool.name) && hasAllWordsOf(pool.name, other.name) &&
            other.taints == pool.taints && std::ranges::includes(other.zones, pool.zones, Symbol::ByText{}))
            return &other;
    return nullptr;
}

void blameRetiredPool(const Case& stuck, const SurveyedNodes& nodes, const Pool& successor, Findings& findings) {
    const Symbol retired = nodes.front()->pool->name;
    const bool isSelected = std::ranges::count(stuck.survey.home, &successor, &SurveyedNode::pool) == 0;
    findings.blame({CauseKind::Cordoned,
                    fmt::format("{} pool {} is cordoned as a whole, as if {} were replacing it.",
                                isSelected ? "Its" : "The", retired, successor.name),
                    refsOf(nodes)},
                   isSelected);
    if (isSelected)
        findings.propose(movingToPool(stuck, successor, rank::undo)).step =
            fmt::format("Select the pool {} instead.", successor.name);
    Proposal& proposal = findings.propose(uncordoning(nodes));
    proposal.rank = rank::shift;
    proposal.costs = {fmt::format("The pool {} fills up again, which holds up its replacement.", retired)};
}

void checkMisspeltToleration(const Case& stuck, Findings& findings) {
    for (const SurveyedNode* node : stuck.survey.home) {
        for (const Taint& taint : lastingTaintsOn(*node)) {
            const Toleration* own = misspeltToleration(stuck.scene, stuck.pod().spec, taint);
            if (!own)
                continue;
            const std::string written = fmt::format("{}{}{}{}{}", own->key, own->value.empty() ? "" : "=", own->value,
                                                    own->effect ? ":" : "", own->effect ? toString(*own->effect) : "");
            findings.blame({CauseKind::UntoleratedTaint,
                            fmt::format("Its toleration for {} does not match the taint of the pool {}, which is {}.",
                                        written, node->pool->name, toString(taint)),
                            {node->node().ref()}});
            Proposal& proposal = findings.propose(tolerating(stuck, {taint}, rank::undo));
            proposal.step = fmt::format("Make the toleration match {}.", toString(taint));
            return;
        }
    }
}

} // namespace

Proposal tolerating(const Case& stuck, const std::vector<Taint>& taints, int rank) {
    return editingPods(stuck, RemedyKind::Tolerate, rank, fmt::format("Tolerate {}.", namedTaints(taints)),
                       [&](Value& spec) {
                           for (const Taint& taint : taints) {
                               const Toleration* misspelt = misspeltToleration(stuck.scene, stuck.pod().spec, taint);
                               // The tolerations of a pod that exists can only be added to.
                               if (misspelt && (!stuck.as<Pod>() || stuck.isManifest))
                                   std::erase_if(spec["tolerations"].items(), [&](const Value& each) {
                                       return each["key"].text() == misspelt->key.str() &&
                                              each["value"].text() == misspelt->value.str();
                                   });
                               spec["tolerations"].append(tolerationFor(taint));
                           }
                       });
}

Proposal uncordoning(const SurveyedNodes& nodes) {
    Proposal proposal{.kind = RemedyKind::Uncordon,
                      .rank = rank::undo,
                      .step = fmt::format("Uncordon {}.", listedNames(namesOf(nodes))),
                      .costs = {"Other pods may go there too, so make sure that the work on the node is done."}};
    for (const SurveyedNode* node : nodes) {
        const auto lift = [&](Value& manifest) {
            manifest["spec"]["unschedulable"] = false;
            // On a cluster, the node controller takes the taint off.
            if (node->node().meta.uid.empty())
                dropTaints(manifest,
                           [](const Value& each) { return each["key"].text() == names::unschedulableTaint.str(); });
        };
        std::ranges::move(amending(node->node(), lift), std::back_inserter(proposal.changes));
    }
    return proposal;
}

void checkCordons(const Case& stuck, Findings& findings) {
    const SurveyedNodes nodes = nodesHeldBy(
        stuck, [](const SurveyedNode&, const Cause& each) { return std::holds_alternative<cause::Cordon>(each); });
    if (nodes.empty())
        return;
    const Pool* successor =
        nodes.front()->pool == nodes.back()->pool ? successorOf(stuck, *nodes.front()->pool) : nullptr;
    if (successor) {
        blameRetiredPool(stuck, nodes, *successor, findings);
        return;
    }
    findings.blame(
        {CauseKind::Cordoned,
         fmt::format("{} {} healthy but cordoned.", subjectFor(stuck, nodes), nodes.size() == 1 ? "is" : "are"),
         refsOf(nodes)});
    findings.propose(uncordoning(nodes));
}

void checkStrayTaints(const Case& stuck, Findings& findings) {
    checkMisspeltToleration(stuck, findings);
    SurveyedNodes nodes = nodesHeldBy(stuck, [&](const SurveyedNode& node, const Cause& each) {
        const auto* found = std::get_if<cause::UntoleratedTaint>(&each);
        return found && stuck.scene.isLeftOver(found->taint, *node.info);
    });
    if (nodes.empty())
        return;
    const std::vector<Taint> taints = lastingTaintsOn(*nodes.front());
    const Taint taint = *std::ranges::find_if(
        taints, [&](const Taint& each) { return stuck.scene.isLeftOver(each, *nodes.front()->info); });
    std::erase_if(nodes, [&](const SurveyedNode* node) { return std::ranges::count(node->node().taints, taint) == 0; });
    findings.blame({CauseKind::UntoleratedTaint,
                    fmt::format("{} {} the taint {}, which no workload tolerates and which looks left over.",
                                subjectFor(stuck, nodes), nodes.size() == 1 ? "has" : "have", toString(taint)),
                    refsOf(nodes)});
    findings.propose(untainting(nodes, taint, rank::undo + 4));
}

void checkNodeHealth(const Case& stuck, Findings& findings) {
    const SurveyedNodes down = stuck.survey.homeWhere(isDown);
    if (down.empty())
        return;
    const Node& first = down.front()->node();
    std::vector<std::string> states;
    for (const ImpliedTaint& implied : impliedTaints(first))
        if (implied.taint.key != names::unschedulableTaint)
            addOnce(states, std::string(implied.cause));
    if (states.empty())
        for (const Taint& taint : first.taints)
            if (isStateTaint(taint))
                states.push_back("has the taint " + toString(taint));
    const bool isAll = down.size() == stuck.survey.home.size();
    findings.blame({CauseKind::NodesDown,
                    down.size() == 1 && isAll
                        ? fmt::format("{} {}.", subjectFor(stuck, down), listed(states))
                        : fmt::format("{} of the {} that it is meant for {} no pods: {} {}.", down.size(),
                                      counted(std::ssize(stuck.survey.home), "node"),
                                      down.size() == 1 ? "takes" : "take", first.meta.name, listed(states)),
                    refsOf(down)},
                   isAll);
}

void checkPoolTaints(const Case& stuck, Findings& findings) {
    if (stuck.survey.unmet != Intent::Toleration)
        return;
    const SurveyedNode& nearest = **std::ranges::min_element(stuck.survey.home, {}, [](const SurveyedNode* node) {
        return std::pair(isControlPlane(node->node()), node->causes.size());
    });
    const std::vector<Taint> taints = lastingTaintsOn(nearest);
    const SurveyedNodes alike =
        stuck.survey.homeWhere([&](const SurveyedNode& node) { return lastingTaintsOn(node) == taints; });
    const bool isMeant = pointsAtItsHome(stuck);
    findings.blame(
        {CauseKind::UntoleratedTaint,
         isMeant
             ? fmt::format("It is meant for {}, but does not tolerate {} there.", placeOf(alike), namedTaints(taints))
             : fmt::format("Every node that it could use is set aside by a taint that it does not tolerate: "
                           "{} {}.",
                           placeThat(alike, "has", "have"), namedTaints(taints)),
         refsOf(alike)});
    const Symbol zone = zoneOf(nearest.node());
    const bool isOneZone =
        std::ranges::all_of(stuck.survey.home, [&](const SurveyedNode* node) { return zoneOf(node->node()) == zone; });
    proposeGrowthIn(stuck, isOneZone ? zone : Symbol(), findings);
    const bool isOthers = !isMeant && (isControlPlane(nearest.node()) || stuck.scene.isClaimed(taints.front()));
    Proposal& proposal = findings.propose(tolerating(stuck, taints, isMeant ? rank::undo : rank::givesUp + 20));
    if (!isMeant)
        proposal.costs.emplace_back("The pod then runs on nodes that somebody has set aside, so ask them first.");
    if (isOthers)
        findings.propose({.kind = RemedyKind::AddPool,
                          .rank = rank::givesUp + 4,
                          .step = "Add a pool without taints, for ordinary workloads.",
                          .assumption = "the new pool's nodes suit the pod",
                          .canBeTried = false});
}

} // namespace schedlab::diagnosis
