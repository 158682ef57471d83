#include "core/questions/fixes/draft.h"

#include "core/api/change/merge_patch.h"
#include "core/api/decode/decoders.h"
#include "core/api/encode.h"
#include "core/api/workloads.h"

namespace schedlab {

InputIndex::InputIndex(const Inputs& inputs) : m_inputs(inputs) {
    m_positions[static_cast<std::size_t>(Kind::Pod)].reserve(inputs.objects.size());
    for (std::size_t position = 0; position < inputs.objects.size(); ++position) {
        const Object& object = *inputs.objects[position];
        m_positions[static_cast<std::size_t>(object.kind)][pairKey(object.meta.ns, object.meta.name)] = position;
    }
}

ObjectPtr InputIndex::find(const ObjectRef& object) const {
    const auto& positions = m_positions[static_cast<std::size_t>(object.kind)];
    const auto found = positions.find(pairKey(object.ns, object.name));
    return found == positions.end() ? nullptr : m_inputs.objects[found->second];
}

ObjectPtr Draft::find(const ObjectRef& object) const {
    const auto found = std::ranges::find(m_changed, object, &std::pair<ObjectRef, ObjectPtr>::first);
    return found == m_changed.end() ? m_base->find(object) : found->second;
}

void Draft::changePod(const std::function<void(PodSpec&)>& how) {
    const ObjectPtr current = find(m_podSource);
    if (!current)
        return;
    const std::shared_ptr<Object> changed = copyObject(*current);
    // The copy is ours, so its template may be changed.
    how(changed->kind == Kind::Pod ? static_cast<Pod&>(*changed).spec
                                   : const_cast<WorkloadSpec*>(workloadSpec(*changed))->podTemplate.spec);
    put(changed);
}

void Draft::put(ObjectPtr object) {
    const ObjectRef ref = object->ref();
    set(ref, std::move(object));
}

void Draft::set(const ObjectRef& ref, ObjectPtr object) {
    const auto found = std::ranges::find(m_changed, ref, &std::pair<ObjectRef, ObjectPtr>::first);
    if (found == m_changed.end())
        m_changed.emplace_back(ref, std::move(object));
    else
        found->second = std::move(object);
}

Inputs Draft::inputs() const {
    Inputs changed = m_base->inputs();
    for (const auto& [ref, object] : m_changed) {
        if (const ObjectPtr original = m_base->find(ref))
            std::ranges::replace(changed.objects, original, object);
        else
            changed.objects.push_back(object);
    }
    std::erase(changed.objects, nullptr);
    if (config)
        changed.config = *config;
    if (preference)
        changed.scenario.preferences[preference->first] = preference->second;
    return changed;
}

std::vector<ObjectPatch> Draft::patches() const {
    std::vector<ObjectPatch> patches;
    for (const auto& [ref, object] : m_changed) {
        const ObjectPtr original = m_base->find(ref);
        if (!original) {
            if (object)
                patches.push_back({ObjectPatch::Action::Create, ref, encodeObject(*object)});
            continue;
        }
        const Value before = encodeObject(*original);
        Value body = Value::map(
            {{"apiVersion", before["apiVersion"]}, {"kind", before["kind"]}, {"metadata", before["metadata"]}});
        body["metadata"].erase("labels");
        if (object) {
            const Value difference = mergePatchBetween(before, encodeObject(*object));
            for (const auto& [key, value] : difference.members()) {
                if (key == "metadata")
                    body[key]["labels"] = value["labels"];
                else
                    body[key] = value;
            }
        }
        patches.push_back({object ? ObjectPatch::Action::Change : ObjectPatch::Action::Delete, ref, std::move(body)});
    }
    return patches;
}

} // namespace schedlab
