#include "views/cycle/matrix_headers.h"

#include "views/cycle/matrix_model.h"
#include "views/theme/theme.h"

#include <QPainter>
#include <QRegularExpression>

#include <numeric>

namespace schedlab {
namespace {

QFont pluginTitleFont() {
    return theme::font(0.84);
}

int groupCaptionHeight() {
    return theme::scaled(18);
}

} // namespace

PluginHeader::PluginHeader(const MatrixModel& model) : QHeaderView(Qt::Horizontal), m_model(model) {
    setSectionsClickable(true);
    setSectionResizeMode(Fixed);
    setMinimumSectionSize(1);
}

QString PluginHeader::suffix(int section) const {
    const MatrixColumn& column = m_model.matrix().columns()[section];
    const MatrixOptions& options = m_model.options();
    QString text;
    if (column.kind == MatrixColumn::Kind::Score)
        text = QString(" ×%1").arg(m_model.matrix().position().detail->scorers[column.index].weight);
    const bool isSorted = options.sort == MatrixOptions::Sort::Column
                              ? column.isSameAs(options.sortColumn)
                              : options.sort == MatrixOptions::Sort::Result && column.kind == MatrixColumn::Kind::Total;
    return isSorted ? text + (options.reversed ? " ▴" : " ▾") : text;
}

PluginHeader::Title PluginHeader::levelTitle(int section, int width) const {
    static const QRegularExpression betweenWords("(?<=[a-z])(?=[A-Z])|(?= ×)");
    const Matrix& matrix = m_model.matrix();
    const Symbol plugin = matrix.columns()[section].plugin;
    const bool hasScores = matrix.firstScoreColumn() < section;
    const QString name = plugin.empty() ? (hasScores ? tr("Total") + suffix(section) : QString())
                                        : shortPluginName(plugin) + suffix(section);
    const QFontMetrics metrics(pluginTitleFont());
    const int padding = 5;
    Title title{.width = std::max(width, theme::scaled(plugin.empty() ? 54 : 42))};
    const QStringList words = name.split(betweenWords);
    for (const QString& word : words)
        title.width = std::max(title.width, std::min(metrics.horizontalAdvance(word) + padding, theme::scaled(110)));
    for (const QString& word : words) {
        if (!title.lines.isEmpty() && metrics.horizontalAdvance(title.lines.last() + word) + padding <= title.width)
            title.lines.last() += word;
        else
            title.lines << word.trimmed();
    }
    return title;
}

int PluginHeader::leastWidth() const {
    const int filters = m_model.matrix().firstScoreColumn();
    const int scores = m_model.columnCount() - filters - 1;
    return theme::scaled(34 * filters + (scores > 0 ? 46 * scores + 56 : 250));
}

void PluginHeader::fitInto(int width) {
    const int sections = m_model.columnCount();
    const int firstScore = m_model.matrix().firstScoreColumn();
    const int lineHeight = QFontMetrics(pluginTitleFont()).height();
    const int uprightLength = theme::scaled(84);
    const auto spare = [&] {
        return width - std::accumulate(m_titles.begin(), m_titles.end(), 0,
                                       [](int sum, const Title& title) { return sum + title.width; });
    };
    m_titles.clear();
    for (int section = 0; section < sections; ++section)
        m_titles.push_back(levelTitle(section, 0));
    // With no scores, the last column holds only reasons, and wants the room.
    const bool isForReasons = sections > 0 && firstScore == sections - 1;
    if (isForReasons)
        m_titles.back().width =
            std::min(theme::scaled(340), std::max(width / 2, width - theme::scaled(34) * firstScore));

    for (int section = 0; section < sections - 1 &&
                          (spare() < 0 || (section > 0 && section != firstScore && m_titles[section - 1].isUpright));
         ++section) {
        Title title = levelTitle(section, uprightLength);
        title.isUpright = true;
        title.width = std::max(theme::scaled(section < firstScore ? 30 : 42),
                               static_cast<int>(title.lines.size()) * lineHeight + 2);
        m_titles[section] = title;
    }
    const int extra = sections > 0 ? std::max(spare(), 0) / sections : 0;
    m_height = 2 * lineHeight;
    for (int section = 0; section < sections; ++section) {
        Title& title = m_titles[section];
        title.width += isForReasons ? std::min(extra, theme::scaled(14)) : extra;
        if (section == sections - 1)
            title.width += std::max(spare(), 0);
        if (!title.isUpright)
            title = levelTitle(section, title.width);
        m_height =
            std::max(m_height, title.isUpright ? uprightLength : static_cast<int>(title.lines.size()) * lineHeight);
        resizeSection(section, title.width);
    }
    m_height = std::max(m_height, extra < theme::scaled(20) ? 3 * lineHeight : 0) + groupCaptionHeight() + 8;
}

void PluginHeader::paintSection(QPainter* painter, const QRect& rect, int section) const {
    if (section >= std::min(m_model.columnCount(), static_cast<int>(m_titles.size())))
        return;
    const theme::Colors& colors = theme::colors();
    const MatrixColumn& column = m_model.matrix().columns()[section];
    const Step& step = m_model.matrix().position().step();
    const bool isRunning = step.plugin == column.plugin &&
                           (step.point == column.point() ||
                            (step.point == ExtensionPoint::NormalizeScore && column.kind == MatrixColumn::Kind::Score));
    QRect room = rect.adjusted(1, groupCaptionHeight(), -1, -6);
    painter->fillRect(rect, colors.panel);
    if (isRunning)
        painter->fillRect(room.adjusted(0, 0, 0, 4), colors.accentFill);
    if (column.kind == MatrixColumn::Kind::Score)
        painter->fillRect(QRect(rect.left() + 2, rect.bottom() - 3, rect.width() - 4, 3),
                          theme::pluginColor(column.plugin.str()));

    const Title& title = m_titles[section];
    painter->setFont(pluginTitleFont());
    painter->setPen(column.isSkipped ? colors.faintText : isRunning ? colors.text : colors.mutedText);
    if (title.isUpright) {
        painter->translate(room.bottomLeft());
        painter->rotate(-90);
        room = QRect(2, 0, room.height(), room.width());
    }
    painter->drawText(room, title.isUpright ? Qt::AlignVCenter : Qt::AlignHCenter | Qt::AlignBottom,
                      title.lines.join('\n'));
}

void PluginHeader::paintEvent(QPaintEvent* event) {
    QHeaderView::paintEvent(event);
    const Matrix& matrix = m_model.matrix();
    const int firstScore = matrix.firstScoreColumn();
    if (count() == 0 || count() != m_model.columnCount())
        return;
    QPainter painter(viewport());
    painter.setFont(theme::font(0.86, QFont::DemiBold));
    painter.setPen(theme::colors().text);
    const auto caption = [&](int left, int right, const QString& text) {
        painter.drawText(QRect(left, 0, std::min(right, width()) - left, groupCaptionHeight()), Qt::AlignCenter, text);
    };
    const int middle = sectionViewportPosition(firstScore);
    caption(0, middle, tr("Filter verdicts"));
    const bool isRawForNow = m_model.options().mode != ScoreMode::Raw && matrix.columns()[firstScore].isKnown &&
                             matrix.position().step().point == ExtensionPoint::Score && !matrix.position().isDecided();
    if (firstScore == count() - 1)
        painter.drawText(QRect(middle + 8, 0, width(), height() - 6), Qt::AlignBottom, tr("Why not"));
    else
        caption(middle, width(), isRawForNow ? tr("Raw scores, not yet normalized") : tr("Scores"));
}

} // namespace schedlab
