#pragma once

#include "core/live/endpoint.h"

#include <map>

namespace schedlab::live {

/// Kubeconfig files, merged as kubectl merges them. Reading them runs nothing and connects to nothing.
class Kubeconfig {
public:
    /// Reads this file; if it is empty, those in $KUBECONFIG; if that is empty too, ~/.kube/config.
    static OrFailure<Kubeconfig> load(const std::string& file);
    /// The text of one file.
    static OrFailure<Kubeconfig> parse(std::string_view text, const QString& path);

    /// By name.
    std::vector<std::string> contexts() const;
    const std::string& currentContext() const { return m_currentContext; }
    const QStringList& files() const { return m_files; }
    /// An empty name stands for the current context.
    OrFailure<Endpoint> resolve(const std::string& context, const FileReader& readFile = readSmallFile) const;

private:
    using Entries = std::map<std::string, KubeconfigEntry>;
    std::optional<Failure> merge(std::string_view text, const QString& path);

    QStringList m_files;
    std::string m_currentContext;
    Entries m_clusters;
    Entries m_users;
    Entries m_contexts;
};

} // namespace schedlab::live
