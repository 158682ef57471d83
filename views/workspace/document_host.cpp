#include "views/workspace/document_host.h"

#include <QDir>

namespace schedlab {
namespace {

LoadRequest requestFor(const FileSet& files) {
    LoadRequest request{.configPath = files.config.toStdString()};
    for (const QString& path : files.paths) {
        QFile builtIn(path);
        if (path.startsWith(":/") && builtIn.open(QIODevice::ReadOnly))
            request.texts.push_back({QFileInfo(path).fileName().toStdString(), builtIn.readAll().toStdString()});
        else
            request.paths.push_back(path.toStdString());
    }
    return request;
}

} // namespace

QString FileSet::title() const {
    if (paths.isEmpty())
        return DocumentHost::tr("Untitled");
    const QString first =
        paths[0] == "-" ? DocumentHost::tr("Standard input") : QDir(QFileInfo(paths[0]).absoluteFilePath()).dirName();
    return paths.size() == 1 ? first : DocumentHost::tr("%1 and %2 more").arg(first, QString::number(paths.size() - 1));
}

DocumentHost::DocumentHost(Workspace& workspace) : QObject(&workspace), m_workspace(workspace) {
    connect(&workspace, &Workspace::cancelRequested, &m_reading, &JobSlot::cancel);
}

void DocumentHost::open(const FileSet& files) {
    read(files, Workspace::Cause::Opened);
}

void DocumentHost::reload() {
    if (!m_files.paths.contains("-"))
        read(m_files, Workspace::Cause::Edited);
}

void DocumentHost::read(const FileSet& files, Workspace::Cause cause) {
    const QString text = tr("Reading %1…").arg(files.title());
    m_workspace.cancel();
    m_workspace.setActivity({text});
    m_reading.start(
        // The slot's destructor waits for this job, so `this` outlives it.
        [this, files, text](const std::stop_token& stop) {
            LoadRequest request = requestFor(files);
            request.stop = stop;
            request.progress = [&](std::uint64_t done, std::uint64_t total) {
                QMetaObject::invokeMethod(this, [this, stop, activity = Activity{text, done, total}] {
                    if (!stop.stop_requested())
                        m_workspace.setActivity(activity);
                });
            };
            return load(std::move(request));
        },
        [this, files, cause](LoadResult loaded) {
            releaseInBackground(std::exchange(m_loaded, std::move(loaded)));
            m_files = files;
            m_workspace.setInputs(m_loaded.inputs, m_loaded.diagnostics, cause);
            emit opened();
        });
}

void DocumentHost::preferNode(const std::string& pod, const std::string& node) {
    m_loaded.inputs.scenario.preferences[pod] = node;
    runAgain();
}

void DocumentHost::setSeed(std::uint64_t seed) {
    m_loaded.inputs.scenario.seed = seed;
    runAgain();
}

void DocumentHost::runAgain() {
    m_workspace.setInputs(m_loaded.inputs, m_loaded.diagnostics, Workspace::Cause::Edited);
}

} // namespace schedlab
