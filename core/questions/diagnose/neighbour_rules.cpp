// What other pods rule out: spreading, and affinity between pods.
#include "core/questions/diagnose/rules.h"

#include "core/api/encode.h"
#include "core/api/workloads.h"
#include "core/framework/cause_words.h"
#include "core/questions/diagnose/edits.h"
#include "core/questions/diagnose/phrases.h"

#include <unordered_set>

namespace schedlab::diagnosis {
namespace {

constexpr std::string_view preferredTermsField = "preferredDuringSchedulingIgnoredDuringExecution";

/// The nodes of the home on which a cause of this type has that very problem.
template <typename T>
SurveyedNodes nodesWithProblem(const Case& stuck, typename T::Problem problem) {
    return stuck.survey.homeWhere([problem](const SurveyedNode& node) {
        return std::ranges::any_of(node.causes, [problem](const Cause& each) {
            const T* found = std::get_if<T>(&each);
            return found && found->problem == problem;
        });
    });
}

/// New nodes in a zone of the cluster that the pod's home lacks.
void proposeAnotherZone(const Case& stuck, Findings& findings) {
    std::vector<Symbol> known;
    for (const SurveyedNode* node : stuck.survey.home)
        addOnce(known, zoneOf(node->node()));
    for (const Pool& pool : stuck.scene.pools()) {
        for (const Symbol zone : pool.zones) {
            if (std::ranges::count(known, zone) > 0)
                continue;
            known.push_back(zone);
            if (proposeGrowthIn(stuck, zone, findings))
                return;
        }
    }
}

/// A key of the home's nodes that this one is a misspelling or an older name of.
Symbol likelyTopologyKey(const Case& stuck, Symbol key) {
    const Labels& labels = stuck.survey.home.front()->node().meta.labels;
    for (const Symbol usual : {names::zoneLabel, names::hostnameLabel, names::regionLabel})
        if (labels.contains(usual) && isSlipOfKey(key, usual))
            return usual;
    for (const auto& [other, value] : labels)
        if (isSlip(key, other))
            return other;
    return {};
}

Proposal editingConstraint(const Case& stuck, const cause::Spread& spread, RemedyKind kind, int cost, std::string step,
                           const ManifestEdit& edit) {
    return editingPods(stuck, kind, cost, std::move(step), [&](Value& spec) {
        Value& constraints = spec["topologySpreadConstraints"];
        // A constraint of the pod's own turns the profile's default ones off.
        edit(spread.index && *spread.index < constraints.size() ? constraints.items()[*spread.index]
                                                                : constraints.append(encode(spread.constraint)));
    });
}

/// The constraint counts a domain in which the pod has no node to go to. Says whether it does.
bool blameEmptyDomain(const Case& stuck, const cause::Spread& spread, Findings& findings) {
    const Symbol key = spread.constraint.topologyKey;
    SurveyedNodes inside;
    for (const SurveyedNode& node : stuck.survey.nodes)
        if (node.node().meta.labels.get(key) == spread.emptiestDomain &&
            !(spread.constraint.honorNodeAffinity && node.leftOutBy == Intent::Selector))
            inside.push_back(&node);
    const auto isClosed = [](const SurveyedNode* node) {
        return node->leftOutBy == Intent::Selector || node->find<cause::UntoleratedTaint>() ||
               node->find<cause::Cordon>();
    };
    if (inside.empty() || !std::ranges::all_of(inside, isClosed))
        return false;
    const bool isBySelector =
        std::ranges::all_of(inside, [](const SurveyedNode* node) { return node->leftOutBy == Intent::Selector; });
    const bool isPassing = std::ranges::any_of(inside, [](const SurveyedNode* node) { return !node->leftOutBy; });
    const std::string_view field = isBySelector ? "nodeAffinityPolicy" : "nodeTaintsPolicy";
    findings.blame(
        {CauseKind::Spread,
         fmt::format("Its spread constraint counts {}, where it cannot run ({}), so that stays at {} and the other "
                     "{}s may have no more than {}.",
                     describeDomain(key, spread.emptiestDomain), causeLabel(inside.front()->causes.front()),
                     counted(spread.fewest, "pod"), domainNoun(key), spread.fewest + spread.constraint.maxSkew),
         refsOf(inside)});
    Proposal honoring = editingConstraint(
        stuck, spread, RemedyKind::MendSpread, isPassing ? rank::shift : rank::undo,
        fmt::format("Set {} to Honor, so that the spread leaves out the nodes that the pod cannot use.", field),
        [&](Value& constraint) { constraint[field] = "Honor"; });
    // Its other hard constraints count the same nodes.
    if (stuck.pod().spec.topologySpreadConstraints.size() > 1)
        honoring = editingPods(stuck, honoring.kind, honoring.rank, honoring.step, [&](Value& spec) {
            for (Value& constraint : spec["topologySpreadConstraints"].items())
                if (std::as_const(constraint)["whenUnsatisfiable"].text() != "ScheduleAnyway")
                    constraint[field] = "Honor";
        });
    findings.propose(std::move(honoring));
    if (isZoneKey(key) && !isPassing)
        proposeGrowthIn(stuck, spread.emptiestDomain, findings);
    return true;
}

/// More of the nodes that it has there would not help.
bool hasOnlySmallNodes(const Case& stuck, Symbol key, Symbol domain) {
    return std::ranges::all_of(stuck.survey.home, [&](const SurveyedNode* node) {
        const auto* shortage = node->find<cause::Shortage>();
        return node->node().meta.labels.get(key) != domain || (shortage && shortage->exceedsNode());
    });
}

void blameSpreadKey(const Case& stuck, const cause::Spread& spread, bool isEverywhere, Findings& findings) {
    const Symbol key = spread.constraint.topologyKey;
    const Symbol likely = isEverywhere ? likelyTopologyKey(stuck, key) : Symbol();
    findings.blame({CauseKind::Spread,
                    fmt::format("It spreads by the label {}, which {}{}.", key,
                                isEverywhere ? placeThat(stuck.survey.home, "lacks", "lack") : "some of its nodes lack",
                                likely.empty() ? "" : fmt::format("; the nodes call it {}", likely))},
                   isEverywhere);
    if (!likely.empty())
        findings.propose(editingConstraint(stuck, spread, RemedyKind::MendSpread, rank::undo,
                                           fmt::format("Spread by {} instead.", likely),
                                           [&](Value& constraint) { constraint["topologyKey"] = likely; }));
}

Proposal editingTerm(const Case& stuck, const cause::PodAffinity& affinity, std::string step,
                     const ManifestEdit& edit) {
    return editingPods(stuck, RemedyKind::MendAffinity, rank::undo, std::move(step), [&](Value& spec) {
        std::vector<Value>& terms = spec["affinity"]["podAffinity"][requiredTermsField].items();
        if (affinity.index < terms.size())
            edit(terms[affinity.index]);
    });
}

/// The pods that the affinity looks for are pending, in another namespace, or labelled a little differently.
std::string whereCompanionIs(const Case& stuck, const cause::PodAffinity& affinity, Findings& findings) {
    const auto& tests = affinity.selector.requirements;
    const Pod* elsewhere = nullptr;
    std::unordered_set<Symbol> seen;
    std::vector<Symbol> values;
    for (const PodRecord& record : stuck.cluster().pods()) {
        if (!record.info || !isActive(record))
            continue;
        const Pod& pod = *record.info->pod;
        const bool matches = affinity.selector.matches(pod.meta.labels);
        if (matches && pod.meta.ns == stuck.ns())
            return record.isOnNode() ? fmt::format(" on a node with the label {}", affinity.term.topologyKey)
                                     : fmt::format("; {} is such a pod, but has no node itself", pod.meta.name);
        if (matches && record.isOnNode())
            elsewhere = &pod;
        if (const Symbol value = tests.size() == 1 ? pod.meta.labels.get(tests.front().key) : Symbol();
            pod.meta.ns == stuck.ns() && record.isOnNode() && !value.empty() && seen.insert(value).second)
            values.push_back(value);
    }
    if (elsewhere) {
        findings.propose(editingTerm(stuck, affinity,
                                     fmt::format("Name the namespace {} in the affinity term.", elsewhere->meta.ns),
                                     [&](Value& term) { term["namespaces"].append(elsewhere->meta.ns); }));
        return fmt::format(" in the namespaces that the term looks at; they run in {}", elsewhere->meta.ns);
    }
    if (values.empty() || tests.front().op != Operator::In)
        return {};
    const auto likeness = [&](Symbol value) { return resemblance(tests.front().values.front(), value); };
    std::vector<int> likenesses(values.size());
    std::ranges::transform(values, likenesses.begin(), likeness);
    const auto most = std::ranges::max_element(likenesses);
    if (*most < 2)
        return {};
    const Symbol likely = values[static_cast<std::size_t>(most - likenesses.begin())];
    const Symbol key = tests.front().key;
    findings.propose(
        editingTerm(stuck, affinity, fmt::format("Look for {}={} instead.", key, likely), [&](Value& term) {
            term["labelSelector"] = Value::map({{"matchLabels", Value::map({{key.str(), likely}})}});
        }));
    return fmt::format("; {}={} was probably meant", key, likely);
}

/// What is in the way on the nodes that do have such a pod nearby.
std::string whyNotBesideCompanion(const Case& stuck) {
    const SurveyedNodes lonely = nodesWithProblem<cause::PodAffinity>(stuck, cause::PodAffinity::Problem::NoneNearby);
    const std::unordered_set<const SurveyedNode*> isLonely(lonely.begin(), lonely.end());
    const SurveyedNodes others = stuck.survey.homeWhere(
        [&](const SurveyedNode& node) { return !isLonely.contains(&node) && !node.causes.empty(); });
    if (others.empty())
        return "none runs on " + placeOf(lonely);
    return fmt::format("that leaves only {}, where something else is in the way: {}", listedNames(namesOf(others), 3),
                       listed(causeLabels(others.front()->causes)));
}

/// An old replica still has the anti-affinity that the template has given up, and the rollout does not get to it.
void proposeReplacingOldPod(const Case& stuck, Findings& findings) {
    const std::vector<const WorkloadPod*> old = stuck.oldPods();
    if (old.empty() || !stuck.openNodeWithout(old.back()->index))
        return;
    const Pod& pod = *old.back()->pod;
    findings.propose({RemedyKind::ReplacePod,
                      rank::rollout,
                      fmt::format("Delete {}, whose old anti-affinity keeps the new pods away.", pod.meta.name),
                      {change::Delete{pod.ref()}},
                      {fmt::format("{} restarts.", pod.meta.name)}});
}

std::string whyAvoided(const Case& stuck, const cause::PodAffinity& affinity) {
    const Symbol key = affinity.term.topologyKey;
    const std::string noun = domainNoun(key);
    std::unordered_set<Symbol> domains;
    for (const SurveyedNode* node : stuck.survey.home)
        if (!isDown(*node))
            domains.insert(node->node().meta.labels.get(key));
    const bool isOwn = !affinity.pods.empty() && stuck.owns(affinity.pods.front());
    if (isOwn && std::ssize(domains) >= stuck.status.wanted)
        return fmt::format("Its anti-affinity allows one replica to a {}, which rules out those that have one.", noun);
    if (isOwn)
        return fmt::format("Its anti-affinity allows one replica to a {}, and {} only {} for {}.", noun,
                           placeThat(stuck.survey.home, "has", "have"), counted(std::ssize(domains), noun),
                           counted(stuck.status.wanted, "replica"));
    const std::string where = stuck.survey.home.size() == 1
                                  ? stuck.homeWords()
                                  : fmt::format("{} {} of {}",
                                                nodesWithProblem<cause::PodAffinity>(stuck, affinity.problem).size() ==
                                                        stuck.survey.home.size()
                                                    ? "every"
                                                    : "some",
                                                noun, stuck.homeWords());
    const PodRecord* other = affinity.pods.empty() ? nullptr : stuck.scene.findPod(affinity.pods.front());
    const std::string owner = other ? describe(workloadOf(stuck.cluster(), *other->info->pod)) : "another workload";
    if (affinity.problem == cause::PodAffinity::Problem::Avoids)
        return fmt::format("It avoids pods with {}, and {} has one, of {}.", toString(affinity.selector), where, owner);
    return fmt::format("The anti-affinity of {} keeps pods with {} out of {}.", owner, toString(affinity.selector),
                       where);
}

} // namespace

Proposal softeningSpread(const Case& stuck, const cause::Spread& spread) {
    Proposal proposal = editingConstraint(stuck, spread, RemedyKind::SoftenSpread, rank::givesUp + 1,
                                          fmt::format("Spread by {} with ScheduleAnyway instead of DoNotSchedule.",
                                                      domainNoun(spread.constraint.topologyKey)),
                                          [](Value& constraint) {
                                              constraint["whenUnsatisfiable"] = "ScheduleAnyway";
                                              constraint.erase("minDomains");
                                          });
    proposal.costs.push_back(
        fmt::format("The replicas may bunch up, so that the loss of one {} takes down more of them.",
                    domainNoun(spread.constraint.topologyKey)));
    return proposal;
}

Proposal softeningAffinity(const Case& stuck, const cause::PodAffinity& affinity) {
    const bool avoids = affinity.problem == cause::PodAffinity::Problem::Avoids;
    const auto soften = [&](Value& spec) {
        Value& rules = spec["affinity"][avoids ? "podAntiAffinity" : "podAffinity"];
        const std::vector<Value> terms = rules[requiredTermsField].items();
        // The scheduler looks for one pod that meets all the terms of an affinity, so they go together.
        Value kept = Value::list();
        Value preferred = std::as_const(rules)[preferredTermsField];
        for (std::size_t index = 0; index < terms.size(); ++index) {
            if (avoids && index != affinity.index)
                kept.append(terms[index]);
            else
                preferred.append(Value::map({{"weight", 100}, {"podAffinityTerm", terms[index]}}));
        }
        rules[requiredTermsField] = kept;
        rules[preferredTermsField] = preferred;
        if (kept.size() == 0)
            rules.erase(requiredTermsField);
    };
    Proposal proposal =
        editingPods(stuck, RemedyKind::SoftenAffinity, rank::givesUp + 1,
                    fmt::format("Make the {} pods with {} preferred instead of required.",
                                avoids ? "anti-affinity against" : "affinity for", toString(affinity.selector)),
                    soften);
    proposal.costs.push_back(
        fmt::format(fmt::runtime(avoids ? "Pods that were to be apart may share a {}, and go down together."
                                        : "The pod may run in another {} than the pods that it wants to be near."),
                    domainNoun(affinity.term.topologyKey)));
    return proposal;
}

void checkSpread(const Case& stuck, Findings& findings) {
    const Sighting<cause::Spread> seen(stuck);
    if (!seen.found)
        return;
    const cause::Spread& spread = *seen.found;
    const Symbol key = spread.constraint.topologyKey;
    const std::string noun = domainNoun(key);
    if (spread.problem == cause::Spread::Problem::NoLabel) {
        blameSpreadKey(stuck, spread,
                       nodesWithProblem<cause::Spread>(stuck, spread.problem).size() == stuck.survey.home.size(),
                       findings);
    } else if (spread.problem == cause::Spread::Problem::TooFewDomains) {
        findings.blame(
            {CauseKind::TooFewDomains,
             fmt::format(
                 "Its spread constraint wants {} (minDomains) and has only {}, so each may hold no more than {}.",
                 counted(spread.constraint.minDomains.value_or(1), noun), spread.eligibleDomains,
                 counted(spread.constraint.maxSkew, "pod"))},
            seen.isEverywhere);
        if (isZoneKey(key))
            proposeAnotherZone(stuck, findings);
        findings
            .propose(editingConstraint(stuck, spread, RemedyKind::MendSpread, rank::givesUp,
                                       fmt::format("Lower minDomains to {}.", spread.eligibleDomains),
                                       [&](Value& constraint) { constraint["minDomains"] = spread.eligibleDomains; }))
            .costs.push_back(fmt::format("The replicas are spread over fewer {}s than their author wanted.", noun));
    } else if (!blameEmptyDomain(stuck, spread, findings)) {
        findings.blame(
            {CauseKind::Spread, fmt::format("Its spread constraint sends the next pod to {}, which has the fewest, {}.",
                                            describeDomain(key, spread.emptiestDomain), spread.fewest)},
            seen.isEverywhere);
        if (isZoneKey(key) && hasOnlySmallNodes(stuck, key, spread.emptiestDomain))
            proposeGrowthIn(stuck, spread.emptiestDomain, findings);
    }
    findings.propose(softeningSpread(stuck, spread));
}

void checkPodAffinity(const Case& stuck, Findings& findings) {
    using Why = cause::PodAffinity::Problem;
    const Sighting<cause::PodAffinity> seen(stuck);
    if (!seen.found)
        return;
    // An affinity that leaves few nodes comes before what is in the way on those.
    const SurveyedNodes lonely = nodesWithProblem<cause::PodAffinity>(stuck, Why::NoneNearby);
    const cause::PodAffinity& affinity = lonely.empty() ? *seen.found : *lonely.front()->find<cause::PodAffinity>();
    const Symbol key = affinity.term.topologyKey;
    RootCause found{.kind = CauseKind::PodAffinity, .objects = affinity.pods};
    if (affinity.problem == Why::Avoids || affinity.problem == Why::Repelled) {
        if (!affinity.pods.empty() && stuck.owns(affinity.pods.front()))
            found.kind = CauseKind::TooFewDomains;
        found.summary = whyAvoided(stuck, affinity);
        if (isZoneKey(key))
            proposeAnotherZone(stuck, findings);
    } else if (affinity.problem == Why::NoLabel) {
        found.summary =
            fmt::format("Its pod affinity goes by the label {}, which {}.", key,
                        placeThat(nodesWithProblem<cause::PodAffinity>(stuck, Why::NoLabel), "lacks", "lack"));
        if (const Symbol likely = likelyTopologyKey(stuck, key); !likely.empty() && seen.isEverywhere)
            findings.propose(editingTerm(stuck, affinity, fmt::format("Set the topologyKey to {}.", likely),
                                         [&](Value& term) { term["topologyKey"] = likely; }));
    } else {
        found.summary = fmt::format(
            "It must share a {} with a pod with {}, and {}.", domainNoun(key), toString(affinity.selector),
            affinity.problem == Why::NoneAnywhere ? "none runs" + whereCompanionIs(stuck, affinity, findings)
                                                  : whyNotBesideCompanion(stuck));
    }
    findings.blame(std::move(found), seen.isEverywhere);
    if (seen.found != &affinity && seen.found->problem == Why::Avoids)
        findings.propose(softeningAffinity(stuck, *seen.found));
    if (affinity.problem != Why::Repelled)
        findings.propose(softeningAffinity(stuck, affinity));
    else if (stuck.as<StatefulSet>())
        proposeReplacingOldPod(stuck, findings);
}

} // namespace schedlab::diagnosis
