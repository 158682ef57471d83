#include "core/api/workloads.h"

#include <algorithm>
#include <charconv>
#include <limits>

namespace schedlab {
namespace {

/// Calls `visit` with the object as its own type, if it is a workload.
template <typename Result, typename Visit>
Result visitWorkload(const Object& object, Visit visit) {
    switch (object.kind) {
    case Kind::ReplicaSet:
        return visit(static_cast<const ReplicaSet&>(object));
    case Kind::ReplicationController:
        return visit(static_cast<const ReplicationController&>(object));
    case Kind::Deployment:
        return visit(static_cast<const Deployment&>(object));
    case Kind::StatefulSet:
        return visit(static_cast<const StatefulSet&>(object));
    case Kind::DaemonSet:
        return visit(static_cast<const DaemonSet&>(object));
    case Kind::Job:
        return visit(static_cast<const Job&>(object));
    case Kind::CronJob:
        return visit(static_cast<const CronJob&>(object));
    default:
        return nullptr;
    }
}

template <typename Edit>
ObjectPtr editedWorkload(const Object& workload, Edit edit) {
    return visitWorkload<ObjectPtr>(workload, [&]<typename T>(const T& typed) {
        auto copy = std::make_shared<T>(typed);
        edit(*copy);
        return copy;
    });
}

} // namespace

Symbol RevisionHistory::revisionOf(const Pod& pod) const {
    if (const Symbol* label = pod.meta.labels.find(names::revisionHashLabel))
        return *label;
    return revisions.empty() ? updateRevision : revisions.front().hash;
}

std::optional<std::int64_t> StatefulSet::ordinalOf(Symbol pod) const {
    return ordinalIn(pod.str(), meta.name.str());
}

void IndexSet::add(IndexRange range) {
    auto first = std::ranges::lower_bound(m_ranges, std::int64_t{range.first} - 1, {}, &IndexRange::last);
    auto last = first;
    for (; last != m_ranges.end() && last->first <= std::int64_t{range.last} + 1; ++last)
        range = {std::min(range.first, last->first), std::max(range.last, last->last)};
    m_ranges.insert(m_ranges.erase(first, last), range);
}

const IndexRange* IndexSet::rangeWith(std::int64_t index) const {
    const auto found = std::ranges::lower_bound(m_ranges, index, {}, &IndexRange::last);
    return found != m_ranges.end() && found->first <= index ? &*found : nullptr;
}

std::int64_t IndexSet::size() const {
    std::int64_t count = 0;
    for (const IndexRange& range : m_ranges)
        count += std::int64_t{range.last} - range.first + 1;
    return count;
}

std::int64_t IndexSet::countShared(const IndexSet& other) const {
    IndexSet either = *this;
    for (const IndexRange& range : other.m_ranges)
        either.add(range);
    return size() + other.size() - either.size();
}

const WorkloadSpec* workloadSpec(const Object& object) {
    return visitWorkload<const WorkloadSpec*>(object, [](const WorkloadSpec& spec) { return &spec; });
}

const PodSpec* podSpecIn(const Object& object) {
    if (const Pod* pod = objectCast<Pod>(&object))
        return &pod->spec;
    const WorkloadSpec* workload = workloadSpec(object);
    return workload ? &workload->podTemplate.spec : nullptr;
}

ObjectPtr withReplicas(const Object& workload, std::int32_t replicas) {
    return editedWorkload(workload, [replicas](WorkloadSpec& spec) { spec.replicas = replicas; });
}

ObjectPtr withRefusal(const Object& workload, RefusalPtr refusal) {
    return editedWorkload(workload, [&](WorkloadSpec& spec) { spec.refusal = std::move(refusal); });
}

ObjectPtr withStatusOf(const Object& before, ObjectPtr after) {
    if (before.kind != after->kind || !workloadSpec(before))
        return after;
    return editedWorkload(*after, [&]<typename T>(T& stored) {
        const auto& old = static_cast<const T&>(before);
        stored.refusal = old.podTemplate.fingerprint == stored.podTemplate.fingerprint ? old.refusal : nullptr;
        if constexpr (std::is_base_of_v<RevisionHistory, T>) {
            static_cast<RevisionHistory&>(stored) = old;
            if (stored.revisions.empty())
                stored.revisions.push_back({old.updateRevision, std::make_shared<PodTemplate>(old.podTemplate)});
        }
        if constexpr (std::is_same_v<T, StatefulSet>)
            stored.currentRevision = old.currentRevision;
        if constexpr (std::is_same_v<T, Job>)
            stored.status = old.status;
    });
}

std::int64_t wantedPods(const JobSpec& job, const JobStatus& status, std::int64_t active) {
    if (job.suspend || status.ended)
        return 0;
    if (job.completions)
        return std::clamp<std::int64_t>(*job.completions - status.succeeded - status.failedIndexes.size(), 0,
                                        job.replicas);
    // In a work queue, the first success means that no more pods are needed.
    return status.succeeded > 0 ? active : job.replicas;
}

std::optional<std::int64_t> ordinalIn(std::string_view name, std::string_view prefix) {
    if (!name.starts_with(prefix) || !name.substr(prefix.size()).starts_with('-'))
        return {};
    name.remove_prefix(prefix.size() + 1);
    std::int64_t ordinal = 0;
    const auto [end, error] = std::from_chars(name.data(), name.data() + name.size(), ordinal);
    return error == std::errc() && end == name.data() + name.size() ? std::optional(ordinal) : std::nullopt;
}

std::int32_t scaled(CountOrPercent amount, std::int32_t total, bool roundUp) {
    if (!amount.isPercent)
        return amount.value;
    const std::int64_t share = (std::int64_t{amount.value} * total + (roundUp ? 99 : 0)) / 100;
    return static_cast<std::int32_t>(std::min<std::int64_t>(share, std::numeric_limits<std::int32_t>::max()));
}

} // namespace schedlab
