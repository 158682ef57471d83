#include "core/document/consequences.h"

#include "core/api/node_conditions.h"
#include "core/api/pod_defaults.h"
#include "core/api/policy.h"

namespace schedlab {
namespace {

const Value& valueOrNull(const Value& root, const Path& path) {
    static const Value absent;
    const Value* found = valueAt(root, path);
    return found ? *found : absent;
}

Path below(Path path, const Path& more) {
    path.insert(path.end(), more.begin(), more.end());
    return path;
}

/// Where `follower` was spelt as `leader` was, it stays so.
void keepInStep(const Value& before, Value& after, const Path& leader, const Path& follower) {
    const Value now = valueOrNull(after, leader);
    const Value& was = valueOrNull(before, leader);
    if (now == was || valueOrNull(before, follower).text() != was.text())
        return;
    if (now.isNull())
        removeAndPrune(after, follower);
    else
        makeValueAt(after, follower) = now;
}

std::vector<Taint> taintsImpliedBy(const Value& manifest) {
    Node node;
    node.unschedulable = manifest["spec"]["unschedulable"].boolean();
    for (const Value& condition : manifest["status"]["conditions"].items()) {
        const std::string& status = condition["status"].text();
        node.conditions[Symbol(condition["type"].text())] = status == "True"    ? ConditionStatus::True
                                                            : status == "False" ? ConditionStatus::False
                                                                                : ConditionStatus::Unknown;
    }
    std::vector<Taint> taints;
    for (const ImpliedTaint& implied : impliedTaints(node))
        taints.push_back(implied.taint);
    return taints;
}

void followWithTaints(const Value& before, Value& after) {
    const std::vector<Taint> was = taintsImpliedBy(before);
    const std::vector<Taint> now = taintsImpliedBy(after);
    const auto positionOf = [&](const Taint& taint) {
        const std::vector<Value>& written = std::as_const(after)["spec"]["taints"].items();
        const auto found = std::ranges::find_if(written, [&](const Value& item) {
            return item["key"].text() == taint.key.str() && item["effect"].text() == toString(taint.effect);
        });
        return found == written.end() ? -1 : static_cast<int>(found - written.begin());
    };
    for (const Taint& taint : was)
        if (std::ranges::count(now, taint) == 0 && positionOf(taint) >= 0)
            removeAndPrune(after, {"spec", "taints", positionOf(taint)});
    for (const Taint& taint : now)
        if (std::ranges::count(was, taint) == 0 && positionOf(taint) < 0)
            after["spec"]["taints"].append(Value::map({{"key", taint.key}, {"effect", toString(taint.effect)}}));
}

void followWithAllocatable(const Value& before, Value& after) {
    const Value status = std::as_const(after)["status"];
    if (!before["status"]["allocatable"].isMap()) {
        // Until now the capacity stood in for it, and must not be lost to a first entry.
        for (const auto& [resource, amount] : status["capacity"].members())
            if (status["allocatable"].isMap() && !status["allocatable"].find(resource))
                after["status"]["allocatable"][resource] = amount;
        return;
    }
    for (const Value* capacity : {&before["status"]["capacity"], &status["capacity"]})
        for (const auto& [resource, amount] : capacity->members())
            keepInStep(before, after, {"status", "capacity", resource}, {"status", "allocatable", resource});
}

void followWithSelector(const Path& labels, const Value& before, Value& after) {
    const Path selector{"spec", "selector", "matchLabels"};
    if (!valueOrNull(before, selector).isMap())
        return;
    if (valueOrNull(before, selector) == valueOrNull(before, labels)) {
        const Value now = valueOrNull(after, labels);
        makeValueAt(after, selector) = now.isMap() ? now : Value::map();
        return;
    }
    for (const auto& [key, value] : valueOrNull(before, selector).members())
        keepInStep(before, after, below(labels, {key}), below(selector, {key}));
}

void followWithGpuRequests(const Path& containers, const Value& before, Value& after) {
    const std::size_t count = valueOrNull(before, containers).items().size();
    for (int index = 0; count == valueOrNull(after, containers).size() && index < static_cast<int>(count); ++index) {
        const Path request = below(containers, {index, "resources", "requests", formGpuResource});
        if (valueAt(before, request))
            keepInStep(before, after, below(containers, {index, "resources", "limits", formGpuResource}), request);
    }
}

/// In a pod from a dump, the API server has written out what the class says, and only that counts.
void followWithPriority(const Value& before, Value& after, std::span<const ObjectPtr> cluster) {
    const Symbol name(std::as_const(after)["spec"]["priorityClassName"].text());
    if (before["spec"]["priority"].isNull() || before["spec"]["priorityClassName"].text() == name.str())
        return;
    after["spec"]["priority"] = systemPriority(name).value_or(0);
    after["spec"]["preemptionPolicy"] = "PreemptLowerPriority";
    for (const ObjectPtr& object : cluster) {
        const auto* found = objectCast<PriorityClass>(object.get());
        if (!found || (name.empty() ? !found->globalDefault : found->meta.name != name))
            continue;
        after["spec"]["priority"] = found->value;
        if (found->preemptionPolicy == PreemptionPolicy::Never)
            after["spec"]["preemptionPolicy"] = "Never";
    }
}

} // namespace

std::optional<Path> podTemplatePath(Kind kind) {
    switch (kind) {
    case Kind::Pod:
        return Path();
    case Kind::CronJob:
        return Path{"spec", "jobTemplate", "spec", "template"};
    case Kind::ReplicaSet:
    case Kind::ReplicationController:
    case Kind::Deployment:
    case Kind::StatefulSet:
    case Kind::DaemonSet:
    case Kind::Job:
        return Path{"spec", "template"};
    default:
        return std::nullopt;
    }
}

void addConsequences(Kind kind, const Value& before, Value& after, std::span<const ObjectPtr> cluster) {
    if (kind == Kind::Node) {
        followWithTaints(before, after);
        followWithAllocatable(before, after);
    }
    const std::optional<Path> pod = podTemplatePath(kind);
    if (!pod)
        return;
    if (kind != Kind::Pod)
        followWithSelector(below(*pod, {"metadata", "labels"}), before, after);
    for (const char* containers : {"containers", "initContainers"})
        followWithGpuRequests(below(*pod, {"spec", containers}), before, after);
    if (kind == Kind::Pod)
        followWithPriority(before, after, cluster);
}

void addConfigConsequences(Value& after) {
    if (Value* strategy = after.find("scoringStrategy")) {
        constexpr std::string_view curve = "requestedToCapacityRatio";
        const auto point = [](int utilization, int score) {
            return Value::map({{"utilization", utilization}, {"score", score}});
        };
        if (std::as_const(*strategy)["type"].text() != "RequestedToCapacityRatio")
            strategy->erase(curve);
        else if (!strategy->find(curve))
            (*strategy)[curve]["shape"] = Value::list({point(0, 0), point(100, 10)});
    }
    if (std::as_const(after)["defaultingType"].text() == "System")
        after.erase("defaultConstraints");
    if (Value* extenders = after.find("extenders"))
        for (Value& extender : extenders->items())
            if (extender.find("prioritizeVerb") && !extender.find("weight"))
                extender["weight"] = 1;
}

void removeAndPrune(Value& root, Path path) {
    if (!valueAt(root, path))
        return;
    for (bool prunes = true; prunes;) {
        removeValueAt(root, path);
        path.pop_back();
        const auto* key = path.empty() ? nullptr : std::get_if<std::string>(&path.back());
        prunes = key && *key != "labelSelector" && *key != "selector" && valueAt(root, path)->size() == 0;
    }
}

} // namespace schedlab
