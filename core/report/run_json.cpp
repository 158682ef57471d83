#include "core/report/run_json.h"

#include "core/base/parallel.h"
#include "core/base/release.h"
#include "core/simulation/workload_status.h"

namespace schedlab {
namespace {

void writeStatus(JsonWriter& json, Status status) {
    json.field("code", toString(status.code()));
    if (!status.reasonsKey().empty())
        json.key("reasons").values(status.reasons());
}

void writeScores(JsonWriter& json, const CycleDetail& detail, const ScoreRow& row) {
    json.field("total", row.total).key("scores").beginObject();
    for (std::size_t scorer = 0; scorer < row.cells.size(); ++scorer) {
        const ScoreColumn& column = detail.scorers[scorer];
        const ScoreCell& cell = row.cells[scorer];
        if (!column.skipped)
            json.key(column.plugin.str())
                .beginObject()
                .field("raw", cell.raw)
                .field("normalized", cell.normalized)
                .field("weight", column.weight)
                .field("weighted", cell.weighted)
                .endObject();
    }
    json.endObject();
}

void writeFilters(JsonWriter& json, const CycleDetail& detail, const NodeDetail& node) {
    json.key("filters").beginObject();
    for (std::size_t filter = 0; filter < node.filters.size(); ++filter) {
        const FilterCell& cell = node.filters[filter];
        json.key(detail.filters[filter].str()).beginObject().field("verdict", toString(cell.verdict));
        if (cell.verdict == Verdict::Failed) {
            writeStatus(json, cell.status);
        } else if (cell.verdict == Verdict::NotReached || cell.verdict == Verdict::NotSampled) {
            writeStatus(json.key("hindsight").beginObject(), cell.status);
            json.endObject();
        }
        json.endObject();
    }
    json.endObject();
}

void writeExtenderCalls(JsonWriter& json, const std::vector<ExtenderCall>& calls) {
    json.key("extenderCalls").beginArray();
    for (const ExtenderCall& call : calls) {
        json.beginObject().field("extender", call.extender).field("point", toString(call.point)).field("url", call.url);
        json.field("request", call.request).field("seconds", inSeconds(call.reply.elapsed));
        if (call.reply.status == 0)
            json.field("failure", call.reply.failure);
        else
            json.field("status", call.reply.status).field("reply", call.reply.body);
        json.endObject();
    }
    json.endArray();
}

void writeDetail(JsonWriter& json, const CycleDetail& detail) {
    if (!detail.extenderCalls.empty())
        writeExtenderCalls(json, detail.extenderCalls);
    json.key("steps").beginArray();
    for (const Step& step : detail.steps) {
        writeStatus(json.beginObject().field("point", toString(step.point)).field("plugin", step.plugin), step.status);
        if (!step.notes.empty())
            json.key("notes").values(step.notes);
        json.endObject();
    }
    json.endArray().key("nodes").beginArray();
    for (const NodeDetail& node : detail.nodes) {
        constexpr std::array fates{"feasible", "rejected", "ruledOut", "notSampled"};
        json.beginObject()
            .field("name", node.node->meta.name)
            .field("result", fates[static_cast<std::size_t>(node.fate)]);
        writeFilters(json, detail, node);
        if (node.scores)
            writeScores(json, detail, *node.scores);
        if (node.hindsightScores) {
            writeScores(json.key("hindsight").beginObject(), detail, *node.hindsightScores);
            json.endObject();
        }
        json.endObject();
    }
    json.endArray();
}

void writeCyclesAndPods(JsonWriter& json, const RunPtr& run, bool detail) {
    const auto inspector = detail ? std::make_unique<Inspector>(run) : nullptr;
    json.key("cycles").beginArray();
    for (std::size_t index = 0; index < run->cycles.size(); ++index)
        writeCycleJson(json, *run, run->cycles[index], inspector ? inspector->detail(index).get() : nullptr);
    json.endArray().key("pods").beginArray();
    for (const PodResult& result : run->pods) {
        json.beginObject().field("pod", result.pod->pod->meta.key()).key("node");
        if (result.node == noNode)
            json.null().field("reason", result.reason);
        else
            json.value(run->nodeName(result.node));
        if (result.stage == PodStage::Absent)
            json.field("deleted", true);
        json.field("outcome", toString(result.outcome)).endObject();
    }
    json.endArray();
}

void writeWorkload(JsonWriter& json, const WorkloadStatus& status) {
    const WorkloadRef& workload = status.workload;
    json.beginObject().field("kind", workload.kind).field("namespace", workload.ns).field("name", workload.name);
    json.field("wanted", status.wanted).field("placed", status.placed).field("ready", status.ready);
    json.field("updated", status.updated).field("pending", status.pending).field("terminating", status.terminating);
    json.field("succeeded", status.succeeded).field("failed", status.failed).key("nodes").beginObject();
    for (const auto& [node, count] : status.nodes)
        json.field(node.str(), count);
    json.endObject();
    if (const std::string trouble = describeTrouble(status); !trouble.empty())
        json.field("trouble", trouble);
    json.endObject();
}

} // namespace

void writeCycleJson(JsonWriter& json, const Run& run, const Cycle& cycle, const CycleDetail* detail) {
    json.beginObject().field("pod", cycle.podObject().meta.key()).field("attempt", cycle.attempt);
    json.field("profile", cycle.podObject().spec.schedulerName);
    // A pod that waits in its binding cycle in vain was scheduled all the same: that failure comes later.
    const bool failedLater =
        cycle.outcome != Outcome::Scheduled && cycle.node != noNode && cycle.endedAt > cycle.startedAt;
    json.field("outcome", toString(failedLater ? Outcome::Scheduled : cycle.outcome));
    if (cycle.node != noNode)
        json.field("node", run.nodeName(cycle.node));
    json.field("evaluatedNodes", cycle.evaluatedNodes).field("feasibleNodes", cycle.feasibleNodes);
    if (cycle.tiedNodes > 1)
        json.field("tiedNodes", cycle.tiedNodes);
    if (failedLater)
        json.key("bindingFailure")
            .beginObject()
            .field("outcome", toString(cycle.outcome))
            .field("message", cycle.message)
            .endObject();
    else if (!cycle.message.empty())
        json.field("message", cycle.message);
    if (cycle.nominatedNode != noNode) {
        json.field("nominatedNode", run.nodeName(cycle.nominatedNode)).key("victims").beginArray();
        for (const PodPtr& victim : cycle.victims)
            json.value(victim->meta.key());
        json.endArray();
    }
    json.field("startedAt", inSeconds(cycle.startedAt)).field("endedAt", inSeconds(cycle.endedAt));
    if (detail)
        writeDetail(json, *detail);
    json.endObject();
}

void writeRunJson(JsonWriter& json, const RunPtr& run, bool detail) {
    json.beginObject().field("apiVersion", "schedlab/v1").field("kind", "Run");
    json.field("kubernetes", run->inputs.release.version()).field("seed", run->inputs.scenario.seed);
    std::vector<WorkloadStatus> statuses;
    sideBySide(
        run->changes.size() > 5000, [&] { writeCyclesAndPods(json, run, detail); },
        [&] { statuses = workloadStatuses(*run); });
    json.key("workloads").beginArray();
    for (const WorkloadStatus& status : statuses)
        writeWorkload(json, status);
    json.endArray().endObject();
}

} // namespace schedlab
