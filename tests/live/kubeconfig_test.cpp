#include "core/live/kubeconfig.h"
#include "core/live/proxy.h"
#include "tests/support/test_registry.h"

#include <QDir>
#include <QProcessEnvironment>
#include <QTemporaryDir>
#include <QTest>

#include <algorithm>
#include <array>

using namespace schedlab;
using namespace schedlab::live;

/// Nothing here connects. HOME and KUBECONFIG point into a temporary folder throughout.
class KubeconfigTest : public QObject {
    Q_OBJECT

    QString write(const QString& name, const QByteArray& text) const {
        const QString path = m_home->filePath(name);
        QDir().mkpath(QFileInfo(path).path());
        QFile file(path);
        if (!file.open(QIODevice::WriteOnly) || file.write(text) != text.size())
            qFatal("Cannot write %s", qPrintable(path));
        return path;
    }

    static QByteArray configWith(const QByteArray& cluster, const QByteArray& user = "") {
        return "current-context: c\nclusters: [{name: k, cluster: {" + cluster + "}}]\nusers: [{name: u, user: {" +
               user + "}}]\ncontexts: [{name: c, context: {cluster: k, user: u}}]\n";
    }

    static OrFailure<Endpoint> resolved(const QString& file, const std::string& context = {}) {
        const OrFailure<Kubeconfig> loaded = Kubeconfig::load(file.toStdString());
        if (const auto* failure = std::get_if<Failure>(&loaded))
            return *failure;
        return std::get<Kubeconfig>(loaded).resolve(context);
    }

    static constexpr std::array variables{"HOME", "KUBECONFIG", "HTTPS_PROXY", "https_proxy", "NO_PROXY", "no_proxy"};
    const QProcessEnvironment m_original = QProcessEnvironment::systemEnvironment();
    std::optional<QTemporaryDir> m_home;

private slots:
    void init() {
        m_home.emplace();
        std::ranges::for_each(variables, qunsetenv);
        qputenv("HOME", m_home->path().toLocal8Bit());
    }

    void cleanupTestCase() {
        for (const char* variable : variables)
            m_original.contains(variable) ? qputenv(variable, m_original.value(variable).toLocal8Bit())
                                          : qunsetenv(variable);
    }

    void withNoKubeconfigNoServerIsGuessed() {
        const auto failure = std::get<Failure>(resolved({}));
        QCOMPARE(failure.cause, Failure::Cause::NoKubeconfig);
        QVERIFY(failure.message.find(m_home->filePath(".kube/config").toStdString()) != std::string::npos);
        write(".kube/config", "");
        QCOMPARE(std::get<Failure>(resolved({})).cause, Failure::Cause::BadKubeconfig);
    }

    void theFlagWinsOverTheVariableAndThatOverTheDefault() {
        write(".kube/config", configWith("server: 'https://default.invalid'"));
        QCOMPARE(std::get<Endpoint>(resolved({})).server.host(), "default.invalid");
        qputenv("KUBECONFIG", write("listed", configWith("server: listed.invalid")).toLocal8Bit());
        QCOMPARE(std::get<Endpoint>(resolved({})).server.toString(), "https://listed.invalid");
        QCOMPARE(std::get<Endpoint>(resolved(write("named", configWith("server: named.invalid")))).server.host(),
                 "named.invalid");
        QCOMPARE(std::get<Failure>(resolved(m_home->filePath("missing"))).cause, Failure::Cause::NoKubeconfig);
        qputenv("KUBECONFIG", m_home->filePath("missing").toLocal8Bit());
        QCOMPARE(std::get<Failure>(resolved({})).cause, Failure::Cause::NoKubeconfig);
    }

    void theFirstFileToNameSomethingWinsAndPathsStartThere() {
        const QStringList files{
            m_home->filePath("missing"), "", write("a/config", "users: [{name: u, user: {tokenFile: secret/token}}]"),
            write("b/config", configWith("server: b.invalid", "token: loser")),
            write("c/config", "current-context: other\nclusters: [{name: k, cluster: {server: c.invalid}}]")};
        qputenv("KUBECONFIG", files.join(':').toLocal8Bit());
        const auto endpoint = std::get<Endpoint>(resolved({}));
        QCOMPARE(endpoint.server.host(), "b.invalid");
        QCOMPARE(endpoint.tokenFile, m_home->filePath("a/secret/token"));
        QCOMPARE(endpoint.token, "");
    }

