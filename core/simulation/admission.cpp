#include "core/simulation/admission.h"

#include "core/api/gated_fields.h"
#include "core/api/pod_defaults.h"
#include "core/base/behaviour.h"
#include "core/text/suggest.h"

#include <array>

namespace schedlab {
namespace {

constexpr std::int64_t defaultTolerationSeconds = 300;

/// Whatever `narrow` tolerates, `wide` does too, and for as long.
bool coversToleration(const Toleration& wide, const Toleration& narrow) {
    if (wide == narrow)
        return true;
    if ((wide.key != narrow.key && !(wide.key.empty() && wide.exists)) || (wide.effect && wide.effect != narrow.effect))
        return false;
    if (wide.tolerationSeconds && (!narrow.tolerationSeconds || *narrow.tolerationSeconds > *wide.tolerationSeconds))
        return false;
    return wide.exists || (!narrow.exists && narrow.value == wide.value);
}

std::vector<Toleration> withoutRedundantTolerations(std::span<const Toleration> all) {
    std::vector<Toleration> kept;
    for (std::size_t index = 0; index < all.size(); ++index) {
        const auto covers = [&](const Toleration& other) { return coversToleration(other, all[index]); };
        const auto coversMore = [&](const Toleration& other) { return other != all[index] && covers(other); };
        if (std::ranges::none_of(kept, covers) && std::ranges::none_of(all.subspan(index + 1), coversMore))
            kept.push_back(all[index]);
    }
    return kept;
}

void addDefaultTolerations(PodSpec& spec) {
    static const std::array keys{Symbol("node.kubernetes.io/not-ready"), Symbol("node.kubernetes.io/unreachable")};
    spec.tolerations.reserve(spec.tolerations.size() + keys.size());
    for (const Symbol key : keys) {
        const auto mentionsKey = [key](const Toleration& toleration) {
            return (toleration.key == key || toleration.key.empty()) &&
                   toleration.effect.value_or(TaintEffect::NoExecute) == TaintEffect::NoExecute;
        };
        if (std::ranges::none_of(spec.tolerations, mentionsKey))
            spec.tolerations.push_back({key, true, {}, TaintEffect::NoExecute, defaultTolerationSeconds});
    }
}

bool hasOnlyHugePages(const ResourceList& requests) {
    return !requests.contains(names::cpu) && !requests.contains(names::memory) &&
           std::ranges::any_of(requests, isHugePagesName, &ResourceList::Entry::first);
}

template <typename Classes>
std::string suggestClass(Symbol name, const Classes& classes) {
    std::vector<std::string_view> known;
    known.reserve(classes.size());
    for (const auto& entry : classes)
        known.push_back(entry.first.str());
    const std::string guess = didYouMean(name.str(), known);
    return guess.empty() ? "; add one, or remove this field" : guess;
}

ObjectPtr builtInClass(std::string_view name) {
    auto priorityClass = std::make_shared<PriorityClass>();
    priorityClass->meta.name = Symbol(name);
    priorityClass->value = *systemPriority(priorityClass->meta.name);
    return priorityClass;
}

} // namespace

/// One pod on its way through the API server.
class Admission::Request {
public:
    Request(const Admission& admission, Pod& pod, std::vector<Refusal>& refusals)
        : m_admission(admission), m_pod(pod), m_spec(pod.spec), m_refusals(refusals) {}

    bool run() {
        applyPodDefaults(m_spec);
        forEachLimit([this](const LimitRange&, const LimitRangeItem& item) { applyLimitDefaults(item); });
        resolvePriority();
        addDefaultTolerations(m_spec);
        applyRuntimeClass();
        mergeLabelKeys();
        checkResources();
        forEachLimit([this](const LimitRange& range, const LimitRangeItem& item) { checkLimits(range, item); });
        // Reading the stored pod back defaults it again, now with what a LimitRange has added.
        applyPodDefaults(m_spec);
        return !m_refused;
    }

private:
    void refuse(std::string field, std::string reason, Refusal::Cause cause = Refusal::Cause::Invalid,
                std::optional<ObjectRef> object = {}) {
        m_refused = true;
        m_refusals.push_back({cause, std::move(reason), std::move(field), object});
    }

