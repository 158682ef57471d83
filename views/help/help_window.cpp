#include "views/help/help_window.h"

#include "core/base/release.h"
#include "core/base/version.h"
#include "views/help/help_topics.h"
#include "views/shell/shell.h"
#include "views/theme/text.h"
#include "views/theme/theme.h"
#include "views/widgets/common.h"
#include "views/workspace/workspace.h"

#include <QDialog>
#include <QLineEdit>
#include <QListWidget>
#include <QSplitter>
#include <QTextBrowser>
#include <QVBoxLayout>

namespace schedlab {
namespace {

/// A window of its own, so that it can stay open beside any tab.
class HelpWindow final : public QDialog {
public:
    HelpWindow(const Workspace& workspace, QWidget* parent) : QDialog(parent), m_workspace(workspace) {
        setObjectName("helpWindow");
        setWindowTitle(tr("Extension Points and Plugins"));
        m_topics->setObjectName("helpTopics");
        m_topics->setAccessibleName(tr("Topics"));
        m_text->setObjectName("helpText");
        m_text->setAccessibleName(tr("Help text"));
        m_text->setOpenLinks(false);
        m_text->document()->setDocumentMargin(12);
        auto* columns = new QSplitter;
        columns->addWidget(m_topics);
        columns->addWidget(m_text);
        columns->setSizes({theme::scaled(270), theme::scaled(630)});
        auto* layout = new QVBoxLayout(this);
        layout->addWidget(m_search);
        layout->addWidget(columns, 1);
        resize(QSize(theme::scaled(900), theme::scaled(600)).boundedTo(parent->size()));

        connect(m_search, &QLineEdit::textChanged, this, [this] { search(); });
        connect(m_topics, &QListWidget::currentRowChanged, this, [this] { showCurrent(); });
        connect(m_text, &QTextBrowser::anchorClicked, this, [this](const QUrl& link) { showTopic(link.path()); });
        connect(&workspace, &Workspace::inputRunChanged, this, [this] {
            if (releaseInForce() != m_shownRelease)
                showCurrent();
        });
        theme::onChange(this, [this] { showCurrent(); });
        search();
    }

    /// No name leaves the topic as it is.
    void showTopic(const QString& name) {
        if (!name.isEmpty()) {
            m_search->clear();
            m_topics->setCurrentItem(m_topics->findItems(helpTopicFor(name).name, Qt::MatchExactly).first());
        }
        show();
        raise();
        activateWindow();
        m_search->setFocus();
        m_search->selectAll();
    }

private:
    void search() {
        m_topics->clear();
        for (const HelpTopic* topic : searchHelp(m_search->text()))
            (new QListWidgetItem(topic->name, m_topics))
                ->setFont(theme::font(1, topic->isPoint ? QFont::Bold : QFont::Normal));
        m_topics->setCurrentRow(0);
        showCurrent();
    }

    Release releaseInForce() const {
        return m_workspace.inputRun() ? m_workspace.inputRun()->inputs.release : Release();
    }

    void showCurrent() {
        m_shownRelease = releaseInForce();
        const QListWidgetItem* current = m_topics->currentItem();
        m_text->setHtml(
            current ? helpHtml(helpTopicFor(current->text()), m_shownRelease)
                    : tr("No topic has these words. Try part of a name, such as <i>affinity</i> or <i>disk</i>."));
    }

    const Workspace& m_workspace;
    Release m_shownRelease;
    QLineEdit* m_search = makeSearchBox("helpSearch", tr("Search by new or old name, such as PodFitsResources"),
                                        [this] { m_topics->setFocus(); });
    QListWidget* m_topics = new QListWidget(this);
    QTextBrowser* m_text = new QTextBrowser(this);
};

void addAboutCommand(Shell& shell) {
    shell.addCommand(MenuGroup::HelpAbout, Shell::tr("&About Schedlab"), {}, [&shell] {
        QMessageBox::about(
            &shell, Shell::tr("About Schedlab"),
            Shell::tr("<h3>Schedlab %1</h3><p>A workbench for the Kubernetes scheduler. It gives the answers of "
                      "kube-scheduler %2, and explains them.</p><p>Free software under the GNU General Public "
                      "License, version 3 or later. Made with Qt and QCustomPlot.</p>")
                .arg(qs(productVersion), qs(modelledVersions())));
    });
}

} // namespace

void showHelp(QWidget& window, const QString& name) {
    for (QWidget* holder = &window; holder; holder = holder->parentWidget())
        if (auto* shell = qobject_cast<Shell*>(holder))
            emit shell->helpRequested(name);
}

void installHelp(Shell& shell) {
    QObject::connect(&shell, &Shell::helpRequested, &shell,
                     [&shell, help = static_cast<HelpWindow*>(nullptr)](const QString& topic) mutable {
                         help = help ? help : new HelpWindow(shell.workspace(), &shell);
                         help->showTopic(topic);
                     });
    shell.addCommand(MenuGroup::Help, QObject::tr("Help on This &Plugin"), Qt::Key_F1, [&shell] {
        const Workspace& workspace = shell.workspace();
        const Symbol atCursor = workspace.position() ? workspace.position().step().plugin : Symbol();
        showHelp(shell, qs(workspace.selection().plugin.empty() ? atCursor : workspace.selection().plugin));
    });
    shell.addCommand(MenuGroup::Help, QObject::tr("Help on This &Extension Point"), Qt::SHIFT | Qt::Key_F1, [&shell] {
        const Position& position = shell.workspace().position();
        showHelp(shell, position ? qs(toString(position.step().point)) : QString());
    });
    shell.addCommand(MenuGroup::Help, QObject::tr("&Search Points and Plugins…"), Qt::CTRL | Qt::Key_F1,
                     [&shell] { showHelp(shell, {}); });
    addAboutCommand(shell);
}

} // namespace schedlab
