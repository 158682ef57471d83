#include "views/profiles/plugin_grid.h"

#include "views/theme/keys.h"
#include "views/theme/text.h"
#include "views/theme/theme.h"
#include "views/widgets/common.h"

#include <QBoxLayout>
#include <QHeaderView>
#include <QLabel>
#include <QPainter>
#include <QPushButton>
#include <QShortcut>
#include <QSpinBox>
#include <QStyledItemDelegate>
#include <QTableView>

namespace schedlab {
namespace {

/// Where a setting comes from shows in the outline and the fill, so that it does not rest on colour.
void paintChip(QPainter& painter, const QRectF& area, const QString& text, std::optional<config::Origin> origin) {
    const theme::Colors& colors = theme::colors();
    QPen outline(colors.faintText, 1, Qt::DotLine);
    QColor fill = Qt::transparent;
    QColor ink = colors.mutedText;
    if (origin == config::Origin::Default) {
        outline = Qt::NoPen;
        fill = theme::mix(colors.inset, colors.border, 0.6);
        ink = colors.text;
    } else if (origin) {
        outline = QPen(colors.accent, 1.5);
        fill = origin == config::Origin::Point ? colors.accent : colors.accentFill;
        ink = origin == config::Origin::Point ? colors.onAccent : colors.text;
    }
    painter.save();
    painter.setRenderHint(QPainter::Antialiasing);
    painter.setPen(outline);
    painter.setBrush(fill);
    painter.drawRoundedRect(area.adjusted(0.5, 0.5, -0.5, -0.5), 4, 4);
    painter.setPen(ink);
    painter.setFont(theme::font(0.9));
    painter.drawText(area, Qt::AlignCenter, text);
    painter.restore();
}

class PluginGridDelegate final : public QStyledItemDelegate {
public:
    explicit PluginGridDelegate(PluginGridModel* model) : QStyledItemDelegate(model), m_model(model) {}

    void paint(QPainter* painter, const QStyleOptionViewItem& option, const QModelIndex& index) const override {
        QStyledItemDelegate::paint(painter, option, index);
        painter->fillRect(option.rect.left(), option.rect.bottom(), option.rect.width(), 1, theme::colors().inset);
        const QString text = index.data().toString();
        if (const auto cell = m_model->cellAt(index)) {
            QRectF chip(0, 0, std::min(option.rect.width() - 4, theme::scaled(32)), option.rect.height() - 5);
            chip.moveCenter(QRectF(option.rect).center() - QPointF(0, 0.5));
            paintChip(*painter, chip, text, cell->runs() ? std::optional(cell->origin) : std::nullopt);
        } else if (index.column() == PluginGridModel::WeightColumn && !text.isEmpty()) {
            painter->fillRect(option.rect.adjusted(3, 4, theme::scaled(7) - option.rect.width(), -5),
                              theme::pluginColor(m_model->pluginAt(index)));
            painter->setPen(theme::colors().text);
            painter->setFont(theme::font(0.95, QFont::DemiBold));
            painter->drawText(option.rect.adjusted(theme::scaled(8), 0, 0, 0), Qt::AlignCenter, "\u00d7" + text);
        }
    }

    QWidget* createEditor(QWidget* parent, const QStyleOptionViewItem& /*option*/,
                          const QModelIndex& index) const override {
        auto* weight = new QSpinBox(parent);
        weight->setAccessibleName(tr("Weight"));
        weight->setRange(std::min(index.data().toInt(), 1), std::numeric_limits<int>::max());
        return weight;
    }

