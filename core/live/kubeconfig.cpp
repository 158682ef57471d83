#include "core/live/kubeconfig.h"

#include "core/text/suggest.h"
#include "core/text/yaml_reader.h"

#include <QDir>
#include <QFile>
#include <QFileInfo>

#include <algorithm>

#include <fmt/ranges.h>

namespace schedlab::live {
namespace {

constexpr qint64 largestKubeconfig = 64 << 20;

Failure badKubeconfig(const Location& location, std::string message) {
    const std::string line = location.line > 0 ? fmt::format(":{}", location.line) : "";
    return {Failure::Cause::BadKubeconfig, fmt::format("{}{}: {}", location.file, line, std::move(message))};
}

QString qtText(const Value& value) {
    return QString::fromStdString(value.text());
}

/// Fills in an Endpoint from a context's cluster and user, and keeps the first problem.
class EndpointReader {
public:
    explicit EndpointReader(std::string context) { m_endpoint.context = std::move(context); }

    void readCluster(const Kubeconfig::Entry& entry) {
        m_entry = &entry;
        const Value& cluster = entry.body;
        m_endpoint.tlsServerName = qtText(cluster["tls-server-name"]);
        m_endpoint.skipsVerification = cluster["insecure-skip-tls-verify"].boolean();
        m_endpoint.disablesCompression = cluster["disable-compression"].boolean();
        readAuthorities();
        const QString server = qtText(cluster["server"]);
        m_endpoint.server = QUrl(server.contains("://") ? server : "https://" + server, QUrl::StrictMode);
        const QString scheme = m_endpoint.server.scheme();
        if (!m_endpoint.server.isValid() || m_endpoint.server.host().isEmpty() ||
            (scheme != "https" && scheme != "http"))
            refuse("this cluster needs a `server`, such as https://example.com:6443");
        if (const QString proxy = qtText(cluster["proxy-url"]); !proxy.isEmpty()) {
            m_endpoint.proxy = QUrl(proxy, QUrl::StrictMode);
            if (!m_endpoint.proxy.isValid() || m_endpoint.proxy.host().isEmpty())
                refuse("proxy-url is not a URL");
        }
    }

    void readUser(const Kubeconfig::Entry& entry, const Value& cluster) {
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
        if (user["exec"].isMap())
            readExec(user["exec"], cluster);
        if (const Value& provider = user["auth-provider"]; provider.isMap()) {
            m_endpoint.token = QByteArray::fromStdString(provider["config"]["id-token"].text());
            if (m_endpoint.token.isEmpty())
                refuse("auth-provider is not supported; log in through an exec plugin, such as kubelogin or "
                       "gke-gcloud-auth-plugin");
        }
        readImpersonation(user);
    }

