#include "core/api/devices.h"
#include "tests/core/plugins/devices/device_texts.h"
#include "tests/support/test_registry.h"

#include <QTest>

using namespace schedlab;
using namespace schedlab::testing::texts;

namespace {

std::string onRelease(std::string_view version, std::string_view more = "") {
    return scenario(fmt::format("kubernetes: '{}', {}", version, more));
}

std::string sliceWith(std::string_view name, std::string_view rest, int slices = 1) {
    return draObject(
        "ResourceSlice", name,
        fmt::format("driver: gpu, nodeName: n1, pool: {{name: n1, resourceSliceCount: {}}}, {}", slices, rest));
}

std::string nodeWithDevices(std::string_view devices, int slices = 1) {
    return node("n1") + draObject("DeviceClass", "gpu", "extendedResourceName: example.com/gpu") +
           sliceWith("devices", fmt::format("devices: [{}]", devices), slices);
}

std::string partition(std::string_view name, int cores, std::string_view more = "") {
    return fmt::format("{{name: {0}, attributes: {{cores: {{int: {1}}}}}, consumesCounters: [{{counterSet: card, "
                       "counters: {{cores: {{value: {1}}}}}}}], {2}}},",
                       name, cores, more);
}

std::string partitionedCard(const std::string& partitions) {
    return nodeWithDevices(partitions, 2) +
           sliceWith("counters", "sharedCounters: [{name: card, counters: {cores: {value: 4}}}]", 2);
}

std::string sharedGpu(std::string_view name, int card = 0) {
    return fmt::format("{{name: {}, attributes: {{card: {{int: {}}}}}, allowMultipleAllocations: true, capacity: "
                       "{{memory: {{value: 40Gi, "
                       "requestPolicy: {{default: 10Gi, validRange: {{min: 10Gi, step: 10Gi, max: 30Gi}}}}}}}}}},",
                       name, card);
}

std::string wantingMemory(std::string_view amount) {
    return asking(fmt::format("capacity: {{requests: {{memory: {}}}}}", amount));
}

std::string extendedResourceUser(std::string_view name) {
    return object("v1", "Pod",
                  fmt::format("metadata: {{name: {}}}, spec: {{containers: [{{name: c, image: i, resources: {{limits: "
                              "{{example.com/gpu: 1}}}}}}]}}",
                              name));
}

const std::string hotTaint = "taints: [{key: hot, effect: NoSchedule}]";

} // namespace

