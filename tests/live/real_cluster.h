#pragma once

#include "core/live/live_cluster.h"

#include <QProcess>
#include <QTemporaryDir>

namespace schedlab::testing {

/// A real API server on loopback that holds the shop; tests/conformance/serve-for-tests lists its contexts.
class RealCluster {
public:
    /// Started on first use and shared by all tests of the program. Null when the binaries are missing.
    static RealCluster* shared();
    static constexpr const char* whyMissing = "etcd or the Kubernetes binaries are missing: run ./dev control-plane";

    RealCluster();
    ~RealCluster();

    QString path(const QString& name) const { return m_folder.filePath(name); }
    QString kubeconfig() const { return path("kubeconfig"); }
    live::Endpoint endpoint(const std::string& context) const;
    /// `stop`, `start`, or `METHOD PATH [JSON]`. The test program ends if it fails.
    void tell(const QByteArray& command);
    void createPod(const QByteArray& name, const QByteArray& cpu = "1");
    void deletePod(const QByteArray& name);

private:
    bool awaitAnswer();

    QTemporaryDir m_folder;
    QProcess m_server;
};

} // namespace schedlab::testing
