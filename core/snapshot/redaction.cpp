#include "core/snapshot/redaction.h"

#include "core/api/workloads.h"
#include "core/base/one_of.h"
#include "core/snapshot/prune.h"

#include <cctype>

namespace schedlab {
namespace {

/// Fields that hold an amount, a time or one of the API's own words.
bool holdsNoName(std::string_view key) {
    return key.ends_with("Timestamp") || key.ends_with("Time") || key.ends_with("Policy") || key.ends_with("Mode") ||
           key.ends_with("Modes") || key.ends_with("Indexes") ||
           isOneOf(key, {"apiVersion",
                         "kind",
                         "apiGroup",
                         "resource",
                         "operator",
                         "effect",
                         "protocol",
                         "phase",
                         "type",
                         "status",
                         "reason",
                         "action",
                         "whenUnsatisfiable",
                         "whenScaled",
                         "whenDeleted",
                         "minAvailable",
                         "maxUnavailable",
                         "maxSurge",
                         "capacity",
                         "maximumVolumeSize",
                         "version",
                         "timeAdded",
                         "schedule",
                         "resourceVersion",
                         "at",
                         "cacheLag"});
}

bool isInteger(std::string_view text) {
    return !text.empty() && text.find_first_not_of("+-0123456789") == std::string_view::npos;
}

bool isFlat(const Value& map) {
    return std::ranges::none_of(
        map.members(), [](const Value::Member& member) { return member.second.isMap() || member.second.isList(); });
}

bool isIdentifierPart(char character) {
    return std::isalnum(static_cast<unsigned char>(character)) != 0 || character == '_';
}

/// CEL functions that look at a string, if at all, only to tell whether it equals another.
bool ignoresSpelling(std::string_view function) {
    return isOneOf(function, {"has",           "all",        "exists",    "exists_one", "filter",
                              "map",           "bind",       "quantity",  "semver",     "compareTo",
                              "isGreaterThan", "isLessThan", "major",     "minor",      "patch",
                              "add",           "sub",        "asInteger", "isInteger",  "asApproximateFloat",
                              "sign",          "orValue",    "hasValue",  "value",      "in"});
}

template <typename Visit>
void forEachText(const Value& value, const Visit& visit) {
    if (value.type() == ValueType::String)
        visit(value.text());
    for (const Value& item : value.items())
        forEachText(item, visit);
    for (const auto& [key, member] : value.members()) {
        visit(key);
        forEachText(member, visit);
    }
}

} // namespace

Redaction::Redaction(const Snapshot& snapshot)
    : m_numericKeys{names::completionIndex.str(), "apps.kubernetes.io/pod-index"} {
    for (const StoredObjectPtr& stored : snapshot.objects)
        m_names.addObject(*stored->object);
    forEachManifest(snapshot, [this](Value manifest) { apply(manifest); });
    if (m_inspectsStrings)
        keepDeviceVocabulary(snapshot);
    m_names.settle();
}

void Redaction::keepDeviceVocabulary(const Snapshot& snapshot) {
    for (const StoredObjectPtr& stored : snapshot.objects) {
        if (stored->object->kind != Kind::ResourceSlice)
            continue;
        const Value slice = stored->manifest();
        m_names.keep(slice["spec"]["driver"].text());
        for (const Value& device : slice["spec"]["devices"].items())
            for (const char* part : {"attributes", "capacity"})
                forEachText(device[part], [this](const std::string& text) { m_names.keep(text); });
    }
    m_notices.emplace_back(
        "a device selector looks inside strings, so selectors, drivers and the attributes of devices "
        "keep their names");
}

void Redaction::apply(Value& manifest) {
    const std::string kind = manifest["kind"].text();
    if (kind == "KubeSchedulerConfiguration") {
        walkConfig({}, manifest);
        return;
    }
    // A lesson is prose and a plugin is a program, so neither can be renamed.
    if (kind == "Scenario")
        std::erase_if(manifest["spec"].members(), [](const Value::Member& member) {
            return !isOneOf(member.first,
                            {"seed", "preferences", "featureGates", "recorded", "events", "schedulers", "cacheLag"});
        });
    walk({}, manifest);
}

void Redaction::walk(std::string_view key, Value& value) {
    if (value.type() == ValueType::String)
        renameText(key, value);
    else if (value.isMap() && !walkUserMap(key, value))
        walkMap(key, value);
    for (Value& item : value.items())
        walk(key, item);
}

void Redaction::renameText(std::string_view key, Value& value) {
    if (key == "image" || key == "names")
        value = renameImage(value.text());
    else if (key == "expression")
        value = renameInExpression(value.text());
    else if (key == "managedBy" || !holdsNoName(key))
        value = m_names.rename(value.text());
}

void Redaction::walkMap(std::string_view key, Value& map) {
    map.erase("message");
    const Value& written = map;
    if (key == "ownerReferences" && !kindNamed(written["kind"].text())) {
        map["apiVersion"] = m_names.rename(written["apiVersion"].text());
        map["kind"] = m_names.rename(written["kind"].text());
    }
    const std::string labelKey = written["key"].text();
    if (isOneOf(written["operator"].text(), {"Gt", "Lt"}))
        m_numericKeys.insert(labelKey);
    for (auto& [name, member] : map.members()) {
        if (name != "values")
            walk(name, member);
        else
            for (Value& item : member.items())
                if (item.type() == ValueType::String)
                    item = renameLabelValue(labelKey, item.text());
    }
}

/// False unless the map's keys are the user's own.
bool Redaction::walkUserMap(std::string_view key, Value& map) {
    const bool holdsLabels =
        isOneOf(key, {"labels", "matchLabels", "nodeSelector", "selector", "preferences"}) && isFlat(map);
    // A LimitRange's `limits` and a claim's `requests` are lists, whose entries come here under the same key.
    const bool isListEntry = map.find("type") || map.find("name");
    const bool isAmounts =
        (holdsAmounts(key) && !(isListEntry && (key == "limits" || key == "requests")) && !map.find("count")) ||
        (key == "overhead" && isFlat(map));
    if (key == "annotations") {
        for (auto& [name, value] : map.members())
            if (!isInteger(value.text()) && !name.ends_with("/migrated-plugins"))
                value = m_names.rename(value.text());
        return true;
    }
    if (!holdsLabels && !isAmounts && key != "attributes")
        return false;
    for (auto& [name, value] : map.members()) {
        if (holdsLabels)
            value = renameLabelValue(name, value.text());
        else if (key == "attributes")
            walk({}, value);
        name = m_names.rename(name);
    }
    return true;
}

/// A config is the API's own words, except where it names something of the cluster.
void Redaction::walkConfig(std::string_view key, Value& value) {
    if (isOneOf(key, {"schedulerName", "addedAffinity", "defaultConstraints", "resources", "ignoredResources",
                      "ignoredResourceGroups", "managedResources"})) {
        walk(key, value);
    } else if (key == "urlPrefix") {
        value = fmt::format("http://{}.invalid", m_names.rename(fmt::format("{}//", value.text())));
    } else {
        for (Value& item : value.items())
            walkConfig(key, item);
        for (auto& [name, member] : value.members())
            walkConfig(name, member);
    }
}

std::string Redaction::renameLabelValue(std::string_view labelKey, std::string_view value) {
    return isInteger(value) && m_numericKeys.contains(labelKey) ? std::string(value) : m_names.rename(value);
}

/// The tag stays a tag, since the scheduler adds `:latest` to an image that has none.
std::string Redaction::renameImage(std::string_view image) {
    const std::size_t colon = image.rfind(':');
    const bool hasTag = colon != std::string_view::npos && image.find('/', colon) == std::string_view::npos;
    return hasTag ? m_names.rename(image.substr(0, colon)) + ':' + m_names.rename(image.substr(colon + 1))
                  : m_names.rename(image);
}

/// Renames the string literals and the selected fields of a device selector.
std::string Redaction::renameInExpression(std::string_view expression) {
    std::string renamed;
    std::string_view lastWord;
    for (std::size_t at = 0, end = 0; at < expression.size(); at = end) {
        const char first = expression[at];
        end = at + 1;
        if (first == '"' || first == '\'') {
            end = std::min(expression.find(first, end), expression.size() - 1) + 1;
            const std::string_view literal = expression.substr(at + 1, std::max(end - at, std::size_t{2}) - 2);
            m_inspectsStrings |= literal.find('\\') != std::string_view::npos;
            const bool isAmount = isOneOf(lastWord, {"quantity", "semver"}) && renamed.ends_with('(');
            renamed += first + (isAmount ? std::string(literal) : m_names.rename(literal)) + first;
        } else if (expression.substr(at).starts_with("//")) {
            end = std::min(expression.find('\n', at), expression.size());
        } else if (isIdentifierPart(first)) {
            while (end < expression.size() && isIdentifierPart(expression[end]))
                ++end;
            const std::string_view word = expression.substr(at, end - at);
            const bool isCall = expression.substr(end).starts_with('(');
            const bool isSelected = (renamed.ends_with('.') || renamed.ends_with(".?")) && !isCall &&
                                    !isInteger(word.substr(0, 1)) && lastWord != "device";
            m_inspectsStrings |= isCall && !ignoresSpelling(word);
            renamed += isSelected ? m_names.rename(word) : std::string(word);
            lastWord = word;
        } else {
            renamed += first;
        }
    }
    return m_inspectsStrings ? std::string(expression) : renamed;
}

} // namespace schedlab
