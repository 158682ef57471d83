#include "tests/live/real_cluster.h"

#include "tests/support/source_path.h"

#include <QCoreApplication>

namespace schedlab::testing {
namespace {

constexpr int skippedStatus = 77;
std::unique_ptr<RealCluster> sharedCluster;

} // namespace

RealCluster* RealCluster::shared() {
    if (!sharedCluster) {
        sharedCluster = std::make_unique<RealCluster>();
        qAddPostRoutine([] { sharedCluster.reset(); });
    }
    return sharedCluster->m_server.state() == QProcess::Running ? sharedCluster.get() : nullptr;
}

RealCluster::RealCluster() {
    m_server.setProcessChannelMode(QProcess::ForwardedErrorChannel);
    m_server.start(QString::fromStdString(sourcePath("tests/conformance/serve-for-tests")), {m_folder.path()});
    if (awaitAnswer())
        return;
    m_server.waitForFinished();
    if (m_server.exitCode() != skippedStatus)
        qFatal("The control plane did not start");
}

RealCluster::~RealCluster() {
    m_server.closeWriteChannel();
    m_server.waitForFinished();
}

bool RealCluster::awaitAnswer() {
    while (!m_server.canReadLine())
        if (!m_server.waitForReadyRead(280'000))
            return false;
    return m_server.readLine() == "ok\n";
}

live::Endpoint RealCluster::endpoint(const std::string& context) const {
    return std::get<live::Endpoint>(
        std::get<live::Kubeconfig>(live::Kubeconfig::load(kubeconfig().toStdString())).resolve(context));
}

void RealCluster::tell(const QByteArray& command) {
    m_server.write(command + '\n');
    if (!awaitAnswer())
        qFatal("The control plane failed at: %s", command.constData());
}

void RealCluster::createPod(const QByteArray& name, const QByteArray& cpu) {
    tell(R"(POST /api/v1/namespaces/default/pods {"metadata": {"name": ")" + name +
         R"("}, "spec": {"containers": [{"name": "c", "image": "i", "resources": {"requests": {"cpu": ")" + cpu +
         R"("}}}]}})");
}

void RealCluster::deletePod(const QByteArray& name) {
    tell("DELETE /api/v1/namespaces/default/pods/" + name + "?gracePeriodSeconds=0");
}

} // namespace schedlab::testing
