#pragma once

#include "core/base/diagnostic.h"

#include <QColor>
#include <QFont>

#include <functional>
#include <string_view>

class QWidget;

/// The look of the whole application. It lives in Qt's palette, font and style sheet, and is read back from there.
/// The style sheet knows these values of the `role` property: on a QLabel `heading`, `caption` and `banner`;
/// on a button `primary` and `segment`.
namespace schedlab::theme {

struct Colors {
    QColor window;
    QColor panel;
    /// Headings, code and other quiet backgrounds on a panel.
    QColor inset;
    QColor border;
    QColor text;
    QColor mutedText;
    /// For what has not happened yet.
    QColor faintText;
    QColor accent;
    QColor onAccent;
    QColor accentFill;
    QColor good;
    QColor goodFill;
    QColor bad;
    QColor onBad;
    QColor badFill;
    QColor warning;
    /// Also marks the winner.
    QColor warningFill;
};

/// `zoom` scales all text, in percent.
void apply(bool dark, int zoom);
bool isDark();
const Colors& colors();
/// Calls `restyle` now, and again after each change of colours or zoom.
void onChange(QWidget* widget, const std::function<void()>& restyle);

/// The application's font, scaled.
QFont font(double scale = 1, QFont::Weight weight = QFont::Normal);
QFont monospaceFont(double scale = 1);
/// A length that grows with the text: `pixels` at a zoom of 100%.
int scaled(int pixels);

/// The same everywhere and in both themes. The default score plugins' are safe for colour-blind readers.
QColor pluginColor(std::string_view plugin);
QColor severityColor(Severity severity);
/// Stands before a problem's text, so that its colour is not the only sign.
QString severityMark(Severity severity);
/// The score scale, for a fraction from 0 to 1.
QColor heat(double fraction);
/// Dark or light, whichever reads better on this fill.
QColor textOn(const QColor& fill);
/// `from`, moved towards `to` by a fraction.
QColor mix(const QColor& from, const QColor& to, double fraction);

} // namespace schedlab::theme
