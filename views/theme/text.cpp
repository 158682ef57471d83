#include "views/theme/text.h"

#include "core/api/names.h"

#include <QColor>
#include <QLocale>

namespace schedlab {

QString escaped(const QString& plain) {
    return plain.toHtmlEscaped().replace('\n', "<br>");
}

QString colored(const QColor& color, const QString& html) {
    return "<span style='color:" + color.name() + "'>" + html + "</span>";
}

QString plainToolTip(const QString& plain) {
    if (plain.isEmpty())
        return {};
    return (plain.size() < 70 ? "<p style='white-space:pre'>" : "<p>") + escaped(plain) + "</p>";
}

QString withoutMnemonic(QString plain) {
    return plain.replace('&', "&&");
}

QString shortName(const ObjectMeta& meta) {
    return meta.ns == names::defaultNamespace ? qs(meta.name) : qs(meta.key());
}

QString numberText(std::size_t number) {
    return QLocale(QLocale::English).toString(qulonglong{number});
}

QString countText(std::size_t count, const QString& noun) {
    return numberText(count) + ' ' + noun + (count == 1 ? "" : "s");
}

} // namespace schedlab
