#include "views/share/share_commands.h"

#include "core/explain/report.h"
#include "views/plots/plot.h"
#include "views/shell/shell.h"
#include "views/theme/text.h"
#include "views/why/why_panel.h"
#include "views/widgets/save_file.h"

#include <QClipboard>
#include <QGuiApplication>
#include <QMenu>
#include <QStatusBar>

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
    explicit Sharing(Shell& shell)
        : QObject(&shell), m_shell(shell), m_workspace(shell.workspace()), m_why(*shell.findChild<WhyPanel*>()) {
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
                action->setEnabled(m_workspace.run() && m_workspace.selection().pod);
            for (QAction* action : {matrix, cycles, plot})
                action->setEnabled(static_cast<bool>(m_workspace.position()));
        };
        connect(&m_workspace, &Workspace::selectionChanged, this, enable);
        enable();
    }

private:
    using Writer = std::function<std::string()>;

    void save(const QString& name, const QString& filter, const Writer& write) {
        askWhereToSave(&m_shell, name, {filter}, [this, write](const QString& path) {
            // A slot for each file, because a later one must not displace an earlier.
            auto* job = new JobSlot(this);
            job->start([write](const std::stop_token&) { return write(); },
                       [this, job, path](const std::string& content) {
                           if (saveOrComplain(&m_shell, path, content))
                               m_shell.statusBar()->showMessage(Shell::tr("Saved %1").arg(path), 4000);
                           job->deleteLater();
                       });
        });
    }

    void copyMarkdown() {
        QGuiApplication::clipboard()->setText(qs(toMarkdown(m_why.sections())));
        m_shell.statusBar()->showMessage(Shell::tr("The explanation is on the clipboard."), 4000);
    }

    void saveReport() {
        const Question question = Question::of(m_workspace);
        const ObjectRef pod = *question.selection.pod;
        m_workspace.inspection().ask(
            m_reportJob,
            [question, pod, shown = m_why.sections()](Inspector& inspector) {
                const std::string title = fmt::format("{}/{}", pod.ns, pod.name);
                if (!question.position)
                    return toHtml(title, shown);
                // The heatmap is that of the whole cycle, so the words must be too.
                Question atEnd = question;
                atEnd.position = Position::at(question.position.detail, {});
                const Sections sections =
                    question.position.isAtCycleEnd() ? shown : answerQuestion(inspector, atEnd).all();
                return toHtml(title, sections, heatmapHtml(inspector, question.position.detail->index));
            },
            [this, pod](std::string html) {
                save(qs(pod.name), Shell::tr("HTML report (*.html)"), [html = std::move(html)] { return html; });
            });
    }

    void saveMatrix() {
        const CycleDetailPtr detail = m_workspace.position().detail;
        save(qs(detail->cycle.podObject().meta.name), Shell::tr("CSV table (*.csv)"),
             [detail] { return toCsv(cycleTable(*detail)); });
    }

    void saveCycles() {
        save("cycles", Shell::tr("CSV table (*.csv)"), [run = m_workspace.run()] { return toCsv(cyclesTable(*run)); });
    }

    void savePlot() {
        const QList<Plot*> plots = m_shell.findChildren<Plot*>();
        const auto shown =
            std::ranges::find_if(plots, [](const Plot* plot) { return plot->isVisible() && !plot->isEmpty(); });
        if (shown == plots.end()) {
            m_shell.statusBar()->showMessage(Shell::tr("No plot is showing, so there is none to save."), 4000);
            return;
        }
        askWhereToSave(&m_shell, (*shown)->windowTitle().toLower().replace(' ', '-'),
                       {Shell::tr("PNG picture (*.png)"), Shell::tr("PDF document (*.pdf)")},
                       [this, plot = *shown](const QString& path) {
                           const QByteArray picture = plot->picture(path);
                           if (picture.isEmpty())
                               m_shell.statusBar()->showMessage(
                                   Shell::tr("Not saved: the temporary folder cannot be written."));
                           else if (saveOrComplain(&m_shell, path, picture.toStdString()))
                               m_shell.statusBar()->showMessage(Shell::tr("Saved %1").arg(path), 4000);
                       });
    }

    Shell& m_shell;
    Workspace& m_workspace;
    const WhyPanel& m_why;
    JobSlot m_reportJob{this};
};

} // namespace

void installShareCommands(Shell& shell) {
    new Sharing(shell);
}

} // namespace schedlab
