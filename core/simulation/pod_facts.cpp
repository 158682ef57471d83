#include "core/simulation/pod_facts.h"

#include "core/simulation/outcome.h"

namespace schedlab {

PodFacts::PodFacts(const Cluster& cluster) : m_cluster(cluster), m_facts(cluster.pods().size()) {
    cluster.forEachPod([this](const PodRecord& record) { podChanged({}, record); });
}

void PodFacts::podChanged(const PodRecord& before, const PodRecord& after) {
    if (before.info == after.info && before.stage < PodStage::Bound && after.stage < PodStage::Bound)
        return;
    const auto slot = static_cast<std::size_t>((after.info ? after : before).info->index);
    if (slot >= m_facts.size())
        m_facts.resize(slot + 1);
    Facts& facts = m_facts[slot];
    if (!after.info) {
        facts = {facts.owner};
        return;
    }
    const Pod& pod = *after.info->pod;
    facts.owner = ownerOf(pod.meta);
    facts.priorityClassName = pod.spec.priorityClassName;
    facts.exists = true;
    facts.isOrphan = !facts.owner && isOrphan(pod.meta);
    facts.isWritten = pod.meta.uid.empty();
    facts.isActive = isActive(after);
    facts.isReady = isReady(after);
    facts.isUnfinished = after.stage != PodStage::Finished;
    facts.isUnusual =
        !facts.isReady || pod.status.crashing || pod.spec.runsFor || pod.spec.activeDeadlineSeconds ||
        !pod.spec.resourceClaims.empty() ||
        std::ranges::any_of(pod.spec.volumes, [](const PodVolume& each) { return each.claimTemplate != nullptr; });
}

std::vector<PodIndex> unusualPods(const Cluster& cluster) {
    return cluster.index<PodFacts>().podsWhere([](const PodFacts::Facts& facts) { return facts.isUnusual; });
}

std::optional<ObjectRef> ownerOf(const ObjectMeta& meta) {
    if (meta.owners.empty())
        return std::nullopt;
    static const SymbolMap<Kind> kinds = [] {
        SymbolMap<Kind> byName;
        for (const KindInfo& info : allKinds())
            byName[Symbol(info.name)] = info.kind;
        return byName;
    }();
    const OwnerReference* owner = meta.owners.size() == 1 ? &meta.owners.front() : meta.controller();
    const Kind* kind = owner ? kinds.find(owner->kind) : nullptr;
    return kind ? std::optional(ObjectRef{*kind, meta.ns, owner->name}) : std::nullopt;
}

bool isOrphan(const ObjectMeta& meta) {
    return !ownerOf(meta) && !meta.controller();
}

} // namespace schedlab
