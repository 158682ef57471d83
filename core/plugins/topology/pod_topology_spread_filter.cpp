#include "core/plugins/topology/pod_topology_spread.h"

#include "core/framework/cause_words.h"
#include "core/framework/scoring.h"
#include "core/plugins/topology/domain_pods.h"
#include "core/plugins/topology/spread_constraints.h"

#include <limits>

namespace schedlab {
namespace {

constexpr std::int32_t noCount = std::numeric_limits<std::int32_t>::max();

/// The peers in each domain of one DoNotSchedule rule.
struct SpreadCounts {
    /// By Domain; noCount for one in which no node is eligible.
    std::vector<std::int32_t> peers;
    std::int32_t eligibleDomains = 0;
    /// With the runner-up at hand, a change to one domain needs no new search for the minimum.
    Domain emptiest = noDomain;
    std::int32_t fewest = noCount;
    std::int32_t secondFewest = noCount;
    bool selectsItself = false;
};

struct HardSpreading {
    std::vector<SpreadRule> rules;
    std::vector<SpreadCounts> counts;
};

struct Skew {
    std::int64_t peers;
    std::int64_t self;
    std::int64_t minimum;

    std::int64_t value() const { return peers + self - minimum; }
};

bool isEligible(const HardSpreading& spreading, const SpreadRule& rule, const Pod& pod, const NodeInfo& node) {
    return hasAllKeys(spreading.rules, node.index) && rule.includes(pod, node);
}

/// By Domain; noCount for one in which no node is eligible.
std::vector<std::int32_t> peersOnEligibleNodes(const HardSpreading& spreading, const SpreadRule& rule,
                                               const CycleState& state) {
    const Cluster& cluster = state.cluster();
    const Pod& pod = state.pod();
    const bool needsOnlyItsOwnKey = std::ranges::all_of(
        spreading.rules, [&](const SpreadRule& other) { return &other == &rule || other.topology->coversAllNodes; });
    std::vector<std::int32_t> peers(rule.topology->values.size());
    const auto peersAt = [&](NodeIndex node) -> std::int32_t& {
        return peers[static_cast<std::size_t>(rule.topology->domainOf(node))];
    };
    if (needsOnlyItsOwnKey) {
        peers = rule.includedPeers(pod, cluster);
    } else {
        for (const auto [node, count] : *rule.peers)
            if (isEligible(spreading, rule, pod, cluster.node(node)))
                peersAt(node) += count;
    }
    if (needsOnlyItsOwnKey && rule.includesEveryNode(pod))
        return peers;

    std::ranges::replace(peers, 0, noCount);
    auto inDoubt = std::ranges::count(peers, noCount);
    for (const NodeIndex node : cluster.nodeOrder()) {
        if (inDoubt == 0)
            break;
        if (rule.topology->domainOf(node) != noDomain && peersAt(node) == noCount &&
            isEligible(spreading, rule, pod, cluster.node(node))) {
            peersAt(node) = 0;
            --inDoubt;
        }
    }
    return peers;
}

SpreadCounts countPeers(const HardSpreading& spreading, const SpreadRule& rule, const CycleState& state) {
    SpreadCounts counts{.peers = peersOnEligibleNodes(spreading, rule, state),
                        .selectsItself = rule.selects(state.pod())};
    for (std::size_t domain = 0; domain < counts.peers.size(); ++domain) {
        const std::int32_t peers = counts.peers[domain];
        counts.eligibleDomains += peers == noCount ? 0 : 1;
        counts.secondFewest = std::min(counts.secondFewest, std::max(peers, counts.fewest));
        if (peers < counts.fewest) {
            counts.fewest = peers;
            counts.emptiest = static_cast<Domain>(domain);
        }
    }
    return counts;
}

bool lacksDomains(const SpreadRule& rule, const SpreadCounts& counts) {
    return counts.eligibleDomains < rule.constraint->minDomains.value_or(1);
}

/// The node must have the rule's label.
Skew skewOn(const HardSpreading& spreading, std::size_t index, const Pod& pod, const NodeInfo& node) {
    const SpreadRule& rule = spreading.rules[index];
    const SpreadCounts& counts = spreading.counts[index];
    const Domain domain = rule.topology->domainOf(node.index);
    const std::int32_t peers = counts.peers[static_cast<std::size_t>(domain)];
    Skew skew{peers == noCount ? 0 : peers, counts.selectsItself ? 1 : 0, counts.fewest};
    if (!node.trialPods.empty() && isEligible(spreading, rule, pod, node)) {
        // As upstream, this takes off a terminating pod too, although it was never counted.
        for (const auto& [info, sign] : node.trialPods)
            skew.peers += info->pod->meta.ns == pod.meta.ns && rule.selects(*info->pod) ? sign : 0;
        skew.minimum =
            std::min<std::int64_t>(skew.peers, domain == counts.emptiest ? counts.secondFewest : counts.fewest);
    }
    if (lacksDomains(rule, counts))
        skew.minimum = 0;
    return skew;
}

bool isCountedPeer(const SpreadRule& rule, const Pod& pod, const Pod& other) {
    return other.meta.ns == pod.meta.ns && !other.meta.deletionTimestamp && rule.selects(other);
}

/// How the node stands by one rule, whether or not it fails it. Without the peers' names.
cause::Spread standingOn(const HardSpreading& spreading, std::size_t index, const Pod& pod, const NodeInfo& node) {
    using Problem = cause::Spread::Problem;
    const SpreadRule& rule = spreading.rules[index];
    const SpreadCounts& counts = spreading.counts[index];
    cause::Spread spread{
        .problem = Problem::NoLabel, .constraint = *rule.constraint, .eligibleDomains = counts.eligibleDomains};
    if (const auto& own = pod.spec.topologySpreadConstraints; own.empty())
        spread.constraint.labelSelector = rule.selector;
    else
        spread.index = static_cast<std::size_t>(rule.constraint - own.data());
    const Domain domain = rule.topology->domainOf(node.index);
    if (domain == noDomain)
        return spread;
    const Skew skew = skewOn(spreading, index, pod, node);
    spread.problem = lacksDomains(rule, counts) ? Problem::TooFewDomains : Problem::Skew;
    spread.domain = rule.topology->valueOf(domain);
    spread.peers = skew.peers + skew.self;
    spread.emptiestDomain = rule.topology->valueOf(counts.emptiest);
    spread.fewest = skew.minimum;
    return spread;
}

/// The counts of a few domains, the node's own and the emptiest among them.
void tabulateDomains(const SpreadRule& rule, const SpreadCounts& counts, Domain own, Explanation& explanation) {
    constexpr Domain shown = 6;
    if (explanation.table.empty())
        explanation.table.push_back({"domain", "peers"});
    for (Domain domain = 0; domain < std::ssize(counts.peers); ++domain)
        if (const std::int32_t peers = counts.peers[static_cast<std::size_t>(domain)];
            domain < shown || domain == own || domain == counts.emptiest)
            explanation.table.push_back(
                {rule.topology->describe(domain), peers == noCount ? "not eligible" : std::to_string(peers)});
}

} // namespace

PreFilterResult PodTopologySpread::preFilter(CycleState& state) const {
    auto rules = spreadRules(state.pod(), state.cluster(), m_args, WhenUnsatisfiable::DoNotSchedule);
    if (rules.empty())
        return Status::skip();
    auto& spreading = state.write<HardSpreading>({std::move(rules)});
    for (const SpreadRule& rule : spreading.rules)
        spreading.counts.push_back(countPeers(spreading, rule, state));
    return Status::success();
}

Status PodTopologySpread::withoutPreFilter(CycleState& /*state*/) const {
    return missingState("reading", "PreFilterPodTopologySpread");
}

Status PodTopologySpread::filter(const CycleState& state, const NodeInfo& node) const {
    const auto& spreading = state.read<HardSpreading>();
    for (std::size_t index = 0; index < spreading.rules.size(); ++index) {
        const SpreadRule& rule = spreading.rules[index];
        if (rule.topology->domainOf(node.index) == noDomain)
            return Status::unresolvable(m_missingLabel);
        if (skewOn(spreading, index, state.pod(), node).value() > rule.constraint->maxSkew)
            return Status::unschedulable(m_skewed);
    }
    return Status::success();
}

bool PodTopologySpread::filterAll(const CycleState& state, NodeList nodes, std::span<Status> statuses) const {
    const auto& spreading = state.read<HardSpreading>();
    bool allPass = true;
    // Backwards, so that the first rule that a node fails has the last word.
    for (std::size_t index = spreading.rules.size(); index-- > 0;) {
        const SpreadRule& rule = spreading.rules[index];
        const SpreadCounts& counts = spreading.counts[index];
        const Topology& topology = *rule.topology;
        const Skew ofEmptyDomain{0, counts.selectsItself ? 1 : 0, lacksDomains(rule, counts) ? 0 : counts.fewest};
        const std::int64_t mostPeers = rule.constraint->maxSkew - ofEmptyDomain.value();
        for (std::size_t position = 0; position < nodes.size(); ++position) {
            if (!nodes[position]->trialPods.empty())
                return filterEach(*this, state, nodes, statuses);
            const Domain domain = topology.domainOf(nodes[position]->index);
            const std::int32_t peers = domain == noDomain ? 0 : counts.peers[static_cast<std::size_t>(domain)];
            if (domain != noDomain && (peers == noCount ? 0 : peers) <= mostPeers)
                continue;
            statuses[position] =
                domain == noDomain ? Status::unresolvable(m_missingLabel) : Status::unschedulable(m_skewed);
            allPass = false;
        }
    }
    return allPass;
}

std::vector<Cause> PodTopologySpread::causes(const CycleState& state, const NodeInfo& node) const {
    const auto& spreading = state.read<HardSpreading>();
    std::vector<Cause> found;
    for (std::size_t index = 0; index < spreading.rules.size(); ++index) {
        const SpreadRule& rule = spreading.rules[index];
        cause::Spread spread = standingOn(spreading, index, state.pod(), node);
        if (spread.problem != cause::Spread::Problem::NoLabel && spread.skew() <= rule.constraint->maxSkew)
            continue;
        spread.pods = refsOf(
            DomainPods::firstFew(state.cluster(), *rule.peers, *rule.topology, rule.topology->domainOf(node.index),
                                 [&](const Pod& other) { return isCountedPeer(rule, state.pod(), other); }));
        found.emplace_back(std::move(spread));
    }
    return found;
}

Explanation PodTopologySpread::explainFilter(const CycleState& state, const NodeInfo& node) const {
    const auto& spreading = state.read<HardSpreading>();
    Explanation explanation = explainCauses(causes(state, node), state.pod().meta.ns, "The skew stays within maxSkew");
    for (std::size_t index = 0; index < spreading.rules.size(); ++index) {
        const SpreadRule& rule = spreading.rules[index];
        const Domain domain = rule.topology->domainOf(node.index);
        if (domain == noDomain) {
            explanation.details.push_back(fmt::format(
                "A DoNotSchedule constraint rules out every node without the label {}.", rule.topology->key));
            continue;
        }
        const cause::Spread spread = standingOn(spreading, index, state.pod(), node);
        explanation.details.push_back(
            fmt::format("Of the {}, {} would have {}, against {}: a skew of {}, where maxSkew is {}.",
                        rule.describePeers(), rule.topology->describe(domain), spread.peers, describeFewest(spread),
                        spread.skew(), rule.constraint->maxSkew));
        const DomainPods near =
            DomainPods::find(state.cluster(), *rule.peers, *rule.topology, domain,
                             [&](const Pod& other) { return isCountedPeer(rule, state.pod(), other); });
        if (near.count > 0)
            explanation.details.push_back(fmt::format("It has {} now.", near.mention(explanation)));
        tabulateDomains(rule, spreading.counts[index], domain, explanation);
    }
    if (auto origin = describeDefaultSpreading(state.pod()))
        explanation.details.push_back(std::move(*origin));
    return explanation;
}

bool PodTopologySpread::isWorthRetrying(const ClusterEvent& event, const PodInfo& info, const Cluster& cluster) const {
    if (event.kind() == Kind::Node) {
        const Node* before = event.old<Node>();
        const Node* after = event.now<Node>();
        return !before || !after || before->meta.labels != after->meta.labels || before->taints != after->taints;
    }
    if (event.isOwnUpdate())
        return true;
    const Pod& pod = *info.pod;
    if ((event.after ? event.after : event.before)->meta.ns != pod.meta.ns)
        return false;
    return std::ranges::any_of(spreadRules(pod, cluster, m_args, WhenUnsatisfiable::DoNotSchedule),
                               [&](const SpreadRule& rule) {
                                   const auto isPeer = [&](const Pod* other) { return other && rule.selects(*other); };
                                   return isPeer(event.old<Pod>()) != isPeer(event.now<Pod>());
                               });
}

} // namespace schedlab
