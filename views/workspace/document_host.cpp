#include "views/workspace/document_host.h"

#include "views/workspace/overlay.h"

#include <QDir>

#include <condition_variable>

namespace schedlab {
namespace {

constexpr std::chrono::milliseconds typingPause{250};

LoadRequest requestFor(const FileSet& files) {
    LoadRequest request{.configPath = files.config.toStdString()};
    for (const QString& path : files.paths) {
        QFile builtIn(path);
        if (path.startsWith(":/") && builtIn.open(QIODevice::ReadOnly))
            request.texts.push_back({QFileInfo(path).fileName().toStdString(), builtIn.readAll().toStdString()});
        else
            request.paths.push_back(path.toStdString());
    }
    return request;
}

/// Names each file by itself, as after Save As a folder no longer stands for them.
FileSet filesOf(const Document& document, const FileSet& opened) {
    FileSet files;
    for (std::size_t index = 0; index < document.fileCount(); ++index) {
        const SourceFile& file = document.file(index);
        const auto builtIn = std::ranges::find_if(opened.paths, [&](const QString& path) {
            return path.startsWith(":/") && QFileInfo(path).fileName().toStdString() == file.name;
        });
        const QString path = !file.path.empty()              ? QString::fromStdString(file.path.string())
                             : builtIn != opened.paths.end() ? *builtIn
                                                             : "-";
        if (document.useOf(index) != ParsedFile::Use::Input)
            files.config = path;
        if (document.useOf(index) != ParsedFile::Use::ConfigOnly)
            files.paths << path;
    }
    return files;
}

/// One splice of the present text that does what `first` and then `second` do, if they lie close together.
std::optional<Splice> joinedSplice(const Document& document, const Splice& first, const Splice& second) {
    constexpr std::size_t mostBytes = 4096;
    const std::size_t begin = std::min(first.offset, second.offset);
    const std::size_t endBetween = std::max(first.offset + first.text.size(), second.offset + second.length);
    if (first.file != second.file || endBetween - begin > mostBytes)
        return std::nullopt;
    const std::string now =
        document.file(first.file).text.substr(begin, endBetween - first.text.size() + first.length - begin);
    std::string then = now;
    for (const Splice* splice : {&first, &second})
        then.replace(splice->offset - begin, splice->length, splice->text);
    return spliceBetween(first.file, begin, now, then);
}

LoadSettings settingsFor(const ReleaseRequest& asked, const BaseLayer* base) {
    return base ? LoadSettings{{asked, base->serverVersion}, base->defaultNamespace} : LoadSettings{{asked}};
}

/// Setting them makes the document put its inputs together again, so that is left out when they are the same.
void updateSettings(Document& document, LoadSettings settings) {
    const LoadSettings& old = document.settings();
    if (old.release.asked != settings.release.asked || old.release.serverVersion != settings.release.serverVersion ||
        old.defaultNamespace != settings.defaultNamespace)
        document.setSettings(std::move(settings));
}

} // namespace

/// Applying splices gives their inverses, so undo and redo are the same step.
class DocumentHost::Step final : public QUndoCommand {
public:
    Step(DocumentHost& host, const QString& title, std::vector<Splice> inverses, QString typingKey)
        : QUndoCommand(title), m_host(host), m_inverses(std::move(inverses)), m_typingKey(std::move(typingKey)) {}

