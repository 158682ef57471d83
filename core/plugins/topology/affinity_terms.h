#pragma once

#include "core/plugins/topology/pod_counts.h"

namespace schedlab {

enum class TermRole { RequiredAffinity, RequiredAntiAffinity, PreferredAffinity, PreferredAntiAffinity };

const std::vector<PodAffinityTerm>& termsOf(const Pod& pod, TermRole role);

/// A namespace that the input leaves out counts as one with only the label of its name.
Labels namespaceLabels(const Cluster& cluster, Symbol ns);

/// Whether a term of a pod in `ownerNamespace` selects `pod`, whose namespace has these labels.
bool termSelects(const PodAffinityTerm& term, Symbol ownerNamespace, const Pod& pod, const Labels& podNamespaceLabels);

/// The pods that a term of the pod being scheduled selects.
PodQuery queryFor(const PodAffinityTerm& term, Symbol ownerNamespace, const Cluster& cluster);

/// One term, and where the pods that carry it run.
struct TermGroup {
    TermRole role;
    PodAffinityTerm term;
    Symbol ownerNamespace;
    NodeCounts carriers;

    bool isCarriedBy(const Pod& pod) const;
};

/// The affinity terms of the pods on nodes. Replicas share their terms, so there are few groups.
class AffinityTermIndex final : public ClusterIndex {
public:
    explicit AffinityTermIndex(const Cluster& cluster);

    /// The groups with a carrier whose term selects this pod, in no fixed order.
    std::vector<const TermGroup*> selecting(const Pod& pod, const Labels& podNamespaceLabels) const;
    /// True only if no pod on a node has a term.
    bool isEmpty() const { return m_groups.empty(); }

    void podChanged(const PodRecord& before, const PodRecord& after) override;

private:
    void update(const PodRecord& record, std::int32_t delta);

    std::unordered_map<std::u32string, TermGroup> m_groups;
    SelectorTable<const TermGroup> m_groupsByLabel;
};

} // namespace schedlab
