#include "core/questions/capacity/capacity.h"

#include "core/api/storage.h"
#include "core/api/workloads.h"
#include "core/plugins/topology/spread_constraints.h"
#include "core/questions/capacity/copier.h"
#include "core/questions/why/why.h"
#include "core/simulation/branch.h"
#include "core/simulation/controllers/workloads/workload_sync.h"
#include "core/simulation/final_state.h"
#include "core/simulation/pools/pools.h"
#include "core/simulation/workload_status.h"

namespace schedlab {
namespace {

constexpr std::string_view limitTitle = "What limits them";
constexpr std::size_t rowsShown = 20;
/// Of copies that can be counted, no more are made only to explain why the next does not fit.
constexpr std::int64_t mostMadeToExplain = 25'000;

const Symbol& copyOwnerKind() {
    static const Symbol kind("CapacityProbe");
    return kind;
}

bool isCopy(const Pod& pod) {
    return pod.meta.controller() && pod.meta.controller()->kind == copyOwnerKind();
}

/// What every copy starts from: a new pod that evicts nothing, and that no controller counts as its own.
Pod prototypeOf(const Pod& pod, const Run& run, const Cluster& cluster) {
    Pod copy = pod;
    copy.meta = {.ns = pod.meta.ns,
                 .labels = pod.meta.labels,
                 .owners = {{Symbol("schedlab/v1"), copyOwnerKind(), pod.meta.name, {}, true}}};
    copy.written = nullptr;
    copy.status = {};
    copy.admitted = true;
    copy.spec.nodeName = {};
    copy.spec.schedulingGates.clear();
    copy.spec.preemptionPolicy = PreemptionPolicy::Never;
    // Without its owner it would lose the profile's default constraints, of which the hard ones bear on the count.
    if (const config::Profile* profile = run.inputs.config.findProfile(pod.spec.schedulerName.str());
        profile && pod.spec.topologySpreadConstraints.empty() && !profile->args.podTopologySpread.systemDefaulting) {
        for (const SpreadRule& rule :
             spreadRules(pod, cluster, profile->args.podTopologySpread, WhenUnsatisfiable::DoNotSchedule))
            copy.spec.topologySpreadConstraints.emplace_back(*rule.constraint).labelSelector = rule.selector;
    }
    return copy;
}

void keepToPool(PodSpec& spec, const Pool& pool) {
    Requirement inPool{pool.labelKey, Operator::In, {pool.labels.get(pool.labelKey)}};
    if (pool.labelKey.empty()) {
        inPool = {names::hostnameLabel};
        for (const NodePtr& node : pool.nodes)
            inPool.values.push_back(node->meta.labels.get(names::hostnameLabel));
    }
    if (!spec.nodeAffinity.required)
        spec.nodeAffinity.required = NodeSelector{{NodeSelectorTerm()}};
    for (NodeSelectorTerm& term : spec.nodeAffinity.required->terms)
        term.matchExpressions.push_back(inPool);
}

Copier::Count copiesIn(const Run& run) {
    Copier::Count count;
    std::vector<std::int64_t> byNode(run.nodeNames.size());
    for (const PodRecord& record : run.finalCluster->pods()) {
        if (record.isOnNode() && isCopy(*record.info->pod)) {
            ++byNode[static_cast<std::size_t>(record.node)];
            ++count.copies;
        }
    }
    for (std::size_t node = 0; node < byNode.size(); ++node)
        if (byNode[node] > 0)
            count.byNode.emplace_back(run.nodeNames[node], byNode[node]);
    return count;
}

Capacity describeCount(Copier::Count count, const Pod& pod, bool isCapped) {
    Capacity capacity{count.copies, isCapped, std::move(count.byNode), std::move(count.limit)};
    std::ranges::sort(capacity.copiesByNode, Symbol::ByText{}, &std::pair<Symbol, std::int64_t>::first);
    std::ranges::stable_sort(capacity.copiesByNode, std::greater{}, &std::pair<Symbol, std::int64_t>::second);

    Explanation body{.summary = fmt::format("{}{} like {} {}.", capacity.isCapped ? "At least " : "",
                                            capacity.copies == 0 ? "No more pod" : counted(capacity.copies, "more pod"),
                                            pod.meta.name, capacity.copies > 1 ? "fit" : "fits"),
                     .details = {"The copies come after all other pods, and evict nothing."}};
    for (const auto& [node, copies] :
         std::span(capacity.copiesByNode).first(std::min(capacity.copiesByNode.size(), rowsShown))) {
        if (body.table.empty())
            body.table.push_back({"node", "copies"});
        body.table.push_back({node.str(), std::to_string(copies)});
        body.objects.push_back({Kind::Node, {}, node});
    }
    if (capacity.copiesByNode.size() > rowsShown)
        body.details.push_back(fmt::format("They use {} nodes; these take the most.", capacity.copiesByNode.size()));
    capacity.sections = {{"Capacity", std::move(body)}};
    return capacity;
}

Capacity describeWithLimit(const RunPtr& run, const Pod& pod, const PodResult& firstLeftOver) {
    Capacity capacity = describeCount(copiesIn(*run), pod, false);
    capacity.limit = firstLeftOver.reason;
    Inspector inspector(run);
    Sections why = explainPod(inspector, firstLeftOver);
    std::erase_if(why, [](const Section& section) { return section.title == "Preemption"; });
    why.front().title = limitTitle;
    std::ranges::move(why, std::back_inserter(capacity.sections));
    return capacity;
}

std::pair<std::shared_ptr<const Copier>, std::optional<Copier::Count>> prepare(const Run& run, const Pod& pod,
                                                                               const Pool* pool) {
    Cluster cluster(run.inputs.release);
    replayToEnd(run, cluster);
    Pod prototype = prototypeOf(pod, run, cluster);
    if (pool)
        keepToPool(prototype.spec, *pool);
    const auto copier = std::make_shared<const Copier>(std::move(prototype), pod.meta.name, run.inputs);
    return {copier, copier->countByRoom(cluster)};
}

} // namespace

PodPtr podToCopy(const Run& run, const ObjectPtr& target, const std::stop_token& stop) {
    if (target->kind == Kind::Pod)
        return objectCast<Pod>(target);
    const Cluster& cluster = *run.finalCluster;
    const WorkloadRef wanted = WorkloadRef::of(target->ref());
    for (auto record = cluster.pods().rbegin(); record != cluster.pods().rend(); ++record)
        if (record->info && record->info->pod->meta.ns == wanted.ns &&
            workloadOf(cluster, *record->info->pod) == wanted)
            return record->info->pod;

    // Only a branch gives it its defaults. The gate keeps it from taking room.
    const std::shared_ptr<Pod> sample = podFromTemplate(*target);
    sample->meta.name = Symbol(target->meta.name.str() + "-pod");
    sample->meta.owners = {{Symbol("schedlab/v1"), copyOwnerKind(), target->meta.name, {}, true}};
    sample->spec.nodeName = {};
    sample->spec.schedulingGates = {Symbol("schedlab/sample")};
    if (const auto* set = objectCast<StatefulSet>(target.get()))
        for (const ClaimPtr& claim : set->volumeClaimTemplates)
            sample->spec.volumes.push_back({.name = claim->meta.name, .claimTemplate = claim});
    const RunPtr sampled = branch(run, atRest(run), {}, {{.action = action::Create{{sample}}}}, stop);
    return sampled ? findPod(*sampled, sample->meta.key()) : nullptr;
}

std::optional<Capacity> findCapacity(const Run& run, const Pod& pod, const std::stop_token& stop, const Pool* pool) {
    const auto [copier, count] = prepare(run, pod, pool);
    if (count && count->copies > mostMadeToExplain) {
        Capacity capacity = describeCount(*count, pod, false);
        capacity.sections.push_back(
            {std::string(limitTitle), {"The scheduler would say of the next: " + capacity.limit}});
        return capacity;
    }
    // Copies that had to wait, as for the rest of their gang, may all find nodes in the end. Then more are needed.
    for (std::int64_t atLeast = 0;;) {
        const auto fill = [copier = copier, known = count, atLeast](World& world) {
            copier->fill(world, known, atLeast);
        };
        const RunPtr fuller = branch(run, atRest(run), {}, {{.action = action::Perform{"add copies", fill}}}, stop);
        if (!fuller)
            return std::nullopt;
        const auto leftOver = std::ranges::find_if(
            fuller->pods, [&](const PodResult& result) { return result.node == noNode && isCopy(*result.pod->pod); });
        if (leftOver != fuller->pods.end())
            return describeWithLimit(fuller, pod, *leftOver);
        const std::int64_t made = std::ranges::count_if(fuller->finalCluster->pods(), [](const PodRecord& record) {
            return record.info && isCopy(*record.info->pod);
        });
        if (std::max(made, atLeast) >= maxReplicas)
            return describeCount(copiesIn(*fuller), pod, true);
        atLeast = 3 * std::max({made, atLeast, std::int64_t{1}});
    }
}

} // namespace schedlab
