#include "core/config/config_reader.h"
#include "tests/core/extensions/run_texts.h"
#include "tests/support/test_registry.h"

#include <QTest>

using namespace schedlab;
using namespace schedlab::testing::texts;

namespace {

std::string gangMembers(std::string_view gang, int count, int size) {
    std::string pods;
    for (int index = 0; index < count; ++index)
        pods += pod(fmt::format("{}{}", gang, index), 2,
                    fmt::format("schedlab/gang: {}, schedlab/gang-size: '{}'", gang, size));
    return pods;
}

std::string declaringMine(std::string_view fields) {
    return scenario(fmt::format("plugins: [{{name: Mine, {}}}]", fields));
}

const std::string racks = node("n1", 4, "rack: '1'") + node("n2", 4, "rack: '4'");

} // namespace

class CustomPluginsTest : public QObject {
    Q_OBJECT
private slots:
    void aGangIsOptIn() { QCOMPARE(placements(runOf(node("n1") + gangMembers("g", 3, 3))), "g0=n1 g1=n1 g2="); }

    void aGangThatFitsIsReleasedTogether() {
        const RunPtr run = runOf(node("n1", 6) + enabling("Gang") + gangMembers("g", 3, 3));
        QCOMPARE(placements(run), "g0=n1 g1=n1 g2=n1");
        QCOMPARE(run->endedAt.count(), 0);
        VERIFY_SAYS(notesOf(run, 1), "Permit Gang: Gang g needs 3 pods; with this one, 2 have a node");
    }

    void aGangThatDoesNotFitTimesOutAndMakesRoom() {
        const RunPtr run = runOf(node("n1") + enabling("Gang") + gangMembers("g", 3, 3) + pod("solo", 2));
        QCOMPARE(placements(run), "g0= g1= g2= solo=n1");
        QCOMPARE(run->cycles[0].endedAt.count(), 60'000);
        QCOMPARE(run->cycles[1].message, "0/1 nodes are available: 1 gang g did not get all 3 pods placed in time.");
        VERIFY_SAYS(notesOf(run, 0), "Unreserve Gang: Gives up its room on n1");
    }

    void aLatePodWakesItsGang() {
        const std::string late = pod("late", 1, "schedlab/gang: g, schedlab/gang-size: '2'").substr(4);
        QCOMPARE(placements(runOf(node("n1") + enabling("Gang") + gangMembers("g", 1, 2) +
                                  scenario("events: [{at: 2m, create: " + late + "}]"))),
                 "g0=n1 late=n1");
    }

    void celDecides_data() {
        QTest::addColumn<QString>("fields");
        QTest::addColumn<QString>("node");
        QTest::addColumn<QString>("message");
        const auto row = [](const char* fields, const char* node, const char* message = "") {
            QTest::newRow(fields) << fields << node << message;
        };
        row("filter: \"node.metadata.labels.rack == '4'\"", "n2");
        row("filter: \"pods.exists(p, p.metadata.name == 'old')\"", "n1");
        row("filter: \"node.requested.cpu + pod.requests.cpu == 2000 && node.allocatable['a/b'] == 0\"", "n1");
        row("filter: false, reason: no rack", "", "0/2 nodes are available: 2 no rack.");
        row("preFilter: pod.spec.priority > 0", "", "available: pod didn't satisfy Mine.");
        row("filter: node.metadata.labels.row == ''", "", "filter plugin: CEL runtime error: no such key: row");
        row("score: 100 * size(pods)", "n1");
        row("score: int(node.metadata.labels.rack), normalize: LowerIsBetter", "n1");
        row("score: 101", "", "returns an invalid score 101");
        row("score: -1, normalize: HigherIsBetter", "", "its expression gives -1");
        row("permit: size(placedPods) == 1", "n2");
        row("permit: false", "", "1 pod didn't satisfy Mine.");
        row("passesAt: [preEnqueue, preFilter, filter, postFilter, preScore, score, reserve, permit, preBind, bind, "
            "postBind]",
            "n2");
    }
    void celDecides() {
        QFETCH(QString, fields);
        QFETCH(QString, node);
        QFETCH(QString, message);
        const RunPtr run = runOf(racks + enabling("Mine") + declaringMine(fields.toStdString()) +
                                 pod("old", 1, "", "nodeName: n1") + pod("p"));
        QCOMPARE(placements(run), "p=" + node);
        VERIFY_SAYS(QString::fromStdString(run->cycles[0].message), message);
        QVERIFY(!filterExplanation(run, 0, 0, "NodeName").summary.empty());
    }

    void aPointCanBeDisabledAfterMultiPoint() {
        const RunPtr run = runOf(
            racks + pod("p") + declaringMine("filter: \"node.metadata.labels.rack != ''\", score: 5") +
            configuration(
                "profiles: [{plugins: {multiPoint: {enabled: [{name: Mine}]}, score: {disabled: [{name: Mine}]}}}]"));
        const auto detail = Inspector(run).detail(0);
        QVERIFY(detail->filters.back() == Symbol("Mine"));
        QCOMPARE(std::ranges::count(detail->scorers, Symbol("Mine"), &ScoreColumn::plugin), 0);
        QCOMPARE(filterExplanation(run, 0, 1, "Mine").summary,
                 "Its expression gives true: node.metadata.labels.rack is \"4\"");
    }

    void permitWaitsUntilItsExpressionHolds() {
        const RunPtr run = runOf(racks + enabling("Mine") + pod("a") +
                                 scenario("plugins: [{name: Mine, permit: size(placedPods) > 0, permitTimeout: 1m}], "
                                          "events: [{at: 20s, create: " +
                                          pod("b").substr(4) + "}]"));
        QVERIFY(run->cycles[0].outcome == Outcome::Scheduled);
        QCOMPARE(run->cycles[0].endedAt.count(), 20'000);
    }

    void aFilterOnPodsAllowsPreemption() {
        const std::string low = object("scheduling.k8s.io/v1", "PriorityClass", "metadata: {name: low}, value: -1");
        const RunPtr run = runOf(node("n1") + low + enabling("Mine") + declaringMine("filter: size(pods) == 0") +
                                 pod("old", 1, "", "nodeName: n1, priorityClassName: low") + pod("p"));
        QCOMPARE(run->cycles[0].victims.size(), 1);
        QCOMPARE(placements(run), "p=n1");
    }

    void badDeclarationsAreRefused() {
        const auto problems = [](const std::string& text) {
            return QString::fromStdString(problemsOf(loadText(text).diagnostics));
        };
        VERIFY_SAYS(problems(declaringMine("preFilter: node.metadata.name == ''")),
                    "unknown name \"node\"; known here: pod");
        VERIFY_SAYS(problems(declaringMine("score: pod.metadata.name")), "it must give int, not string");
        VERIFY_SAYS(problems(scenario("plugins: [{name: NodeName}]")), "is taken");
        VERIFY_SAYS(problems(enabling("Mine")), "declare a placeholder");
    }

    void aStockSchedulerStillRefusesThem() {
        QVERIFY(!config::readConfig(enabling("Gang"), {}, {.purpose = config::Purpose::Verify}).configuration);
    }
};

SCHEDLAB_TEST(CustomPluginsTest)
#include "custom_plugins_test.moc"
