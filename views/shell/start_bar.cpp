#include "views/shell/start_bar.h"

#include "views/shell/commands.h"
#include "views/shell/shell.h"
#include "views/theme/icons.h"
#include "views/widgets/common.h"
#include "views/workspace/document_host.h"

#include <QBoxLayout>
#include <QLabel>
#include <QPushButton>
#include <QToolButton>

namespace schedlab {

void showStartBar(Shell& shell, const std::vector<WayIn>& ways) {
    auto* bar = new QFrame;
    bar->setObjectName("startBar");
    QLabel* text = makeLabel("startText");
    text->setText(Shell::tr(
        "This is a sample cluster. Pick a workload on the left, and the right says what keeps its pods from running."));
    auto* close = new QToolButton;
    close->setText(Shell::tr("Close"));
    close->setProperty("role", "link");
    auto* top = new QHBoxLayout;
    top->addWidget(text, 1);
    top->addWidget(close);
    auto* buttons = new QHBoxLayout;
    for (const WayIn& way : ways) {
        auto* button = new QPushButton(themedIcon(way.icon), way.title);
        button->setToolTip(way.note);
        QObject::connect(button, &QPushButton::clicked, bar, way.take);
        buttons->addWidget(button);
    }
    auto* layout = new QVBoxLayout(bar);
    layout->setContentsMargins(10, 6, 10, 8);
    layout->addLayout(top);
    layout->addLayout(buttons);
    shell.addBanner(bar);

    DocumentHost& documents = shell.workspace().documents();
    QObject::connect(close, &QToolButton::clicked, bar, &QWidget::hide);
    QObject::connect(&documents, &DocumentHost::opened, bar, [bar, &documents] {
        if (documents.files().paths != QStringList(firstSample))
            bar->hide();
    });
}

} // namespace schedlab
