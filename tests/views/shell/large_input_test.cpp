#include "tests/support/test_registry.h"
#include "tests/views/support/editing_driver.h"
#include "tests/views/support/small_cluster.h"
#include "views/cluster/node_map.h"
#include "views/files/recovery_copy.h"
#include "views/problems/problem_list.h"
#include "views/theme/text.h"
#include "views/widgets/save_file.h"
#include "views/yaml/document_editor.h"

#include <QDialog>
#include <QScrollBar>
#include <QTest>
#include <Qsci/qsciscintilla.h>

#include <thread>

using namespace schedlab;
using namespace schedlab::testing;

class LargeInputTest : public QObject {
    Q_OBJECT

    /// On one line. Only node `cordoned` has a notice.
    static QString compactNodes(int count, int cordoned = -1) {
        QStringList items;
        for (int node = 0; node < count; ++node)
            items << QString("{\"apiVersion\":\"v1\",\"kind\":\"Node\",\"metadata\":{\"name\":\"n%1\","
                             "\"labels\":{\"kubernetes.io/hostname\":\"n%1\"}},"
                             "\"spec\":{\"unschedulable\":%2},"
                             "\"status\":{\"allocatable\":{\"cpu\":1,\"memory\":\"1Gi\",\"pods\":9}}}")
                         .arg(node)
                         .arg(node == cordoned ? "true" : "false");
        return "{\"apiVersion\":\"v1\",\"kind\":\"List\",\"items\":[" + items.join(',') + "]}";
    }

private slots:
    void theMapShowsFiveThousandNodesAtOnce() {
        EditingDriver user;
        user.window().resize(1280, 720);
        user.openText(compactNodes(5000));
        user.clickTab("Cluster");
        QCOMPARE(user.find<NodeMap>("nodeMap").verticalScrollBar()->maximum(), 0);
        user.clickOnMap(nodeRef("n4999"));
        QCOMPARE(user.labelText("formTitle"), "Node n4999");
    }

    void ofCompactJsonTheRightPartShows() {
        EditingDriver user;
        user.openText(compactNodes(2000, 700));
        auto& editor = user.find<DocumentEditor>("yamlEditor");
        user.clickTab("YAML");
        QVERIFY(qs(editor.text()).contains("\"n0\""));
        QCOMPARE(user.yamlNote(0), "");
        user.click("problemCount");
        user.clickCell(user.find<QAbstractItemView>("problems"), 0);
        QVERIFY(qs(editor.text().substr(editor.caret(), 60)).contains("\"n700\""));
        QVERIFY(user.yamlNote(0).contains("n700"));
    }

    void veryManyProblemsAreCutAndCounted() {
        Diagnostics problems(5000, {.severity = Severity::Notice});
        problems.back().severity = Severity::Error;
        ProblemModel model;
        model.setProblems(problems);
        QVERIFY(model.problemAt(0).severity == Severity::Error);
        QVERIFY(model.problemAt(model.rowCount() - 1).message.starts_with("3000 more"));
    }

    void aLargeFileIsKeptAndSavedWhole() {
        EditingDriver user;
        const QString path = user.openText(smallCluster() + "---\n# " + QString(9'000'000, 'x') + '\n');
        user.add("+ Node", "General Node");
        RecoveryCopy copy = RecoveryCopy::of(user.workspace().documents());
        QVERIFY(copy.takeMoreText(user.workspace().documents().document()));
        QVERIFY(!copy.takeMoreText(user.workspace().documents().document()));
        QVERIFY(copy.changed[0].text.toStdString() == user.text());
        user.press(Qt::Key_S, Qt::ControlModifier);
        QVERIFY(contentOf(path).toStdString() == user.text());
        QVERIFY(!user.window().isWindowModified());
    }

    void escapeStopsWorkThatMayBeCancelled() {
        EditingDriver user;
        QTimer::singleShot(0, &user.window(),
                           [&user] { QTest::keyClick(&user.find<QDialog>("waiting"), Qt::Key_Escape); });
        const auto untilStopped = [](const std::stop_token& stop) {
            while (!stop.stop_requested())
                std::this_thread::yield();
        };
        QVERIFY(!waitForWork(user.window(), "Working", Cancelling::Allowed, untilStopped));
    }
};

SCHEDLAB_TEST(LargeInputTest)
#include "large_input_test.moc"
