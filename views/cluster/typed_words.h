// Lists that are typed on one line, as on kubectl's command line.
#pragma once

#include <QRegularExpression>
#include <QStringList>

#include <string>
#include <vector>

namespace schedlab {

/// Commas or spaces part them.
inline std::vector<std::string> typedWords(const QString& text) {
    const QStringList parts = text.split(QRegularExpression("[,\\s]+"), Qt::SkipEmptyParts);
    std::vector<std::string> words;
    words.reserve(parts.size());
    for (const QString& part : parts)
        words.push_back(part.toStdString());
    return words;
}

/// `key=value`; the value is empty without an equals sign.
inline std::pair<std::string, std::string> splitPair(const std::string& word) {
    const std::size_t equals = word.find('=');
    return {word.substr(0, equals), equals == std::string::npos ? "" : word.substr(equals + 1)};
}

} // namespace schedlab
