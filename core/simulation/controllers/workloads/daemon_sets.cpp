#include "core/simulation/controllers/workloads/daemon_placement.h"
#include "core/simulation/controllers/workloads/generated_names.h"
#include "core/simulation/controllers/workloads/workload_sync.h"

#include <unordered_set>

namespace schedlab {
namespace {

/// The pod for any node.
PodPtr daemonPattern(const DaemonSet& set) {
    const std::shared_ptr<Pod> pod = podFromTemplate(set);
    pod->meta.labels[Symbol("controller-revision-hash")] = generatedHash(set.ref(), 1);
    pod->meta.labels[Symbol("pod-template-generation")] = Symbol("1");
    pod->spec = daemonPodSpec(set);
    return pod;
}

/// The node that a daemon pod is on, or else is pinned to.
Symbol targetNodeOf(const Cluster& cluster, const PodRecord& record) {
    if (record.isOnNode())
        return cluster.node(record.node).name;
    const PodSpec& spec = record.info->pod->spec;
    if (spec.nodeName.empty() && spec.nodeAffinity.required)
        for (const NodeSelectorTerm& term : spec.nodeAffinity.required->terms)
            for (const Requirement& field : term.matchFields)
                if (field.op == Operator::In && field.values.size() == 1)
                    return field.values.front();
    return spec.nodeName;
}

/// Deletes the pods that have ended or whose node no longer suits, and returns the nodes that still have one.
std::unordered_set<Symbol> pruneDaemonPods(WorkloadSync& sync, const DaemonSet& set, const PodSpec& spec) {
    const Cluster& cluster = sync.cluster();
    std::unordered_set<Symbol> served;
    for (const PodIndex pod : sync.ownership().podsOf(set.ref())) {
        const PodRecord& record = cluster.pod(pod);
        const Symbol target = targetNodeOf(cluster, record);
        const NodeInfo* node = cluster.findNode(target);
        const bool hasLostItsNode = !target.empty() && record.isPending() && sync.world().now() > Duration::zero();
        const bool mustGo =
            record.stage == PodStage::Finished || (node ? !daemonMayStay(spec, *node->node) : hasLostItsNode);
        if (mustGo && !record.info->isTerminating())
            sync.deleteSurplus(set, {pod}, 1);
        if (cluster.pod(pod).info)
            served.insert(target);
    }
    return served;
}

} // namespace

void syncDaemonSet(WorkloadSync& sync, const DaemonSet& set) {
    const PodPtr pattern = daemonPattern(set);
    const std::unordered_set<Symbol> served = pruneDaemonPods(sync, set, pattern->spec);
    std::vector<Symbol> lacking;
    for (const Node* node : sync.cluster().all<Node>())
        if (!served.contains(node->meta.name) && daemonShouldRun(pattern->spec, *node))
            lacking.push_back(node->meta.name);
    if (lacking.empty() || !sync.mayCreate(set, lacking.size()))
        return;
    const std::string prefix = set.meta.name.str() + '-';
    for (const Symbol node : lacking) {
        auto pod = std::make_shared<Pod>(*pattern);
        pod->meta.name = sync.freePodName(set, prefix);
        const Requirement pin{names::metadataName, Operator::In, {node}};
        pod->spec.nodeAffinity.required = NodeSelector{{NodeSelectorTerm{{}, {pin}}}};
        if (!sync.create(std::move(pod)))
            return;
    }
}

} // namespace schedlab
