#include "tests/core/extensions/run_texts.h"
#include "tests/support/source_path.h"
#include "tests/support/test_registry.h"
#include "tests/views/support/editing_driver.h"
#include "views/theme/text.h"
#include "views/time/time_view.h"
#include "views/widgets/entry_list.h"

#include <QLabel>
#include <QLineEdit>
#include <QTest>
#include <QTextBrowser>

using namespace schedlab;
using namespace std::chrono_literals;
using testing::podRef;
using testing::WindowDriver;

class TimeTabTest : public QObject {
    Q_OBJECT

    static TimeView& openCase(WindowDriver& user, const std::string& name) {
        user.openText(testing::contentOf(qs(testing::sourcePath("tests/batch/cases/" + name + "/cluster.yaml"))));
        user.choose("Time");
        return user.find<TimeView>("time");
    }
    static void clickLane(WindowDriver& user, TimeView& view, const char* pod, Duration time) {
        QTest::mouseClick(view.viewport(), Qt::LeftButton, {}, view.pointOf(podRef(pod), time).value());
        user.settle();
    }

private slots:
    void theQueueAndTheWhyPanelFollowADrag() {
        WindowDriver user;
        TimeView& view = openCase(user, "big-job-waits-an-hour");
        clickLane(user, view, "big", 10min);
        QVERIFY(user.workspace().selection().pod == podRef("big"));

        const QPoint end = *view.pointOf(podRef("big"), 31min);
        QTest::mousePress(view.viewport(), Qt::LeftButton, {}, end - QPoint(50, 0));
        QTest::mouseMove(view.viewport(), end);
        QTest::mouseRelease(view.viewport(), Qt::LeftButton, {}, end);
        user.settle();
        QVERIFY(std::chrono::abs(*user.workspace().cursor().moment() - 31min) <= 30s);
        const auto& queue = user.find<QTableView>("queue");
        QVERIFY(WindowDriver::rows(queue, TrailingRole)
                    .value(WindowDriver::rows(queue).indexOf("big"))
                    .startsWith("waits "));
        VERIFY_SAYS(user.find<QTextBrowser>("why").toPlainText(), "for 8 GPUs on one node");

        view.setFocus();
        user.press(Qt::Key_End);
        QVERIFY(!WindowDriver::rows(queue).contains("big"));
        VERIFY_SAYS(user.find<QTextBrowser>("why").toPlainText(), "big ran on gpu-8 for 30 min, until 1 h 31 min.");
    }

    void aClickOnAnAttemptStepsThroughIt() {
        WindowDriver user;
        TimeView& view = openCase(user, "small-job-overtakes");
        clickLane(user, view, "wide", 10min);
        QCOMPARE(user.window().currentTabTitle(), "Cycle");
        QVERIFY(!user.workspace().cursor().moment());
        QVERIFY(user.workspace().position().cycle().startedAt == 10min);
        QVERIFY(user.workspace().selection().pod == podRef("wide"));
    }

    void zoomKeepsTheCursorInView() {
        WindowDriver user;
        TimeView& view = openCase(user, "one-at-a-time");
        const double whole = view.axis().length;
        view.setFocus();
        user.press(Qt::Key_Home);
        user.press(Qt::Key_Plus);
        user.press(Qt::Key_Plus);
        QCOMPARE(view.axis().length, whole / 4);
        user.press(Qt::Key_End);
        QVERIFY(view.axis().xOf(5h) > view.axis().left && view.axis().xOf(5h) <= view.axis().right());
        user.click("Fit");
        QCOMPARE(view.axis().length, whole);
    }

    void theSearchKeepsSomeLanes() {
        WindowDriver user;
        const TimeView& view = openCase(user, "placed-then-deleted");
        QTest::keyClicks(&user.find<QLineEdit>("timeSearch"), "thi");
        user.settle();
        QVERIFY(view.pointOf(podRef("third"), {}) && !view.pointOf(podRef("first"), {}));
    }

    void podsThatCameAndWentAreNotCalledUnplaced() {
        WindowDriver user;
        openCase(user, "placed-then-deleted");
        const QString summary = user.find<QLabel>("summary").text();
        QVERIFY2(summary.contains("placed") && !summary.contains("0 of 3"), qPrintable(summary));
    }

    void anEditKeepsTheMoment() {
        WindowDriver user;
        TimeView& view = openCase(user, "big-job-waits-an-hour");
        clickLane(user, view, "small-1", 20min);
        const std::optional<Duration> moment = user.workspace().cursor().moment();
        user.workspace().documents().setSeed(9);
        user.settle();
        QVERIFY(moment && user.workspace().cursor().moment() == moment);
        QVERIFY(user.workspace().selection().pod == podRef("small-1"));
    }
};

SCHEDLAB_TEST(TimeTabTest)
#include "time_tab_test.moc"
