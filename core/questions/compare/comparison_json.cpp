#include "core/questions/compare/comparison_json.h"

#include "core/questions/compare/comparison_words.h"

namespace schedlab {
namespace {

constexpr std::array<std::string_view, 2> sideKeys{"a", "b"};

void writeNameOrNull(JsonWriter& json, Symbol name) {
    if (name.empty())
        json.null();
    else
        json.value(name);
}

void writeFigures(JsonWriter& json, const Comparison& comparison) {
    constexpr std::array differences{"none", "withinLuck", "higher", "lower", "unknown"};
    json.key("figures").beginObject();
    for (const MetricInfo& info : metricInfos) {
        json.key(info.key).beginObject();
        for (std::size_t side = 0; side < 2; ++side)
            json.key(sideKeys[side]).values(comparison.spread(side, info.metric).values);
        json.field("difference", differences[static_cast<std::size_t>(comparison.difference(info.metric))]).endObject();
    }
    json.endObject();
}

void writeMovedPods(JsonWriter& json, const ComparedSide& side) {
    json.key("movedCount").values(side.movedCount.values);
    json.key("moved").beginArray();
    for (const MovedPod& pod : side.moved) {
        json.beginObject().field("pod", pod.pod);
        for (std::size_t index = 0; index < 2; ++index)
            writeNameOrNull(json.key(sideKeys[index]), pod.placements[index].node);
        json.field("tie", pod.placements[0].byTie || pod.placements[1].byTie).field("seeds", pod.seeds).endObject();
    }
    json.endArray();
}

void writeVerdict(JsonWriter& json, const ComparisonVerdict& verdict) {
    json.field("summary", verdict.summary).key("details").values(verdict.details).key("winner");
    if (verdict.winner)
        json.value(*verdict.winner);
    else
        json.null();
}

void writeComparedSide(JsonWriter& json, const ComparedSide& side) {
    json.beginObject().field("config", side.name).key("pending").beginArray();
    for (const PodResult& result : side.run->pods)
        if (isWaiting(result.outcome))
            json.value(result.pod->pod->meta.key());
    json.endArray().key("nodes").beginArray();
    for (const NodeUsage& node : side.summary.nodes) {
        json.beginObject().field("name", node.name).field("pods", node.pods);
        for (const auto& [key, usage] : {std::pair{"milliCpu", node.cpu}, {"memory", node.memory}, {"gpus", node.gpu}})
            json.key(key)
                .beginObject()
                .field("requested", usage.requested)
                .field("allocatable", usage.allocatable)
                .endObject();
        json.endObject();
    }
    json.endArray().key("zones").beginArray();
    for (const ZoneUsage& zone : side.summary.zones)
        json.beginObject()
            .field("name", zone.name)
            .field("nodes", zone.nodes)
            .field("pods", zone.pods)
            .field("skew", zone.skew)
            .endObject();
    json.endArray().endObject();
}

} // namespace

void writeComparedRuns(JsonWriter& json, const Comparison& comparison) {
    json.key("runs").beginArray();
    for (const ComparedSide& side : comparison.sides) {
        json.beginObject().field("config", side.name).field("kubernetes", side.run->inputs.release.version());
        json.key("figures").beginObject();
        for (const MetricInfo& info : metricInfos)
            json.key(info.key).values(side.spreads[info.metric].values);
        json.endObject();
        // Those of the second side stand at the top.
        if (&side > &comparison.sides[1])
            writeMovedPods(json, side);
        json.endObject();
    }
    json.endArray();
}

void writeComparisonJson(JsonWriter& json, const Comparison& comparison) {
    json.beginObject().field("apiVersion", "schedlab/v1").field("kind", "Comparison");
    json.field("kubernetes", comparison.sides[0].run->inputs.release.version());
    writeVerdict(json, verdictOf(comparison));
    json.key("seeds").values(comparison.seeds);
    writeComparedRuns(json, comparison);
    writeFigures(json, comparison);
    json.key("movedByLuck").values(comparison.movedByLuck.values);
    writeMovedPods(json, comparison.sides[1]);
    for (std::size_t side = 0; side < 2; ++side)
        writeComparedSide(json.key(sideKeys[side]), comparison.sides[side]);
    json.endObject();
}

} // namespace schedlab
