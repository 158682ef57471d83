// Seeded clusters, for comparing a shortcut with the plain way.
#pragma once

#include <QString>

namespace small_clusters {

/// Overfull nodes, some pods under a budget, and pending pods that outrank some of them. A host port that no other
/// pod has decides nothing, but makes preemption run the filters for every pod that it puts back.
QString crowdedCluster(unsigned seed, int nodes, bool withHostPorts);

/// Large enough for reading and admission to use threads.
QString largeCluster();

/// Rows of replicas that fit, preempt or wait, with every kind of rule, while nodes and namespaces change under them.
QString replicasInRows(unsigned seed, int nodes);

/// Pods of a few sorts in no order, on nodes of which some are tainted, cordoned, full, huge or without a resource.
QString shuffledPods(unsigned seed);

/// Nodes with up to six GPUs, mostly of one model, and pods that claim up to four.
QString gpuCluster(unsigned seed);

/// Pods of which most ask only for room. Each seed has one thing that gives some plugin a say, in a pod, a node or the
/// profile. `settings` go into the profile's pluginConfig.
QString batchCluster(unsigned seed, const QString& settings);

/// Nodes of any size that the columns take, which one pending pod would fill to a whole percent or a byte beside it.
QString nodesAtWholePercents(unsigned seed);

} // namespace small_clusters
