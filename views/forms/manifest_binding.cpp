#include "views/forms/manifest_binding.h"

#include "core/api/decode/validation.h"
#include "core/api/devices.h"
#include "core/document/consequences.h"
#include "views/theme/text.h"
#include "views/workspace/document_host.h"

namespace schedlab {
namespace {

/// What names a node goes with it: its hostname label, its CSINode, its ResourceSlices and the pods that are on it.
void followNodeName(Edit& edit, Symbol from, Symbol to) {
    const Document& document = edit.document();
    for (std::size_t index = 0; index < document.manifestCount(); ++index) {
        const Object* object = document.manifest(index).object.get();
        const auto* pod = objectCast<Pod>(object);
        const auto* slice = objectCast<ResourceSlice>(object);
        if ((pod && pod->spec.nodeName == from) || (slice && slice->nodeName == from))
            edit.apply(setValue(document, index, {"spec", "nodeName"}, to));
        else if (object && object->ref() == ObjectRef{Kind::CSINode, {}, from})
            edit.apply(setValue(document, index, {"metadata", "name"}, to));
    }
    edit.change({Kind::Node, {}, to}, [&](Value& node) {
        const Path hostname{"metadata", "labels", names::hostnameLabel.str()};
        if (const Value* label = valueAt(node, hostname); label && label->text() == from.str())
            makeValueAt(node, hostname) = to;
    });
}

} // namespace

ManifestBinding::ManifestBinding(Workspace& workspace, std::optional<ObjectRef> object)
    : FormBinding(workspace, 96), m_object(object) {}

bool ManifestBinding::reload() {
    const DocumentHost& documents = m_workspace.documents();
    const Document& document = documents.document();
    const std::optional<std::size_t> previous = m_manifest;
    const bool hasSameCount = std::exchange(m_manifestCount, document.manifestCount()) == document.manifestCount();
    m_manifest = m_object ? document.find(*m_object) : document.find(Manifest::Role::Scenario);
    if (m_object && !m_manifest && previous && hasSameCount) {
        const Manifest& renamed = document.manifest(*previous);
        if (renamed.role == Manifest::Role::Object && renamed.kind.str() == toString(m_object->kind)) {
            m_object = {m_object->kind, renamed.ns, renamed.name};
            m_manifest = previous;
        }
    }
    m_value = m_manifest ? document.valueOf(*m_manifest)
              : m_object ? documents.manifestOf(*m_object).value_or(Value())
                         : Value();
    return !m_value.isNull();
}

Diagnostics ManifestBinding::problems() const {
    const Document& document = m_workspace.documents().document();
    if (!m_manifest || *m_manifest >= document.manifestCount())
        return {};
    const Manifest& manifest = document.manifest(*m_manifest);
    Diagnostics problems = manifest.diagnostics;
    // Admission, and the checks between objects, point at the object's first line.
    for (const Diagnostic& problem : m_workspace.problems())
        if (problem.location == manifest.location && std::ranges::count(problems, problem) == 0)
            problems.push_back(problem);
    return problems;
}

void ManifestBinding::store(const QString& title, const Alteration& alter, const QString& typingKey) {
    m_workspace.documents().amend(title, [&](Edit& edit) { applyChange(edit, alter); }, typingKey);
}

Value ManifestBinding::podLabels() const {
    return m_object ? valueAt(podTemplatePath(m_object->kind).value_or(Path()))["metadata"]["labels"] : Value();
}

void ManifestBinding::applyChange(Edit& edit, const Alteration& change) const {
    if (!m_object) {
        edit.changeScenario(change);
    } else if (m_workspace.documents().manifestOf(*m_object)) {
        edit.change(*m_object, [&](Value& manifest) {
            const Value before = manifest;
            change(manifest);
            addConsequences(m_object->kind, before, manifest, inputs().objects);
        });
    } else {
        Value manifest = Value::map({{"apiVersion", kindInfo(m_object->kind).apiVersion()},
                                     {"kind", toString(m_object->kind)},
                                     {"metadata", Value::map({{"name", m_object->name}})}});
        change(manifest);
        edit.add({&manifest, 1});
    }
}

QString ManifestBinding::rename(const std::string& key, const QString& text) {
    const ObjectRef from = *m_object;
    ObjectRef to = from;
    const bool isName = key == "name";
    (isName ? to.name : to.ns) = isName || !text.isEmpty() ? toSymbol(text) : names::defaultNamespace;
    if (to == from || m_isFrozen)
        return {};
    if (const auto problem = isName ? dnsSubdomainProblem(to.name.str()) : dnsLabelProblem(to.ns.str());
        !problem.empty())
        return qs(problem);
    DocumentHost& documents = m_workspace.documents();
    if (!m_manifest)
        return DocumentHost::tr("an object of the cluster keeps its name; duplicate it instead");
    if (documents.manifestOf(to))
        return DocumentHost::tr("another %1 has this name").arg(qs(toString(to.kind)));
    documents.edit(DocumentHost::tr("Rename"), [&](Edit& edit) {
        edit.change(from, [&](Value& manifest) { manifest["metadata"][key] = isName ? to.name : to.ns; });
        if (from.kind == Kind::Node)
            followNodeName(edit, from.name, to.name);
    });
    return {};
}

} // namespace schedlab
