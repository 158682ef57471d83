#include "tests/support/test_registry.h"
#include "tests/views/support/overview_driver.h"
#include "views/overview/pool_map.h"
#include "views/overview/pool_painter.h"
#include "views/overview/survey.h"
#include "views/theme/names.h"
#include "views/theme/text.h"
#include "views/theme/theme.h"

#include <QScrollBar>
#include <QTableView>
#include <QTest>
#include <QTextBrowser>
#include <QToolBar>

using namespace schedlab;
using testing::OverviewDriver;

/// What an operator does first with a dump of a real cluster, on a small and a large screen, light and dark.
class WalkTest : public QObject {
    Q_OBJECT

    static void checkTheWorstProblemAndItsCureShow(OverviewDriver& user) {
        const WorkloadEntry& worst = user.estate().workloads.front();
        QCOMPARE(user.selectedWorkload(), qs(worst.ref().name));
        QVERIFY2(user.whyShows(qs(worst.problem->state)), qPrintable(user.why()));
        QVERIFY2(user.whyShows(withoutDomains(qs(worst.problem->cause.summary)).chopped(1).right(20)),
                 qPrintable(user.why()));
        QVERIFY2(user.whyShows("Try it") && user.whyShows("Copy command"), qPrintable(user.why()));
    }

    static void checkNothingIsClipped(OverviewDriver& user, QSize size) {
        QCOMPARE(user.window().size(), size);
        const QToolBar& toolBar = *user.window().toolBar();
        for (QAction* action : toolBar.actions())
            if (const QWidget* widget = toolBar.widgetForAction(action); action->isVisible())
                QVERIFY2(widget->isVisible() && toolBar.rect().contains(widget->geometry()),
                         qPrintable(widget->objectName()));
        QCOMPARE(user.find<QTextBrowser>("why").horizontalScrollBar()->maximum(), 0);
        const auto& map = user.find<PoolMap>("poolMap");
        QCOMPARE(map.verticalScrollBar()->maximum(), 0);
        for (const QRect& tile : map.poolLayout().tiles)
            QVERIFY(map.viewport()->rect().contains(map.inViewport(tile)));
    }

    static void checkEveryNodeHasItsOwnName(OverviewDriver& user) {
        const PoolLayout& layout = user.find<PoolMap>("poolMap").poolLayout();
        QVERIFY(layout.hasNames);
        QSet<QString> labels;
        for (std::size_t node = 0; node < layout.tiles.size(); ++node) {
            const NodeTile& tile = user.estate().nodes[node];
            QCOMPARE(nameOnTile(layout.tiles[node], tile), tile.label);
            labels << tile.label;
        }
        QCOMPARE(labels.size(), std::ssize(layout.tiles));
    }

    /// `every` leaves some out, as each takes a click.
    static void checkEachWorkloadIsTwoClicksAway(OverviewDriver& user, std::size_t every) {
        const Estate& estate = user.estate();
        const Survey& survey = *user.window().findChild<Survey*>();
        const PoolLayout& layout = user.find<PoolMap>("poolMap").poolLayout();
        const QFontMetrics smallest(theme::font(0.84));
        for (std::size_t index = 0; index < estate.workloads.size(); index += index < estate.troubled ? 1 : every) {
            const WorkloadEntry& workload = estate.workloads[index];
            QVERIFY(user.clickWorkload(qs(workload.ref().ns), qs(workload.ref().name)) <= 2);
            QVERIFY(user.labelText("overviewHeadline").startsWith(qs(workload.ref().key())));
            QVERIFY2(user.whyShows(qs(workload.ref().name)), qPrintable(user.why()));
            int dots = 0;
            for (const auto& [node, pods] : survey.podsByNode())
                dots += pods;
            QCOMPARE(dots, workload.status.placed);
            for (std::size_t pool = 0; pool < estate.pools.size(); ++pool)
                if (const PoolStanding* verdict = survey.verdictFor(estate.pools[pool].name))
                    QVERIFY2(smallest.horizontalAdvance(verdictText(*verdict)) <= layout.cards[pool].verdict.width(),
                             verdict->reason.c_str());
        }
    }

    static void checkARunningPodHasACycle(OverviewDriver& user) {
        const Estate& estate = user.estate();
        const auto running = std::ranges::find_if(estate.workloads, [](const WorkloadEntry& workload) {
            return !workload.problem && workload.ref().kind.str() == "Deployment" && workload.status.placed > 2;
        });
        const PodPtr pod = running->status.pods.front().pod;
        user.search(qs(pod->meta.name));
        QCOMPARE(user.window().currentTabTitle(), "Cycle");
        QVERIFY2(user.where().startsWith(qs(pod->meta.key())), qPrintable(user.where()));
        const auto& matrix = user.find<QTableView>("matrix");
        QVERIFY(matrix.isVisible());
        QCOMPARE(matrix.horizontalScrollBar()->maximum(), 0);
        QVERIFY(matrix.model()->rowCount() < std::ssize(estate.nodes));
    }

private slots:
    void cleanupTestCase() { theme::apply(false, 100); }

    void walk_data() {
        QTest::addColumn<QString>("dump");
        QTest::addColumn<QSize>("size");
        QTest::addColumn<bool>("isDark");
        QTest::addColumn<int>("troubled");
        for (const auto& [dump, troubled] : {std::pair("eks-healthy", 0), {"eks-broken", 9}, {"gke-broken", 9}})
            for (const QSize size : {QSize(1280, 720), QSize(1920, 1080)})
                for (const bool isDark : {false, true})
                    QTest::addRow("%s-%d-%s", dump, size.width(), isDark ? "dark" : "light")
                        << QString(dump) << size << isDark << troubled;
    }
    void walk() {
        QFETCH(QString, dump);
        QFETCH(QSize, size);
        QFETCH(bool, isDark);
        QFETCH(int, troubled);
        OverviewDriver user(size);
        theme::apply(isDark, 100);
        user.openDump(dump);
        QCOMPARE(user.window().currentTabTitle(), "Overview");
        QCOMPARE(user.troubled().size(), troubled);
        if (troubled > 0)
            checkTheWorstProblemAndItsCureShow(user);
        checkNothingIsClipped(user, size);
        checkEveryNodeHasItsOwnName(user);
        checkEachWorkloadIsTwoClicksAway(user, size.width() == 1280 && !isDark ? 1 : 16);
        checkARunningPodHasACycle(user);
    }
};

SCHEDLAB_TEST(WalkTest)
#include "walk_test.moc"
