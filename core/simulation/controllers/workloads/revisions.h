// Stands in for ControllerRevisions, which a dump lacks.
#pragma once

#include "core/api/workloads.h"

namespace schedlab {

class WorkloadSync;

/// The set with a revision for its present template, and for each one that its pods are of. The status is written if
/// it had to change. A template that only pods show is worked out from one of them, and has no fingerprint.
std::shared_ptr<const StatefulSet> withRevisions(WorkloadSync& sync, const std::shared_ptr<const StatefulSet>& set);
std::shared_ptr<const DaemonSet> withRevisions(WorkloadSync& sync, const std::shared_ptr<const DaemonSet>& set);

/// Null when that revision is unknown.
const TemplateRevision* findRevision(const RevisionHistory& history, Symbol hash);

} // namespace schedlab
