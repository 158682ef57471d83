#include "core/questions/plan/trial_cluster.h"

#include "core/api/devices.h"
#include "core/framework/binding_cycle.h"
#include "core/scheduler/scheduling_cycle.h"
#include "core/simulation/final_state.h"
#include "core/simulation/pools/node_offer.h"
#include "core/simulation/unbinding.h"

#include <algorithm>

namespace schedlab {
namespace {

class TrialBinding final : public BindingCycle {
public:
    TrialBinding(World& world, CycleState& state, NodeIndex node) : m_world(world), m_state(state), m_node(node) {}

    CycleState& state() override { return m_state; }
    const NodeInfo& node() const override { return m_world.cluster().node(m_node); }
    World& world() override { return m_world; }
    void note(std::string /*text*/) override {}
    Status waitFor(Condition /*condition*/, Duration /*timeout*/, Status /*onTimeout*/) override {
        return Status::success();
    }

private:
    World& m_world;
    CycleState& m_state;
    NodeIndex m_node;
};

bool isNamedBy(const PreFiltering& preFiltering, Symbol node) {
    return !preFiltering.nodeNames || std::ranges::count(*preFiltering.nodeNames, node) > 0;
}

Frameworks frameworksWithoutExtenders(const Inputs& inputs) {
    static const std::vector<std::string> none;
    return makeFrameworks({inputs.config, inputs.scenario, inputs.release, none});
}

} // namespace

TrialCluster::TrialCluster(const Run& run)
    : m_run(run), m_cluster(run.inputs.release), m_frameworks(frameworksWithoutExtenders(run.inputs)) {
    replayToEnd(run, m_cluster);
}

void TrialCluster::log(ClusterChange change) {
    m_cluster.apply(m_log.emplace_back(std::move(change)));
}

void TrialCluster::rollBackTo(std::size_t mark) {
    for (; m_log.size() > mark; m_log.pop_back())
        m_cluster.revert(m_log.back());
}

void TrialCluster::put(ObjectPtr object) {
    ObjectPtr before = m_cluster.find(object->ref());
    log(ObjectChange{std::move(before), std::move(object)});
}

void TrialCluster::remove(const ObjectRef& object) {
    if (ObjectPtr before = m_cluster.find(object))
        log(ObjectChange{std::move(before), nullptr});
}

void TrialCluster::deletePod(PodIndex index, std::optional<std::int64_t> /*gracePeriodSeconds*/) {
    log(PodChange{index, m_cluster.pod(index), {}});
}

NodeIndex TrialCluster::addNode(const std::vector<ObjectPtr>& objects) {
    const NodeIndex node = m_cluster.nodeSlot(objects.front()->meta.name);
    for (const ObjectPtr& object : objects) {
        const auto index = static_cast<PodIndex>(m_cluster.pods().size());
        if (const PodPtr pod = objectCast<Pod>(object))
            log(PodChange{
                index, {}, {std::make_shared<PodInfo>(index, pod, m_cluster.release()), PodStage::Bound, node}});
        else
            put(object);
    }
    return node;
}

void TrialCluster::unbind(PodIndex index) {
    const PodPtr running = m_cluster.pod(index).info->pod;
    for (const PodResourceClaim& entry : running->spec.resourceClaims) {
        const auto* claim = m_cluster.find<ResourceClaim>(running->meta.ns, resourceClaimNameOf(*running, entry));
        if (claim)
            put(releasedBy(*claim, [&](Symbol user) { return user == running->meta.name; }));
    }
    log(PodChange{index,
                  m_cluster.pod(index),
                  {std::make_shared<PodInfo>(index, unbound(*running), m_cluster.release()), PodStage::Active}});
}

std::vector<PodIndex> TrialCluster::removeNode(NodeIndex node) {
    std::vector<const PodInfo*> pods = m_cluster.node(node).pods;
    std::ranges::stable_sort(pods, std::greater{}, [](const PodInfo* pod) {
        return std::tuple(pod->priority, pod->requested.milliCpu, pod->requested.memory);
    });
    std::vector<PodIndex> waiting;
    for (const PodInfo* pod : pods) {
        if (goesWithItsNode(*pod->pod) || pod->isTerminating())
            deletePod(pod->index, 0);
        else
            unbind(waiting.emplace_back(pod->index));
    }
    remove({Kind::Node, {}, m_cluster.node(node).name});
    return waiting;
}

const Framework* TrialCluster::frameworkOf(PodIndex pod) const {
    const int profile = profileOf(m_frameworks, *m_cluster.pod(pod).info->pod);
    return profile < 0 ? nullptr : m_frameworks[static_cast<std::size_t>(profile)].get();
}

NodeIndex TrialCluster::reserve(const Framework& framework, CycleState& state, NodeIndex node) {
    const std::size_t before = mark();
    const PodRecord& record = m_cluster.pod(state.podInfo().index);
    log(PodChange{record.info->index, record, {record.info, PodStage::Bound, node}});
    TrialBinding binding(*this, state, node);
    for (const auto& hook : framework.reserve) {
        if (!hook.plugin->reserve(binding).isSuccess()) {
            rollBackTo(before);
            return noNode;
        }
    }
    return node;
}

NodeIndex TrialCluster::placeOnFirst(PodIndex pod, std::span<const NodeIndex> nodes) {
    // A pod of another scheduler is judged as the autoscaler judges it, by the default filters.
    const Framework& framework = frameworkOf(pod) ? *frameworkOf(pod) : *m_frameworks.front();
    const Resources& asked = m_cluster.pod(pod).info->requested;
    const auto mayHaveRoom = [&](NodeIndex index) {
        const NodeInfo& node = m_cluster.node(index);
        return node.node && std::ssize(node.pods) < node.allowedPods &&
               (asked.milliCpu == 0 || asked.milliCpu <= node.free(names::cpu)) &&
               (asked.memory == 0 || asked.memory <= node.free(names::memory));
    };
    auto next = std::ranges::find_if(nodes, mayHaveRoom);
    if (next == nodes.end())
        return noNode;
    CycleState state(m_cluster, m_cluster.pod(pod).info);
    const PreFiltering preFiltering = runPreFilters(framework, state);
    if (!preFiltering.status.isSuccess())
        return noNode;
    const FilterChain filters(framework, state, preFiltering.statuses);
    next = std::find_if(next, nodes.end(), [&](NodeIndex index) {
        const NodeInfo& node = m_cluster.node(index);
        return mayHaveRoom(index) && isNamedBy(preFiltering, node.name) && filters.run(state, node).status.isSuccess();
    });
    return next == nodes.end() ? noNode : reserve(framework, state, *next);
}

NodeIndex TrialCluster::placeOnBest(PodIndex pod) {
    const Framework* framework = frameworkOf(pod);
    if (!framework)
        return noNode;
    CycleRequest request = CycleRequest::of(m_cluster.pod(pod).info, 1, 0, m_run.inputs.scenario);
    request.isInspected = false;
    SchedulingCycle cycle(*framework, m_cluster, request);
    return cycle.node == noNode ? noNode : reserve(*framework, cycle.state, cycle.node);
}

std::string TrialCluster::whyNowhere(PodIndex pod) const {
    CycleState state(m_cluster, m_cluster.pod(pod).info);
    const Status status = runPreFilters(frameworkOf(pod) ? *frameworkOf(pod) : *m_frameworks.front(), state).status;
    return status.isSuccess() ? "" : status.message();
}

std::string TrialCluster::whyNot(PodIndex pod, NodeIndex node) const {
    const Framework& framework = frameworkOf(pod) ? *frameworkOf(pod) : *m_frameworks.front();
    CycleState state(m_cluster, m_cluster.pod(pod).info);
    const PreFiltering preFiltering = runPreFilters(framework, state);
    const NodeInfo& info = m_cluster.node(node);
    if (!preFiltering.status.isSuccess())
        return preFiltering.status.message();
    if (!isNamedBy(preFiltering, info.name))
        return "The pod is tied to another node";
    const FilterChain filters(framework, state, preFiltering.statuses);
    const FilterResult result = filters.run(state, info);
    return result.status.isSuccess() ? "" : filters.explain(state, info, result.filter).summary;
}

} // namespace schedlab
