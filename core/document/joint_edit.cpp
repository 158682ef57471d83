#include "core/document/joint_edit.h"

#include "core/api/decode/validation.h"
#include "core/simulation/pools/pool_description.h"
#include "core/text/suggest.h"

namespace schedlab {
namespace {

/// Empty unless the word is `key-`.
std::string keyRemovedBy(const std::string& word) {
    return word.ends_with('-') && word.find('=') == std::string::npos ? word.substr(0, word.size() - 1) : "";
}

bool isValidPair(std::string_view word) {
    const std::size_t equals = word.find('=');
    return equals != std::string_view::npos && qualifiedNameProblem(word.substr(0, equals)).empty() &&
           labelValueProblem(word.substr(equals + 1)).empty();
}

void editPairs(Value& manifest, Path path, const std::vector<std::string>& words) {
    path.emplace_back();
    for (const std::string& word : words) {
        const std::string removed = keyRemovedBy(word);
        path.back() = removed.empty() ? word.substr(0, word.find('=')) : removed;
        if (removed.empty())
            makeValueAt(manifest, path) = word.substr(word.find('=') + 1);
        else
            removeAndPrune(manifest, path);
    }
}

/// Without a value, a toleration takes any.
void editTaints(Value& manifest, const Path& path, const std::vector<std::string>& words, bool areTolerations) {
    for (const std::string& word : words) {
        const std::optional<Taint> taint = parseTaint(word);
        Value& list = makeValueAt(manifest, path);
        std::erase_if(list.items(), [&](const Value& item) {
            return taint ? item["key"].text() == taint->key.str() && item["effect"].text() == toString(taint->effect)
                         : item["key"].text() == keyRemovedBy(word);
        });
        if (taint) {
            Value& item = list.append(Value::map({{"key", taint->key}}));
            if (!taint->value.empty())
                item["value"] = taint->value;
            else if (areTolerations)
                item["operator"] = "Exists";
            item["effect"] = toString(taint->effect);
        } else if (list.size() == 0) {
            removeAndPrune(manifest, path);
        }
    }
}

} // namespace

bool hasReplicas(Kind kind) {
    return kind == Kind::Deployment || kind == Kind::StatefulSet || kind == Kind::ReplicaSet ||
           kind == Kind::ReplicationController;
}

std::string problemOf(const JointEdit& edit) {
    const auto removes = [](const std::string& word) { return qualifiedNameProblem(keyRemovedBy(word)).empty(); };
    for (const auto* words : {&edit.labels, &edit.nodeSelector})
        for (const std::string& word : *words)
            if (!removes(word) && !isValidPair(word))
                return fmt::format("{} is not a label; write key=value, or key- to remove one.", inQuotes(word));
    for (const auto* words : {&edit.taints, &edit.tolerations})
        for (const std::string& word : *words)
            if (!removes(word) && !parseTaint(word))
                return fmt::format("{} is not a taint; write key=value:NoSchedule, or key- to remove one.",
                                   inQuotes(word));
    return {};
}

void applyJointEdit(const JointEdit& edit, Kind kind, Value& manifest) {
    const Value before = manifest;
    editPairs(manifest, {"metadata", "labels"}, edit.labels);
    if (kind == Kind::Node) {
        editTaints(manifest, {"spec", "taints"}, edit.taints, false);
        if (edit.cordon.value_or(false))
            manifest["spec"]["unschedulable"] = true;
        else if (edit.cordon)
            removeAndPrune(manifest, {"spec", "unschedulable"});
    }
    if (std::optional<Path> path = podTemplatePath(kind)) {
        path->insert(path->end(), {"spec", "nodeSelector"});
        editPairs(manifest, *path, edit.nodeSelector);
        path->back() = "tolerations";
        editTaints(manifest, *path, edit.tolerations, true);
    }
    if (edit.replicas && hasReplicas(kind))
        manifest["spec"]["replicas"] = *edit.replicas;
    addConsequences(kind, before, manifest, {});
}

} // namespace schedlab
