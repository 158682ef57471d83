#include "core/questions/plan/packing.h"

#include "core/framework/required_affinity.h"
#include "core/questions/diagnose/phrases.h"
#include "core/questions/why/cycle_view.h"
#include "core/simulation/pools/new_nodes.h"

#include <fmt/ranges.h>

#include <algorithm>
#include <cmath>
#include <unordered_set>

namespace schedlab {
namespace {

/// As many as the largest supported cluster has.
/// How many groups the choice of a machine looks ahead to.
constexpr std::size_t groupsConsidered = 40;

bool isMeantFor(const Pod& pod, const Node& node) {
    return matchesRequiredNodeAffinity(pod.spec, node) && !findBlockingTaint(node.taints, pod.spec.tolerations);
}

/// Where it can go depends on where other pods are, so a new node can open an old one to it.
bool dependsOnOtherPods(const PodSpec& spec) {
    return !spec.podAffinity.required.empty() ||
           std::ranges::count(spec.topologySpreadConstraints, WhenUnsatisfiable::DoNotSchedule,
                              &TopologySpreadConstraint::whenUnsatisfiable) > 0;
}

/// By its requests alone.
std::int64_t copiesThatFit(const PodInfo& pod, const Candidate& candidate) {
    if (!isMeantFor(*pod.pod, *candidate.offer.node))
        return 0;
    std::int64_t copies = candidate.podSlots;
    const auto limitBy = [&](Symbol resource) {
        if (const std::int64_t asked = pod.requested.get(resource); asked > 0)
            copies = std::min(copies, candidate.room.get(resource) / asked);
    };
    std::ranges::for_each(std::array{names::cpu, names::memory, names::ephemeralStorage}, limitBy);
    for (const auto& [resource, amount] : pod.requested.scalars)
        limitBy(resource);
    return std::max<std::int64_t>(copies, 0);
}

/// What it would take to put the pods that are left on one sort of node.
struct Estimate {
    const Candidate* candidate = nullptr;
    double nodes = 0;
    double idleCpu = 1;
    double idleMemory = 1;
    int nodesInZone = 0;
};

/// In hundredths, so that machines whose memory differs by a few pages tie.
double idleShare(double used, double nodes, std::int64_t room) {
    return room > 0 ? std::round(100 - 100 * used / (nodes * static_cast<double>(room))) : 100;
}

/// Moves the pods that a required affinity looks for to just before those that want them, so that no others take the
/// room beside them in between.
void putCompanionsFirst(const Cluster& cluster, std::vector<PodGroup>& queue) {
    const auto podOf = [&](const PodGroup& group) -> const Pod& { return *cluster.pod(group.pods.front()).info->pod; };
    // Each is moved once, so affinities that go in a circle end too.
    std::unordered_set<PodIndex> moved;
    for (auto group = queue.begin(); group != queue.end();) {
        const Pod& pod = podOf(*group);
        const auto& terms = pod.spec.podAffinity.required;
        const auto isCompanion = [&](const PodGroup& other) {
            return !moved.contains(other.pods.front()) && std::ranges::all_of(terms, [&](const PodAffinityTerm& term) {
                return term.labelSelector && term.labelSelector->matches(podOf(other).meta.labels);
            });
        };
        const auto companion = terms.empty() ? queue.end() : std::find_if(group + 1, queue.end(), isCompanion);
        if (companion == queue.end()) {
            ++group;
            continue;
        }
        moved.insert(companion->pods.front());
        std::rotate(group, companion, companion + 1);
    }
}

/// In the rounded amounts of a diagnosis. Empty when there is room, or the pod is not meant for such a node.
std::string whyTooSmall(const PodInfo& pod, const Candidate& candidate) {
    std::vector<std::string> asked;
    std::vector<std::string> room;
    for (const Symbol resource : {names::cpu, names::memory, names::ephemeralStorage}) {
        const std::int64_t free = std::max<std::int64_t>(candidate.room.get(resource), 0);
        if (pod.requested.get(resource) <= free)
            continue;
        asked.push_back(diagnosis::amountOf(resource, pod.requested.get(resource)));
        room.push_back(diagnosis::amountOf(resource, free));
    }
    if (asked.empty() || !isMeantFor(*pod.pod, *candidate.offer.node))
        return {};
    return fmt::format("it asks for {}, and there is room for only {}", listed(asked), listed(room));
}

} // namespace

Packer::Packer(TrialCluster& trial, std::span<const Pool> pools, std::vector<NodeIndex> earlier)
    : m_trial(trial),
      m_added(std::move(earlier)),
      m_all(trial.cluster().nodeOrder().begin(), trial.cluster().nodeOrder().end()) {
    for (const Pool& pool : pools) {
        m_allowances.emplace(pool.name, PoolAllowance(pool));
        for (const NodePtr& node : pool.nodes)
            ++m_nodesInZone[pairKey(pool.name, zoneOf(*node))];
    }
}

int& Packer::nodesInZoneOf(const Candidate& candidate) {
    return m_nodesInZone[pairKey(candidate.offer.pool, zoneOf(*candidate.offer.node))];
}

Symbol Packer::limitReachedBy(const Candidate& candidate) const {
    const auto allowance = m_allowances.find(candidate.offer.pool);
    return allowance == m_allowances.end() ? Symbol() : allowance->second.exceededBy(*candidate.offer.node);
}

NodeIndex Packer::addToTrial(const Candidate& candidate) {
    // No real node has a name with a space.
    std::vector<ObjectPtr> objects =
        nodeObjects(candidate.offer, Symbol(fmt::format("new node {}", m_added.size() + 1)));
    objects.insert(objects.end(), candidate.daemons.begin(), candidate.daemons.end());
    return m_trial.addNode(objects);
}

bool Packer::placeOnKnownNode(PodIndex pod, std::size_t& refusing) {
    if (dependsOnOtherPods(infoOf(pod).pod->spec))
        return m_trial.placeOnFirst(pod, m_all) != noNode;
    const NodeIndex node = m_trial.placeOnFirst(pod, std::span(m_added).subspan(refusing));
    while (refusing < m_added.size() && m_added[refusing] != node)
        ++refusing;
    return node != noNode;
}

/// The heaviest pool first, then the one that leaves the least idle. Within a pool, the machine of which the fewest
/// are needed, and then the zone with the fewest nodes.
std::vector<const Candidate*> Packer::ranked(std::span<const PodGroup> ahead) {
    std::vector<Estimate> estimates;
    for (const Candidate* candidate : ahead.front().candidates) {
        if (!limitReachedBy(*candidate).empty() ||
            !isMeantFor(*infoOf(ahead.front().pods.front()).pod, *candidate->offer.node))
            continue;
        double nodes = 0;
        double cpu = 0;
        double memory = 0;
        for (const PodGroup& group : ahead.first(std::min(ahead.size(), groupsConsidered))) {
            const PodInfo& pod = infoOf(group.pods.front());
            const auto count = static_cast<double>(group.pods.size());
            if (const std::int64_t copies = copiesThatFit(pod, *candidate); copies > 0) {
                nodes += count / static_cast<double>(copies);
                cpu += count * static_cast<double>(pod.requested.milliCpu);
                memory += count * static_cast<double>(pod.requested.memory);
            }
        }
        nodes = std::max(1.0, std::ceil(nodes - 1e-9));
        estimates.push_back({candidate, nodes, idleShare(cpu, nodes, candidate->room.milliCpu),
                             idleShare(memory, nodes, candidate->room.memory), nodesInZoneOf(*candidate)});
    }
    std::ranges::stable_sort(estimates, {}, [](const Estimate& each) {
        return std::tuple(each.nodes, each.idleCpu, each.idleMemory, each.nodesInZone);
    });
    std::unordered_map<Symbol, std::tuple<std::int32_t, double, double, std::size_t>> standings;
    for (const Estimate& each : estimates)
        standings.try_emplace(each.candidate->offer.pool, -each.candidate->weight, each.idleCpu, each.idleMemory,
                              standings.size());
    std::ranges::stable_sort(estimates, {},
                             [&](const Estimate& each) { return standings[each.candidate->offer.pool]; });
    std::vector<const Candidate*> order(estimates.size());
    std::ranges::transform(estimates, order.begin(), &Estimate::candidate);
    return order;
}

const Candidate* Packer::placeOnNewNode(PodIndex pod, std::span<const PodGroup> ahead) {
    if (m_added.size() >= mostNewNodes)
        return nullptr;
    for (const Candidate* candidate : ranked(ahead)) {
        const std::size_t before = m_trial.mark();
        const NodeIndex node = addToTrial(*candidate);
        if (m_trial.placeOnFirst(pod, {&node, 1}) == noNode) {
            m_trial.rollBackTo(before);
            continue;
        }
        m_added.push_back(node);
        m_all.push_back(node);
        ++nodesInZoneOf(*candidate);
        if (const auto allowance = m_allowances.find(candidate->offer.pool); allowance != m_allowances.end())
            allowance->second.take(*candidate->offer.node);
        return candidate;
    }
    return nullptr;
}

std::vector<const Candidate*> Packer::pack(std::vector<PodGroup> groups, const std::stop_token& stop) {
    std::vector<std::tuple<std::size_t, bool, double, std::size_t>> turns;
    for (const PodGroup& group : groups) {
        const PodInfo& pod = infoOf(group.pods.front());
        std::vector<std::uint64_t> places;
        double share = 0;
        for (const Candidate* candidate : group.candidates) {
            const std::uint64_t place = pairKey(candidate->offer.pool, zoneOf(*candidate->offer.node));
            if (copiesThatFit(pod, *candidate) == 0 || std::ranges::count(places, place) > 0)
                continue;
            places.push_back(place);
            share = std::max({share,
                              100 - idleShare(static_cast<double>(pod.requested.milliCpu), 1, candidate->room.milliCpu),
                              100 - idleShare(static_cast<double>(pod.requested.memory), 1, candidate->room.memory)});
        }
        const PodSpec& spec = pod.pod->spec;
        const bool isFree = !dependsOnOtherPods(spec) && spec.podAntiAffinity.required.empty() &&
                            std::ranges::none_of(spec.volumes, &PodVolume::usesClaim);
        turns.emplace_back(places.size(), isFree, -share, turns.size());
    }
    std::ranges::sort(turns);
    std::vector<PodGroup> queue;
    queue.reserve(groups.size());
    for (const auto& turn : turns)
        queue.push_back(std::move(groups[std::get<3>(turn)]));
    putCompanionsFirst(m_trial.cluster(), queue);

    std::vector<const Candidate*> added;
    for (std::size_t index = 0; index < queue.size(); ++index) {
        std::vector<PodIndex>& pods = queue[index].pods;
        std::ranges::reverse(pods);
        // What fails for one pod of a group fails for the rest.
        for (std::size_t refusing = 0; !pods.empty() && !stop.stop_requested(); pods.pop_back()) {
            if (placeOnKnownNode(pods.back(), refusing))
                continue;
            const Candidate* candidate = placeOnNewNode(pods.back(), std::span(queue).subspan(index));
            if (!candidate)
                break;
            added.push_back(candidate);
        }
    }
    return added;
}

std::string Packer::whyLeft(PodIndex pod, const PodGroup& group) {
    if (const std::string why = m_trial.whyNowhere(pod); !why.empty())
        return fmt::format("No node can take it: {}.", why);
    std::vector<const Candidate*> meant = group.candidates;
    std::erase_if(meant, [&](const Candidate* each) {
        return !matchesRequiredNodeAffinity(infoOf(pod).pod->spec, *each->offer.node);
    });
    if (meant.empty())
        return "No pool that may grow offers a node with the labels that it selects and the room that it asks for.";
    const auto isTolerated = [&](const Candidate* each) { return isMeantFor(*infoOf(pod).pod, *each->offer.node); };
    if (std::ranges::any_of(meant, isTolerated))
        std::erase_if(meant, std::not_fn(isTolerated));

    // For each pool, its roomiest node tells the most.
    std::ranges::stable_sort(meant, std::greater{}, [](const Candidate* each) { return each->room.milliCpu; });
    std::map<Symbol, std::string, Symbol::ByText> byPool;
    for (const Candidate* candidate : meant) {
        const std::size_t before = m_trial.mark();
        const std::string why = m_trial.whyNot(pod, addToTrial(*candidate));
        m_trial.rollBackTo(before);
        const Symbol pool = candidate->offer.pool;
        const std::string size = whyTooSmall(infoOf(pod), *candidate);
        if (!why.empty())
            byPool.try_emplace(
                pool, fmt::format("On a new node of the pool {}: {}.", pool, size.empty() ? asClause(why) : size));
        else if (const Symbol limit = limitReachedBy(*candidate); !limit.empty())
            byPool[pool] = fmt::format("The NodePool {} has reached its limit of {}.", pool, limit);
        else
            return m_added.size() < mostNewNodes ? "" : fmt::format("The plan stops at {} new nodes.", mostNewNodes);
    }
    std::vector<std::string> sentences;
    sentences.reserve(byPool.size());
    for (auto& [pool, sentence] : byPool)
        sentences.push_back(std::move(sentence));
    return fmt::to_string(fmt::join(sentences, " "));
}

} // namespace schedlab
