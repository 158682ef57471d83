#include "views/shell/commands.h"
#include "views/shell/shell.h"
#include "views/theme/text.h"
#include "views/workspace/document_host.h"

#include <QAction>
#include <QHBoxLayout>
#include <QLabel>
#include <QProgressBar>
#include <QPushButton>
#include <QStatusBar>

namespace schedlab {
namespace {

QLabel* statusLabel(const QString& name) {
    auto* label = new QLabel;
    label->setObjectName(name);
    label->setTextFormat(Qt::PlainText);
    label->setProperty("role", "caption");
    label->setMinimumWidth(1);
    return label;
}

QString runSummary(const Run& run) {
    QStringList parts{countText(run.nodeNames.size(), "node")};
    const auto placed = std::ranges::count_if(run.pods, [](const PodResult& pod) { return pod.boundAt.has_value(); });
    if (!run.pods.empty())
        parts << Shell::tr("%1 of %2 placed").arg(numberText(placed), countText(run.pods.size(), "pending pod"));
    return parts.join(" · ");
}

/// Appears only once the work has lasted long enough to be noticed.
QWidget* makeProgress(Shell& shell) {
    Workspace& workspace = shell.workspace();
    auto* box = new QWidget;
    QLabel* text = statusLabel("activity");
    text->setMinimumWidth(0); // It can hold the answer, so the labels beside it give way.
    auto* bar = new QProgressBar;
    bar->setTextVisible(false);
    bar->setFixedWidth(120);
    bar->setAccessibleName(Shell::tr("Progress"));
    auto* button = new QPushButton(Shell::tr("Cancel"));
    QAction* cancel = shell.addCommand(MenuGroup::RunOptions, Shell::tr("Cancel"), QKeySequence("Ctrl+."),
                                       [&workspace] { workspace.cancel(); });
    cancel->setEnabled(false);
    QObject::connect(button, &QPushButton::clicked, cancel, &QAction::trigger);
    auto* layout = new QHBoxLayout(box);
    layout->setContentsMargins(0, 0, 12, 0);
    layout->addWidget(text);
    layout->addWidget(bar);
    layout->addWidget(button);

    auto* delay = new QTimer(box);
    delay->setSingleShot(true);
    delay->setInterval(200);
    QObject::connect(delay, &QTimer::timeout, box, &QWidget::show);
    QObject::connect(&workspace, &Workspace::activityChanged, box, [=, &workspace] {
        const Activity& activity = workspace.activity();
        text->setText(activity.text);
        bar->setRange(0, activity.total == 0 ? 0 : 1000);
        bar->setValue(activity.total == 0 ? 0 : static_cast<int>(activity.done * 1000 / activity.total));
        cancel->setEnabled(!activity.text.isEmpty());
        if (activity.text.isEmpty()) {
            delay->stop();
            box->hide();
        } else if (!delay->isActive()) {
            delay->start();
        }
    });
    return box;
}

} // namespace

void installStatusBar(Shell& shell) {
    Workspace& workspace = shell.workspace();
    QLabel* summary = statusLabel("summary");
    QLabel* engine = statusLabel("engine");
    QWidget* progress = makeProgress(shell);
    shell.statusBar()->setSizeGripEnabled(false);
    shell.statusBar()->addWidget(summary);
    shell.statusBar()->addPermanentWidget(progress);
    shell.statusBar()->addPermanentWidget(engine);
    progress->hide();

    const auto refresh = [&shell, &workspace, summary, engine] {
        QString title = workspace.documents().title();
        const RunPtr& run = workspace.inputRun();
        summary->setText(run && !workspace.hidesFuture() ? title + " · " + runSummary(*run) : title);
        engine->setText(run ? Shell::tr("Seed for ties: %1").arg(run->inputs.scenario.seed) : QString());
        shell.setWindowTitle(title.replace("[*]", "[*][*]") + "[*]");
    };
    QObject::connect(&workspace, &Workspace::inputRunChanged, &shell, refresh);
    QObject::connect(&workspace, &Workspace::hidesFutureChanged, &shell, refresh);
    QObject::connect(&workspace.documents(), &DocumentHost::opened, &shell, refresh);
    refresh();
}

} // namespace schedlab
