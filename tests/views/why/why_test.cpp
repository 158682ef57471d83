#include "tests/support/test_registry.h"
#include "tests/views/support/window_driver.h"

#include <QClipboard>
#include <QFileDialog>
#include <QGuiApplication>
#include <QHeaderView>
#include <QLineEdit>
#include <QTableView>
#include <QTest>
#include <QTextBrowser>

using namespace schedlab;
using testing::WindowDriver;

class WhyTest : public QObject {
    Q_OBJECT

    static QString why(WindowDriver& user) { return user.find<QTextBrowser>("why").toPlainText(); }
    static void clickMatrix(WindowDriver& user, const QString& node, ExtensionPoint point, const QString& plugin) {
        const QModelIndex cell = user.matrixIndex(node, point, plugin);
        user.clickCell(user.find<QTableView>("matrix"), cell.row(), cell.column());
    }
    static QByteArray share(WindowDriver& user, const QString& entry, const QString& name) {
        QFile file(user.writeFile("folder-marker", {}) + '-' + name);
        user.choose(entry);
        auto* field = user.window().findChildren<QFileDialog*>().last()->findChild<QLineEdit*>("fileNameEdit");
        field->setText(file.fileName());
        QTest::keyClick(field, Qt::Key_Return);
        user.settle();
        return file.open(QIODevice::ReadOnly) ? file.readAll() : QByteArray();
    }
    static QString podOutsideATaint() {
        return "{apiVersion: v1, kind: Node, metadata: {name: n1, labels: {team: a}},\n"
               " spec: {taints: [{key: team, value: a, effect: NoSchedule}]}, status: {allocatable: {cpu: 4, pods: "
               "9}}}\n---\n"
               "{apiVersion: v1, kind: Pod, metadata: {name: web},\n"
               " spec: {nodeSelector: {team: a}, containers: [{name: c, image: i}]}}\n";
    }

private slots:
    void answersFirstAndOnlyOnceItIsDecided() {
        WindowDriver user;
        user.openSample("gpu-training.yaml");
        const QString answer = why(user).section('\n', 0, 0);
        QVERIFY2(answer.contains("gpu-b1") && answer.contains("154"), qPrintable(answer));
        user.click("Filter");
        QVERIFY(!why(user).contains("gpu-b1"));
        QVERIFY(why(user).contains("4 of the 8 nodes"));
    }

    void aCellOpens() {
        WindowDriver user;
        user.openSample("gpu-training.yaml");
        clickMatrix(user, "gpu-b1", ExtensionPoint::Score, "NodeResourcesFit");
        QVERIFY(why(user).contains("NodeResourcesFit on gpu-b1"));
        QVERIFY(why(user).contains("= 43"));
        clickMatrix(user, "gpu-c1", ExtensionPoint::Filter, "NodeResourcesFit");
        QVERIFY(!why(user).contains("Why not gpu-c1"));
        std::optional<ObjectRef> requested;
        connect(&user.workspace(), &Workspace::objectRequested, this,
                [&](const ObjectRef& object) { requested = object; });
        user.clickLink("why", "infer-1");
        QCOMPARE(requested.value().name.str(), "infer-1");
    }

    void tryItChangesAManifestAndCanBeUndone() {
        WindowDriver user;
        user.openText(podOutsideATaint());
        user.clickLink("why", "Try it");
        QCOMPARE(user.where(), "default/web Bind DefaultBinder");
        QVERIFY(user.workspace().documents().isModified());
        user.press(Qt::Key_Z, Qt::ControlModifier);
        QCOMPARE(user.where(), "default/web PostFilter DefaultPreemption");
    }

    void aNodesNameAsksWhyNotThere() {
        WindowDriver user;
        user.openSample("gpu-training.yaml");
        QHeaderView* names = user.find<QTableView>("matrix").verticalHeader();
        const int row = user.matrixIndex("gpu-c2", ExtensionPoint::Score, {}).row();
        QTest::mouseClick(names->viewport(), Qt::LeftButton, {}, {30, names->sectionViewportPosition(row) + 1});
        user.settle();
        QVERIFY(why(user).contains("Why not gpu-c2"));
        QVERIFY(why(user).contains("What would put it on gpu-c2"));
    }

    void aPlacedPodIsScheduledAgain() {
        WindowDriver user;
        user.openSample("gpu-training.yaml");
        user.workspace().selectPod({Kind::Pod, Symbol("default"), Symbol("infer-1")});
        user.settle();
        QVERIFY2(why(user).contains("gpu-c1") && why(user).contains("gpu-a"), qPrintable(why(user)));
    }

    void markupInTheInputStaysText() {
        WindowDriver user;
        user.openText("{apiVersion: v1, kind: Pod, metadata: {name: web},\n"
                      " spec: {schedulerName: '<b>other</b>', containers: [{name: c, image: i}]}}");
        user.workspace().selectPod({Kind::Pod, Symbol("default"), Symbol("web")});
        user.settle();
        QVERIFY2(why(user).contains("<b>other</b>"), qPrintable(why(user)));
    }

    void sharesInEveryForm() {
        WindowDriver user;
        user.openSample("gpu-training.yaml");
        user.press(Qt::Key_C, Qt::ControlModifier | Qt::ShiftModifier);
        QVERIFY(QGuiApplication::clipboard()->text().contains("154"));
        QCOMPARE(share(user, "Save Verdicts and Scores as CSV…", "matrix.csv").count('\n'), 9);
        QVERIFY(
            share(user, "Save All Cycles as CSV…", "cycles.csv").contains("1,0,default/trainer-2,1,scheduled,gpu-b1"));
        QVERIFY(!QImage::fromData(share(user, "Save Plot as PNG or PDF…", "plot.png")).isNull());
        QVERIFY(share(user, "Save Plot as PNG or PDF…", "plot.pdf").startsWith("%PDF"));
    }

    void aRemedyIsCopied() {
        WindowDriver user;
        user.openText(podOutsideATaint());
        QGuiApplication::clipboard()->clear();
        user.clickLink("why", "Copy");
        QVERIFY(QGuiApplication::clipboard()->text().contains("tolerations"));
        QVERIFY(!user.workspace().documents().isModified());
    }

    void aPluginsNoteIsGivenOnce() {
        WindowDriver user;
        user.openSample("lessons/19-gangs.yaml");
        for (int cycle = 0; cycle < 3; ++cycle)
            user.click("Cycle ▸");
        QVERIFY(user.where().startsWith("default/train-1 Unreserve"));
        QCOMPARE(why(user).count("up its room"), 1);
    }

    void aCellsReasonIsGivenOnce() {
        WindowDriver user;
        user.openSample("lessons/05-node-affinity.yaml");
        QCOMPARE(why(user).count("wants disk=ssd"), 1);
    }
};

SCHEDLAB_TEST(WhyTest)
#include "why_test.moc"
