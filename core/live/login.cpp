#include "core/live/login.h"

#include <QJsonDocument>
#include <QJsonObject>
#include <QProcess>
#include <QSslCertificate>
#include <QTimer>

#include <algorithm>
#include <utility>

namespace schedlab::live {
namespace {

constexpr qint64 largestCredential = 1 << 20;
/// Tokens and certificates in files are rotated, so they are read again this often.
constexpr int fileLifetimeSeconds = 60;
/// Long enough for a login in a browser.
constexpr std::chrono::minutes pluginTimeout(5);
constexpr std::chrono::milliseconds firstPause(500);
constexpr std::chrono::milliseconds longestPause(30'000);

Failure loginFailure(std::string message) {
    return {Failure::Cause::Login, "cannot log in: " + std::move(message)};
}

std::optional<Failure> readCredentialFile(const QString& path, QByteArray& content) {
    if (path.isEmpty())
        return std::nullopt;
    const OrFailure<QByteArray> read = readSmallFile(path);
    if (const auto* failure = std::get_if<Failure>(&read))
        return loginFailure(fmt::format("cannot read {}: {}", path.toStdString(), failure->message));
    content = std::get<QByteArray>(read);
    return std::nullopt;
}

OrFailure<Credential> makeCredential(const QByteArray& token, const QByteArray& certificate, const QByteArray& key) {
    Credential credential;
    if (std::ranges::any_of(token, [](unsigned char character) { return character < ' ' || character == 0x7f; }))
        return loginFailure("the token holds a line break or another control character");
    if (!token.isEmpty())
        credential.authorization = "Bearer " + token;
    if (certificate.isEmpty() && key.isEmpty())
        return credential;
    credential.certificate = certificate;
    credential.key = key;
    const QSslCertificate leaf(certificate);
    if (leaf.isNull())
        return loginFailure("the client certificate is not in PEM form");
    if (!key.contains("PRIVATE KEY-----") || key.contains("ENCRYPTED"))
        return loginFailure("the client key is not in PEM form with no passphrase");
    if (token.isEmpty() && leaf.expiryDate() < QDateTime::currentDateTimeUtc())
        return Failure{Failure::Cause::Expired, fmt::format("the client certificate expired at {}; get a new one",
                                                            leaf.expiryDate().toString(Qt::ISODate).toStdString())};
    return credential;
}

} // namespace

Login::~Login() {
    if (m_plugin) {
        m_plugin->disconnect(this);
        m_plugin->kill();
        m_plugin->waitForFinished();
    }
}

bool Login::usesPlugin() const {
    // As in kubectl, a credential that is written out wins over a plugin.
    return m_endpoint.exec && m_endpoint.token.isEmpty() && m_endpoint.tokenFile.isEmpty() &&
           m_endpoint.basicAuth.isEmpty() && m_endpoint.certificate.empty();
}

void Login::obtain(Callback callback) {
    // While the plugin must rest, the server may well still take a credential that has just expired.
    if (m_credential && (!m_credential->expiry.isValid() || m_credential->expiry > QDateTime::currentDateTimeUtc() ||
                         pauseLeft().count() > 0)) {
        callback(*m_credential);
        return;
    }
    m_waiting.push_back(std::move(callback));
    if (m_endpoint.server.scheme() != "https")
        finish(Credential()); // Like kubectl, never send a credential in the clear.
    else if (!usesPlugin())
        finish(readStatic());
    else if (m_waiting.size() == 1)
        QTimer::singleShot(pauseLeft(), this, [this] { runPlugin(); });
}

std::chrono::milliseconds Login::pauseLeft() const {
    const std::chrono::milliseconds rested(m_sinceLaunch.isValid() ? m_sinceLaunch.elapsed() : 0);
    return m_pause - std::min(m_pause, rested);
}

bool Login::reject(int generation) {
    if (m_credential && m_credential->generation == generation)
        m_credential.reset();
    return usesPlugin() || !m_endpoint.tokenFile.isEmpty() || !m_endpoint.certificate.file.isEmpty();
}

OrFailure<Credential> Login::readStatic() const {
    QByteArray token = m_endpoint.token;
    QByteArray certificate = m_endpoint.certificate.data;
    QByteArray key = m_endpoint.key.data;
    if (const auto failure = readCredentialFile(m_endpoint.tokenFile, token); failure && token.isEmpty())
        return *failure;
    for (const auto& failure :
         {readCredentialFile(m_endpoint.certificate.file, certificate), readCredentialFile(m_endpoint.key.file, key)})
        if (failure)
            return *failure;
    OrFailure<Credential> result = makeCredential(token.trimmed(), certificate, key);
    if (auto* credential = std::get_if<Credential>(&result)) {
        if (token.isEmpty() && !m_endpoint.basicAuth.isEmpty())
            credential->authorization = "Basic " + m_endpoint.basicAuth.toBase64();
        credential->expiry = QDateTime::currentDateTimeUtc().addSecs(fileLifetimeSeconds);
    }
    return result;
}

void Login::runPlugin() {
    const ExecPlugin& exec = *m_endpoint.exec;
    const bool interactive = m_hasTerminal && exec.interaction != ExecPlugin::Interaction::Never;
    if (!interactive && exec.interaction == ExecPlugin::Interaction::Always) {
        finish(pluginFailure("has `interactiveMode: Always`, so it needs a terminal"));
        return;
    }
    Value info = Value::map({{"apiVersion", exec.apiVersion}, {"kind", "ExecCredential"}});
    info["spec"]["interactive"] = interactive;
    if (!exec.clusterInfo.isNull())
        info["spec"]["cluster"] = exec.clusterInfo;
    QProcessEnvironment environment = QProcessEnvironment::systemEnvironment();
    for (const auto& [name, value] : exec.environment)
        environment.insert(name, value);
    environment.insert("KUBERNETES_EXEC_INFO", QString::fromStdString(toJson(info, 0)));

    m_pluginErrors.clear();
    m_plugin = new QProcess(this);
    m_plugin->setProcessEnvironment(environment);
    if (interactive)
        m_plugin->setInputChannelMode(QProcess::ForwardedInputChannel);
    else
        m_plugin->setStandardInputFile(QProcess::nullDevice());
    connect(m_plugin, &QProcess::readyReadStandardError, this, [this] {
        const QString text = QString::fromUtf8(m_plugin->readAllStandardError());
        m_pluginErrors = (m_pluginErrors + text).right(1000);
        emit pluginSaid(text);
    });
    connect(m_plugin, &QProcess::readyReadStandardOutput, this, [this] {
        if (m_plugin->bytesAvailable() > largestCredential)
            m_plugin->kill();
    });
    connect(m_plugin, &QProcess::finished, this, [this] { finish(pluginResult()); });
    connect(m_plugin, &QProcess::errorOccurred, this, [this](QProcess::ProcessError error) {
        if (error == QProcess::FailedToStart)
            finish(pluginFailure("cannot be started; is it installed? " + m_endpoint.exec->installHint));
    });
    QTimer::singleShot(pluginTimeout, m_plugin, &QProcess::kill);
    m_plugin->start(exec.command, exec.arguments);
}

OrFailure<Credential> Login::pluginResult() const {
    if (m_plugin->exitStatus() != QProcess::NormalExit)
        return pluginFailure("crashed, or was stopped for taking or printing too much");
    if (m_plugin->exitCode() != 0)
        return pluginFailure(
            fmt::format("ended with status {}. {}", m_plugin->exitCode(), m_pluginErrors.simplified().toStdString()));
    const QJsonObject printed = QJsonDocument::fromJson(m_plugin->readAllStandardOutput()).object();
    if (printed["kind"] != "ExecCredential" ||
        printed["apiVersion"].toString().toStdString() != m_endpoint.exec->apiVersion)
        return pluginFailure("printed no ExecCredential of " + m_endpoint.exec->apiVersion);
    const auto field = [&](const char* name) { return printed["status"].toObject()[name].toString(); };
    if (field("token").isEmpty() && field("clientCertificateData").isEmpty())
        return pluginFailure("gave neither a token nor a certificate");
    OrFailure<Credential> result = makeCredential(field("token").toUtf8(), field("clientCertificateData").toUtf8(),
                                                  field("clientKeyData").toUtf8());
    // One that has expired as it is given shows a wrong clock. It lasts until the server refuses it.
    const QDateTime expiry = QDateTime::fromString(field("expirationTimestamp"), Qt::ISODate);
    if (auto* credential = std::get_if<Credential>(&result); credential && expiry > QDateTime::currentDateTimeUtc())
        credential->expiry = expiry;
    return result;
}

Failure Login::pluginFailure(std::string_view what) const {
    const QString message = QString("the exec plugin %1 %2").arg(m_endpoint.exec->command, QString::fromUtf8(what));
    return loginFailure(message.trimmed().toStdString());
}

void Login::finish(OrFailure<Credential> result) {
    if (QProcess* plugin = std::exchange(m_plugin, nullptr)) {
        plugin->disconnect(this);
        plugin->deleteLater();
        const bool isSoon = m_sinceLaunch.isValid() && !m_sinceLaunch.hasExpired(2 * longestPause.count());
        m_pause = isSoon ? std::min(2 * m_pause, longestPause) : firstPause;
        m_sinceLaunch.start();
    }
    m_credential.reset();
    if (auto* credential = std::get_if<Credential>(&result)) {
        credential->generation = ++m_generation;
        m_credential = *credential;
    }
    for (const Callback& callback : std::exchange(m_waiting, {}))
        callback(result);
}

} // namespace schedlab::live
