#include "views/widgets/entry_list.h"

#include "views/theme/names.h"
#include "views/theme/theme.h"
#include "views/widgets/common.h"

#include <QHeaderView>
#include <QKeyEvent>
#include <QPainter>
#include <QStyledItemDelegate>

#include <utility>

namespace schedlab {
namespace {

constexpr int entryMargin = 9;
constexpr double entrySmallText = 0.92;

int entryHeight() {
    return theme::scaled(25);
}

QColor toneColor(const QModelIndex& index) {
    const theme::Colors& colors = theme::colors();
    const auto tone = static_cast<Tone>(index.data(ToneRole).toInt());
    const QColor color = tone == Tone::Bad ? colors.bad : tone == Tone::Warning ? colors.warning : colors.mutedText;
    return index.data(IsFaintRole).toBool() ? theme::mix(color, colors.panel, 0.25) : color;
}

class EntryDelegate final : public QStyledItemDelegate {
public:
    using QStyledItemDelegate::QStyledItemDelegate;

    void paint(QPainter* painter, const QStyleOptionViewItem& option, const QModelIndex& index) const override {
        const theme::Colors& colors = theme::colors();
        QRect line = option.rect.adjusted(entryMargin, 0, -entryMargin, 0);
        line.setHeight(entryHeight());
        if (index.data(IsHeadingRole).toBool()) {
            painter->setFont(theme::font(0.82, QFont::DemiBold));
            painter->setPen(colors.mutedText);
            painter->drawText(line.adjusted(0, 4, 0, 0), Qt::AlignVCenter, index.data().toString().toUpper());
            return;
        }
        const bool isSelected = option.state.testFlag(QStyle::State_Selected);
        if (isSelected)
            painter->fillRect(option.rect, colors.accentFill);
        if (option.state.testFlag(QStyle::State_HasFocus))
            painter->fillRect(QRect(option.rect.topLeft(), QSize(2, option.rect.height())), colors.accent);

        painter->setFont(theme::font(entrySmallText));
        painter->setPen(colors.faintText);
        if (const QString leading = index.data(LeadingRole).toString(); !leading.isEmpty()) {
            const int width = painter->fontMetrics().horizontalAdvance(QString(leading.size(), '0'));
            painter->drawText(QRect(line.topLeft(), QSize(width, line.height())), Qt::AlignVCenter | Qt::AlignRight,
                              leading.trimmed());
            line.setLeft(line.left() + width + 7);
        }
        QString trailing = index.data(TrailingRole).toString();
        const QString subtitle = withoutDomains(index.data(SubtitleRole).toString());
        painter->setPen(toneColor(index));
        const QRect below(QPoint(line.left(), line.bottom() - 3), QPoint(line.right(), option.rect.bottom()));
        if (option.rect.height() <= entryHeight())
            trailing = subtitle.isEmpty() ? trailing : subtitle;
        else if (subtitle.isEmpty())
            painter->drawText(below, 0, fittedName(std::exchange(trailing, {}), painter->fontMetrics(), below.width()));
        else
            painter->drawText(below, Qt::TextWordWrap, subtitle);

        const QFont nameFont = theme::font(1, isSelected ? QFont::DemiBold : QFont::Normal);
        const QString name = index.data().toString();
        const int spare = line.width() - QFontMetrics(nameFont).horizontalAdvance(name) - 8;
        const QString fitted = fittedName(trailing, painter->fontMetrics(), std::max(spare, line.width() * 2 / 5));
        // Half of a side note says nothing, and the name needs the room.
        const bool isSideNote =
            trailing.contains(' ') && static_cast<Tone>(index.data(ToneRole).toInt()) == Tone::Plain;
        trailing = isSideNote && fitted != trailing ? QString() : fitted;
        painter->drawText(line, Qt::AlignVCenter | Qt::AlignRight, trailing);
        line.setRight(line.right() - painter->fontMetrics().horizontalAdvance(trailing) - 6);

        painter->setFont(nameFont);
        painter->setPen(index.data(IsFaintRole).toBool() ? colors.faintText : colors.text);
        painter->drawText(line, Qt::AlignVCenter, fittedName(name, painter->fontMetrics(), line.width()));
    }
};

} // namespace

EntryList::EntryList(QAbstractItemModel* model) {
    setModel(model);
    setItemDelegate(new EntryDelegate(this));
    makeRowList(*this);
    setHorizontalScrollBarPolicy(Qt::ScrollBarAlwaysOff);
    horizontalHeader()->hide();
    horizontalHeader()->setSectionResizeMode(QHeaderView::Stretch);
    theme::onChange(this, [this] { verticalHeader()->setDefaultSectionSize(entryHeight()); });
    connect(this, &QTableView::pressed, this, [this](const QModelIndex& index) { emit rowPicked(index.row()); });
}

void EntryList::pickFirstRow() {
    setFocus();
    if (model()->rowCount() == 0)
        return;
    setCurrentIndex(model()->index(0, 0));
    selectRow(0);
    emit rowPicked(0);
}

void EntryList::setPlaceholder(const QString& text) {
    m_placeholder = text;
    viewport()->update();
}

int EntryList::heightWithSubtitle(const QString& subtitle) const {
    const QRect room(0, 0, width() - 2 * entryMargin - 12, 0);
    return entryHeight() +
           QFontMetrics(theme::font(entrySmallText)).boundingRect(room, Qt::TextWordWrap, subtitle).height();
}

void EntryList::makeRoomFor(const QString& longestLine) {
    const bool fits =
        QFontMetrics(theme::font()).horizontalAdvance(withoutDomains(longestLine)) <= width() - 2 * entryMargin - 16;
    verticalHeader()->setDefaultSectionSize(fits ? entryHeight() : heightWithSubtitle("x"));
}

QSize EntryList::sizeHint() const {
    return {theme::scaled(210), theme::scaled(240)};
}

void EntryList::paintEvent(QPaintEvent* event) {
    QTableView::paintEvent(event);
    if (model()->rowCount() == 0)
        paintPlaceholder(viewport(), m_placeholder);
}

void EntryList::keyPressEvent(QKeyEvent* event) {
    const int before = currentIndex().row();
    QTableView::keyPressEvent(event);
    if (currentIndex().isValid() && (currentIndex().row() != before || event->key() == Qt::Key_Return))
        emit rowPicked(currentIndex().row());
}

void paintPlaceholder(QWidget* surface, const QString& text) {
    QPainter painter(surface);
    painter.setFont(theme::font());
    painter.setPen(theme::colors().mutedText);
    painter.drawText(surface->rect().adjusted(16, 8, -16, -8), Qt::AlignCenter | Qt::TextWordWrap, text);
}

} // namespace schedlab
