#include "views/files/recovery_copy.h"

#include "views/theme/text.h"

#include <QDataStream>
#include <QFileInfo>
#include <QSaveFile>
#include <QStandardPaths>

namespace schedlab {
namespace {

const QByteArray recoveryFormat = "schedlab recovery 1\n";
/// Copying more than this every few seconds would be felt.
constexpr std::size_t largestRecoveredFile = 128U << 20U;
constexpr std::size_t bytesCopiedAtOnce = 8U << 20U;

QString absolutePath(const QString& path) {
    return path.isEmpty() || path == "-" ? path : QFileInfo(path).absoluteFilePath();
}

QString recoveryName(const SourceFile& file) {
    return file.path.empty() ? qs(file.name) : absolutePath(qs(file.path.string()));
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
            copy.changed.append({recoveryName(file), {}, index});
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
        stream << each.name << each.text;
    return file.commit();
}

std::optional<RecoveryCopy> RecoveryCopy::read(const QString& path) {
    QFile file(path);
    if (!file.open(QIODevice::ReadOnly) || file.read(recoveryFormat.size()) != recoveryFormat)
        return std::nullopt;
    QDataStream stream(&file);
    stream.setVersion(QDataStream::Qt_6_4);
    RecoveryCopy copy;
    stream >> copy.title >> copy.time >> copy.files.paths >> copy.files.config;
    while (!stream.atEnd() && stream.status() == QDataStream::Ok) {
        File& each = copy.changed.emplace_back();
        stream >> each.name >> each.text;
    }
    return stream.status() == QDataStream::Ok && !copy.changed.isEmpty() ? std::optional(copy) : std::nullopt;
}

FileSet RecoveryCopy::remainingFiles() const {
    const auto isGone = [](const QString& path) { return path == "-" || !QFileInfo::exists(path); };
    FileSet remaining{files.paths, isGone(files.config) ? QString() : files.config};
    remaining.paths.removeIf(isGone);
    return remaining;
}

void RecoveryCopy::restoreInto(Edit& edit) const {
    const Document& document = edit.document();
    std::vector<std::string> homeless;
    for (const File& each : changed) {
        std::size_t file = 0;
        while (file < document.fileCount() && recoveryName(document.file(file)) != each.name)
            ++file;
        if (file < document.fileCount())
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
