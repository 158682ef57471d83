#include "views/queue/cycle_list.h"

#include "core/questions/history/time_words.h"
#include "views/player/player.h"
#include "views/theme/text.h"
#include "views/theme/theme.h"
#include "views/widgets/common.h"
#include "views/widgets/entry_list.h"

#include <QBoxLayout>
#include <QLineEdit>
#include <QToolButton>

namespace schedlab {
namespace {

bool cycleMatches(const Run& run, const Cycle& cycle, const std::string& text) {
    const ObjectMeta& pod = cycle.podObject().meta;
    if (text.find('/') != std::string::npos)
        return pod.key().find(text) != std::string::npos;
    return std::ranges::any_of(std::array{pod.name, pod.ns, run.nodeName(cycle.node)},
                               [&](Symbol name) { return name.str().find(text) != std::string::npos; });
}

} // namespace

QString resultText(const Run& run, const Cycle& cycle) {
    if (cycle.outcome == Outcome::Scheduled)
        return "→ " + qs(run.nodeName(cycle.node)) + (cycle.tiedNodes > 1 ? CycleList::tr(" (tie)") : QString());
    if (cycle.outcome == Outcome::Error)
        return CycleList::tr("✕ error");
    if (!cycle.victims.empty())
        return CycleList::tr("preempts %1").arg(countText(cycle.victims.size(), "pod"));
    return cycle.node == noNode ? CycleList::tr("✕ no node fits") : CycleList::tr("✕ not bound");
}

CycleListModel::CycleListModel(Workspace& workspace, const Player& player, QObject* parent)
    : QAbstractListModel(parent), m_workspace(workspace), m_player(player) {
    const auto refresh = [this] {
        if (rowCount() > 0)
            emit dataChanged(index(0), index(rowCount() - 1));
    };
    connect(&workspace.cursor(), &Cursor::moved, this, refresh);
    connect(&workspace, &Workspace::hidesFutureChanged, this, refresh);
    connect(&player, &Player::breakpointsChanged, this, refresh);
}

void CycleListModel::setCycles(RunPtr run, std::optional<std::vector<std::size_t>> shown) {
    beginResetModel();
    m_run = std::move(run);
    m_shown = std::move(shown);
    endResetModel();
}

QModelIndex CycleListModel::indexOf(std::size_t cycle) const {
    if (!m_shown)
        return index(static_cast<int>(cycle));
    const auto found = std::ranges::lower_bound(*m_shown, cycle);
    return found != m_shown->end() && *found == cycle ? index(static_cast<int>(found - m_shown->begin()))
                                                      : QModelIndex();
}

int CycleListModel::rowCount(const QModelIndex& parent) const {
    if (parent.isValid() || !m_run)
        return 0;
    return static_cast<int>(m_shown ? m_shown->size() : m_run->cycles.size());
}

bool CycleListModel::isResultKnown(std::size_t cycle) const {
    const Position& position = m_workspace.position();
    if (!position || cycle < position.detail->index)
        return true;
    return cycle == position.detail->index ? position.isAtCycleEnd() : !m_workspace.hidesFuture();
}

QVariant CycleListModel::data(const QModelIndex& index, int role) const {
    if (!index.isValid())
        return {};
    const std::size_t number = cycleAt(index.row());
    const Cycle& cycle = m_run->cycles[number];
    const Position& position = m_workspace.position();
    const bool isKnown = isResultKnown(number);
    // Whose a later retry is, and when it comes, would give away how the attempt before it ends.
    if (m_workspace.hidesFuture() && position && number > position.detail->index && cycle.attempt > 1 &&
        (role == Qt::DisplayRole || role == Qt::ToolTipRole || role == Qt::AccessibleDescriptionRole))
        return QString("\u2026");
    switch (role) {
    case Qt::DisplayRole:
        return (m_player.breakpoints().hasPod(cycle.podObject().ref()) ? "● " : "") + qs(cycle.podObject().meta.name);
    case LeadingRole:
        return QString::number(number + 1).rightJustified(QString::number(m_run->cycles.size()).size());
    case TrailingRole:
        if (isKnown)
            return resultText(*m_run, cycle);
        return number == position.detail->index ? qs(toString(position.step().point)) : QString();
    case ToneRole:
        if (!isKnown || cycle.outcome == Outcome::Scheduled)
            return static_cast<int>(Tone::Plain);
        return static_cast<int>(cycle.victims.empty() ? Tone::Bad : Tone::Warning);
    case IsFaintRole:
        return position && number > position.detail->index;
    case Qt::ToolTipRole:
    case Qt::AccessibleDescriptionRole: {
        QString text = tr("%1, attempt %2, at %3")
                           .arg(qs(cycle.podObject().meta.key()), QString::number(cycle.attempt),
                                qs(durationText(cycle.startedAt)));
        if (isKnown)
            text += '\n' + (cycle.message.empty() ? resultText(*m_run, cycle) : qs(cycle.message));
        return role == Qt::ToolTipRole ? plainToolTip(text) : text;
    }
    default:
        return {};
    }
}

CycleList::CycleList(Workspace& workspace, const Player& player)
    : m_workspace(workspace),
      m_model(new CycleListModel(workspace, player, this)),
      m_list(new EntryList(m_model)),
      m_search(makeSearchBox("cycleSearch", tr("Find a pod"), [this] { m_list->pickFirstRow(); })),
      m_failuresOnly(new QToolButton) {
    m_list->setObjectName("cycles");
    m_list->setAccessibleName(tr("Cycles"));
    m_search->setToolTip(tr("Finds cycles by pod, namespace or node"));
    m_failuresOnly->setObjectName("failuresOnly");
    m_failuresOnly->setText(tr("Failed"));
    m_failuresOnly->setToolTip(tr("Show only the cycles that did not bind their pod"));
    m_failuresOnly->setProperty("role", "segment");
    m_failuresOnly->setCheckable(true);

    auto* tools = new QHBoxLayout;
    tools->setContentsMargins(6, 6, 6, 4);
    tools->setSpacing(4);
    tools->addWidget(m_search);
    tools->addWidget(m_failuresOnly);
    auto* layout = new QVBoxLayout(this);
    layout->setContentsMargins({});
    layout->setSpacing(0);
    layout->addLayout(tools);
    layout->addWidget(m_list);

    connect(m_search, &QLineEdit::textChanged, this, &CycleList::search);
    connect(&workspace, &Workspace::hidesFutureChanged, this, [this] {
        m_failuresOnly->setChecked(false);
        m_failuresOnly->setEnabled(!m_workspace.hidesFuture());
    });
    connect(m_failuresOnly, &QToolButton::toggled, this, &CycleList::search);
    connect(&workspace, &Workspace::runChanged, this, [this] {
        m_model->setCycles(nullptr, {});
        if (!m_workspace.run()) {
            m_search->clear();
            m_failuresOnly->setChecked(false);
        }
        fitRows();
        search();
    });
    // At once, or followCursor() would scroll within the range of the old rows.
    connect(m_model, &CycleListModel::modelReset, m_list, &EntryList::doItemsLayout);
    connect(&workspace.cursor(), &Cursor::moved, this, &CycleList::followCursor);
    connect(m_list, &EntryList::rowPicked, this, [this](int row) {
        m_workspace.cursor().goTo(m_model->cycleAt(row));
        if (!m_workspace.cursor().isMoving())
            m_workspace.selectCursorPod();
    });
    search();
    theme::onChange(m_list, [this] { QMetaObject::invokeMethod(this, &CycleList::fitRows, Qt::QueuedConnection); });
}

void CycleList::resizeEvent(QResizeEvent* /*event*/) {
    fitRows();
}

void CycleList::fitRows() {
    constexpr std::size_t mostSamples = 100;
    QString longest;
    if (const RunPtr& run = m_workspace.run()) {
        for (std::size_t index = 0; index < run->cycles.size(); index += run->cycles.size() / mostSamples + 1) {
            const Cycle& cycle = run->cycles[index];
            const QString line =
                QString::number(run->cycles.size()) + qs(cycle.podObject().meta.name) + resultText(*run, cycle);
            longest = line.size() > longest.size() ? line : longest;
        }
    }
    m_list->makeRoomFor(longest);
    m_list->doItemsLayout(); // The scroll bar must know the new heights.
    m_list->scrollTo(m_list->currentIndex());
}

void CycleList::search() {
    const RunPtr run = m_workspace.run();
    const std::string text = m_search->text().trimmed().toLower().toStdString();
    const bool failuresOnly = m_failuresOnly->isChecked();
    if (!run || (text.empty() && !failuresOnly)) {
        m_searchJob.cancel();
        m_list->setPlaceholder(tr("Each attempt to place a pending pod is listed here."));
        m_model->setCycles(run, {});
        followCursor();
        return;
    }
    m_searchJob.start(
        [run, text, failuresOnly](const std::stop_token&) {
            std::vector<std::size_t> shown;
            for (std::size_t index = 0; index < run->cycles.size(); ++index) {
                const Cycle& cycle = run->cycles[index];
                if ((!failuresOnly || cycle.outcome != Outcome::Scheduled) && cycleMatches(*run, cycle, text))
                    shown.push_back(index);
            }
            return shown;
        },
        [this, run](std::vector<std::size_t> shown) {
            m_list->setPlaceholder(tr("No cycle matches."));
            m_model->setCycles(run, std::move(shown));
            followCursor();
        });
}

void CycleList::followCursor() {
    if (const Position& position = m_workspace.position())
        m_list->setCurrentIndex(m_model->indexOf(position.detail->index));
}

} // namespace schedlab
