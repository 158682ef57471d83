#include "views/cluster/object_edits.h"

#include "core/api/change/manifest.h"
#include "core/framework/cluster.h"
#include "core/simulation/pools/node_manifests.h"
#include "core/simulation/unbinding.h"
#include "views/theme/text.h"
#include "views/workspace/document_host.h"

namespace schedlab {
namespace {

QString namesText(const std::vector<ObjectRef>& objects) {
    return objects.size() == 1 ? qs(objects.front().name) : countText(objects.size(), "Object");
}

QString stepTitle(const char* verb, const std::vector<ObjectRef>& objects) {
    return QString("%1 %2").arg(QObject::tr(verb), namesText(objects));
}

void deleteIn(Edit& edit, const DocumentHost& documents, const ObjectRef& object) {
    if (const auto index = edit.document().find(object))
        edit.apply(deleteManifest(edit.document(), *index));
    if (edit.document().find(object) || !documents.manifestOf(object))
        return;
    Value target = Value::map({{"kind", toString(object.kind)}, {"name", object.name}});
    if (!object.ns.empty())
        target["namespace"] = object.ns;
    if (object.kind == Kind::Pod)
        target["gracePeriodSeconds"] = 0;
    edit.changeScenario(
        [&](Value& scenario) { scenario["spec"]["events"].append(Value::map({{"at", "0s"}, {"delete", target}})); });
}

/// The objects that go with a node, such as its CSINode, are known from the last run.
NodeCopier nodeCopier(const Workspace& workspace) {
    static const Cluster none;
    return NodeCopier(workspace.inputRun() ? *workspace.inputRun()->finalCluster : none);
}

/// Makes a node that has the text of another into a new machine, and adds what comes with one.
void completeNodeCopy(Edit& edit, Workspace& workspace, const Value& original, const ObjectRef& copy) {
    Diagnostics ignored;
    const auto model = objectCast<Node>(decodeManifest(original, {}, ignored));
    if (!model)
        return;
    const std::vector<Value> manifests = manifestsOfCopy(
        nodeCopier(workspace), *model, copy.name, std::bind_front(&DocumentHost::manifestOf, &workspace.documents()));
    edit.change(copy, [&](Value& manifest) { manifest = manifests.front(); });
    if (manifests.size() > 1)
        edit.add(std::span(manifests).subspan(1));
}

std::optional<ObjectRef> addAll(Workspace& workspace, const QString& title, const std::vector<Value>& manifests) {
    const ObjectRef last = refOf(manifests.back());
    if (!workspace.documents().edit(title, [&](Edit& edit) { edit.add(manifests); }))
        return std::nullopt;
    if (last.kind == Kind::Pod)
        workspace.selectPodInNextRun(last);
    return last;
}

std::optional<ObjectRef> shownRef(const Manifest& manifest) {
    const auto kind = manifest.role == Manifest::Role::Object ? kindNamed(manifest.kind.str()) : std::nullopt;
    return kind ? std::optional(ObjectRef{*kind, manifest.ns, manifest.name}) : std::nullopt;
}

} // namespace

std::optional<ObjectRef> addPreset(Workspace& workspace, const Preset& preset) {
    ObjectMaker maker(workspace.documents().document(), workspace.selection().node);
    return addAll(workspace, QObject::tr("Add %1").arg(preset.title), maker.make(preset));
}

std::optional<ObjectRef> pasteYaml(Workspace& workspace, const QString& text) {
    Document pasted;
    pasted.apply({0, 0, 0, text.toStdString()});
    const bool isPasted = workspace.documents().edit(QObject::tr("Paste YAML"), [&](Edit& edit) {
        if (pasted.manifestCount() > 0 && !pasted.manifest(0).kind.empty()) {
            edit.apply(addText(edit.document(), edit.fileForNew(pasted.manifest(0).kind.str()), pasted.file(0).text));
            return;
        }
        const Diagnostics& problems = pasted.snapshot()->diagnostics;
        edit.fail(QObject::tr("The clipboard holds no Kubernetes manifest") +
                  (problems.empty() ? "." : ": " + qs(problems.front().message)));
    });
    return isPasted ? shownRef(pasted.manifest(0)) : std::nullopt;
}

std::optional<ObjectRef> duplicateObject(Workspace& workspace, const ObjectRef& object) {
    DocumentHost& documents = workspace.documents();
    std::optional<ObjectRef> copy;
    const bool isDone = documents.edit(stepTitle("Duplicate", {object}), [&](Edit& edit) {
        const std::optional<Value> original = documents.manifestOf(object);
        const std::optional<std::size_t> index = edit.document().find(object);
        // Only the document's own names are known to duplicateManifest(), which keeps comments and style.
        if (index && !documents.base()) {
            edit.apply(duplicateManifest(edit.document(), *index));
            copy = edit.hasFailed() ? std::nullopt : shownRef(edit.document().manifest(*index + 1));
        } else if (original) {
            const Value manifest = ObjectMaker(edit.document(), {}).makeCopy(*original);
            edit.add({&manifest, 1});
            copy = refOf(manifest);
        }
        if (copy && original && object.kind == Kind::Node)
            completeNodeCopy(edit, workspace, *original, *copy);
    });
    return isDone ? copy : std::nullopt;
}

void deleteObjects(Workspace& workspace, const std::vector<ObjectRef>& objects) {
    DocumentHost& documents = workspace.documents();
    documents.edit(stepTitle("Delete", objects), [&](Edit& edit) {
        const NodeCopier copier = nodeCopier(workspace);
        for (const ObjectRef& object : objects) {
            const auto index = edit.document().find(object);
            if (const auto node = index ? objectCast<Node>(edit.document().manifest(*index).object) : nullptr)
                for (const ObjectPtr& belonging : copier.copyOf(*node).belongings)
                    if (const auto own = edit.document().find(belonging->ref()))
                        edit.apply(deleteManifest(edit.document(), *own));
            deleteIn(edit, documents, object);
        }
    });
}

bool canScheduleAgain(Workspace& workspace, const ObjectRef& object) {
    const auto pod = object.kind == Kind::Pod ? workspace.documents().manifestOf(object) : std::nullopt;
    return pod && !(*pod)["spec"]["nodeName"].text().empty();
}

void makePending(Workspace& workspace, const std::vector<ObjectRef>& pods) {
    const bool isDone =
        workspace.documents().edit(QObject::tr("Schedule %1 Again").arg(namesText(pods)), [&](Edit& edit) {
            for (const ObjectRef& pod : pods)
                edit.change(pod, unbindManifest);
        });
    if (isDone)
        workspace.selectPodInNextRun(pods.front());
}

} // namespace schedlab
