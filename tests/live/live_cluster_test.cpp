#include "tests/live/follower.h"
#include "tests/live/mock_server.h"
#include "tests/support/test_registry.h"

using namespace schedlab;
using namespace schedlab::testing;

class LiveClusterTest : public QObject {
    Q_OBJECT

    static QByteArray watchEvent(const QByteArray& type, const QByteArray& object) {
        return "{\"type\": \"" + type + "\", \"object\": " + object + "}\n";
    }

    /// Answers the requests for namespaces with these replies in turn.
    static void script(MockServer& server, QByteArrayList replies) {
        server.answer = [replies = std::move(replies)](const QByteArray& target) mutable {
            return target.contains("/namespaces?") && !replies.isEmpty() ? replies.takeFirst() : QByteArray();
        };
    }

    static QString pluginFailure(const QString& command, const QStringList& arguments) {
        const live::Endpoint endpoint{
            .server = QUrl("https://cluster.invalid"),
            .exec = live::ExecPlugin{command, arguments, {}, "client.authentication.k8s.io/v1", "Get it from us."}};
        live::Login login(endpoint, false);
        QString message;
        login.obtain([&](const live::OrFailure<live::Credential>& result) {
            message = QString::fromStdString(std::get<live::Failure>(result).message);
        });
        return QTest::qWaitFor([&] { return !message.isEmpty(); }, patienceMs) ? message : "no answer";
    }

private slots:
    void asksWithGetBelowTheServersPathForPackedPages() {
        MockServer server;
        const Follower follower({.server = server.url("/k8s/c%2F1/"), .token = "hush"});
        QCOMPARE(follower.said().count('\n'), 1);
        QVERIFY(follower.said().contains("not encrypted"));
        QCOMPARE(server.requests.size(), qsizetype{kindCount} + 2);
        QCOMPARE(server.count("GET /k8s/c%2F1/"), server.requests.size());
        QCOMPARE(server.count("gzip"), server.requests.size());
        QCOMPARE(server.count("GET /k8s/c%2F1/apis/storage.k8s.io/v1/csistoragecapacities?limit=500 "), 1);
        QCOMPARE(server.count("hush"), 0);
    }

    void goesThroughTheProxy() {
        MockServer server;
        MockServer proxy;
        const Follower follower({.server = server.url(), .proxy = proxy.url()});
        QVERIFY(follower.state);
        QCOMPARE(proxy.count("GET " + server.url("/version").toEncoded()), 1);
        QVERIFY(server.requests.isEmpty());
    }

    void followsNoRedirect() {
        MockServer elsewhere;
        MockServer server;
        server.answer = [&](const QByteArray&) {
            return MockServer::reply(307, "", "Location: " + elsewhere.url("/version").toEncoded() + "\r\n");
        };
        QVERIFY(Follower(server.endpoint()).said().contains("redirect"));
        QVERIFY(elsewhere.requests.isEmpty());
    }

    void anOlderClusterCostsOnlyWhatItLacks() {
        MockServer server;
        server.answer = [](const QByteArray& target) {
            if (target == "/version")
                return MockServer::reply(200, "{\"gitVersion\": \"v1.31.2-eks\"}");
            return target.contains("resource.k8s.io") ? MockServer::reply(404, "404 page not found") : QByteArray();
        };
        const QString said = Follower(server.endpoint()).said();
        QVERIFY2(said.contains("runs v1.31.2-eks") && said.contains("does not serve the current API of deviceclasses"),
                 qPrintable(said));
    }

    void aPageThatIsNoListIsAFailure() {
        MockServer server;
        script(server, {MockServer::reply(200, "<html>Sign in</html>")});
        QVERIFY(Follower(server.endpoint()).said().contains("not a list of namespaces"));
        script(server, {MockServer::reply(200, "{\"kind\": \"NamespaceList\", \"items\": \"none\"}")});
        QVERIFY(Follower(server.endpoint()).said().contains("not a list of namespaces"));
    }

