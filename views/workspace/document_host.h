#pragma once

#include "views/workspace/edit.h"
#include "views/workspace/workspace.h"

#include <QStringList>
#include <QUndoStack>

namespace schedlab {

/// Files that are open together. A path may be a folder, `-` for standard input, or a built-in `:/samples/...`.
struct FileSet {
    QStringList paths;
    /// A file whose scheduler config overrides any among the others.
    QString config;

    /// "a.yaml", "a.yaml and 2 more".
    QString title() const;
};

/// What lies under the user's files, such as a live cluster. An object in a file replaces its namesake here.
struct BaseLayer {
    QString title;
    std::vector<ObjectPtr> objects;
    /// The manifest of one of the objects, or nothing. Editing the object puts a copy of this in the document.
    std::function<std::optional<Value>(const ObjectRef&)> manifestOf;
    /// Used unless the document has a config.
    std::optional<config::Configuration> config;
    Diagnostics notices;
    /// Left out once the document has a config.
    Diagnostics configNotices;
    /// The gitVersion of its API server, which has a say in the release.
    std::string serverVersion;
    /// Of manifests that name none.
    Symbol defaultNamespace = names::defaultNamespace;
};

/// The user's files: reads them in the background, is the one way to change them, and has the Workspace run them
/// again after each change.
class DocumentHost final : public QObject {
    Q_OBJECT
public:
    explicit DocumentHost(Workspace& workspace);
    ~DocumentHost() override;

    /// These two replace what is open, without asking: see Shell::mayDiscard(). Only startEmpty() drops the base.
    void open(const FileSet& files);
    void startEmpty();
    /// Reads the same files again, and keeps the cursor.
    void reload();
    bool canReload() const;
    const FileSet& files() const { return m_files; }
    QString title() const;

    /// The `spec` of the Scenario as it is written; null without one.
    Value scenarioSpec() const;

    /// As `--kubernetes` and `--feature-gates` do: it overrides the Scenario, in whatever is opened later too.
    void askForRelease(ReleaseRequest request);
    const ReleaseRequest& askedRelease() const { return m_askedRelease; }

    /// `fresh` starts an empty document on it; otherwise the document, its undo steps and the cursor stay.
    void setBase(std::shared_ptr<const BaseLayer> base, bool fresh);
    /// May be null.
    const std::shared_ptr<const BaseLayer>& base() const { return m_base; }

    /// As it is written in the document, or else in the base; nothing for an object that a controller made.
    std::optional<Value> manifestOf(const ObjectRef& object) const;

    const Document& document() const { return m_document; }
    QUndoStack& undoStack() { return m_undoStack; }

    /// Makes all that `change` applies one undo step, and runs again. If the edit fails, the text is as before, the
    /// user is told why, and the result is false. Consecutive edits with one `typingKey` merge into one step, and
    /// are run when the typing pauses.
    ///
    ///     documents.edit(tr("Cordon"), [&](Edit& edit) {
    ///         edit.apply(setValue(edit.document(), index, {"spec", "unschedulable"}, true));
    ///     });
    bool edit(const QString& title, const std::function<void(Edit&)>& change, const QString& typingKey = {});
    /// For a field that is being typed in: takes back the last step, if that has this key, and stands in for it. So
    /// the values on the way, such as an empty one, leave no trace in the text.
    bool amend(const QString& title, const std::function<void(Edit&)>& change, const QString& typingKey);
    /// Settles a tie. `pod` is `namespace/name`. These two are edits of the Scenario.
    void preferNode(const std::string& pod, const std::string& node);
    void setSeed(std::uint64_t seed);

    /// The urlPrefixes that the user has agreed to call. Setting them runs again; opening other files clears them.
    void allowExtenders(std::vector<std::string> urls);
    const std::vector<std::string>& allowedExtenders() const { return m_allowedExtenders; }

    bool isModified() const;
    /// To its own path if none is given. Returns what went wrong, if anything did. `offload` may run an event
    /// loop: whatever would change the document meanwhile waits or is refused.
    std::optional<std::string> save(std::size_t file, const QString& path = {}, const Offload& offload = {});

signals:
    /// The document is another one, or a file of it has another name; it may have errors. changed() follows.
    void opened();
    /// Each splice, just after it was made, also by undo and redo. Only for views of the text itself.
    void spliced(const schedlab::Splice& splice);
    /// Once after each edit, undo, redo, opening and change of base. Indices of manifests may have moved.
    void changed();
    void saved();
    void editFailed(const QString& why);

private:
    friend class Edit;
    class Step;

    void read(const FileSet& files, Workspace::Cause cause);
    void adopt(Document document, const FileSet& files, Workspace::Cause cause);
    void abandon(const Edit& edit, const std::vector<Splice>& takenBack = {});
    /// The file of this name that has no path yet; it is added if there is none.
    std::size_t unsavedFile(const std::string& name);
    Splice apply(const Splice& splice);
    /// Applies them from last to first, and returns what undoes that in the same way.
    std::vector<Splice> revert(const std::vector<Splice>& inverses);
    void announceChange(bool isTyping);
    void run(Workspace::Cause cause);

    Workspace& m_workspace;
    FileSet m_files;
    std::shared_ptr<const BaseLayer> m_base;
    Document m_document;
    ReleaseRequest m_askedRelease;
    std::vector<std::string> m_allowedExtenders;
    QUndoStack m_undoStack;
    bool m_isSaving = false;
    std::vector<std::function<void()>> m_afterSaving;
    JobSlot m_typingPause{this};
    JobSlot m_reading{this};
};

} // namespace schedlab
