#include "core/api/change/manifest.h"
#include "core/api/workloads.h"
#include "core/document/loader.h"
#include "tests/live/follower.h"
#include "tests/live/mock_server.h"
#include "tests/support/test_registry.h"

#include <sstream>

using namespace schedlab;
using namespace schedlab::testing;

class LiveClusterTest : public QObject {
    Q_OBJECT

    /// With single quotes for double ones.
    static QByteArray json(QByteArray text) { return text.replace('\'', '"'); }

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
            .server = QUrl("https://127.0.0.1"),
            .exec = live::ExecPlugin{command, arguments, {}, "client.authentication.k8s.io/v1", "Get it from us."}};
        live::Login login(endpoint, false);
        QString message;
        login.obtain([&](const live::OrFailure<live::Credential>& result) {
            message = QString::fromStdString(std::get<live::Failure>(result).message);
        });
        return QTest::qWaitFor([&] { return !message.isEmpty(); }, patienceMs) ? message : "no answer";
    }

private slots:
    void theConfigIsReadByTheRulesOfTheServersRelease() {
        MockServer server;
        server.answer = [](const QByteArray& target) {
            if (target.endsWith("/version"))
                return MockServer::reply(200, json("{'gitVersion': 'v1.36.3'}"));
            if (!target.contains("aks.azure.com"))
                return QByteArray();
            return MockServer::reply(
                200,
                json("{'apiVersion': 'aks.azure.com/v1alpha1', 'kind': 'SchedulerConfiguration', 'spec': "
                     "{'rawConfig': '{apiVersion: kubescheduler.config.k8s.io/v1, kind: KubeSchedulerConfiguration, "
                     "profiles: [{pluginConfig: [{name: DynamicResources, args: {bindingTimeout: 2m}}]}]}'}}"));
        };
        const Follower follower(server.endpoint());
        QVERIFY(follower.state->snapshot.config);
        QVERIFY(follower.state->snapshot.config->profiles.at(0).args.dynamicResources.bindingTimeout ==
                std::chrono::minutes(2));
    }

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

    void aKindIsReadInTheVersionThatTheServerHas() {
        MockServer server;
        server.answer = [](const QByteArray& target) {
            if (target.contains("/v1beta1/deviceclasses"))
                return MockServer::listReply({MockServer::namespaceJson("gpu").replace("}}", "}, \"spec\": {}}")});
            const bool isAbsent = target.contains("resource.k8s.io") || target.contains("karpenter.sh");
            return isAbsent ? MockServer::reply(target.contains("nodepools") ? 403 : 404, "") : QByteArray();
        };
        const Follower follower(server.endpoint());
        QCOMPARE(follower.names(Kind::DeviceClass), "gpu");
        QVERIFY2(follower.said().count('\n') == 1, qPrintable(follower.said())); // That it is not encrypted.
    }

    void aUserOfSomeNamespacesGetsThoseAndAWarning() {
        MockServer server;
        server.answer = [](const QByteArray& target) {
            if (target.contains("/namespaces?"))
                return MockServer::listReply({MockServer::namespaceJson("closed"), MockServer::namespaceJson("open")});
            if (target.contains("/namespaces/open/pods") || target.contains("/namespaces/own/pods"))
                return MockServer::listReply({json("{'metadata': {'name': 'p', 'namespace': '" + target.split('/')[4] +
                                                   "'}, 'spec': {'containers': [{'name': 'c', 'image': 'i'}]}}")});
            const bool isForbidden = target.contains("/pods") || target.contains("/v1/services");
            return isForbidden ? MockServer::reply(403, "") : QByteArray();
        };
        live::Endpoint endpoint = server.endpoint();
        endpoint.knownNamespaces = {"own"};
        const Follower follower(endpoint);
        QVERIFY2(follower.said().contains("pods may be listed only in namespaces open, own") &&
                     follower.said().contains("forbidden to list services outside namespaces open, own"),
                 qPrintable(follower.said()));
        QCOMPARE(follower.names(Kind::Pod, "open") + follower.names(Kind::Pod, "own"), "pp");
        QCOMPARE(server.count("/closed/"), 1);
    }

    void aLiveWorkloadIsWholeInMemoryAndPrunedOnDisk() {
        const auto replicaSet = [](const QByteArray& name) -> QByteArray {
            return json("{'metadata': {'name': '" + name +
                        "', 'uid': 'u', 'annotations': "
                        "{'kubectl.kubernetes.io/last-applied-configuration': '{\\'spec\\': \\'hush\\'}'}}, 'spec': "
                        "{'selector': {'matchLabels': {'a': 'b'}}, 'template': {'metadata': {'labels': {'a': 'b'}}, "
                        "'spec': {'containers': [{'name': 'c', 'image': 'i', 'args': ['hush-" +
                        name + "']}]}}}}");
        };
        MockServer server;
        server.answer = [&](const QByteArray& target) {
            return target.contains("/replicasets") ? MockServer::listReply({replicaSet("new"), replicaSet("old")})
                                                   : QByteArray();
        };
        const Follower follower(server.endpoint());
        const Object& held = *follower.state->snapshot.objects.at(0)->object;
        QCOMPARE(lastApplied(held)["spec"].text(), "hush");
        QVERIFY(toJson(manifestOf(held)).find("hush-new") != std::string::npos);
        std::ostringstream saved;
        writeSnapshot(saved, follower.state->snapshot, SnapshotFormat::Yaml);
        QVERIFY2(saved.str().find("hush") == std::string::npos, saved.str().c_str());
        const std::vector<ObjectPtr> reopened = loadText(saved.str()).inputs.objects;
        QVERIFY(workloadSpec(*reopened.at(0))->podTemplate.fingerprint !=
                workloadSpec(*reopened.at(1))->podTemplate.fingerprint);
    }

    void aPageThatIsNoListIsNamed() {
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

    void retriesAreCountedForEachRequest() {
        MockServer server;
        QByteArrayList replies;
        for (const QByteArray name : {"a", "b", "c"})
            replies << QByteArrayList(3, MockServer::reply(503, "")) << MockServer::openReply("Connection: close\r\n")
                    << MockServer::listReply({MockServer::namespaceJson(name)}, name == "c" ? "" : name);
        script(server, replies);
        QCOMPARE(Follower(server.endpoint()).names(Kind::Namespace), "a b c");
    }

    void aCutWatchGoesOnQuietlyAndASilentOneIsNoticed() {
        MockServer server;
        script(server, {MockServer::listReply({}), MockServer::openReply("Connection: close\r\n")});
        const Follower cut(server.endpoint(), true);
        QTRY_COMPARE_WITH_TIMEOUT(server.count("/namespaces?watch=true&resourceVersion=1&"), 2, patienceMs);
        QCOMPARE(cut.troubles, QStringList());

        MockServer silent;
        const Follower waiting(silent.endpoint(), true, 500, 1);
        QTRY_VERIFY_WITH_TIMEOUT(waiting.troubles.value(0).contains("no answer"), patienceMs);
        QTRY_VERIFY_WITH_TIMEOUT(silent.count("/namespaces?watch=true") > 1, patienceMs);
        QCOMPARE(server.count("/namespaces?limit") + silent.count("/namespaces?limit"), 2);
    }

    void anOptionalKindThatStaysBusyIsAWarningUntilItIsBack() {
        MockServer server;
        script(server, QByteArrayList(20, MockServer::reply(503, "")));
        const Follower once(server.endpoint());
        QVERIFY2(once.state && once.said().contains("cannot list namespaces"), qPrintable(once.said()));
        QCOMPARE(server.count("/namespaces?"), 6);
        const Follower following(server.endpoint(), true);
        QTRY_VERIFY_WITH_TIMEOUT(!following.said().contains("namespaces"), patienceMs);
    }

    void withoutPodsThereIsNoAnswer() {
        MockServer server;
        server.answer = [](const QByteArray& target) {
            return target.contains("/pods?") ? MockServer::reply(503, "") : QByteArray();
        };
        const Follower follower(server.endpoint());
        QVERIFY2(!follower.state && follower.said().startsWith("cannot list pods"), qPrintable(follower.said()));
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
