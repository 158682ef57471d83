#include "core/scheduler/cause_finder.h"

#include "core/framework/cause_words.h"

namespace schedlab {

CauseFinder::CauseFinder(const Framework& framework, const Cluster& cluster, PodInfoPtr pod)
    : m_framework(framework), m_state(cluster, std::move(pod)) {
    std::vector<Status> statuses;
    statuses.reserve(framework.preFilter.size());
    for (const auto& hook : framework.preFilter) {
        auto [status, nodeNames] = hook.plugin->preFilter(m_state);
        const bool refuses = !status.isSuccess() && !status.isSkip();
        statuses.push_back(refuses ? Status::skip() : status);
        if (!refuses && nodeNames) {
            std::ranges::sort(*nodeNames, Symbol::ByText{});
            m_narrowings.push_back({hook.name, std::move(*nodeNames)});
        }
        if (!refuses)
            continue;
        for (Cause& found : orMessage(hook.plugin->explainPreFilter(m_state).causes, status)) {
            // Several volume plugins stumble over the same claim.
            const auto isSame = [&](const PluginCause& earlier) { return describe(earlier.cause) == describe(found); };
            if (std::ranges::none_of(m_everywhere, isSame))
                m_everywhere.push_back({hook.name, std::move(found)});
        }
    }
    m_filters = FilterChain(framework, m_state, statuses);
    m_asked = m_filters.filters();
}

std::vector<PluginCause> CauseFinder::on(const NodeInfo& node) const {
    std::vector<PluginCause> found;
    for (const int filter : m_asked) {
        for (Cause& each : m_filters.causes(m_state, node, filter)) {
            const auto* claim = std::get_if<cause::VolumeClaim>(&each);
            const bool isKnown = claim && std::ranges::any_of(m_everywhere, [claim](const PluginCause& general) {
                                     const auto* other = std::get_if<cause::VolumeClaim>(&general.cause);
                                     return other && other->claim == claim->claim && other->problem == claim->problem;
                                 });
            if (!isKnown)
                found.push_back({m_framework.filter[static_cast<std::size_t>(filter)].name, std::move(each)});
        }
    }
    for (const auto& [plugin, nodeNames] : m_narrowings)
        if (!std::ranges::binary_search(nodeNames, node.name, Symbol::ByText{}) &&
            std::ranges::count(found, plugin, &PluginCause::plugin) == 0)
            found.push_back({plugin, cause::Other{fmt::format("{} allows only other nodes, by name", plugin)}});
    return found;
}

} // namespace schedlab
