#include "tests/support/test_registry.h"
#include "tests/views/support/editing_driver.h"
#include "views/lessons/lesson_progress.h"
#include "views/profiles/curve_editor.h"

#include <QTableView>
#include <QTest>
#include <QTextBrowser>

using namespace schedlab;
using testing::EditingDriver;

class KeyboardTest : public QObject {
    Q_OBJECT
private slots:
    void enterAloneLeadsThroughALesson() {
        forgetLessonProgress();
        EditingDriver user;
        user.openSample("lessons/01-queue-to-bind.yaml");
        const auto& text = user.find<QTextBrowser>("lessonText");
        user.press(Qt::Key_Return);
        QVERIFY(text.toPlainText().contains("How many nodes pass?"));
        user.press(Qt::Key_Tab);
        user.press(Qt::Key_Return);
        QVERIFY(text.toPlainText().contains("Right: 2"));
        for (int key = 0; key < 4; ++key)
            user.press(Qt::Key_Return);
        QVERIFY(text.toPlainText().contains("Your turn"));
        QVERIFY(user.find<QWidget>("yamlEditor").hasFocus());
    }

    void aPendingPodIsFoundAndFixed() {
        EditingDriver user;
        user.openSample("shop.yaml");
        user.press(Qt::Key_P, Qt::ControlModifier);
        user.typeKeys("db-2");
        user.press(Qt::Key_Return);
        QCOMPARE(user.where(), "shop/db-2 PostFilter DefaultPreemption");
        user.press(Qt::Key_E, Qt::ControlModifier);
        user.press(Qt::Key_Return);
        QVERIFY2(user.placement().contains("db-2=worker"), qPrintable(user.placement()));
    }

    void aNodeIsFoundAndExplained() {
        EditingDriver user;
        user.openSample("gpu-training.yaml");
        user.press(Qt::Key_L, Qt::ControlModifier);
        user.typeKeys("c2");
        user.press(Qt::Key_Return);
        QVERIFY(user.find<QTextBrowser>("why").toPlainText().contains("Why not gpu-c2"));
        QVERIFY(user.find<QTableView>("matrix").hasFocus());
    }

    void aTabTakesTheFocusWithItsShortcut() {
        EditingDriver user;
        user.openSample("gpu-training.yaml");
        user.press(Qt::Key_P, Qt::ControlModifier);
        user.pressTabKey("Cluster");
        user.press(Qt::Key_Right);
        QVERIFY(user.labelText("formTitle").startsWith("Node "));
        user.pressTabKey("Overview");
        QVERIFY(user.find<QWidget>("poolMap").hasFocus());
    }

    void tabGoesThroughAPageFromTopToBottom() {
        EditingDriver user;
        user.openSample("gpu-bin-packing.yaml");
        user.pressTabKey("Profiles");
        user.press(Qt::Key_A, Qt::AltModifier);
        for (const Qt::Key key : {Qt::Key_Tab, Qt::Key_Tab, Qt::Key_Tab, Qt::Key_Backtab, Qt::Key_Down})
            user.press(key);
        QVERIFY(user.text().find("type: MostAllocated") != std::string::npos);
    }

    void aCurveGetsAPoint() {
        CurveEditor curve;
        curve.setShape({{0, 0}, {100, 10}});
        CurveEditor::Shape shape;
        connect(&curve, &CurveEditor::edited, this, [&shape](const CurveEditor::Shape& now) { shape = now; });
        QTest::keyClick(&curve, Qt::Key_Plus);
        QVERIFY((shape == CurveEditor::Shape{{0, 0}, {50, 5}, {100, 10}}));
    }

    void searchesDoNotOutlastTheirFiles() {
        EditingDriver user;
        user.openSample("shop.yaml");
        for (const Qt::Key search : {Qt::Key_P, Qt::Key_L}) {
            user.press(search, Qt::ControlModifier);
            user.typeKeys("worker");
        }
        user.openSample("gpu-training.yaml");
        QCOMPARE(user.find<QTableView>("cycles").model()->rowCount(), 6);
        QCOMPARE(user.find<QTableView>("matrix").model()->rowCount(), 8);
    }
};

SCHEDLAB_TEST(KeyboardTest)
#include "keyboard_test.moc"
