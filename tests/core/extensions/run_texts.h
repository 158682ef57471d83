// Small manifests as text, and runs of them.
#pragma once

#include "core/document/loader.h"
#include "core/simulation/inspector.h"
#include "core/simulation/simulation.h"

#include <QString>

#include <fmt/ranges.h>

namespace schedlab::testing::texts {

inline std::string object(std::string_view apiVersion, std::string_view kind, std::string_view rest) {
    return fmt::format("---\n{{apiVersion: {}, kind: {}, {}}}\n", apiVersion, kind, rest);
}

inline std::string node(std::string_view name, int cpu = 4, std::string_view labels = "") {
    return object("v1", "Node",
                  fmt::format("metadata: {{name: {0}, labels: {{kubernetes.io/hostname: {0}, {1}}}}}, "
                              "status: {{allocatable: {{cpu: {2}, memory: 8Gi, pods: 110}}}}",
                              name, labels, cpu));
}

inline std::string pod(std::string_view name, int cpu = 1, std::string_view labels = "",
                       std::string_view moreSpec = "") {
    return object("v1", "Pod",
                  fmt::format("metadata: {{name: {}, labels: {{{}}}}}, spec: {{containers: [{{name: c, image: i, "
                              "resources: {{requests: {{cpu: {}}}}}}}], {}}}",
                              name, labels, cpu, moreSpec));
}

inline std::string scenario(std::string_view spec) {
    return object("schedlab/v1", "Scenario", fmt::format("spec: {{{}}}", spec));
}

inline std::string configuration(std::string_view body) {
    return fmt::format("---\napiVersion: kubescheduler.config.k8s.io/v1\nkind: KubeSchedulerConfiguration\n{}\n", body);
}

inline std::string enabling(std::string_view plugin) {
    return configuration(fmt::format("profiles: [{{plugins: {{multiPoint: {{enabled: [{{name: {}}}]}}}}}}]", plugin));
}

inline std::string problemsOf(const Diagnostics& diagnostics) {
    std::string lines;
    for (const Diagnostic& diagnostic : diagnostics)
        lines += toString(diagnostic) + '\n';
    return lines;
}

/// The test program ends if the text has errors.
inline RunPtr runOf(std::string text) {
    LoadResult loaded = loadText(std::move(text));
    if (!loaded.ok())
        qFatal("%s", problemsOf(loaded.diagnostics).c_str());
    return simulate(std::move(loaded.inputs));
}

/// "a=n1 b=": where each pod ends.
inline QString placements(const RunPtr& run) {
    std::vector<std::string> places;
    for (const PodResult& result : run->pods)
        places.push_back(fmt::format("{}={}", result.pod->pod->meta.name, run->nodeName(result.node)));
    return QString::fromStdString(fmt::to_string(fmt::join(places, " ")));
}

/// The summary, details and working, a line each.
inline QString allOf(const Explanation& explanation) {
    return QString::fromStdString(fmt::format("{}\n{}\n{}", explanation.summary, fmt::join(explanation.details, "\n"),
                                              fmt::join(explanation.working, "\n")));
}

inline Explanation filterExplanation(const RunPtr& run, std::size_t cycle, NodeIndex nodeIndex,
                                     std::string_view plugin) {
    Inspector inspector(run);
    const std::vector<Symbol> filters = inspector.detail(cycle)->filters;
    return inspector.explainFilter(
        cycle, nodeIndex, static_cast<std::size_t>(std::ranges::find(filters, Symbol(plugin)) - filters.begin()));
}

/// "Point Plugin: note" for each note of a cycle's steps, a line each.
inline QString notesOf(const RunPtr& run, std::size_t cycle) {
    std::string lines;
    const auto detail = Inspector(run).detail(cycle);
    for (const Step& step : detail->steps)
        for (const std::string& note : step.notes)
            lines += fmt::format("{} {}: {}\n", toString(step.point), step.plugin, note);
    return QString::fromStdString(lines);
}

} // namespace schedlab::testing::texts

#define VERIFY_SAYS(text, part) QVERIFY2((text).contains(part), qPrintable(text))
