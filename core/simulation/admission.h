#pragma once

#include "core/api/policy.h"
#include "core/api/refusal.h"
#include "core/base/release.h"

#include <map>
#include <span>
#include <unordered_map>

namespace schedlab {

/// What the API server does to a new pod: defaults, the admission plugins that are on by default, and the checks
/// that only their result allows.
class Admission {
public:
    /// Picks out the PriorityClasses, RuntimeClasses and LimitRanges.
    explicit Admission(std::span<const ObjectPtr> objects, const Release& release = {});
    /// An object that was created or changed later. Other kinds are ignored.
    void observe(const ObjectPtr& object);
    /// An object that was deleted.
    void forget(const ObjectRef& object);

    /// The pod as the API server would store it, or null, with errors, if it would refuse it.
    /// A pod that is `admitted` already only loses the fields that the release drops.
    PodPtr admit(const PodPtr& pod, Diagnostics& diagnostics) const;
    PodPtr admit(PodPtr pod, std::vector<Refusal>& refusals) const;
    /// If so, both admit any pod alike.
    bool hasSameRules(const Admission& other) const;

private:
    template <typename T>
    using ByName = std::map<Symbol, std::shared_ptr<const T>, Symbol::ByText>;
    class Request;

    Release m_release;
    ByName<PriorityClass> m_priorityClasses;
    ByName<RuntimeClass> m_runtimeClasses;
    std::unordered_map<Symbol, ByName<LimitRange>> m_limitRangesByNamespace;
};

/// An error, or for a quota a warning, that names the pod.
Diagnostic diagnosticOf(const Refusal& refusal, const Pod& pod);

} // namespace schedlab
