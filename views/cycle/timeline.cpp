#include "views/cycle/timeline.h"

#include "core/questions/history/time_words.h"
#include "views/queue/cycle_list.h"
#include "views/theme/text.h"
#include "views/theme/theme.h"

#include <qcustomplot.h>

namespace schedlab {

Timeline::Timeline(Workspace& workspace) : Plot(tr("Timeline")), m_workspace(workspace) {
    setObjectName("timeline");
    connect(&workspace.cursor(), &Cursor::moved, this, &Plot::invalidate);
    connect(&workspace, &Workspace::hidesFutureChanged, this, &Plot::invalidate);
}

QStringList Timeline::layOutPage() {
    const std::vector<Cycle>& cycles = m_workspace.run()->cycles;
    const Position& position = m_workspace.position();
    const std::size_t known =
        m_workspace.hidesFuture() ? position.detail->index + (position.isAtCycleEnd() ? 1 : 0) : cycles.size();
    const auto mostRows = std::max(4, (height() - theme::scaled(56)) / theme::scaled(12));
    const auto mostCycles = static_cast<std::size_t>(std::max(8, width() / theme::scaled(14)));
    QStringList pods;
    const auto fill = [&](std::size_t first) {
        std::unordered_map<PodIndex, int> rowOfPod;
        m_first = first;
        m_rows.clear();
        pods.clear();
        for (std::size_t index = first; index < known && m_rows.size() < mostCycles; ++index) {
            const auto [entry, isNew] = rowOfPod.emplace(cycles[index].pod->index, pods.size());
            if (isNew && pods.size() == mostRows)
                break;
            if (isNew)
                pods << qs(cycles[index].podObject().meta.name);
            m_rows.push_back(entry->second);
        }
    };
    // The page stays put while the cursor is on it.
    fill(std::min(m_first, position.detail->index));
    if (position.detail->index >= m_first + m_rows.size() || m_first + m_rows.size() >= known) {
        fill(0);
        if (std::min(position.detail->index + 1, known) > m_rows.size())
            fill(position.detail->index - mostRows / 2);
    }
    return pods;
}

void Timeline::addMarks() {
    const theme::Colors& colors = theme::colors();
    const auto addGraph = [this](const QString& name, QCPScatterStyle::ScatterShape shape, const QColor& color) {
        QCPGraph* graph = canvas().addGraph();
        graph->setName(name);
        graph->setLineStyle(QCPGraph::lsNone);
        graph->setScatterStyle({shape, QPen(color, 2), color, static_cast<double>(theme::scaled(8))});
        graph->addToLegend();
        return graph;
    };
    QCPGraph* scheduled = addGraph(tr("Scheduled"), QCPScatterStyle::ssCircle, colors.accent);
    QCPGraph* failed = addGraph(tr("Failed"), QCPScatterStyle::ssCross, colors.bad);
    QCPGraph* preempting = addGraph(tr("Preempts"), QCPScatterStyle::ssTriangle, colors.warning);
    for (std::size_t offset = 0; offset < m_rows.size(); ++offset) {
        const Cycle& cycle = m_workspace.run()->cycles[m_first + offset];
        QCPGraph* graph = cycle.outcome == Outcome::Scheduled ? scheduled : cycle.victims.empty() ? failed : preempting;
        graph->addData(static_cast<double>(m_first + offset), m_rows[offset]);
    }
}

void Timeline::addBindingWaits() {
    const std::vector<Cycle>& cycles = m_workspace.run()->cycles;
    const QColor color = theme::mix(theme::colors().accentFill, theme::colors().accent, 0.3);
    QCPGraph* legendEntry = canvas().addGraph();
    legendEntry->setName(tr("Binding waits"));
    legendEntry->setPen(QPen(color, 6));
    legendEntry->addToLegend();
    for (std::size_t offset = 0; offset < m_rows.size(); ++offset) {
        const Cycle& cycle = cycles[m_first + offset];
        if (cycle.endedAt == cycle.startedAt)
            continue;
        const auto next = std::ranges::lower_bound(cycles, cycle.endedAt, {}, &Cycle::startedAt) - cycles.begin();
        const double end = static_cast<double>(std::min<std::size_t>(next, m_first + m_rows.size())) - 0.5;
        const auto start = static_cast<double>(m_first + offset);
        addFrame({start, m_rows[offset] - 0.2, end - start, 0.4}, Qt::NoPen, color);
    }
}

void Timeline::addClock() {
    const std::vector<Cycle>& cycles = m_workspace.run()->cycles;
    auto ticker = QSharedPointer<QCPAxisTickerText>::create();
    const double cyclesPerLabel = static_cast<double>(m_rows.size()) * theme::scaled(70) / width();
    double lastLabel = -1e9;
    for (std::size_t index = m_first; index < m_first + m_rows.size(); ++index) {
        if (index != m_first && cycles[index].startedAt == cycles[index - 1].startedAt)
            continue;
        const double at = static_cast<double>(index) - 0.5;
        const bool hasRoom = at - lastLabel >= cyclesPerLabel;
        ticker->addTick(at, hasRoom ? qs(durationText(cycles[index].startedAt)) : QString());
        lastLabel = hasRoom ? at : lastLabel;
    }
    canvas().xAxis->setTicker(ticker);
    canvas().xAxis->grid()->setVisible(true);
    canvas().xAxis->grid()->setPen(QPen(theme::colors().faintText, 1, Qt::DashLine));
}

QString Timeline::draw() {
    const QStringList pods = m_workspace.position() ? layOutPage() : QStringList();
    if (pods.isEmpty())
        return tr("The cycles show here in their order, with retries and waits, once they have run.");
    setRowLabels(pods);
    canvas().yAxis->setTickLabelFont(theme::font(0.8));
    canvas().yAxis->grid()->setVisible(true);
    const QPen rowLine(theme::mix(theme::colors().panel, theme::colors().border, 0.5));
    canvas().yAxis->grid()->setPen(rowLine);
    canvas().yAxis->grid()->setZeroLinePen(rowLine);
    canvas().xAxis->setRange(static_cast<double>(m_first) - 0.6, static_cast<double>(m_first + m_rows.size()) - 0.4);
    if (const std::size_t current = m_workspace.position().detail->index; current < m_first + m_rows.size())
        addFrame({static_cast<double>(current) - 0.4, -0.5, 0.8, static_cast<double>(pods.size())}, Qt::NoPen,
                 theme::colors().accentFill);
    addMarks();
    addBindingWaits();
    addClock();
    showLegend(4);
    return {};
}

std::optional<std::size_t> Timeline::cycleAt(QPointF point) const {
    const qint64 offset = qRound64(point.x()) - static_cast<qint64>(m_first);
    return offset >= 0 && offset < std::ssize(m_rows) ? std::optional(m_first + offset) : std::nullopt;
}

QString Timeline::toolTipAt(QPointF point) const {
    const auto index = cycleAt(point);
    if (!index)
        return {};
    const Cycle& cycle = m_workspace.run()->cycles[*index];
    QString text = tr("Cycle %1 at %2: %3 %4")
                       .arg(QString::number(*index + 1), qs(durationText(cycle.startedAt)),
                            shortName(cycle.podObject().meta), resultText(*m_workspace.run(), cycle));
    if (cycle.endedAt > cycle.startedAt)
        text += tr("\nIts binding cycle takes %1.").arg(qs(durationText(cycle.endedAt - cycle.startedAt)));
    return text;
}

void Timeline::clickAt(QPointF point) {
    if (const auto index = cycleAt(point))
        m_workspace.cursor().goTo(*index);
}

} // namespace schedlab
