#include "views/cycle/point_strip.h"

#include "views/cycle/matrix.h"
#include "views/cycle/point_summary.h"
#include "views/theme/text.h"
#include "views/theme/theme.h"
#include "views/widgets/common.h"
#include "views/workspace/workspace.h"

#include <QAbstractButton>
#include <QGridLayout>
#include <QLabel>
#include <QPainter>

namespace schedlab {

/// The first button, Queue, stands for both PreEnqueue and QueueSort.
class PointButton final : public QAbstractButton {
public:
    explicit PointButton(ExtensionPoint point) : m_point(point) {
        setObjectName(qs(toString(point)));
        setText(point == ExtensionPoint::QueueSort        ? tr("Queue")
                : point == ExtensionPoint::NormalizeScore ? tr("Normalize")
                                                          : objectName());
        setFocusPolicy(Qt::TabFocus);
        setAttribute(Qt::WA_Hover);
        setSizePolicy(QSizePolicy::Ignored, QSizePolicy::Fixed);
    }

    QSize sizeHint() const override { return {theme::scaled(60), theme::scaled(40)}; }

    void follow(const Position& position, bool hidesFuture) {
        const bool hasSteps = position && !stepsAt(*position.detail, m_point).empty();
        const bool isFinished = position && position.hasFinished(m_point);
        m_isCurrent = position && std::max(position.step().point, ExtensionPoint::QueueSort) == m_point;
        m_isDone = hasSteps && isFinished;
        m_hasFailed = isFinished && failedAt(*position.detail, m_point);
        m_summary = isFinished ? pointSummary(*position.detail, m_point) : m_isCurrent ? "…" : "";
        setEnabled(hasSteps || (position && hidesFuture && !isFinished));
        if (m_point == ExtensionPoint::Unreserve)
            setVisible(hasSteps && (m_isCurrent || !hidesFuture));
        QString calls = objectName();
        if (m_isDone)
            for (const Step& step : stepsAt(*position.detail, m_point))
                calls += '\n' + qs(step.plugin) + ": " + stepResult(*position.detail, step);
        setToolTip(plainToolTip(calls));
        setAccessibleDescription(m_summary);
        update();
    }

protected:
    void paintEvent(QPaintEvent* /*event*/) override {
        const theme::Colors& colors = theme::colors();
        const QColor strong = m_hasFailed ? colors.bad : colors.accent;
        const QColor soft = m_hasFailed ? colors.badFill : colors.accentFill;
        const QColor onStrong = m_hasFailed ? colors.onBad : colors.onAccent;
        QPainter painter(this);
        painter.setRenderHint(QPainter::Antialiasing);
        painter.setPen(isEnabled() && (underMouse() || hasFocus()) ? QPen(strong) : QPen(Qt::NoPen));
        painter.setBrush(m_isCurrent ? strong : m_isDone ? soft : colors.inset);
        painter.drawRoundedRect(QRectF(rect()).adjusted(0.5, 0.5, -0.5, -0.5), 4, 4);

        painter.setPen(m_isCurrent ? onStrong : m_isDone ? strong : isEnabled() ? colors.mutedText : colors.faintText);
        drawFitted(painter, QRect(0, 3, width(), height() / 2 - 1), text(), theme::font(0.9, QFont::DemiBold));
        painter.setPen(m_isCurrent ? onStrong : m_isDone ? colors.mutedText : colors.faintText);
        drawFitted(painter, QRect(0, height() / 2 - 1, width(), height() / 2 - 2), m_summary, theme::font(0.84));
    }

private:
    static void drawFitted(QPainter& painter, const QRect& room, const QString& text, QFont font) {
        while (font.pixelSize() > 8 && QFontMetrics(font).horizontalAdvance(text) > room.width() - 3)
            font.setPixelSize(font.pixelSize() - 1);
        painter.setFont(font);
        painter.drawText(room, Qt::AlignCenter, text);
    }

