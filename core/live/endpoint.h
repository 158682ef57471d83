#pragma once

#include "core/live/failure.h"
#include "core/text/value.h"

#include <QByteArray>
#include <QByteArrayList>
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

/// Whom the server is asked to take the user for.
struct Impersonation {
    std::string user;
    std::string uid;
    std::vector<std::string> groups;
    std::vector<std::pair<std::string, std::string>> extra;

    /// Empty if it can be sent.
    std::string_view problem() const;
    QByteArrayList headers() const;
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
    Impersonation impersonation;

    /// The namespace of what names none.
    std::string ns = "default";
    /// Where to look when the whole cluster is forbidden: `ns`, and those of the other contexts for this cluster.
    std::vector<std::string> knownNamespaces;
    /// For each request but a watch; zero for none.
    std::chrono::milliseconds requestTimeout{0};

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
