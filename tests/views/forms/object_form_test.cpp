#include "tests/support/test_registry.h"
#include "tests/views/support/editing_driver.h"
#include "tests/views/support/small_cluster.h"
#include "views/theme/text.h"

#include <QAbstractItemView>
#include <QApplication>
#include <QComboBox>
#include <QLineEdit>
#include <QScrollArea>
#include <QTest>
#include <QToolButton>

using namespace schedlab;
using namespace schedlab::testing;

class ObjectFormTest : public QObject {
    Q_OBJECT

    static void openForm(EditingDriver& user, const QString& page, const QString& name) {
        user.openText(smallCluster());
        user.clickTab("Cluster");
        user.clickRow(page, name);
    }

    static QString errorsOf(EditingDriver& user) {
        QString errors;
        for (const Diagnostic& problem : user.workspace().documents().document().snapshot()->diagnostics)
            errors += problem.severity == Severity::Error ? qs(toString(problem)) : QString();
        return errors;
    }

private slots:
    void typingChangesOnlyItsValueAndIsOneStep() {
        EditingDriver user;
        openForm(user, "Nodes", "a");
        user.type("status.allocatable.cpu", "128");
        QCOMPARE(qs(user.text()), smallCluster().replace("cpu: 4   #", "cpu: 128   #"));
        user.press(Qt::Key_Z, Qt::ControlModifier);
        QCOMPARE(qs(user.text()), smallCluster());
        QCOMPARE(user.find<QLineEdit>("status.allocatable.cpu").text(), "4");
        user.type("status.allocatable.memory", "16Gi");
        QVERIFY(!user.workspace().documents().undoStack().canUndo());
    }

    void aBadValueIsExplainedInPlaceAndTheLastResultStays() {
        EditingDriver user;
        openForm(user, "Pods", "fresh");
        const QString memory = "spec.containers[0].resources.requests.memory";
        const QString before = user.placement();
        user.type(memory, "512MB");
        QVERIFY2(user.labelText(memory + " problem").contains("512Mi"),
                 qPrintable(user.labelText(memory + " problem")));
        QVERIFY(user.workspace().isStale());
        QCOMPARE(user.placement(), before);
        user.type(memory, "");
        QCOMPARE(user.labelText(memory + " problem"), "");
        QVERIFY(!user.workspace().isStale());
        QVERIFY(user.where().startsWith("default/fresh"));
        QCOMPARE(qs(user.text()), smallCluster());
    }

    void labelsCompleteFromTheCluster() {
        EditingDriver user;
        openForm(user, "Pods", "fresh");
        user.click("Node selector and affinity");
        user.click("spec.nodeSelector add");
        for (const auto& [line, start] :
             {std::pair("spec.nodeSelector. key", "dis"), {"spec.nodeSelector.disk", "s"}}) {
            QTest::mouseClick(&user.find<QLineEdit>(line), Qt::LeftButton);
            QTest::keyClicks(&user.find<QLineEdit>(line), start);
            QWidget* popup = QApplication::activePopupWidget();
            QVERIFY(popup);
            QTest::keyClick(popup, Qt::Key_Down);
            QTest::keyClick(popup, Qt::Key_Return);
            user.window().activateWindow();
            user.settle();
        }
        QCOMPARE(user.written(podRef("fresh"), {"spec", "nodeSelector"}), "{disk: ssd}");
        QCOMPARE(user.labelText("outcome"), "✓ Goes to a");
    }

    void aNewNameTakesAlongWhatNamesTheNode() {
        EditingDriver user;
        openForm(user, "Nodes", "a");
        user.type("metadata.name", "b");
        QVERIFY(user.labelText("metadata.name problem").contains("another Node"));
        QCOMPARE(qs(user.text()), smallCluster());
        user.type("metadata.name", "c");
        QCOMPARE(user.labelText("metadata.name problem"), "");
        QCOMPARE(user.written(nodeRef("c"), {"metadata", "labels", names::hostnameLabel.str()}), "c");
        QCOMPARE(user.written(podRef("old"), {"spec", "nodeName"}), "c");
        user.press(Qt::Key_Z, Qt::ControlModifier);
        QCOMPARE(user.labelText("formTitle"), "Node a");
        QCOMPARE(qs(user.text()), smallCluster());
    }

