#pragma once

#include "core/live/kubeconfig.h"

#include <QDateTime>
#include <QElapsedTimer>
#include <QObject>

#include <functional>

class QProcess;

namespace schedlab::live {

/// What a request logs in with.
struct Credential {
    /// The value of the Authorization header, or empty.
    QByteArray authorization;
    /// PEM.
    QByteArray certificate;
    QByteArray key;
    /// Invalid: it lasts until the server refuses it.
    QDateTime expiry;
    /// Counts the credentials of one Login.
    int generation = 0;
};

/// Gets an endpoint's credential, and a new one when that expires: by reading files again, or by running its plugin.
class Login : public QObject {
    Q_OBJECT
public:
    using Callback = std::function<void(const OrFailure<Credential>&)>;

    /// With `hasTerminal`, a plugin may read standard input.
    Login(const Endpoint& endpoint, bool hasTerminal) : m_endpoint(endpoint), m_hasTerminal(hasTerminal) {}
    ~Login() override;

    /// Calls back at once, or when the plugin has ended. All requests share its launches.
    void obtain(Callback callback);
    /// The server has refused the credential of that generation. True if another may be had.
    bool reject(int generation);

signals:
    /// What a plugin writes to standard error, such as a code to enter in a browser.
    void pluginSaid(const QString& text);

private:
    bool usesPlugin() const;
    OrFailure<Credential> readStatic() const;
    /// How long it is until the plugin may be launched again.
    std::chrono::milliseconds pauseLeft() const;
    void runPlugin();
    OrFailure<Credential> pluginResult() const;
    Failure pluginFailure(std::string_view what) const;
    void finish(OrFailure<Credential> result);

    const Endpoint& m_endpoint;
    bool m_hasTerminal;
    std::optional<Credential> m_credential;
    int m_generation = 0;
    QProcess* m_plugin = nullptr;
    /// Since the plugin last ended. The pause before its next launch doubles while launches follow each other closely.
    QElapsedTimer m_sinceLaunch;
    std::chrono::milliseconds m_pause{0};
    QString m_pluginErrors;
    std::vector<Callback> m_waiting;
};

} // namespace schedlab::live
