#pragma once

#include "core/live/failure.h"
#include "core/text/value.h"

#include <QByteArray>
#include <QString>
#include <QStringList>
#include <QUrl>

#include <map>
#include <optional>
#include <vector>

namespace schedlab::live {

/// A program that prints an ExecCredential.
struct ExecPlugin {
    QString command;
    QStringList arguments;
    std::vector<std::pair<QString, QString>> environment;
    std::string apiVersion;
    std::string installHint;
    enum class Interaction { Never, IfAvailable, Always } interaction = Interaction::IfAvailable;
    /// Null unless it has provideClusterInfo.
    Value clusterInfo;
};

/// PEM text, or the file that holds it.
struct PemSource {
    QByteArray data;
    QString file;

    bool empty() const { return data.isEmpty() && file.isEmpty(); }
};

/// Where one context leads, and as whom. Paths are absolute. It holds credentials: never print or save it.
struct Endpoint {
    std::string context;
    QUrl server;
    /// Empty: the system's authorities.
    QByteArray authorities;
    QString tlsServerName;
    bool skipsVerification = false;
    bool disablesCompression = false;
    QUrl proxy;

    QByteArray token;
    QString tokenFile;
    /// `user:password`.
    QByteArray basicAuth;
    PemSource certificate;
    PemSource key;
    std::optional<ExecPlugin> exec;
    /// The Impersonate headers.
    std::vector<std::pair<QByteArray, QByteArray>> impersonation;

    /// For messages: without any user name or password.
    std::string serverName() const;
};

/// Kubeconfig files, merged as kubectl merges them. Reading them runs nothing and connects to nothing.
class Kubeconfig {
public:
    /// Reads this file; if it is empty, those in $KUBECONFIG; if that is empty too, ~/.kube/config.
    static OrFailure<Kubeconfig> load(const std::string& file);

    /// By name.
    std::vector<std::string> contexts() const;
    const std::string& currentContext() const { return m_currentContext; }
    const QStringList& files() const { return m_files; }
    /// An empty name stands for the current context.
    OrFailure<Endpoint> resolve(const std::string& context) const;

    /// A cluster, user or context.
    struct Entry {
        Value body;
        Location location;
    };

private:
    using Entries = std::map<std::string, Entry>;
    std::optional<Failure> merge(const QString& path);

    QStringList m_files;
    std::string m_currentContext;
    Entries m_clusters;
    Entries m_users;
    Entries m_contexts;
};

} // namespace schedlab::live
