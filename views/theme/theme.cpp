#include "views/theme/theme.h"

#include <QApplication>
#include <QFile>
#include <QPointer>
#include <QWidget>

#include <algorithm>
#include <array>
#include <cmath>

namespace schedlab::theme {
namespace {

constexpr double basePixelSize = 13;
const auto themeChanged = static_cast<QEvent::Type>(QEvent::registerEventType());

const Colors lightColors{.window = 0xeef0f3,
                         .panel = 0xffffff,
                         .inset = 0xf5f7f9,
                         .border = 0xd5d9e0,
                         .text = 0x1c2430,
                         .mutedText = 0x566174,
                         .faintText = 0x848d9c,
                         .accent = 0x14549a,
                         .onAccent = 0xffffff,
                         .accentFill = 0xdcebfa,
                         .good = 0x11734b,
                         .goodFill = 0xe4f5ec,
                         .bad = 0xc4320a,
                         .onBad = 0xffffff,
                         .badFill = 0xfde9e2,
                         .warning = 0x8a5a00,
                         .warningFill = 0xfff1cc};
const Colors darkColors{.window = 0x14171c,
                        .panel = 0x1d2128,
                        .inset = 0x262b34,
                        .border = 0x383f4b,
                        .text = 0xe6e9ee,
                        .mutedText = 0xa6b0bf,
                        .faintText = 0x788292,
                        .accent = 0x74b3f5,
                        .onAccent = 0x0d1826,
                        .accentFill = 0x233a55,
                        .good = 0x62d29f,
                        .goodFill = 0x1c352d,
                        .bad = 0xff8a66,
                        .onBad = 0x2a0d04,
                        .badFill = 0x452821,
                        .warning = 0xf2c35c,
                        .warningFill = 0x453a1a};

QPalette paletteOf(const Colors& colors) {
    QPalette palette(colors.panel, colors.window);
    for (const auto role : {QPalette::WindowText, QPalette::Text, QPalette::ButtonText, QPalette::ToolTipText,
                            QPalette::HighlightedText}) {
        palette.setColor(role, colors.text);
        palette.setColor(QPalette::Disabled, role, colors.faintText);
    }
    palette.setColor(QPalette::Base, colors.panel);
    palette.setColor(QPalette::AlternateBase, colors.inset);
    palette.setColor(QPalette::ToolTipBase, colors.panel);
    palette.setColor(QPalette::PlaceholderText, colors.faintText);
    palette.setColor(QPalette::Highlight, mix(colors.accentFill, colors.accent, 0.12));
    palette.setColor(QPalette::Link, colors.accent);
    palette.setColor(QPalette::LinkVisited, colors.accent);
    palette.setColor(QPalette::Mid, colors.border);
    return palette;
}

QString styleSheetOf(const Colors& colors) {
    QFile file(":/resources/style.qss");
    QString sheet = file.open(QIODevice::ReadOnly) ? QString::fromUtf8(file.readAll()) : QString();
    const std::initializer_list<std::pair<const char*, QColor>> variables{{"window", colors.window},
                                                                          {"panel", colors.panel},
                                                                          {"inset", colors.inset},
                                                                          {"border", colors.border},
                                                                          {"text", colors.text},
                                                                          {"mutedText", colors.mutedText},
                                                                          {"accent", colors.accent},
                                                                          {"onAccent", colors.onAccent},
                                                                          {"faintText", colors.faintText},
                                                                          {"accentFill", colors.accentFill},
                                                                          {"warningFill", colors.warningFill}};
    for (const auto& [name, color] : variables)
        sheet.replace(QString("$(%1)").arg(name), color.name());
    return sheet.replace("$(small)", QString("%1px").arg(scaled(12)));
}

class ThemeWatcher final : public QObject {
public:
    ThemeWatcher(QWidget* widget, std::function<void()> restyle) : QObject(widget), m_restyle(std::move(restyle)) {
        widget->installEventFilter(this);
    }

