#include "core/questions/diagnose/scene.h"

#include "core/scheduler/scheduler_setup.h"
#include "core/simulation/final_state.h"
#include "core/simulation/pools/node_offer.h"

#include <array>
#include <unordered_set>

namespace schedlab::diagnosis {
namespace {

bool tellsOfMaintenance(const Taint& taint) {
    constexpr std::array<std::string_view, 8> words{"maintenance", "drain",      "cordon",    "upgrad",
                                                    "debug",       "quarantine", "investiga", "patching"};
    const std::string text = toString(taint);
    return std::ranges::any_of(words, [&](std::string_view word) { return text.find(word) != std::string::npos; });
}

} // namespace

Scene::Scene(const Run& run, Cluster* finalCluster)
    : m_run(run),
      m_ownCluster(finalCluster ? nullptr : std::make_unique<Cluster>(run.inputs.release)),
      m_cluster(finalCluster ? *finalCluster : *m_ownCluster),
      m_frameworks(makeFrameworks(run.inputs.schedulerSetup())) {
    if (m_ownCluster)
        replayToEnd(run, m_cluster);
    m_pools = findPools(m_cluster);
    std::unordered_set<std::uint64_t> seenTaints;
    for (const Pool& pool : m_pools) {
        for (const NodePtr& node : pool.nodes) {
            m_poolsByNode[node->meta.name] = &pool;
            for (const Taint& taint : node->taints)
                if (seenTaints.insert(pairKey(taint.key, taint.value) * 3 + static_cast<unsigned>(taint.effect)).second)
                    m_taints.push_back(taint);
        }
    }
    m_fixtures.resize(m_cluster.nodeSlots());
    std::unordered_set<std::uint64_t> seenTolerations;
    const std::vector<Toleration>* latest = nullptr;
    m_cluster.forEachPod([&](const PodRecord& record) {
        m_hasResizes = m_hasResizes || !record.info->pod->status.actualRequests.empty();
        if (goesWithItsNode(*record.info->pod)) {
            if (record.isOnNode())
                m_fixtures[static_cast<std::size_t>(record.node)].push_back(record.info->index);
            return;
        }
        if (record.isOnNode() && whyStuck(m_cluster, record) != StuckCause::None)
            m_stuckPods.push_back(record.info->index);
        const std::vector<Toleration>& tolerations = record.info->pod->spec.tolerations;
        if (latest && tolerations == *latest) // Most have only the default ones.
            return;
        latest = &tolerations;
        for (const Toleration& each : tolerations)
            if (!each.key.empty() && seenTolerations.insert(pairKey(each.key, each.value)).second)
                m_namedTolerations.push_back({.key = each.key, .exists = each.exists, .value = each.value});
    });
}

const Framework* Scene::frameworkOf(const Pod& pod) const {
    const int profile = profileOf(m_frameworks, pod);
    return profile < 0 ? nullptr : m_frameworks[static_cast<std::size_t>(profile)].get();
}

const PodRecord* Scene::findPod(const ObjectRef& pod) const {
    const PodIndex index = m_cluster.findPod(pod.ns, pod.name);
    return index == noPod ? nullptr : &m_cluster.pod(index);
}

ObjectPtr Scene::find(const ObjectRef& object) const {
    if (object.kind != Kind::Pod)
        return m_cluster.find(object);
    if (const PodRecord* record = findPod(object))
        return record->info->pod;
    for (const RefusedPod& refused : m_run.refusedPods)
        if (refused.pod->ref() == object)
            return refused.pod;
    return nullptr;
}

std::optional<std::size_t> Scene::positionInInput(const ObjectRef& object) const {
    const std::vector<ObjectPtr>& objects = m_run.inputs.objects;
    if (object.kind == Kind::Pod) {
        const auto found = std::ranges::find(objects, object, &Object::ref);
        return found == objects.end() ? std::nullopt : std::optional<std::size_t>(found - objects.begin());
    }
    if (m_inputPositions.empty())
        for (std::size_t position = 0; position < objects.size(); ++position)
            if (objects[position]->kind != Kind::Pod)
                m_inputPositions.emplace(objects[position]->ref(), position);
    const auto found = m_inputPositions.find(object);
    return found == m_inputPositions.end() ? std::nullopt : std::optional(found->second);
}

bool Scene::isLeftOver(const Taint& taint, const NodeInfo& node) const {
    if (isStateTaint(taint) || isSystemLabel(taint.key) || isClaimed(taint))
        return false;
    const auto wasThereBefore = [&](const PodInfo* resident) {
        return !resident->pod->meta.uid.empty() && !goesWithItsNode(*resident->pod) &&
               !tolerates(resident->pod->spec.tolerations, taint);
    };
    return tellsOfMaintenance(taint) || std::ranges::count(poolOf(node).taints, taint) == 0 ||
           std::ranges::any_of(node.pods, wasThereBefore);
}

void Scene::without(PodIndex pod, const std::function<void()>& look) const {
    const ClusterChange removal = PodChange{pod, m_cluster.pod(pod), {}};
    m_cluster.apply(removal);
    look();
    m_cluster.revert(removal);
}

std::int64_t Scene::roomWhenEmpty(const NodeInfo& node, Symbol resource) const {
    const bool isSlots = resource == names::pods;
    std::int64_t room = isSlots ? node.allowedPods : node.allocatable.get(resource);
    for (const PodIndex pod : m_fixtures[static_cast<std::size_t>(node.index)])
        if (const PodInfoPtr& resident = m_cluster.pod(pod).info)
            room = addWrapping(room, isSlots ? 1 : resident->requested.get(resource), -1);
    return std::max<std::int64_t>(room, 0);
}

bool hasOtherSystem(const Node& node, const PodSpec& pod) {
    if (node.meta.labels.get(names::osLabel).str() != "windows")
        return false;
    const auto tellsOfWindows = [](Symbol key, Symbol value) {
        return (key.str() + value.str()).find("win") != std::string::npos;
    };
    for (const auto& [key, value] : pod.nodeSelector)
        if (tellsOfWindows(key, value))
            return false;
    if (pod.nodeAffinity.required)
        for (const NodeSelectorTerm& term : pod.nodeAffinity.required->terms)
            for (const Requirement& test : term.matchExpressions)
                if (test.op == Operator::In && !test.values.empty() && tellsOfWindows(test.key, test.values.front()))
                    return false;
    return true;
}

bool isZoneKey(Symbol key) {
    return key.str().ends_with("/zone");
}

} // namespace schedlab::diagnosis
