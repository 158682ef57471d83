#pragma once

#include "views/workspace/document_host.h"

#include <QDateTime>

namespace schedlab {

/// Unsaved work, as it is kept on disk against a crash.
struct RecoveryCopy {
    struct File {
        /// The absolute path, or the name of a file that has none.
        QString name;
        QByteArray text;
        /// In the document that it is being copied from.
        std::size_t index = 0;
        /// Document::savedVersion() of the file that the text is an edit of; empty in a copy of the first format.
        QByteArray basis;
    };

    QString title;
    QDateTime time;
    /// With absolute paths.
    FileSet files;
    QList<File> changed;

    /// Without the texts: see takeMoreText().
    static RecoveryCopy of(const DocumentHost& documents);
    /// Copies as much as goes unnoticed. False once nothing is left. The document must not have changed since of().
    bool takeMoreText(const Document& document);
    /// Nothing if it is damaged, or of another version.
    static std::optional<RecoveryCopy> read(const QString& path);
    /// Atomically, and readable only by the user.
    bool write(const QString& path) const;

    /// Those of `files` that can be read again.
    FileSet remainingFiles() const;
    /// The names of the changed files that are no longer as they were when the edits began. `document` is what was
    /// just read.
    QStringList overtakenIn(const Document& document) const;
    /// Puts the changed texts in place of those just read. That of a file which has gone is added to another.
    void restoreInto(Edit& edit) const;
};

QString recoveryFolder();

} // namespace schedlab
