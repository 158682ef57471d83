#include "core/live/endpoint.h"

#include "core/live/proxy.h"
#include "core/text/suggest.h"

#include <QDir>
#include <QFile>
#include <QFileInfo>

#include <algorithm>

namespace schedlab::live {
namespace {

constexpr qint64 largestSmallFile = 16 << 20;

QString qtText(const Value& value) {
    return QString::fromStdString(value.text());
}

/// Fills in an Endpoint from a context's cluster and user, and keeps the first problem.
class EndpointReader {
public:
    EndpointReader(std::string context, const FileReader& readFile) : m_readFile(readFile) {
        m_endpoint.context = std::move(context);
    }

    void readCluster(const KubeconfigEntry& entry) {
        m_entry = &entry;
        const Value& cluster = entry.body;
        m_endpoint.tlsServerName = qtText(cluster["tls-server-name"]);
        m_endpoint.skipsVerification = typed(cluster, "insecure-skip-tls-verify", ValueType::Boolean).boolean();
        m_endpoint.disablesCompression = typed(cluster, "disable-compression", ValueType::Boolean).boolean();
        readAuthorities();
        const QString server = qtText(cluster["server"]);
        m_endpoint.server = QUrl(server.contains("://") ? server : "https://" + server, QUrl::StrictMode);
        const QString scheme = m_endpoint.server.scheme();
        if (!m_endpoint.server.isValid() || m_endpoint.server.host().isEmpty() ||
            (scheme != "https" && scheme != "http"))
            refuse("this cluster needs a `server`, such as https://example.com:6443");
        if (const QString proxy = qtText(cluster["proxy-url"]); !proxy.isEmpty()) {
            if (const OrFailure<QUrl> parsed = parseProxy(proxy); const auto* failure = std::get_if<Failure>(&parsed))
                refuse("proxy-url cannot be used: " + failure->message);
            else
                m_endpoint.proxy = std::get<QUrl>(parsed);
        }
    }

    void readUser(const KubeconfigEntry& entry, const Value& cluster) {
        m_entry = &entry;
        const Value& user = entry.body;
        m_endpoint.token = QByteArray::fromStdString(user["token"].text());
        m_endpoint.tokenFile = pathIn("tokenFile");
        if (!user["username"].text().empty())
            m_endpoint.basicAuth = QByteArray::fromStdString(user["username"].text() + ':' + user["password"].text());
        m_endpoint.certificate = pemIn("client-certificate");
        m_endpoint.key = pemIn("client-key");
        if (m_endpoint.certificate.empty() != m_endpoint.key.empty())
            refuse("this user needs both a client-certificate and a client-key");
        if (typed(user, "exec", ValueType::Map).isMap())
            readExec(user["exec"], cluster);
        if (const Value& provider = typed(user, "auth-provider", ValueType::Map); provider.isMap()) {
            m_endpoint.token = QByteArray::fromStdString(provider["config"]["id-token"].text());
            if (m_endpoint.token.isEmpty())
                refuse("auth-provider is not supported; log in through an exec plugin, such as kubelogin or "
                       "gke-gcloud-auth-plugin");
        }
        readImpersonation(user);
    }

    OrFailure<Endpoint> result() const { return m_failure ? OrFailure<Endpoint>(*m_failure) : m_endpoint; }

private:
    void refuse(std::string_view message) {
        if (!m_failure)
            m_failure = badKubeconfig(m_entry->location, message);
    }

    /// Like kubectl, it refuses a wrong type, which would otherwise read as absent. The value may be a secret.
    const Value& typed(const Value& map, std::string_view key, ValueType type) {
        const Value& value = map[key];
        if (!value.isNull() && value.type() != type)
            refuse(fmt::format("{} must be {}", key,
                               type == ValueType::Boolean ? "true or false, without quotes"
                               : type == ValueType::List  ? "a list"
                                                          : "a map"));
        return value;
    }

    /// A relative path starts at the file that holds it.
    QString absolute(const QString& path) const {
        const QDir folder = QFileInfo(QString::fromStdString(m_entry->location.file.str())).absoluteDir();
        return path.isEmpty() ? path : folder.absoluteFilePath(path);
    }
    QString pathIn(std::string_view key) const { return absolute(qtText(m_entry->body[key])); }

    PemSource pemIn(const std::string& key) {
        QByteArray encoded = QByteArray::fromStdString(m_entry->body[key + "-data"].text());
        encoded.replace("\n", "").replace("\r", "");
        const auto decoded = QByteArray::fromBase64Encoding(encoded, QByteArray::AbortOnBase64DecodingErrors);
        if (!decoded)
            refuse(key + "-data is not base64");
        PemSource source{*decoded, pathIn(key)};
        if (!source.data.isEmpty() && !source.file.isEmpty())
            refuse(fmt::format("{0} and {0}-data are both set; keep one", key));
        return source;
    }

    void readAuthorities() {
        const PemSource source = pemIn("certificate-authority");
        m_endpoint.authorities = source.data;
        if (!source.file.isEmpty()) {
            const OrFailure<QByteArray> content = m_readFile(source.file);
            if (const auto* failure = std::get_if<Failure>(&content))
                refuse(fmt::format("cannot read the certificate-authority {}: {}", source.file.toStdString(),
                                   failure->message));
            else
                m_endpoint.authorities = std::get<QByteArray>(content);
        }
        if (source.empty())
            return;
        if (!m_endpoint.authorities.contains("-----BEGIN CERTIFICATE-----"))
            refuse("the certificate-authority holds no PEM certificate");
        if (m_endpoint.skipsVerification)
            refuse("a certificate-authority and insecure-skip-tls-verify are both set; keep one");
    }

