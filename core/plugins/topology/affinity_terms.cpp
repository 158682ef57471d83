#include "core/plugins/topology/affinity_terms.h"

#include "core/api/policy.h"
#include "core/plugins/topology/structural_key.h"

namespace schedlab {
namespace {

bool staysInOwnNamespace(const PodAffinityTerm& term) {
    return term.namespaces.empty() && !term.namespaceSelector;
}

} // namespace

const std::vector<PodAffinityTerm>& termsOf(const Pod& pod, TermRole role) {
    const bool attracts = role == TermRole::RequiredAffinity || role == TermRole::PreferredAffinity;
    const PodAffinityRules& rules = attracts ? pod.spec.podAffinity : pod.spec.podAntiAffinity;
    return role <= TermRole::RequiredAntiAffinity ? rules.required : rules.preferred;
}

Labels namespaceLabels(const Cluster& cluster, Symbol ns) {
    const auto* object = cluster.find<Namespace>(ns);
    return object ? object->meta.labels : Labels{{names::namespaceNameLabel, ns}};
}

bool termSelects(const PodAffinityTerm& term, Symbol ownerNamespace, const Pod& pod, const Labels& podNamespaceLabels) {
    if (!term.labelSelector || !term.labelSelector->matches(pod.meta.labels))
        return false;
    if (staysInOwnNamespace(term))
        return pod.meta.ns == ownerNamespace;
    return std::ranges::count(term.namespaces, pod.meta.ns) > 0 ||
           (term.namespaceSelector && term.namespaceSelector->matches(podNamespaceLabels));
}

PodQuery queryFor(const PodAffinityTerm& term, Symbol ownerNamespace, const Cluster& cluster) {
    if (!term.labelSelector)
        return PodQuery::nothing();
    PodQuery query{staysInOwnNamespace(term) ? std::vector{ownerNamespace} : term.namespaces, *term.labelSelector};
    if (!term.namespaceSelector)
        return query;
    // For the incoming pod, the scheduler also tries the selector on no labels at all, so one made only of
    // NotIn and DoesNotExist selects every namespace, as an empty one does.
    if (term.namespaceSelector->matches({})) {
        query.namespaces.reset();
        return query;
    }
    for (const Symbol ns : cluster.index<PodCountIndex>().namespaces())
        if (term.namespaceSelector->matches(namespaceLabels(cluster, ns)))
            query.namespaces->push_back(ns);
    return query;
}

bool TermGroup::isCarriedBy(const Pod& pod) const {
    return pod.meta.ns == ownerNamespace && std::ranges::any_of(termsOf(pod, role), [&](const PodAffinityTerm& own) {
               return own.topologyKey == term.topologyKey && own.labelSelector == term.labelSelector &&
                      own.weight == term.weight;
           });
}

AffinityTermIndex::AffinityTermIndex(const Cluster& cluster) {
    for (const PodRecord& record : cluster.pods())
        update(record, 1);
}

std::vector<const TermGroup*> AffinityTermIndex::selecting(const Pod& pod, const Labels& podNamespaceLabels) const {
    std::vector<const TermGroup*> groups;
    m_groupsByLabel.forEachCandidate(pod.meta.labels, [&](const TermGroup& group) {
        if (!group.carriers.empty() && termSelects(group.term, group.ownerNamespace, pod, podNamespaceLabels))
            groups.push_back(&group);
    });
    return groups;
}

void AffinityTermIndex::podChanged(const PodRecord& before, const PodRecord& after) {
    if (before.node == after.node && before.info == after.info)
        return;
    update(before, -1);
    update(after, 1);
}

void AffinityTermIndex::update(const PodRecord& record, std::int32_t delta) {
    if (!record.isOnNode() || !record.info->hasAffinityTerms)
        return;
    const Pod& pod = *record.info->pod;
    for (const TermRole role : {TermRole::RequiredAffinity, TermRole::RequiredAntiAffinity, TermRole::PreferredAffinity,
                                TermRole::PreferredAntiAffinity}) {
        for (const PodAffinityTerm& term : termsOf(pod, role)) {
            if (!term.labelSelector)
                continue;
            StructuralKey key;
            key.add(static_cast<std::size_t>(role))
                .add(static_cast<std::size_t>(term.weight))
                .add(term.topologyKey.id());
            key.add(pod.meta.ns.id()).add(term.labelSelector).add(term.namespaces).add(term.namespaceSelector);
            const auto [entry, isNew] = m_groups.try_emplace(key.get());
            if (isNew) {
                entry->second = {role, term, pod.meta.ns};
                m_groupsByLabel.add(*term.labelSelector, &entry->second);
            }
            entry->second.carriers.add(record.node, delta);
        }
    }
}

} // namespace schedlab
