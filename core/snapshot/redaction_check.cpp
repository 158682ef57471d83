#include "core/document/loader.h"
#include "core/simulation/simulation.h"
#include "core/snapshot/redaction.h"

#include <sstream>
#include <unordered_map>

namespace schedlab {
namespace {

/// Null if it does not open, and then `problem` says why.
RunPtr runOfSnapshot(const Snapshot& snapshot, const std::function<void(Value&)>& rewrite, std::string& problem) {
    std::ostringstream text;
    writeSnapshot(text, snapshot, SnapshotFormat::Json, rewrite);
    LoadResult loaded = loadText(std::move(text).str());
    if (loaded.ok())
        return simulate(std::move(loaded.inputs));
    const Diagnostic& first = *std::ranges::find(loaded.diagnostics, Severity::Error, &Diagnostic::severity);
    problem = fmt::format("{}: {}", first.field, first.message);
    return nullptr;
}

/// The winners of the plain run's ties, by the names that the redacted run gives the same pods.
Value winnersOfTies(const Run& plain, const Run& redacted, Redaction& redaction) {
    std::unordered_map<PodIndex, const Pod*> renamed;
    for (const PodResult& result : redacted.pods)
        renamed[result.pod->index] = result.pod->pod.get();
    std::map<std::string, std::string> winners;
    for (const Cycle& cycle : plain.cycles)
        if (const auto pod = renamed.find(cycle.pod->index); cycle.tiedNodes > 1 && pod != renamed.end())
            winners.try_emplace(pod->second->meta.key(), redaction.rename(plain.nodeName(cycle.node).str()));
    Value preferences = Value::map();
    preferences.members().assign(winners.begin(), winners.end());
    return preferences;
}

/// Where the two runs part; empty if they never do.
std::string firstDifference(const Run& plain, const Run& redacted, Redaction& redaction) {
    for (std::size_t index = 0; index < plain.cycles.size(); ++index) {
        const Cycle& before = plain.cycles[index];
        const Cycle* after = index < redacted.cycles.size() ? &redacted.cycles[index] : nullptr;
        if (!after || before.outcome != after->outcome || before.feasibleNodes != after->feasibleNodes ||
            before.tiedNodes != after->tiedNodes || before.rejectedBy != after->rejectedBy ||
            before.victims.size() != after->victims.size() ||
            redaction.rename(plain.nodeName(before.node).str()) != redacted.nodeName(after->node).str())
            return fmt::format("cycle {}, of pod {}, ends otherwise", index + 1, before.podObject().meta.key());
    }
    return plain.cycles.size() == redacted.cycles.size() ? "" : "it has more cycles";
}

} // namespace

Diagnostics writeRedactedSnapshot(std::ostream& out, Snapshot snapshot, SnapshotFormat format) {
    expandPools(snapshot); // Their nodes get names and labels from a provider's rules, which know no pseudonyms.
    Redaction redaction(snapshot);
    Value preferences;
    const auto rewrite = [&](Value& manifest) {
        redaction.apply(manifest);
        if (!preferences.isNull() && manifest["kind"].text() == "Scenario")
            manifest["spec"]["preferences"] = preferences;
    };
    Diagnostics findings;
    for (const std::string& notice : redaction.notices())
        findings.push_back({Severity::Warning, {}, {}, notice});

    std::string problem;
    if (const RunPtr plain = runOfSnapshot(snapshot, {}, problem)) {
        RunPtr redacted = runOfSnapshot(snapshot, rewrite, problem);
        // The pods that replace others get their names only in a run that has gone the same way until then.
        for (int round = 0; round < 3 && redacted && !firstDifference(*plain, *redacted, redaction).empty(); ++round) {
            preferences = winnersOfTies(*plain, *redacted, redaction);
            snapshot.scenario["preferences"] = Value::map();
            redacted = runOfSnapshot(snapshot, rewrite, problem);
        }
        if (!redacted)
            findings.push_back({Severity::Error, {}, {}, "the redacted snapshot does not open: " + problem});
        else if (const std::string difference = firstDifference(*plain, *redacted, redaction); !difference.empty())
            findings.push_back(
                {Severity::Warning, {}, {}, "the redacted snapshot does not run as the original does: " + difference});
    }
    writeSnapshot(out, snapshot, format, rewrite);
    return findings;
}

} // namespace schedlab