    void readExec(const Value& exec, const Value& cluster) {
        ExecPlugin& plugin = m_endpoint.exec.emplace();
        plugin.command = qtText(exec["command"]);
        if (plugin.command.isEmpty())
            refuse("the exec plugin needs a command");
        if (plugin.command.contains('/'))
            plugin.command = absolute(plugin.command);
        for (const Value& argument : typed(exec, "args", ValueType::List).items())
            plugin.arguments.append(qtText(argument));
        for (const Value& variable : typed(exec, "env", ValueType::List).items())
            plugin.environment.emplace_back(qtText(variable["name"]), qtText(variable["value"]));
        plugin.installHint = exec["installHint"].text();
        plugin.apiVersion = exec["apiVersion"].text();
        if (plugin.apiVersion != "client.authentication.k8s.io/v1" &&
            plugin.apiVersion != "client.authentication.k8s.io/v1beta1")
            refuse(fmt::format("the exec plugin's apiVersion, {}, is neither client.authentication.k8s.io/v1 nor "
                               "v1beta1; write the kubeconfig again with your provider's current tool",
                               inQuotes(plugin.apiVersion)));
        if (const std::string& mode = exec["interactiveMode"].text(); mode == "Never" || mode == "Always")
            plugin.interaction = mode == "Never" ? ExecPlugin::Interaction::Never : ExecPlugin::Interaction::Always;
        if (typed(exec, "provideClusterInfo", ValueType::Boolean).boolean())
            plugin.clusterInfo = clusterInfoOf(cluster);
    }

    Value clusterInfoOf(const Value& cluster) const {
        Value info = Value::map();
        for (const char* key :
             {"server", "tls-server-name", "insecure-skip-tls-verify", "proxy-url", "disable-compression"})
            if (!cluster[key].isNull())
                info[key] = cluster[key];
        if (!m_endpoint.authorities.isEmpty())
            info["certificate-authority-data"] = m_endpoint.authorities.toBase64().toStdString();
        for (const Value& extension : cluster["extensions"].items())
            if (extension["name"].text() == "client.authentication.k8s.io/exec")
                info["config"] = extension["extension"];
        return info;
    }

    void readImpersonation(const Value& user) {
        Impersonation& wanted = m_endpoint.impersonation;
        wanted.user = user["as"].text();
        wanted.uid = user["as-uid"].text();
        for (const Value& group : typed(user, "as-groups", ValueType::List).items())
            wanted.groups.push_back(group.text());
        for (const auto& [key, values] : typed(user, "as-user-extra", ValueType::Map).members())
            for (const Value& value : values.items())
                wanted.extra.emplace_back(key, value.text());
        if (const std::string_view problem = wanted.problem(); !problem.empty())
            refuse(problem);
    }

    const FileReader& m_readFile;
    Endpoint m_endpoint;
    const KubeconfigEntry* m_entry = nullptr;
    std::optional<Failure> m_failure;
};

} // namespace

std::string_view Impersonation::problem() const {
    const auto isControl = [](unsigned char character) { return character < ' ' || character == 0x7f; };
    for (const QByteArray& header : headers())
        if (std::ranges::any_of(header, isControl))
            return "a name to impersonate holds a line break or another control character";
    return user.empty() && !headers().isEmpty() ? "impersonating a group, a uid or extra fields needs a user too" : "";
}

QByteArrayList Impersonation::headers() const {
    QByteArrayList lines;
    const auto add = [&](const QByteArray& name, const std::string& value) {
        if (!value.empty())
            lines << "Impersonate-" + name + ": " + QByteArray::fromStdString(value);
    };
    add("User", user);
    add("Uid", uid);
    for (const std::string& group : groups)
        add("Group", group);
    for (const auto& [key, value] : extra)
        add("Extra-" + QByteArray::fromStdString(key).toPercentEncoding(), value);
    return lines;
}

std::string Endpoint::serverName() const {
    return server.toString(QUrl::RemoveUserInfo | QUrl::RemoveQuery).toStdString();
}

OrFailure<QByteArray> readSmallFile(const QString& path) {
    QFile file(path);
    QByteArray content;
    if (file.open(QIODevice::ReadOnly))
        content = file.read(largestSmallFile + 1);
    if (file.error() != QFile::NoError)
        return Failure{Failure::Cause::BadKubeconfig, file.errorString().toStdString()};
    if (content.size() > largestSmallFile)
        return Failure{Failure::Cause::BadKubeconfig, fmt::format("it is larger than {} MiB", largestSmallFile >> 20)};
    content.squeeze();
    return content;
}

OrFailure<Endpoint> readEndpoint(std::string context, const KubeconfigEntry& cluster, const KubeconfigEntry* user,
                                 const FileReader& readFile) {
    EndpointReader reader(std::move(context), readFile);
    reader.readCluster(cluster);
    if (user)
        reader.readUser(*user, cluster.body);
    return reader.result();
}

Failure badKubeconfig(const Location& location, std::string_view message) {
    const std::string line = location.line > 0 ? fmt::format(":{}", location.line) : "";
    return {Failure::Cause::BadKubeconfig, fmt::format("{}{}: {}", location.file, line, message)};
}

} // namespace schedlab::live
