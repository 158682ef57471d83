#include "core/document/placement_export.h"

#include "core/api/storage.h"
#include "core/api/workloads.h"
#include "core/simulation/run.h"

#include <unordered_map>

namespace schedlab {
namespace {

/// `pod` was made from the workload's template.
Value manifestOfMadePod(const Pod& pod, const Value& workload) {
    const Value& owner = workload["spec"].find("jobTemplate") ? workload["spec"]["jobTemplate"] : workload;
    const Value& podTemplate = owner["spec"]["template"];
    Value metadata = Value::map({{"name", pod.meta.name}, {"namespace", pod.meta.ns}});
    for (const auto& [key, value] : pod.meta.labels)
        metadata["labels"][key.str()] = value;
    if (const Value* annotations = podTemplate["metadata"].find("annotations"))
        metadata["annotations"] = *annotations;
    for (const OwnerReference& reference : pod.meta.owners) {
        Value& written = metadata["ownerReferences"].append(Value::map({{"apiVersion", reference.apiVersion},
                                                                        {"kind", reference.kind},
                                                                        {"name", reference.name},
                                                                        {"controller", reference.controller}}));
        if (!reference.uid.empty())
            written["uid"] = reference.uid;
    }

    Value spec = podTemplate["spec"];
    // A StatefulSet adds a volume for each of its claim templates.
    for (const PodVolume& volume : pod.spec.volumes) {
        const auto isSame = [&](const Value& written) { return written["name"].text() == volume.name.str(); };
        if (!volume.claimName.empty() && std::ranges::none_of(std::as_const(spec)["volumes"].items(), isSame))
            spec["volumes"].append(Value::map(
                {{"name", volume.name}, {"persistentVolumeClaim", Value::map({{"claimName", volume.claimName}})}}));
    }
    return Value::map({{"apiVersion", "v1"}, {"kind", "Pod"}, {"metadata", metadata}, {"spec", spec}});
}

void bindInManifest(Value& pod, Symbol node) {
    if (node.empty() || std::as_const(pod)["spec"]["nodeName"].text() == node.str())
        return;
    pod["spec"]["nodeName"] = node;
    pod["spec"].erase("schedulingGates");
    // It tells of the time when the pod was pending.
    pod.erase("status");
}

class PlacementExporter {
public:
    PlacementExporter(const Document& document, const config::Configuration& config, std::span<const PodPlacement> pods)
        : m_document(document), m_config(config), m_pods(pods) {
        for (const PodPlacement& placement : pods)
            m_unwritten[pairKey(placement.pod->meta.ns, placement.pod->meta.name)] = &placement;
    }

    std::string write(std::span<const ObjectPtr> volumes, const std::stop_token& stop) {
        for (const ObjectPtr& object : volumes)
            if (const auto* volume = objectCast<PersistentVolume>(object.get()))
                m_claimsByVolume[volume->meta.name] = volume->claimRef;
        for (std::size_t index = 0; index < m_document.manifestCount() && !stop.stop_requested(); ++index)
            if (m_document.useOf(m_document.place(index).file) != ParsedFile::Use::ConfigOnly ||
                m_document.manifest(index).config)
                writeManifest(index);
        for (const PodPlacement& placement : m_pods)
            if (!stop.stop_requested())
                writeMadePod(placement);
        return stop.stop_requested() ? std::string() : std::move(m_text);
    }

private:
    using Place = std::tuple<std::uint32_t, int, int>;
    static Place placeOf(const Object& object) {
        return {object.location.file.id(), object.location.line, object.location.column};
    }

    void writeManifest(std::size_t index) {
        const Manifest& manifest = m_document.manifest(index);
        if (manifest.config && !(*manifest.config == m_config))
            return;
        Value value = m_document.typedValueOf(index);
        if (Value* metadata = value.find("metadata")) {
            metadata->erase("managedFields");
            if (!manifest.generateName.empty())
                (*metadata)["name"] = manifest.name;
        }
        if (const Pod* pod = objectCast<Pod>(manifest.object.get())) {
            const auto placement = m_unwritten.extract(pairKey(manifest.ns, manifest.name));
            if (placement)
                bindInManifest(value, placement.mapped()->node);
            else if (!pod->isFinished())
                return;
        } else if (const auto* volume = objectCast<PersistentVolume>(manifest.object.get())) {
            if (const auto& claim = m_claimsByVolume[manifest.name]; claim && !volume->claimRef)
                value["spec"]["claimRef"] = Value::map({{"namespace", claim->ns}, {"name", claim->name}});
        } else if (manifest.object && workloadSpec(*manifest.object)) {
            m_workloads[placeOf(*manifest.object)] = value;
        }
        append(value);
    }

    /// A pending one is left to its controller, which will make it again.
    void writeMadePod(const PodPlacement& placement) {
        const Pod& pod = *placement.pod;
        const auto workload = m_workloads.find(placeOf(pod));
        if (placement.node.empty() || workload == m_workloads.end() ||
            !m_unwritten.contains(pairKey(pod.meta.ns, pod.meta.name)))
            return;
        Value value = manifestOfMadePod(pod, workload->second);
        bindInManifest(value, placement.node);
        append(value);
    }

    void append(const Value& manifest) { m_text.append(m_text.empty() ? "" : "---\n").append(toYaml(manifest)); }

    const Document& m_document;
    const config::Configuration& m_config;
    std::span<const PodPlacement> m_pods;
    std::unordered_map<std::uint64_t, const PodPlacement*> m_unwritten;
    std::unordered_map<Symbol, std::optional<ClaimReference>> m_claimsByVolume;
    std::map<Place, Value> m_workloads;
    std::string m_text;
};

} // namespace

std::vector<PodPlacement> finalPlacement(const Run& run) {
    std::map<PodIndex, const PodRecord*> latest;
    for (const ClusterChange& change : run.changes)
        if (const auto* podChange = std::get_if<PodChange>(&change))
            latest[podChange->pod] = &podChange->after;
    std::vector<PodPlacement> pods;
    for (const auto& [index, record] : latest)
        if (record->info)
            pods.push_back({record->info->pod, run.nodeName(record->node)});
    return pods;
}

std::string exportPlacement(const Document& document, std::span<const PodPlacement> pods,
                            std::span<const ObjectPtr> volumes) {
    return PlacementExporter(document, document.snapshot()->inputs.config, pods).write(volumes, {});
}

std::string exportPlacement(const Document& document, const Run& run, const std::stop_token& stop) {
    // Of the versions of one volume, the last counts.
    std::vector<ObjectPtr> volumes;
    for (const ClusterChange& change : run.changes)
        if (const auto* objectChange = std::get_if<ObjectChange>(&change))
            if (objectCast<PersistentVolume>(objectChange->after.get()))
                volumes.push_back(objectChange->after);
    return PlacementExporter(document, run.inputs.config, finalPlacement(run)).write(volumes, stop);
}

} // namespace schedlab