    ExtensionPoint m_point;
    QString m_summary;
    bool m_isCurrent = false;
    bool m_isDone = false;
    bool m_hasFailed = false;
};

namespace {

QString callHtml(const Position& position, const Step& step) {
    const theme::Colors& colors = theme::colors();
    const auto index = static_cast<std::size_t>(&step - position.detail->steps.data());
    QString text = escaped(shortPluginName(step.plugin));
    QColor color = colors.faintText;
    if (index <= position.stepIndex) {
        const QString result = stepResult(*position.detail, step);
        const bool isPlainSuccess = result == qs(toString(Code::Success));
        const bool isGood = isPlainSuccess || (step.status.isSuccess() && step.point != ExtensionPoint::Filter);
        const bool standsAside =
            step.status.isSkip() || (step.point == ExtensionPoint::PostFilter && step.status.isRejected());
        color = standsAside ? colors.mutedText : isGood ? colors.good : colors.bad;
        if (isPlainSuccess)
            text += "&nbsp;✓";
        else
            text +=
                "&nbsp;<i>" + (result.size() < 24 ? escaped(result).replace(' ', "&nbsp;") : escaped(result)) + "</i>";
    }
    const QString mark = index == position.stepIndex ? "background-color:" + colors.accentFill.name() : QString();
    return QString("<a href='%1' style='text-decoration:none;color:%2;%3'>")
               .arg(QString::number(index), color.name(), mark) +
           text + "</a>";
}

QString callsHtml(const Position& position) {
    QStringList calls;
    QString notes;
    for (const Step& step : stepsAt(*position.detail, position.step().point)) {
        if (isRealCall(step))
            calls << callHtml(position, step);
        if (&step <= &position.step())
            for (const std::string& note : step.notes)
                notes += "<br>" + escaped(step.plugin) + ": " + escaped(note);
    }
    return "<b>" + qs(toString(position.step().point)) + "</b>&nbsp; " + calls.join("&nbsp;· ") + notes;
}

} // namespace

PointStrip::PointStrip(Workspace& workspace)
    : m_workspace(workspace),
      m_schedulingCaption(new QLabel),
      m_bindingCaption(new QLabel(tr("Binding cycle"))),
      m_calls(makeLabel("pluginCalls", "", Qt::RichText)) {
    auto* layout = new QGridLayout(this);
    layout->setContentsMargins({});
    layout->setSpacing(2);
    for (auto index = static_cast<int>(ExtensionPoint::QueueSort); index <= static_cast<int>(ExtensionPoint::Unreserve);
         ++index) {
        const auto point = static_cast<ExtensionPoint>(index);
        auto* button = m_buttons.emplace_back(new PointButton(point));
        layout->addWidget(button, 1, index - 1);
        layout->setColumnStretch(index - 1, 1);
        connect(button, &QAbstractButton::clicked, this,
                [this, point] { m_workspace.cursor().goTo(m_workspace.position().detail->index, {point}); });
    }
    // Permit is called in the scheduling cycle; only its wait belongs to the binding cycle.
    const int firstBinding = static_cast<int>(ExtensionPoint::PreBind) - 1;
    layout->addWidget(m_schedulingCaption, 0, 0, 1, firstBinding);
    layout->addWidget(m_bindingCaption, 0, firstBinding, 1, 3);
    layout->addWidget(m_calls, 2, 0, 1, -1);
    for (QLabel* caption : {m_schedulingCaption, m_bindingCaption}) {
        caption->setProperty("role", "caption");
        caption->setTextFormat(Qt::PlainText);
        caption->setSizePolicy(QSizePolicy::Ignored, QSizePolicy::Fixed);
    }
    m_calls->setAlignment(Qt::AlignTop);
    m_calls->setContentsMargins(0, 3, 0, 0);
    connect(m_calls, &QLabel::linkActivated, this, [this](const QString& link) {
        const CycleDetail& detail = *m_workspace.position().detail;
        const Step& step = detail.steps[link.toULongLong()];
        m_workspace.cursor().goTo(detail.index, {step.point, step.plugin});
    });
    connect(&workspace.cursor(), &Cursor::moved, this, &PointStrip::refresh);
    connect(&workspace, &Workspace::hidesFutureChanged, this, &PointStrip::refresh);
    theme::onChange(this, [this] {
        m_calls->setFont(theme::font(0.88));
        // Two lines are kept free, so that the table does not jump from step to step.
        m_calls->setMinimumHeight(2 * QFontMetrics(theme::font(0.88)).lineSpacing() + 6);
        refresh();
    });
}

void PointStrip::refresh() {
    const Position& position = m_workspace.position();
    for (PointButton* button : m_buttons)
        button->follow(position, m_workspace.hidesFuture());
    static_cast<QGridLayout*>(layout())->setColumnStretch(static_cast<int>(m_buttons.size()) - 1,
                                                          m_buttons.back()->isHidden() ? 0 : 1);
    m_calls->setText(position ? callsHtml(position) : QString());
    QStringList caption{tr("Scheduling cycle")};
    if (position) {
        const Cycle& cycle = position.cycle();
        caption << qs(cycle.podObject().meta.key()) << qs(cycle.podObject().spec.schedulerName);
        if (cycle.attempt > 1)
            caption << tr("attempt %1").arg(cycle.attempt);
    }
    m_schedulingCaption->setText(caption.join(" · "));
}

} // namespace schedlab
