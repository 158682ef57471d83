#include "views/time/time_painter.h"

#include "core/questions/history/time_words.h"
#include "views/theme/names.h"
#include "views/theme/text.h"
#include "views/theme/theme.h"
#include <QObject>

namespace schedlab {
namespace {

QColor waitingFill() {
    return theme::mix(theme::colors().panel, theme::colors().bad, 0.25);
}

QColor runningFill() {
    return theme::mix(theme::colors().panel, theme::colors().accent, 0.6);
}

QBrush backoffHatching() {
    return {theme::colors().bad, Qt::BDiagPattern};
}

bool isPodArrival(const TimedEvent& event) {
    const auto* create = std::get_if<action::Create>(&event.action);
    return create && !create->replace &&
           std::ranges::all_of(create->objects, [](const ObjectPtr& object) { return object->kind == Kind::Pod; });
}

/// Steps from pixel to pixel, and down to the base at both ends.
QPolygonF outlineOf(std::span<const double> values, const QRect& area, double top) {
    QPolygonF outline{QPointF(area.left(), area.bottom() + 0.5)};
    for (std::size_t index = 0; index < values.size(); ++index) {
        const double y = area.bottom() + 0.5 - values[index] / top * area.height();
        const double x = area.left() + static_cast<double>(index);
        if (y != outline.last().y())
            outline << QPointF(x, outline.last().y()) << QPointF(x, y);
    }
    const double end = area.left() + static_cast<double>(values.size());
    return outline << QPointF(end, outline.last().y()) << QPointF(end, area.bottom() + 0.5);
}

} // namespace

TimeDataPtr TimeData::of(RunPtr run) {
    auto data = std::make_shared<TimeData>();
    data->history = historyOf(*run);
    for (const TimedEvent& event : run->inputs.scenario.events)
        if (!isPodArrival(event))
            data->events.push_back(&event);
    std::ranges::stable_sort(data->events, {}, &TimedEvent::at);
    data->run = std::move(run);
    return data;
}

TimeChart TimeChart::of(const TimeSeries& series, const RunHistory& history, const TimeAxis& axis) {
    TimeChart chart{&series};
    const std::vector<HistorySample>& samples = history.samples;
    for (int x = axis.left; x < axis.right(); ++x) {
        std::size_t index = history.sampleAt(axis.timeAt(x));
        double highest = series.value(samples[index]);
        for (const Duration end = axis.timeAt(x + 1); index + 1 < samples.size() && samples[index + 1].at < end;)
            highest = std::max(highest, series.value(samples[++index]));
        chart.values.push_back(highest);
        if (series.capacity)
            chart.capacities.push_back(series.capacity(samples[index]));
    }
    return chart;
}

TimePainter::TimePainter(QPaintDevice* surface, const TimeData& data, const TimeAxis& axis, TimeHorizon horizon)
    : m_painter(surface), m_data(data), m_axis(axis), m_horizon(horizon) {}

void TimePainter::paintTitle(const QRect& band, const QString& text, const QFont& font, const QColor& color,
                             int flags) {
    const QRect area(theme::scaled(10), band.top(), m_axis.left - theme::scaled(18), band.height());
    m_painter.setFont(font);
    m_painter.setPen(color);
    m_painter.drawText(area, flags,
                       (flags & Qt::TextWordWrap) != 0 ? text : fittedName(text, QFontMetrics(font), area.width()));
}

void TimePainter::paintChart(const QRect& band, const TimeChart& chart, const QColor& color, Duration cursor) {
    const theme::Colors& colors = theme::colors();
    const QFontMetrics small(theme::font(0.84));
    const QRect area(m_axis.left, band.top() + small.height(), m_axis.width, band.height() - small.height() - 4);
    const auto known = static_cast<std::size_t>(
        m_horizon.time == Duration::max() ? m_axis.width
                                          : std::clamp(m_axis.xOf(m_horizon.time) - m_axis.left, 0, m_axis.width));
    const std::span values = std::span(chart.values).first(known);
    double top = 1;
    for (const std::span<const double> each : {values, std::span(chart.capacities)})
        for (const double value : each)
            top = std::max(top, value);

    const HistorySample& now = m_data.history.samples[m_data.history.sampleAt(cursor)];
    const QRect text = band.adjusted(0, small.height() / 2, 0, 0);
    const QFont titleFont = theme::font(0.92, QFont::DemiBold);
    paintTitle(text, chart.series->title, titleFont, colors.text, Qt::AlignTop | Qt::TextWordWrap);
    // Within an instant, the sample would tell how the cycles that are still to come end.
    if (m_horizon.cycles >= m_data.run->cycles.size() || m_data.run->cycles[m_horizon.cycles].startedAt > cursor)
        paintTitle(band.adjusted(0, 0, 0, -2), chart.series->textAt(now), theme::font(), color, Qt::AlignBottom);

    m_painter.setPen(colors.border);
    m_painter.drawLine(area.topLeft(), area.topRight());
    m_painter.drawLine(area.bottomLeft(), area.bottomRight());
    m_painter.setFont(theme::font(0.84));
    m_painter.setPen(colors.mutedText);
    m_painter.drawText(QRect(area.left(), band.top(), area.width(), small.height()), Qt::AlignRight,
                       numberText(static_cast<std::size_t>(qRound64(top))));
    m_painter.setPen(Qt::NoPen);
    m_painter.setBrush(colors.inset);
    m_painter.drawPolygon(outlineOf(chart.capacities, area, top));
    const QPolygonF outline = outlineOf(values, area, top);
    m_painter.setBrush(theme::mix(colors.panel, color, 0.25));
    m_painter.drawPolygon(outline);
    m_painter.setPen(color);
    m_painter.drawPolyline(outline.data() + 1, static_cast<int>(outline.size()) - 2);
}

void TimePainter::paintEvents(const QRect& band) {
    const theme::Colors& colors = theme::colors();
    paintTitle(band, QObject::tr("Events"), theme::font(0.92, QFont::DemiBold), colors.text, Qt::AlignVCenter);
    const int radius = theme::scaled(4);
    const int y = band.center().y();
    const std::vector<const TimedEvent*>& events = m_data.events;
    const auto firstFrom = [&](int x) {
        return std::ranges::lower_bound(events, m_axis.timeAt(x), {}, &TimedEvent::at);
    };
    const Duration last = std::min(m_axis.timeAt(m_axis.right()), m_horizon.time);
    m_painter.setFont(theme::font(0.84));
    m_painter.setPen(colors.warning);
    m_painter.setBrush(colors.warning);
    for (auto event = firstFrom(m_axis.left); event != events.end() && (*event)->at <= last;) {
        const int x = m_axis.xOf((*event)->at);
        m_painter.drawPolygon(QPolygon({{x - radius, y}, {x, y - radius}, {x + radius, y}, {x, y + radius}}));
        const auto next = std::max(firstFrom(x + radius), event + 1);
        const int end = next == events.end() || (*next)->at > last ? band.right() : m_axis.xOf((*next)->at) - radius;
        if (const QRect room(QPoint(x + 2 * radius, band.top()), QPoint(end - radius, band.bottom()));
            room.width() > theme::scaled(70)) {
            const QString more = next - event > 1 ? QObject::tr(" and %1 more").arg(next - event - 1) : QString();
            m_painter.drawText(
                room, Qt::AlignVCenter,
                m_painter.fontMetrics().elidedText(qs(describe(**event)) + more, Qt::ElideMiddle, room.width()));
        }
        event = next;
    }
}

void TimePainter::paintPeriod(const QRect& bar, Period period, const QBrush& brush) {
    period.to = std::min(period.to, m_horizon.time);
    if (period.to <= period.from)
        return;
    const int left = m_axis.xOf(period.from);
    m_painter.fillRect(QRect(left, bar.top(), std::max(m_axis.xOf(period.to) - left, 1), bar.height()) & bar, brush);
}

void TimePainter::paintBinding(QPoint centre) {
    m_painter.setRenderHint(QPainter::Antialiasing);
    m_painter.setPen(theme::colors().panel);
    m_painter.setBrush(theme::colors().good);
    m_painter.drawEllipse(QPointF(centre) + QPointF(0.5, 0.5), theme::scaled(4), theme::scaled(4));
    m_painter.setRenderHint(QPainter::Antialiasing, false);
}

/// Of attempts that lie close together, it paints one.
void TimePainter::paintAttempts(const QRect& bar, const PodLife& life) {
    const std::vector<Cycle>& cycles = m_data.run->cycles;
    const auto firstFrom = [&](int x) {
        return std::ranges::lower_bound(life.cycles, m_axis.timeAt(x), {},
                                        [&](std::int32_t index) { return cycles[index].startedAt; });
    };
    for (auto index = firstFrom(m_axis.left); index != life.cycles.end() && std::cmp_less(*index, m_horizon.cycles);) {
        const int x = m_axis.xOf(cycles[*index].startedAt);
        if (x > m_axis.right())
            break;
        if (cycles[*index].outcome != Outcome::Scheduled)
            m_painter.fillRect(x - 1, bar.top(), 2, bar.height(), theme::colors().bad);
        index = std::max(firstFrom(x + theme::scaled(5)), index + 1);
    }
}

void TimePainter::paintLane(const QRect& band, const PodLife& life, bool isSelected) {
    const theme::Colors& colors = theme::colors();
    if (life.createdAt > m_horizon.time)
        return;
    if (isSelected)
        m_painter.fillRect(band, colors.accentFill);
    paintTitle(band, shortName(life.pod->pod->meta), theme::font(1, isSelected ? QFont::DemiBold : QFont::Normal),
               colors.text, Qt::AlignVCenter);
    const int margin = band.height() / 5;
    const QRect bar(m_axis.left, band.top() + margin, m_axis.width, band.height() - 2 * margin);
    const Duration edge = m_axis.timeAt(m_axis.right());
    paintPeriod(bar, {life.createdAt, life.waitedUntil(edge)}, waitingFill());
    for (const Period& backoff : life.backoffs)
        paintPeriod(bar, backoff, backoffHatching());
    if (life.boundAt)
        paintPeriod(bar, {*life.boundAt, life.endedAt.value_or(edge)}, runningFill());
    paintAttempts(bar, life);
    const bool isBound = life.boundAt && *life.boundAt <= m_horizon.time &&
                         (life.cycles.empty() || std::cmp_less(life.cycles.back(), m_horizon.cycles));
    if (const int x = isBound ? m_axis.xOf(*life.boundAt) : -1; x >= m_axis.left && x <= m_axis.right())
        paintBinding({x, bar.center().y()});
}

void TimePainter::paintAxis(const QRect& band, Duration cursor) {
    const theme::Colors& colors = theme::colors();
    m_painter.fillRect(band, colors.panel);
    m_painter.setFont(theme::font(0.84));
    const auto labelBox = [&](int x, const QString& text) {
        const int width = m_painter.fontMetrics().horizontalAdvance(text) + theme::scaled(12);
        return QRect(std::min(x - width / 2, band.right() - width), band.top() + 3, width, band.height() - 5);
    };
    m_painter.setPen(colors.border);
    m_painter.drawLine(m_axis.left, band.top(), m_axis.right(), band.top());
    const int x = m_axis.xOf(cursor);
    const bool isInView = x >= m_axis.left && x <= m_axis.right();
    const QRect flag = isInView ? labelBox(x, qs(durationText(cursor))) : QRect();
    m_painter.setPen(colors.mutedText);
    for (const Duration tick : m_axis.ticks(theme::scaled(90))) {
        // Zoomed far in, neighbours differ only in the small units.
        const Duration step = m_axis.roundStep(theme::scaled(90));
        const bool isTold = durationText(tick) != durationText(tick - std::min(step, tick)) || tick == Duration::zero();
        const QString text = isTold ? qs(durationText(tick)) : QString();
        m_painter.drawLine(m_axis.xOf(tick), band.top(), m_axis.xOf(tick), band.top() + 3);
        if (const QRect box = labelBox(m_axis.xOf(tick), text); !box.intersects(flag))
            m_painter.drawText(box, Qt::AlignCenter, text);
    }
    if (!isInView)
        return;
    m_painter.setPen(colors.text);
    m_painter.drawLine(x, 0, x, flag.top());
    m_painter.fillRect(flag, colors.text);
    m_painter.setPen(colors.panel);
    m_painter.drawText(flag, Qt::AlignCenter, qs(durationText(cursor)));
}

void TimePainter::paintLegend(const QRect& band) {
    const theme::Colors& colors = theme::colors();
    m_painter.fillRect(band, colors.panel);
    m_painter.setFont(theme::font(0.84));
    int x = theme::scaled(10);
    const auto swatch = [&](int width) { return QRect(x, band.top() + band.height() / 4, width, band.height() / 2); };
    const auto label = [&](int markWidth, const QString& text) {
        x += markWidth + theme::scaled(5);
        m_painter.setPen(colors.mutedText);
        m_painter.drawText(QRect(x, band.top(), band.right() - x, band.height()), Qt::AlignVCenter,
                           m_painter.fontMetrics().elidedText(text, Qt::ElideRight, band.right() - x));
        x += m_painter.fontMetrics().horizontalAdvance(text) + theme::scaled(14);
    };
    const int wide = theme::scaled(18);
    m_painter.fillRect(swatch(wide), waitingFill());
    label(wide, QObject::tr("waits"));
    m_painter.fillRect(swatch(wide), waitingFill());
    m_painter.fillRect(swatch(wide), backoffHatching());
    label(wide, QObject::tr("in backoff"));
    m_painter.fillRect(swatch(2), colors.bad);
    label(2, QObject::tr("a failed attempt"));
    paintBinding(swatch(wide / 2).center());
    label(wide / 2, QObject::tr("bound"));
    m_painter.fillRect(swatch(wide), runningFill());
    label(wide, QObject::tr("runs"));
    label(0, QObject::tr("Drag to any moment, or click an attempt"));
}

} // namespace schedlab
