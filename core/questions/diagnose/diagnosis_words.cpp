#include "core/questions/diagnose/diagnosis_words.h"

#include "core/questions/common/target.h"

namespace schedlab {
namespace {

template <typename Range>
Value valuesOf(const Range& range) {
    Value list = Value::list();
    for (const auto& item : range)
        list.append(toValue(item));
    return list;
}

Value sharesAsValue(const std::vector<Placement::Share>& shares) {
    Value map = Value::map();
    for (const Placement::Share& share : shares)
        map.members().emplace_back(share.name.str(), share.pods);
    return map;
}

} // namespace

std::string headline(const Problem& problem) {
    return fmt::format("{}: {}", describe(problem.workload()), problem.state);
}

Section causeSection(const Problem& problem) {
    Explanation body{
        .summary = problem.cause.summary, .details = problem.cause.details, .objects = problem.cause.objects};
    for (const PoolVerdict& pool : problem.pools) {
        if (pool.meantNodes == 0)
            continue;
        if (body.table.empty())
            body.table.push_back({"pool", "nodes", "in the way"});
        body.table.push_back({pool.pool.str(),
                              pool.meantNodes == pool.nodes ? std::to_string(pool.nodes)
                                                            : fmt::format("{} of {}", pool.meantNodes, pool.nodes),
                              pool.verdict});
    }
    return {headline(problem), std::move(body)};
}

Sections remedySections(const std::vector<Remedy>& remedies, const std::string& caveat) {
    Sections sections;
    if (!caveat.empty())
        sections.push_back({"Remedies", {caveat}});
    for (const Remedy& remedy : remedies) {
        Section& section = sections.emplace_back(Section{
            fmt::format("Remedy {} ({})", &remedy - remedies.data() + 1, remedy.isProven ? "proven" : "not proven"),
            {remedy.summary()},
            remedy.commands()});
        if (!remedy.sideEffects.empty())
            section.body.details.push_back(remedy.sideEffects);
    }
    return sections;
}

Section placementSection(const Placement& placement) {
    Explanation body{.summary = placement.summary, .details = placement.reasons};
    body.details.insert(body.details.end(), placement.risks.begin(), placement.risks.end());
    if (placement.status.object)
        body.objects.push_back(placement.status.object->ref());
    if (!placement.nodes.empty())
        body.table.push_back({"where", "pods"});
    for (const Placement::Share& zone : placement.zones)
        if (!zone.name.empty())
            body.table.push_back({"zone " + zone.name.str(), std::to_string(zone.pods)});
    for (const Placement::Share& pool : placement.pools)
        body.table.push_back({"pool " + pool.name.str(), std::to_string(pool.pods)});
    return {"Where it runs", std::move(body)};
}

Value toValue(const RootCause& cause) {
    return Value::map({{"kind", toString(cause.kind)},
                       {"summary", cause.summary},
                       {"details", listOf(cause.details)},
                       {"objects", valuesOf(cause.objects)}});
}

Value toValue(const Remedy& remedy) {
    return Value::map({{"kind", toString(remedy.kind)},
                       {"summary", remedy.summary()},
                       {"sideEffects", remedy.sideEffects},
                       {"proven", remedy.isProven},
                       {"safe", remedy.isSafe},
                       {"changes", valuesOf(remedy.changes)}});
}

Value toValue(const Problem& problem) {
    Value pools = Value::list();
    for (const PoolVerdict& pool : problem.pools)
        pools.append(Value::map(
            {{"name", pool.pool}, {"nodes", pool.nodes}, {"meantNodes", pool.meantNodes}, {"verdict", pool.verdict}}));
    Value value = Value::map({{"workload", toValue(problem.workload())},
                              {"state", problem.state},
                              {"wanted", problem.status.wanted},
                              {"placed", problem.status.placed},
                              {"cause", toValue(problem.cause)},
                              {"pools", pools},
                              {"remedies", valuesOf(problem.remedies)}});
    if (!problem.caveat.empty())
        value["caveat"] = problem.caveat;
    return value;
}

Value toValue(const Placement& placement) {
    return Value::map({{"workload", toValue(placement.status.workload)},
                       {"zones", sharesAsValue(placement.zones)},
                       {"pools", sharesAsValue(placement.pools)},
                       {"nodes", sharesAsValue(placement.nodes)},
                       {"reasons", listOf(placement.reasons)},
                       {"risks", listOf(placement.risks)}});
}

} // namespace schedlab
