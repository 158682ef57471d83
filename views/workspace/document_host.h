#pragma once

#include "core/document/loader.h"
#include "views/workspace/workspace.h"

#include <QStringList>

namespace schedlab {

/// Files that are open together. A path may be a folder, `-` for standard input, or a built-in `:/samples/...`.
struct FileSet {
    QStringList paths;
    /// A file whose scheduler config overrides any among the others.
    QString config;

    /// "a.yaml", "a.yaml and 2 more".
    QString title() const;
};

/// The user's files: reads them in the background, and hands their inputs to the Workspace.
class DocumentHost final : public QObject {
    Q_OBJECT
public:
    explicit DocumentHost(Workspace& workspace);

    /// Replaces what is open, without asking: see Shell::mayDiscard().
    void open(const FileSet& files);
    /// Reads the same files again, and keeps the cursor.
    void reload();
    const FileSet& files() const { return m_files; }
    QString title() const { return m_files.title(); }

    /// Settles a tie. `pod` is `namespace/name`.
    void preferNode(const std::string& pod, const std::string& node);
    void setSeed(std::uint64_t seed);

signals:
    /// Other files have been read; they may have errors.
    void opened();

private:
    void read(const FileSet& files, Workspace::Cause cause);
    void runAgain();

    Workspace& m_workspace;
    FileSet m_files;
    LoadResult m_loaded;
    JobSlot m_reading{this};
};

} // namespace schedlab
