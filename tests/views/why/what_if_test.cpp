#include "core/document/loader.h"
#include "core/questions/registry.h"
#include "tests/support/test_registry.h"
#include "tests/views/support/overview_driver.h"
#include "views/theme/text.h"
#include "views/workspace/overlay.h"

#include <QAbstractItemModelTester>
#include <QClipboard>
#include <QDialog>
#include <QGuiApplication>
#include <QLineEdit>
#include <QMessageBox>
#include <QTableView>
#include <QTest>
#include <QTextBrowser>
#include <QToolButton>

using namespace schedlab;
using namespace schedlab::testing;

class WhatIfTest : public QObject {
    Q_OBJECT

    static QString node(const QString& version = "v1.34.3") {
        return "{apiVersion: v1, kind: Node, metadata: {name: n1, labels: {kubernetes.io/hostname: n1}},\n"
               " status: {allocatable: {cpu: 38, pods: 110}, nodeInfo: {kubeletVersion: " +
               version + "}}}\n";
    }
    static QString web(int replicas) {
        return QString("---\n{apiVersion: apps/v1, kind: Deployment, metadata: {name: web}, spec: {replicas: %1,\n"
                       " selector: {matchLabels: {app: web}}, template: {metadata: {labels: {app: web}},\n"
                       " spec: {containers: [{name: c, image: i, resources: {requests: {cpu: 1}}}]}}}}\n")
            .arg(replicas);
    }
    static QString answer(WindowDriver& user) { return user.find<QTextBrowser>("whatIf").toPlainText(); }
    static void ask(WindowDriver& user, const std::string& command) {
        const auto question = std::ranges::find(questions::allQuestions(), command, &questions::Question::name);
        user.chooseFromButton("What if", {qs(question->title) + "…"});
    }
    static void pick(WindowDriver& user, const QString& argument, const QString& name) {
        auto& list = *user.find<QWidget>(argument).findChild<QTableView*>();
        const QAbstractItemModelTester tester(list.model());
        user.clickCell(list, static_cast<int>(WindowDriver::rows(list).indexOf(name)));
    }
    static void applyFile(EditingDriver& user, const QString& text) {
        user.press(Qt::Key_A, Qt::ControlModifier | Qt::ShiftModifier);
        auto& field = user.find<QLineEdit>("fileNameEdit");
        field.setText(user.writeFile("change.yaml", text));
        QTest::keyClick(&field, Qt::Key_Return);
        QCoreApplication::sendPostedEvents();
        user.settle();
        QCoreApplication::sendPostedEvents(nullptr, QEvent::DeferredDelete);
    }

private slots:
    void everyQuestionWithATitleIsInTheMenu() {
        OverviewDriver user;
        user.openText(node() + web(1));
        for (const questions::Question& question : questions::allQuestions()) {
            if (question.title.empty())
                continue;
            ask(user, question.name);
            QVERIFY2(!answer(user).isEmpty(), question.name.c_str());
            delete user.find<QTextBrowser>("whatIf").window();
            reactivate(user.window());
        }
    }

    void drainsAZone() {
        OverviewDriver user;
        user.openSample("spreading.yaml");
        ask(user, "drain");
        pick(user, "--zone", "zone-c");
        QVERIFY2(answer(user).contains("web-"), qPrintable(answer(user)));
    }

    void countsCapacityForWhatIsSelected() {
        OverviewDriver user;
        user.openText(node() + web(1));
        ask(user, "capacity");
        QVERIFY2(answer(user).section('\n', 0, 0).contains("37"), qPrintable(answer(user)));
    }

    void aPlanCanBeTried() {
        OverviewDriver user;
        user.openSample("managed-cluster.yaml");
        ask(user, "plan");
        user.click("Try It");
        QVERIFY(user.estate().nodes.size() > 21);
        QVERIFY(!user.troubled().contains("checkout"));
        QVERIFY(!user.workspace().documents().isModified());
    }