class DeviceFeaturesTest : public QObject {
    Q_OBJECT
    using Problem = cause::DeviceClaim::Problem;

private slots:
    void saysWhy_data() {
        QTest::addColumn<QString>("text");
        QTest::addColumn<int>("problem");
        QTest::addColumn<int>("holders");
        QTest::addColumn<QString>("words");
        const auto row = [](const char* name, const std::string& text, Problem problem, int holders,
                            const char* words) {
            QTest::newRow(name) << QString::fromStdString(text) << static_cast<int>(problem) << holders << words;
        };
        const std::string halves = partitionedCard(partition("half", 2) + partition("whole", 4));
        const std::string whole = asking(selecting("device.attributes.gpu.cores == 4"));
        row("taken", gpuCluster() + claimant("a", asking("count: 2")) + claimant("p", asking("count: 2")),
            Problem::Taken, 1, "1 of 3 is free");
        row("too few", gpuCluster() + claimant("p", asking("count: 4")), Problem::TooFew, 0, "the node has only 3");
        row("taint", nodeWithDevices("{name: d, " + hotTaint + "}") + claimant("p", asking("")), Problem::Tainted, 0,
            "d has the taint hot:NoSchedule");
        row("rule",
            nodeWithDevices("{name: d}") +
                draObject("DeviceTaintRule", "r",
                          "deviceSelector: {device: d}, taint: {key: hot, effect: NoSchedule}") +
                claimant("p", asking("")),
            Problem::Tainted, 0, "from a DeviceTaintRule");
        row("counters", halves + claimant("a", asking("")) + claimant("p", whole), Problem::Taken, 1,
            "whole is short of the counters shared with half, taken by claim default/a");
        row("overlap", halves + claimant("p", asking("count: 2")), Problem::Together, 0, "as they share counters");
        row("capacity",
            nodeWithDevices(sharedGpu("d")) + claimant("a", wantingMemory("21Gi")) +
                claimant("p", wantingMemory("11Gi")),
            Problem::Taken, 1, "d is down to 10Gi of 40Gi memory");
        row("policy", nodeWithDevices(sharedGpu("d")) + claimant("p", wantingMemory("31Gi")), Problem::Unselected, 0,
            "its requestPolicy allows no such share");
        row("distinct",
            nodeWithDevices(sharedGpu("d") + sharedGpu("e")) +
                claimant("p", asking("count: 2", "constraints: [{distinctAttribute: gpu/card}]")),
            Problem::Constraint, 0, "Too few free devices differ in gpu/card");
        row("half a pool", nodeWithDevices("{name: d}", 2) + claimant("p", asking("")), Problem::NoDevices, 0,
            "it has 1 ResourceSlice, and its resourceSliceCount is 2");
        row("extended resource", nodeWithDevices("{name: d}") + extendedResourceUser("a") + extendedResourceUser("p"),
            Problem::Taken, 1, "devices of class gpu stand in for it");
        row("no class", node("n1") + claimant("p", asking("")), Problem::ClassMissing, 0,
            "DeviceClass gpu does not exist");
    }
    void saysWhy() {
        QFETCH(QString, text);
        QFETCH(QString, words);
        const RunPtr run = runOf(text.toStdString() + onRelease("1.37"));
        const Explanation explanation = filterExplanation(run, run->cycles.size() - 1, 0, "DynamicResources");
        VERIFY_SAYS(allOf(explanation), words);
        QCOMPARE(explanation.causes.size(), 1);
        const auto& found = std::get<cause::DeviceClaim>(explanation.causes.front());
        QTEST(static_cast<int>(found.problem), "problem");
        QTEST(static_cast<int>(found.holders.size()), "holders");
    }

    void followsTheRelease_data() {
        QTest::addColumn<QString>("text");
        QTest::addColumn<QString>("before");
        QTest::addColumn<QString>("after");
        QTest::addColumn<bool>("fitsAfter");
        const auto row = [](const char* name, const std::string& text, const char* before, const char* after,
                            bool fitsAfter) {
            QTest::newRow(name) << QString::fromStdString(text) << before << after << fitsAfter;
        };
        row("an incomplete pool", nodeWithDevices("{name: d}", 2) + claimant("p", asking("")), "1.34", "1.35", false);
        row("counters of a tainted device",
            partitionedCard(partition("a", 4, hotTaint) + partition("b", 4)) + claimant("p", asking("")), "1.36",
            "1.37", true);
        row("all, with one device full",
            nodeWithDevices(sharedGpu("d") + sharedGpu("e")) + claimant("a", wantingMemory("30Gi")) +
                claimant("p", asking("allocationMode: All, capacity: {requests: {memory: 20Gi}}")),
            "1.36", "1.37", false);
        row("distinct within a request",
            nodeWithDevices(sharedGpu("d", 0) + sharedGpu("e", 1) + sharedGpu("f", 0)) +
                claimant("p", asking("count: 3", "constraints: [{distinctAttribute: gpu/card}]")),
            "1.36", "1.37", false);
    }
    void followsTheRelease() {
        QFETCH(QString, text);
        QFETCH(QString, before);
        QFETCH(QString, after);
        QFETCH(bool, fitsAfter);
        const auto fitsOn = [&](const QString& version) {
            return placements(runOf(text.toStdString() + onRelease(version.toStdString()))).endsWith("p=n1");
        };
        QCOMPARE(fitsOn(before), !fitsAfter);
        QCOMPARE(fitsOn(after), fitsAfter);
    }