    void aFaultNamesItsLineAndNoCredential_data() {
        QTest::addColumn<QByteArray>("text");
        const QByteArray server = "server: s.invalid";
        QTest::newRow(":2: this cluster needs a `server`") << configWith("", "token: hush");
        QTest::newRow(":3: the kubeconfig is not valid YAML") << configWith(server, "token: hush: *hush");
        QTest::newRow(":3: client-key-data is not base64") << configWith(server, "client-key-data: 'hush!'");
        QTest::newRow(":3: this user needs both") << configWith(server, "client-key-data: hush");
        QTest::newRow(":2: cannot read the certificate-authority")
            << configWith(server + ", certificate-authority: no.crt");
        QTest::newRow(":3: the exec plugin's apiVersion")
            << configWith(server, "exec: {command: x, apiVersion: v1alpha1}");
        QTest::newRow(":3: auth-provider is not supported") << configWith(server, "auth-provider: {name: gcp}");
        QTest::newRow(":3: args must be a list") << configWith(server, "exec: {command: x, args: hush}");
        QTest::newRow(":3: exec must be a map") << configWith(server, "exec: hush");
        QTest::newRow(":2: insecure-skip-tls-verify must be true or false")
            << configWith(server + ", insecure-skip-tls-verify: 'true'");
        QTest::newRow(":3: a name to impersonate holds a line break") << configWith(server, "as: \"a\\nhush: b\"");
        QTest::newRow(":2: proxy-url cannot be used") << configWith(server + ", proxy-url: 'me:hush@127.0.0.1'");
        QTest::newRow(":1: this is not a kubeconfig") << QByteArray("kind: Pod");
    }

    void aFaultNamesItsLineAndNoCredential() {
        QFETCH(const QByteArray, text);
        const QString message = QString::fromStdString(std::get<Failure>(resolved(write("config", text))).message);
        QVERIFY2(message.contains(QTest::currentDataTag()) && !message.contains("hush"), qPrintable(message));
    }

    void theEnvironmentNamesAProxyExceptWhereItSaysNot() {
        const auto proxyOf = [](const char* server) {
            return std::get<QUrl>(proxyFor({.server = QUrl(server)})).host();
        };
        qputenv("HTTPS_PROXY", "proxy.invalid:3128");
        qputenv("no_proxy", "corp.invalid, 192.0.2.0/24,one.invalid:6443");
        QCOMPARE(proxyOf("https://notcorp.invalid"), "proxy.invalid");
        QCOMPARE(proxyOf("https://one.invalid"), "proxy.invalid");
        for (const char* server :
             {"https://api.corp.invalid", "https://192.0.2.7", "https://one.invalid:6443", "https://127.0.0.1"})
            QCOMPARE(proxyOf(server), "");
    }

    void aProxyIsUsedAsWrittenOrRefused() {
        const Endpoint endpoint{.server = QUrl("https://192.0.2.1")};
        qputenv("HTTPS_PROXY", "me:hush@%2F@127.0.0.1");
        const auto proxy = std::get<QUrl>(proxyFor(endpoint));
        QCOMPARE(proxy.toEncoded(), "http://me:hush%40%2F@127.0.0.1:80");
        for (const char* text : {"ftp://127.0.0.1", "http://", "127.0.0.1:port", "http://me:hush/1@127.0.0.1", " "}) {
            qputenv("HTTPS_PROXY", text);
            const QString message = QString::fromStdString(std::get<Failure>(proxyFor(endpoint)).message);
            QVERIFY2(message.contains("HTTPS_PROXY") && !message.contains("hush"), text);
        }
    }

    void everyPartOfAnImpersonationHasItsHeader() {
        const QByteArray user = "as: a, as-groups: [b, c], as-user-extra: {x.io/y: [d, e]}";
        QCOMPARE(std::get<Endpoint>(resolved(write("config", configWith("server: 127.0.0.1", user))))
                     .impersonation.headers()
                     .join(';'),
                 "Impersonate-User: a;Impersonate-Group: b;Impersonate-Group: c;Impersonate-Extra-x.io%2Fy: d;"
                 "Impersonate-Extra-x.io%2Fy: e");
    }
};

SCHEDLAB_TEST(KubeconfigTest)
#include "kubeconfig_test.moc"
