#include "views/files/recovery_copy.h"

#include "core/document/config_argument.h"
#include "views/theme/text.h"

#include <QDataStream>
#include <QFileInfo>
#include <QSaveFile>
#include <QStandardPaths>

namespace schedlab {
namespace {

const QByteArray recoveryFormat = "schedlab recovery 2\n";
const QByteArray formatWithoutBasis = "schedlab recovery 1\n";
/// Copying more than this every few seconds would be felt.
constexpr std::size_t largestRecoveredFile = 128U << 20U;
constexpr std::size_t bytesCopiedAtOnce = 8U << 20U;

QString absolutePath(const QString& path) {
    return path.isEmpty() || path == "-" || path.startsWith(qs(presetPrefix)) ? path
                                                                              : QFileInfo(path).absoluteFilePath();
}

QString recoveryName(const SourceFile& file) {
    return file.path.empty() ? qs(file.name) : absolutePath(qs(file.path.string()));
}

/// The number of files if there is none of that name.
std::size_t indexOfFile(const Document& document, const QString& name) {
    std::size_t file = 0;
    while (file < document.fileCount() && recoveryName(document.file(file)) != name)
        ++file;
    return file;
}

} // namespace

QString recoveryFolder() {
    return QStandardPaths::writableLocation(QStandardPaths::AppLocalDataLocation) + "/recovery";
}

RecoveryCopy RecoveryCopy::of(const DocumentHost& documents) {
    RecoveryCopy copy{documents.title(), QDateTime::currentDateTime(), {{}, absolutePath(documents.files().config)}};
    for (const QString& path : documents.files().paths)
        copy.files.paths << absolutePath(path);
    const Document& document = documents.document();
    for (std::size_t index = 0; index < document.fileCount(); ++index)
        if (const SourceFile& file = document.file(index);
            document.isModified(index) && file.text.size() <= largestRecoveredFile)
            copy.changed.append(
                {recoveryName(file), {}, index, QByteArray::fromStdString(document.savedVersion(index))});
    return copy;
}

bool RecoveryCopy::takeMoreText(const Document& document) {
    std::size_t allowance = bytesCopiedAtOnce;
    for (File& each : changed) {
        const std::string_view whole = document.file(each.index).text;
        const std::string_view more = whole.substr(each.text.size(), allowance);
        each.text.reserve(std::ssize(whole));
        each.text.append(QByteArrayView(more));
        allowance -= more.size();
    }
    return allowance == 0;
}

bool RecoveryCopy::write(const QString& path) const {
    QSaveFile file(path);
    if (!file.open(QIODevice::WriteOnly))
        return false;
    file.setPermissions(QFile::ReadOwner | QFile::WriteOwner);
    file.write(recoveryFormat);
    QDataStream stream(&file);
    stream.setVersion(QDataStream::Qt_6_4);
    stream << title << time << files.paths << files.config;
    for (const File& each : changed)
        stream << each.name << each.text << each.basis;
    return file.commit();
}

std::optional<RecoveryCopy> RecoveryCopy::read(const QString& path) {
    QFile file(path);
    const QByteArray format = file.open(QIODevice::ReadOnly) ? file.read(recoveryFormat.size()) : QByteArray();
    if (format != recoveryFormat && format != formatWithoutBasis)
        return std::nullopt;
    QDataStream stream(&file);
    stream.setVersion(QDataStream::Qt_6_4);
    RecoveryCopy copy;
    stream >> copy.title >> copy.time >> copy.files.paths >> copy.files.config;
    while (!stream.atEnd() && stream.status() == QDataStream::Ok) {
        File& each = copy.changed.emplace_back();
        stream >> each.name >> each.text;
        if (format == recoveryFormat)
            stream >> each.basis;
    }
    return stream.status() == QDataStream::Ok && !copy.changed.isEmpty() ? std::optional(copy) : std::nullopt;
}

FileSet RecoveryCopy::remainingFiles() const {
    const auto isGone = [](const QString& path) { return path == "-" || !QFileInfo::exists(path); };
    FileSet remaining{files.paths, isGone(files.config) ? QString() : files.config};
    remaining.paths.removeIf(isGone);
    return remaining;
}

QStringList RecoveryCopy::overtakenIn(const Document& document) const {
    QStringList names;
    for (const File& each : changed) {
        const std::size_t file = indexOfFile(document, each.name);
        if (file == document.fileCount() || document.file(file).path.empty() ||
            document.file(file).text == std::string_view(each.text.constData(), each.text.size()))
            continue;
        if (each.basis.isEmpty() ? QFileInfo(each.name).lastModified() > time
                                 : each.basis.toStdString() != document.savedVersion(file))
            names << each.name;
    }
    return names;
}

void RecoveryCopy::restoreInto(Edit& edit) const {
    const Document& document = edit.document();
    std::vector<std::string> homeless;
    for (const File& each : changed) {
        if (const std::size_t file = indexOfFile(document, each.name); file < document.fileCount())
            edit.apply(spliceBetween(file, 0, document.file(file).text, each.text.toStdString()));
        else
            homeless.push_back(each.text.toStdString());
    }
    for (const std::string& text : homeless) {
        const std::size_t file = edit.fileForNew();
        edit.apply(document.file(file).text.empty() ? Splice{file, 0, 0, text} : addText(document, file, text));
    }
}

} // namespace schedlab
