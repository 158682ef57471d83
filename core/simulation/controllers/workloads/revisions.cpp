#include "core/simulation/controllers/workloads/revisions.h"

#include "core/api/change/manifest.h"
#include "core/simulation/controllers/workloads/generated_names.h"
#include "core/simulation/controllers/workloads/workload_sync.h"

namespace schedlab {
namespace {

using Pods = std::vector<const Pod*>;

Symbol hashOf(const Pod& pod) {
    return pod.meta.labels.get(names::revisionHashLabel);
}

/// Admission may have added to the amounts.
bool holdsAll(const ResourceList& held, const ResourceList& asked) {
    return std::ranges::all_of(asked,
                               [&](const ResourceList::Entry& entry) { return held.get(entry.first) == entry.second; });
}

bool holdsContainers(const std::vector<Container>& held, const std::vector<Container>& asked) {
    return std::ranges::all_of(asked, [&](const Container& container) {
        const auto same = std::ranges::find(held, container.name, &Container::name);
        return same != held.end() && same->image == container.image &&
               holdsAll(same->resources.requests, container.resources.requests) &&
               holdsAll(same->resources.limits, container.resources.limits);
    });
}

/// Whether the pod may have come from the template, by the fields that admission and controllers leave recognisable.
bool mayComeFrom(const PodTemplate& pod, const PodTemplate& podTemplate, Kind owner) {
    const PodSpec& made = pod.spec;
    const PodSpec& asked = podTemplate.spec;
    const auto hasLabel = [&](const Labels::Entry& label) { return pod.labels.get(label.first) == label.second; };
    const auto hasToleration = [&](const Toleration& each) { return std::ranges::count(made.tolerations, each) > 0; };
    return holdsContainers(made.containers, asked.containers) &&
           holdsContainers(made.initContainers, asked.initContainers) && made.nodeSelector == asked.nodeSelector &&
           std::ranges::all_of(podTemplate.labels, hasLabel) && std::ranges::all_of(asked.tolerations, hasToleration) &&
           (asked.priorityClassName.empty() || asked.priorityClassName == made.priorityClassName) &&
           (owner == Kind::DaemonSet || made.nodeAffinity == asked.nodeAffinity) &&
           made.podAntiAffinity.required.size() == asked.podAntiAffinity.required.size() &&
           made.podAffinity.required.size() == asked.podAffinity.required.size() &&
           made.topologySpreadConstraints.size() == asked.topologySpreadConstraints.size();
}

bool isBeingResized(const Pod& pod) {
    return std::ranges::any_of(pod.spec.containers, [&](const Container& container) {
        const ResourceList* has = pod.status.actualRequests.find(container.name);
        return has && !holdsAll(*has, container.resources.requests);
    });
}

std::shared_ptr<const PodTemplate> templateShownBy(const Pod& pod) {
    auto shown = std::make_shared<PodTemplate>(
        PodTemplate{pod.meta.labels, pod.meta.annotations, pod.spec, 0, pod.meta.finalizers});
    shown->spec.nodeName = {};
    return shown;
}

template <typename Set>
Symbol freshHash(const Set& set) {
    for (std::int64_t serial = 1;; ++serial) {
        Symbol hash = generatedHash(set.ref(), serial);
        if (set.kind == Kind::StatefulSet)
            hash = Symbol(fmt::format("{}-{}", set.meta.name, hash));
        if (!findRevision(set, hash))
            return hash;
    }
}

/// Empty when no pod has one.
Symbol hashOfNewestPod(const Pods& pods) {
    return pods.empty() ? Symbol() : hashOf(*pods.back());
}

/// The revision of the template that the input gives. Empty when no pod is of it.
Symbol inputRevision(const StatefulSet& set, const Pods& pods) {
    return set.updateRevision.empty() ? hashOfNewestPod(pods) : set.updateRevision;
}

Symbol inputRevision(const DaemonSet& set, const Pods& pods) {
    const Symbol generation = set.meta.annotations.get(Symbol("deprecated.daemonset.template.generation"));
    const Symbol label("pod-template-generation");
    if (generation.empty() || pods.empty())
        return hashOfNewestPod(pods);
    for (const Pod* pod : pods)
        if (pod->meta.labels.get(label) == generation)
            return hashOf(*pod);
    // After a rollback, the generation is new and the revision is not.
    const Value status = manifestOf(set)["status"];
    const bool countsUpdated = status.find("desiredNumberScheduled") != nullptr;
    if (countsUpdated && status["updatedNumberScheduled"].isNull())
        return {};
    const PodTemplate& given = set.revisions.empty() ? set.podTemplate : *set.revisions.front().podTemplate;
    for (auto pod = pods.rbegin(); pod != pods.rend(); ++pod)
        if (mayComeFrom(*templateShownBy(**pod), given, set.kind))
            return hashOf(**pod);
    return countsUpdated ? hashOfNewestPod(pods) : Symbol();
}

/// Its template was edited in the dump, or something changes its pods as they are made.
void warnIfPodsDiffer(WorkloadSync& sync, const Object& set, const TemplateRevision& revision, Pods pods) {
    std::erase_if(pods, [&](const Pod* pod) { return hashOf(*pod) != revision.hash || pod->meta.uid.empty(); });
    const auto fits = [&](const Pod* pod) {
        return isBeingResized(*pod) || mayComeFrom(*templateShownBy(*pod), *revision.podTemplate, set.kind);
    };
    if (!pods.empty() && !revision.hash.empty() && std::ranges::none_of(pods, fits))
        sync.warnOnce("template differs from pods", set,
                      "has a template that differs from the pods that count as up to date, so here, as in any such "
                      "set, only new pods get it; to roll out an edited template, lay it over the dump with --apply");
}

template <typename Set>
void readFirstRevisions(WorkloadSync& sync, Set& set) {
    Pods pods;
    for (const PodIndex pod : sync.ownership().podsOf(set.ref()))
        pods.push_back(sync.cluster().pod(pod).info->pod.get());
    const Symbol given = inputRevision(set, pods);
    if (set.revisions.empty())
        set.revisions.push_back({{}, std::make_shared<PodTemplate>(set.podTemplate)});
    set.revisions.front().hash = given;
    warnIfPodsDiffer(sync, set, set.revisions.front(), pods);
    for (const Pod* pod : pods)
        if (const Symbol hash = hashOf(*pod); !hash.empty() && !findRevision(set, hash))
            set.revisions.push_back({hash, templateShownBy(*pod)});
    if (given.empty())
        set.revisions.front().hash = freshHash(set);
    set.updateRevision = set.revisions.front().hash;
}

/// A template is taken for one that only pods show when it undoes what visibly set the last one apart from them.
template <typename Set>
void chooseUpdateRevision(Set& set) {
    const PodTemplate& last = *findRevision(set, set.updateRevision)->podTemplate;
    auto known = std::ranges::find_if(set.revisions, [&](const TemplateRevision& revision) {
        return revision.podTemplate->fingerprint == set.podTemplate.fingerprint;
    });
    if (known == set.revisions.end())
        known = std::ranges::find_if(set.revisions, [&](const TemplateRevision& revision) {
            const PodTemplate& shown = *revision.podTemplate;
            return shown.fingerprint == 0 && mayComeFrom(shown, set.podTemplate, set.kind) &&
                   !mayComeFrom(shown, last, set.kind);
        });
    if (known == set.revisions.end())
        known = set.revisions.insert(known, TemplateRevision{freshHash(set), nullptr});
    known->podTemplate = std::make_shared<PodTemplate>(set.podTemplate);
    set.updateRevision = known->hash;
}

template <typename Set>
std::shared_ptr<const Set> revised(WorkloadSync& sync, const std::shared_ptr<const Set>& set) {
    const bool isFirstSync = !std::exchange(sync.memory(set->ref()).knowsRevisions, true);
    const TemplateRevision* update = findRevision(*set, set->updateRevision);
    if (!isFirstSync && update && update->podTemplate->fingerprint == set->podTemplate.fingerprint)
        return set;
    auto updated = std::make_shared<Set>(*set);
    if (isFirstSync || !update)
        readFirstRevisions(sync, *updated);
    if constexpr (std::is_same_v<Set, StatefulSet>) {
        if (updated->currentRevision.empty())
            updated->currentRevision = updated->updateRevision;
    }
    chooseUpdateRevision(*updated);
    sync.put(updated);
    return updated;
}

} // namespace

std::shared_ptr<const StatefulSet> withRevisions(WorkloadSync& sync, const std::shared_ptr<const StatefulSet>& set) {
    return revised(sync, set);
}

std::shared_ptr<const DaemonSet> withRevisions(WorkloadSync& sync, const std::shared_ptr<const DaemonSet>& set) {
    return revised(sync, set);
}

const TemplateRevision* findRevision(const RevisionHistory& history, Symbol hash) {
    const auto found = std::ranges::find(history.revisions, hash, &TemplateRevision::hash);
    return found == history.revisions.end() ? nullptr : &*found;
}

} // namespace schedlab
