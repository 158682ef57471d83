#include "core/questions/explain/apply_fix.h"
#include "core/questions/explain/pod_answer.h"
#include "core/questions/why/why.h"
#include "core/simulation/simulation.h"
#include "tests/core/engine/small_clusters.h"
#include "tests/support/test_registry.h"

#include <QTest>

#include <fmt/ranges.h>

using namespace schedlab;
using namespace small_clusters;

/// Holds the explanations and fixes against every recorded case.
class RecordedExplanationsTest : public QObject {
    Q_OBJECT

    /// Where the pod goes once the fix is made in the case's own text; else what went wrong.
    static std::string nodeAfter(const RecordedCase& recorded, const Remedy& fix, const std::string& key) {
        Document document = Document::open({.paths = {recorded.cluster}, .configPath = recorded.config}).value();
        if (auto problem = applyFix(document, fix, [&](const Splice& splice) { document.apply(splice); }))
            return *problem;
        for (const Diagnostic& diagnostic : document.snapshot()->diagnostics)
            if (diagnostic.severity == Severity::Error)
                return toString(diagnostic);
        Inputs inputs = document.snapshot()->inputs;
        if (!fix.prefersNodeFor.empty())
            inputs.scenario.preferences[fix.prefersNodeFor] = fix.node.str();
        const RunPtr run = simulate(std::move(inputs));
        const PodResult* result = findPodResult(*run, key);
        return !result ? "no such pod" : result->node == noNode ? result->reason : run->nodeName(result->node).str();
    }

    static void checkFixes(const RecordedCase& recorded, const std::vector<Remedy>& fixes, const std::string& key) {
        for (const Remedy& fix : fixes) {
            if (!fix.isForManifests || !fix.isProven)
                continue;
            const std::string actual = nodeAfter(recorded, fix, key);
            QVERIFY2(actual == fix.node.str(),
                     fmt::format("{}, {}: {} But: {}", recorded.name, key, fix.describe(), actual).c_str());
        }
    }

    static void checkCells(Inspector& inspector, const CycleDetail& detail, const NodeDetail& node,
                           const std::string& where) {
        for (std::size_t filter = 0; filter < node.filters.size(); ++filter) {
            if (!node.filters[filter].rejects())
                continue;
            const Explanation why = inspector.explainFilter(detail.index, node.index, filter);
            const bool isSpecific = !why.summary.empty() && why.summary != node.filters[filter].status.message() &&
                                    (!why.details.empty() || why.table.size() > 1);
            QVERIFY2(isSpecific, fmt::format("{}, {}: {}", where, detail.filters[filter], why.summary).c_str());
        }
        if (node.fate == NodeFate::RuledOut)
            QVERIFY2(inspector.explainPreFilter(detail.index, node.rejectedBy).summary != node.status.message(),
                     where.c_str());
        for (std::size_t scorer = 0; node.scores && scorer < detail.scorers.size(); ++scorer) {
            if (detail.scorers[scorer].skipped)
                continue;
            const ScoreCell& cell = node.scores->cells[scorer];
            const auto working = inspector.explainScore(detail.index, node.index, scorer).working;
            const bool endsRight = working.size() >= 2 &&
                                   working[working.size() - 2].ends_with(fmt::format("= {}", cell.normalized)) &&
                                   working.back().ends_with(fmt::format("= {}", cell.weighted));
            QVERIFY2(endsRight,
                     fmt::format("{}, {}: {}", where, detail.scorers[scorer].plugin, fmt::join(working, "; ")).c_str());
        }
    }

private slots:
    void everyCellHasItsWorking() {
        for (const RecordedCase& recorded : recordedCases()) {
            Inspector inspector(simulate(inputsOf(recorded)));
            for (std::size_t cycle = 0; cycle < inspector.run().cycles.size(); ++cycle) {
                const auto detail = inspector.detail(cycle);
                for (const NodeDetail& node : detail->nodes)
                    checkCells(inspector, *detail, node,
                               fmt::format("{}, cycle {}, {}", recorded.name, cycle + 1, node.node->meta.name));
                QVERIFY(explainCycle(inspector, cycle)
                            .front()
                            .body.summary.starts_with(detail->cycle.podObject().meta.name.str()));
            }
        }
    }

    void mostPendingPodsGetFixesThatWork() {
        int pending = 0;
        std::vector<std::string> unmended;
        for (const RecordedCase& recorded : recordedCases()) {
            const RunPtr run = simulate(inputsOf(recorded));
            for (const PodResult& result : run->pods) {
                if (result.node != noNode || result.stage == PodStage::Absent)
                    continue;
                const auto [fixes, caveat] = findFixes(answerForPod(run, *result.pod->pod).value());
                QVERIFY2(!fixes.empty() || !caveat.empty(), result.pod->pod->meta.key().c_str());
                checkFixes(recorded, fixes, result.pod->pod->meta.key());
                ++pending;
                if (fixes.empty())
                    unmended.push_back(fmt::format("{}:{}", recorded.name, result.pod->pod->meta.name));
            }
        }
        qInfo().noquote() << fmt::format("{} of {} pending pods get a fix. Without: {}", pending - std::ssize(unmended),
                                         pending, fmt::join(unmended, " "))
                                 .c_str();
        // Many generated pods contradict themselves, or could be placed only at the cost of another.
        QVERIFY(std::ssize(unmended) * 4 <= pending);
    }

    void fixesForAChosenNodeWork() {
        int offered = 0;
        for (const RecordedCase& recorded : recordedCases()) {
            const RunPtr run = simulate(inputsOf(recorded));
            const PodResult& result = run->pods.back();
            const Symbol wanted = run->nodeName(result.node == 0 ? 1 : 0);
            const auto [fixes, caveat] = findFixes(answerForPod(run, *result.pod->pod, wanted).value());
            QVERIFY2(!fixes.empty() || !caveat.empty(), recorded.name.c_str());
            QVERIFY(std::ranges::all_of(fixes, [&](const Remedy& fix) { return fix.node == wanted; }));
            checkFixes(recorded, fixes, result.pod->pod->meta.key());
            offered += fixes.empty() ? 0 : 1;
        }
        qInfo() << offered << "of" << recordedCases().size() << "get a fix";
        // On a full node, only evicting another pod would do, and that is not offered.
        QVERIFY(offered * 5 >= std::ssize(recordedCases()) * 2);
    }
};

SCHEDLAB_TEST(RecordedExplanationsTest)
#include "recorded_explanations_test.moc"
