// What other pods rule out: spreading, affinity between pods, and host ports.
#include "core/questions/diagnose/rules.h"

#include "core/api/encode.h"
#include "core/api/workloads.h"
#include "core/framework/cause_words.h"
#include "core/questions/diagnose/edits.h"
#include "core/questions/diagnose/phrases.h"

#include <unordered_set>

namespace schedlab::diagnosis {
namespace {

constexpr std::string_view requiredTermsField = "requiredDuringSchedulingIgnoredDuringExecution";

/// A cause of one type on the node that has the fewest others, and whether it is on every node that is up.
template <typename T>
struct Sighting {
    const T* found = nullptr;
    SurveyedNodes nodes;
    bool isEverywhere = true;

    explicit Sighting(const Case& stuck) {
        std::size_t fewest = 0;
        for (const SurveyedNode* node : stuck.survey.home) {
            const T* here = node->find<T>();
            if (!here) {
                isEverywhere = isEverywhere && (isDown(*node) || node->find<cause::Cordon>());
                continue;
            }
            nodes.push_back(node);
            if (!found || node->causes.size() < fewest) {
                found = here;
                fewest = node->causes.size();
            }
        }
    }
};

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
    const auto lastPart = [](Symbol each) { return Symbol(each.str().substr(each.str().rfind('/') + 1)); };
    const Labels& labels = stuck.survey.home.front()->node().meta.labels;
    for (const Symbol usual : {names::zoneLabel, names::hostnameLabel, names::regionLabel})
        if (labels.contains(usual) && (isSlip(key, usual) || isSlip(lastPart(key), lastPart(usual))))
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
    findings.propose(editingConstraint(
        stuck, spread, RemedyKind::MendSpread, isPassing ? rank::shift : rank::undo,
        fmt::format("Set {} to Honor, so that the spread leaves out the nodes that the pod cannot use.", field),
        [&](Value& constraint) { constraint[field] = "Honor"; }));
    if (isZoneKey(key) && !isPassing)
        proposeGrowthIn(stuck, spread.emptiestDomain, findings);
    return true;
}

void blameSpreadKey(const Case& stuck, const cause::Spread& spread, bool isEverywhere, Findings& findings) {
    const Symbol key = spread.constraint.topologyKey;
    const Symbol likely = isEverywhere ? likelyTopologyKey(stuck, key) : Symbol();
    findings.blame(
        {CauseKind::Spread, fmt::format("It spreads by the label {}, which {} lacks{}.", key,
                                        (isEverywhere ? "" : "part of ") + stuck.homeWords(),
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
            return fmt::format("; {} is such a pod, but has no node itself", pod.meta.name);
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
    const Symbol likely = *std::ranges::max_element(values, {}, likeness);
    if (likeness(likely) < 2)
        return {};
    const Symbol key = tests.front().key;
    findings.propose(
        editingTerm(stuck, affinity, fmt::format("Look for {}={} instead.", key, likely), [&](Value& term) {
            term["labelSelector"] = Value::map({{"matchLabels", Value::map({{key.str(), likely}})}});
        }));
    return fmt::format("; {}={} was probably meant", key, likely);
}

std::string whyAvoided(const Case& stuck, const Sighting<cause::PodAffinity>& seen) {
    const cause::PodAffinity& affinity = *seen.found;
    const Symbol key = affinity.term.topologyKey;
    const std::string noun = domainNoun(key);
    std::unordered_set<Symbol> domains;
    for (const SurveyedNode* node : stuck.survey.home)
        if (!isDown(*node))
            domains.insert(node->node().meta.labels.get(key));
    if (!affinity.pods.empty() && stuck.owns(affinity.pods.front()))
        return fmt::format("Its anti-affinity allows one replica to a {}, and {} has only {} for {}.", noun,
                           stuck.homeWords(), counted(std::ssize(domains), noun),
                           counted(stuck.status.wanted, "replica"));
    const std::string where = fmt::format("{} {} of {}", seen.isEverywhere ? "every" : "some", noun, stuck.homeWords());
    const PodRecord* other = affinity.pods.empty() ? nullptr : stuck.scene.findPod(affinity.pods.front());
    const std::string owner = other ? describe(workloadOf(stuck.cluster(), *other->info->pod)) : "another workload";
    if (affinity.problem == cause::PodAffinity::Problem::Avoids)
        return fmt::format("It avoids pods with {}, and {} has one, of {}.", toString(affinity.selector), where, owner);
    return fmt::format("The anti-affinity of {} keeps pods with {} out of {}.", owner, toString(affinity.selector),
                       where);
}

void proposeOtherPort(const Case& stuck, const cause::PortTaken& taken, Findings& findings) {
    std::unordered_set<std::int32_t> used;
    for (const SurveyedNode& node : stuck.survey.nodes)
        for (const HostPort& port : node.info->usedPorts)
            used.insert(port.port);
    for (const HostPort& port : stuck.podInfo->hostPorts)
        used.insert(port.port);
    std::int32_t free = taken.port;
    while (used.contains(free) && free < 65535)
        ++free;
    const bool isHostNetwork = stuck.pod().spec.hostNetwork;
    const auto move = [&](Value& container) {
        for (std::size_t index = 0; index < std::as_const(container)["ports"].size(); ++index)
            for (auto& [field, value] : container["ports"].items()[index].members())
                if ((field == "hostPort" || (isHostNetwork && field == "containerPort")) &&
                    value.integer() == taken.port)
                    value = free;
    };
    const bool isOwn = stuck.owns(taken.holder);
    if (!isOwn) {
        Proposal& proposal = findings.propose(
            editingPods(stuck, RemedyKind::ChangePort, stuck.as<DaemonSet>() ? rank::undo + 8 : rank::shift,
                        fmt::format("Use the host port {} instead of {}.", free, taken.port),
                        [&](Value& spec) { forEachContainer(spec, move); }));
        proposal.costs.push_back(fmt::format("Whatever connects to it on the node must use {} too.", free));
        if (isHostNetwork)
            proposal.assumption =
                fmt::format("you also make the program listen on {}, since it uses the node's network", free);
    }
    if (isHostNetwork)
        return;
    const auto drop = [&](Value& container) {
        for (std::size_t index = 0; index < std::as_const(container)["ports"].size(); ++index)
            if (Value& port = container["ports"].items()[index];
                std::as_const(port)["hostPort"].integer() == taken.port)
                port.erase("hostPort");
    };
    findings
        .propose(editingPods(stuck, RemedyKind::DropPort, rank::givesUp,
                             fmt::format("Drop the host port {}.", taken.port),
                             [&](Value& spec) { forEachContainer(spec, drop); }))
        .costs.emplace_back("It can then be reached only at its own address or through a Service.");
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
        std::vector<Value>& terms = rules[requiredTermsField].items();
        if (affinity.index >= terms.size())
            return;
        const Value preferred = Value::map({{"weight", 100}, {"podAffinityTerm", terms[affinity.index]}});
        terms.erase(terms.begin() + static_cast<std::ptrdiff_t>(affinity.index));
        if (terms.empty())
            rules.erase(requiredTermsField);
        rules["preferredDuringSchedulingIgnoredDuringExecution"].append(preferred);
    };
    Proposal proposal = editingPods(
        stuck, RemedyKind::SoftenAffinity, rank::givesUp + 1,
        fmt::format("Make the pod {} preferred instead of required.", avoids ? "anti-affinity" : "affinity"), soften);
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
        blameSpreadKey(stuck, spread, seen.isEverywhere, findings);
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
    }
    findings.propose(softeningSpread(stuck, spread));
}

void checkPodAffinity(const Case& stuck, Findings& findings) {
    using Why = cause::PodAffinity::Problem;
    const Sighting<cause::PodAffinity> seen(stuck);
    if (!seen.found)
        return;
    const cause::PodAffinity& affinity = *seen.found;
    const Symbol key = affinity.term.topologyKey;
    RootCause found{.kind = CauseKind::PodAffinity, .objects = affinity.pods};
    if (affinity.problem == Why::Avoids || affinity.problem == Why::Repelled) {
        if (!affinity.pods.empty() && stuck.owns(affinity.pods.front()))
            found.kind = CauseKind::TooFewDomains;
        found.summary = whyAvoided(stuck, seen);
        if (isZoneKey(key))
            proposeAnotherZone(stuck, findings);
    } else if (affinity.problem == Why::NoLabel) {
        found.summary = fmt::format("Its pod affinity goes by the label {}, which {} lacks.", key, placeOf(seen.nodes));
        if (const Symbol likely = likelyTopologyKey(stuck, key); !likely.empty() && seen.isEverywhere)
            findings.propose(editingTerm(stuck, affinity, fmt::format("Set the topologyKey to {}.", likely),
                                         [&](Value& term) { term["topologyKey"] = likely; }));
    } else {
        found.summary = fmt::format(
            "It must share a {} with a pod with {}, and {}.", domainNoun(key), toString(affinity.selector),
            affinity.problem == Why::NoneAnywhere ? "none runs" + whereCompanionIs(stuck, affinity, findings)
                                                  : "none runs on " + placeOf(seen.nodes));
    }
    findings.blame(std::move(found), seen.isEverywhere);
    if (affinity.problem != Why::Repelled)
        findings.propose(softeningAffinity(stuck, affinity));
}

void checkPorts(const Case& stuck, Findings& findings) {
    const Sighting<cause::PortTaken> seen(stuck);
    const PodRecord* holder = seen.found ? stuck.scene.findPod(seen.found->holder) : nullptr;
    if (!holder)
        return;
    const cause::PortTaken& taken = *seen.found;
    const WorkloadRef owner = workloadOf(stuck.cluster(), *holder->info->pod);
    const std::string where = stuck.as<DaemonSet>() && stuck.status.pending > 1
                                  ? fmt::format("the {} that it waits for", counted(stuck.status.pending, "node"))
                                  : (seen.nodes.size() == 1 ? ""
                                     : seen.isEverywhere    ? "every node of "
                                                            : "some nodes of ") +
                                        placeOf(seen.nodes);
    findings.blame({CauseKind::HostPortTaken,
                    owner == stuck.status.workload
                        ? fmt::format("Its host port {} allows one replica to a node, and {} has only {} for {}.",
                                      taken.port, stuck.homeWords(), counted(std::ssize(stuck.survey.home), "node"),
                                      counted(stuck.status.wanted, "replica"))
                        : fmt::format("It needs the host port {}, which the {} already holds on {}.", taken.port,
                                      describe(owner), where),
                    {owner.objectRef().value_or(taken.holder)}},
                   seen.isEverywhere);
    proposeOtherPort(stuck, taken, findings);
}

} // namespace schedlab::diagnosis
