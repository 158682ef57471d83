#include "views/forms/form_binding.h"

#include "views/forms/completions.h"
#include "views/theme/text.h"
#include "views/workspace/document_host.h"

namespace schedlab {
namespace {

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

const Value& FormBinding::valueAt(const Path& path) const {
    static const Value absent;
    const Value* found = schedlab::valueAt(m_value, path);
    return found ? *found : absent;
}

void FormBinding::change(const QString& title, const Alteration& alter, const QString& typingKey) {
    if (!m_isFrozen)
        store(title, alter, typingKey);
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
    // Where a list offers choices, a new item is named for the first that it lacks.
    for (const QString& choice : spec.choices) {
        const auto hasIt = [&](const Value& item) { return qs(item["name"].text()) == choice; };
        if (std::ranges::none_of(valueAt(path).items(), hasIt)) {
            fresh["name"] = choice.toStdString();
            break;
        }
    }
    makeDistinct(fresh, valueAt(path));
    return fresh;
}

void FormBinding::fillIn(Value& fresh, const FieldSpecs& specs) const {
    for (const FieldSpec& spec : specs) {
        if (!schedlab::valueAt(fresh, spec.path))
            continue;
        Value& value = makeValueAt(fresh, spec.path);
        if (spec.type == FieldSpec::Type::Entries) {
            // A rule about pods is most often about the pod's own kind.
            if (const Value labels = podLabels(); !labels.members().empty())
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
