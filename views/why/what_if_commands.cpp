#include "views/why/what_if_commands.h"

#include "core/questions/capacity/capacity.h"
#include "core/questions/drain/drain.h"
#include "core/simulation/final_state.h"
#include "views/shell/shell.h"
#include "views/why/what_if_dialog.h"

#include <QAction>

#include <map>
#include <unordered_set>

namespace schedlab {
namespace {

/// Those that the run scheduled, or tried to, come first.
std::vector<Subject> podSubjects(const Run& run) {
    std::vector<Subject> subjects;
    std::unordered_set<std::uint64_t> listed;
    const auto add = [&](const ObjectMeta& pod, Symbol node) {
        if (listed.insert(pairKey(pod.ns, pod.name)).second)
            subjects.push_back({pod.key(), node.str()});
    };
    for (const PodResult& result : run.pods)
        add(result.pod->pod->meta, run.nodeName(result.node));
    for (const ObjectPtr& object : run.inputs.objects)
        if (const auto* pod = objectCast<Pod>(object.get()))
            add(pod->meta, pod->spec.nodeName);
    return subjects;
}

std::vector<Subject> nodeSubjects(const Run& run) {
    std::vector<Subject> subjects;
    for (const NodePtr& node : finalNodes(run))
        subjects.push_back({node->meta.name.str(), node->meta.labels.get(names::zoneLabel).str(), {node->meta.name}});
    return subjects;
}

std::vector<Subject> zoneAndNodeSubjects(const Run& run) {
    const std::vector<Subject> nodes = nodeSubjects(run);
    std::map<std::string, std::vector<Symbol>> zones;
    for (const Subject& node : nodes)
        if (!node.note.empty())
            zones[node.note].push_back(node.nodes[0]);
    std::vector<Subject> subjects;
    subjects.reserve(zones.size() + nodes.size());
    for (const auto& [zone, members] : zones)
        subjects.push_back({"All of " + zone, "a zone of " + counted(std::ssize(members), "node"), members});
    subjects.insert(subjects.end(), nodes.begin(), nodes.end());
    return subjects;
}

template <typename Result>
Sections sectionsOf(std::optional<Result> result) {
    return result ? std::move(result->sections) : Sections();
}

Sections answerCapacity(const RunPtr& run, const std::vector<Subject>& chosen, const std::stop_token& stop) {
    const PodPtr pod = findPod(*run, chosen[0].name);
    return pod ? sectionsOf(findCapacity(*run, *pod, stop)) : Sections();
}

Sections answerNodesNeeded(const RunPtr& run, const std::vector<Subject>& chosen, const std::stop_token& stop) {
    return sectionsOf(findNodesNeeded(run, chosen[0].nodes[0], stop));
}

Sections answerDrain(const RunPtr& run, const std::vector<Subject>& chosen, const std::stop_token& stop) {
    std::set<Symbol, Symbol::ByText> nodes;
    for (const Subject& subject : chosen)
        nodes.insert(subject.nodes.begin(), subject.nodes.end());
    return sectionsOf(drain(run, {.nodes = {nodes.begin(), nodes.end()}}, stop));
}

} // namespace

void installWhatIfCommands(Shell& shell) {
    Workspace& workspace = shell.workspace();
    const auto add = [&](const WhatIf& question, bool isAboutPod) {
        QAction* action = shell.addCommand(
            MenuGroup::WhatIfQuestions, question.title + "…", {}, [&shell, &workspace, question, isAboutPod] {
                const Selection& selection = workspace.selection();
                const std::string pod =
                    selection.pod ? fmt::format("{}/{}", selection.pod->ns, selection.pod->name) : "";
                (new WhatIfDialog(workspace, question, isAboutPod ? pod : selection.node.str(), &shell))->show();
            });
        action->setEnabled(false);
        QObject::connect(&workspace, &Workspace::runChanged, action,
                         [action, &workspace] { action->setEnabled(workspace.run() != nullptr); });
    };
    add({Shell::tr("How Many &More Pods Fit"), Shell::tr("How many more of this pod fit, and what limits them?"), false,
         podSubjects, answerCapacity},
        true);
    add({Shell::tr("How Many &Nodes Are Needed"),
         Shell::tr("How many more nodes like this one would place the pending pods?"), false, nodeSubjects,
         answerNodesNeeded},
        false);
    add({Shell::tr("What If Nodes Are &Drained"),
         Shell::tr("Where does each pod go if these are drained? Ctrl or Shift selects several."), true,
         zoneAndNodeSubjects, answerDrain},
        false);
}

} // namespace schedlab
