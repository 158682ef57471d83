#include "core/extenders/demo_extender.h"

#include "core/framework/cluster.h"
#include "core/text/json_reader.h"
#include "core/text/scalar.h"
#include "core/text/value.h"

namespace schedlab {
namespace {

const Symbol demoRefusalLabel{"demo.schedlab/refuse"};
const Symbol demoScoreLabel{"demo.schedlab/score"};

TreeNode offeredNodes(TreeNode request) {
    return request["NodeNames"].isList() ? request["NodeNames"] : request["Nodes"]["items"];
}

std::string_view offeredName(TreeNode node) {
    return node.isMap() ? node["metadata"]["name"].text() : node.text();
}

const Labels& labelsOfNode(std::string_view name, const Cluster& cluster) {
    return cluster.findNode(Symbol(name))->node->meta.labels;
}

Value demoFilter(TreeNode request, const Cluster& cluster) {
    Value kept = Value::list();
    Value refused = Value::map();
    for (const TreeNode node : offeredNodes(request)) {
        if (const Symbol* why = labelsOfNode(offeredName(node), cluster).find(demoRefusalLabel))
            refused[offeredName(node)] = fmt::format("node(s) refused by the extender: {}", *why);
        else
            kept.append(Value(node));
    }
    if (request["NodeNames"].isList())
        return Value::map({{"NodeNames", kept}, {"FailedAndUnresolvableNodes", refused}});
    return Value::map({{"Nodes", Value::map({{"items", kept}})}, {"FailedAndUnresolvableNodes", refused}});
}

Value demoPrioritize(TreeNode request, const Cluster& cluster) {
    Value scores = Value::list();
    for (const TreeNode node : offeredNodes(request)) {
        const Symbol score = labelsOfNode(offeredName(node), cluster).get(demoScoreLabel);
        scores.append(Value::map({{"Host", offeredName(node)}, {"Score", parseInteger(score.str()).value_or(0)}}));
    }
    return scores;
}

Value demoPreempt(TreeNode request, const Cluster& cluster) {
    Value kept = Value::map();
    for (const TreeNode node :
         request[request["NodeNameToVictims"].isMap() ? "NodeNameToVictims" : "NodeNameToMetaVictims"]) {
        if (labelsOfNode(node.key(), cluster).contains(demoRefusalLabel))
            continue;
        Value& victims = kept[node.key()] = Value(node);
        for (Value& pod : victims["Pods"].items())
            if (pod.find("metadata"))
                pod = Value::map({{"UID", pod["metadata"]["uid"]}});
    }
    return Value::map({{"NodeNameToMetaVictims", kept}});
}

} // namespace

bool isDemoExtender(const config::Extender& extender) {
    return extender.urlPrefix == "schedlab://demo" || extender.urlPrefix == "schedlab://demo/";
}

HttpReply askDemoExtender(std::string_view url, const std::string& request, const Cluster& cluster) {
    Diagnostics unused;
    const std::optional<Tree> tree = readJson(request, {}, unused);
    for (const auto& [verb, answer] : {std::pair{"/filter", &demoFilter}, std::pair{"/prioritize", &demoPrioritize},
                                       std::pair{"/preempt", &demoPreempt}})
        if (tree && url.ends_with(verb))
            return {200, toJson(answer(tree->root(), cluster), 0)};
    return {404, "The verbs are filter, prioritize and preempt."};
}

} // namespace schedlab
