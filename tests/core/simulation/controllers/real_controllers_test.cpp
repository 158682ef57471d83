#include "core/api/workloads.h"
#include "core/document/loader.h"
#include "core/text/json_reader.h"
#include "core/text/value.h"
#include "tests/core/simulation/controllers/played.h"
#include "tests/support/source_path.h"
#include "tests/support/test_registry.h"

#include <QDir>
#include <QTest>

#include <set>

#include <fmt/ranges.h>

using namespace schedlab;
using namespace schedlab::testing;

/// Holds the stand-in controllers against what the real ones did.
class RealControllersTest : public QObject {
    Q_OBJECT

    static std::string shopFile(const std::string& name) { return sourceText("tests/conformance/shop/" + name); }

    static Value shopDump() {
        const std::string text = shopFile("shop-dump.json");
        Diagnostics problems;
        return Value(readJson(text, {}, problems)->root());
    }

    static Value& itemOf(Value& dump, std::string_view kind) {
        return *std::ranges::find_if(dump["items"].items(),
                                     [&](const Value& item) { return item["kind"].text() == kind; });
    }

    /// All of a pod that its controller decides, but for names and hashes.
    static std::string shapeOf(const Pod& pod) {
        std::set<std::string> parts;
        for (const auto& [key, value] : pod.meta.labels)
            parts.insert(key.str().ends_with("hash") || key.str().ends_with("uid") ? key.str()
                                                                                   : fmt::format("{}={}", key, value));
        for (const Toleration& toleration : pod.spec.tolerations)
            parts.insert(fmt::format("{}:{}:{}", toleration.key, toleration.effect ? toString(*toleration.effect) : "",
                                     toleration.tolerationSeconds.value_or(-1)));
        for (const PodVolume& volume : pod.spec.volumes)
            parts.insert(fmt::format("{}>{}", volume.name, volume.claimName));
        if (pod.spec.nodeAffinity.required)
            parts.insert(toString(pod.spec.nodeAffinity.required->terms.at(0)));
        return fmt::format("{} {} {} {}", pod.meta.controller()->apiVersion, pod.meta.controller()->kind,
                           pod.meta.name.str().size(), fmt::join(parts, " "));
    }

    static std::string endOf(const Run& run, const PodRecord& record) {
        const Pod& pod = *record.info->pod;
        std::set<std::string> keys;
        for (const auto& [key, value] : pod.meta.labels)
            keys.insert(key.str());
        const Symbol alias = pod.meta.labels.get(Symbol("is"));
        return fmt::format("{} [{}]: {}", alias.empty() ? pod.meta.name : alias, fmt::join(keys, " "),
                           record.isOnNode() ? run.nodeName(record.node).str()
                                             : run.cycles.at(record.lastCycle).message);
    }

private slots:
    void theShopGivesThePodsOfItsDump() {
        Played shop(shopFile("shop.yaml") + "---\n" + shopFile("shop-nodes.yaml"));
        std::multiset<std::string> ours;
        std::multiset<std::string> real;
        for (const PodResult& result : shop.run().pods)
            ours.insert(shapeOf(*result.pod->pod) + result.reason);
        for (const ObjectPtr& object : loadText(shopFile("shop-dump.yaml")).inputs.objects)
            if (const auto pod = objectCast<Pod>(object))
                real.insert(shapeOf(*pod) + pod->status.unschedulableMessage);
        QCOMPARE(fmt::format("{}", fmt::join(ours, "\n")), fmt::format("{}", fmt::join(real, "\n")));
        QCOMPARE(ours.size(), 14U);
        QCOMPARE(std::ranges::count(shop.run().pods, PodStage::Bound, &PodResult::stage), 12);
        QCOMPARE(shop.diagnostics(), "");
    }

    void aDumpGetsNoNewPods_data() {
        QTest::addColumn<QByteArray>("text");
        const auto row = [](const char* name, const std::string& text) {
            QTest::newRow(name) << QByteArray::fromStdString(text);
        };
        row("YAML", shopFile("shop-dump.yaml"));
        row("JSON", shopFile("shop-dump.json"));

        Value dump = shopDump();
        std::erase_if(dump["items"].items(), [](const Value& item) { return item["kind"].text() == "ReplicaSet"; });
        row("without ReplicaSets", toJson(dump));

        dump = shopDump();
        Value done = itemOf(dump, "Job");
        done["metadata"]["name"] = "done";
        done["status"]["conditions"].append(Value::map({{"type", "Complete"}, {"status", "True"}}));
        dump["items"].append(done);
        row("with a finished Job whose pods have gone", toJson(dump));
    }

