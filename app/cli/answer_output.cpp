#include "app/cli/answer_output.h"

#include "app/cli/input_options.h"
#include "app/cli/terminal.h"
#include "core/explain/report.h"
#include "core/explain/what_if.h"
#include "core/text/suggest.h"

#include <iostream>
#include <set>

namespace schedlab::cli {
namespace {

void writeSection(JsonWriter& json, const Section& section) {
    const Explanation& body = section.body;
    json.beginObject().field("title", section.title).field("summary", body.summary).key("details").values(body.details);
    if (!body.table.empty()) {
        json.key("table").beginArray();
        for (const auto& row : body.table)
            json.values(row);
        json.endArray();
    }
    if (!body.working.empty())
        json.key("working").values(body.working);
    json.endObject();
}

} // namespace

void printAnswer(const std::string& format, std::string_view kind, const Sections& sections,
                 const std::function<void(JsonWriter&)>& writeFields) {
    if (format != "json") {
        std::cout << printable(format == "markdown" ? toMarkdown(sections) : toText(sections));
        return;
    }
    JsonWriter json(std::cout);
    json.beginObject()
        .field("apiVersion", "schedlab/v1")
        .field("kind", kind)
        .field("summary", sections.front().body.summary);
    writeFields(json);
    json.key("sections").beginArray();
    for (const Section& section : sections)
        writeSection(json, section);
    json.endArray().endObject();
    std::cout << '\n';
}

PodPtr requirePod(const Run& run, const std::string& argument) {
    if (PodPtr pod = findPod(run, podKey(argument)))
        return pod;
    // A bare name will do when only one namespace has it.
    std::set<std::string> keys;
    std::set<std::string> namesakes;
    for (const Change& change : run.changes) {
        if (const auto* made = std::get_if<PodChange>(&change); made && !made->before.info) {
            const ObjectMeta& meta = made->after.info->pod->meta;
            keys.insert(meta.key());
            if (meta.name.str() == argument)
                namesakes.insert(meta.key());
        }
    }
    if (namesakes.size() == 1)
        return findPod(run, *namesakes.begin());
    std::vector<std::string> similar(namesakes.begin(), namesakes.end());
    if (similar.empty())
        std::ranges::copy_if(keys, std::back_inserter(similar),
                             [&](const std::string& key) { return key.find(argument) != std::string::npos; });
    const std::vector<std::string_view> all(keys.begin(), keys.end());
    fail(fmt::format("there is no pod {}{}", inQuotes(podKey(argument)),
                     similar.empty() ? didYouMean(podKey(argument), all) : "; there is " + listed(similar)));
    return nullptr;
}

bool requireNode(const Run& run, const std::string& name) {
    std::vector<std::string_view> known;
    for (const NodePtr& node : finalNodes(run))
        known.emplace_back(node->meta.name.str());
    if (std::ranges::count(known, name) > 0)
        return true;
    fail(fmt::format("there is no node {}{}", inQuotes(name), didYouMean(name, known)));
    return false;
}

} // namespace schedlab::cli
