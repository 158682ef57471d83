#include "views/cluster/cluster_state.h"

#include "core/api/devices.h"
#include "core/api/node_conditions.h"
#include "core/api/node_pool.h"
#include "core/api/policy.h"
#include "core/api/storage.h"
#include "core/api/workloads.h"
#include "core/document/consequences.h"
#include "core/framework/cluster.h"
#include "core/simulation/pools/gpus.h"

#include <cmath>
#include <unordered_set>

namespace schedlab {
namespace {

Occupancies usagesOf(const Resources& used, const Resources& total, GpuUse gpus, Occupancy pods) {
    return {{{{used.milliCpu, total.milliCpu}, {used.memory, total.memory}, {gpus.used, gpus.total}, pods}}};
}

void capturePools(ClusterState& state, const Cluster& cluster, const std::vector<int>& positions) {
    for (Pool& pool : findPools(cluster)) {
        PoolEntry& entry = state.pools.emplace_back(PoolEntry{std::move(pool)});
        for (const NodePtr& member : entry.pool.nodes) {
            ClusterEntry& node = state.nodes[positions[cluster.findNode(member->meta.name)->index]];
            node.pool = entry.pool.name;
            entry.usage.add(node.usage);
        }
    }
}

template <typename... Kinds>
void captureKinds(ClusterState& state, const Cluster& cluster) {
    const auto capture = [&](const auto& objects) {
        for (const Object* object : objects)
            entriesOf(state, tableOf(object->kind)).push_back({object});
    };
    (capture(cluster.all<Kinds>()), ...);
}

void captureNodesAndPods(ClusterState& state, const Cluster& cluster) {
    std::vector<NodeIndex> order(cluster.nodeOrder().begin(), cluster.nodeOrder().end());
    std::ranges::sort(order, naturalLess,
                      [&](NodeIndex index) { return std::string_view(cluster.node(index).name.str()); });
    std::vector<int> positions(cluster.nodeSlots(), -1);
    std::unordered_set<Symbol> keys;
    const GpuCounts gpus(cluster);
    for (const NodeIndex index : order) {
        const NodeInfo& info = cluster.node(index);
        positions[index] = static_cast<int>(state.nodes.size());
        state.nodes.push_back({info.node.get(), usagesOf(info.requested, info.allocatable, gpus.onNode(info),
                                                         {std::ssize(info.pods), info.allowedPods})});
        for (const auto& [key, value] : info.node->meta.labels)
            keys.insert(key);
    }
    capturePools(state, cluster, positions);
    state.labelKeys.assign(keys.begin(), keys.end());
    std::ranges::sort(state.labelKeys, {}, [](Symbol key) { return std::string_view(key.str()); });

    state.podsOnNode.resize(state.nodes.size());
    state.pods.reserve(cluster.pods().size());
    for (const PodRecord& record : cluster.pods()) {
        if (!record.info)
            continue;
        const int position = static_cast<int>(state.pods.size());
        if (record.isPending())
            state.pending.push_back(position);
        else if (record.isOnNode() && positions[record.node] >= 0)
            state.podsOnNode[positions[record.node]].push_back(position);
        state.pods.push_back({record.info->pod.get(),
                              usagesOf(record.info->requested, {}, {gpus.ofPod(*record.info)}, {}), record.stage,
                              state.run->nodeName(record.node), record.info->priority, record.lastCycle >= 0});
    }
    for (std::vector<int>& pods : state.podsOnNode)
        std::ranges::stable_partition(pods, [&](int pod) { return state.pods[pod].hadCycle; });
}

void countPodsOfWorkloads(ClusterState& state) {
    std::unordered_multimap<std::uint64_t, ClusterEntry*> byName;
    for (ClusterEntry& workload : state.workloads)
        byName.emplace(pairKey(workload.object->meta.ns, workload.object->meta.name), &workload);
    const auto controllerOf = [&](const Object& object) -> ClusterEntry* {
        const OwnerReference* owner = object.meta.controller();
        auto [found, end] = byName.equal_range(pairKey(object.meta.ns, owner ? owner->name : Symbol()));
        while (found != end && toString(found->second->object->kind) != owner->kind.str())
            ++found;
        return found == end ? nullptr : found->second;
    };
    for (const ClusterEntry& pod : state.pods) {
        ClusterEntry* owner = pod.stage == PodStage::Finished ? nullptr : controllerOf(*pod.object);
        for (ClusterEntry* each : {owner, owner ? controllerOf(*owner->object) : nullptr}) {
            if (!each)
                continue;
            each->usage.of(Measure::Pods).used += pod.node.empty() ? 0 : 1;
            ++each->usage.of(Measure::Pods).total;
        }
    }
}

std::string rounded(double number) {
    return number >= 100 ? fmt::format("{:.0f}", number) : fmt::format("{:.3g}", std::round(number * 100) / 100);
}

} // namespace

void Occupancies::add(const Occupancies& more) {
    for (const Measure measure : allMeasures) {
        of(measure).used = addWrapping(of(measure).used, more.of(measure).used);
        of(measure).total = addWrapping(of(measure).total, more.of(measure).total);
    }
}

ClusterTable tableOf(Kind kind) {
    if (kind == Kind::Node || kind == Kind::Pod)
        return kind == Kind::Node ? ClusterTable::Nodes : ClusterTable::Pods;
    if (podTemplatePath(kind))
        return ClusterTable::Workloads;
    const bool isStorage =
        kind == Kind::PersistentVolume || kind == Kind::PersistentVolumeClaim || kind == Kind::StorageClass;
    return isStorage ? ClusterTable::Storage : ClusterTable::Others;
}

ClusterStatePtr captureCluster(RunPtr run, const Cluster& cluster) {
    auto state = std::make_shared<ClusterState>(ClusterState{std::move(run)});
    captureNodesAndPods(*state, cluster);
    captureKinds<Deployment, StatefulSet, DaemonSet, Job, CronJob, ReplicaSet, ReplicationController, StorageClass,
                 PersistentVolume, PersistentVolumeClaim, PriorityClass, PodDisruptionBudget, Namespace, RuntimeClass,
                 LimitRange, Service, CSINode, CSIDriver, CSIStorageCapacity, VolumeAttachment, DeviceClass,
                 ResourceSlice, ResourceClaim, ResourceClaimTemplate, ResourceQuota, NodePool>(*state, cluster);
    countPodsOfWorkloads(*state);
    // A Deployment stands for its ReplicaSets, and a CronJob for its Jobs.
    std::erase_if(state->workloads, [&](const ClusterEntry& entry) {
        const ObjectMeta& meta = entry.object->meta;
        const auto kind = meta.controller() ? kindNamed(meta.controller()->kind.str()) : std::nullopt;
        return kind && kind != Kind::Pod && cluster.find({*kind, meta.ns, meta.controller()->name});
    });
    for (const ObjectPtr& object : state->run->inputs.objects) {
        const bool exists = object->kind == Kind::Pod ? cluster.findPod(object->meta.ns, object->meta.name) != noPod
                                                      : cluster.find(object->ref()) != nullptr;
        if (!exists)
            entriesOf(*state, tableOf(object->kind)).push_back({.object = object.get(), .exists = false});
    }
    return state;
}

const Object* findInRun(const Run& run, const ObjectRef& ref) {
    for (auto change = run.changes.rbegin(); change != run.changes.rend(); ++change) {
        const auto* pod = std::get_if<PodChange>(&*change);
        const Object* object = !pod              ? std::get<ObjectChange>(*change).after.get()
                               : pod->after.info ? pod->after.info->pod.get()
                                                 : nullptr;
        if (object && object->ref() == ref)
            return object;
    }
    const auto found = std::ranges::find(run.inputs.objects, ref, &Object::ref);
    return found == run.inputs.objects.end() ? nullptr : found->get();
}

std::string usageText(Measure measure, const Occupancy& usage) {
    const double unit = measure == Measure::Cpu ? 1000 : measure == Measure::Memory ? 1U << 30U : 1;
    return fmt::format("{} / {}{}", rounded(static_cast<double>(usage.used) / unit),
                       rounded(static_cast<double>(usage.total) / unit), measure == Measure::Memory ? " Gi" : "");
}

std::string amountText(Measure measure, std::int64_t amount) {
    if (amount == 0)
        return {};
    return measure == Measure::Cpu || measure == Measure::Memory
               ? formatAmount(measure == Measure::Cpu ? names::cpu : names::memory, amount)
               : std::to_string(amount);
}

std::string nodeStatus(const Node& node) {
    if (readiness(node) != ConditionStatus::True)
        return node.unschedulable ? "Not ready, cordoned" : "Not ready";
    return node.unschedulable ? "Cordoned" : "Ready";
}

std::string_view podStatus(const ClusterEntry& pod) {
    constexpr std::array<std::string_view, 9> stages{"Gone or refused", "No scheduler", "Gated",
                                                     "Queued",          "Backing off",  "Unschedulable",
                                                     "Binding",         "Placed",       "Finished"};
    const bool isLeaving = pod.exists && pod.object->meta.deletionTimestamp;
    return isLeaving ? "Terminating" : stages[static_cast<std::size_t>(pod.stage)];
}

bool naturalLess(std::string_view left, std::string_view right) {
    const auto isDigit = [](char letter) { return letter >= '0' && letter <= '9'; };
    const auto [inLeft, inRight] = std::ranges::mismatch(left, right);
    const auto digitsFrom = [&](auto at, std::string_view text) {
        return std::find_if_not(at, text.end(), isDigit) - at;
    };
    const auto leftDigits = digitsFrom(inLeft, left);
    const auto rightDigits = digitsFrom(inRight, right);
    const bool isInNumber = (inLeft != left.begin() && isDigit(inLeft[-1])) || (leftDigits > 0 && rightDigits > 0);
    if (isInNumber && leftDigits != rightDigits)
        return leftDigits < rightDigits;
    return inRight != right.end() && (inLeft == left.end() || *inLeft < *inRight);
}

} // namespace schedlab
