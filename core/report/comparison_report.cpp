#include "core/report/comparison_report.h"

#include "core/config/config_writer.h"
#include "core/questions/compare/comparison_words.h"
#include "core/report/report.h"

namespace schedlab {
namespace {

Section figuresSection(const Comparison& comparison) {
    Section section{"Figures", {.summary = headlineOf(comparison), .details = comparison.warnings}};
    section.body.table = {{"Figure", "A", "B", "Over " + counted(std::ssize(comparison.seeds), "seed")}};
    for (const MetricInfo& info : comparison.relevantMetrics())
        section.body.table.push_back({std::string(info.title),
                                      comparison.spread(0, info.metric).toString().append(info.unit),
                                      comparison.spread(1, info.metric).toString().append(info.unit),
                                      std::string(describe(comparison.difference(info.metric)))});
    return section;
}

Section zonesSection(const std::vector<ZoneUsage>& a, const std::vector<ZoneUsage>& b) {
    Section section{"Zones",
                    {.summary = "A zone's skew is the most pods that one workload has there over its emptiest zone."}};
    section.body.table = {{"Zone", "Nodes", "Pods A", "Pods B", "Skew A", "Skew B"}};
    for (std::size_t zone = 0; zone < std::min(a.size(), b.size()); ++zone)
        section.body.table.push_back({a[zone].name.str(), std::to_string(a[zone].nodes), std::to_string(a[zone].pods),
                                      std::to_string(b[zone].pods), std::to_string(a[zone].skew),
                                      std::to_string(b[zone].skew)});
    return section;
}

Section movedSection(const Comparison& comparison, std::size_t mostListed) {
    const std::size_t count = comparison.moved.size();
    Section section{
        "Pods that moved",
        {.summary = fmt::format("Under the seed {}, A and B disagree about {}{}.", comparison.seeds.front(),
                                counted(static_cast<std::int64_t>(count), "pod"),
                                count > mostListed ? fmt::format("; these are the first {}", mostListed) : "")}};
    const auto place = [](const Placement& placement) {
        return describe(placement) + (placement.byTie ? " (tie)" : "");
    };
    section.body.table = {{"Pod", "A", "B", "Seeds"}};
    for (const MovedPod& pod : std::span(comparison.moved).first(std::min(count, mostListed)))
        section.body.table.push_back({pod.pod, place(pod.placements[0]), place(pod.placements[1]),
                                      fmt::format("{} of {}", pod.seeds, comparison.seeds.size())});
    return section;
}

} // namespace

Sections comparisonSections(const Comparison& comparison, std::size_t mostPodsListed) {
    Sections sections{figuresSection(comparison)};
    if (comparison.sides[0].summary.zones.size() > 1)
        sections.push_back(zonesSection(comparison.sides[0].summary.zones, comparison.sides[1].summary.zones));
    if (!comparison.moved.empty())
        sections.push_back(movedSection(comparison, mostPodsListed));
    return sections;
}

std::string comparisonHtml(const Comparison& comparison, const std::array<std::string, 2>& configNames) {
    constexpr std::size_t mostPodsListed = 2000;
    std::string configs;
    for (std::size_t side = 0; side < 2; ++side) {
        config::Configuration shown = comparison.sides[side].run->inputs.config;
        for (config::Extender& extender : shown.extenders)
            extender.tls.reset(); // A report is passed around, and this may hold a private key.
        configs += fmt::format("<h2>Config {}: {}</h2>\n<pre>{}</pre>\n", "AB"[side], escapeHtml(configNames[side]),
                               escapeHtml(toYaml(config::minimalConfig(shown))));
    }
    return toHtml(fmt::format("A: {}, against B: {}", configNames[0], configNames[1]),
                  comparisonSections(comparison, mostPodsListed), configs);
}

} // namespace schedlab
