#include "core/questions/lessons/run_facts.h"

#include "core/questions/history/run_history.h"
#include "core/simulation/inspector.h"

namespace schedlab {
namespace {

using Fact = cel::Value;

/// Cycles times nodes. A lesson is small; beyond this, later cycles go without their nodes.
constexpr std::size_t mostNodeFacts = 20'000;

Fact nameFact(const Pod& pod) {
    return Fact::ofString(pod.meta.ns == names::defaultNamespace ? pod.meta.name.str() : pod.meta.key());
}

Fact secondsFact(Duration time) {
    return Fact::ofInt(std::chrono::floor<std::chrono::seconds>(time).count());
}

Fact nodeFact(const CycleDetail& detail, const NodeDetail& node) {
    Fact::Entries weighted;
    Fact::Entries raw;
    for (std::size_t scorer = 0; node.scores && scorer < detail.scorers.size(); ++scorer) {
        if (detail.scorers[scorer].skipped)
            continue;
        const Fact plugin = Fact::ofString(detail.scorers[scorer].plugin.str());
        weighted.emplace_back(plugin, Fact::ofInt(node.scores->cells[scorer].weighted));
        raw.emplace_back(plugin, Fact::ofInt(node.scores->cells[scorer].raw));
    }
    return Fact::ofObject({{"rejectedBy", Fact::ofString(node.rejectedBy.str())},
                           {"reason", Fact::ofString(node.status.message())},
                           {"visited", Fact::ofBool(node.fate != NodeFate::NotSampled)},
                           {"total", Fact::ofInt(node.scores ? node.scores->total : 0)},
                           {"scores", Fact::ofMap(std::move(weighted))},
                           {"raw", Fact::ofMap(std::move(raw))}});
}

Fact cycleFact(const Run& run, const Cycle& cycle, const CycleDetail& detail) {
    Fact::List victims;
    for (const PodPtr& victim : cycle.victims)
        victims.push_back(nameFact(*victim));
    Fact::List calls;
    for (const ExtenderCall& call : cycle.extenderCalls)
        calls.push_back(Fact::ofObject({{"point", Fact::ofString(toString(call.point))},
                                        {"bytes", Fact::ofInt(static_cast<std::int64_t>(call.requestBytes))}}));
    Fact::List steps;
    for (const Step& step : detail.steps)
        if (!step.status.isSkip())
            steps.push_back(Fact::ofString(fmt::format("{} {}", toString(step.point), step.plugin)));
    Fact::Entries nodes;
    for (const NodeDetail& node : detail.nodes)
        nodes.emplace_back(Fact::ofString(node.node->meta.name.str()), nodeFact(detail, node));
    return Fact::ofObject({{"outcome", Fact::ofString(toString(cycle.outcome))},
                           {"node", Fact::ofString(run.nodeName(cycle.node).str())},
                           {"message", Fact::ofString(cycle.message)},
                           {"seconds", secondsFact(cycle.startedAt)},
                           {"waited", secondsFact(cycle.endedAt - cycle.startedAt)},
                           {"evaluated", Fact::ofInt(cycle.evaluatedNodes)},
                           {"feasible", Fact::ofInt(cycle.feasibleNodes)},
                           {"tied", Fact::ofInt(cycle.tiedNodes)},
                           {"nominated", Fact::ofString(run.nodeName(cycle.nominatedNode).str())},
                           {"victims", Fact::ofList(std::move(victims))},
                           {"steps", Fact::ofList(std::move(steps))},
                           {"calls", Fact::ofList(std::move(calls))},
                           {"nodes", Fact::ofMap(std::move(nodes))}});
}

template <typename T, typename Convert>
Fact factsByName(const std::map<std::string, T>& items, Convert convert) {
    Fact::Entries entries;
    for (const auto& [name, item] : items)
        entries.emplace_back(Fact::ofString(name), convert(item));
    return Fact::ofMap(std::move(entries));
}

} // namespace

RunFacts::RunFacts(Inspector& inspector) {
    const Run& run = inspector.run();
    std::map<std::string, const PodResult*> pods; // A pod that is made again replaces the first.
    for (const PodResult& result : run.pods)
        pods[nameFact(*result.pod->pod).text()] = &result;
    std::map<std::string, PodLife> lives;
    for (PodLife& life : historyOf(run).lives) {
        const std::string name = nameFact(*life.pod->pod).text();
        lives[name] = std::move(life);
    }
    std::map<std::string, Fact::List> cycles;
    Fact::List order;
    for (std::size_t index = 0; index < run.cycles.size(); ++index) {
        const Cycle& cycle = run.cycles[index];
        const bool isDetailed = (index + 1) * run.nodeNames.size() <= mostNodeFacts;
        order.push_back(nameFact(cycle.podObject()));
        cycles[order.back().text()].push_back(isDetailed ? cycleFact(run, cycle, *inspector.detail(index))
                                                         : cycleFact(run, cycle, {}));
    }
    const auto podFact = [&](const PodResult* result) {
        const PodLife& life = lives[nameFact(*result->pod->pod).text()];
        constexpr std::chrono::seconds never(-1);
        Fact::List backoffs;
        for (const auto& [from, to] : life.backoffs)
            backoffs.push_back(
                Fact::ofObject({{"from", Fact::ofDouble(inSeconds(from))}, {"to", Fact::ofDouble(inSeconds(to))}}));
        return Fact::ofObject({{"node", Fact::ofString(run.nodeName(result->node).str())},
                               {"reason", Fact::ofString(result->reason)},
                               {"created", secondsFact(life.createdAt)},
                               {"bound", secondsFact(life.boundAt.value_or(never))},
                               {"ended", secondsFact(life.endedAt.value_or(never))},
                               {"backoffs", Fact::ofList(std::move(backoffs))}});
    };
    m_variables = {factsByName(pods, podFact), factsByName(cycles, Fact::ofList), Fact::ofList(std::move(order))};
}

std::optional<std::size_t> RunFacts::rightChoice(const LessonQuestion& question) const {
    const Fact answer = evaluate(*question.answer);
    const auto found =
        std::ranges::find(question.choices, answer.kind() == cel::Kind::String ? answer.text() : toString(answer));
    return found == question.choices.end() ? std::nullopt
                                           : std::optional<std::size_t>(found - question.choices.begin());
}

std::vector<std::string> RunFacts::brokenClaims(const LessonStep& step) const {
    std::vector<std::string> broken;
    for (const cel::ProgramPtr& claim : step.claims) {
        if (evaluate(*claim).isTrue())
            continue;
        broken.push_back(claim->source());
        for (const cel::Finding& finding : claim->findings(m_variables))
            broken.back() += fmt::format("\n  {} is {}", finding.source, toString(finding.value));
    }
    return broken;
}

} // namespace schedlab
