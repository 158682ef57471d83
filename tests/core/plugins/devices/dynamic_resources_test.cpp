#include "core/api/devices.h"
#include "tests/core/plugins/devices/device_texts.h"
#include "tests/support/test_registry.h"

#include <QTest>

using namespace schedlab;
using namespace schedlab::testing::texts;

namespace {

std::string templateUser(std::string_view name) {
    return pod(name, 0, "", "resourceClaims: [{name: c, resourceClaimTemplateName: two}]");
}

const std::string twoGpuTemplate =
    draObject("ResourceClaimTemplate", "two", "spec: {devices: {" + asking("count: 2") + "}}");

} // namespace

class DynamicResourcesTest : public QObject {
    Q_OBJECT
private slots:
    void explains_data() {
        QTest::addColumn<QString>("devices");
        QTest::addColumn<QString>("summary");
        QTest::addColumn<QString>("detail");
        const auto row = [](const char* name, const std::string& devices, const char* summary, const char* detail) {
            QTest::newRow(name) << QString::fromStdString(devices) << summary << detail;
        };
        row("fits", asking("count: 2"), "Can have gpu-1 and gpu-2", "Request r of claim p would get gpu-1 and gpu-2.");
        row("taken", asking("count: 3"), "Needs 3 gpu devices; 2 of 3 are free",
            "gpu-0 is taken by claim default/first (used by first).");
        row("all", asking("allocationMode: All"), "Needs all gpu devices; 2 of 3 are free",
            "Preemption does not free devices");
        row("selector", asking(selecting("device.attributes.gpu.numa == 7")),
            "Needs 1 gpu device; its selector matches none of the 3 here",
            "of request r rules out gpu-0, gpu-1 and gpu-2. For gpu-0, device.attributes.gpu.numa is 0.");
        row("error", asking(selecting("device.attributes.gpu.size > 1")), "A selector of request r fails on gpu-1",
            "no such key: size");
        row("constraint", asking("count: 2", "constraints: [{matchAttribute: gpu/serial}]"),
            "Too few free devices have the same gpu/serial", "1 on gpu-1; 2 on gpu-2");
        row("rivals",
            "requests: [{name: a, exactly: {deviceClassName: gpu, count: 2}}, {name: b, exactly: {deviceClassName: "
            "gpu}}]",
            "Each request fits alone, but there are too few devices for all of them", "Request b of claim p");
        row("second choice",
            "requests: [{name: r, firstAvailable: [{name: big, deviceClassName: gpu, count: 3}, {name: small, "
            "deviceClassName: gpu}]}]",
            "Can have gpu-1", "The preferred r/big is passed over. Needs 3 gpu devices; 2 of 3 are free.");
        row("no class", "requests: [{name: r, exactly: {deviceClassName: tpu}}]", "DeviceClass tpu does not exist",
            "The cluster has gpu.");
    }
    void explains() {
        QFETCH(QString, devices);
        QFETCH(QString, detail);
        const RunPtr run = runOf(gpuCluster() + claimant("first", asking("")) + claimant("p", devices.toStdString()));
        const Explanation explanation = filterExplanation(run, 1, 0, "DynamicResources");
        QTEST(QString::fromStdString(explanation.summary), "summary");
        VERIFY_SAYS(allOf(explanation), detail);
    }