    bool eventFilter(QObject* /*watched*/, QEvent* event) override {
        if (event->type() == themeChanged)
            m_restyle();
        return false;
    }

private:
    std::function<void()> m_restyle;
};

double luminance(const QColor& color) {
    const auto linear = [](double channel) { return std::pow(channel, 2.2); };
    return 0.2126 * linear(color.redF()) + 0.7152 * linear(color.greenF()) + 0.0722 * linear(color.blueF());
}

} // namespace

void apply(bool dark, int zoom) {
    if (qApp->styleSheet().isEmpty())
        QApplication::setStyle("Fusion");
    const Colors& chosen = dark ? darkColors : lightColors;
    QFont base(QStringList{"Inter", "DejaVu Sans"});
    base.setPixelSize(qRound(basePixelSize * zoom / 100));
    base.setStyleStrategy(QFont::PreferNoShaping); // Inter would set the x of a name like web-5x2 as a times sign.
    // A style sheet pins each widget's font and palette, so it is taken off while they change.
    qApp->setStyleSheet({});
    QApplication::setPalette(paletteOf(chosen));
    QApplication::setFont(base);
    qApp->setStyleSheet(styleSheetOf(chosen));

    const QWidgetList all = QApplication::allWidgets();
    for (const QPointer<QWidget>& widget : QList<QPointer<QWidget>>(all.begin(), all.end())) {
        QEvent changed(themeChanged);
        if (widget)
            QApplication::sendEvent(widget, &changed);
    }
}

bool isDark() {
    return QApplication::palette().color(QPalette::Window).lightness() < 128;
}

const Colors& colors() {
    return isDark() ? darkColors : lightColors;
}

void onChange(QWidget* widget, const std::function<void()>& restyle) {
    new ThemeWatcher(widget, restyle);
    restyle();
}

int scaled(int pixels) {
    const int size = QApplication::font().pixelSize();
    return size > 0 ? qRound(pixels * size / basePixelSize) : pixels;
}

QFont font(double scale, QFont::Weight weight) {
    QFont result = QApplication::font();
    result.setPixelSize(qRound(scaled(static_cast<int>(basePixelSize)) * scale));
    result.setWeight(weight);
    return result;
}

QFont monospaceFont(double scale) {
    QFont result = font(scale);
    result.setFamilies({"DejaVu Sans Mono", "monospace"});
    result.setStyleHint(QFont::Monospace);
    return result;
}

QColor pluginColor(std::string_view plugin) {
    static constexpr std::array<std::pair<std::string_view, QRgb>, 9> known{
        {{"TaintToleration", 0x0072b2},
         {"NodeResourcesFit", 0xe69f00},
         {"PodTopologySpread", 0x009e73},
         {"NodeResourcesBalancedAllocation", 0xcc79a7},
         {"ImageLocality", 0x56b4e9},
         {"NodeAffinity", 0xd55e00},
         {"InterPodAffinity", 0x7e62c9},
         {"VolumeBinding", 0xb5ad2a},
         {"DynamicResources", 0x8c6d4f}}};
    for (const auto& [name, color] : known)
        if (name == plugin)
            return color;
    unsigned hash = 0;
    for (const char letter : plugin)
        hash = hash * 31 + static_cast<unsigned char>(letter);
    return QColor::fromHsl(static_cast<int>(hash % 360), 110, 135);
}

QColor severityColor(Severity severity) {
    return std::array{colors().mutedText, colors().warning, colors().bad}[static_cast<std::size_t>(severity)];
}

QString severityMark(Severity severity) {
    return std::array{"•", "⚠", "✕"}[static_cast<std::size_t>(severity)];
}

QColor heat(double fraction) {
    const double clamped = std::clamp(fraction, 0.0, 1.0);
    return isDark() ? mix(0x222c3a, 0x74b3f5, clamped) : mix(0xeff5fd, 0x14549a, clamped);
}

QColor textOn(const QColor& fill) {
    return luminance(fill) > 0.27 ? QColor(0x0d1420) : QColor(Qt::white);
}

QColor mix(const QColor& from, const QColor& to, double fraction) {
    const auto between = [fraction](int low, int high) { return qRound(low + (high - low) * fraction); };
    return {between(from.red(), to.red()), between(from.green(), to.green()), between(from.blue(), to.blue())};
}

} // namespace schedlab::theme
