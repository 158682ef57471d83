#include "core/extenders/protocol.h"

#include "core/extenders/wire_objects.h"
#include "core/text/json_reader.h"
#include "core/text/scalar.h"
#include "core/text/suggest.h"

#include <unordered_set>

namespace schedlab {
namespace {

/// Keeps weighted totals within 64 bits.
constexpr std::int64_t largestExtenderScore = 1'000'000;

TreeNode ofType(TreeNode node, ValueType type) {
    if (!node.isNull() && node.type() != type)
        throw ExtenderError{fmt::format("json: cannot unmarshal the reply: {} has the wrong type",
                                        node.key().empty() ? "a value" : inQuotes(node.key()))};
    return node;
}

/// Go matches the names of fields whatever their case.
TreeNode replyField(TreeNode map, std::string_view name, ValueType type) {
    TreeNode found;
    for (const TreeNode member : ofType(map, ValueType::Map))
        if (equalIgnoringCase(member.key(), name))
            found = member;
    return ofType(found, type);
}

std::string_view replyText(TreeNode node) {
    return ofType(node, ValueType::String).isNull() ? std::string_view() : node.text();
}

std::int64_t replyNumber(TreeNode map, std::string_view name) {
    const std::int64_t number = parseInteger(replyField(map, name, ValueType::Integer).text()).value_or(0);
    return std::clamp(number, -largestExtenderScore, largestExtenderScore);
}

void readRejections(TreeNode reply, const Cluster& cluster, ExtenderFiltering& result) {
    std::unordered_set<NodeIndex> seen;
    for (const auto& [field, code] : {std::pair{"FailedAndUnresolvableNodes", Code::UnschedulableAndUnresolvable},
                                      std::pair{"FailedNodes", Code::Unschedulable}})
        for (const TreeNode entry : replyField(reply, field, ValueType::Map))
            if (const NodeInfo* node = cluster.findNode(Symbol(entry.key())); node && seen.insert(node->index).second)
                result.rejected.emplace_back(node->index, Status(code, Reason(replyText(entry))));
}

PreemptionCandidate readVictims(const config::Extender& extender, TreeNode victims, const NodeInfo& node) {
    PreemptionCandidate candidate{node.index};
    candidate.budgetViolations = static_cast<int>(replyNumber(victims, "NumPDBViolations"));
    for (const TreeNode victim : replyField(victims, "Pods", ValueType::List)) {
        const std::string_view uid = replyText(replyField(victim, "UID", ValueType::String));
        const auto found =
            std::ranges::find(node.pods, uid, [](const PodInfo* pod) { return wireUid(pod->pod->meta); });
        if (found == node.pods.end())
            throw ExtenderError{
                fmt::format("extender: {} claims to preempt pod (UID: {}) on node: {}, but the pod is not "
                            "found on that node",
                            extender.urlPrefix, uid, node.name)};
        if (std::ranges::count(candidate.victimIndexes, (*found)->index) > 0)
            continue;
        candidate.victims.push_back((*found)->pod);
        candidate.victimIndexes.push_back((*found)->index);
    }
    return candidate;
}

} // namespace

std::string extenderUrl(const config::Extender& extender, std::string_view verb) {
    return fmt::format("{}/{}", extender.urlPrefix.substr(0, extender.urlPrefix.find_last_not_of('/') + 1), verb);
}

std::string nodesRequest(const config::Extender& extender, const Pod& pod, NodeList nodes) {
    Value request = Value::map({{"Pod", wirePod(pod)}, {"Nodes", {}}, {"NodeNames", {}}});
    if (!extender.nodeCacheCapable)
        request["Nodes"]["metadata"] = Value::map();
    Value& list = extender.nodeCacheCapable ? request["NodeNames"] : request["Nodes"]["items"];
    for (const NodeInfo* node : nodes)
        list.append(extender.nodeCacheCapable ? Value(node->name) : wireNode(*node->node));
    return toJson(request, 0);
}

std::string preemptRequest(const config::Extender& extender, const CycleState& state, const Preemption& preemption) {
    Value request =
        Value::map({{"Pod", wirePod(state.pod())}, {"NodeNameToVictims", {}}, {"NodeNameToMetaVictims", {}}});
    Value& nodes = request[extender.nodeCacheCapable ? "NodeNameToMetaVictims" : "NodeNameToVictims"];
    for (const PreemptionCandidate& candidate : preemption.candidates) {
        const Symbol node = state.cluster().node(candidate.node).name;
        Value& victims = nodes[node.str()];
        for (const PodPtr& victim : candidate.victims)
            victims["Pods"].append(extender.nodeCacheCapable ? Value::map({{"UID", wireUid(victim->meta)}})
                                                             : wirePod(*victim, node));
        victims["NumPDBViolations"] = candidate.budgetViolations;
    }
    return toJson(request, 0);
}

std::string bindRequest(const Pod& pod, Symbol node) {
    return toJson(
        Value::map(
            {{"PodName", pod.meta.name}, {"PodNamespace", pod.meta.ns}, {"PodUID", wireUid(pod.meta)}, {"Node", node}}),
        0);
}

Tree parseReply(const ExtenderCall& call, std::string_view verb) {
    const HttpReply& reply = call.reply;
    if (reply.status == 0)
        throw ExtenderError{reply.failure};
    if (reply.status != 200)
        throw ExtenderError{fmt::format("failed {} with extender at URL {}, code {}", verb, call.url, reply.status)};
    const std::string_view body =
        std::string_view(reply.body).substr(std::min(reply.body.find_first_not_of(" \t\r\n"), reply.body.size()));
    if (body.empty())
        throw ExtenderError{"EOF"};
    if (body.starts_with("null"))
        return {};
    if (body[0] != '{' && body[0] != '[')
        throw ExtenderError{fmt::format("invalid character '{}' looking for beginning of value",
                                        std::isprint(static_cast<unsigned char>(body[0])) ? body[0] : '?')};
    Diagnostics problems;
    std::optional<Tree> tree = readJson(body, {}, problems);
    if (!tree)
        throw ExtenderError{"the reply is not valid JSON"};
    return std::move(*tree);
}

ExtenderFiltering readFilterReply(const config::Extender& extender, TreeNode reply, NodeList nodes,
                                  const Cluster& cluster) {
    if (const std::string_view error = replyText(replyField(reply, "Error", ValueType::String)); !error.empty())
        throw ExtenderError{std::string(error)};
    std::unordered_map<Symbol, const NodeInfo*> offered;
    for (const NodeInfo* node : nodes)
        offered[node->name] = node;
    const TreeNode names = replyField(reply, "NodeNames", ValueType::List);
    ExtenderFiltering result{.returnedObjects = !extender.nodeCacheCapable || names.isNull()};
    const TreeNode objects = replyField(replyField(reply, "Nodes", ValueType::Map), "items", ValueType::List);
    for (const TreeNode item : result.returnedObjects ? objects : names) {
        const Symbol name(replyText(
            result.returnedObjects ? replyField(replyField(item, "metadata", ValueType::Map), "name", ValueType::String)
                                   : item));
        const auto found = offered.find(name);
        if (found == offered.end())
            throw ExtenderError{
                fmt::format("extender \"{}\" claims a filtered node \"{}\" which is not found in the input node list",
                            extender.urlPrefix, name)};
        if (found->second)
            result.kept.push_back(std::exchange(found->second, nullptr));
    }
    readRejections(reply, cluster, result);
    return result;
}

std::unordered_map<Symbol, std::int64_t> readPrioritizeReply(TreeNode reply) {
    std::unordered_map<Symbol, std::int64_t> scores;
    for (const TreeNode entry : ofType(reply, ValueType::List)) {
        std::int64_t& score = scores[Symbol(replyText(replyField(entry, "Host", ValueType::String)))];
        score = std::clamp(score + replyNumber(entry, "Score"), -largestExtenderScore, largestExtenderScore);
    }
    return scores;
}

std::vector<PreemptionCandidate> readPreemptReply(const config::Extender& extender, TreeNode reply,
                                                  const Preemption& preemption, const Cluster& cluster) {
    std::vector<PreemptionCandidate> candidates;
    for (const TreeNode victims : replyField(reply, "NodeNameToMetaVictims", ValueType::Map)) {
        const NodeInfo* node = cluster.findNode(Symbol(victims.key()));
        if (!node)
            throw ExtenderError{fmt::format("nodeinfo not found for node name \"{}\"", victims.key())};
        PreemptionCandidate candidate = readVictims(extender, victims, *node);
        if (candidate.victims.empty() && !extender.ignorable)
            throw ExtenderError{fmt::format("expected at least one victim pod on node \"{}\"", node->name)};
        const auto proposed = std::ranges::find(preemption.candidates, node->index, &PreemptionCandidate::node);
        if (proposed != preemption.candidates.end() && proposed->victims == candidate.victims) {
            candidate.reprieved = proposed->reprieved;
            candidate.brokenBudgets = proposed->brokenBudgets;
        }
        if (!candidate.victims.empty())
            candidates.push_back(std::move(candidate));
    }
    std::ranges::sort(candidates, {}, &PreemptionCandidate::node);
    return candidates;
}

} // namespace schedlab
