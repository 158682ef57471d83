#include "views/cluster/map_page.h"

#include "views/cluster/node_map.h"
#include "views/cluster/object_table.h"
#include "views/theme/text.h"
#include "views/theme/theme.h"
#include "views/widgets/common.h"
#include "views/widgets/entry_list.h"

#include <QBoxLayout>
#include <QComboBox>
#include <QHeaderView>
#include <QLabel>

namespace schedlab {
namespace {

/// The entries of the detail box: automatic, cards, bars, tiles by the fullest measure, then tiles by each measure.
constexpr int firstMeasureEntry = 4;

QString tileLegend() {
    QString scale;
    for (const double fraction : {0.08, 0.3, 0.55, 0.8, 1.0})
        scale += colored(theme::heat(fraction), "■");
    return MapPage::tr("empty %1 full &nbsp; <span style='color:#e69f00'>◥</span> tainted &nbsp; "
                       "<span style='color:%2'>✕</span> cordoned or not ready")
        .arg(scale, theme::colors().bad.name());
}

} // namespace

MapPage::MapPage()
    : m_map(new NodeMap),
      m_grouping(new QComboBox),
      m_detail(new QComboBox),
      m_legend(makeLabel("mapLegend", "caption", Qt::RichText)),
      m_sides(new QHBoxLayout(this)),
      m_pendingPane(new QWidget),
      m_pendingHeading(new QLabel),
      m_pendingModel(new ObjectModel(ClusterTable::Pods, this)),
      m_pendingList(new EntryList(m_pendingModel)) {
    m_legend->setContentsMargins(8, 0, 8, 2);
    theme::onChange(this, [this] { m_legend->setText(tileLegend()); });
    auto* mapSide = new QVBoxLayout;
    mapSide->setSpacing(2);
    mapSide->addLayout(makeOptions());
    mapSide->addWidget(m_map, 1);
    mapSide->addWidget(m_legend);

    m_pendingHeading->setProperty("role", "heading");
    m_pendingList->setObjectName("mapPending");
    m_pendingList->setAccessibleName(tr("Pending pods"));
    m_pendingList->setPlaceholder(tr("No pod is waiting."));
    for (int column = 1; column < m_pendingModel->columnCount(); ++column)
        m_pendingList->hideColumn(column);
    auto* pendingSide = new QVBoxLayout(m_pendingPane);
    pendingSide->setContentsMargins({});
    pendingSide->setSpacing(0);
    pendingSide->addWidget(m_pendingHeading);
    pendingSide->addWidget(m_pendingList);
    m_sides->setContentsMargins({});
    m_sides->setSpacing(0);
    m_sides->setSizeConstraint(QLayout::SetNoConstraint);
    m_sides->addLayout(mapSide, 1);
    m_sides->addWidget(m_pendingPane);
    setSizePolicy(QSizePolicy::Ignored, QSizePolicy::Ignored);
    setFocusProxy(m_map);

    connect(m_map, &NodeMap::picked, this, &MapPage::picked);
    connect(m_pendingList, &EntryList::rowPicked, this,
            [this](int row) { emit picked(m_pendingModel->entryAt(row).object->ref()); });
    showState(nullptr, {}, {});
}

QLayout* MapPage::makeOptions() {
    m_grouping->setObjectName("groupBy");
    m_grouping->setAccessibleName(tr("Group the nodes by pool or by a label"));
    m_detail->setObjectName("mapDetail");
    m_detail->setAccessibleName(tr("Detail of the map"));
    m_detail->addItems({tr("Automatic size"), tr("Cards"), tr("Bars"), tr("Tiles: fullest")});
    for (const Measure measure : allMeasures)
        m_detail->addItem(tr("Tiles: %1").arg(measureName(measure)));
    auto* row = new QHBoxLayout;
    row->setContentsMargins(8, 0, 8, 0);
    row->setSpacing(6);
    for (QComboBox* combo : {m_grouping, m_detail}) {
        combo->setSizePolicy(QSizePolicy::Ignored, QSizePolicy::Fixed);
        combo->setMaximumWidth(theme::scaled(170));
        row->addWidget(combo, 100);
    }
    row->addStretch(1);
    connect(m_detail, &QComboBox::activated, this, &MapPage::showMap);
    connect(m_grouping, &QComboBox::activated, this, [this] {
        m_groupKey = toSymbol(m_grouping->currentData().toString());
        showMap();
    });
    return row;
}

void MapPage::showState(const ClusterStatePtr& state, const QString& search, const QString& placeholder) {
    m_job.start(
        [state, search = search.toStdString()](const std::stop_token&) {
            return state ? selectRows(*state, {ClusterTable::Nodes, search}) : std::vector<int>();
        },
        [this, state, placeholder](std::vector<int> nodes) {
            const bool hasSameKeys = m_state && state && m_state->labelKeys == state->labelKeys;
            m_state = state;
            m_nodes = std::move(nodes);
            m_placeholder = state && !state->nodes.empty() ? tr("No node matches the search.") : placeholder;
            m_pendingModel->setRows(state, state ? state->pending : std::vector<int>());
            m_pendingHeading->setText(tr("Pending · %1").arg(numberText(m_pendingModel->rowCount())));
            if (!hasSameKeys)
                listLabelKeys();
            markPending();
            placePending();
            showMap();
        });
}

void MapPage::listLabelKeys() {
    m_grouping->clear();
    m_grouping->addItem(tr("By zone"), qs(names::zoneLabel));
    m_grouping->addItem(tr("By pool"), qs(byPool()));
    m_grouping->addItem(tr("Not grouped"), QString());
    for (const Symbol key : m_state ? m_state->labelKeys : std::vector<Symbol>())
        if (key != names::zoneLabel && key != names::hostnameLabel)
            m_grouping->addItem(tr("By %1").arg(qs(key)), qs(key));
    m_grouping->setCurrentIndex(std::max(0, m_grouping->findData(qs(m_groupKey))));
    m_grouping->view()->setMinimumWidth(m_grouping->view()->sizeHintForColumn(0) + theme::scaled(30));
}

void MapPage::showMap() {
    NodeMap::Options options{toSymbol(m_grouping->currentData().toString())};
    if (const int entry = m_detail->currentIndex(); entry >= firstMeasureEntry)
        options = {options.groupKey, MapDetail::Tiles, allMeasures[entry - firstMeasureEntry]};
    else if (entry > 0)
        options.detail = static_cast<MapDetail>(entry - 1);
    m_map->showNodes(m_state, m_nodes, options, m_placeholder);
    m_legend->setVisible(m_map->detail() == MapDetail::Tiles);
}

void MapPage::mark(Symbol node, const std::optional<ObjectRef>& pod) {
    m_pod = pod;
    m_map->mark(node, pod);
    markPending();
}

QAbstractScrollArea* MapPage::pendingList() const {
    return m_pendingList;
}

void MapPage::markPending() {
    const int row = m_pod ? m_pendingModel->rowOf(*m_pod) : -1;
    m_pendingList->setCurrentIndex(m_pendingModel->index(row, 0));
}

// Beside the map where there is room, and otherwise under it.
void MapPage::placePending() {
    const bool isBeside = width() >= theme::scaled(560);
    const int rows = std::clamp(m_pendingModel->rowCount(), 0, 3);
    m_sides->setDirection(isBeside ? QBoxLayout::LeftToRight : QBoxLayout::TopToBottom);
    m_pendingList->setVisible(isBeside || rows > 0);
    m_pendingPane->setMinimumSize(0, 0);
    m_pendingPane->setMaximumSize(QWIDGETSIZE_MAX, QWIDGETSIZE_MAX);
    if (isBeside)
        m_pendingPane->setFixedWidth(theme::scaled(width() >= theme::scaled(900) ? 230 : 180));
    else
        m_pendingPane->setFixedHeight(m_pendingHeading->sizeHint().height() +
                                      rows * m_pendingList->verticalHeader()->defaultSectionSize());
}

void MapPage::resizeEvent(QResizeEvent* /*event*/) {
    placePending();
}

} // namespace schedlab
