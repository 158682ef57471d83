#pragma once

#include "core/api/object.h"

#include <QString>

class QColor;

namespace schedlab {

inline QString qs(std::string_view text) {
    return QString::fromUtf8(text.data(), static_cast<qsizetype>(text.size()));
}
inline QString qs(Symbol symbol) {
    return qs(symbol.str());
}
inline Symbol toSymbol(const QString& text) {
    return Symbol(text.toStdString());
}

/// Plain text for use inside rich text, with its line breaks. Everything from a user's file goes through this.
QString escaped(const QString& plain);
inline QString escaped(std::string_view plain) {
    return escaped(qs(plain));
}
inline QString escaped(Symbol plain) {
    return escaped(qs(plain));
}
/// Takes rich text, and gives it a colour.
QString colored(const QColor& color, const QString& html);
/// A tooltip that shows this text as it is. Qt would take a bare string with a tag in it for HTML.
QString plainToolTip(const QString& plain);
/// For a menu entry or a button, where `&` would mark a shortcut.
QString withoutMnemonic(QString plain);

/// The name, with its namespace unless that is `default`.
QString shortName(const ObjectMeta& meta);
/// "5,000", in every locale, as the rest of the text is English.
QString numberText(std::size_t number);
/// "1 node", "5,000 nodes".
QString countText(std::size_t count, const QString& noun);

} // namespace schedlab
