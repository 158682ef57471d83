#include "core/plugins/registry.h"
#include "core/simulation/lesson.h"
#include "tests/core/extensions/run_texts.h"
#include "tests/support/test_registry.h"
#include "tests/views/support/window_driver.h"
#include "views/help/help_topics.h"
#include "views/lessons/lesson_progress.h"

#include <QLabel>
#include <QLineEdit>
#include <QListWidget>
#include <QPlainTextEdit>
#include <QScrollBar>
#include <QTest>
#include <QTextBrowser>

using namespace schedlab;
using testing::WindowDriver;

class TeachingTest : public QObject {
    Q_OBJECT
private slots:
    void init() { forgetLessonProgress(); }

    void aLearnerPredictsSolvesAndMovesOn() {
        WindowDriver driver;
        const auto text = [&] { return driver.find<QTextBrowser>("lessonText").toPlainText(); };
        driver.choose("1. A pod's way from queue to bind");
        QCOMPARE(driver.where(), "default/web QueueSort PrioritySort");
        driver.click("lessonNext");
        QVERIFY(driver.workspace().hidesFuture());
        driver.workspace().cursor().forward(Stride::Point);
        driver.settle();
        driver.click("lessonLook");
        QCOMPARE(driver.where(), "default/web QueueSort PrioritySort");
        driver.click("lessonChoice2");
        VERIFY_SAYS(text(), "No, the answer is 2.");
        QVERIFY(driver.workspace().selection().node == Symbol("small"));
        driver.click("lessonNext");
        driver.click("lessonChoice1");
        VERIFY_SAYS(text(), "Right: large.");
        driver.click("lessonNext");
        driver.click("lessonNext");
        driver.click("lessonHint");
        VERIFY_SAYS(text(), "Hint:");
        driver.click("lessonSolve");
        VERIFY_SAYS(text(), "Done.");
        driver.click("lessonBack");
        VERIFY_SAYS(text(), "no longer matches");
        driver.click("lessonNext");
        driver.click("Finish");
        QVERIFY(lessonProgress("A pod's way from queue to bind").isFinished);
        QCOMPARE(driver.workspace().run()->inputs.scenario.lesson->title, "Priority and the queue");
    }

    void aLessonOpensWhereItWasLeft() {
        WindowDriver driver;
        driver.openSample("lessons/12-preemption.yaml");
        driver.click("lessonNext");
        driver.openSample("spreading.yaml");
        QVERIFY(!driver.find<QTextBrowser>("lessonText").isVisible());
        QVERIFY(!driver.workspace().hidesFuture());
        driver.openSample("lessons/12-preemption.yaml");
        VERIFY_SAYS(driver.find<QTextBrowser>("lessonText").toPlainText(), "nominated");
    }

    void everyPointAndPluginHasHelp() {
        const config::PluginCatalog catalog = pluginCatalog();
        std::vector<std::string_view> names = catalog.names();
        names.insert(names.end(), extensionPointNames.begin(), extensionPointNames.end());
        for (const std::string_view name : names)
            QCOMPARE(helpTopicFor(QString::fromStdString(std::string(name))).name.toStdString(), name);
        QCOMPARE(helpTopicFor("Extender2").name, "Extender");
    }

    void helpIsFoundByAnOldName() {
        WindowDriver driver;
        driver.choose("Search Points and Plugins…");
        QTest::keyClicks(&driver.find<QLineEdit>("helpSearch"), "leastrequestedpriority");
        QCOMPARE(driver.find<QListWidget>("helpTopics").currentItem()->text(), "NodeResourcesFit");
        VERIFY_SAYS(driver.find<QTextBrowser>("helpText").toPlainText(), "scored from 0 to 10");
    }

    void aLessonsTextStaysText() { QCOMPARE(proseHtml("<img src=x> **a**"), "&lt;img src=x&gt; <b>a</b>"); }

    void extendersAreCalledOnlyAfterConsent() {
        using namespace testing::texts;
        WindowDriver driver;
        // The scheme is refused before any connection is made.
        const auto yaml = QString::fromStdString(node("n1") + pod("p") +
                                                 configuration("extenders: [{urlPrefix: 'none:x', filterVerb: f}]"));
        driver.openText(yaml);
        QVERIFY(driver.find<QLabel>("extenderBanner").isVisible());
        QVERIFY(driver.workspace().run()->cycles[0].extenderCalls.empty());
        driver.choose("Call Extenders…");
        driver.click("Call Them");
        QCOMPARE(driver.workspace().run()->cycles[0].extenderCalls.size(), 1);
        driver.choose("Extender Calls");
        driver.workspace().cursor().goTo(0);
        driver.settle();
        VERIFY_SAYS(driver.find<QPlainTextEdit>("extenderRequest").toPlainText(), "\"name\": \"n1\"");
        VERIFY_SAYS(driver.find<QPlainTextEdit>("extenderReply").toPlainText(), "unsupported protocol scheme");
        driver.openText(yaml);
        QVERIFY(driver.workspace().run()->cycles[0].extenderCalls.empty());
    }

    void aLessonTakesOnlyTheHeightThatItsTextNeeds() {
        WindowDriver driver;
        driver.window().resize(1280, 720);
        driver.openSample("lessons/01-queue-to-bind.yaml");
        const auto& text = driver.find<QTextBrowser>("lessonText");
        for (int step = 0; step < 4; ++step) {
            QCOMPARE(text.verticalScrollBar()->maximum(), 0);
            QVERIFY(text.height() < 90);
            driver.click("lessonNext");
        }
    }

    void aLessonIsNotLaidOverALiveCluster() {
        WindowDriver driver;
        driver.workspace().documents().setBase(std::make_shared<BaseLayer>(), true);
        driver.choose("2. Priority and the queue");
        QVERIFY(!driver.workspace().documents().base());
        QVERIFY(driver.workspace().run()->inputs.scenario.lesson);
    }
};

SCHEDLAB_TEST(TeachingTest)
#include "teaching_test.moc"
