#include "views/share/share_commands.h"

#include "core/report/report.h"
#include "views/plots/plot.h"
#include "views/shell/shell.h"
#include "views/theme/text.h"
#include "views/why/why_panel.h"
#include "views/widgets/common.h"
#include "views/widgets/save_file.h"

#include <QClipboard>
#include <QGuiApplication>
#include <QMenu>

namespace schedlab {
namespace {

std::vector<std::vector<std::string>> cyclesTable(const Run& run) {
    std::vector<std::vector<std::string>> rows{
        {"Cycle", "Seconds", "Pod", "Attempt", "Outcome", "Node", "Nominated node", "Message"}};
    for (const Cycle& cycle : run.cycles)
        rows.push_back(
            {std::to_string(rows.size()), fmt::format("{}", std::chrono::duration<double>(cycle.startedAt).count()),
             cycle.podObject().meta.key(), std::to_string(cycle.attempt), std::string(toString(cycle.outcome)),
             run.nodeName(cycle.node).str(), run.nodeName(cycle.nominatedNode).str(), cycle.message});
    return rows;
}

class Sharing final : public QObject {
public:
    Sharing(Shell& shell, const WhyPanel& why)
        : QObject(&shell), m_shell(shell), m_workspace(shell.workspace()), m_why(why) {
        QMenu* menu = shell.addSubmenu(MenuGroup::FileShare, Shell::tr("S&hare"));
        QAction* copy = menu->addAction(Shell::tr("&Copy Explanation as Markdown"), this, [this] { copyMarkdown(); });
        copy->setShortcut(QKeySequence("Ctrl+Shift+C"));
        QAction* report = menu->addAction(Shell::tr("Save &Report as HTML…"), this, [this] { saveReport(); });
        QAction* matrix =
            menu->addAction(Shell::tr("Save &Verdicts and Scores as CSV…"), this, [this] { saveMatrix(); });
        QAction* cycles = menu->addAction(Shell::tr("Save &All Cycles as CSV…"), this, [this] { saveCycles(); });
        QAction* plot = menu->addAction(Shell::tr("Save &Plot as PNG or PDF…"), this, [this] { savePlot(); });
        const auto enable = [=, this] {
            for (QAction* action : {copy, report})
                action->setEnabled(!m_why.subject().empty());
            for (QAction* action : {matrix, cycles, plot})
                action->setEnabled(static_cast<bool>(m_workspace.position()));
        };
        connect(&m_workspace, &Workspace::selectionChanged, this, enable);
        connect(&why, &WhyPanel::subjectChanged, this, enable);
        enable();
    }

private:
    void copyMarkdown() {
        QGuiApplication::clipboard()->setText(qs(toMarkdown(m_why.sections())));
        showStatus(m_shell, Shell::tr("The explanation is on the clipboard."));
    }

    void saveReport() {
        const Question question = Question::of(m_workspace);
        const std::string title = m_why.subject();
        const bool hasHeatmap = question.position && !m_why.isAboutWorkload();
        m_workspace.inspection().ask(
            m_reportJob,
            [question, title, hasHeatmap, shown = m_why.sections()](Inspector& inspector) {
                const Release& release = question.run->inputs.release;
                if (!hasHeatmap)
                    return toHtml(title, shown, {}, {release});
                // The heatmap is that of the whole cycle, so the words must be too.
                Question atEnd = question;
                atEnd.position = Position::at(question.position.detail, {});
                const Sections sections =
                    question.position.isAtCycleEnd() ? shown : answerQuestion(inspector, atEnd).sections;
                return toHtml(title, sections, heatmapHtml(inspector, question.position.detail->index), {release});
            },
            [this, title](std::string html) {
                askAndSave(&m_shell, qs(title).section('/', 1), Shell::tr("HTML report (*.html)"),
                           [html = std::move(html)] { return html; });
            });
    }

    void saveMatrix() {
        const CycleDetailPtr detail = m_workspace.position().detail;
        askAndSave(&m_shell, qs(detail->cycle.podObject().meta.name), Shell::tr("CSV table (*.csv)"),
                   [detail] { return toCsv(cycleTable(*detail)); });
    }

    void saveCycles() {
        askAndSave(&m_shell, "cycles", Shell::tr("CSV table (*.csv)"),
                   [run = m_workspace.inputRun()] { return toCsv(cyclesTable(*run)); });
    }

    void savePlot() {
        Plot* shown = Plot::shownIn(m_shell);
        if (!shown) {
            showStatus(m_shell, Shell::tr("No plot is showing, so there is none to save."));
            return;
        }
        askWhereToSave(&m_shell, shown->windowTitle().toLower().replace(' ', '-'),
                       {Shell::tr("PNG picture (*.png)"), Shell::tr("PDF document (*.pdf)")},
                       [this, plot = shown](const QString& path) {
                           const QByteArray picture = plot->picture(path);
                           if (picture.isEmpty())
                               showStatus(m_shell, Shell::tr("Not saved: the temporary folder cannot be written."));
                           else
                               saveInBackground(&m_shell, path, [picture] { return picture.toStdString(); });
                       });
    }

    Shell& m_shell;
    Workspace& m_workspace;
    const WhyPanel& m_why;
    JobSlot m_reportJob{this};
};

} // namespace

void installShareCommands(Shell& shell, const WhyPanel& why) {
    new Sharing(shell, why);
}

} // namespace schedlab
