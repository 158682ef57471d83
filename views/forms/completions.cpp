#include "views/forms/completions.h"

#include "core/api/storage.h"
#include "core/api/workloads.h"
#include "views/theme/text.h"

#include <unordered_set>

namespace schedlab {
namespace {

constexpr std::size_t mostCompletions = 5000;

std::optional<Kind> kindBehind(Hint hint, const std::string& context) {
    static const std::map<Hint, Kind> kinds{{Hint::Nodes, Kind::Node},
                                            {Hint::Namespaces, Kind::Namespace},
                                            {Hint::PriorityClasses, Kind::PriorityClass},
                                            {Hint::StorageClasses, Kind::StorageClass},
                                            {Hint::Volumes, Kind::PersistentVolume},
                                            {Hint::Claims, Kind::PersistentVolumeClaim},
                                            {Hint::DeviceClaims, Kind::ResourceClaim},
                                            {Hint::DeviceClaimTemplates, Kind::ResourceClaimTemplate}};
    const auto found = kinds.find(hint);
    return hint == Hint::Objects  ? kindNamed(context)
           : found != kinds.end() ? std::optional(found->second)
                                  : std::nullopt;
}

class CompletionCollector {
public:
    CompletionCollector(Hint hint, const std::string& context)
        : m_hint(hint), m_key(context), m_kind(kindBehind(hint, context)) {}

    void offer(Hint hint, Symbol word) {
        if (hint == m_hint && !word.empty() && m_words.size() < mostCompletions)
            m_words.insert(word);
    }

    void visit(const Object& object) {
        if (object.kind == m_kind)
            offer(m_hint, object.meta.name);
        offer(Hint::Namespaces, object.meta.ns);
        if (const auto* node = objectCast<Node>(&object))
            visitNode(*node);
        else if (const auto* pod = objectCast<Pod>(&object))
            visitPod(pod->meta.labels, pod->spec);
        else if (const WorkloadSpec* workload = workloadSpec(object))
            visitPod(workload->podTemplate.labels, workload->podTemplate.spec);
        else if (const auto* storageClass = objectCast<StorageClass>(&object))
            offer(Hint::Drivers, storageClass->provisioner);
        else if (object.kind == Kind::CSIDriver)
            offer(Hint::Drivers, object.meta.name);
    }

    QStringList sorted() const {
        QStringList words;
        for (const Symbol word : m_words)
            words << qs(word);
        words.sort();
        return words;
    }

private:
    void visitLabels(const Labels& labels, Hint keys, Hint values) {
        if (m_hint == values)
            offer(values, labels.get(m_key));
        else if (m_hint == keys)
            for (const auto& [key, value] : labels)
                offer(keys, key);
    }

    void visitNode(const Node& node) {
        visitLabels(node.meta.labels, Hint::NodeLabelKeys, Hint::NodeLabelValues);
        offer(Hint::Zones, node.meta.labels.get(names::zoneLabel));
        for (const Taint& taint : node.taints) {
            offer(Hint::TaintKeys, taint.key);
            offer(Hint::TaintValues, taint.key == m_key ? taint.value : Symbol());
        }
        for (const auto& [resource, amount] : node.allocatable)
            offer(Hint::Resources, resource);
        for (const ContainerImage& image : node.images)
            offer(Hint::Images, image.names.empty() ? Symbol() : image.names.back());
    }

    void visitPod(const Labels& labels, const PodSpec& spec) {
        visitLabels(labels, Hint::PodLabelKeys, Hint::PodLabelValues);
        for (const Container& container : spec.containers)
            offer(Hint::Images, container.image);
        for (const Symbol gate : spec.schedulingGates)
            offer(Hint::Gates, gate);
    }

    Hint m_hint;
    Symbol m_key;
    std::optional<Kind> m_kind;
    std::unordered_set<Symbol> m_words;
};

} // namespace

QStringList completionsFor(const Inputs& inputs, Hint hint, const std::string& context) {
    if (hint == Hint::None)
        return {};
    CompletionCollector collector(hint, context);
    for (const Symbol key : {names::hostnameLabel, names::zoneLabel})
        collector.offer(Hint::NodeLabelKeys, key);
    for (const char* resource : {"ephemeral-storage", "hugepages-2Mi", "amd.com/gpu"})
        collector.offer(Hint::Resources, Symbol(resource));
    for (const char* builtIn : {"system-cluster-critical", "system-node-critical"})
        collector.offer(Hint::PriorityClasses, Symbol(builtIn));
    collector.offer(Hint::Drivers, Symbol("kubernetes.io/no-provisioner"));
    for (const auto& profile : inputs.config.profiles)
        collector.offer(Hint::Schedulers, Symbol(profile.schedulerName));
    for (const ObjectPtr& object : inputs.objects)
        collector.visit(*object);
    return collector.sorted();
}

} // namespace schedlab
