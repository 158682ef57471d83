#include "core/report/comparison_report.h"

#include "core/config/config_writer.h"
#include "core/questions/compare/comparison_words.h"
#include "core/questions/compare/release_sides.h"
#include "core/report/report.h"

namespace schedlab {
namespace {

Section figuresSection(const Comparison& comparison) {
    const ComparisonVerdict verdict = verdictOf(comparison);
    Section section{"Verdict", {.summary = verdict.summary, .details = verdict.details, .table = {{"Figure"}}}};
    auto& table = section.body.table;
    for (const ComparedSide& side : comparison.sides)
        table[0].push_back(side.label);
    table[0].push_back("Over " + counted(std::ssize(comparison.seeds), "seed"));
    for (const MetricInfo& info : comparison.relevantMetrics()) {
        table.push_back({std::string(info.title)});
        for (std::size_t side = 0; side < comparison.sides.size(); ++side)
            table.back().push_back(comparison.text(side, info.metric));
        table.back().push_back(standingOn(comparison, info.metric));
    }
    return section;
}

Section zonesSection(const Comparison& comparison) {
    return {"Zones",
            {.summary = "A zone's skew is the most pods that one workload has there over its emptiest zone.",
             .table = zoneTable(comparison)}};
}

Section movedSection(const Comparison& comparison, const ComparedSide& side, std::size_t mostListed) {
    const std::string& first = comparison.sides[0].label;
    const std::size_t count = side.moved.size();
    Section section{
        comparison.sides.size() == 2 ? "Pods that moved" : "Pods that moved under " + side.label,
        {.summary = fmt::format("Under the seed {}, {} and {} disagree about {}{}.", comparison.seeds.front(), first,
                                side.label, counted(static_cast<std::int64_t>(count), "pod"),
                                count > mostListed ? fmt::format("; these are the first {}", mostListed) : "")}};
    const auto place = [](const PodEnding& placement) {
        return describe(placement) + (placement.byTie ? " (tie)" : "");
    };
    section.body.table = {{"Pod", first, side.label, "Seeds"}};
    for (const MovedPod& pod : std::span(side.moved).first(std::min(count, mostListed)))
        section.body.table.push_back({pod.pod, place(pod.placements[0]), place(pod.placements[1]),
                                      fmt::format("{} of {}", pod.seeds, comparison.seeds.size())});
    return section;
}

} // namespace

Sections comparisonSections(const Comparison& comparison, std::size_t mostPodsListed) {
    Sections sections{figuresSection(comparison)};
    if (std::ranges::count(comparison.relevantMetrics(), Metric::ZoneSkew, &MetricInfo::metric) > 0)
        sections.push_back(zonesSection(comparison));
    for (const ComparedSide& side : comparison.sides)
        if (!side.moved.empty())
            sections.push_back(movedSection(comparison, side, mostPodsListed));
    if (auto table = releaseTable(comparison); !table.empty())
        sections.push_back({"Releases", {.summary = "The releases differ in this.", .table = std::move(table)}});
    return sections;
}

std::string comparisonHtml(const Comparison& comparison) {
    constexpr std::size_t mostPodsListed = 2000;
    std::string configs;
    std::vector<std::string> labels;
    std::vector<Release> releases;
    for (const ComparedSide& side : comparison.sides) {
        config::Configuration shown = side.run->inputs.config;
        for (config::Extender& extender : shown.extenders)
            extender.tls.reset(); // A report is passed around, and this may hold a private key.
        configs += fmt::format("<h2>{}</h2>\n<p>{}, on Kubernetes {}</p>\n<pre>{}</pre>\n", escapeHtml(side.label),
                               escapeHtml(side.name), escapeHtml(side.run->inputs.release.title()),
                               escapeHtml(toYaml(config::minimalConfig(shown))));
        labels.push_back(side.label);
        releases.push_back(side.run->inputs.release);
    }
    Sections sections = comparisonSections(comparison, mostPodsListed);
    std::ranges::copy(comparison.warnings, std::back_inserter(sections[0].body.details));
    return toHtml("A comparison of " + listed(labels), sections, configs, releases);
}

} // namespace schedlab
