#include "tests/core/simulation/controllers/played.h"

#include "core/document/loader.h"
#include "core/simulation/simulation.h"
#include "core/simulation/workload_status.h"
#include "tests/support/source_path.h"

#include <stdexcept>

#include <fmt/ranges.h>

namespace schedlab::testing {
namespace {

constexpr std::string_view oneCpuContainer = "containers: [{name: c, image: i, resources: {requests: {cpu: 1}}}]";

std::string linesOf(const Diagnostics& diagnostics) {
    std::string lines;
    for (const Diagnostic& diagnostic : diagnostics)
        lines += toString(diagnostic) + '\n';
    return lines;
}

RunPtr runOfYaml(std::string yaml) {
    LoadResult loaded = loadText(std::move(yaml));
    if (!loaded.ok())
        throw std::invalid_argument(linesOf(loaded.diagnostics));
    return simulate(std::move(loaded.inputs));
}

} // namespace

std::string nodeYaml(std::string_view name, int cpu, std::string_view spec) {
    return fmt::format("---\n{{apiVersion: v1, kind: Node, metadata: {{name: {0}, labels: {{kubernetes.io/hostname: "
                       "{0}}}}}, spec: {{{2}}}, status: {{capacity: {{cpu: {1}, memory: 8Gi, pods: 110}}}}}}\n",
                       name, cpu, spec);
}

std::string workloadYaml(std::string_view kind, std::string_view name, std::string_view spec,
                         std::string_view podSpec) {
    const bool isJob = kind == "Job";
    return fmt::format("---\n{{apiVersion: {}/v1, kind: {}, metadata: {{name: {}}}, spec: {{{}template: {{metadata: "
                       "{{labels: {{app: {}}}}}, spec: {{{}, {}{}}}}}, {}}}}}\n",
                       isJob ? "batch" : "apps", kind, name,
                       isJob ? "" : fmt::format("selector: {{matchLabels: {{app: {}}}}}, ", name), name,
                       oneCpuContainer, isJob ? "restartPolicy: Never, " : "", podSpec, spec);
}

std::string podYaml(std::string_view name, std::string_view metadata, std::string_view spec, std::string_view status) {
    return fmt::format(
        "---\n{{apiVersion: v1, kind: Pod, metadata: {{name: {}, {}}}, spec: {{{}, {}}}, status: {{{}}}}}\n", name,
        metadata, oneCpuContainer, spec, status);
}

std::string ownedBy(std::string_view app, std::string_view kind, std::string_view name, std::string_view labels) {
    return fmt::format("labels: {{app: {}, {}}}, ownerReferences: [{{apiVersion: apps/v1, kind: {}, name: {}, uid: u, "
                       "controller: true}}]",
                       app, labels, kind, name);
}

std::string eventsYaml(std::string_view events) {
    return fmt::format("---\n{{apiVersion: schedlab/v1, kind: Scenario, spec: {{events: [{}]}}}}\n", events);
}

std::string sourceText(const std::string& relativePath) {
    Diagnostics problems;
    return readSourceFile(sourcePath(relativePath), problems).value().text;
}

Played::Played(std::string yaml) : m_inspector(runOfYaml(std::move(yaml))) {}

std::vector<PodRecord> Played::pods() {
    std::vector<PodRecord> existing;
    std::ranges::copy_if(atEnd().pods(), std::back_inserter(existing),
                         [](const PodRecord& pod) { return pod.info != nullptr; });
    return existing;
}

std::string Played::placement() {
    std::vector<std::string> places;
    for (const PodRecord& pod : pods())
        places.push_back(fmt::format("{}@{}{}", pod.info->pod->meta.name, run().nodeName(pod.node),
                                     pod.info->isTerminating() ? "!" : ""));
    return fmt::format("{}", fmt::join(places, " "));
}

std::string Played::counts() {
    std::map<std::string, int> byNode;
    for (const PodRecord& pod : pods())
        if (pod.stage != PodStage::Finished)
            ++byNode[run().nodeName(pod.node).str()];
    std::string text;
    for (const auto& [node, count] : byNode)
        text += fmt::format("{}{}={}", text.empty() ? "" : " ", node, count);
    return text;
}

std::string Played::workload(std::string_view name) const {
    std::vector<std::string> parts;
    for (const WorkloadStatus& status : workloadStatuses(run())) {
        if (status.workload.name.str() != name)
            continue;
        for (const auto& [word, count] : {std::pair("wanted", status.wanted), std::pair("placed", status.placed),
                                          std::pair("updated", status.updated), std::pair("pending", status.pending),
                                          std::pair("terminating", status.terminating),
                                          std::pair("succeeded", status.succeeded), std::pair("failed", status.failed)})
            if (count != 0)
                parts.push_back(fmt::format("{} {}", word, count));
        if (const std::string trouble = describeTrouble(status); !trouble.empty())
            parts.push_back(trouble);
    }
    return fmt::format("{}", fmt::join(parts, ", "));
}

std::string Played::diagnostics() const {
    return linesOf(run().diagnostics);
}

} // namespace schedlab::testing
