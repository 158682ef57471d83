#include "tests/live/follower.h"
#include "tests/live/mock_server.h"
#include "tests/live/real_cluster.h"
#include "tests/support/test_registry.h"
#include "tests/views/support/overview_driver.h"
#include "views/live/connect_dialog.h"

#include <QAbstractItemModelTester>
#include <QLabel>
#include <QLineEdit>
#include <QListWidget>
#include <QSettings>
#include <QTableView>
#include <QToolButton>

using namespace schedlab;
using namespace schedlab::testing;

class LiveWindowTest : public QObject {
    Q_OBJECT

    void pressConnect(WindowDriver& user, const QString& context) const {
        if (!user.window().findChild<ConnectDialog*>()) {
            user.click("Connect…");
            QTest::keyClicks(&user.find<QLineEdit>("kubeconfigPath"), m_real->kubeconfig());
        }
        auto& contexts = user.find<QListWidget>("contexts");
        user.clickCell(contexts, static_cast<int>(WindowDriver::rows(contexts).indexOf(context)));
        user.click("Connect");
    }

    static QString labelText(WindowDriver& user, const QString& name) { return user.find<QLabel>(name).text(); }

    RealCluster* m_real = nullptr;
    QTemporaryDir m_empty;

private slots:
    void initTestCase() {
        m_real = RealCluster::shared();
        if (!m_real)
            SKIP_OUTSIDE_CI(RealCluster::whyMissing);
        qputenv("KUBECONFIG", m_empty.filePath("none").toLocal8Bit());
    }

    void init() { QSettings().remove("live"); }

    void leadsFromConnectToAPendingPodsExplanation() {
        OverviewDriver user;
        const QAbstractItemModelTester tester(user.find<QTableView>("workloads").model());
        pressConnect(user, "expired");
        QTRY_VERIFY_WITH_TIMEOUT(labelText(user, "connectStatus").contains("have expired"), patienceMs);
        QVERIFY(!user.find<QLabel>("liveBadge").isVisible());

        pressConnect(user, "exec-v1");
        QTRY_COMPARE_WITH_TIMEOUT(user.troubled().size(), 2, patienceMs);
        QVERIFY(user.find<QLabel>("liveBadge").isVisible());
        QVERIFY(labelText(user, "liveSummary").startsWith("exec-v1 · v1.34.3 · updated "));
        QVERIFY(user.find<QTableView>("workloads").isVisible());
        QVERIFY2(user.find<QToolButton>("release").text().contains("server"),
                 qPrintable(user.find<QToolButton>("release").text()));

        user.clickWorkload("shop", "train");
        QVERIFY(user.where().startsWith("shop/train"));
        QVERIFY(user.why().contains("nvidia.com/gpu"));
        QVERIFY2(user.why().contains("The cluster's scheduler says the same"), qPrintable(user.why()));

        user.click("Disconnect");
        QVERIFY(!user.find<QLabel>("liveBadge").isVisible());
        QVERIFY(user.troubled().isEmpty());
    }

    void updatesKeepTheSelectionAndWaitWhileFrozen() {
        OverviewDriver user;
        m_real->createPod("first", "50");
        pressConnect(user, "token");
        QTRY_COMPARE_WITH_TIMEOUT(user.troubled().size(), 3, patienceMs);
        user.clickWorkload("default", "first");
        m_real->createPod("second", "50");
        QTRY_COMPARE_WITH_TIMEOUT(user.troubled().size(), 4, patienceMs);
        QCOMPARE(user.workspace().selection().pod->name.str(), "first");

        user.click("Freeze");
        m_real->deletePod("first");
        m_real->deletePod("second");
        QTRY_VERIFY_WITH_TIMEOUT(labelText(user, "liveSummary").contains("changed since"), patienceMs);
        QCOMPARE(user.troubled().size(), 4);
        user.click("Follow");
        QTRY_COMPARE_WITH_TIMEOUT(user.troubled().size(), 2, patienceMs);
        QCOMPARE(user.workspace().selection().pod->name.str(), "first");
    }

    void anEditStaysLocalAndOutlastsUpdates() {
        OverviewDriver user;
        pressConnect(user, "token");
        QTRY_COMPARE_WITH_TIMEOUT(user.troubled().size(), 2, patienceMs);
        user.workspace().documents().edit("More GPUs", [](Edit& edit) {
            edit.change({Kind::Node, {}, Symbol("gpu-1")},
                        [](Value& node) { node["status"]["allocatable"]["nvidia.com/gpu"] = "8"; });
        });
        m_real->createPod("later", "50");
        QTRY_VERIFY_WITH_TIMEOUT(user.troubled().contains("later"), patienceMs);
        user.clickWorkload("shop", "train");
        m_real->deletePod("later");
        QVERIFY2(user.why().contains("It fits on gpu-1.") && user.why().contains("said something else"),
                 qPrintable(user.why()));
    }

    void aRemedyIsTriedOnTopOfTheClusterAndOutlastsUpdates() {
        OverviewDriver user;
        pressConnect(user, "token");
        QTRY_COMPARE_WITH_TIMEOUT(user.troubled().size(), 2, patienceMs);
        user.clickWorkload("shop", "train");
        user.clickLink("why", "Try it");
        QTRY_VERIFY_WITH_TIMEOUT(!user.troubled().contains("train"), patienceMs);
        m_real->createPod("after", "50");
        QTRY_VERIFY_WITH_TIMEOUT(user.troubled().contains("after"), patienceMs);
        m_real->deletePod("after");
        QVERIFY(!user.troubled().contains("train"));
        user.click("Discard");
        QTRY_VERIFY_WITH_TIMEOUT(user.troubled().contains("train"), patienceMs);
    }

    void cancelEndsAReadThatHangs() {
        MockServer server;
        server.answer = [](const QByteArray&) { return QByteArray("HTTP/1.1 200 OK\r\n"); };
        OverviewDriver user;
        user.click("Connect…");
        QVERIFY(labelText(user, "connectStatus").contains("there is no kubeconfig"));
        QTest::keyClicks(&user.find<QLineEdit>("kubeconfigPath"),
                         user.writeFile("config", "clusters: [{name: k, cluster: {server: '" + server.url().toString() +
                                                      "'}}]\ncontexts: [{name: c, context: {cluster: k}}]"));
        user.click("Connect");
        QTRY_COMPARE_WITH_TIMEOUT(server.requests.size(), 1, patienceMs);
        user.click("Cancel");
        QTRY_VERIFY_WITH_TIMEOUT(!user.window().findChild<ConnectDialog*>(), patienceMs);
        QVERIFY(!user.workspace().documents().base());
    }
};

SCHEDLAB_TEST(LiveWindowTest)
#include "live_window_test.moc"
