#include "core/questions/check/check_words.h"

#include "core/questions/common/target.h"
#include "core/questions/diagnose/diagnosis_words.h"

#include <fmt/ranges.h>

#include <algorithm>

namespace schedlab {
namespace {

constexpr std::size_t findingsListed = 30;
constexpr std::size_t findingsExplained = 10;

std::string summaryOf(const Finding& finding) {
    return fmt::format("{} {}.", describe(finding.workload), finding.predicate);
}

/// The cause, and the best remedy.
Sections explanationOf(const Problem& problem) {
    Sections sections{causeSection(problem)};
    const std::vector<Remedy> best(problem.remedies.begin(),
                                   problem.remedies.begin() + (problem.remedies.empty() ? 0 : 1));
    std::ranges::move(remedySections(best, problem.caveat), std::back_inserter(sections));
    return sections;
}

/// With `explanations`, the first findings that need no loss are explained there. The others get their cause in a line.
void listFindings(Explanation& body, std::span<const Finding> findings, Sections* explanations = nullptr) {
    for (const Finding& finding : findings.first(std::min(findings.size(), findingsListed))) {
        body.details.push_back(summaryOf(finding));
        if (finding.diagnosis && explanations && finding.losses.empty() && body.details.size() <= findingsExplained)
            std::ranges::move(explanationOf(*finding.diagnosis), std::back_inserter(*explanations));
        else if (finding.diagnosis)
            body.details.back() += ' ' + finding.diagnosis->cause.summary;
        if (const std::optional<ObjectRef> object = finding.workload.objectRef())
            body.objects.push_back(*object);
    }
    if (findings.size() > findingsListed)
        body.details.push_back(fmt::format("There are {} more; the JSON has all.", findings.size() - findingsListed));
}

std::string verdictOf(const CheckResult& result, std::int64_t failing) {
    if (failing == 0)
        return result.hasChange ? "The check passes: the change makes nothing worse."
                                : "The check passes: every workload has its pods.";
    return fmt::format("The check fails with {}.", counted(failing, result.hasChange ? "new finding" : "finding"));
}

} // namespace

Sections checkSections(const CheckResult& result) {
    const std::span<const Finding> all = result.findings;
    const auto failing = std::ranges::count_if(all, [&](const Finding& each) { return result.fails(each); });
    const std::span<const Finding> old = all.subspan(static_cast<std::size_t>(failing));
    Explanation verdict{verdictOf(result, failing)};
    Sections sections;
    listFindings(verdict, all.first(static_cast<std::size_t>(failing)), &sections);
    verdict.details.push_back(fmt::to_string(fmt::join(result.coverage, " ")));
    sections.insert(sections.begin(), Section{"Check", std::move(verdict)});
    if (!old.empty()) {
        Explanation body{fmt::format("{} {} not fail the check, as the change does not make {} worse.",
                                     counted(std::ssize(old), "finding"), old.size() == 1 ? "does" : "do",
                                     old.size() == 1 ? "it" : "them")};
        listFindings(body, old);
        sections.push_back({"There before the change", std::move(body)});
    }
    return sections;
}

Value checkFields(const CheckResult& result) {
    Value findings = Value::list();
    for (const Finding& finding : result.findings) {
        Value& entry = findings.append(Value::map({{"rule", finding.rule},
                                                   {"workload", toValue(finding.workload)},
                                                   {"summary", summaryOf(finding)},
                                                   {"new", finding.isNew},
                                                   {"pods", finding.pods}}));
        if (!finding.losses.empty())
            entry["losses"] = listOf(finding.losses);
        if (!finding.diagnosis)
            continue;
        const Value diagnosis = toValue(*finding.diagnosis);
        for (const char* key : {"cause", "remedies"})
            entry[key] = diagnosis[key];
    }
    return Value::map({{"ok", result.isOk()}, {"findings", findings}});
}

} // namespace schedlab
