// Why workloads are stuck at the end of a run, and what would cure them. Call all of these on a worker.
#pragma once

#include "core/questions/diagnose/problem.h"
#include "core/simulation/run.h"

#include <functional>
#include <stop_token>

namespace schedlab {

/// It lacks pods, or cannot finish its rollout.
bool isStuck(const WorkloadStatus& status);

/// The stuck workloads with their causes, worst first, and without remedies: this makes no new run. With `among`, only
/// the workloads that it accepts. Incomplete when stopped.
std::vector<Problem> findProblems(const Run& run, const std::stop_token& stop = {},
                                  const std::function<bool(const WorkloadStatus&)>& among = {});
/// The same for a caller that has the run's statuses, or some of them.
std::vector<Problem> findProblemsAmong(std::span<const WorkloadStatus> statuses, const Run& run,
                                       const std::stop_token& stop = {});

/// The same for one workload; none when it is well, or unknown. `pod` chooses among its waiting pods, by name.
std::optional<Problem> findProblem(const Run& run, const WorkloadRef& workload, Symbol pod = {});

/// Fills in `remedies` and `caveat`, by several what-ifs of the run. `onFound` is called with each remedy as soon as
/// it is settled, best first.
void addRemedies(const Run& run, Problem& problem, const std::stop_token& stop = {},
                 const std::function<void(const Remedy&)>& onFound = {});
/// The same for many, side by side. On a large cluster most get only their first proven remedy, and beyond some number
/// none. A caveat says so.
void addRemedies(const Run& run, std::vector<Problem>& problems, const std::stop_token& stop = {});

/// Where a workload's placed pods are at the end of the run; none when there is no such workload.
std::optional<Placement> findPlacement(const Run& run, const WorkloadRef& workload);

/// The nodes that a DaemonSet's controller has tied its waiting pods to, sorted by name.
std::vector<Symbol> nodesAwaited(const WorkloadStatus& status);

} // namespace schedlab