    template <typename Visit>
    void forEachLimit(Visit visit) const {
        const auto ranges = m_admission.m_limitRangesByNamespace.find(m_pod.meta.ns);
        if (ranges == m_admission.m_limitRangesByNamespace.end())
            return;
        for (const auto& [name, range] : ranges->second)
            for (const LimitRangeItem& item : range->limits)
                visit(*range, item);
    }

    template <typename Visit>
    void forEachContainer(Visit visit) {
        for (std::size_t index = 0; index < m_spec.containers.size(); ++index)
            visit(m_spec.containers[index], ContainerPlace{"containers", index});
        for (std::size_t index = 0; index < m_spec.initContainers.size(); ++index)
            visit(m_spec.initContainers[index], ContainerPlace{"initContainers", index});
    }

    struct ContainerPlace {
        std::string_view list;
        std::size_t index = 0;
        std::string resourcesField() const {
            return list.empty() ? "spec" : fmt::format("spec.{}[{}].resources", list, index);
        }
    };

    void applyLimitDefaults(const LimitRangeItem& item) {
        if (item.type.str() != "Container")
            return;
        forEachContainer([&](Container& container, ContainerPlace) {
            addMissing(container.resources.limits, item.defaultLimit);
            addMissing(container.resources.requests, item.defaultRequest);
        });
    }

    /// Of several defaults, the lowest counts.
    const PriorityClass* defaultPriorityClass() const {
        const PriorityClass* lowest = nullptr;
        for (const auto& [name, candidate] : m_admission.m_priorityClasses)
            if (candidate->globalDefault && (!lowest || candidate->value < lowest->value))
                lowest = candidate.get();
        return lowest;
    }

    void resolvePriority() {
        const auto& classes = m_admission.m_priorityClasses;
        const Symbol name = m_spec.priorityClassName;
        const auto named = classes.find(name);
        if (!name.empty() && named == classes.end()) {
            refuse("spec.priorityClassName",
                   fmt::format("there is no PriorityClass named \"{}\"{}", name, suggestClass(name, classes)),
                   Refusal::Cause::NoPriorityClass, ObjectRef{Kind::PriorityClass, {}, name});
            return;
        }
        const PriorityClass* found = name.empty() ? defaultPriorityClass() : named->second.get();
        const std::int32_t priority = found ? found->value : 0;
        const PreemptionPolicy policy = found ? found->preemptionPolicy : PreemptionPolicy::PreemptLowerPriority;
        if (m_spec.priority.value_or(priority) != priority)
            refuse("spec.priority", fmt::format("the priority comes from a PriorityClass, and would be {}; remove "
                                                "this field, and name a class in priorityClassName",
                                                priority));
        if (m_spec.preemptionPolicy.value_or(policy) != policy)
            refuse("spec.preemptionPolicy", "the policy comes from the PriorityClass; set it there instead");
        m_spec.priorityClassName = found ? found->meta.name : Symbol();
        m_spec.priority = priority;
        m_spec.preemptionPolicy = policy;
    }

    void applyRuntimeClass() {
        const auto& classes = m_admission.m_runtimeClasses;
        const Symbol name = m_spec.runtimeClassName;
        const auto named = classes.find(name);
        if (!name.empty() && named == classes.end()) {
            refuse("spec.runtimeClassName",
                   fmt::format("there is no RuntimeClass named \"{}\"{}", name, suggestClass(name, classes)),
                   Refusal::Cause::NoRuntimeClass, ObjectRef{Kind::RuntimeClass, {}, name});
            return;
        }
        if (!m_spec.overhead.empty() && (name.empty() || m_spec.overhead != named->second->overhead))
            refuse("spec.overhead",
                   "the overhead comes from a RuntimeClass; set it there as overhead.podFixed instead");
        if (name.empty())
            return;
        const RuntimeClass& runtime = *named->second;
        m_spec.overhead = runtime.overhead;
        for (const auto& [key, value] : runtime.nodeSelector) {
            if (const Symbol* own = m_spec.nodeSelector.find(key); own && *own != value)
                refuse("spec.nodeSelector",
                       fmt::format("it selects {0}={1}, but RuntimeClass {2} selects {0}={3}", key, *own, name, value));
            m_spec.nodeSelector[key] = value;
        }
        if (runtime.nodeSelector.empty() && runtime.tolerations.empty())
            return;
        m_spec.tolerations.insert(m_spec.tolerations.end(), runtime.tolerations.begin(), runtime.tolerations.end());
        m_spec.tolerations = withoutRedundantTolerations(m_spec.tolerations);
    }