    void anObjectThatCannotBeReadIsLeftOutWithAWarning() {
        MockServer server;
        script(server, {MockServer::listReply(
                           {MockServer::namespaceJson("a"), "{\"metadata\": {\"name\": \"b\", \"labels\": 7}}", "7"})});
        const Follower follower(server.endpoint());
        QCOMPARE(follower.names(Kind::Namespace), "a");
        QVERIFY(follower.said().contains("2 of the namespaces could not be read"));
    }

    void anExpiredListStartsAgain() {
        MockServer server;
        script(server, {MockServer::listReply({MockServer::namespaceJson("gone")}, "a+b="), MockServer::reply(410, ""),
                        MockServer::listReply({MockServer::namespaceJson("a")}, "next"),
                        MockServer::listReply({MockServer::namespaceJson("b")})});
        QCOMPARE(Follower(server.endpoint()).names(Kind::Namespace), "a b");
        QCOMPARE(server.count("continue=a%2Bb%3D"), 1);
    }

    void waitsAsLongAsRetryAfterAsks() {
        MockServer server;
        script(server, {MockServer::reply(429, "", "Retry-After: 1\r\n")});
        QElapsedTimer clock;
        clock.start();
        QVERIFY(Follower(server.endpoint()).state);
        QVERIFY(clock.elapsed() >= 1000);
    }

    void givesUpOnAServerThatStaysBusy() {
        MockServer server;
        script(server, QByteArrayList(20, MockServer::reply(503, "")));
        QVERIFY(Follower(server.endpoint()).said().contains("HTTP status 503"));
        QCOMPARE(server.count("/namespaces?"), 6);
    }

    void aWatchGoesOnFromItsBookmarkAndListsAgainAfter410() {
        MockServer server;
        script(server, {MockServer::listReply({MockServer::namespaceJson("a")}),
                        MockServer::reply(200, watchEvent("ADDED", MockServer::namespaceJson("b", "5")) +
                                                   watchEvent("BOOKMARK", MockServer::namespaceJson("", "9"))),
                        MockServer::reply(200, watchEvent("ERROR", "{\"code\": 410}")),
                        MockServer::listReply({MockServer::namespaceJson("b"), MockServer::namespaceJson("c")})});
        const Follower follower(server.endpoint(), true);
        QTRY_COMPARE_WITH_TIMEOUT(follower.names(Kind::Namespace), "b c", patienceMs);
        QCOMPARE(server.count("/namespaces?watch=true&resourceVersion=9&allowWatchBookmarks=true"), 1);
        QCOMPARE(follower.trouble, "");
    }

    void aKindThatMayNotBeWatchedIsSaidToBePolled() {
        MockServer server;
        script(server, {MockServer::listReply({}), MockServer::reply(403, "")});
        const Follower follower(server.endpoint(), true);
        QTRY_VERIFY_WITH_TIMEOUT(follower.said().contains("forbidden to watch namespaces"), patienceMs);
    }

    void readsTheConfigOfAks() {
        MockServer server;
        server.answer = [](const QByteArray& target) {
            return target != "/apis/aks.azure.com/v1alpha1/schedulerconfigurations/upstream"
                       ? QByteArray()
                       : MockServer::reply(200, "{\"apiVersion\": \"aks.azure.com/v1alpha1\", \"kind\": "
                                                "\"SchedulerConfiguration\", \"spec\": {\"rawConfig\": \"apiVersion: "
                                                "kubescheduler.config.k8s.io/v1\\nkind: KubeSchedulerConfiguration\\n"
                                                "percentageOfNodesToScore: 7\"}}");
        };
        const Follower follower(server.endpoint());
        QCOMPARE(follower.state->snapshot.config.value().percentageOfNodesToScore, 7);
        QCOMPARE(follower.state->configNotices.size(), 1U);
    }

    void aPluginThatFailsIsNamedWithoutItsOutput() {
        QVERIFY(pluginFailure("/nonexistent/plugin", {}).endsWith("is it installed? Get it from us."));
        QVERIFY(pluginFailure("sh", {"-c", "echo log in first >&2; exit 4"}).endsWith("status 4. log in first"));
        const QString garbled = pluginFailure("echo", {"token=hush"});
        QVERIFY(garbled.contains("printed no ExecCredential") && !garbled.contains("hush"));
    }
};

SCHEDLAB_TEST(LiveClusterTest)
#include "live_cluster_test.moc"
