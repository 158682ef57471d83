#include "core/simulation/scenario_decoder.h"

#include "core/api/decode/common.h"
#include "core/api/decode/decoders.h"
#include "core/api/decode/workload_kinds.h"
#include "core/simulation/lesson.h"
#include "core/simulation/pools/pool_description.h"
#include "core/text/go_duration.h"
#include "core/text/suggest.h"

#include <charconv>
#include <unordered_set>

#include <fmt/ranges.h>

namespace schedlab {
namespace {

Duration decodeEventTime(const Field& field) {
    const std::string_view text = field.required().node().text();
    const auto time = config::parseGoDuration(text);
    if (time && *time >= Duration::zero() && *time <= latestEventTime)
        return std::chrono::round<Duration>(*time);
    if (field)
        field.error(fmt::format("{} is not a time from 0s to {}h; write it with a unit, as 30s, 1m30s or 250ms",
                                inQuotes(text), latestEventTime.count()));
    return {};
}

/// `kind`, `name` and `namespace`, where the kind is one of `kinds`, or any if that is empty.
ObjectRef decodeTarget(const Field& field, std::initializer_list<Kind> kinds = {}) {
    std::vector<std::string_view> known;
    for (std::size_t index = 0; index < kindCount; ++index)
        if (const auto kind = static_cast<Kind>(index); kinds.size() == 0 || std::ranges::count(kinds, kind) > 0)
            known.push_back(toString(kind));
    const std::string_view written = field["kind"].required().text();
    if (!written.empty() && std::ranges::count(known, written) == 0) {
        const std::string guess = didYouMean(written, known);
        field["kind"].error(
            fmt::format("{} is not a kind that this event can act on{}", inQuotes(written),
                        guess.empty() ? fmt::format("; use one of {}", fmt::join(known, ", ")) : guess));
    }
    const Kind kind = kindNamed(written).value_or(Kind::Pod);
    if (!isNamespaced(kind) && field["namespace"])
        field["namespace"].error(fmt::format("a {} has no namespace", toString(kind)));
    return {kind, isNamespaced(kind) ? field["namespace"].symbol(names::defaultNamespace) : Symbol(),
            field["name"].required().symbol()};
}

action::Create decodeCreate(const Field& field, bool replace) {
    action::Create create{field.node().isList() ? field.list([](const Field& item) { return decodeObject(item); })
                                                : std::vector{decodeObject(field)},
                          replace};
    std::erase(create.objects, nullptr);
    return create;
}

action::Delete decodeDelete(const Field& field) {
    field.allow({"kind", "name", "namespace", "gracePeriodSeconds"});
    const action::Delete removal{decodeTarget(field), field["gracePeriodSeconds"].optionalInt32(0)};
    if (removal.gracePeriodSeconds && removal.object.kind != Kind::Pod)
        field["gracePeriodSeconds"].error("only a Pod has a grace period");
    return removal;
}

action::Scale decodeScale(const Field& field) {
    using enum Kind;
    field.allow({"kind", "name", "namespace", "replicas"});
    return {decodeTarget(field, {Deployment, StatefulSet, ReplicaSet, ReplicationController, Job}),
            decodeReplicas(field["replicas"].required())};
}

action::LiftGate decodeLiftGate(const Field& field) {
    using enum Kind;
    field.allow({"kind", "name", "namespace", "gate"});
    return {
        decodeTarget(field, {Pod, Deployment, StatefulSet, DaemonSet, ReplicaSet, ReplicationController, Job, CronJob}),
        decodeQualifiedName(field["gate"])};
}

action::Drain decodeDrain(const Field& field) {
    field.allow({"node", "nodes", "force"});
    action::Drain drain{.nodes = field["nodes"].symbols(), .force = field["force"].boolean()};
    if (static_cast<bool>(field["node"]) != drain.nodes.empty())
        field.error("needs exactly one of node and nodes");
    else if (field["node"])
        drain.nodes = {field["node"].required().symbol()};
    return drain;
}

TimedEvent::Action decodeNodeAction(std::string_view verb, const Field& field) {
    const Symbol node = field["node"].required().symbol();
    const auto effect = [&] {
        return field["effect"].choice<TaintEffect>({"NoSchedule", "PreferNoSchedule", "NoExecute"});
    };
    if (verb == "taint") {
        field.allow({"node", "key", "value", "effect"})["effect"].required();
        return action::AddTaint{node,
                                {decodeQualifiedName(field["key"].required()), decodeLabelValue(field["value"]),
                                 effect().value_or(TaintEffect::NoSchedule)}};
    }
    if (verb == "untaint") {
        field.allow({"node", "key", "effect"});
        return action::RemoveTaint{node, decodeQualifiedName(field["key"].required()), effect()};
    }
    if (verb == "condition") {
        field.allow({"node", "type", "status"});
        field["type"].required().oneOf(
            {"Ready", "MemoryPressure", "DiskPressure", "PIDPressure", "NetworkUnavailable"});
        const Field status = field["status"].required();
        const ConditionStatus value =
            status.node().type() == ValueType::Boolean
                ? (status.boolean() ? ConditionStatus::True : ConditionStatus::False)
                : status.choice<ConditionStatus>({"True", "False", "Unknown"}).value_or(ConditionStatus::True);
        return action::SetCondition{node, Symbol(field["type"].node().text()), value};
    }
    field.allow({"node"});
    return action::Cordon{node, verb == "cordon"};
}

TimedEvent::Action decodeAction(const Field& field) {
    const std::string_view verb = field.key();
    if (verb == "create" || verb == "apply")
        return decodeCreate(field, verb == "apply");
    if (verb == "merge")
        return action::MakeChanges{applying(decodeCreate(field, true).objects)};
    if (verb == "delete")
        return decodeDelete(field);
    if (verb == "drain")
        return decodeDrain(field);
    if (verb == "scale")
        return decodeScale(field);
    if (verb == "liftGate")
        return decodeLiftGate(field);
    return decodeNodeAction(verb, field);
}

TimedEvent decodeTimedEvent(const Field& field) {
    static constexpr std::array<std::string_view, 13> keys{"at",        "create",   "apply",    "merge", "delete",
                                                           "scale",     "cordon",   "uncordon", "taint", "untaint",
                                                           "condition", "liftGate", "drain"};
    const std::span verbs = std::span(keys).subspan(1);
    const std::size_t problems = field.diagnostics().size();
    field.allow(keys);
    TimedEvent event{decodeEventTime(field["at"]), {}, field.location()};
    const auto count = std::ranges::count_if(verbs, [&](std::string_view verb) { return bool(field[verb]); });
    if (count > 1 || (count == 0 && field.diagnostics().size() == problems))
        field.error(fmt::format("an event needs exactly one of {}", fmt::join(verbs, ", ")));
    for (const std::string_view verb : verbs)
        if (field[verb])
            event.action = decodeAction(field[verb]);
    return event;
}

std::vector<SeparateScheduler> decodeSchedulers(const Field& list) {
    std::unordered_set<Symbol> named;
    return list.list([&](const Field& item) {
        const Field profiles = item.allow({"profiles"})["profiles"].required();
        const SeparateScheduler scheduler{profiles.symbols(), profiles.location()};
        for (const Symbol profile : scheduler.profiles)
            if (!named.insert(profile).second)
                profiles.error(fmt::format("the profile {} can be in only one scheduler", inQuotes(profile.str())));
        return scheduler;
    });
}

ExtenderScope decodeExtenderScope(const Field& field) {
    field.allow({"urlPrefix", "profiles"});
    return {field["urlPrefix"].required().string(),
            field["profiles"].list([](const Field& name) { return name.string(); })};
}

RecordedBinding decodeRecordedBinding(const Field& field) {
    field.allow({"at", "name", "namespace", "node"});
    return {decodeEventTime(field["at"]),
            {Kind::Pod, field["namespace"].symbol(names::defaultNamespace), field["name"].required().symbol()},
            field["node"].required().symbol()};
}

std::uint64_t decodeSeed(const Field& field, std::uint64_t fallback) {
    const std::string_view text = field.node().text();
    std::uint64_t seed = fallback;
    const auto [end, error] = std::from_chars(text.data(), text.data() + text.size(), seed);
    if (field && (error != std::errc() || end != text.data() + text.size()))
        field.error("must be a whole number from 0 to 18446744073709551615, in decimal digits");
    return seed;
}

} // namespace

Scenario decodeScenario(const Field& object) {
    const Field root = object.with(UnknownFields::Refuse).allow({"apiVersion", "kind", "metadata", "spec"});
    const Field spec =
        root["spec"].allow({"seed", "preferences", "kubernetes", "featureGates", "recorded", "events", "plugins",
                            "schedulers", "cacheLag", "lesson", "pools", "extenders", "bindings"});
    Scenario scenario;
    scenario.seed = decodeSeed(spec["seed"], scenario.seed);
    for (const Field preference : spec["preferences"].entries()) {
        const std::string pod(preference.key());
        scenario.preferences[pod.find('/') == std::string::npos ? "default/" + pod : pod] =
            preference.required().text();
    }
    scenario.kubernetes.version = spec["kubernetes"].string();
    for (const Field gate : spec["featureGates"].entries())
        scenario.kubernetes.featureGates += fmt::format("{}{}={}", scenario.kubernetes.featureGates.empty() ? "" : ",",
                                                        gate.key(), gate.required().boolean());
    scenario.recorded = spec["recorded"].boolean();
    scenario.events = spec["events"].list(decodeTimedEvent);
    scenario.plugins = decodeDeclaredPlugins(spec["plugins"]);
    scenario.lesson = decodeLesson(spec["lesson"]);
    scenario.schedulers = decodeSchedulers(spec["schedulers"]);
    scenario.pools = decodePoolDescriptions(spec["pools"]);
    scenario.extenders = spec["extenders"].list(decodeExtenderScope);
    scenario.bindings = spec["bindings"].list(decodeRecordedBinding);
    if (spec["cacheLag"])
        scenario.cacheLag = decodeEventTime(spec["cacheLag"]);
    return scenario;
}

} // namespace schedlab
