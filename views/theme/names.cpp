#include "views/theme/names.h"

#include <QHash>
#include <QRegularExpression>

namespace schedlab {
namespace {

constexpr qsizetype longestWholeName = 10;
constexpr qsizetype shortestEnd = 4;

bool isNumber(const QString& word) {
    return !word.isEmpty() && std::ranges::all_of(word, [](QChar letter) { return letter.isDigit(); });
}

/// The last words of a name. An end that would be one number, or very short, takes a word more.
QString endOf(const QString& name, int words) {
    if (name.size() <= longestWholeName)
        return name;
    const QString end = name.section('-', -words);
    return end != name && (end.size() < shortestEnd || isNumber(end)) ? endOf(name, words + 1) : end;
}

/// Without the domain, where all have the same one.
QStringList hostsOf(const QStringList& names) {
    const QString domain = names.value(0).section('.', 1);
    const bool isShared =
        !domain.isEmpty() && !domain.back().isDigit() &&
        std::ranges::all_of(names, [&](const QString& name) { return name.section('.', 1) == domain; });
    QStringList hosts;
    for (const QString& name : names)
        hosts << (isShared ? name.section('.', 0, 0) : withoutDomains(name));
    return hosts;
}

} // namespace

QString withoutDomains(QString text) {
    static const QRegularExpression domain(R"((?<=[0-9a-f])\.(?:[a-z0-9-]+\.compute|ec2)\.internal\b)");
    return text.contains(".internal") ? text.remove(domain) : text;
}

QString fittedName(const QString& name, const QFontMetrics& metrics, int width) {
    static const QRegularExpression hash(
        "-[b-df-hj-np-tv-xz24-9]{8,10}-(?=[a-z0-9]{5}$)|-[0-9a-f]{8}-(?=[a-z0-9]{4}$)");
    QString text = withoutDomains(name);
    if (metrics.horizontalAdvance(text) > width)
        text.replace(hash, "-…");
    if (metrics.horizontalAdvance(text) <= width)
        return text;
    if (isNumber(text.section('-', -2, -2)) && !text.contains(' '))
        return metrics.elidedText(text, Qt::ElideLeft, width);
    const QString last = text.section('-', -1).remove(u'…');
    const int room = width - metrics.horizontalAdvance(last);
    if (!text.contains('-') || last.size() > 5 || room < width / 3)
        return metrics.elidedText(text, Qt::ElideMiddle, width);
    const QString head = text.section('-', 0, -2) + u'…';
    return metrics.elidedText(head, Qt::ElideRight, room) + last;
}

QStringList distinctiveNames(const QStringList& names) {
    constexpr int mostWords = 8;
    const QStringList hosts = hostsOf(names);
    QStringList ends = names;
    std::vector<bool> isSettled(names.size());
    for (int words = 1; words <= mostWords && std::ranges::count(isSettled, false) > 0; ++words) {
        QHash<QString, int> uses;
        for (const QString& host : hosts)
            ++uses[endOf(host, words)];
        for (qsizetype index = 0; index < hosts.size(); ++index) {
            if (const QString end = endOf(hosts[index], words); !isSettled[index] && uses[end] == 1) {
                ends[index] = end;
                isSettled[index] = true;
            }
        }
    }
    return ends;
}

} // namespace schedlab
