#include "core/snapshot/pruned_targets.h"

#include "core/api/workloads.h"
#include "core/snapshot/prune.h"

#include <set>

namespace schedlab {

Diagnostics findPrunedTargets(const Inputs& inputs) {
    Diagnostics warnings;
    if (inputs.applied.empty())
        return warnings;
    const Symbol mark(prunedTemplateAnnotation);
    std::set<std::pair<Kind, std::uint64_t>> pruned;
    for (const ObjectPtr& object : inputs.objects)
        if (const WorkloadSpec* workload = workloadSpec(*object);
            workload && workload->podTemplate.annotations.contains(mark))
            pruned.emplace(object->kind, pairKey(object->meta.ns, object->meta.name));
    for (const Change& change : inputs.applied)
        if (const auto* apply = std::get_if<change::Apply>(&change);
            apply && pruned.contains({apply->object->kind, pairKey(apply->object->meta.ns, apply->object->meta.name)}))
            warnings.push_back(
                {Severity::Warning,
                 apply->object->location,
                 {},
                 fmt::format("{} comes from a snapshot, which lacks env, args and probes, so any of these "
                             "here counts as a change that rolls its pods; --live or a dump has them",
                             describe(apply->object->ref()))});
    return warnings;
}

} // namespace schedlab
