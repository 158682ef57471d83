#include "core/questions/why/cycle_view.h"

#include "core/plugins/resources/resource_scoring.h"
#include "core/questions/diagnose/survey.h"
#include "core/scheduler/cause_finder.h"

#include <cctype>

namespace schedlab {
namespace {

/// How much of its requests the pod would have to give up on this node, summed over the resources.
double shortfall(const Resources& wanted, const NodeInfo& node) {
    double sum = 0;
    for (const Symbol resource : requestedResources(wanted)) {
        const auto free = static_cast<double>(node.free(resource));
        sum += std::max(1 - free / static_cast<double>(wanted.get(resource)), 0.0) +
               (node.allocatable.get(resource) == 0 ? 1 : 0);
    }
    return sum;
}

} // namespace

const Step* CycleView::failedPreFilter() const {
    const auto found = std::ranges::find_if(m_detail->steps, [](const Step& step) {
        return step.point == ExtensionPoint::PreFilter && !step.status.isSuccess() && !step.status.isSkip();
    });
    return found == m_detail->steps.end() ? nullptr : &*found;
}

const CycleView::Obstacles& CycleView::obstaclesOn(const NodeDetail& node) const {
    if (m_obstacles.empty()) {
        const Cluster& state = cluster();
        const CauseFinder finder(m_inspector.framework(static_cast<std::size_t>(cycle().profile)), state, cycle().pod);
        m_obstacles.reserve(m_detail->nodes.size());
        for (const NodeDetail& each : m_detail->nodes) {
            std::vector<PluginCause> found;
            if (failsSomewhere(each))
                found = finder.on(state.node(each.index));
            // Of an extender, only its message is known.
            for (std::size_t filter = 0; filter < each.filters.size(); ++filter)
                if (const Symbol plugin = m_detail->filters[filter];
                    each.filters[filter].rejects() && std::ranges::count(found, plugin, &PluginCause::plugin) == 0)
                    found.push_back({plugin, cause::Other{each.filters[filter].status.message()}});
            Obstacles& obstacles = m_obstacles.emplace_back(Obstacles{diagnosis::withCordonOnce(std::move(found))});
            for (const Cause& cause : obstacles.causes)
                if (const auto intent = diagnosis::intentAgainst(cause))
                    obstacles.against |= 0x80U >> static_cast<unsigned>(*intent);
            m_leastAgainst = std::min(m_leastAgainst, obstacles.against);
        }
    }
    return m_obstacles[static_cast<std::size_t>(&node - m_detail->nodes.data())];
}

const std::vector<Cause>& CycleView::causesOn(const NodeDetail& node) const {
    return obstaclesOn(node).causes;
}

bool CycleView::isMeantFor(const NodeDetail& node) const {
    const unsigned against = obstaclesOn(node).against;
    return against == m_leastAgainst;
}

std::vector<const NodeDetail*> CycleView::nearestMisses() const {
    using Distance = std::tuple<bool, double, std::string_view>;
    std::vector<std::pair<Distance, const NodeDetail*>> misses;
    const Cluster& state = cluster();
    for (const NodeDetail& node : m_detail->nodes) {
        if (!failsSomewhere(node) || !isMeantFor(node))
            continue;
        const auto failures = static_cast<double>(std::ranges::count_if(node.filters, &FilterCell::rejects));
        misses.push_back({{node.fate == NodeFate::RuledOut,
                           failures + shortfall(cycle().pod->requested, state.node(node.index)), nameOf(node).str()},
                          &node});
    }
    std::ranges::sort(misses);
    std::vector<const NodeDetail*> nodes;
    nodes.reserve(misses.size());
    for (const auto& [distance, node] : misses)
        nodes.push_back(node);
    return nodes;
}

bool failsSomewhere(const NodeDetail& node) {
    return node.fate == NodeFate::RuledOut || std::ranges::any_of(node.filters, &FilterCell::rejects);
}

std::string asClause(std::string summary) {
    // Only a plain word loses its capital: not NodeAffinity, nor GPU.
    const auto wordEnd = summary.begin() + static_cast<std::ptrdiff_t>(std::min(summary.find(' '), summary.size()));
    const auto isUpper = [](char letter) { return std::isupper(static_cast<unsigned char>(letter)) != 0; };
    if (std::count_if(summary.begin(), wordEnd, isUpper) == 1)
        summary.front() = static_cast<char>(std::tolower(static_cast<unsigned char>(summary.front())));
    return summary;
}

void absorb(Explanation& whole, const Explanation& part) {
    for (const std::string& detail : part.details)
        if (detail != part.summary + '.' && std::ranges::count(whole.details, detail) == 0)
            whole.details.push_back(detail);
    std::ranges::copy(part.objects, std::back_inserter(whole.objects));
    if (whole.table.empty())
        whole.table = part.table;
}

} // namespace schedlab
