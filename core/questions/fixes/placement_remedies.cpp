#include "core/questions/fixes/remedy.h"

namespace schedlab {
namespace {

Remedies liftCordon(const Obstacle& obstacle) {
    return {nodeRemedy(
        fmt::format("Uncordon {}.", obstacle.node.name), effort::podRule, obstacle.node.name, [](Node& node) {
            node.unschedulable = false;
            std::erase_if(node.taints, [](const Taint& taint) { return taint.key == names::unschedulableTaint; });
        })};
}

Remedies passTaints(const Obstacle& obstacle) {
    std::vector<Taint> blocking;
    std::vector<std::string> texts;
    for (const Taint& taint : obstacle.node.node->taints) {
        const bool goesWithCordon = taint.key == names::unschedulableTaint && obstacle.node.unschedulable;
        if (!goesWithCordon && findBlockingTaint({&taint, 1}, obstacle.pod().spec.tolerations)) {
            blocking.push_back(taint);
            texts.push_back(toString(taint));
        }
    }
    if (blocking.empty())
        return liftCordon(obstacle);
    return {podRemedy(fmt::format("Tolerate {}.", listed(texts)), effort::podRule,
                      [blocking](PodSpec& pod) {
                          for (const Taint& taint : blocking)
                              pod.tolerations.push_back({taint.key, taint.value.empty(), taint.value, taint.effect});
                      }),
            nodeRemedy(fmt::format("Take the taint {} off {}.", listed(texts), obstacle.node.name),
                       effort::givesSomethingUp, obstacle.node.name, [blocking](Node& node) {
                           std::erase_if(node.taints,
                                         [&](const Taint& taint) { return std::ranges::count(blocking, taint) > 0; });
                       })};
}

/// Changes the labels so that they meet the requirement. False for what a label cannot, or should not, be made to say.
bool relabel(Labels& labels, const Requirement& wanted) {
    if (wanted.matches(labels))
        return true;
    const std::string& key = wanted.key.str();
    if (key.starts_with("kubernetes.io/") ||
        (labels.contains(wanted.key) && key.starts_with("topology.kubernetes.io/")))
        return false; // These say what and where the machine is.
    if (wanted.op == Operator::NotIn || wanted.op == Operator::DoesNotExist)
        labels.erase(wanted.key);
    else if (wanted.op == Operator::In || wanted.op == Operator::Exists)
        labels[wanted.key] = wanted.values.empty() ? Symbol("true") : wanted.values.front();
    return wanted.matches(labels);
}

bool relabel(Labels& labels, const Node& node, const std::optional<NodeSelector>& selector) {
    if (!selector || selector->matches({.name = node.meta.name, .labels = labels}))
        return true;
    return std::ranges::any_of(selector->terms, [&](const NodeSelectorTerm& term) {
        ObjectMeta tried{.name = node.meta.name, .labels = labels};
        if (!std::ranges::all_of(term.matchExpressions,
                                 [&](const Requirement& each) { return relabel(tried.labels, each); }) ||
            !term.matches(tried))
            return false;
        labels = tried.labels;
        return true;
    });
}

Remedy labelRemedy(const Node& node, const Labels& labels) {
    std::vector<std::string> changes;
    Labels set;
    std::vector<Symbol> removed;
    for (const auto& [key, value] : labels) {
        if (const Symbol* old = node.meta.labels.find(key); !old || *old != value) {
            set[key] = value;
            changes.push_back(fmt::format("the label {}={}", key, value));
        }
    }
    for (const auto& [key, value] : node.meta.labels) {
        if (!labels.contains(key)) {
            removed.push_back(key);
            changes.push_back(fmt::format("no label {}", key));
        }
    }
    return nodeRemedy(fmt::format("Give {} {}.", node.meta.name, listed(changes)), effort::nodeSetting, node.meta.name,
                      [set, removed](Node& changed) {
                          for (const auto& [key, value] : set)
                              changed.meta.labels[key] = value;
                          for (const Symbol key : removed)
                              changed.meta.labels.erase(key);
                      });
}

Remedies meetNodeAffinity(const Obstacle& obstacle) {
    const Node& node = *obstacle.node.node;
    const PodSpec& pod = obstacle.pod().spec;
    Remedies remedies;
    Labels labels = node.meta.labels;
    const auto selected = LabelSelector::fromLabels(pod.nodeSelector).requirements;
    if (std::ranges::all_of(selected, [&](const Requirement& each) { return relabel(labels, each); }) &&
        relabel(labels, node, pod.nodeAffinity.required) &&
        relabel(labels, node, obstacle.profile.args.nodeAffinity.addedAffinity.required) && labels != node.meta.labels)
        remedies.push_back(labelRemedy(node, labels));

    std::vector<std::string> dropped;
    std::vector<Symbol> keys;
    for (const Requirement& requirement : selected) {
        if (!requirement.matches(node.meta.labels)) {
            keys.push_back(requirement.key);
            dropped.push_back("the nodeSelector " + toString(requirement));
        }
    }
    const bool dropsAffinity = pod.nodeAffinity.required && !pod.nodeAffinity.required->matches(node.meta);
    if (dropsAffinity)
        dropped.emplace_back("the required node affinity");
    if (!dropped.empty())
        remedies.push_back(podRemedy(fmt::format("Drop {}.", listed(dropped)), effort::givesSomethingUp,
                                     [keys, dropsAffinity](PodSpec& changed) {
                                         for (const Symbol key : keys)
                                             changed.nodeSelector.erase(key);
                                         if (dropsAffinity)
                                             changed.nodeAffinity.required.reset();
                                     }));
    return remedies;
}

Remedies freePorts(const Obstacle& obstacle) {
    if (obstacle.pod().spec.hostNetwork)
        return {}; // The program itself would have to listen elsewhere.
    const auto isTaken = [&](const HostPort& port) {
        return std::ranges::any_of(obstacle.node.usedPorts,
                                   [&](const HostPort& used) { return used.conflictsWith(port); });
    };
    std::map<std::int32_t, std::int32_t> moves;
    std::vector<std::string> texts;
    for (const HostPort& wanted : obstacle.podInfo.hostPorts) {
        if (!isTaken(wanted) || moves.contains(wanted.port))
            continue;
        HostPort other = wanted;
        do
            other.port = other.port % 65535 + 1;
        while (other.port != wanted.port &&
               (isTaken(other) || std::ranges::count(obstacle.podInfo.hostPorts, other.port, &HostPort::port) > 0));
        moves[wanted.port] = other.port;
        texts.push_back(fmt::format("{} instead of {}", other.port, wanted.port));
    }
    if (moves.empty())
        return {};
    return {podRemedy(fmt::format("Use host port {}.", listed(texts)), effort::nodeSetting, [moves](PodSpec& pod) {
        for (auto* containers : {&pod.containers, &pod.initContainers})
            for (Container& container : *containers)
                for (ContainerPort& port : container.ports)
                    if (const auto move = moves.find(port.hostPort); move != moves.end())
                        port.hostPort = move->second;
    })};
}

Remedies relaxSpreading(const Obstacle& obstacle) {
    const auto& constraints = obstacle.pod().spec.topologySpreadConstraints;
    const auto isHard = [](const TopologySpreadConstraint& each) {
        return each.whenUnsatisfiable == WhenUnsatisfiable::DoNotSchedule;
    };
    Remedies remedies;
    for (std::size_t index = 0; index < constraints.size(); ++index) {
        const TopologySpreadConstraint& constraint = constraints[index];
        if (!isHard(constraint))
            continue;
        const Symbol key = constraint.topologyKey;
        if (obstacle.node.node->meta.labels.contains(key))
            remedies.push_back(podRemedy(
                fmt::format("Raise maxSkew over {} from {} to {}.", key, constraint.maxSkew, constraint.maxSkew + 1LL),
                effort::podRule + 2, [index](PodSpec& pod) {
                    pod.topologySpreadConstraints[index].maxSkew +=
                        pod.topologySpreadConstraints[index].maxSkew < 1 << 30 ? 1 : 0;
                }));
    }
    if (constraints.empty())
        return {podRemedy(
            "Give the pod a ScheduleAnyway constraint of its own, which turns the profile's default ones off.",
            effort::givesSomethingUp, [labels = obstacle.pod().meta.labels](PodSpec& pod) {
                pod.topologySpreadConstraints = {
                    {1, names::hostnameLabel, WhenUnsatisfiable::ScheduleAnyway, LabelSelector::fromLabels(labels)}};
            })};
    remedies.push_back(podRemedy(
        "Spread with ScheduleAnyway instead of DoNotSchedule.", effort::givesSomethingUp, [isHard](PodSpec& pod) {
            auto& all = pod.topologySpreadConstraints;
            // A key may have only one constraint of each kind.
            const auto before = all;
            std::erase_if(all, [&](const auto& each) {
                return isHard(each) &&
                       std::ranges::count(before, each.topologyKey, &TopologySpreadConstraint::topologyKey) > 1;
            });
            for (TopologySpreadConstraint& each : all) {
                each.whenUnsatisfiable = WhenUnsatisfiable::ScheduleAnyway;
                each.minDomains.reset();
            }
        }));
    return remedies;
}

Remedies relaxPodAffinity(const Obstacle& obstacle) {
    const std::string reason = obstacle.status.message();
    if (reason.find("existing pods") != std::string::npos)
        return {};
    const bool attracts = reason.find("anti-affinity") == std::string::npos;
    return {podRemedy(
        fmt::format("Make the pod {} preferred instead of required.", attracts ? "affinity" : "anti-affinity"),
        effort::givesSomethingUp, [attracts](PodSpec& pod) {
            PodAffinityRules& rules = attracts ? pod.podAffinity : pod.podAntiAffinity;
            for (PodAffinityTerm& term : std::exchange(rules.required, {})) {
                term.weight = 100;
                rules.preferred.push_back(term);
            }
        })};
}

} // namespace

Remedies placementRemedies(const Obstacle& obstacle) {
    static const std::map<std::string, Remedies (*)(const Obstacle&)> byPlugin{
        {"NodeUnschedulable", liftCordon},     {"TaintToleration", passTaints},
        {"NodeAffinity", meetNodeAffinity},    {"NodePorts", freePorts},
        {"PodTopologySpread", relaxSpreading}, {"InterPodAffinity", relaxPodAffinity}};
    const auto found = byPlugin.find(obstacle.plugin.str());
    return found == byPlugin.end() ? Remedies{} : found->second(obstacle);
}

} // namespace schedlab