    void tellsWhatAReleaseDropsOrRefuses() {
        const auto problemsOn = [](const std::string& text, std::string_view version) {
            return QString::fromStdString(problemsOf(loadText(text + onRelease(version)).diagnostics));
        };
        const std::string tainted = nodeWithDevices("{name: d, " + hotTaint + "}");
        VERIFY_SAYS(problemsOn(tainted, "1.35"), "Kubernetes 1.35 drops the taints of devices");
        QVERIFY(!problemsOn(tainted, "1.36").contains("drops"));
        const std::string oneSlice = sliceWith(
            "s", "sharedCounters: [{name: card, counters: {cores: {value: 4}}}], devices: [" + partition("a", 1) + "]");
        VERIFY_SAYS(problemsOn(oneSlice, "1.36"), "error: Kubernetes 1.36 refuses sharedCounters beside devices");
        const std::string sharing =
            object("resource.k8s.io/v1", "DeviceClass",
                   "metadata: {name: c}, spec: {selectors: [{cel: {expression: device.allowMultipleAllocations}}]}");
        VERIFY_SAYS(problemsOn(sharing, "1.34"), "error: Kubernetes 1.34 refuses selectors that read");
        QVERIFY(!problemsOn(sharing, "1.36").contains("refuses"));
    }

    void eachVersionHasItsOwnShape() {
        const auto problemsIn = [](std::string_view version, std::string_view kind, std::string_view spec) {
            const std::string text = object(fmt::format("resource.k8s.io/{}", version), kind,
                                            fmt::format("metadata: {{name: x}}, spec: {{{}}}", spec));
            return QString::fromStdString(problemsOf(loadText(text).diagnostics));
        };
        const std::string head = "driver: gpu, allNodes: true, pool: {name: p, resourceSliceCount: 1}, devices: ";
        VERIFY_SAYS(problemsIn("v1beta1", "ResourceSlice", head + "[{name: d, attributes: {a: {int: 1}}}]"),
                    "belongs under `basic`");
        VERIFY_SAYS(problemsIn("v1beta2", "ResourceSlice", head + "[{name: d, basic: {}}]"),
                    "only resource.k8s.io/v1beta1 has it");
        VERIFY_SAYS(problemsIn("v1beta1", "ResourceClaim", "devices: {" + asking("") + "}"),
                    "resource.k8s.io/v1beta1 has none");
    }

    void aPodWaitsForItsBindingConditions() {
        const RunPtr run =
            runOf(nodeWithDevices("{name: d, bindingConditions: [Attached], bindingFailureConditions: [Lost]}") +
                  claimant("p", asking("")) + onRelease("1.36"));
        QCOMPARE(placements(run), "p=n1");
        VERIFY_SAYS(notesOf(run, 0), "Claim p waits for its driver to report Attached");
        VERIFY_SAYS(QString::fromStdString(problemsOf(run->diagnostics)), "Here it does so at once");
    }

    void theDeviceOfAnExtendedResourceIsFreedWithItsPod() {
        const RunPtr run = runOf(nodeWithDevices("{name: d}") + extendedResourceUser("a") + extendedResourceUser("b") +
                                 onRelease("1.36", "events: [{at: 10s, delete: {kind: Pod, name: a}}]"));
        QCOMPARE(placements(run), "a= b=n1");
        QCOMPARE(Inspector(run).clusterAt(run->changes.size()).all<ResourceClaim>().size(), 1);
    }

    void aNoExecuteRuleEvictsThePodsThatDoNotTolerateIt() {
        const std::string rule = "{apiVersion: resource.k8s.io/v1, kind: DeviceTaintRule, metadata: {name: r}, "
                                 "spec: {deviceSelector: {driver: gpu}, taint: {key: hot, effect: NoExecute}}}";
        const auto tolerating = [](std::string_view more) {
            return asking(fmt::format("tolerations: [{{key: hot, operator: Exists, {}}}]", more));
        };
        const RunPtr run = runOf(
            gpuCluster() + claimant("plain", asking("")) + claimant("patient", tolerating("tolerationSeconds: 100")) +
            claimant("hardy", tolerating("")) + onRelease("1.37", "events: [{at: 10s, create: " + rule + "}]"));
        QCOMPARE(placements(run), "plain= patient= hardy=n1");
        QVERIFY(run->pods[1].endedAt > run->pods[0].endedAt);
    }
};

SCHEDLAB_TEST(DeviceFeaturesTest)
#include "device_features_test.moc"
