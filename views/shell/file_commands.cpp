#include "views/shell/commands.h"
#include "views/shell/shell.h"
#include "views/theme/icons.h"
#include "views/theme/text.h"
#include "views/workspace/document_host.h"

#include <QDragEnterEvent>
#include <QFileDialog>
#include <QMenu>
#include <QMimeData>
#include <QSettings>

namespace schedlab {
namespace {

constexpr int mostRecentFiles = 10;

void openAfterAsking(Shell& shell, const FileSet& files) {
    if (shell.mayDiscard())
        shell.workspace().documents().open(files);
}

/// Each entry is the config's path, possibly empty, followed by the other paths.
QVariantList recentFileSets() {
    return QSettings().value("recentFiles").toList();
}

void rememberFiles(const FileSet& files) {
    QStringList entry = QStringList(files.config) + files.paths;
    if (files.paths.isEmpty() ||
        std::ranges::any_of(entry, [](const QString& path) { return path.startsWith(':') || path == "-"; }))
        return;
    for (QString& path : entry)
        path = path.isEmpty() ? path : QFileInfo(path).absoluteFilePath();
    QVariantList recent = recentFileSets();
    recent.removeIf([&entry](const QVariant& other) { return other.toStringList() == entry; });
    recent.prepend(entry);
    QSettings().setValue("recentFiles", recent.mid(0, mostRecentFiles));
}

void fillRecentMenu(Shell& shell, QMenu& menu) {
    menu.clear();
    for (const QVariant& stored : recentFileSets()) {
        const QStringList entry = stored.toStringList();
        if (entry.size() < 2)
            continue;
        const FileSet files{entry.mid(1), entry[0]};
        const QString text = files.title() + "  —  " + QFileInfo(entry[1]).path();
        menu.addAction(withoutMnemonic(text), &shell, [&shell, files] { openAfterAsking(shell, files); });
    }
    if (menu.isEmpty())
        menu.addAction(Shell::tr("No Recent Files"))->setEnabled(false);
}

QString startFolder() {
    const QVariantList recent = recentFileSets();
    return recent.isEmpty() ? QString() : QFileInfo(recent[0].toStringList().value(1)).path();
}

class DropTarget final : public QObject {
public:
    explicit DropTarget(Shell& shell) : QObject(&shell), m_shell(shell) {
        shell.setAcceptDrops(true);
        shell.installEventFilter(this);
    }

    bool eventFilter(QObject* /*watched*/, QEvent* event) override {
        if (event->type() != QEvent::DragEnter && event->type() != QEvent::Drop)
            return false;
        auto* drop = static_cast<QDropEvent*>(event);
        FileSet files;
        for (const QUrl& url : drop->mimeData()->urls())
            if (url.isLocalFile())
                files.paths << url.toLocalFile();
        if (files.paths.isEmpty())
            return false;
        // Never a move, after which the file manager would delete the files.
        drop->setDropAction(Qt::CopyAction);
        drop->accept();
        if (event->type() == QEvent::Drop)
            QMetaObject::invokeMethod(this, [this, files] { openAfterAsking(m_shell, files); }, Qt::QueuedConnection);
        return true;
    }

private:
    Shell& m_shell;
};

} // namespace

std::vector<Sample> samplesIn(const QString& folder) {
    std::vector<Sample> samples;
    for (const QFileInfo& entry : QDir(folder).entryInfoList({"*.yaml"}, QDir::Files, QDir::Name)) {
        QFile file(entry.filePath());
        const QString line = file.open(QIODevice::ReadOnly) ? QString::fromUtf8(file.readLine()) : QString();
        samples.push_back({entry.filePath(), line.startsWith('#') ? line.mid(1).trimmed() : entry.baseName()});
    }
    return samples;
}

std::vector<Sample> builtInSamples() {
    std::vector<Sample> samples = samplesIn(":/samples");
    std::ranges::sort(samples, {}, &Sample::title);
    return samples;
}

void openSample(Shell& shell, const QString& path) {
    DocumentHost& documents = shell.workspace().documents();
    if (documents.base())
        documents.startEmpty();
    documents.open({{path}});
}

QString manifestFileFilter() {
    return Shell::tr("Manifests, dumps and job traces (*.yaml *.yml *.json *.gz *.csv *.tsv);;Job traces (*.csv "
                     "*.tsv);;All files (*)");
}

void askAndOpen(Shell& shell) {
    askForManifests(shell, Shell::tr("Open"), [&shell](const QStringList& paths) { openAfterAsking(shell, {paths}); });
}

void askForManifests(Shell& shell, const QString& title, const std::function<void(const QStringList&)>& chosen) {
    auto* dialog = new QFileDialog(&shell, title, startFolder(), manifestFileFilter());
    dialog->setAttribute(Qt::WA_DeleteOnClose);
    dialog->setFileMode(QFileDialog::ExistingFiles);
    QObject::connect(dialog, &QFileDialog::filesSelected, &shell, chosen, Qt::QueuedConnection);
    dialog->open();
}

void installFileCommands(Shell& shell) {
    DocumentHost& documents = shell.workspace().documents();
    QAction* open =
        shell.addCommand(MenuGroup::FileOpen, Shell::tr("&Open…"), QKeySequence::Open, [&shell] { askAndOpen(shell); });
    open->setIcon(themedIcon("open"));
    shell.addToToolBar(ToolGroup::File, open, Shell::tr("Open…"));
    shell.addCommand(MenuGroup::FileOpen, Shell::tr("Open &Folder…"), {}, [&shell] {
        const QString folder = QFileDialog::getExistingDirectory(&shell, Shell::tr("Open Folder"), startFolder());
        if (!folder.isEmpty())
            openAfterAsking(shell, {{folder}});
    });
    QMenu* recent = shell.addSubmenu(MenuGroup::FileOpen, Shell::tr("Open &Recent"));
    recent->setObjectName("recentFiles");
    QObject::connect(recent, &QMenu::aboutToShow, &shell, [&shell, recent] { fillRecentMenu(shell, *recent); });
    QObject::connect(&documents, &DocumentHost::opened, &shell, [&documents] { rememberFiles(documents.files()); });

    QMenu* samples = shell.addSubmenu(MenuGroup::FileOpen, Shell::tr("Open Sa&mple"));
    samples->setObjectName("samples");
    for (const Sample& sample : builtInSamples())
        samples->addAction(withoutMnemonic(sample.title), &shell, [&shell, sample] {
            if (shell.mayDiscard())
                openSample(shell, sample.path);
        });
    shell.addCommand(MenuGroup::FileOpen, Shell::tr("Re&load"), QKeySequence("Ctrl+R"), [&shell, &documents] {
        if (shell.mayDiscard())
            documents.reload();
    });
    shell.addCommand(MenuGroup::FileQuit, Shell::tr("&Quit"), QKeySequence("Ctrl+Q"), [&shell] { shell.close(); });
    new DropTarget(shell);
}

} // namespace schedlab
