// What the expressions of a declared plugin can see.
#pragma once

#include "core/base/extension_point.h"
#include "core/cel/program.h"
#include "core/framework/cluster.h"

#include <mutex>

namespace schedlab {

/// PreFilter sees `pod`; Filter and Score also `node` and `pods`; Permit also `placedPods`. Never null.
cel::ProgramPtr compilePluginExpression(ExtensionPoint point, std::string source);

/// Pods and nodes as CEL values, each made once. Safe on several threads while the cluster stands still.
class CelInputs final : public ClusterIndex {
public:
    explicit CelInputs(const Cluster& cluster) : m_cluster(cluster) {}
    void podChanged(const PodRecord& before, const PodRecord& after) override;
    void objectChanged(const ObjectPtr& before, const ObjectPtr& after) override;

    /// The program's variables; `node` is null at PreFilter. The pod itself is never among the other pods.
    std::vector<cel::Value> of(const cel::Program& program, const PodInfo& pod, const NodeInfo* node);
    /// Whether evicting pods from a node can change what the program says about it.
    static bool dependsOnPods(const cel::Program& program);

private:
    cel::Value podValue(const PodInfo& pod);
    cel::Value nodeValue(const NodeInfo& node);

    const Cluster& m_cluster;
    std::mutex m_mutex;
    std::unordered_map<PodIndex, std::pair<PodPtr, cel::Value>> m_pods;
    /// All but `requested`, by name.
    std::unordered_map<Symbol, cel::Value::Entries> m_nodes;
};

} // namespace schedlab
