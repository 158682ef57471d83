#include "core/live/kubeconfig.h"

#include "core/live/api_path.h"
#include "core/text/suggest.h"
#include "core/text/yaml_reader.h"

#include <QDir>
#include <QFileInfo>
#include <QTextStream>

#include <algorithm>

#include <fmt/ranges.h>

namespace schedlab::live {
namespace {

/// The reader's other messages may quote the line, and so a token.
std::string harmlessCause(const std::string& message) {
    for (const char* fixedWords :
         {"tabs for indentation", "(U+", "Markdown", "UTF-8", "never closed", "line up", "colon and"})
        if (message.find(fixedWords) != std::string::npos && message.find('*') == std::string::npos)
            return ": " + message;
    return {};
}

} // namespace

OrFailure<Kubeconfig> Kubeconfig::load(const std::string& file) {
    QStringList paths = qEnvironmentVariable("KUBECONFIG").split(QDir::listSeparator(), Qt::SkipEmptyParts);
    if (!file.empty())
        paths = {QString::fromStdString(file)};
    else if (paths.isEmpty())
        paths = {QDir::home().filePath(".kube/config")};
    paths.removeDuplicates();

    Kubeconfig config;
    for (const QString& path : std::as_const(paths)) {
        if (!QFileInfo::exists(path))
            continue;
        const OrFailure<QByteArray> content = readSmallFile(path);
        if (const auto* failure = std::get_if<Failure>(&content))
            return badKubeconfig({Symbol(path.toStdString())}, "cannot read the kubeconfig: " + failure->message);
        const QString text = QTextStream(std::get<QByteArray>(content)).readAll();
        if (std::optional<Failure> failure = config.merge(text.toStdString(), path))
            return *failure;
    }
    if (config.m_files.isEmpty())
        return Failure{Failure::Cause::NoKubeconfig,
                       fmt::format("there is no kubeconfig at {}; name the file that kubectl uses for the cluster",
                                   paths.join(", ").toStdString())};
    return config;
}

OrFailure<Kubeconfig> Kubeconfig::parse(std::string_view text, const QString& path) {
    Kubeconfig config;
    if (std::optional<Failure> failure = config.merge(text, path))
        return *failure;
    return config;
}

std::optional<Failure> Kubeconfig::merge(std::string_view text, const QString& path) {
    const Location start{Symbol(path.toStdString()), 1, 1};
    Diagnostics problems;
    const std::vector<Tree> documents = readYaml(text, start, problems);
    if (const auto error = std::ranges::find(problems, Severity::Error, &Diagnostic::severity); error != problems.end())
        return badKubeconfig(error->location, "the kubeconfig is not valid YAML here" + harmlessCause(error->message));
    m_files.append(path);
    const TreeNode root = documents.empty() ? TreeNode() : documents.front().root();
    if (!root.isNull() && (!root.isMap() || (root["kind"] && root["kind"].text() != "Config")))
        return badKubeconfig(start, "this is not a kubeconfig, which has `kind: Config`");

    if (m_currentContext.empty())
        m_currentContext = root["current-context"].text();
    const auto take = [&](std::string_view list, std::string_view body, Entries& entries) {
        for (const TreeNode item : root[list])
            entries.try_emplace(std::string(item["name"].text()),
                                KubeconfigEntry{item[body] ? Value(item[body]) : Value(), item.location()});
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

OrFailure<Endpoint> Kubeconfig::resolve(const std::string& context, const FileReader& readFile) const {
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

    OrFailure<Endpoint> result =
        readEndpoint(name, cluster->second, user == m_users.end() ? nullptr : &user->second, readFile);
    if (auto* endpoint = std::get_if<Endpoint>(&result)) {
        if (const std::string& ns = found->second.body["namespace"].text(); !ns.empty())
            endpoint->ns = ns;
        if (!isNamespaceName(endpoint->ns))
            return badKubeconfig(found->second.location, inQuotes(endpoint->ns) + " is not the name of a namespace");
        endpoint->knownNamespaces = {endpoint->ns};
        for (const auto& [otherName, other] : m_contexts)
            if (other.body["cluster"].text() == clusterName && isNamespaceName(other.body["namespace"].text()))
                endpoint->knownNamespaces.push_back(other.body["namespace"].text());
    }
    return result;
}

} // namespace schedlab::live
