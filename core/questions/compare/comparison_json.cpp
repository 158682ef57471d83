#include "core/questions/compare/comparison_json.h"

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

void writeMovedPods(JsonWriter& json, const Comparison& comparison) {
    json.key("movedCount").values(comparison.movedCount.values);
    json.key("movedByLuck").values(comparison.movedByLuck.values);
    json.key("moved").beginArray();
    for (const MovedPod& pod : comparison.moved) {
        json.beginObject().field("pod", pod.pod);
        for (std::size_t side = 0; side < 2; ++side)
            writeNameOrNull(json.key(sideKeys[side]), pod.placements[side].node);
        json.field("tie", pod.placements[0].byTie || pod.placements[1].byTie).field("seeds", pod.seeds).endObject();
    }
    json.endArray();
}

void writeComparedSide(JsonWriter& json, const ComparedSide& side, const std::string& configName) {
    json.beginObject().field("config", configName).key("pending").beginArray();
    for (const PodResult& result : side.run->pods)
        if (PodRecord{.stage = result.stage}.isPending())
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

void writeComparisonJson(JsonWriter& json, const Comparison& comparison,
                         const std::array<std::string, 2>& configNames) {
    json.beginObject()
        .field("apiVersion", "schedlab/v1")
        .field("kind", "Comparison")
        .key("seeds")
        .values(comparison.seeds);
    writeFigures(json, comparison);
    writeMovedPods(json, comparison);
    for (std::size_t side = 0; side < 2; ++side)
        writeComparedSide(json.key(sideKeys[side]), comparison.sides[side], configNames[side]);
    json.endObject();
}

} // namespace schedlab
