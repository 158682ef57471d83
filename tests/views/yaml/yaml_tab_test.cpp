#include "tests/support/test_registry.h"
#include "tests/views/support/editing_driver.h"
#include "tests/views/support/small_cluster.h"
#include "views/theme/text.h"
#include "views/yaml/document_editor.h"

#include <QLineEdit>
#include <QRandomGenerator>
#include <QTest>
#include <Qsci/qsciscintilla.h>

using namespace schedlab;
using namespace schedlab::testing;

class YamlTabTest : public QObject {
    Q_OBJECT

    /// Leaves the text selected, and the focus in the editor.
    static void findText(EditingDriver& user, const QString& text) {
        user.press(Qt::Key_F, Qt::ControlModifier);
        QTest::keyClicks(user.find<DocumentEditor>("yamlEditor").findChild<QLineEdit*>("findText"), text);
        user.press(Qt::Key_Escape);
    }

private slots:
    void typedTextIsTheDocumentAndItsProblemsAreMarked() {
        EditingDriver user;
        user.openText(smallCluster());
        auto& editor = user.find<DocumentEditor>("yamlEditor");
        findText(user, "16Gi");
        QTest::keyClicks(&editor.scintilla(), "512MB");
        user.settle();
        QCOMPARE(qs(user.text()), smallCluster().replace("16Gi", "512MB"));
        QVERIFY(user.workspace().isStale());
        QVERIFY(user.yamlNote(9).contains("512Mi"));
        QCOMPARE(user.labelText("yamlNote"), "");

        user.click("Show Form");
        QCOMPARE(user.find<QLineEdit>("status.allocatable.memory").text(), "512MB");
        user.type("status.allocatable.memory", "8Gi");
        user.click("YAML");
        QCOMPARE(qs(editor.text()), smallCluster().replace("16Gi", "8Gi"));
        QCOMPARE(user.yamlNote(9), "");
        QVERIFY(editor.text().substr(editor.caret()).starts_with("apiVersion: v1\nkind: Node"));
        user.press(Qt::Key_Z, Qt::ControlModifier);
        user.press(Qt::Key_Z, Qt::ControlModifier);
        QCOMPARE(qs(editor.text()), smallCluster());
        QCOMPARE(qs(user.text()), smallCluster());
    }

    void typingThatAdmissionRefusesKeepsTheRunAndPointsAtItsFieldOnce() {
        EditingDriver user;
        user.openText(
            "{apiVersion: scheduling.k8s.io/v1, kind: PriorityClass, metadata: {name: high}, value: 9}\n---\n" +
            smallCluster()
                .replace("  selector: {", "  replicas: 3\n  selector: {")
                .replace("      containers:\n        -",
                         "      priorityClassName: high # here\n      containers:\n        -"));
        user.workspace().cursor().runToEnd();
        user.settle();
        const QString where = user.where();
        const RunPtr run = user.workspace().run();
        findText(user, "high # here");
        auto& editor = user.find<DocumentEditor>("yamlEditor");
        QTest::keyClicks(&editor.scintilla(), "hig");
        user.settle();
        QCOMPARE(user.workspace().run(), run);
        QVERIFY(user.workspace().isStale());
        QList<int> lines;
        for (const Diagnostic& problem : user.workspace().problems())
            if (problem.message.find("hig") != std::string::npos)
                lines << problem.location.line;
        QCOMPARE(lines,
                 QList<int>{static_cast<int>(qs(user.text()).section("priorityClassName", 0, 0).count('\n') + 1)});
        QTest::keyClicks(&editor.scintilla(), "h");
        user.settle();
        QVERIFY(!user.workspace().isStale());
        QCOMPARE(user.where(), where);
    }

    void aNewLineKeepsTheFilesLineEndsAndIndentsWithSpaces() {
        EditingDriver user;
        const QString windows = smallCluster().replace("\n", "\r\n");
        user.openText(windows);
        findText(user, "16Gi");
        for (const Qt::Key key : {Qt::Key_End, Qt::Key_Return, Qt::Key_Tab, Qt::Key_NumberSign})
            user.press(key);
        QCOMPARE(qs(user.text()), QString(windows).replace("16Gi\r\n", "16Gi\r\n      #\r\n"));
    }

    void randomKeysKeepTheEditorAndTheDocumentAlikeAndAreAllUndone() {
        EditingDriver user;
        user.openText(smallCluster());
        user.clickTab("YAML");
        auto& editor = user.find<DocumentEditor>("yamlEditor");
        const std::array keys{Qt::Key_A,      Qt::Key_Colon, Qt::Key_Return, Qt::Key_Backspace,
                              Qt::Key_Delete, Qt::Key_Minus, Qt::Key_Down,   Qt::Key_Down,
                              Qt::Key_Right,  Qt::Key_End,   Qt::Key_Tab,    Qt::Key_Space};
        QRandomGenerator random(1);
        for (int count = 0; count < 400; ++count) {
            const Qt::Key key = keys[random.bounded(int{keys.size()})];
            const bool selects = key == Qt::Key_Right && random.bounded(2) == 0;
            QTest::keyClick(&editor.scintilla(), key, selects ? Qt::ShiftModifier : Qt::NoModifier);
            QCOMPARE(qs(editor.text()), qs(user.text()));
        }
        const std::string typed = user.text();
        QUndoStack& steps = user.workspace().documents().undoStack();
        steps.setIndex(0);
        QCOMPARE(qs(editor.text()), smallCluster());
        steps.setIndex(steps.count());
        QCOMPARE(qs(editor.text()), qs(typed));
    }

    void ofALargeFileThePartAroundAPlaceIsEdited() {
        QString text;
        for (int index = 0; index < 200; ++index)
            text += QString("---\n# %2\n{apiVersion: v1, kind: Namespace, metadata: {name: ns-%1}}\n")
                        .arg(index)
                        .arg(QString(45'000, 'x'));
        EditingDriver user;
        const QString path = user.openText(text);
        emit user.workspace().locationRequested({toSymbol(path), 303, 1});
        user.settle();
        auto& editor = user.find<DocumentEditor>("yamlEditor");
        QVERIFY(editor.text().size() < 500'000);
        findText(user, "ns-100");
        QTest::keyClicks(&editor.scintilla(), "mine");
        QVERIFY(qs(user.text()) == text.replace("ns-100", "mine"));
    }
};

SCHEDLAB_TEST(YamlTabTest)
#include "yaml_tab_test.moc"