    void refusesWhatTheApiServerRefuses_data() {
        QTest::addColumn<QString>("devices");
        QTest::addColumn<QString>("problem");
        const auto row = [](const std::string& devices, const char* problem) {
            QTest::newRow(problem) << QString::fromStdString(devices) << problem;
        };
        row(asking(selecting("device.drivr == 'a'")), "expression: at character 8: device has no field");
        row(asking(selecting("isIP('a')")), "does not support IP addresses");
        row(asking("allocationMode: All, count: 2"), "must be left out when allocationMode is All");
        row(asking("", "constraints: [{matchAttribute: numa}]"), "needs its domain");
        row(asking("", "constraints: [{matchAttribute: gpu/numa, requests: [x]}]"), "no request named");
        row("requests: [{name: r, deviceClassName: gpu}]", "belongs under `exactly`");
        row("requests: [{name: r}]", "needs either exactly or firstAvailable");
    }
    void refusesWhatTheApiServerRefuses() {
        QFETCH(QString, devices);
        QFETCH(QString, problem);
        const LoadResult loaded = loadText(claimant("p", devices.toStdString()));
        QVERIFY(!loaded.ok());
        VERIFY_SAYS(QString::fromStdString(problemsOf(loaded.diagnostics)), problem);
    }

    void notesSayWhichDevicesGoWhere() {
        const QString notes = notesOf(runOf(gpuCluster() + claimant("p", asking("count: 2"))), 0);
        VERIFY_SAYS(notes, "Reserve DynamicResources: Claim p gets gpu-0 and gpu-1 of pool n1");
        VERIFY_SAYS(notes, "PreBind DynamicResources: Claim p is saved");
    }

    void devicesOfADeletedPodGoToTheNext() {
        const RunPtr run = runOf(gpuCluster() + twoGpuTemplate + templateUser("a") + templateUser("b") +
                                 scenario("events: [{at: 10s, delete: {kind: Pod, name: a}}]"));
        QCOMPARE(placements(run), "a= b=n1");
        QCOMPARE(run->cycles.size(), 3);
        QCOMPARE(run->cycles.back().startedAt.count(), 40'000);
        QCOMPARE(Inspector(run).clusterAt(run->changes.size()).all<ResourceClaim>().size(), 1);
    }

    void aPodWaitsForWhatItLacks_data() {
        QTest::addColumn<QString>("present");
        QTest::addColumn<QString>("later");
        const std::string gpuClass = draObject("DeviceClass", "gpu", "");
        const std::string slice = gpuSlice("n1", {0, 0});
        const auto row = [](const char* name, const std::string& present, const std::string& later) {
            QTest::newRow(name) << QString::fromStdString(present) << QString::fromStdString(later.substr(4));
        };
        row("template", gpuClass + slice, twoGpuTemplate);
        row("class", twoGpuTemplate + slice, gpuClass);
        row("slice", twoGpuTemplate + gpuClass, slice);
    }
    void aPodWaitsForWhatItLacks() {
        QFETCH(QString, present);
        QFETCH(QString, later);
        const RunPtr run = runOf(node("n1") + present.toStdString() + templateUser("p") +
                                 scenario("events: [{at: 20s, create: " + later.toStdString() + "}]"));
        QCOMPARE(placements(run), "p=n1");
        QCOMPARE(run->cycles.back().startedAt.count(), 20'000);
    }

    void unreserveGivesDevicesBack() {
        const RunPtr run = runOf(gpuCluster() + enabling("Gang") +
                                 claimant("lonely", asking("count: 3"), "schedlab/gang: g, schedlab/gang-size: '2'") +
                                 claimant("other", asking("")));
        VERIFY_SAYS(notesOf(run, 0), "Unreserve DynamicResources: Claim lonely gives back gpu-0, gpu-1 and gpu-2");
        QCOMPARE(placements(run), "lonely= other=n1");
    }

    void aHopelessSearchEndsAsTheRealOneDoes() {
        const auto message = [](int devices) {
            const std::string wanted = asking(fmt::format("count: {}", devices + 1));
            return QString::fromStdString(
                runOf(gpuCluster(std::vector<int>(devices)) + claimant("p", wanted))->cycles[0].message);
        };
        VERIFY_SAYS(message(9), "cannot allocate all claims");
        VERIFY_SAYS(message(31), "timed out trying to allocate devices");
    }
};

SCHEDLAB_TEST(DynamicResourcesTest)
#include "dynamic_resources_test.moc"
