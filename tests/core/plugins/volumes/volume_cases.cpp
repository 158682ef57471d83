#include "tests/core/plugins/volumes/volume_cases.h"

#include "core/document/loader.h"
#include "core/simulation/inspector.h"
#include "core/simulation/simulation.h"

#include <QTest>

#include <stdexcept>

#include <fmt/ranges.h>

namespace volume_cases {
namespace {

using namespace schedlab;

QString joined(const QStringList& parts) {
    QStringList filled = parts;
    filled.removeAll(QString());
    return filled.join(", ");
}

QString document(const QString& api, const QString& kind, const QString& metadata, const QString& body) {
    return QString("---\n{apiVersion: %1, kind: %2, metadata: {%3}, %4}\n").arg(api, kind, metadata, body);
}

QString accessModesUnlessIn(const QString& spec) {
    return spec.contains("accessModes") ? "" : "accessModes: [ReadWriteOnce]";
}

std::size_t firstCycleOf(const Run& run, const QString& pod) {
    for (std::size_t index = 0; index < run.cycles.size(); ++index)
        if (run.cycles[index].podObject().meta.name.str() == pod.toStdString())
            return index;
    throw std::runtime_error("the pod got no cycle");
}

QString wordsOf(Status status) {
    return status.isSuccess() ? "ok" : status.isSkip() ? "skip" : QString::fromStdString(status.message());
}

QString wordsOf(const Explanation& explanation) {
    return QString::fromStdString(fmt::format("{}\n{}", explanation.summary, fmt::join(explanation.details, "\n")));
}

} // namespace

QString twoNodes() {
    const auto node = [](const QString& name, const QString& zone) {
        return document(
            "v1", "Node",
            QString("name: %1, labels: {kubernetes.io/hostname: %1, topology.kubernetes.io/zone: %2}").arg(name, zone),
            "status: {allocatable: {cpu: 4, memory: 8Gi, pods: 110}}");
    };
    const auto storageClass = [](const QString& name, const QString& body) {
        return document("storage.k8s.io/v1", "StorageClass", "name: " + name, body);
    };
    return node("n1", "a") + node("n2", "b") + storageClass("fast", "provisioner: disk.example.com") +
           storageClass("local", "provisioner: kubernetes.io/no-provisioner, volumeBindingMode: WaitForFirstConsumer") +
           storageClass("zonal",
                        "provisioner: disk.example.com, volumeBindingMode: WaitForFirstConsumer, allowedTopologies: "
                        "[{matchLabelExpressions: [{key: topology.kubernetes.io/zone, values: [a]}]}]");
}

QString volume(const QString& name, const QString& size, const QString& spec, const QString& metadata) {
    const bool hasSource = spec.contains("local: ") || spec.contains("volumeID") || spec.contains("pdName");
    const QString source = hasSource ? "" : QString("csi: {driver: disk.example.com, volumeHandle: %1}").arg(name);
    return document(
        "v1", "PersistentVolume", joined({"name: " + name, metadata}),
        QString("spec: {capacity: {storage: %1}, %2}").arg(size, joined({accessModesUnlessIn(spec), source, spec})));
}

QString localVolume(const QString& name, const QString& size, const QString& node, const QString& spec) {
    return volume(
        name, size,
        joined({"storageClassName: local, local: {path: /mnt}", affinity("kubernetes.io/hostname", node), spec}));
}

QString claim(const QString& name, const QString& size, const QString& spec, const QString& metadata) {
    return document("v1", "PersistentVolumeClaim", joined({"name: " + name, metadata}),
                    QString("spec: {resources: {requests: {storage: %1}}, %2}")
                        .arg(size, joined({accessModesUnlessIn(spec), spec})));
}

QString boundPair(const QString& name, const QString& volumeSpec, const QString& volumeMetadata) {
    return volume(name, "1Gi", volumeSpec, volumeMetadata) + claim(name, "1Gi", "volumeName: " + name);
}

QString pod(const QString& name, const QStringList& sources, const QString& spec) {
    QStringList volumes;
    for (const QString& source : sources)
        volumes << QString("{name: v%1, %2}")
                       .arg(volumes.size())
                       .arg(source.contains(':') ? source : "persistentVolumeClaim: {claimName: " + source + "}");
    return document("v1", "Pod", "name: " + name,
                    QString("spec: {containers: [{name: c, image: i}], %1}")
                        .arg(joined({"volumes: [" + volumes.join(", ") + "]", spec})));
}

QString affinity(const QString& key, const QString& values) {
    return QString("nodeAffinity: {required: {nodeSelectorTerms: [{matchExpressions: [{key: %1, operator: In, values: "
                   "[%2]}]}]}}")
        .arg(key, values);
}

QString csiNode(const QString& node, const QString& driver, const QString& spec, const QString& migrated) {
    return document(
        "storage.k8s.io/v1", "CSINode",
        QString("name: %1, annotations: {storage.alpha.kubernetes.io/migrated-plugins: '%2'}").arg(node, migrated),
        QString("spec: {drivers: [{name: %1, %2}]}").arg(driver, joined({"nodeID: " + node, spec})));
}

QString pluginsConfig(const QString& plugins) {
    return QString("---\n{apiVersion: kubescheduler.config.k8s.io/v1, kind: KubeSchedulerConfiguration, profiles: "
                   "[{plugins: {%1}}]}\n")
        .arg(plugins);
}

RunPtr runOf(const QString& yaml) {
    LoadResult loaded = loadText(yaml.toStdString());
    if (!loaded.ok())
        throw std::runtime_error(toString(loaded.diagnostics.front()));
    return simulate(std::move(loaded.inputs));
}

QString endOf(const RunPtr& run, const QString& pod) {
    for (const PodResult& result : run->pods)
        if (result.pod->pod->meta.name.str() == pod.toStdString())
            return QString::fromStdString(result.node == noNode ? result.reason : run->nodeName(result.node).str());
    return "no such pod";
}

QString notesOf(const RunPtr& run, const QString& pod) {
    QString text;
    for (const Step& step : run->cycles[firstCycleOf(*run, pod)].bindingSteps)
        if (step.plugin == Symbol("VolumeBinding"))
            for (const std::string& note : step.notes)
                text += QString::fromStdString(fmt::format("{}: {}\n", toString(step.point), note));
    return text;
}

void addFilterColumns() {
    for (const char* column : {"objects", "onFirst", "onSecond", "explained"})
        QTest::addColumn<QString>(column);
}

void checkFilterRow(const char* plugin) {
    QFETCH(QString, objects);
    QFETCH(QString, explained);
    const RunPtr run = runOf(twoNodes() + objects);
    Inspector inspector(run);
    const std::size_t cycle = firstCycleOf(*run, "p");
    const auto detail = inspector.detail(cycle);
    const auto column =
        static_cast<std::size_t>(std::ranges::find(detail->filters, Symbol(plugin)) - detail->filters.begin());
    const auto early = std::ranges::find_if(detail->steps, [plugin](const Step& step) {
        return step.point == ExtensionPoint::PreFilter && step.plugin == Symbol(plugin) && !step.status.isSuccess();
    });
    const bool endedEarly = early != detail->steps.end();

    QString explanation = endedEarly ? wordsOf(inspector.explainPreFilter(cycle, Symbol(plugin))) : QString();
    for (const auto& [name, wanted] : {std::pair("n1", "onFirst"), std::pair("n2", "onSecond")}) {
        const auto node =
            std::ranges::find(detail->nodes, Symbol(name), [](const NodeDetail& each) { return each.node->meta.name; });
        QTEST(wordsOf(endedEarly ? early->status : node->filters[column].status), wanted);
        if (!endedEarly)
            explanation += wordsOf(inspector.explainFilter(cycle, node->index, column));
    }
    QVERIFY2(explanation.contains(explained), qPrintable(explanation));
}

} // namespace volume_cases
