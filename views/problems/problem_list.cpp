#include "views/problems/problem_list.h"

#include "views/shell/shell.h"
#include "views/theme/text.h"
#include "views/theme/theme.h"
#include "views/widgets/common.h"
#include "views/widgets/entry_list.h"
#include "views/workspace/document_host.h"

#include <QDockWidget>
#include <QFileInfo>
#include <QHeaderView>
#include <QLabel>
#include <QPushButton>
#include <QScrollBar>
#include <QStatusBar>

namespace schedlab {
namespace {

/// Wraps long messages, measuring only the rows in view.
class ProblemTable final : public QTableView {
public:
    explicit ProblemTable(ProblemModel* problems) {
        setObjectName("problems");
        setAccessibleName(ProblemModel::tr("Problems in the input"));
        setModel(problems);
        makeRowList(*this);
        horizontalHeader()->hide();
        horizontalHeader()->setResizeContentsPrecision(30);
        horizontalHeader()->setStretchLastSection(true);
        connect(problems, &ProblemModel::modelReset, this, [this] { fit(); });
        connect(verticalScrollBar(), &QScrollBar::valueChanged, this, [this] { fit(); });
    }

    QSize sizeHint() const override { return {400, theme::scaled(100)}; }

protected:
    void resizeEvent(QResizeEvent* event) override {
        QTableView::resizeEvent(event);
        fit();
    }
    void paintEvent(QPaintEvent* event) override {
        QTableView::paintEvent(event);
        if (model()->rowCount() == 0)
            paintPlaceholder(viewport(), ProblemModel::tr("No problems were found in the input."));
    }

private:
    void fit() {
        resizeColumnToContents(ProblemModel::SeverityColumn);
        resizeColumnToContents(ProblemModel::PlaceColumn);
        const int first = std::max(rowAt(0), 0);
        for (int row = first; row < std::min(first + 30, model()->rowCount()); ++row)
            setRowHeight(row, sizeHintForRow(row) + 6);
    }
};

void installStaleBanner(Shell& shell) {
    QLabel* banner = makeLabel("stale", "banner");
    banner->hide();
    shell.addBanner(banner, Qt::BottomEdge);
    Workspace& workspace = shell.workspace();
    QObject::connect(&workspace, &Workspace::problemsChanged, banner, [banner, &workspace] {
        banner->setText(
            hasErrors(workspace.problems())
                ? ProblemModel::tr("⚠ The input has errors. This is the last good result, and is out of date.")
                : ProblemModel::tr("⚠ The run was cancelled. This is the result from before, and is out of date."));
        banner->setVisible(workspace.isStale());
    });
}

} // namespace

void ProblemModel::setProblems(const Diagnostics& problems) {
    constexpr std::size_t mostRows = 2000;
    beginResetModel();
    m_problems.clear();
    for (const Severity severity : {Severity::Error, Severity::Warning, Severity::Notice})
        for (const Diagnostic& problem : problems)
            if (problem.severity == severity && m_problems.size() < mostRows)
                m_problems.push_back(problem);
    if (problems.size() > mostRows)
        m_problems.push_back({.severity = Severity::Notice,
                              .message = fmt::format("{} more are not listed; schedlab-cli simulate prints them all",
                                                     problems.size() - mostRows)});
    endResetModel();
}

int ProblemModel::rowCount(const QModelIndex& parent) const {
    return parent.isValid() ? 0 : static_cast<int>(m_problems.size());
}

QVariant ProblemModel::data(const QModelIndex& index, int role) const {
    if (!index.isValid())
        return {};
    const Diagnostic& problem = problemAt(index.row());
    if (role == Qt::ToolTipRole)
        return plainToolTip(qs(toString(problem)));
    if (role == Qt::ForegroundRole && index.column() != MessageColumn)
        return theme::severityColor(index.column() == SeverityColumn ? problem.severity : Severity::Notice);
    if (role != Qt::DisplayRole)
        return {};
    if (index.column() == SeverityColumn)
        return theme::severityMark(problem.severity) + ' ' +
               std::array{tr("Notice"), tr("Warning"), tr("Error")}[static_cast<std::size_t>(problem.severity)];
    if (index.column() == MessageColumn)
        return qs(problem.field.empty() ? problem.message : problem.field + ": " + problem.message);
    QString place = QFileInfo(qs(problem.location.file)).fileName();
    for (const int number : {problem.location.line, problem.location.column})
        if (number > 0)
            place += ':' + QString::number(number);
    return place;
}

QString problemSummary(const Diagnostics& problems) {
    QStringList parts;
    for (const auto& [severity, noun] : {std::pair(Severity::Error, "error"), std::pair(Severity::Warning, "warning"),
                                         std::pair(Severity::Notice, "notice")})
        if (const std::size_t count = std::ranges::count(problems, severity, &Diagnostic::severity))
            parts << countText(count, noun);
    return parts.isEmpty() ? ProblemModel::tr("no problems in the input") : parts.join(", ");
}

QDockWidget& installProblems(Shell& shell) {
    Workspace& workspace = shell.workspace();
    auto* model = new ProblemModel(&shell);
    auto* table = new ProblemTable(model);
    QDockWidget* dock = shell.addPanel(table, ProblemModel::tr("Problems"), Qt::BottomDockWidgetArea);
    dock->toggleViewAction()->setShortcut(QKeySequence("Ctrl+Shift+M"));
    dock->hide();
    QObject::connect(dock->toggleViewAction(), &QAction::triggered, table,
                     [table, &shell](bool isShown) { isShown ? table->setFocus() : shell.focusCurrentTab(); });
    auto* button = new QPushButton(problemSummary({}));
    button->setObjectName("problemCount");
    button->setFlat(true);
    button->setToolTip(ProblemModel::tr("Show or hide the list of problems"));
    shell.statusBar()->addWidget(button);
    QObject::connect(button, &QPushButton::clicked, dock->toggleViewAction(), &QAction::trigger);
    for (const auto signal : {&QTableView::clicked, &QTableView::activated})
        QObject::connect(table, signal, &workspace, [&workspace, model](const QModelIndex& index) {
            emit workspace.locationRequested(model->problemAt(index.row()).location);
        });

    // The panel opens when something new needs attention, and closes when the last such thing is mended.
    QObject::connect(
        &workspace, &Workspace::problemsChanged, dock, [=, &workspace, shown = Severity::Notice]() mutable {
            model->setProblems(workspace.problems());
            const Severity gravest = model->rowCount() > 0 ? model->problemAt(0).severity : Severity::Notice;
            button->setText((gravest == Severity::Notice ? "" : "⚠ ") + problemSummary(workspace.problems()));
            if (gravest > shown || (gravest < shown && gravest == Severity::Notice))
                dock->setVisible(gravest != Severity::Notice);
            shown = gravest;
        });
    installStaleBanner(shell);
    return *dock;
}

} // namespace schedlab
