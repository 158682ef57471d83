#include "tests/live/follower.h"
#include "tests/live/mock_server.h"
#include "tests/live/real_cluster.h"
#include "tests/support/test_registry.h"
#include "tests/views/support/window_driver.h"
#include "views/live/connect_dialog.h"
#include "views/live/pending_tab.h"

#include <QAbstractItemModelTester>
#include <QLabel>
#include <QLineEdit>
#include <QListWidget>
#include <QSettings>
#include <QTableView>
#include <QTextBrowser>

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

    static QStringList pendingPods(WindowDriver& user) {
        return WindowDriver::rows(user.find<QTableView>("pendingPods"));
    }

    static void clickPod(WindowDriver& user, const QString& name) {
        user.clickCell(user.find<QTableView>("pendingPods"), static_cast<int>(pendingPods(user).indexOf(name)));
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
        WindowDriver user;
        const QAbstractItemModelTester tester(user.find<QTableView>("pendingPods").model());
        pressConnect(user, "expired");
        QTRY_VERIFY_WITH_TIMEOUT(labelText(user, "connectStatus").contains("have expired"), patienceMs);
        QVERIFY(!user.find<QLabel>("liveBadge").isVisible());

        pressConnect(user, "exec-v1");
        QTRY_COMPARE_WITH_TIMEOUT(pendingPods(user).size(), 2, patienceMs);
        QVERIFY(user.find<QLabel>("liveBadge").isVisible());
        QVERIFY(labelText(user, "liveSummary").startsWith("exec-v1 · v1.34.3 · updated "));
        auto& table = user.find<QTableView>("pendingPods");
        QVERIFY(table.isVisible());
        QCOMPARE(table.model()->index(0, SecondOpinionModel::FlagColumn).data().toString(), "✓ Same");

        const QString train = pendingPods(user).filter("train").value(0);
        clickPod(user, train);
        QVERIFY(user.where().startsWith(train));
        QVERIFY(user.find<QTextBrowser>("why").toPlainText().contains("nvidia.com/gpu"));

        user.click("Disconnect");
        QVERIFY(!user.find<QLabel>("liveBadge").isVisible());
        QVERIFY(pendingPods(user).isEmpty());
    }

    void updatesKeepTheSelectionAndWaitWhileFrozen() {
        WindowDriver user;
        m_real->createPod("first", "50");
        pressConnect(user, "token");
        QTRY_COMPARE_WITH_TIMEOUT(pendingPods(user).size(), 3, patienceMs);
        clickPod(user, "first");
        m_real->createPod("second", "50");
        QTRY_COMPARE_WITH_TIMEOUT(pendingPods(user).size(), 4, patienceMs);
        QCOMPARE(user.workspace().selection().pod->name.str(), "first");

        user.click("Freeze");
        m_real->deletePod("first");
        m_real->deletePod("second");
        QTRY_VERIFY_WITH_TIMEOUT(labelText(user, "liveSummary").contains("changed since"), patienceMs);
        QCOMPARE(pendingPods(user).size(), 4);
        user.click("Follow");
        QTRY_COMPARE_WITH_TIMEOUT(pendingPods(user).size(), 2, patienceMs);
        QCOMPARE(user.workspace().selection().pod->name.str(), "first");
    }

    void anEditStaysLocalAndOutlastsUpdates() {
        WindowDriver user;
        pressConnect(user, "token");
        QTRY_COMPARE_WITH_TIMEOUT(pendingPods(user).size(), 2, patienceMs);
        user.workspace().documents().edit("More GPUs", [](Edit& edit) {
            edit.change({Kind::Node, {}, Symbol("gpu-1")},
                        [](Value& node) { node["status"]["allocatable"]["nvidia.com/gpu"] = "8"; });
        });
        m_real->createPod("later", "50");
        QTRY_COMPARE_WITH_TIMEOUT(pendingPods(user).size(), 3, patienceMs);
        m_real->deletePod("later");
        const QAbstractItemModel& model = *user.find<QTableView>("pendingPods").model();
        QCOMPARE(model.index(0, SecondOpinionModel::FlagColumn).data().toString(), "≠ Differs");
        QCOMPARE(model.index(0, SecondOpinionModel::OursColumn).data().toString(), "It fits on gpu-1.");
    }

    void cancelEndsAReadThatHangs() {
        MockServer server;
        server.answer = [](const QByteArray&) { return QByteArray("HTTP/1.1 200 OK\r\n"); };
        WindowDriver user;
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