    void undo() override {
        m_inverses = m_host.revert(m_inverses);
        m_host.announceChange(false);
    }
    void redo() override {
        if (!std::exchange(m_isNew, false))
            undo();
    }
    const QString& typingKey() const { return m_typingKey; }
    std::vector<Splice>& inverses() { return m_inverses; }
    int id() const override { return m_typingKey.isEmpty() ? -1 : 0; }
    bool mergeWith(const QUndoCommand* command) override {
        const auto& later = static_cast<const Step&>(*command);
        if (later.m_typingKey != m_typingKey)
            return false;
        for (const Splice& inverse : later.m_inverses) {
            const auto joined = later.m_inverses.size() == 1
                                    ? joinedSplice(m_host.document(), inverse, m_inverses.back())
                                    : std::nullopt;
            (joined ? m_inverses.back() : m_inverses.emplace_back()) = joined.value_or(inverse);
        }
        setObsolete(std::ranges::all_of(m_inverses, &Splice::changesNothing));
        return true;
    }

private:
    DocumentHost& m_host;
    std::vector<Splice> m_inverses;
    QString m_typingKey;
    /// The edit has been made by the time the stack first asks for it.
    bool m_isNew = true;
};

QString FileSet::title() const {
    if (paths.isEmpty())
        return DocumentHost::tr("Untitled");
    const QString first =
        paths[0] == "-" ? DocumentHost::tr("Standard input") : QDir(QFileInfo(paths[0]).absoluteFilePath()).dirName();
    return paths.size() == 1 ? first : DocumentHost::tr("%1 and %2 more").arg(first, QString::number(paths.size() - 1));
}

DocumentHost::DocumentHost(Workspace& workspace) : QObject(&workspace), m_workspace(workspace) {
    connect(&workspace, &Workspace::cancelRequested, &m_reading, &JobSlot::cancel);
    connect(&workspace.overlay(), &Overlay::edited, this, [this] { run(Workspace::Cause::Edited); });
}

DocumentHost::~DocumentHost() {
    m_undoStack.blockSignals(true);
}

QString DocumentHost::title() const {
    if (!m_base)
        return m_files.title();
    return m_files.paths.isEmpty() ? m_base->title : m_base->title + " + " + m_files.title();
}

void DocumentHost::open(const FileSet& files) {
    read(files, Workspace::Cause::Opened);
}

void DocumentHost::startEmpty() {
    setBase(nullptr, true);
}

bool DocumentHost::canReload() const {
    return !m_files.paths.contains("-");
}

void DocumentHost::reload() {
    if (canReload())
        read(m_files, Workspace::Cause::Edited);
}

Value DocumentHost::scenarioSpec() const {
    const std::optional<std::size_t> index = m_document.find(Manifest::Role::Scenario);
    const Value scenario = index ? m_document.valueOf(*index) : Value();
    return scenario["spec"];
}

void DocumentHost::askForRelease(ReleaseRequest request) {
    if (std::exchange(m_askedRelease, std::move(request)) != m_askedRelease && m_workspace.inputRun())
        run(Workspace::Cause::Edited);
}

void DocumentHost::setBase(std::shared_ptr<const BaseLayer> base, bool fresh) {
    if (m_isSaving) {
        m_afterSaving.emplace_back([this, base = std::move(base), fresh] { setBase(base, fresh); });
        return;
    }
    releaseInBackground(std::exchange(m_base, std::move(base)));
    if (fresh) {
        m_reading.cancel();
        adopt({}, {}, Workspace::Cause::Opened);
        return;
    }
    m_document.setBaseObjects(m_base ? m_base->objects : std::vector<ObjectPtr>());
    announceChange(m_typingPause.isBusy());
}

void DocumentHost::read(const FileSet& files, Workspace::Cause cause) {
    if (m_isSaving) {
        m_afterSaving.emplace_back([this, files, cause] { read(files, cause); });
        return;
    }
    const QString text = tr("Reading %1…").arg(files.title());
    m_typingPause.cancel();
    m_workspace.cancel();
    m_workspace.setActivity({text});
    m_reading.start(
        // The slot's destructor waits for this job, so `this` outlives it.
        [this, files, text, settings = settingsFor(m_askedRelease, m_base.get())](const std::stop_token& stop) {
            LoadRequest request = requestFor(files);
            request.settings = settings;
            request.stop = stop;
            request.progress = [&](std::uint64_t done, std::uint64_t total) {
                QMetaObject::invokeMethod(this, [this, stop, activity = Activity{text, done, total}] {
                    if (!stop.stop_requested())
                        m_workspace.setActivity(activity);
                });
            };
            std::optional<Document> document = Document::open(std::move(request));
            if (document)
                document->snapshot(); // It is kept, which spares the window the work.
            return document;
        },
        [this, files, cause](std::optional<Document> document) { adopt(std::move(*document), files, cause); });
}

void DocumentHost::adopt(Document document, const FileSet& files, Workspace::Cause cause) {
    releaseInBackground(std::exchange(m_document, std::move(document)));
    if (m_base)
        m_document.setBaseObjects(m_base->objects);
    m_files = files;
    m_undoStack.clear();
    run(cause);
    emit opened();
    emit changed();
}

bool DocumentHost::edit(const QString& title, const std::function<void(Edit&)>& change, const QString& typingKey) {
    Edit edit(*this);
    if (m_reading.isBusy() || m_isSaving)
        edit.fail(tr("Nothing can be changed while files are being read or saved."));
    else
        change(edit);
    if (edit.hasFailed()) {
        abandon(edit);
        return false;
    }
    if (!edit.m_inverses.empty()) {
        m_undoStack.push(new Step(*this, title, std::move(edit.m_inverses), typingKey));
        announceChange(!typingKey.isEmpty());
    }
    return true;
}

bool DocumentHost::amend(const QString& title, const std::function<void(Edit&)>& change, const QString& typingKey) {
    const bool isOpen = m_undoStack.canUndo() && !m_undoStack.canRedo() && !m_undoStack.isClean();
    // The stack hands out its commands only as const.
    auto* last =
        isOpen ? static_cast<Step*>(const_cast<QUndoCommand*>(m_undoStack.command(m_undoStack.index() - 1))) : nullptr;
    if (!last || typingKey.isEmpty() || last->typingKey() != typingKey || m_reading.isBusy() || m_isSaving)
        return edit(title, change, typingKey);
    const std::vector<Splice> takenBack = revert(last->inverses());
    Edit edit(*this);
    change(edit);
    if (edit.hasFailed()) {
        abandon(edit, takenBack);
        return false;
    }
    last->inverses() = std::move(edit.m_inverses);
    if (last->inverses().empty()) {
        last->setObsolete(true);
        m_undoStack.undo();
    }
    announceChange(true);
    return true;
}

void DocumentHost::abandon(const Edit& edit, const std::vector<Splice>& takenBack) {
    revert(edit.m_inverses);
    revert(takenBack);
    emit changed();
    emit editFailed(edit.m_failure);
}

std::optional<Value> DocumentHost::manifestOf(const ObjectRef& object) const {
    if (const auto index = m_document.find(object))
        return m_document.typedValueOf(*index);
    return m_base && m_base->manifestOf ? m_base->manifestOf(object) : std::nullopt;
}

std::size_t DocumentHost::unsavedFile(const std::string& name) {
    for (std::size_t file = 0; file < m_document.fileCount(); ++file)
        if (m_document.file(file).path.empty() && m_document.file(file).name == name)
            return file;
    return m_document.addFile({.name = name});
}

Splice DocumentHost::apply(const Splice& splice) {
    Splice inverse = m_document.apply(splice);
    if (inverse.text != splice.text)
        emit spliced(splice);
    return inverse;
}

std::vector<Splice> DocumentHost::revert(const std::vector<Splice>& inverses) {
    std::vector<Splice> opposite;
    for (auto splice = inverses.rbegin(); splice != inverses.rend(); ++splice)
        opposite.push_back(apply(*splice));
    return opposite;
}

void DocumentHost::announceChange(bool isTyping) {
    if (isTyping) {
        // A job rather than a timer, so that the window counts as busy meanwhile.
        m_typingPause.start(
            [](const std::stop_token& stop) {
                std::mutex mutex;
                std::unique_lock lock(mutex);
                return std::condition_variable_any().wait_for(lock, stop, typingPause, [] { return false; });
            },
            [this](bool) { run(Workspace::Cause::Typed); });
    } else {
        run(Workspace::Cause::Edited);
    }
    emit changed();
}

void DocumentHost::run(Workspace::Cause cause) {
    m_typingPause.cancel();
    updateSettings(m_document, settingsFor(m_askedRelease, m_base.get()));
    const std::shared_ptr<const LoadResult> loaded = m_document.snapshot();
    Inputs inputs = loaded->inputs;
    if (cause == Workspace::Cause::Opened) {
        m_allowedExtenders.clear();
        m_workspace.overlay().forgetWhatIfs();
    }
    inputs.allowedExtenders = m_allowedExtenders;
    Diagnostics diagnostics = loaded->diagnostics;
    if (m_base) {
        diagnostics.insert(diagnostics.begin(), m_base->notices.begin(), m_base->notices.end());
        if (!m_document.find(Manifest::Role::Config) && !m_document.find(Manifest::Role::WrappedConfig)) {
            diagnostics.insert(diagnostics.begin(), m_base->configNotices.begin(), m_base->configNotices.end());
            inputs.config = m_base->config.value_or(inputs.config);
        }
    }
    m_workspace.overlay().layOver(inputs);
    m_workspace.setInputs(std::move(inputs), std::move(diagnostics), cause);
}

void DocumentHost::preferNode(const std::string& pod, const std::string& node) {
    edit(tr("Prefer Node"), [&](Edit& edit) { edit.preferNode(pod, node); });
}

void DocumentHost::setSeed(std::uint64_t seed) {
    edit(tr("Change Seed"),
         [&](Edit& edit) { edit.changeScenario([&](Value& scenario) { scenario["spec"]["seed"] = seed; }); });
}

void DocumentHost::allowExtenders(std::vector<std::string> urls) {
    m_allowedExtenders = std::move(urls);
    run(Workspace::Cause::Edited);
}

bool DocumentHost::isModified() const {
    for (std::size_t file = 0; file < m_document.fileCount(); ++file)
        if (m_document.isModified(file))
            return true;
    return false;
}

std::optional<std::string> DocumentHost::save(std::size_t file, const QString& path, const Offload& offload) {
    if (m_isSaving)
        return "cannot save: another file is being saved";
    // A reading that ended meanwhile would replace the document.
    const Offload safe = m_reading.isBusy() ? Offload() : offload;
    m_isSaving = true;
    auto problem = path.isEmpty() ? m_document.save(file, safe) : m_document.saveAs(file, path.toStdString(), safe);
    m_isSaving = false;
    if (!problem) {
        m_undoStack.setClean(); // Ends the step that is being typed.
        if (!path.isEmpty()) {
            m_files = filesOf(m_document, m_files);
            emit opened();
            announceChange(false);
        }
        emit saved();
    }
    for (const auto& waiting : std::exchange(m_afterSaving, {}))
        waiting();
    return problem;
}

} // namespace schedlab
