#include "core/simulation/pools/pools.h"
#include "tests/support/source_path.h"
#include "tests/support/test_registry.h"
#include "tests/views/support/editing_driver.h"
#include "views/theme/text.h"

#include <QAbstractItemModelTester>
#include <QDialog>
#include <QLabel>
#include <QTableView>
#include <QTest>

using namespace schedlab;
using namespace schedlab::testing;

class PoolsPageTest : public QObject {
    Q_OBJECT

    static QString manifests() {
        return "apiVersion: apps/v1\nkind: StatefulSet\nmetadata: {name: db}\nspec:\n  replicas: 3\n"
               "  selector: {matchLabels: {app: db}}\n  template:\n    metadata: {labels: {app: db}}\n"
               "    spec: {containers: [{name: db, image: db, resources: {requests: {cpu: 6}}}]}\n"
               "  volumeClaimTemplates:\n  - metadata: {name: data}\n"
               "    spec: {accessModes: [ReadWriteOnce], resources: {requests: {storage: 1Gi}}}\n";
    }
    static void retype(QDialog& dialog, const char* field, const QString& text) {
        QTest::keyClick(dialog.findChild<QWidget*>(field), Qt::Key_A, Qt::ControlModifier);
        QTest::keyClicks(dialog.findChild<QWidget*>(field), text);
    }
    static void accept(QDialog& dialog) { QTest::keyClick(dialog.findChild<QWidget*>("poolLabels"), Qt::Key_Return); }
    static QString summary(const QDialog& dialog) { return dialog.findChild<QLabel*>("poolSummary")->text(); }
    /// "general=6 gpu=0".
    static QString sizes(EditingDriver& user) {
        const QAbstractItemModel& model = *user.find<QTableView>("poolsTable").model();
        QStringList pools;
        for (int row = 0; row < model.rowCount(); ++row)
            pools << model.index(row, 0).data().toString() + '=' + model.index(row, 1).data().toString();
        return pools.join(' ');
    }

private slots:
    void oneDialogGivesManifestsACluster() {
        EditingDriver user;
        new QAbstractItemModelTester(user.find<QTableView>("poolsTable").model(), &user.window());
        user.openText(manifests());
        user.onDialog([](QDialog& dialog) {
            const QString said = summary(dialog);
            accept(dialog);
            QVERIFY2(said.startsWith("6 nodes in 3 zones.") && said.contains("7910m of CPU"), qPrintable(said));
        });
        user.choose("Node Pool…");
        QCOMPARE(sizes(user), "general=6");
        QCOMPARE(user.placement().count("=general-"), 3);
        QCOMPARE(qs(user.text()), manifests());
        QVERIFY(qs(user.text(1)).contains("memory: 32Gi"));

        user.onDialog([](QDialog& dialog) {
            retype(dialog, "poolNodes", "0");
            accept(dialog);
        });
        user.click("Resize or Edit…");
        QCOMPARE(sizes(user), "general=0");
        user.press(Qt::Key_Z, Qt::ControlModifier);
        QCOMPARE(sizes(user), "general=6");
        user.click("Remove");
        QCOMPARE(sizes(user), "");
    }

    void theDialogRefusesWhatTheScenarioWould() {
        EditingDriver user;
        user.openText(manifests());
        QStringList said;
        user.onDialog([&](QDialog& dialog) {
            retype(dialog, "poolTaints", "gpu");
            accept(dialog);
            said << summary(dialog);
            retype(dialog, "poolTaints", "gpu:NoSchedule");
            retype(dialog, "poolInstanceType", "g5.2xlarge");
            said << summary(dialog);
            accept(dialog);
        });
        user.choose("Node Pool…");
        QVERIFY2(said[0].contains("is not a taint") && said[1].contains("up to 58 pods"), qPrintable(said.join('\n')));
        QVERIFY(qs(user.text(1)).contains("gpus: 1"));
    }

    void aPoolOfADumpIsResizedAndTaintedAsOne() {
        EditingDriver user;
        user.workspace().documents().open({{qs(sourcePath("tests/fleet/dumps/eks-healthy.yaml.gz"))}});
        user.settle();
        user.clickTab("Cluster");
        user.clickRow("Pools", "gpu");
        user.onDialog([](QDialog& dialog) {
            retype(dialog, "poolNodes", "6");
            retype(dialog, "poolTaints", "team=ml:NoSchedule");
            accept(dialog);
        });
        user.click("Resize or Edit…");
        QCOMPARE(sizes(user), "general=17 gpu=6 memory=6 spot=9 system=3");
        QVERIFY(!user.workspace().documents().document().isModified(0));
        QVERIFY2(!qs(user.text(1)).contains("cpu"), "only what was changed is written");
        const std::vector<Pool> pools = findPools(*user.workspace().inputRun()->finalCluster);
        QCOMPARE(findPool(pools, Symbol("gpu"))->taintTexts(), std::vector<std::string>{"team=ml:NoSchedule"});

        user.click("Show Nodes");
        QCOMPARE(WindowDriver::rows(user.find<QTableView>("nodesTable")).size(), 6);
        user.clickRow("Pools", "gpu");
        user.click("Restore");
        QCOMPARE(sizes(user), "general=17 gpu=4 memory=6 spot=9 system=3");
    }
};

SCHEDLAB_TEST(PoolsPageTest)
#include "pools_page_test.moc"