    void mergeLabelKeys() {
        for (PodAffinityRules* rules : {&m_spec.podAffinity, &m_spec.podAntiAffinity}) {
            for (auto* terms : {&rules->required, &rules->preferred}) {
                for (PodAffinityTerm& term : *terms) {
                    mergeKeys(term.labelSelector, term.matchLabelKeys, Operator::In, "spec.affinity");
                    mergeKeys(term.labelSelector, term.mismatchLabelKeys, Operator::NotIn, "spec.affinity");
                }
            }
        }
        // Without the merge, the scheduler reads these keys itself.
        const bool merges = m_admission.m_release.has(Behaviour::MatchLabelKeysInPodTopologySpreadSelectorMerge);
        for (TopologySpreadConstraint& constraint : m_spec.topologySpreadConstraints) {
            std::optional<LabelSelector> merged = constraint.labelSelector;
            mergeKeys(merged, constraint.matchLabelKeys, Operator::In, "spec.topologySpreadConstraints");
            if (merges)
                constraint.labelSelector = std::move(merged);
        }
    }

    void mergeKeys(std::optional<LabelSelector>& selector, std::span<const Symbol> keys, Operator op,
                   const char* field) {
        for (const Symbol key : keys) {
            const Symbol* value = m_pod.meta.labels.find(key);
            if (!selector || !value)
                continue;
            if (op == Operator::In && std::ranges::count(selector->requirements, key, &Requirement::key) > 0)
                refuse(field, fmt::format("{} is in both matchLabelKeys and the labelSelector; keep one", key));
            selector->requirements.push_back({key, op, {*value}});
        }
    }

    std::optional<ObjectRef> rangeWithDefaultLimit(Symbol resource) const {
        std::optional<ObjectRef> first;
        forEachLimit([&](const LimitRange& range, const LimitRangeItem& item) {
            if (!first && item.defaultLimit.contains(resource))
                first = range.ref();
        });
        return first;
    }

    void checkResources() {
        forEachContainer([&](const Container& container, ContainerPlace place) {
            if (hasOnlyHugePages(container.resources.requests))
                refuse(place.resourcesField(), "huge pages need a request for cpu or memory beside them");
            for (const auto& [resource, limit] : container.resources.limits) {
                if (const Quantity request = container.resources.requests.get(resource); request > limit)
                    refuse(place.resourcesField(),
                           fmt::format("it requests {} of {}, above the limit of {} that a LimitRange gives it; set a "
                                       "limit of its own",
                                       request.toString(), resource, limit.toString()),
                           Refusal::Cause::LimitRange, rangeWithDefaultLimit(resource));
                const Quantity* podLimit = m_spec.resources.limits.find(resource);
                if (podLimit && limit > *podLimit && place.list == "containers")
                    refuse(place.resourcesField(), fmt::format("its {} limit, {}, is above the pod's, {}", resource,
                                                               limit.toString(), podLimit->toString()));
            }
        });
        if (m_spec.resources.requests.empty())
            return;
        const ResourceList needed = containerTotal(m_spec, &ResourceRequirements::requests);
        for (const auto& [resource, request] : m_spec.resources.requests) {
            const Quantity* limit = m_spec.resources.limits.find(resource);
            const Quantity allowed = limit ? std::min(request, *limit) : request;
            if (needed.get(resource) > allowed)
                refuse("spec.resources", fmt::format("its containers request {} of {}, more than the pod's {}",
                                                     needed.get(resource).toString(), resource, allowed.toString()));
        }
    }

    ResourceList podTotal(ResourceList ResourceRequirements::* which) const {
        ResourceList total = m_spec.resources.*which;
        addMissing(total, containerTotal(m_spec, which));
        return total;
    }

    void checkLimits(const LimitRange& range, const LimitRangeItem& item) {
        if (item.type.str() == "Pod")
            checkBounds(range, item,
                        {podTotal(&ResourceRequirements::requests), podTotal(&ResourceRequirements::limits)}, {});
        else if (item.type.str() == "Container")
            forEachContainer([&](const Container& container, ContainerPlace place) {
                checkBounds(range, item, container.resources, place);
            });
    }

