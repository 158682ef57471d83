#include "app/cli/answer_output.h"

#include "app/cli/terminal.h"
#include "core/questions/common/target.h"
#include "core/report/report.h"
#include "core/simulation/release_choice.h"
#include "core/simulation/workload_status.h"

#include <iostream>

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
    if (!section.commands.empty())
        json.key("commands").values(section.commands);
    json.endObject();
}

std::string whyNotAPod(const Run& run, const ObjectRef& workload) {
    std::string example;
    for (const WorkloadStatus& status : workloadStatuses(run))
        if (status.workload == WorkloadRef::of(workload) && !status.pods.empty())
            example = fmt::format(" (there is {}/{})", workload.ns, status.pods.back().pod->meta.name);
    return fmt::format("{} is a workload: give it to diagnose, or name one of its pods{}", describe(workload), example);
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

void noteRelease(const Inputs& inputs, const std::string& format) {
    if (format != "json")
        printDiagnostics({{.severity = Severity::Notice, .message = "modelling " + describeRelease(inputs)}});
}

PodPtr requirePod(const Run& run, const std::string& argument) {
    const Target target = findTarget(run, argument);
    PodPtr pod = objectCast<Pod>(target.object);
    if (!pod)
        fail(target.object ? whyNotAPod(run, target.object->ref()) : target.problem);
    return pod;
}

bool requireNode(const Run& run, const std::string& name) {
    const std::string problem = problemWithNode(run, name);
    if (!problem.empty())
        fail(problem);
    return problem.empty();
}

} // namespace schedlab::cli
