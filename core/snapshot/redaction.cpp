#include "core/snapshot/redaction.h"

#include "core/api/workloads.h"
#include "core/base/one_of.h"
#include "core/plugins/registry.h"
#include "core/snapshot/prune.h"
#include "core/snapshot/public_words.h"

#include <cctype>

namespace schedlab {
namespace {

/// Fields that hold an amount or a time.
bool holdsMeasure(std::string_view key) {
    return key.ends_with("Timestamp") || key.ends_with("Time") || key.ends_with("Indexes") ||
           key.ends_with("Timeout") || key.ends_with("After") ||
           isOneOf(key, {"minAvailable", "maxUnavailable", "maxSurge", "capacity", "maximumVolumeSize", "sizeLimit",
                         "timeAdded", "schedule", "duration", "nodes", "resourceVersion", "at", "cacheLag", "cpu",
                         "memory", "terminationGracePeriod"});
}

bool holdsMeasureAsAnnotation(std::string_view key) {
    return key.starts_with("batch.") || key.starts_with("controller.") || key.starts_with("deployment.") ||
           key.starts_with("deprecated.") || key.starts_with("schedlab/") || key.starts_with("karpenter.sh/");
}

bool isPublicApiText(std::string_view key, std::string_view text) {
    const auto isOfKind = [&](const KindInfo& kind) {
        return key == "apiVersion" ? std::ranges::count(kind.apiVersions, text) > 0 : text == kind.group();
    };
    return isOneOf(key, {"apiVersion", "apiGroup"}) && std::ranges::any_of(allKinds(), isOfKind);
}

/// `v1.33.4` of `v1.33.4-acme.7`; empty if it starts otherwise.
std::string_view numbersOfVersion(std::string_view version) {
    return version.substr(0, version.find_first_not_of("0123456789.", version.starts_with('v') ? 1 : 0));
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

bool isWordOfCel(std::string_view word) {
    return isOneOf(word, {"device", "cel", "optional", "true", "false", "null", "in", "int", "uint", "double", "bool",
                          "string", "list", "map"});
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
    for (const Release& release : Release::all()) {
        const config::PluginCatalog catalog = pluginCatalog({}, release);
        for (const config::PluginInfo& plugin : catalog.plugins())
            m_names.keep(plugin.name);
    }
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
    if (kind == "KubeSchedulerConfiguration")
        applyToConfig(manifest);
    else if (kind == "Scenario")
        applyToScenario(manifest);
    else
        walk({}, manifest);
}

void Redaction::walk(std::string_view key, Value& value) {
    if (value.type() == ValueType::String)
        value = renameText(key, value.text());
    else if (value.isMap() && !walkUserMap(key, value))
        walkMap(value);
    for (Value& item : value.items())
        walk(key, item);
}

std::string Redaction::renameText(std::string_view key, const std::string& text) {
    if (key == "image" || key == "names")
        return renameImage(text);
    if (key == "expression")
        return renameInExpression(text);
    if (key == "urlPrefix")
        return renameUrl(text);
    if (const std::string numbers(numbersOfVersion(text));
        numbers.size() > 1 && isOneOf(key, {"version", "kubeletVersion", "kubernetes"}))
        return numbers == text || key != "version"
                   ? numbers
                   : numbers + text[numbers.size()] + m_names.rename(text.substr(numbers.size() + 1));
    return (holdsMeasure(key) && isPlainMeasure(text)) || isPublicApiText(key, text) ? text : m_names.rename(text);
}

void Redaction::walkMap(Value& map) {
    std::erase_if(map.members(), [](const Value::Member& member) {
        return !isPublicField(member.first) || isOneOf(member.first, {"message", "timeZone"});
    });
    const Value& written = map;
    const std::string labelKey = written["key"].text();
    const bool comparesNumbers = isOneOf(written["operator"].text(), {"Gt", "Lt", "Gte", "Lte"});
    if (comparesNumbers)
        m_numericKeys.insert(labelKey);
    for (auto& [name, member] : map.members()) {
        if (name == "value" && member.type() == ValueType::String)
            member = renameLabelValue(labelKey, member.text());
        else if (name != "values" || !member.isList())
            walk(name, member);
        else
            for (Value& item : member.items())
                item = renameLabelValue(labelKey, item.text());
    }
}

/// False unless the map's keys are the user's own.
bool Redaction::walkUserMap(std::string_view key, Value& map) {
    const bool holdsLabels =
        isOneOf(key, {"labels", "matchLabels", "nodeSelector", "selector", "preferences"}) && isFlat(map);
    // A LimitRange's `limits` and a claim's `requests` are lists, whose entries come here under the same key.
    const bool isListEntry = map.find("type") || map.find("name");
    // A request for a device has its amounts one level further down.
    const bool isAmounts = (holdsAmounts(key) && !(isListEntry && (key == "limits" || key == "requests")) &&
                            !map.find("count") && !std::as_const(map)["requests"].isMap()) ||
                           (key == "overhead" && isFlat(map));
    if (key == "annotations") {
        walkAnnotations(map);
        return true;
    }
    if (!holdsLabels && !isAmounts && key != "attributes")
        return false;
    for (auto& [name, value] : map.members()) {
        if (holdsLabels)
            value = renameLabelValue(name, value.text());
        else if (isAmounts)
            walkAmount(value);
        else
            walk({}, value);
        name = isAmounts ? renameAmountKey(name) : m_names.rename(name);
    }
    return true;
}

void Redaction::walkAnnotations(Value& map) {
    std::erase_if(map.members(), [](const Value::Member& member) { return !isPublicName(member.first); });
    for (auto& [name, value] : map.members()) {
        const std::string text = value.text();
        if (name.ends_with("/migrated-plugins") || name.ends_with("-local-volumes")) {
            std::string names;
            for (std::size_t at = 0, end = 0; at < text.size(); at = end + 1) {
                end = std::min(text.find(',', at), text.size());
                names += (at > 0 ? "," : "") + m_names.rename(text.substr(at, end - at));
            }
            value = names;
        } else if (!holdsMeasureAsAnnotation(name) || !isPlainMeasure(text)) {
            value = m_names.rename(text);
        }
    }
}

void Redaction::walkAmount(Value& amount) {
    if (amount.type() == ValueType::String && !isPlainMeasure(amount.text()))
        amount = m_names.rename(amount.text());
    std::erase_if(amount.members(), [](const Value::Member& member) { return !isPublicField(member.first); });
    for (auto& [name, member] : amount.members())
        walkAmount(member);
    for (Value& item : amount.items())
        walkAmount(item);
}

/// A quota builds its keys from the names of resources and classes.
std::string Redaction::renameAmountKey(std::string_view key) {
    for (const std::string_view prefix : {"requests.", "limits."})
        if (key.starts_with(prefix))
            return std::string(prefix) + m_names.rename(key.substr(prefix.size()));
    for (const std::string_view suffix :
         {".storageclass.storage.k8s.io/requests.storage", ".storageclass.storage.k8s.io/persistentvolumeclaims",
          ".deviceclass.resource.k8s.io/devices"})
        if (key.ends_with(suffix))
            return m_names.rename(key.substr(0, key.size() - suffix.size())).append(suffix);
    return m_names.rename(key);
}

std::string Redaction::renameLabelValue(std::string_view labelKey, std::string_view value) {
    const bool stays = (isInteger(value) && m_numericKeys.contains(labelKey)) || isPublicLabel(labelKey, value);
    return stays ? std::string(value) : m_names.rename(value);
}

/// The tag stays a tag, since the scheduler adds `:latest` to an image that has none.
std::string Redaction::renameImage(std::string_view image) {
    const std::size_t colon = image.rfind(':');
    const bool hasTag = colon != std::string_view::npos && image.find('/', colon) == std::string_view::npos;
    return hasTag ? m_names.rename(image.substr(0, colon)) + ':' + m_names.rename(image.substr(colon + 1))
                  : m_names.rename(image);
}

/// Renames the string literals, the variables and the selected fields of a device selector.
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
            const std::size_t next = std::min(expression.find_first_not_of(" \t\n", end), expression.size());
            const bool isCall = expression.substr(next).starts_with('(');
            const bool isSelected = renamed.ends_with('.') || renamed.ends_with(".?");
            const bool isOwnWord = isSelected ? lastWord == "device" && isPublicField(word) : isWordOfCel(word);
            m_inspectsStrings |= isCall && !ignoresSpelling(word);
            renamed += isCall || isOwnWord || isInteger(word.substr(0, 1)) ? std::string(word) : m_names.rename(word);
            lastWord = word;
        } else {
            renamed += first;
        }
    }
    return m_inspectsStrings ? std::string(expression) : renamed;
}

} // namespace schedlab
