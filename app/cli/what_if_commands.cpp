#include "app/cli/answer_output.h"
#include "app/cli/input_options.h"
#include "app/cli/progress_line.h"
#include "app/cli/terminal.h"
#include "core/explain/what_if.h"
#include "core/text/suggest.h"

#include <CLI/CLI.hpp>

#include <set>

namespace schedlab::cli {
namespace {

struct CapacityOptions {
    InputOptions input;
    std::string pod;
    std::string nodesLike;
    std::string output;
};

struct DrainOptions {
    InputOptions input;
    std::vector<std::string> nodes;
    std::vector<std::string> zones;
    std::string output;
};

ExitStatus printNodesNeeded(const CapacityOptions& options, const RunPtr& run) {
    if (!requireNode(*run, options.nodesLike))
        return ExitStatus::BadInput;
    const NodesNeeded needed =
        withProgress("Adding nodes", [&] { return *findNodesNeeded(run, Symbol(options.nodesLike)); });
    printAnswer(options.output, "NodesNeeded", needed.sections, [&](JsonWriter& json) {
        json.field("like", options.nodesLike)
            .field("nodes", needed.nodes)
            .key("placedPods")
            .values(needed.placedPods)
            .key("stillPending")
            .values(needed.stillPending);
    });
    return ExitStatus::Done;
}

ExitStatus runCapacity(CapacityOptions& options) {
    if (options.pod.empty() == options.nodesLike.empty())
        return fail("name either a POD to copy, or a node with --nodes-like");
    const RunPtr run = options.input.run();
    if (!run)
        return options.input.failure();
    if (options.pod.empty())
        return printNodesNeeded(options, run);
    const PodPtr pod = requirePod(*run, options.pod);
    if (!pod)
        return ExitStatus::BadInput;
    const Capacity capacity = withProgress("Adding copies", [&] { return *findCapacity(*run, *pod); });
    printAnswer(options.output, "Capacity", capacity.sections, [&](JsonWriter& json) {
        json.field("pod", pod->meta.key())
            .field("copies", capacity.copies)
            .field("capped", capacity.isCapped)
            .field("limit", capacity.limit);
        json.key("nodes").beginArray();
        for (const auto& [node, copies] : capacity.copiesByNode)
            json.beginObject().field("name", node).field("copies", copies).endObject();
        json.endArray();
    });
    return ExitStatus::Done;
}

/// Nothing, with an error printed, when a node or a zone does not exist.
std::optional<std::vector<Symbol>> nodesToDrain(const DrainOptions& options, const Run& run) {
    std::set<Symbol, Symbol::ByText> nodes;
    for (const std::string& name : options.nodes) {
        if (!requireNode(run, name))
            return std::nullopt;
        nodes.emplace(name);
    }
    for (const std::string& zone : options.zones) {
        std::vector<std::string_view> zones;
        for (const NodePtr& node : finalNodes(run)) {
            zones.emplace_back(node->meta.labels.get(names::zoneLabel).str());
            if (zones.back() == zone)
                nodes.insert(node->meta.name);
        }
        if (std::ranges::count(zones, zone) == 0) {
            fail(fmt::format("no node is in the zone {}{}", inQuotes(zone), didYouMean(zone, zones)));
            return std::nullopt;
        }
    }
    return std::vector(nodes.begin(), nodes.end());
}

ExitStatus runDrain(DrainOptions& options) {
    if (options.nodes.empty() && options.zones.empty())
        return fail("name the nodes to drain, or a zone with --zone");
    const RunPtr run = options.input.run();
    if (!run)
        return options.input.failure();
    const auto nodes = nodesToDrain(options, *run);
    if (!nodes)
        return ExitStatus::BadInput;
    const Drain result = withProgress("Draining", [&] { return *drain(run, *nodes); });
    printAnswer(options.output, "Drain", result.sections, [&](JsonWriter& json) {
        json.key("nodes").values(*nodes).key("pods").beginArray();
        for (const DrainedPod& each : result.pods) {
            constexpr std::array outcomes{"moves", "pending", "blocked", "stays"};
            json.beginObject()
                .field("pod", each.pod->meta.key())
                .field("from", each.from)
                .field("outcome", outcomes[static_cast<std::size_t>(each.fate)])
                .key("node");
            if (each.to.empty())
                json.null().field("reason", each.reason);
            else
                json.value(each.to);
            json.endObject();
        }
        json.endArray();
    });
    return ExitStatus::Done;
}

} // namespace

void addCapacityCommand(CLI::App& app) {
    const auto options = std::make_shared<CapacityOptions>();
    CLI::App& command = *app.add_subcommand(
        "capacity", "Count how many more of a pod fit, or how many more nodes the pending pods need");
    command.add_option("POD", options->pod, "The pod to copy: NAMESPACE/NAME, or just the name");
    options->input.addTo(command);
    command
        .add_option("--nodes-like", options->nodesLike,
                    "Count the copies of this node that would place the pending pods")
        ->type_name("NODE");
    addOutputOption(command, options->output, {"text", "json", "markdown"});
    onRun(command, [options] { return runCapacity(*options); });
}

void addDrainCommand(CLI::App& app) {
    const auto options = std::make_shared<DrainOptions>();
    CLI::App& command =
        *app.add_subcommand("drain", "Say where each pod goes if these nodes are drained, and what blocks that");
    command.add_option("NODE", options->nodes, "The nodes to drain");
    options->input.addTo(command);
    command.add_option("--zone", options->zones, "Drain every node in this zone; repeatable")
        ->type_name("ZONE")
        ->allow_extra_args(false);
    addOutputOption(command, options->output, {"text", "json", "markdown"});
    onRun(command, [options] { return runDrain(*options); });
}

} // namespace schedlab::cli