    void aRenamedNodeKeepsItsDevices() {
        EditingDriver user;
        user.openText(smallCluster() +
                      "---\n{apiVersion: resource.k8s.io/v1, kind: ResourceSlice, metadata: {name: s}, "
                      "spec: {driver: gpu.example.com, nodeName: a, pool: {name: a, generation: 1, "
                      "resourceSliceCount: 1}, devices: [{name: gpu-0}]}}\n");
        user.clickTab("Cluster");
        user.clickRow("Nodes", "a");
        user.type("metadata.name", "c");
        QCOMPARE(user.written({Kind::ResourceSlice, {}, Symbol("s")}, {"spec", "nodeName"}), "c");
    }

    void aChangeBringsItsConsequences() {
        EditingDriver user;
        openForm(user, "Nodes", "b");
        user.click("spec.unschedulable");
        QCOMPARE(user.written(nodeRef("b"), {"spec", "taints", 0, "key"}), qs(names::unschedulableTaint));
        user.click("spec.unschedulable");
        QCOMPARE(qs(user.text()), smallCluster());
        user.type("status.allocatable.nvidia.com/gpu", "2");
        QCOMPARE(user.written(nodeRef("b"), {"status", "allocatable", "memory"}), "64Gi");
        user.type("status.capacity.cpu", "32");
        QCOMPARE(user.written(nodeRef("b"), {"status", "allocatable", "cpu"}), "32");
        user.click("Attach limits");
        user.click("spec.drivers add");
        user.type("spec.drivers[0].allocatable.count", "3");
        QCOMPARE(user.written({Kind::CSINode, {}, Symbol("b")}, {"spec", "drivers", 0, "allocatable"}), "{count: 3}");

        user.clickRow("Workloads", "shop");
        user.type("spec.template.metadata.labels.app", "store");
        user.type("spec.replicas", "4");
        QCOMPARE(user.labelText("outcome"), "✓ The run places 4 of 4 new pods");
    }

    void timedEventsAreAddedAndChanged() {
        EditingDriver user;
        user.openText(smallCluster());
        user.choose("Timed Events and Scenario");
        user.click("spec.events add");
        user.type("spec.events[0].at", "1m");
        const auto& actions = user.find<QComboBox>("spec.events[0] kind");
        for (int index = 0; index < actions.count(); ++index) {
            user.select("spec.events[0] kind", actions.itemText(index));
            QCOMPARE(errorsOf(user), "");
        }
        user.select("spec.events[0] kind", "Scale a workload");
        user.type("spec.events[0].scale.replicas", "3");
        QCOMPARE(qs(describe(user.workspace().run()->inputs.scenario.events.at(0))),
                 "scale Deployment default/shop to 3");
        QCOMPARE(user.workspace().run()->pods.size(), 4U);
    }

    void everyNewItemIsValid_data() {
        QTest::addColumn<QString>("preset");
        for (const char* preset : {"GPU Node", "Plain Pod", "StatefulSet with Volumes", "Local Volume", "Storage Class",
                                   "Disruption Budget"})
            QTest::newRow(preset) << preset;
    }

    /// Also those of the lists inside new items.
    void everyNewItemIsValid() {
        QFETCH(QString, preset);
        EditingDriver user;
        user.openText(smallCluster());
        user.choose(preset);
        const std::string before = user.text();
        const int firstStep = user.workspace().documents().undoStack().index();
        QStringList done;
        for (int depth = 0; depth < 2; ++depth) {
            for (QToolButton* button : user.find<QScrollArea>("form").findChildren<QToolButton*>()) {
                // A container's use of a device claim needs the pod to have one, so it waits for the second round.
                const QString name = button->objectName();
                if (!name.endsWith(" add") || done.contains(name) || (depth == 0 && name.contains("claims")))
                    continue;
                done << name;
                button->click();
                QVERIFY2(errorsOf(user).isEmpty(), qPrintable(name + ": " + errorsOf(user)));
            }
        }
        QVERIFY(user.text() != before);
        user.workspace().documents().undoStack().setIndex(firstStep);
        QCOMPARE(qs(user.text()), qs(before));
    }
};

SCHEDLAB_TEST(ObjectFormTest)
#include "object_form_test.moc"
