#include "tests/support/test_registry.h"
#include "tests/views/support/window_driver.h"
#include "views/player/player.h"

#include <QMenu>
#include <QSignalSpy>
#include <QTableView>
#include <QTest>

using namespace schedlab;
using testing::WindowDriver;

class PlayerTest : public QObject {
    Q_OBJECT
private slots:
    void runStopsAtAFailureAndThenGoesOn() {
        WindowDriver user;
        user.openSample("gpu-training.yaml");
        user.choose("Stop at Each Failure");
        user.press(Qt::Key_F9);
        QCOMPARE(user.where(), "default/llm-0 PostFilter DefaultPreemption");
        user.press(Qt::Key_F9);
        QCOMPARE(user.workspace().position().cycle().attempt, 2);
    }

    void runStopsAtAPod() {
        WindowDriver user;
        user.openSample("gpu-training.yaml");
        auto& cycles = user.find<QTableView>("cycles");
        user.clickCell(cycles, 2);
        user.press(Qt::Key_B, Qt::ControlModifier);
        QCOMPARE(WindowDriver::rows(cycles)[2], "● trainer-3");
        user.click("Restart");
        user.press(Qt::Key_F9);
        QCOMPARE(user.where(), "default/trainer-3 PreEnqueue SchedulingGates");
    }

    void runStopsWhereAPluginDoesMoreThanSkip() {
        WindowDriver user;
        user.openSample("gpu-training.yaml");
        emit user.find<QMenu>("pluginBreakpoints").aboutToShow();
        user.choose("PodTopologySpread");
        user.click("Restart");
        user.press(Qt::Key_F9);
        QCOMPARE(user.where(), "default/trainer-2 PreScore PodTopologySpread");
    }

    void playingPausesAtAPreemption() {
        WindowDriver user;
        user.openSample("preemption.yaml");
        user.choose("Stop at Each Preemption");
        user.click("Restart");
        auto* player = user.window().findChild<Player*>();
        player->setStepsPerSecond(1000);
        QSignalSpy stops(player, &Player::stoppedAt);
        user.press(Qt::Key_F5);
        QTRY_COMPARE_WITH_TIMEOUT(stops.size(), 1, 60'000);
        QCOMPARE(user.where(), "default/checkout PostFilter DefaultPreemption");
        QVERIFY(!player->isPlaying());

        user.press(Qt::Key_F5);
        QTRY_VERIFY_WITH_TIMEOUT(!player->isPlaying(), 60'000);
        QVERIFY(!user.workspace().cursor().canGoForward());
    }
};

SCHEDLAB_TEST(PlayerTest)
#include "player_test.moc"