    void updateEditorGeometry(QWidget* editor, const QStyleOptionViewItem& option,
                              const QModelIndex& /*index*/) const override {
        editor->setGeometry(option.rect.adjusted(0, 0, theme::scaled(24), 0));
    }

protected:
    void initStyleOption(QStyleOptionViewItem* option, const QModelIndex& index) const override {
        QStyledItemDelegate::initStyleOption(option, index);
        if (index.column() != PluginGridModel::NameColumn)
            option->text.clear();
    }

private:
    PluginGridModel* m_model;
};

class PluginGridLegend final : public QWidget {
public:
    PluginGridLegend() {
        setAccessibleName(tr("Legend"));
        setAccessibleDescription(tr("A number is a plugin's place in the order at that point."));
        theme::onChange(this, [this] { setFixedHeight(theme::scaled(18)); });
    }

protected:
    void paintEvent(QPaintEvent* /*event*/) override {
        QPainter painter(this);
        painter.setFont(theme::font(0.9));
        painter.setPen(theme::colors().mutedText);
        int left = 0;
        const auto write = [&](const QString& text) {
            painter.drawText(rect().adjusted(left, 0, 0, 0), Qt::AlignVCenter, text);
            left += painter.fontMetrics().horizontalAdvance(text) + theme::scaled(12);
        };
        write(tr("Numbers give the order at each point."));
        for (const auto& [origin, text] : {std::pair{config::Origin::Default, tr("default")},
                                           std::pair{config::Origin::MultiPoint, tr("set in multiPoint")},
                                           std::pair{config::Origin::Point, tr("set at that point")}}) {
            paintChip(painter, QRectF(left, 1, theme::scaled(22), height() - 2), "1", origin);
            left += theme::scaled(26);
            write(text);
        }
    }
};

} // namespace

PluginGrid::PluginGrid(ConfigSession& session)
    : m_model(new PluginGridModel(session, this)), m_table(new QTableView), m_sentence(makeLabel({})) {
    setUpTable();
    m_toggle = addButton(tr("Turn Off"), {Qt::Key_Space}, [this] { m_model->toggle(m_table->currentIndex()); });
    m_earlier =
        addButton(tr("Earlier"), {Qt::ALT | Qt::Key_Up}, [this] { m_model->move(m_table->currentIndex(), -1); });
    m_later = addButton(tr("Later"), {Qt::ALT | Qt::Key_Down}, [this] { m_model->move(m_table->currentIndex(), 1); });
    m_args =
        addButton(tr("Arguments"), {}, [this] { emit argsRequested(qs(m_model->pluginAt(m_table->currentIndex()))); });

    auto* controls = new QHBoxLayout;
    controls->addWidget(m_sentence, 1);
    for (QPushButton* button : {m_toggle, m_earlier, m_later, m_args})
        controls->addWidget(button);
    auto* footer = new QVBoxLayout;
    footer->setContentsMargins(8, 4, 8, 6);
    footer->setSpacing(4);
    footer->addLayout(controls);
    footer->addWidget(new PluginGridLegend);
    auto* layout = new QVBoxLayout(this);
    layout->setContentsMargins({});
    layout->setSpacing(0);
    layout->addWidget(m_table, 1);
    layout->addLayout(footer);

    connect(m_table->selectionModel(), &QItemSelectionModel::currentChanged, this, &PluginGrid::showCurrent);
    connect(&session, &ConfigSession::changed, this, &PluginGrid::showCurrent);
    connect(m_model, &QAbstractItemModel::modelReset, this, &PluginGrid::fitColumns);
    theme::onChange(this, [this] {
        // Room for two lines, or the first click of a double click could move the rows.
        m_sentence->setMinimumHeight(2 * QFontMetrics(theme::font()).lineSpacing() + 2);
        fitColumns();
    });
    showCurrent();
}

void PluginGrid::setUpTable() {
    m_table->setObjectName("pluginGrid");
    m_table->setAccessibleName(tr("Plugins by extension point"));
    m_table->setModel(m_model);
    m_table->setItemDelegate(new PluginGridDelegate(m_model));
    makeRowList(*m_table);
    m_table->setSelectionBehavior(QTableView::SelectItems);
    m_table->setWordWrap(false);
    m_table->setTextElideMode(Qt::ElideMiddle);
    m_table->setHorizontalScrollMode(QAbstractItemView::ScrollPerPixel);
    m_table->horizontalHeader()->setMinimumSectionSize(1);
    m_table->horizontalHeader()->setSectionResizeMode(QHeaderView::Fixed);
    m_table->horizontalHeader()->setSectionsClickable(false);
    m_table->horizontalHeader()->setStyleSheet(
        "QHeaderView::section { padding: 3px 0; } QHeaderView::section:first { padding-left: 6px; }");
    m_table->viewport()->installEventFilter(this);
    connect(m_table, &QTableView::doubleClicked, this, &PluginGrid::activate);
}

QPushButton* PluginGrid::addButton(const QString& text, const QList<QKeySequence>& keys,
                                   const std::function<void()>& run) {
    auto* button = new QPushButton(text);
    connect(button, &QPushButton::clicked, this, run);
    for (const QKeySequence& key : keys) {
        new QShortcut(key, m_table, run, Qt::WidgetShortcut);
        button->setToolTip(keyText(key));
    }
    return button;
}

bool PluginGrid::eventFilter(QObject* /*watched*/, QEvent* event) {
    if (event->type() == QEvent::Resize)
        fitColumns();
    return false;
}

void PluginGrid::fitColumns() {
    QHeaderView* header = m_table->horizontalHeader();
    header->setFont(theme::font(0.8));
    const QFontMetrics metrics(theme::font(0.8));
    std::vector<int> widths{0};
    for (int row = 0; row < m_model->rowCount(); ++row)
        widths[0] = std::max(widths[0], m_table->sizeHintForIndex(m_model->index(row, 0)).width());
    for (int column = 1; column < m_model->columnCount(); ++column) {
        const QString title = m_model->headerData(column, Qt::Horizontal, Qt::DisplayRole).toString();
        widths.push_back(std::max(metrics.size(0, title).width() + theme::scaled(5), theme::scaled(30)));
    }
    // Room to spare goes to the narrowest columns first, until all are alike.
    int spare = m_table->viewport()->width() - std::accumulate(widths.begin(), widths.end(), 0);
    // The longest name gives way before the last point does.
    widths[0] -= std::clamp(-spare, 0, widths[0] / 3);
    for (; spare > 0; --spare)
        ++*std::min_element(widths.begin() + 1, widths.end());
    for (int column = 0; column < m_model->columnCount(); ++column)
        header->resizeSection(column, widths[column]);
    const int fitting = m_table->viewport()->height() / m_model->rowCount();
    m_table->verticalHeader()->setDefaultSectionSize(std::clamp(fitting, theme::scaled(20), theme::scaled(32)));
}

void PluginGrid::activate(const QModelIndex& index) {
    if (index.column() >= PluginGridModel::FirstPointColumn)
        m_model->toggle(index);
}

void PluginGrid::showCurrent() {
    const QModelIndex index = m_table->currentIndex();
    m_sentence->setText(m_model->describe(index));
    m_toggle->setText(m_model->runs(index) || !m_model->canToggle(index) ? tr("Turn Off") : tr("Turn On"));
    m_toggle->setEnabled(m_model->canToggle(index));
    m_earlier->setEnabled(m_model->canMove(index, -1));
    m_later->setEnabled(m_model->canMove(index, 1));
    m_args->setEnabled(index.isValid() && config::takesArgs(m_model->pluginAt(index)));
}

void PluginGrid::showPlugin(std::string_view plugin) {
    m_table->setCurrentIndex(m_model->indexOf(plugin));
}

} // namespace schedlab
