#include "core/base/one_of.h"
#include "core/document/edits.h"
#include "core/questions/why/why.h"
#include "core/simulation/simulation.h"
#include "core/text/json_reader.h"
#include "core/text/yaml_reader.h"
#include "tests/fuzz/readers.h"

#include <random>

namespace schedlab::fuzz {
namespace {

constexpr std::size_t mostCyclesExplained = 3;
/// A run cannot be stopped while it makes its first pods, and a large one takes the time of thousands of inputs.
constexpr std::int64_t mostReplicas = 200;

Document documentOf(std::string text) {
    return *Document::open({{}, {{inputStart().file.str(), std::move(text)}}});
}

/// All that a reading tells its user.
std::string summaryOf(const Document& document) {
    std::string summary;
    for (const Diagnostic& found : document.snapshot()->diagnostics)
        summary += toString(found) + '\n';
    for (std::size_t index = 0; index < document.manifestCount(); ++index) {
        const Manifest& manifest = document.manifest(index);
        summary += fmt::format("{} {}/{} at {}-{} {}\n", manifest.kind, manifest.ns, manifest.name,
                               document.place(index).begin(), document.place(index).end(), manifest.object != nullptr);
    }
    return summary;
}

void requireSameAsAfresh(const Document& spliced, const Document& fresh) {
    const std::string got = summaryOf(spliced);
    const std::string wanted = summaryOf(fresh);
    require(got == wanted, fmt::format("{}\nspliced:\n{}afresh:\n{}", fresh.file(0).text, got, wanted));
}

void checkSplicing(const Document& original, std::minstd_rand& random) {
    const std::string& text = original.file(0).text;
    const std::size_t offset = random() % (text.size() + 1);
    const std::size_t length = std::min<std::size_t>(random() % (random() % 2 == 0 ? 4 : 200), text.size() - offset);
    Document document = documentOf(std::string(text).erase(offset, length));
    document.apply({0, offset, 0, text.substr(offset, length)});
    requireSameAsAfresh(document, original);
}

void checkWriting(const Value& value) {
    Diagnostics ignored;
    const std::string yaml = toYaml(value);
    const std::vector<Tree> documents = readYaml(yaml, inputStart(), ignored);
    require(documents.size() == 1 && Value(documents[0].root()) == value, yaml);
    const std::string json = toJson(value);
    const std::optional<Tree> tree = readJson(json, inputStart(), ignored);
    require(tree && toJson(Value(tree->root())) == json, json);
}

void checkEditing(Document& document, std::size_t manifest) {
    Value wanted = document.valueOf(manifest);
    const Path path{"metadata", "labels", "edited"};
    makeValueAt(wanted, path) = "yes: #";
    if (const std::optional<Splice> splice = setValue(document, manifest, path, "yes: #")) {
        document.apply(*splice);
        require(manifest < document.manifestCount() && document.valueOf(manifest) == wanted, document.file(0).text);
        requireSameAsAfresh(document, documentOf(document.file(0).text));
    }
}

bool asksForManyPods(TreeNode node) {
    if (isOneOf(node.key(), {"replicas", "parallelism", "completions", "count"}))
        if (const std::int64_t count = Value(node).integer(); count > mostReplicas)
            return true;
    for (const TreeNode child : node)
        if (asksForManyPods(child))
            return true;
    return false;
}

/// No extender is allowed, so none is called.
void checkRunning(const Document& document) {
    for (std::size_t index = 0; index < document.manifestCount(); ++index) {
        Diagnostics ignored;
        const std::string json = toJson(document.valueOf(index), 0);
        if (const auto tree = readJson(json, {}, ignored); tree && asksForManyPods(tree->root()))
            return;
    }
    std::stop_source stop;
    const RunPtr run = simulate(document.snapshot()->inputs,
                                {stop.get_token(), [&](std::size_t, std::size_t) { stop.request_stop(); }});
    if (!run)
        return;
    requirePlacedErrors(run->diagnostics, document.file(0).text);
    Inspector inspector(run);
    for (std::size_t count = std::min(run->cycles.size(), mostCyclesExplained); count > 0; --count)
        require(!explainCycle(inspector, run->cycles.size() - count).empty());
}

} // namespace

void readManifests(std::string_view input) {
    std::minstd_rand random(std::hash<std::string_view>()(input));
    Document document = documentOf(std::string(input));
    requirePlacedErrors(document.snapshot()->diagnostics, input);
    checkSplicing(document, random);
    if (document.snapshot()->ok())
        checkRunning(document);
    if (document.manifestCount() == 0)
        return;
    const std::size_t manifest = random() % document.manifestCount();
    if (const Value value = document.valueOf(manifest); value.isMap()) {
        checkWriting(value);
        if (document.snapshot()->ok() && random() % 4 == 0)
            checkEditing(document, manifest);
    }
}

} // namespace schedlab::fuzz