    void aDumpGetsNoNewPods() {
        QFETCH(const QByteArray, text);
        Played dump(text.toStdString());
        QCOMPARE(dump.pods().size(), 14U);
        QCOMPARE(dump.run().pods.size(), 2U);
        for (const PodResult& result : dump.run().pods)
            QCOMPARE(result.reason, result.pod->pod->status.unschedulableMessage);
        QCOMPARE(dump.diagnostics(), "");
    }

    void editingADumpScalesOrRollsItsDeployment() {
        Value dump = shopDump();
        itemOf(dump, "Deployment")["spec"]["replicas"] = 2;
        QCOMPARE(Played(toJson(dump)).pods().size(), 11U);
        itemOf(dump, "Deployment")["spec"]["replicas"] = 7;
        QCOMPARE(Played(toJson(dump)).pods().size(), 16U);

        itemOf(dump, "Deployment")["spec"]["template"]["metadata"]["labels"]["new"] = "yes";
        Played rolled(toJson(dump));
        QCOMPARE(rolled.pods().size(), 16U);
        QCOMPARE(
            std::ranges::count_if(
                rolled.pods(), [](const PodRecord& pod) { return pod.info->pod->meta.labels.contains(Symbol("new")); }),
            7);
    }

    void aRolloutThatADumpCaughtAtItsStartGoesOn() {
        Value dump = shopDump();
        Value next = itemOf(dump, "ReplicaSet");
        next["metadata"]["name"] = "web-next";
        next["spec"]["replicas"] = 0;
        for (Value* workload : {&next, &itemOf(dump, "Deployment")})
            (*workload)["spec"]["template"]["spec"]["containers"].items()[0]["image"] = "example.com/web:5";
        dump["items"].append(next);
        QCOMPARE(Played(toJson(dump)).workload("web"), "wanted 5, placed 5, updated 5");
    }

    void aClustersWorkloadThatCannotMakePodsIsNoError() {
        Value dump = shopDump();
        itemOf(dump, "Deployment")["spec"]["template"]["spec"]["priorityClassName"] = "missing";
        Played played(toJson(dump));
        QVERIFY(!hasErrors(played.run().diagnostics));
        QVERIFY(played.diagnostics().find("no PriorityClass named") != std::string::npos);

        Value& daemons = itemOf(dump, "DaemonSet");
        daemons["metadata"]["name"] = "over-quota";
        daemons["status"]["conditions"].append(Value::map({{"type", "ReplicaFailure"},
                                                           {"status", "True"},
                                                           {"reason", "FailedCreate"},
                                                           {"message", "exceeded quota"}}));
        Played refused(toJson(dump));
        QCOMPARE(refused.run().pods.size(), 2U);
        QVERIFY(refused.diagnostics().find("exceeded quota") != std::string::npos);
    }

    void endsAsTheRealControlPlaneDid_data() {
        QTest::addColumn<QString>("name");
        const QDir folder(QString::fromStdString(sourcePath("tests/conformance/over-time")));
        for (const QFileInfo& file : folder.entryInfoList({"*.yaml"}))
            QTest::newRow(qPrintable(file.baseName())) << file.baseName();
    }

    void endsAsTheRealControlPlaneDid() {
        QFETCH(const QString, name);
        const std::string stem = "tests/conformance/over-time/" + name.toStdString();
        Played played(sourceText(stem + ".yaml"));
        std::multiset<std::string> pods;
        for (const PodRecord& pod : played.pods())
            pods.insert(endOf(played.run(), pod));
        Value ours = Value::map({{"pods", Value::list({pods.begin(), pods.end()})}, {"budgets", Value::map()}});
        for (const auto* budget : played.atEnd().all<PodDisruptionBudget>())
            ours["budgets"][budget->meta.name.str()] = budget->disruptionsAllowed.value_or(-1);

        const std::string recorded = sourceText(stem + ".expected.json");
        Diagnostics problems;
        QVERIFY2(ours == Value(readJson(recorded, {}, problems)->root()), toJson(ours).c_str());
    }
};

SCHEDLAB_TEST(RealControllersTest)
#include "real_controllers_test.moc"
