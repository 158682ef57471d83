#include "core/plugins/custom/cel_inputs.h"

namespace schedlab {
namespace {

enum CelVariable : std::size_t { PodVariable, NodeVariable, PodsVariable, PlacedPodsVariable };

std::vector<cel::Variable> makePluginVariables() {
    using cel::Type;
    constexpr cel::Kind text = cel::Kind::String;
    const Type texts = Type::mapOf(text, text);
    const Type amounts = Type::mapOf(text, cel::Kind::Int);
    const Type metadata =
        Type::objectOf("metadata", {{"name", text}, {"namespace", text}, {"labels", texts}, {"annotations", texts}});
    const Type podSpec = Type::objectOf(
        "spec",
        {{"priority", cel::Kind::Int}, {"priorityClassName", text}, {"schedulerName", text}, {"nodeSelector", texts}});
    const Type pod = Type::objectOf(
        "pod", {{"metadata", metadata}, {"spec", podSpec}, {"images", Type::listOf(text)}, {"requests", amounts}});
    const Type taint = Type::objectOf("taint", {{"key", text}, {"value", text}, {"effect", text}});
    const Type nodeSpec = Type::objectOf("spec", {{"unschedulable", cel::Kind::Bool}, {"taints", Type::listOf(taint)}});
    const Type node = Type::objectOf(
        "node", {{"metadata", metadata}, {"spec", nodeSpec}, {"allocatable", amounts}, {"requested", amounts}});
    return {{"pod", pod}, {"node", node}, {"pods", Type::listOf(pod)}, {"placedPods", Type::listOf(pod)}};
}

cel::Value textValue(Symbol text) {
    return cel::Value::ofString(text.str());
}

cel::Value labelsValue(const Labels& labels) {
    cel::Value::Entries entries;
    for (const auto& [key, value] : labels)
        entries.emplace_back(textValue(key), textValue(value));
    return cel::Value::ofMap(std::move(entries));
}

cel::Value metadataValue(const ObjectMeta& meta) {
    return cel::Value::ofObject({{"name", textValue(meta.name)},
                                 {"namespace", textValue(meta.ns)},
                                 {"labels", labelsValue(meta.labels)},
                                 {"annotations", labelsValue(meta.annotations)}});
}

/// A resource that is not listed counts as zero.
cel::Value amountsValue(const Resources& resources, std::int64_t pods) {
    cel::Value::Entries entries{{textValue(names::pods), cel::Value::ofInt(pods)}};
    for (const Symbol name : {names::cpu, names::memory, names::ephemeralStorage})
        entries.emplace_back(textValue(name), cel::Value::ofInt(resources.get(name)));
    for (const auto& [name, amount] : resources.scalars)
        if (amount != 0)
            entries.emplace_back(textValue(name), cel::Value::ofInt(amount));
    return cel::Value::ofMap(std::move(entries), cel::Value::ofInt(0));
}

} // namespace

cel::ProgramPtr compilePluginExpression(ExtensionPoint point, std::string source) {
    static const std::vector<cel::Variable> variables = makePluginVariables();
    const std::size_t last = point == ExtensionPoint::PreFilter ? PodVariable
                             : point == ExtensionPoint::Permit  ? PlacedPodsVariable
                                                                : PodsVariable;
    return std::make_shared<cel::Program>(std::move(source), std::span(variables).first(last + 1),
                                          point == ExtensionPoint::Score ? cel::Kind::Int : cel::Kind::Bool);
}

void CelInputs::podChanged(const PodRecord& before, const PodRecord& after) {
    if (before.info && !after.info)
        m_pods.erase(before.info->index);
}

void CelInputs::objectChanged(const ObjectPtr& before, const ObjectPtr& /*after*/) {
    if (before && before->kind == Kind::Node)
        m_nodes.erase(before->meta.name);
}

bool CelInputs::dependsOnPods(const cel::Program& program) {
    return program.uses(PodsVariable) || program.source().find("requested") != std::string::npos;
}

std::vector<cel::Value> CelInputs::of(const cel::Program& program, const PodInfo& pod, const NodeInfo* node) {
    const std::scoped_lock lock(m_mutex);
    std::vector<cel::Value> values(program.variableCount());
    values[PodVariable] = podValue(pod);
    if (program.uses(NodeVariable))
        values[NodeVariable] = nodeValue(*node);
    if (program.uses(PodsVariable)) {
        cel::Value::List others;
        for (const PodInfo* other : node->pods)
            if (other->index != pod.index)
                others.push_back(podValue(*other));
        values[PodsVariable] = cel::Value::ofList(std::move(others));
    }
    if (program.uses(PlacedPodsVariable)) {
        cel::Value::List others;
        for (const PodRecord& other : m_cluster.pods())
            if (other.isOnNode() && other.info->index != pod.index && other.info->pod->meta.ns == pod.pod->meta.ns)
                others.push_back(podValue(*other.info));
        values[PlacedPodsVariable] = cel::Value::ofList(std::move(others));
    }
    return values;
}

cel::Value CelInputs::podValue(const PodInfo& pod) {
    auto& [madeFrom, value] = m_pods[pod.index];
    if (madeFrom == pod.pod)
        return value;
    madeFrom = pod.pod;
    const PodSpec& spec = pod.pod->spec;
    cel::Value::List images;
    for (const Container& container : spec.containers)
        images.push_back(textValue(container.image));
    return value = cel::Value::ofObject(
               {{"metadata", metadataValue(pod.pod->meta)},
                {"spec", cel::Value::ofObject({{"priority", cel::Value::ofInt(pod.priority)},
                                               {"priorityClassName", textValue(spec.priorityClassName)},
                                               {"schedulerName", textValue(spec.schedulerName)},
                                               {"nodeSelector", labelsValue(spec.nodeSelector)}})},
                {"images", cel::Value::ofList(std::move(images))},
                {"requests", amountsValue(pod.requested, 1)}});
}

cel::Value CelInputs::nodeValue(const NodeInfo& node) {
    cel::Value::Entries& lasting = m_nodes[node.name];
    if (lasting.empty()) {
        cel::Value::List taints;
        for (const Taint& taint : node.node->taints)
            taints.push_back(cel::Value::ofObject({{"key", textValue(taint.key)},
                                                   {"value", textValue(taint.value)},
                                                   {"effect", cel::Value::ofString(toString(taint.effect))}}));
        lasting = cel::Value::ofObject(
                      {{"metadata", metadataValue(node.node->meta)},
                       {"spec", cel::Value::ofObject({{"unschedulable", cel::Value::ofBool(node.unschedulable)},
                                                      {"taints", cel::Value::ofList(std::move(taints))}})},
                       {"allocatable", amountsValue(node.allocatable, node.allowedPods)}})
                      .entries();
    }
    cel::Value::Entries fields = lasting;
    fields.emplace_back(cel::Value::ofString("requested"), amountsValue(node.requested, std::ssize(node.pods)));
    return cel::Value::ofMap(std::move(fields));
}

} // namespace schedlab
