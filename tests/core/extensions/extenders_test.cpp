// With the built-in extender. tests/conformance/extenders has the comparison over HTTP.
#include "core/extenders/protocol.h"
#include "core/questions/drain/drain.h"
#include "core/simulation/simulation.h"
#include "tests/core/extensions/run_texts.h"
#include "tests/support/test_registry.h"

#include <QTest>

using namespace schedlab;
using namespace schedlab::testing::texts;

namespace {

std::string withDemo(std::string_view settings) {
    return node("n1", 4, "demo.schedlab/refuse: old") + node("n2", 4, "demo.schedlab/score: '2'") +
           node("n3", 4, "demo.schedlab/score: '9'") +
           configuration(fmt::format("extenders: [{{urlPrefix: 'schedlab://demo', {}}}]", settings));
}

} // namespace

class ExtendersTest : public QObject {
    Q_OBJECT
private slots:
    void hasStepsAndColumnsOfItsOwn() {
        const RunPtr run =
            runOf(withDemo("filterVerb: filter, prioritizeVerb: prioritize, weight: 3, bindVerb: bind") + pod("p"));
        QCOMPARE(placements(run), "p=n3");
        Inspector inspector(run);
        const auto detail = inspector.detail(0);
        QVERIFY(detail->find(0)->rejectedBy == Symbol("Extender1"));
        QVERIFY(detail->find(0)->filters.back().verdict == Verdict::Failed);
        QCOMPARE(detail->find(2)->scores->cells.back().weighted, 270);
        VERIFY_SAYS(allOf(inspector.explainScore(0, 2, detail->scorers.size() - 1)), "90 × weight 3 = 270");
        VERIFY_SAYS(notesOf(run, 0), "Filter Extender1: POST schedlab://demo/filter");
        VERIFY_SAYS(notesOf(run, 0), "Bind Extender1: Schedlab never sends a bind");
        QCOMPARE(detail->extenderCalls.size(), 2);
        QCOMPARE(detail->extenderCalls[0].request.size(), run->cycles[0].extenderCalls[0].requestBytes);
    }

    void aFailedCallIsFatalUnlessIgnorable() {
        QCOMPARE(runOf(withDemo("filterVerb: sift") + pod("p"))->cycles[0].message,
                 "failed sift with extender at URL schedlab://demo/sift, code 404");
        const RunPtr run = runOf(withDemo("filterVerb: sift, ignorable: true") + pod("p"));
        QCOMPARE(run->cycles[0].feasibleNodes, 3);
        VERIFY_SAYS(allOf(filterExplanation(run, 0, 0, "Extender1")), "It is ignorable");
    }

    void strikesOutPreemptionCandidates() {
        const std::string low = object("scheduling.k8s.io/v1", "PriorityClass", "metadata: {name: low}, value: -1");
        const std::string pods = pod("a", 4, "", "nodeName: n1, priorityClassName: low") +
                                 pod("b", 2, "", "nodeName: n2, priorityClassName: low") +
                                 pod("c", 2, "", "nodeName: n2, priorityClassName: low") +
                                 pod("d", 4, "", "nodeName: n3") + pod("p", 4);
        QCOMPARE(placements(runOf(withDemo("") + low + pods)), "p=n1");
        const RunPtr run = runOf(withDemo("preemptVerb: preempt") + low + pods);
        QCOMPARE(placements(run), "p=n2");
        VERIFY_SAYS(notesOf(run, 0), "PostFilter Extender1: POST");
    }

    void aDrainAsksTheExtendersThatAreAllowed() {
        // No transport has this scheme, so the call fails without reaching anything.
        const std::string url = "nowhere://extender";
        Inputs inputs =
            runOf(node("n1") + node("n2") +
                  configuration("extenders: [{urlPrefix: '" + url + "', filterVerb: filter}]") +
                  object("v1", "Pod",
                         "metadata: {name: p, ownerReferences: [{apiVersion: a/v1, kind: K, name: k, uid: u, "
                         "controller: true}]}, spec: {nodeName: n1, containers: [{name: c, image: i}]}"))
                ->inputs;
        QVERIFY(drain(simulate(inputs), {.nodes = {Symbol("n1")}}).value().pods.at(0).fate == DrainedPod::Fate::Moves);
        inputs.allowedExtenders = {url};
        QVERIFY(drain(simulate(inputs), {.nodes = {Symbol("n1")}}).value().pods.at(0).fate ==
                DrainedPod::Fate::Pending);
    }

    void sendsThePodsAnnotations() {
        const RunPtr run =
            runOf(withDemo("filterVerb: filter") +
                  object("v1", "Pod",
                         "metadata: {name: p, annotations: {a/b: c}}, spec: {containers: [{name: c, image: i}]}"));
        VERIFY_SAYS(QString::fromStdString(Inspector(run).detail(0)->extenderCalls[0].request), "\"a/b\":");
    }

    void repliesOfTheWrongShapeAreErrors() {
        const Cluster cluster;
        for (const char* body : {"", "{", "[1]", "{\"NodeNames\": 3}", "{\"nodenames\": [1]}",
                                 "{\"Nodes\": {\"items\": [{}]}}", "{\"error\": \"no\"}"}) {
            const ExtenderCall call{.reply = {200, body}};
            QVERIFY_THROWS_EXCEPTION(ExtenderError, readFilterReply({.nodeCacheCapable = true},
                                                                    parseReply(call, "filter").root(), {}, cluster));
        }
    }
};

SCHEDLAB_TEST(ExtendersTest)
#include "extenders_test.moc"
