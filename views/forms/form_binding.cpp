#include "views/forms/form_binding.h"

#include "core/api/decode/decoders.h"
#include "core/api/decode/validation.h"
#include "views/forms/completions.h"
#include "views/forms/consequences.h"
#include "views/forms/kind_forms.h"
#include "views/theme/text.h"
#include "views/workspace/document_host.h"

namespace schedlab {
namespace {

/// What names a node goes with it: its hostname label, its CSINode and the pods that are on it.
void followNodeName(Edit& edit, Symbol from, Symbol to) {
    const Document& document = edit.document();
    for (std::size_t index = 0; index < document.manifestCount(); ++index) {
        const Object* object = document.manifest(index).object.get();
        const auto* pod = objectCast<Pod>(object);
        if (pod && pod->spec.nodeName == from)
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

/// Items of one list must differ in their name, and taints in their key.
void makeDistinct(Value& item, const Value& list) {
    const char* key = item.find("name") ? "name" : item.find("effect") ? "key" : nullptr;
    if (!key)
        return;
    const std::string stem = item[key].text();
    const auto isTaken = [&](const Value& other) { return other[key] == std::as_const(item)[key]; };
    for (int number = 2; std::ranges::any_of(list.items(), isTaken); ++number)
        item[key] = fmt::format("{}-{}", stem, number);
}

} // namespace

FormBinding::FormBinding(Workspace& workspace, std::optional<ObjectRef> object)
    : m_workspace(workspace), m_object(object) {}

bool FormBinding::reload() {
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

const Value& FormBinding::valueAt(const Path& path) const {
    static const Value absent;
    const Value* found = schedlab::valueAt(m_value, path);
    return found ? *found : absent;
}

Diagnostics FormBinding::problems() const {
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

void FormBinding::change(const QString& title, const std::function<void(Value&)>& change, const QString& typingKey) {
    if (!m_isFrozen)
        m_workspace.documents().amend(title, [&](Edit& edit) { applyChange(edit, change); }, typingKey);
}

void FormBinding::applyChange(Edit& edit, const std::function<void(Value&)>& change) const {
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

QString FormBinding::rename(const std::string& key, const QString& text) {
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

const Inputs& FormBinding::inputs() const {
    return m_workspace.run() ? m_workspace.run()->inputs : m_workspace.documents().document().snapshot()->inputs;
}

QStringList FormBinding::completions(Hint hint, const Path& path, const std::string& key) const {
    const Value& parent = valueAt({path.begin(), path.end() - (path.empty() ? 0 : 1)});
    const std::string& context = !key.empty() ? key : parent[hint == Hint::Objects ? "kind" : "key"].text();
    return completionsFor(inputs(), hint, context);
}

Value FormBinding::freshValue(const FieldSpec& spec, const Path& path) const {
    Value fresh = spec.fresh;
    fillIn(fresh, spec.children);
    if (spec.type != FieldSpec::Type::List)
        return fresh;
    // A toleration is most likely for a taint that the cluster has, and that the pod does not yet tolerate.
    if (path.back() == PathStep("tolerations")) {
        QStringList keys = completions(Hint::TaintKeys, path);
        for (const Value& other : valueAt(path).items())
            keys.removeAll(qs(other["key"].text()));
        std::stable_partition(keys.begin(), keys.end(),
                              [](const QString& key) { return !key.contains("kubernetes.io/"); });
        if (!keys.isEmpty())
            fresh["key"] = keys.first().toStdString();
    }
    makeDistinct(fresh, valueAt(path));
    return fresh;
}

void FormBinding::fillIn(Value& fresh, const FieldSpecs& specs) const {
    for (const FieldSpec& spec : specs) {
        if (!schedlab::valueAt(fresh, spec.path))
            continue;
        Value& value = makeValueAt(fresh, spec.path);
        if (spec.type == FieldSpec::Type::Entries && m_object) {
            // A rule about pods is most often about the pod's own kind.
            Path ownLabels = podTemplatePath(m_object->kind).value_or(Path());
            ownLabels.insert(ownLabels.end(), {"metadata", "labels"});
            if (const Value& labels = valueAt(ownLabels); !labels.members().empty())
                value = Value::map({labels.members().front()});
        } else if (spec.type == FieldSpec::Type::Text && spec.isEssential) {
            const QStringList known = completions(spec.hint, {}, std::as_const(fresh)["kind"].text());
            if (!known.isEmpty() && !known.contains(qs(value.text())))
                value = known.first().toStdString();
        } else if (spec.type != FieldSpec::Type::List) {
            fillIn(value, spec.children);
        }
    }
}

} // namespace schedlab
