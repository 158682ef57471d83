#include "core/plugins/topology/inter_pod_affinity.h"

#include "core/framework/cause_words.h"
#include "core/framework/scoring.h"
#include "core/plugins/topology/affinity_terms.h"
#include "core/plugins/topology/domain_pods.h"
#include "core/plugins/topology/domain_sums.h"
#include <set>

namespace schedlab {
namespace {

/// One of the pod's own required terms.
struct RequiredTerm {
    PodQuery query;
    TopologyPtr topology;
    const NodeCounts* counts;
    DomainSums sums;

    bool covers(const NodeInfo& node) const { return topology->domainOf(node.index) != noDomain; }

    std::int64_t trialDelta(const NodeInfo& node) const {
        std::int64_t delta = 0;
        for (const auto& [info, sign] : node.trialPods)
            delta += covers(node) && query.matches(*info->pod) ? sign : 0;
        return delta;
    }
    std::int64_t podsNear(const NodeInfo& node) const { return sums.at(node.index) + trialDelta(node); }
};

struct RequiredAffinity {
    /// All share one query: a pod counts only if it matches every affinity term.
    std::vector<RequiredTerm> affinity;
    std::int64_t affinityMatches = 0;
    std::vector<RequiredTerm> antiAffinity;
    /// The anti-affinity terms of running pods that select this pod.
    std::vector<const TermGroup*> objections;
    DomainSums objectors;
    Labels namespaceLabels;
};

PodQuery queryForAll(const std::vector<PodAffinityTerm>& terms, Symbol ownerNamespace, const Cluster& cluster) {
    PodQuery all;
    for (const PodAffinityTerm& term : terms) {
        const PodQuery one = queryFor(term, ownerNamespace, cluster);
        std::ranges::copy(one.selector.requirements, std::back_inserter(all.selector.requirements));
        if (!all.namespaces)
            all.namespaces = one.namespaces;
        else if (one.namespaces)
            std::erase_if(*all.namespaces, [&](Symbol ns) { return std::ranges::count(*one.namespaces, ns) == 0; });
    }
    return all;
}

/// The first of a group that wants its own kind may go anywhere, or it would wait for itself for ever.
bool isFirstOfItsKind(const RequiredAffinity& required, const Pod& pod, const NodeInfo& node) {
    std::int64_t matches = required.affinityMatches;
    for (const RequiredTerm& term : required.affinity)
        matches += term.trialDelta(node);
    return matches == 0 && required.affinity.front().query.matches(pod);
}

bool isMet(const RequiredAffinity& required, const RequiredTerm& term, const Pod& pod, const NodeInfo& node) {
    return term.covers(node) && (term.podsNear(node) > 0 || isFirstOfItsKind(required, pod, node));
}

const RequiredTerm* findUnmetAffinity(const RequiredAffinity& required, const Pod& pod, const NodeInfo& node) {
    for (const RequiredTerm& term : required.affinity)
        if (!isMet(required, term, pod, node))
            return &term;
    return nullptr;
}

/// Whether an anti-affinity term of `owner`, were that on the node, would keep the pod off it.
bool keepsOff(const PodAffinityTerm& term, const Pod& owner, const RequiredAffinity& required, const Pod& pod,
              const NodeInfo& node) {
    return node.node->meta.labels.contains(term.topologyKey) &&
           termSelects(term, owner.meta.ns, pod, required.namespaceLabels);
}

std::int64_t objectorsNear(const RequiredAffinity& required, const Pod& pod, const NodeInfo& node) {
    std::int64_t objectors = required.objectors.at(node.index);
    for (const auto& [info, sign] : node.trialPods)
        for (const PodAffinityTerm& term : info->pod->spec.podAntiAffinity.required)
            objectors += keepsOff(term, *info->pod, required, pod, node) ? sign : 0;
    return objectors;
}

std::string describeScope(const PodQuery& query) {
    if (!query.namespaces)
        return "in any namespace";
    std::vector<std::string> namespaces;
    for (const Symbol ns : *query.namespaces)
        namespaces.push_back(ns.str());
    return namespaces.empty()
               ? "in no namespace that has pods"
               : (namespaces.size() == 1 ? "only in the namespace " : "in the namespaces ") + listed(namespaces);
}

using AffinityProblem = cause::PodAffinity::Problem;

cause::PodAffinity causeOfTerm(AffinityProblem problem, const PodAffinityTerm& term, const LabelSelector& selector,
                               const NodeInfo& node) {
    return {
        .problem = problem, .term = term, .selector = selector, .domain = node.node->meta.labels.get(term.topologyKey)};
}

void addAffinityCauses(std::vector<Cause>& causes, const CycleState& state, const NodeInfo& node) {
    const auto& required = state.read<RequiredAffinity>();
    const AffinityProblem absent =
        required.affinityMatches == 0 ? AffinityProblem::NoneAnywhere : AffinityProblem::NoneNearby;
    for (std::size_t index = 0; index < required.affinity.size(); ++index) {
        const RequiredTerm& term = required.affinity[index];
        if (isMet(required, term, state.pod(), node))
            continue;
        cause::PodAffinity found = causeOfTerm(term.covers(node) ? absent : AffinityProblem::NoLabel,
                                               state.pod().spec.podAffinity.required[index], term.query.selector, node);
        found.index = index;
        causes.emplace_back(std::move(found));
    }
}

void addAntiAffinityCauses(std::vector<Cause>& causes, const CycleState& state, const NodeInfo& node) {
    const std::vector<RequiredTerm>& terms = state.read<RequiredAffinity>().antiAffinity;
    for (std::size_t index = 0; index < terms.size(); ++index) {
        const RequiredTerm& term = terms[index];
        if (term.podsNear(node) <= 0)
            continue;
        cause::PodAffinity found = causeOfTerm(
            AffinityProblem::Avoids, state.pod().spec.podAntiAffinity.required[index], term.query.selector, node);
        found.index = index;
        found.count = term.podsNear(node);
        found.pods = refsOf(DomainPods::firstFew(state.cluster(), *term.counts, *term.topology,
                                                 term.topology->domainOf(node.index),
                                                 [&](const Pod& pod) { return term.query.matches(pod); }));
        for (const auto& [info, sign] : node.trialPods)
            if (sign > 0 && term.query.matches(*info->pod))
                found.pods.push_back(info->pod->ref());
        causes.emplace_back(std::move(found));
    }
}

DomainPods carriersNear(const TermGroup& group, const CycleState& state, const NodeInfo& node) {
    const Topology& topology = *state.cluster().index<TopologyIndex>().of(group.term.topologyKey);
    return DomainPods::find(state.cluster(), group.carriers, topology, topology.domainOf(node.index),
                            [&](const Pod& pod) { return group.isCarriedBy(pod); });
}

void addObjectionCauses(std::vector<Cause>& causes, const CycleState& state, const NodeInfo& node) {
    const auto& required = state.read<RequiredAffinity>();
    std::vector<cause::PodAffinity> objections;
    const auto add = [&](const PodAffinityTerm& term, const DomainPods& carriers) {
        objections.push_back(causeOfTerm(AffinityProblem::Repelled, term, *term.labelSelector, node));
        objections.back().count = carriers.count;
        objections.back().pods = refsOf(carriers.examples);
    };
    for (const TermGroup* group : required.objections)
        if (const DomainPods near = carriersNear(*group, state, node); !near.examples.empty())
            add(group->term, near);
    for (const auto& [info, sign] : node.trialPods)
        for (const PodAffinityTerm& term : info->pod->spec.podAntiAffinity.required)
            if (sign > 0 && keepsOff(term, *info->pod, required, state.pod(), node))
                add(term, {1, {info->pod.get()}});
    // The groups come in no fixed order.
    std::ranges::sort(objections, {}, [](const cause::PodAffinity& found) {
        return std::tuple(found.pods.front().ns.str(), found.pods.front().name.str(), found.term.topologyKey.str(),
                          toString(found.selector));
    });
    std::ranges::move(objections, std::back_inserter(causes));
}

DomainPods podsNear(const RequiredTerm& term, const CycleState& state, const NodeInfo& node) {
    return DomainPods::find(state.cluster(), *term.counts, *term.topology, term.topology->domainOf(node.index),
                            [&](const Pod& pod) { return term.query.matches(pod); });
}

void explainAffinity(const CycleState& state, const NodeInfo& node, Explanation& explanation) {
    const auto& required = state.read<RequiredAffinity>();
    const RequiredTerm* unmet = findUnmetAffinity(required, state.pod(), node);
    for (const RequiredTerm& term : required.affinity) {
        const std::string wanted = toString(term.query.selector);
        if (!term.covers(node)) {
            explanation.details.push_back(
                fmt::format("The pod must share the value of {} with a pod that has {}, and {} has no such label.",
                            term.topology->key, wanted, node.name));
            continue;
        }
        const std::string where = term.topology->describe(term.topology->domainOf(node.index));
        const DomainPods near = podsNear(term, state, node);
        const std::string rule =
            fmt::format("The pod must run near a pod with {} {}", wanted, describeScope(term.query));
        if (near.count > 0) {
            explanation.details.push_back(fmt::format("{}, and {} has {}.", rule, where, near.mention(explanation)));
        } else if (!unmet) {
            explanation.details.push_back(rule + ". There is none yet and it is one itself, so it may go first.");
        } else {
            explanation.details.push_back(
                fmt::format("{}, and {} has none.", rule, required.affinityMatches == 0 ? "the cluster" : where));
        }
    }
    if (required.affinity.size() > 1)
        explanation.details.emplace_back("One pod must match all the affinity terms at once to count for any of them.");
}

void explainAntiAffinity(const CycleState& state, const NodeInfo& node, Explanation& explanation) {
    for (const RequiredTerm& term : state.read<RequiredAffinity>().antiAffinity) {
        const std::string rule = fmt::format("The pod must keep away from pods with {} {}",
                                             toString(term.query.selector), describeScope(term.query));
        if (!term.covers(node)) {
            explanation.details.push_back(
                fmt::format("{}, but not on a node without the label {}.", rule, term.topology->key));
            continue;
        }
        const std::string where = term.topology->describe(term.topology->domainOf(node.index));
        const DomainPods near = podsNear(term, state, node);
        explanation.details.push_back(
            fmt::format("{}, and {} has {}.", rule, where, near.count == 0 ? "none" : near.mention(explanation)));
    }
}

void explainObjections(const CycleState& state, const NodeInfo& node, Explanation& explanation) {
    std::set<std::string> sentences; // So that the order is fixed.
    for (const TermGroup* group : state.read<RequiredAffinity>().objections) {
        const Symbol key = group->term.topologyKey;
        if (const DomainPods near = carriersNear(*group, state, node); !near.examples.empty())
            sentences.insert(fmt::format("The anti-affinity of {} keeps pods with {} out of {}.",
                                         near.mention(explanation), toString(*group->term.labelSelector),
                                         describeDomain(key, node.node->meta.labels.get(key))));
    }
    explanation.details.insert(explanation.details.end(), sentences.begin(), sentences.end());
}

} // namespace

PreFilterResult InterPodAffinity::preFilter(CycleState& state) const {
    const Cluster& cluster = state.cluster();
    const Pod& pod = state.pod();
    if (!state.podInfo().hasAffinityTerms && cluster.index<AffinityTermIndex>().isEmpty())
        return Status::skip();
    auto& topologies = cluster.index<TopologyIndex>();
    auto& required = state.write<RequiredAffinity>({.namespaceLabels = namespaceLabels(cluster, pod.meta.ns)});

    std::int64_t objectors = 0;
    for (const TermGroup* group : cluster.index<AffinityTermIndex>().selecting(pod, required.namespaceLabels)) {
        if (group->role != TermRole::RequiredAntiAffinity)
            continue;
        required.objections.push_back(group);
        objectors += required.objectors.add(topologies.of(group->term.topologyKey), group->carriers);
    }
    const auto addTerm = [&](std::vector<RequiredTerm>& terms, const PodQuery& query, Symbol key) {
        RequiredTerm& term =
            terms.emplace_back(RequiredTerm{query, topologies.of(key), &cluster.index<PodCountIndex>().count(query)});
        return term.sums.add(term.topology, *term.counts);
    };
    const PodQuery allTerms = queryForAll(pod.spec.podAffinity.required, pod.meta.ns, cluster);
    for (const PodAffinityTerm& term : pod.spec.podAffinity.required)
        required.affinityMatches += addTerm(required.affinity, allTerms, term.topologyKey);
    for (const PodAffinityTerm& term : pod.spec.podAntiAffinity.required)
        addTerm(required.antiAffinity, queryFor(term, pod.meta.ns, cluster), term.topologyKey);

    return objectors == 0 && required.affinity.empty() && required.antiAffinity.empty() ? Status::skip()
                                                                                        : Status::success();
}

Status InterPodAffinity::withoutPreFilter(CycleState& /*state*/) const {
    return missingState("error reading", "PreFilterInterPodAffinity");
}

Status InterPodAffinity::filter(const CycleState& state, const NodeInfo& node) const {
    const auto& required = state.read<RequiredAffinity>();
    if (findUnmetAffinity(required, state.pod(), node))
        return Status::unresolvable(m_affinity);
    if (std::ranges::any_of(required.antiAffinity, [&](const RequiredTerm& term) { return term.podsNear(node) > 0; }))
        return Status::unschedulable(m_antiAffinity);
    return objectorsNear(required, state.pod(), node) > 0 ? Status::unschedulable(m_existingAntiAffinity)
                                                          : Status::success();
}

bool InterPodAffinity::goesByOneNode(const CycleState& state) {
    const auto& required = state.read<RequiredAffinity>();
    auto& topologies = state.cluster().index<TopologyIndex>();
    return required.affinity.empty() &&
           std::ranges::all_of(required.antiAffinity,
                               [](const RequiredTerm& term) { return term.topology->hasOneNodeEach; }) &&
           std::ranges::all_of(required.objections, [&](const TermGroup* group) {
               return topologies.of(group->term.topologyKey)->hasOneNodeEach;
           });
}

bool InterPodAffinity::filterAll(const CycleState& state, NodeList nodes, std::span<Status> statuses) const {
    return filterEach(*this, state, nodes, statuses);
}

std::vector<Cause> InterPodAffinity::causes(const CycleState& state, const NodeInfo& node) const {
    std::vector<Cause> found;
    addAffinityCauses(found, state, node);
    addAntiAffinityCauses(found, state, node);
    addObjectionCauses(found, state, node);
    return found;
}

Explanation InterPodAffinity::explainFilter(const CycleState& state, const NodeInfo& node) const {
    Explanation explanation =
        explainCauses(causes(state, node), state.pod().meta.ns, "No affinity or anti-affinity is broken");
    explainAffinity(state, node, explanation);
    explainAntiAffinity(state, node, explanation);
    explainObjections(state, node, explanation);
    return explanation;
}

bool InterPodAffinity::isWorthRetrying(const ClusterEvent& event, const PodInfo& info, const Cluster& cluster) const {
    const Pod& pod = *info.pod;
    if (event.kind() == Kind::Node || event.isOwnUpdate())
        return event.after && (!event.before || event.before->meta.labels != event.after->meta.labels);
    const auto selects = [&](const Pod* owner, TermRole role, const Pod* target) {
        return owner && target && std::ranges::any_of(termsOf(*owner, role), [&](const PodAffinityTerm& term) {
                   return termSelects(term, owner->meta.ns, *target,
                                      term.namespaceSelector ? namespaceLabels(cluster, target->meta.ns) : Labels());
               });
    };
    const auto wants = [&](const Pod* other) { return selects(&pod, TermRole::RequiredAffinity, other); };
    const auto clashesWith = [&](const Pod* other) {
        return selects(&pod, TermRole::RequiredAntiAffinity, other) ||
               selects(other, TermRole::RequiredAntiAffinity, &pod);
    };
    const Pod* old = event.old<Pod>();
    const Pod* now = event.now<Pod>();
    return (now && wants(now) && !wants(old)) || (old && clashesWith(old) && !clashesWith(now));
}

} // namespace schedlab
