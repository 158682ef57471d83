// The arithmetic of a Deployment: how many replicas each of its ReplicaSets is to have next.
#pragma once

#include "core/api/workloads.h"

namespace schedlab {

struct ReplicaShare {
    std::shared_ptr<const ReplicaSet> set;
    std::int64_t replicas = 0;
    std::int64_t available = 0;
    /// What the Deployment asked for, without and with its surge, when it last sized this one; 0 when unknown.
    std::int64_t sizedFor = 0;
    std::int64_t sizedForWithSurge = 0;
};

class ReplicaShares {
public:
    /// `wanted` is the Deployment's replicas, less any pods that it owns directly.
    ReplicaShares(const Deployment& deployment, std::int64_t wanted);

    /// Oldest first.
    std::vector<ReplicaShare> all;
    /// The position of the one that has the Deployment's template.
    std::optional<std::size_t> current;

    /// The Deployment's replicas have changed since it sized a ReplicaSet that has any.
    bool wasScaled() const;
    /// Shares out a change of replicas in proportion.
    void scale();
    /// Takes a rolling update as far as the pods that are available allow. There must be a current ReplicaSet.
    void roll();
    /// For pods written by hand: only the sum counts, and it may include the surge of a rollout under way.
    void fitSum();
    void resize(ReplicaShare& share, std::int64_t replicas) const;

private:
    std::int64_t sumOf(std::int64_t ReplicaShare::* count) const;
    void scaleInProportion(std::vector<ReplicaShare*> active);
    void shrinkOld();

    bool m_recreates;
    std::int64_t m_wanted;
    std::int64_t m_surge = 0;
    std::int64_t m_unavailable = 0;
};

} // namespace schedlab