    OrFailure<Endpoint> result() const { return m_failure ? OrFailure<Endpoint>(*m_failure) : m_endpoint; }

private:
    void refuse(std::string message) {
        if (!m_failure)
            m_failure = badKubeconfig(m_entry->location, std::move(message));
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
        if (QFile file(source.file); !source.file.isEmpty()) {
            if (file.open(QIODevice::ReadOnly))
                m_endpoint.authorities = file.read(largestKubeconfig);
            else
                refuse(fmt::format("cannot read the certificate-authority {}: {}", source.file.toStdString(),
                                   file.errorString().toStdString()));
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
        for (const Value& argument : exec["args"].items())
            plugin.arguments.append(qtText(argument));
        for (const Value& variable : exec["env"].items())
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
        if (exec["provideClusterInfo"].boolean())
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
        const auto add = [this](const char* header, const Value& value) {
            if (!value.text().empty())
                m_endpoint.impersonation.emplace_back(header, QByteArray::fromStdString(value.text()));
        };
        add("Impersonate-User", user["as"]);
        add("Impersonate-Uid", user["as-uid"]);
        // Qt joins repeated headers with commas, which the server would take for one name.
        if (user["as-groups"].size() > 1 || user["as-user-extra"].size() > 0)
            refuse("impersonation with as-user-extra, or with more than one of as-groups, is not supported");
        for (const Value& group : user["as-groups"].items())
            add("Impersonate-Group", group);
    }

    Endpoint m_endpoint;
    const Kubeconfig::Entry* m_entry = nullptr;
    std::optional<Failure> m_failure;
};

} // namespace

std::string Endpoint::serverName() const {
    return server.toString(QUrl::RemoveUserInfo | QUrl::RemoveQuery).toStdString();
}

OrFailure<Kubeconfig> Kubeconfig::load(const std::string& file) {
    QStringList paths = qEnvironmentVariable("KUBECONFIG").split(QDir::listSeparator(), Qt::SkipEmptyParts);
    if (!file.empty())
        paths = {QString::fromStdString(file)};
    else if (paths.isEmpty())
        paths = {QDir::home().filePath(".kube/config")};
    paths.removeDuplicates();

    Kubeconfig config;
    for (const QString& path : std::as_const(paths))
        if (QFileInfo::exists(path))
            if (std::optional<Failure> failure = config.merge(path))
                return *failure;
    if (config.m_files.isEmpty())
        return Failure{Failure::Cause::NoKubeconfig,
                       fmt::format("there is no kubeconfig at {}; name the file that kubectl uses for the cluster",
                                   paths.join(", ").toStdString())};
    return config;
}

std::optional<Failure> Kubeconfig::merge(const QString& path) {
    const Location start{Symbol(path.toStdString()), 1, 1};
    QFile file(path);
    if (!file.open(QIODevice::ReadOnly))
        return badKubeconfig({start.file}, "cannot read the kubeconfig: " + file.errorString().toStdString());
    const std::string text = file.read(largestKubeconfig).toStdString();
    Diagnostics problems;
    const std::vector<Tree> documents = readYaml(text, start, problems);
    // The reader's own message may quote the line, and so a token.
    if (const auto error = std::ranges::find(problems, Severity::Error, &Diagnostic::severity); error != problems.end())
        return badKubeconfig(error->location, "the kubeconfig is not valid YAML here");
    m_files.append(path);
    const TreeNode root = documents.empty() ? TreeNode() : documents.front().root();
    if (!root.isNull() && (!root.isMap() || (root["kind"] && root["kind"].text() != "Config")))
        return badKubeconfig(start, "this is not a kubeconfig, which has `kind: Config`");

    if (m_currentContext.empty())
        m_currentContext = root["current-context"].text();
    const auto take = [&](std::string_view list, std::string_view body, Entries& entries) {
        for (const TreeNode item : root[list])
            entries.try_emplace(std::string(item["name"].text()),
                                Entry{item[body] ? Value(item[body]) : Value(), item.location()});
    };
    take("clusters", "cluster", m_clusters);
    take("users", "user", m_users);
    take("contexts", "context", m_contexts);
    return std::nullopt;
}

std::vector<std::string> Kubeconfig::contexts() const {
    std::vector<std::string> names;
    names.reserve(m_contexts.size());
    for (const auto& [name, context] : m_contexts)
        names.push_back(name);
    return names;
}

OrFailure<Endpoint> Kubeconfig::resolve(const std::string& context) const {
    const std::string& name = context.empty() ? m_currentContext : context;
    const auto found = m_contexts.find(name);
    if (name.empty() || found == m_contexts.end()) {
        const std::string problem =
            name.empty() ? "there is no current-context" : "there is no context " + inQuotes(name);
        return badKubeconfig({Symbol(m_files.join(", ").toStdString())},
                             m_contexts.empty()
                                 ? problem + ", nor any other"
                                 : fmt::format("{}; choose one of {}", problem, fmt::join(contexts(), ", ")));
    }
    const std::string& clusterName = found->second.body["cluster"].text();
    const std::string& userName = found->second.body["user"].text();
    const auto cluster = m_clusters.find(clusterName);
    const auto user = m_users.find(userName);
    if (cluster == m_clusters.end())
        return badKubeconfig(found->second.location, "this context names no known cluster: " + inQuotes(clusterName));
    if (user == m_users.end() && !userName.empty())
        return badKubeconfig(found->second.location, "this context names no known user: " + inQuotes(userName));

    EndpointReader reader(name);
    reader.readCluster(cluster->second);
    if (user != m_users.end())
        reader.readUser(user->second, cluster->second.body);
    return reader.result();
}

} // namespace schedlab::live
