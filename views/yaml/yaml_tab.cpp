#include "views/yaml/yaml_tab.h"

#include "views/shell/shell.h"
#include "views/theme/text.h"
#include "views/widgets/common.h"
#include "views/workspace/document_host.h"
#include "views/yaml/document_editor.h"

#include <QComboBox>
#include <QFileInfo>
#include <QLabel>
#include <QPushButton>
#include <QVBoxLayout>

namespace schedlab {
namespace {

/// Up to this size the editor takes a whole file without a pause that is felt.
constexpr std::size_t largestWholeFile = 8U << 20U;
constexpr std::size_t bytesAroundPlace = 100U << 10U;
/// The editor lays out a whole line at once, so it gets that many times less of long ones.
constexpr std::size_t longLinePenalty = 100;

} // namespace

YamlTab::YamlTab(Workspace& workspace)
    : m_workspace(workspace),
      m_files(new QComboBox),
      m_note(makeLabel("yamlNote", "caption")),
      m_editor(new DocumentEditor(workspace)) {
    m_editor->setObjectName("yamlEditor");
    m_files->setObjectName("yamlFiles");
    m_files->setAccessibleName(tr("File"));
    m_files->setSizePolicy(QSizePolicy::Ignored, QSizePolicy::Fixed);
    m_note->setContentsMargins(8, 0, 8, 4);
    auto* form = new QPushButton(tr("Show Form"));
    form->setToolTip(tr("Open the form of the object at the caret"));
    auto* find = new QPushButton(tr("Find"));
    auto* header = new QHBoxLayout;
    header->setContentsMargins(6, 6, 6, 6);
    header->setSpacing(6);
    header->addWidget(m_files, 1);
    header->addWidget(form);
    header->addWidget(find);
    auto* layout = new QVBoxLayout(this);
    layout->setContentsMargins({});
    layout->setSpacing(0);
    layout->addLayout(header);
    layout->addWidget(m_note);
    layout->addWidget(m_editor, 1);
    setFocusProxy(m_editor);

    connect(form, &QPushButton::clicked, this, &YamlTab::showForm);
    connect(find, &QPushButton::clicked, this, &YamlTab::showFind);
    connect(m_files, &QComboBox::activated, this, [this](int file) {
        showAround(file);
        m_editor->setCaret(0);
    });
    connect(&workspace.documents(), &DocumentHost::saved, this, &YamlTab::listFiles);
    connect(&workspace.documents(), &DocumentHost::changed, this, &YamlTab::listFiles);
    listFiles();
}

void YamlTab::listFiles() {
    const Document& document = m_workspace.documents().document();
    while (m_files->count() > static_cast<int>(document.fileCount()))
        m_files->removeItem(m_files->count() - 1);
    for (int file = 0; file < static_cast<int>(document.fileCount()); ++file) {
        const QFileInfo name(qs(document.file(file).name));
        const QString text = name.fileName() + (document.isModified(file) ? " *" : "") +
                             (name.path() == "." ? QString() : "  —  " + name.path());
        if (file < m_files->count())
            m_files->setItemText(file, text);
        else
            m_files->addItem(text);
    }
    if (isVisible() && !m_editor->part())
        showAround(m_files->currentIndex());
    describePart();
}

void YamlTab::showAround(std::size_t file, int line, int column) {
    const Document& document = m_workspace.documents().document();
    const std::string_view text = document.file(file).text;
    const std::span<const Piece> pieces = document.piecesOf(file);
    m_files->setCurrentIndex(static_cast<int>(file));
    const std::size_t penalty = hasLongLines(document, file) ? longLinePenalty : 1;
    if (text.size() <= largestWholeFile / penalty || pieces.empty()) {
        m_editor->showFile(file);
    } else {
        auto first = std::ranges::upper_bound(pieces, std::pair(line, std::max(column, 1)), {}, [](const Piece& piece) {
            return std::pair(piece.start.line, piece.start.column);
        });
        first -= first == pieces.begin() ? 0 : 1;
        const Piece& middle = *first;
        auto last = first;
        while (first != pieces.begin() && middle.begin - first->begin < bytesAroundPlace / penalty)
            --first;
        while (last + 1 != pieces.end() && last->end - middle.end < bytesAroundPlace / penalty)
            ++last;
        m_editor->showPart(
            {file, first == pieces.begin() ? 0 : first->begin, last + 1 == pieces.end() ? text.size() : last->end});
    }
    describePart();
}

void YamlTab::describePart() {
    const DocumentHost& documents = m_workspace.documents();
    const auto& part = m_editor->part();
    const std::size_t size = part ? documents.document().file(part->file).text.size() : 0;
    QString note;
    if (part && part->end - part->begin < size)
        note = tr("The file has %1, so only a part of it is shown. To reach another, find its object in the Cluster "
                  "tab and choose Show in YAML.")
                   .arg(locale().formattedDataSize(static_cast<qint64>(size)));
    else if (documents.base())
        note = tr("These are your local changes, on top of the cluster.");
    else if (size == 0)
        note = tr("Type or paste Kubernetes manifests here.");
    m_note->setText(note);
    m_note->setVisible(!note.isEmpty());
}

bool YamlTab::goTo(const Location& location) {
    const Document& document = m_workspace.documents().document();
    for (std::size_t file = 0; file < document.fileCount(); ++file) {
        if (document.file(file).name == location.file.str()) {
            showAround(file, location.line, location.column);
            // Queued, because the caret is centred in the size that the editor has once it shows.
            QMetaObject::invokeMethod(
                this, [this, location] { m_editor->goTo(location.line, location.column); }, Qt::QueuedConnection);
            return true;
        }
    }
    return false;
}

void YamlTab::showForm() {
    const Document& document = m_workspace.documents().document();
    const auto& part = m_editor->part();
    const auto index = part ? document.manifestAt(part->file, part->begin + m_editor->caret()) : std::nullopt;
    const Manifest* manifest = index ? &document.manifest(*index) : nullptr;
    if (manifest && manifest->role == Manifest::Role::Object)
        emit m_workspace.objectRequested({*kindNamed(manifest->kind.str()), manifest->ns, manifest->name});
    else
        emit formMissing();
}

void YamlTab::showFind() {
    m_editor->showFind();
}

void YamlTab::showEvent(QShowEvent* /*event*/) {
    listFiles();
}

void installYamlTab(Shell& shell) {
    auto* tab = new YamlTab(shell.workspace());
    shell.addTab(tab, YamlTab::tr("YAML"));
    shell.addCommand(MenuGroup::EditOther, YamlTab::tr("&Find in YAML…"), QKeySequence::Find, [&shell, tab] {
        shell.showTab(tab);
        tab->showFind();
    });
    QObject::connect(tab, &YamlTab::formMissing, &shell, [&shell] {
        showStatus(shell, YamlTab::tr("Put the caret in a node, a pod or another object of the cluster."));
    });
    QObject::connect(&shell.workspace(), &Workspace::locationRequested, tab, [&shell, tab](const Location& location) {
        if (!tab->goTo(location))
            return;
        shell.showTab(tab);
        tab->setFocus();
    });
}

} // namespace schedlab
