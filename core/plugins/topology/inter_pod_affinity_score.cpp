#include "core/plugins/topology/inter_pod_affinity.h"

#include "core/framework/scoring.h"
#include "core/plugins/topology/affinity_terms.h"
#include "core/plugins/topology/domain_pods.h"
#include "core/plugins/topology/domain_sums.h"

#include <fmt/ranges.h>

namespace schedlab {
namespace {

/// A term, the pod's own or that of running pods, with what each pod that it concerns adds to its domain.
struct Pull {
    const PodAffinityTerm* term;
    /// Null for one of the pod's own terms, which has a query instead.
    const TermGroup* group;
    PodQuery query;
    const NodeCounts* pods;
    std::int64_t weight;
};

struct AffinityScoring {
    std::vector<Pull> pulls;
    DomainSums sums;
};

std::int64_t stretchedToRange(std::int64_t score, std::int64_t lowest, std::int64_t highest) {
    if (highest == lowest)
        return 0;
    return static_cast<std::int64_t>(maxNodeScore *
                                     (static_cast<double>(score - lowest) / static_cast<double>(highest - lowest)));
}

} // namespace

Status InterPodAffinity::preScore(CycleState& state, NodeList /*feasible*/) const {
    const Cluster& cluster = state.cluster();
    const Pod& pod = state.pod();
    if (!state.podInfo().hasAffinityTerms && cluster.index<AffinityTermIndex>().isEmpty())
        return Status::skip();
    auto& [pulls, sums] = state.write<AffinityScoring>();
    const auto weightOf = [this](TermRole role, const PodAffinityTerm& term) -> std::int64_t {
        if (role == TermRole::RequiredAffinity)
            return m_args.hardPodAffinityWeight;
        return role == TermRole::PreferredAffinity ? term.weight : -term.weight;
    };

    for (const TermRole role : {TermRole::PreferredAffinity, TermRole::PreferredAntiAffinity}) {
        for (const PodAffinityTerm& term : termsOf(pod, role)) {
            const PodQuery query = queryFor(term, pod.meta.ns, cluster);
            pulls.push_back(
                {&term, nullptr, query, &cluster.index<PodCountIndex>().count(query), weightOf(role, term)});
        }
    }
    if (pulls.empty() && m_args.ignorePreferredTermsOfExistingPods)
        return Status::skip();
    for (const TermGroup* group :
         cluster.index<AffinityTermIndex>().selecting(pod, namespaceLabels(cluster, pod.meta.ns)))
        if (group->role != TermRole::RequiredAntiAffinity && weightOf(group->role, group->term) != 0)
            pulls.push_back({&group->term, group, {}, &group->carriers, weightOf(group->role, group->term)});

    std::int64_t podsThatCount = 0;
    for (const Pull& pull : pulls)
        podsThatCount += sums.add(cluster.index<TopologyIndex>().of(pull.term->topologyKey), *pull.pods, pull.weight);
    return podsThatCount == 0 ? Status::skip() : Status::success();
}

Status InterPodAffinity::withoutPreScore(CycleState& /*state*/, NodeList /*feasible*/) const {
    return missingState("failed to read", "PreScoreInterPodAffinity");
}

NodeScore InterPodAffinity::score(const CycleState& state, const NodeInfo& node) const {
    return state.read<AffinityScoring>().sums.at(node.index);
}

Status InterPodAffinity::scoreAll(const CycleState& state, NodeList nodes, std::span<std::int64_t> scores) const {
    return scoreEach(*this, state, nodes, scores);
}

bool InterPodAffinity::normalizeScore(const CycleState& /*state*/, NodeList /*nodes*/,
                                      std::span<std::int64_t> scores) const {
    const auto [lowest, highest] = std::ranges::minmax(scores);
    for (std::int64_t& each : scores)
        each = stretchedToRange(each, lowest, highest);
    return true;
}

Explanation InterPodAffinity::explainScore(const CycleState& state, const ScoreContext& context) const {
    Explanation explanation;
    std::multimap<std::string, std::pair<std::int64_t, std::int64_t>> parts; // By sentence, so that the order is fixed.
    for (const Pull& pull : state.read<AffinityScoring>().pulls) {
        const Topology& topology = *state.cluster().index<TopologyIndex>().of(pull.term->topologyKey);
        const Domain domain = topology.domainOf(context.node().index);
        const DomainPods near = DomainPods::find(state.cluster(), *pull.pods, topology, domain, [&](const Pod& pod) {
            return pull.group ? pull.group->isCarriedBy(pod) : pull.query.matches(pod);
        });
        if (near.count == 0)
            continue;
        const std::string selector = toString(*pull.term->labelSelector);
        const std::string_view wish = pull.weight > 0 ? "be near" : "avoid";
        parts.emplace(
            pull.group ? fmt::format("In {}, {} would like to {} pods with {}: {:+} each.", topology.describe(domain),
                                     near.mention(explanation), wish, selector, pull.weight)
                       : fmt::format("The pod would like to {} pods with {}, and {} has {}: {:+} each.", wish, selector,
                                     topology.describe(domain), near.mention(explanation), pull.weight),
            std::pair(near.count, pull.weight));
    }
    std::vector<std::string> products;
    std::int64_t attracting = 0;
    std::int64_t repelling = 0;
    for (const auto& [sentence, part] : parts) {
        explanation.details.push_back(sentence);
        products.push_back(fmt::format("{}×{}", part.first, part.second));
        (part.second > 0 ? attracting : repelling) += part.first;
    }
    std::vector<std::string> near;
    if (attracting > 0)
        near.push_back(counted(attracting, "pod") + " that affinity draws it to");
    if (repelling > 0)
        near.push_back(counted(repelling, "pod") + " that anti-affinity keeps it from");
    explanation.summary = near.empty() ? "Is near no pod that an affinity term concerns" : "Is near " + listed(near);

    const std::int64_t raw = context.raw[context.position];
    const auto [lowest, highest] = std::ranges::minmax(context.raw);
    explanation.working = {
        fmt::format("{} = {}", products.empty() ? "no term applies" : fmt::to_string(fmt::join(products, " + ")), raw),
        lowest == highest ? "the same on every node, so normalized = 0"
                          : fmt::format("100 × ({} − {}) / ({} − {}) = {}", raw, lowest, highest, lowest,
                                        stretchedToRange(raw, lowest, highest))};
    return explanation;
}

} // namespace schedlab