    void appliedManifestsLieOnTopUntilTheyAreDiscardedOrWritten() {
        OverviewDriver user;
        user.openText(node() + web(1));
        user.clickTab("Overview");
        const std::string text = user.text();
        applyFile(user, web(40));
        QCOMPARE(user.estate().workloads.front().count(), "38 of 40");
        QCOMPARE(user.text(), text);
        user.click("Copy commands");
        QVERIFY(QGuiApplication::clipboard()->text().startsWith("kubectl apply"));
        user.click("Discard");
        QCOMPARE(user.estate().workloads.front().count(), "1 of 1");
        QVERIFY(!user.find<QWidget>("whatIfBar").isVisible());

        reactivate(user.window());
        applyFile(user, web(3));
        user.click("Write into files");
        QCOMPARE(user.written({Kind::Deployment, Symbol("default"), Symbol("web")}, {"spec", "replicas"}), "3");
        QVERIFY(user.workspace().overlay().whatIfs().empty());
    }

    void appliedManifestsGoIntoTheNamespaceOfTheContext() {
        OverviewDriver user;
        BaseLayer cluster{.title = "cluster",
                          .objects = loadText(node().toStdString()).inputs.objects,
                          .defaultNamespace = Symbol("shop")};
        user.workspace().documents().setBase(std::make_shared<const BaseLayer>(std::move(cluster)), true);
        user.settle();
        applyFile(user, web(2));
        QCOMPARE(targetOf(user.workspace().overlay().whatIfs().at(0).changes.at(0)).value().ns.str(), "shop");
    }

    void manifestsWithErrorsAreNotApplied() {
        OverviewDriver user;
        user.openText(node() + web(1));
        applyFile(user, web(2).replace("cpu: 1", "cpu: lots"));
        const QString told = user.window().findChild<QMessageBox*>()->text();
        QVERIFY2(told.contains("Nothing was applied") && told.contains("change.yaml:4"), qPrintable(told));
        QVERIFY(user.workspace().overlay().whatIfs().empty());
    }

    void aRemedyIsTriedOnADumpWithoutEditingIt() {
        OverviewDriver user;
        user.openDump("eks-broken");
        user.clickWorkload("catalog", "facet-cache");
        user.clickLink("why", "Copy command");
        QVERIFY(QGuiApplication::clipboard()->text().contains("kubectl"));
        user.clickLink("why", "Try it");
        QVERIFY(!user.troubled().contains("facet-cache"));
        QCOMPARE(user.selectedWorkload(), "facet-cache");
        QVERIFY(!user.why().contains("nodes are available"));
        const auto& list = user.find<QTableView>("workloads");
        QCOMPARE(list.rowHeight(static_cast<int>(user.troubled().size()) + 1), list.rowHeight(0));
        QVERIFY(!user.workspace().documents().isModified());
        user.click("Discard");
        QVERIFY(user.troubled().contains("facet-cache"));
    }

    void theReleaseShowsWithItsReasonAndCanBeChosen() {
        OverviewDriver user;
        user.openText(node("v1.32.5-eks-1") + web(1));
        const std::string text = user.text();
        const auto& button = user.find<QToolButton>("release");
        QVERIFY2(button.text().startsWith("Kubernetes 1.32, ") && button.text().contains("nodes"),
                 qPrintable(button.text()));
        user.chooseFromButton("release", {"Kubernetes 1.30"});
        QCOMPARE(user.workspace().run()->inputs.release.minorVersion(), "1.30");
        QVERIFY2(button.text().startsWith("Kubernetes 1.30, "), qPrintable(button.text()));
        QCOMPARE(user.text(), text);
        reactivate(user.window());
        user.chooseFromButton("release", {"Feature Gates", "DynamicResourceAllocation"});
        QCOMPARE(user.workspace().run()->inputs.release.featureGates(), "DynamicResourceAllocation=true");
        reactivate(user.window());
        user.press(Qt::Key_Z, Qt::ControlModifier);
        user.press(Qt::Key_Z, Qt::ControlModifier);
        QCOMPARE(user.workspace().run()->inputs.release.minorVersion(), "1.32");
    }

    void choosingAGateKeepsTheReleaseOfTheCommandLine() {
        OverviewDriver user;
        user.workspace().documents().askForRelease({"1.32"});
        user.openText(node() + web(1));
        user.chooseFromButton("release", {"Feature Gates", "DynamicResourceAllocation"});
        QCOMPARE(user.workspace().run()->inputs.release.minorVersion(), "1.32");
        QCOMPARE(user.workspace().run()->inputs.release.featureGates(), "DynamicResourceAllocation=true");
    }
};

SCHEDLAB_TEST(WhatIfTest)
#include "what_if_test.moc"