    void checkBounds(const LimitRange& range, const LimitRangeItem& item, const ResourceRequirements& resources,
                     ContainerPlace place) {
        const auto broken = [&](std::string_view rule, Symbol resource, Quantity bound) {
            const auto spell = [resource](const ResourceList& list) {
                return list.contains(resource) ? list.get(resource).toString() : "not set";
            };
            refuse(
                place.resourcesField(),
                fmt::format("LimitRange {} sets the {} for {} per {} to {}, but the request is {} and the limit is {}",
                            range.meta.name, rule, resource, item.type, bound.toString(), spell(resources.requests),
                            spell(resources.limits)),
                Refusal::Cause::LimitRange, range.ref());
        };
        for (const auto& [resource, min] : item.min) {
            const Quantity* request = resources.requests.find(resource);
            const Quantity* limit = resources.limits.find(resource);
            if (!request || *request < min || (limit && *limit < min))
                broken("minimum", resource, min);
        }
        for (const auto& [resource, max] : item.max)
            if (const Quantity* limit = resources.limits.find(resource);
                !limit || *limit > max || resources.requests.get(resource) > max)
                broken("maximum", resource, max);
        for (const auto& [resource, ratio] : item.maxLimitRequestRatio) {
            const auto request = static_cast<double>(resources.requests.get(resource).milliValue());
            const auto limit = static_cast<double>(resources.limits.get(resource).milliValue());
            if (request == 0 || limit == 0 || limit / request * 1000 > static_cast<double>(ratio.milliValue()))
                broken("highest ratio of limit to request", resource, ratio);
        }
    }

    const Admission& m_admission;
    Pod& m_pod;
    PodSpec& m_spec;
    std::vector<Refusal>& m_refusals;
    bool m_refused = false;
};

Admission::Admission(std::span<const ObjectPtr> objects, const Release& release) : m_release(release) {
    static const std::array builtIn{builtInClass("system-cluster-critical"), builtInClass("system-node-critical")};
    for (const ObjectPtr& priorityClass : builtIn)
        observe(priorityClass);
    for (const ObjectPtr& object : objects)
        observe(object);
}

void Admission::observe(const ObjectPtr& object) {
    if (auto priorityClass = objectCast<PriorityClass>(object))
        m_priorityClasses[object->meta.name] = std::move(priorityClass);
    else if (auto runtimeClass = objectCast<RuntimeClass>(object))
        m_runtimeClasses[object->meta.name] = std::move(runtimeClass);
    else if (auto range = objectCast<LimitRange>(object))
        m_limitRangesByNamespace[object->meta.ns][object->meta.name] = std::move(range);
}

void Admission::forget(const ObjectRef& object) {
    if (object.kind == Kind::PriorityClass && !systemPriority(object.name))
        m_priorityClasses.erase(object.name);
    else if (object.kind == Kind::RuntimeClass)
        m_runtimeClasses.erase(object.name);
    else if (object.kind == Kind::LimitRange)
        m_limitRangesByNamespace[object.ns].erase(object.name);
}

bool Admission::hasSameRules(const Admission& other) const {
    return m_release == other.m_release && m_priorityClasses == other.m_priorityClasses &&
           m_runtimeClasses == other.m_runtimeClasses && m_limitRangesByNamespace == other.m_limitRangesByNamespace;
}

Diagnostic diagnosticOf(const Refusal& refusal, const Pod& pod) {
    return {refusal.isByQuota() ? Severity::Warning : Severity::Error, pod.location, refusal.field,
            fmt::format("the API server would refuse pod {}: {}", pod.meta.key(), refusal.message)};
}

PodPtr Admission::admit(const PodPtr& pod, Diagnostics& diagnostics) const {
    std::vector<Refusal> refusals;
    PodPtr stored = admit(pod, refusals);
    for (const Refusal& refusal : refusals)
        diagnostics.push_back(diagnosticOf(refusal, *pod));
    return stored;
}

PodPtr Admission::admit(PodPtr pod, std::vector<Refusal>& refusals) const {
    pod = objectCast<Pod>(withoutDroppedFields(std::move(pod), m_release));
    if (pod->admitted)
        return pod;
    // One that a controller has just made is nobody else's, and needs no copy.
    auto stored = pod.use_count() == 1 ? std::const_pointer_cast<Pod>(pod) : std::make_shared<Pod>(*pod);
    stored->admitted = true;
    return Request(*this, *stored, refusals).run() ? stored : nullptr;
}

} // namespace schedlab
