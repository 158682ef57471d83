#include "tests/core/engine/small_clusters.h"

#include "core/document/loader.h"
#include "core/report/run_json.h"
#include "core/simulation/simulation.h"
#include "tests/support/source_path.h"

#include <QStringList>

#include <filesystem>

#include <fmt/ranges.h>
#include <sstream>

using namespace schedlab;

namespace small_clusters {
namespace {

QString flowMap(QStringList parts) {
    parts.removeAll(QString());
    return '{' + parts.join(", ") + '}';
}

Inputs checked(LoadResult loaded) {
    for (const Diagnostic& diagnostic : loaded.diagnostics)
        if (diagnostic.severity == Severity::Error)
            throw std::runtime_error(toString(diagnostic));
    return std::move(loaded.inputs);
}

} // namespace

QString node(const QString& name, const QString& labels, const QString& spec, const QString& room,
             const QString& status) {
    const QString capacity =
        flowMap({room.contains("cpu:") ? "" : "cpu: 4", room.contains("memory:") ? "" : "memory: 8Gi",
                 room.contains("pods:") ? "" : "pods: 110", room});
    return QString("---\napiVersion: v1\nkind: Node\nmetadata: {name: %1, labels: %2}\nspec: {%3}\nstatus: %4\n")
        .arg(name, flowMap({"kubernetes.io/hostname: " + name, labels}), spec,
             flowMap({"capacity: " + capacity, status}));
}

QString pod(const QString& name, const QString& spec, const QString& container, const QString& metadata,
            const QString& status) {
    const QString containers = "containers: [" + flowMap({"name: c", "image: app", container}) + ']';
    return QString("---\napiVersion: v1\nkind: Pod\nmetadata: %1\nspec: %2\nstatus: {%3}\n")
        .arg(flowMap({"name: " + name, metadata}), flowMap({containers, spec}), status);
}

QString object(const QString& api, const QString& kind, const QString& name, const QString& fields) {
    return QString("---\n{apiVersion: %1, kind: %2, metadata: {name: %3}, %4}\n").arg(api, kind, name, fields);
}

QString mounting(const QString& claim) {
    return "volumes: [{name: v, persistentVolumeClaim: {claimName: " + claim + "}}]";
}

QString requests(const QString& amounts) {
    return QString("resources: {limits: {%1}}").arg(amounts);
}

QString priorityClasses() {
    const QString one = "---\napiVersion: scheduling.k8s.io/v1\nkind: PriorityClass\nmetadata: {name: %1}\nvalue: %2\n";
    return one.arg("low").arg(10) + one.arg("mid").arg(100) + one.arg("high").arg(1000);
}

QString profile(const QString& settings) {
    return QString(
               "---\napiVersion: kubescheduler.config.k8s.io/v1\nkind: KubeSchedulerConfiguration\nprofiles: [{%1}]\n")
        .arg(settings);
}

QString scenario(const QString& spec) {
    return QString("---\napiVersion: schedlab/v1\nkind: Scenario\nmetadata: {name: test}\nspec: {%1}\n").arg(spec);
}

Inputs inputsOf(const QString& yaml) {
    return checked(loadText(yaml.toStdString()));
}

RunPtr runOf(const QString& yaml) {
    return simulate(inputsOf(yaml));
}

QString cyclesOf(const Run& run) {
    std::vector<std::string> cycles;
    cycles.reserve(run.cycles.size());
    for (const Cycle& cycle : run.cycles)
        cycles.push_back(
            fmt::format("{}{}{}", cycle.podObject().meta.name,
                        cycle.outcome == Outcome::Scheduled ? "→" + run.nodeName(cycle.node).str() : "✕",
                        cycle.startedAt == Duration::zero() ? "" : fmt::format("@{}", cycle.startedAt.count() / 1000)));
    return QString::fromStdString(fmt::to_string(fmt::join(cycles, " ")));
}

std::string everythingOf(const Run& run) {
    std::ostringstream text;
    JsonWriter json(text);
    writeRunJson(json, RunPtr(RunPtr(), &run), false);
    for (const Diagnostic& diagnostic : run.diagnostics)
        text << toString(diagnostic);
    return text.str();
}

std::vector<RecordedCase> recordedCases() {
    std::vector<RecordedCase> cases;
    for (const char* folder : {"tests/conformance/generated", "tests/conformance/questions"}) {
        for (const auto& entry : std::filesystem::directory_iterator(testing::sourcePath(folder))) {
            const auto config = entry.path() / "config.yaml";
            cases.push_back({entry.path().filename(), entry.path() / "cluster.yaml", exists(config) ? config : ""});
        }
    }
    std::ranges::sort(cases, {}, &RecordedCase::name);
    return cases;
}

Inputs inputsOf(const RecordedCase& recorded) {
    return checked(load({.paths = {recorded.cluster}, .configPath = recorded.config}));
}

} // namespace small_clusters
