#include "views/overview/workload_list.h"

#include "views/overview/survey.h"
#include "views/theme/text.h"
#include "views/theme/theme.h"
#include "views/widgets/entry_list.h"

#include <QHeaderView>
#include <QPainter>
#include <QScrollBar>
#include <QShortcut>
#include <QStyledItemDelegate>
#include <QVBoxLayout>

namespace schedlab {
namespace {

using RowKind = WorkloadModel::Row::Kind;

constexpr int workloadMargin = 9;

QFont causeFont() {
    return theme::font(0.88);
}

QString kindAndNamespace(const WorkloadRef& workload) {
    return qs(workload.kind) + " · " + qs(workload.ns);
}

class WorkloadDelegate final : public QStyledItemDelegate {
public:
    explicit WorkloadDelegate(WorkloadModel& model) : QStyledItemDelegate(&model), m_model(model) {}

    void paint(QPainter* painter, const QStyleOptionViewItem& option, const QModelIndex& index) const override {
        const theme::Colors& colors = theme::colors();
        const WorkloadModel::Row& row = m_model.row(index.row());
        QRect line = option.rect.adjusted(workloadMargin, 0, -workloadMargin, 0);
        line.setHeight(theme::scaled(25));
        if (row.kind == RowKind::Heading) {
            painter->setFont(theme::font(0.82, QFont::DemiBold));
            painter->setPen(colors.mutedText);
            painter->drawText(line.adjusted(0, 4, 0, 0), Qt::AlignVCenter, row.text.toUpper());
            return;
        }
        if (option.state.testFlag(QStyle::State_Selected))
            painter->fillRect(option.rect, colors.accentFill);
        if (option.state.testFlag(QStyle::State_HasFocus))
            painter->fillRect(QRect(option.rect.topLeft(), QSize(2, option.rect.height())), colors.accent);
        const bool isProblem = row.kind == RowKind::Problem;
        const QColor tone = !isProblem ? colors.mutedText : row.workload->problem ? colors.bad : colors.warning;
        if (isProblem) {
            painter->setFont(causeFont());
            QRect below(line.left(), line.bottom() - 3, line.width(), painter->fontMetrics().height());
            painter->setPen(colors.mutedText);
            painter->drawText(below, 0,
                              painter->fontMetrics().elidedText(kindAndNamespace(row.workload->ref()), Qt::ElideMiddle,
                                                                line.width()));
            below = {below.bottomLeft() + QPoint(0, 2), QPoint(line.right(), option.rect.bottom())};
            painter->setPen(tone);
            painter->drawText(below, Qt::TextWordWrap, index.data(SubtitleRole).toString());
        }
        painter->setFont(theme::font(0.88, isProblem ? QFont::DemiBold : QFont::Normal));
        painter->setPen(tone);
        painter->drawText(line, Qt::AlignVCenter | Qt::AlignRight, row.trailing);
        line.setRight(line.right() - painter->fontMetrics().horizontalAdvance(row.trailing) - 5);
        if (row.kind == RowKind::Namespace)
            painter->drawText(line, Qt::AlignVCenter, m_model.isOpen(row.workload->ref().ns) ? "▾" : "▸");
        line.setLeft(line.left() + (isProblem ? 0 : theme::scaled(12)));

        QFont font = theme::font(1, row.kind == RowKind::Workload ? QFont::Normal : QFont::DemiBold);
        if (QFontMetrics(font).horizontalAdvance(row.text) > line.width())
            font.setPixelSize(causeFont().pixelSize());
        painter->setFont(font);
        painter->setPen(colors.text);
        painter->drawText(line, Qt::AlignVCenter,
                          painter->fontMetrics().elidedText(row.text, Qt::ElideMiddle, line.width()));
    }

private:
    const WorkloadModel& m_model;
};

} // namespace

void WorkloadModel::setEstate(EstatePtr estate) {
    constexpr std::size_t mostShownAtOnce = 24;
    beginResetModel();
    if (!m_estate && estate) {
        m_toggled.clear();
        m_opensAll = estate->workloads.size() <= mostShownAtOnce;
    }
    m_estate = std::move(estate);
    fill();
    endResetModel();
}

void WorkloadModel::toggle(Symbol ns) {
    beginResetModel();
    if (m_toggled.erase(ns) == 0)
        m_toggled.insert(ns);
    fill();
    endResetModel();
}

void WorkloadModel::fill() {
    m_rows.clear();
    if (!m_estate)
        return;
    const std::span<const WorkloadEntry> all = m_estate->workloads;
    addProblems(tr("In trouble"), all.first(m_estate->troubled));
    addProblems(tr("Pending in the cluster"), all.subspan(m_estate->troubled, m_estate->disputed));
    addByNamespace(all.subspan(m_estate->troubled + m_estate->disputed));
}

void WorkloadModel::addProblems(const QString& heading, std::span<const WorkloadEntry> workloads) {
    if (!workloads.empty())
        m_rows.push_back({.text = heading + " · " + numberText(workloads.size())});
    for (const WorkloadEntry& workload : workloads)
        m_rows.push_back({RowKind::Problem, &workload, qs(workload.ref().name), workload.count()});
}

void WorkloadModel::addByNamespace(std::span<const WorkloadEntry> workloads) {
    if (!workloads.empty())
        m_rows.push_back({.text = tr("Healthy") + " · " + numberText(workloads.size())});
    for (auto first = workloads.begin(); first != workloads.end();) {
        const Symbol ns = first->ref().ns;
        const auto last =
            std::find_if(first, workloads.end(), [ns](const WorkloadEntry& each) { return each.ref().ns != ns; });
        m_rows.push_back({RowKind::Namespace, &*first, qs(ns), numberText(last - first)});
        for (; first != last; ++first)
            if (isOpen(ns))
                m_rows.push_back({RowKind::Workload, &*first, qs(first->ref().name), first->count()});
    }
}

int WorkloadModel::rowOf(const WorkloadRef& workload) const {
    const auto found = std::ranges::find_if(m_rows, [&workload](const Row& each) {
        return each.workload && each.kind != RowKind::Namespace && each.workload->ref() == workload;
    });
    return found == m_rows.end() ? -1 : static_cast<int>(found - m_rows.begin());
}

int WorkloadModel::rowCount(const QModelIndex& parent) const {
    return parent.isValid() ? 0 : static_cast<int>(m_rows.size());
}

QVariant WorkloadModel::data(const QModelIndex& index, int role) const {
    if (!index.isValid())
        return {};
    const Row& shown = m_rows[index.row()];
    if (role == Qt::DisplayRole || role == TrailingRole)
        return role == TrailingRole ? shown.trailing : shown.text;
    if (shown.kind == RowKind::Heading || shown.kind == RowKind::Namespace)
        return {};
    const WorkloadEntry& workload = *shown.workload;
    const QString cause = workload.problem                 ? workload.cause
                          : shown.kind == RowKind::Problem ? tr("It fits in the simulation")
                                                           : QString();
    if (role == SubtitleRole)
        return cause;
    const QString whole =
        QStringList{shown.text, kindAndNamespace(workload.ref()), workload.count(), cause}.join('\n').trimmed();
    if (role == Qt::ToolTipRole)
        return plainToolTip(whole);
    return role == Qt::AccessibleDescriptionRole ? whole : QVariant();
}

WorkloadList::WorkloadList(Survey& survey)
    : m_survey(survey), m_model(new WorkloadModel(this)), m_list(new EntryList(m_model)) {
    m_list->setObjectName("workloads");
    m_list->setAccessibleName(tr("Workloads"));
    m_list->setItemDelegate(new WorkloadDelegate(*m_model));
    m_list->setVerticalScrollMode(EntryList::ScrollPerPixel);
    m_list->setPlaceholder(tr("Deployments, Jobs and other workloads are listed here, those in trouble first."));
    setFocusProxy(m_list);
    auto* layout = new QVBoxLayout(this);
    layout->setContentsMargins({});
    layout->addWidget(m_list);

    connect(&survey, &Survey::estateChanged, this, [this] {
        const bool wasListed = m_survey.selected() && m_model->rowOf(*m_survey.selected()) >= 0;
        keepingPlace([this] { m_model->setEstate(m_survey.estate()); });
        // A workload that has been cured moves into its namespace, which may be closed.
        if (wasListed && m_model->rowOf(*m_survey.selected()) < 0)
            followSelection();
    });
    connect(&survey, &Survey::workloadSelected, this, &WorkloadList::followSelection);
    connect(m_list, &EntryList::rowPicked, this, [this](int row) {
        if (const RowKind kind = m_model->row(row).kind; kind == RowKind::Problem || kind == RowKind::Workload)
            m_survey.select(m_model->row(row).workload->ref());
    });
    connect(m_list, &EntryList::clicked, this, &WorkloadList::toggleAt);
    const auto open = [this] {
        const int row = m_list->currentIndex().row();
        if (row >= 0 && m_model->row(row).workload && m_model->row(row).kind != RowKind::Namespace)
            emit cycleRequested();
    };
    connect(m_list, &EntryList::doubleClicked, this, open);
    new QShortcut(
        Qt::Key_Return, m_list,
        [this, open] {
            open();
            toggleAt(m_list->currentIndex());
        },
        Qt::WidgetShortcut);
    theme::onChange(this, [this] { QMetaObject::invokeMethod(this, &WorkloadList::fitRows, Qt::QueuedConnection); });
}

void WorkloadList::keepingPlace(const std::function<void()>& refill) {
    const int scrolled = m_list->verticalScrollBar()->value();
    refill();
    fitRows();
    m_list->doItemsLayout();
    if (const int row = m_survey.selected() ? m_model->rowOf(*m_survey.selected()) : -1; row >= 0)
        m_list->setCurrentIndex(m_model->index(row));
    m_list->verticalScrollBar()->setValue(scrolled);
}

void WorkloadList::toggleAt(const QModelIndex& index) {
    const int row = index.row();
    if (row < 0 || m_model->row(row).kind != RowKind::Namespace)
        return;
    const Symbol ns = m_model->row(row).workload->ref().ns;
    keepingPlace([this, ns] { m_model->toggle(ns); });
    int last = row;
    while (last + 1 < m_model->rowCount() && m_model->row(last + 1).kind == RowKind::Workload)
        ++last;
    m_list->scrollTo(m_model->index(last));
    m_list->setCurrentIndex(m_model->index(row));
    m_list->scrollTo(m_model->index(row));
}

void WorkloadList::resizeEvent(QResizeEvent* /*event*/) {
    fitRows();
}

void WorkloadList::fitRows() {
    const QFontMetrics metrics(causeFont());
    const QRect room(0, 0, width() - 2 * workloadMargin - m_list->verticalScrollBar()->sizeHint().width(), 0);
    // A row keeps its height when the model is filled again, so every row is set.
    for (int row = 0; row < m_model->rowCount(); ++row) {
        int height = m_list->verticalHeader()->defaultSectionSize();
        if (m_model->row(row).kind == RowKind::Problem) {
            const QString cause = m_model->index(row).data(SubtitleRole).toString();
            height =
                theme::scaled(28) + metrics.height() + metrics.boundingRect(room, Qt::TextWordWrap, cause).height();
        }
        m_list->setRowHeight(row, height);
    }
}

void WorkloadList::followSelection() {
    const WorkloadEntry* workload = m_survey.workload();
    if (!workload)
        return;
    if (m_model->rowOf(workload->ref()) < 0)
        keepingPlace([this, workload] { m_model->toggle(workload->ref().ns); });
    m_list->setCurrentIndex(m_model->index(m_model->rowOf(workload->ref())));
    m_list->scrollTo(m_list->currentIndex());
}

} // namespace schedlab
