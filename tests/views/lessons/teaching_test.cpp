#include "core/plugins/registry.h"
#include "core/questions/lessons/lesson_check.h"
#include "core/simulation/lesson.h"
#include "tests/core/extensions/run_texts.h"
#include "tests/support/test_registry.h"
#include "tests/views/support/editing_driver.h"
#include "tests/views/support/window_driver.h"
#include "views/help/help_topics.h"
#include "views/lessons/lesson_progress.h"
#include "views/lessons/lessons.h"
#include "views/theme/text.h"
#include "views/widgets/entry_list.h"

#include <QDockWidget>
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

    void theBackoffLessonShowsAPodSittingInBackoff() {
        WindowDriver driver;
        driver.openSample("lessons/13-backoff.yaml");
        driver.click("lessonNext");
        const auto& queue = driver.find<QTableView>("queue");
        QVERIFY(queue.isVisible());
        QCOMPARE(WindowDriver::rows(queue).mid(1, 2), QStringList({"Backoff · 1", "big"}));
        QCOMPARE(WindowDriver::rows(queue, TrailingRole)[2], "0.5 s left");
        VERIFY_SAYS(driver.find<QTextBrowser>("why").toPlainText(), "big sits in backoff for another 0.5 s.");
    }

    void aPresenterTakesALessonWithOneKey() {
        WindowDriver driver;
        driver.openSample("lessons/02-priority.yaml");
        driver.choose("Presentation Mode");
        const auto& text = driver.find<QTextBrowser>("lessonText");
        QVERIFY(text.isVisible() && driver.find<QTableView>("queue").isVisible());
        driver.press(Qt::Key_PageDown);
        VERIFY_SAYS(text.toPlainText(), "Predict:");
        QVERIFY(driver.workspace().hidesFuture());
        driver.press(Qt::Key_PageDown);
        VERIFY_SAYS(text.toPlainText(), "The answer is backup.");
        driver.press(Qt::Key_PageDown);
        QVERIFY(!driver.workspace().hidesFuture());
        driver.press(Qt::Key_PageDown);
        VERIFY_SAYS(text.toPlainText(), "Done.");
        driver.press(Qt::Key_PageUp);
        driver.choose("Presentation Mode");
        QVERIFY(text.isVisible() && driver.workspace().hidesFuture());
    }

    void aTeacherWritesALessonAtTheCursor() {
        using namespace testing::texts;
        WindowDriver driver;
        driver.openText(QString::fromStdString(node("n1") + node("n2", 8) + pod("p") +
                                               scenario("events: [{at: 9s, cordon: {node: n1}}]")));
        driver.choose("Cycle");
        driver.workspace().cursor().goTo(0, {ExtensionPoint::Filter});
        driver.workspace().selectCell(Symbol("n1"), ExtensionPoint::Filter, Symbol("NodeResourcesFit"));
        driver.choose("Start a Lesson from This Scenario…");
        QTest::keyClicks(&driver.find<QLineEdit>("lessonTitle"), "Mine: first");
        QTest::keyClicks(&driver.find<QPlainTextEdit>("stepText"), "`p` fits.");
        driver.click("Add Step");
        QCOMPARE(driver.find<QTextBrowser>("lessonText").toPlainText(), "p fits.");

        driver.choose("Time");
        driver.workspace().cursor().goToTime(std::chrono::seconds(5));
        driver.choose("Add a Step at the Cursor…");
        QTest::keyClicks(driver.window().findChildren<QPlainTextEdit*>("stepText").back(), "Later.");
        driver.click("Add Step");
        QCOMPARE(driver.find<QTextBrowser>("lessonText").toPlainText(), "Later.");

        const std::string written = driver.workspace().documents().document().file(0).text;
        const LessonCheck check = checkLesson(*Document::open({.texts = {{"mine.yaml", written}}}));
        QVERIFY(check.lesson && check.faults.empty());
        QCOMPARE(check.lesson->title, "Mine: first");
        QCOMPARE(toFlowYaml(encodeLessonView(check.lesson->steps.at(0).show)),
                 "{pod: p, point: Filter, plugin: NodeResourcesFit, node: n1}");
        QCOMPARE(toFlowYaml(encodeLessonView(check.lesson->steps.at(1).show)), "{pod: p, at: 5s}");
    }

    void everyStepFindsItsTabAndPanel() {
        WindowDriver driver;
        QStringList panels;
        for (const QDockWidget* panel : driver.window().panels())
            panels << panel->windowTitle();
        for (const Sample& sample : builtInLessons()) {
            const LoadResult loaded = loadText(testing::contentOf(sample.path).toStdString());
            for (const LessonStep& step : loaded.inputs.scenario.lesson->steps) {
                for (const LessonView& view : {step.show, step.revealed()}) {
                    QVERIFY2(view.tab.empty() || driver.window().tabTitles().contains(qs(view.tab)), view.tab.c_str());
                    QVERIFY2(view.panel.empty() || panels.contains(qs(view.panel)), view.panel.c_str());
                }
            }
        }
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

    void helpFollowsTheRelease() {
        const auto helpOn = [](const QString& plugin, const char* version) {
            return helpHtml(helpTopicFor(plugin), Release::nearest(version).value());
        };
        QVERIFY(!helpOn("NodeResourcesBalancedAllocation", "1.35").contains("balance without it"));
        VERIFY_SAYS(helpOn("NodeResourcesBalancedAllocation", "1.36"), "balance without it");
        VERIFY_SAYS(helpOn("NodePorts", "1.32"), "Not on Kubernetes 1.32");
        VERIFY_SAYS(helpOn("EBSLimits", "1.30"), "AzureDiskLimits are default filters (in 1.30)");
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
