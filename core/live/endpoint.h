#pragma once

#include "core/live/failure.h"
#include "core/text/value.h"

#include <QByteArray>
#include <QString>
#include <QStringList>
#include <QUrl>

#include <functional>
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

/// A cluster, user or context.
struct KubeconfigEntry {
    Value body;
    Location location;
};

/// A kubeconfig, or a file that one names. A failure's message is only the cause, such as "Permission denied".
OrFailure<QByteArray> readSmallFile(const QString& path);
using FileReader = std::function<OrFailure<QByteArray>(const QString& path)>;

/// `user` may be null. Of the files that the entries name, only the certificate-authority is read now.
OrFailure<Endpoint> readEndpoint(std::string context, const KubeconfigEntry& cluster, const KubeconfigEntry* user,
                                 const FileReader& readFile);

Failure badKubeconfig(const Location& location, std::string_view message);

} // namespace schedlab::live
