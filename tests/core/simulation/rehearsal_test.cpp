// A Rehearsal, and the statuses that are worked out in part, must give what a whole run of its own gives.
#include "core/api/change/manifest.h"
#include "core/api/change/update.h"
#include "core/simulation/branch.h"
#include "core/simulation/simulation.h"
#include "core/simulation/status_baseline.h"
#include "tests/core/engine/small_clusters.h"
#include "tests/core/simulation/controllers/played.h"
#include "tests/support/test_registry.h"

#include <QTest>

#include <map>
#include <random>

namespace rehearsal_test {

using namespace schedlab;
using namespace schedlab::testing;

/// Too small for its workloads, which are of every kind. Some seeds add a quota, an orphan or a drain.
std::string busyCluster(unsigned seed) {
    std::string text = small_clusters::priorityClasses().toStdString();
    for (int number = 0; number < 4; ++number)
        text += small_clusters::node(QString("n%1").arg(number), "schedlab/pool: main").toStdString();
    text += workloadYaml("DaemonSet", "agent", "minReadySeconds: 5") +
            workloadYaml("Deployment", "web", "replicas: 4") +
            workloadYaml("StatefulSet", "db", "replicas: 3, serviceName: db") +
            workloadYaml("Deployment", "urgent", "replicas: 2", "priorityClassName: high") +
            workloadYaml("Job", "work", "completions: 5, parallelism: 3", "activeDeadlineSeconds: 50") +
            workloadYaml("ReplicaSet", "lone", "replicas: 2", "nodeSelector: {disk: ssd}") +
            podYaml("old", "labels: {app: old}", "nodeName: n0") +
            podYaml("first", "labels: {app: bare}", "priorityClassName: low") +
            podYaml("last", "labels: {app: bare}", "nodeSelector: {}") +
            "---\n{apiVersion: policy/v1, kind: PodDisruptionBudget, metadata: {name: web}, spec: {minAvailable: 4, "
            "selector: {matchLabels: {app: web}}}}\n";
    if (seed % 4 == 1)
        text += "---\n{apiVersion: v1, kind: ResourceQuota, metadata: {name: q}, spec: {hard: {pods: 17}}}\n";
    if (seed % 5 == 2)
        text += podYaml("orphan", "labels: {app: lone}", "nodeName: n1");
    if (seed % 3 == 2)
        text += eventsYaml("{at: 10s, drain: {node: n2}}");
    return text;
}

class WhatIfs {
public:
    WhatIfs(const Run& parent, unsigned seed) : m_parent(parent), m_random(seed) {}

    std::vector<Change> changes() {
        std::vector<Change> made;
        for (auto count = m_random() % 3; count > 0; --count) {
            if (const auto sort = m_random() % 5; sort == 0)
                made.emplace_back(change::AddNodes{Symbol("main"), 1 + static_cast<int>(m_random() % 2)});
            else if (sort == 1)
                made.emplace_back(change::Delete{anyObject()->ref()});
            else
                made.emplace_back(patchOf(*anyObject()));
        }
        return made;
    }

    std::vector<InputEdit> edits() {
        if (m_random() % 2 == 0)
            return {};
        const std::size_t position = m_random() % m_parent.inputs.objects.size();
        const Object& object = *m_parent.inputs.objects[position];
        Diagnostics problems;
        const Value manifest = patched(manifestOf(object), patchOf(object)).manifest;
        return {{position, m_random() % 8 == 0 ? nullptr : decodeManifest(manifest, object.location, problems)}};
    }

private:
    const ObjectPtr& anyObject() { return m_parent.inputs.objects[m_random() % m_parent.inputs.objects.size()]; }

    change::Patch patchOf(const Object& object) {
        const auto under = [](const char* key, Value value) { return Value::map({{key, std::move(value)}}); };
        const Value tolerant = under("tolerations", Value::list({under("operator", "Exists")}));
        const bool isFirstSort = m_random() % 2 == 0;
        Value patch = under("metadata", under("labels", under("disk", "ssd")));
        if (object.kind == Kind::Node && isFirstSort)
            patch = under("spec", under("unschedulable", true));
        else if (object.kind == Kind::Pod && isFirstSort)
            patch = under("spec", tolerant);
        else if (object.kind == Kind::PodDisruptionBudget)
            patch = under("spec", under("minAvailable", 0));
        else if (object.kind == Kind::Deployment || object.kind == Kind::StatefulSet || object.kind == Kind::DaemonSet)
            patch = under("spec", isFirstSort && object.kind != Kind::DaemonSet
                                      ? under("replicas", static_cast<int>(m_random() % 7))
                                      : under("template", under("spec", tolerant)));
        return {object.ref(), std::move(patch)};
    }

    const Run& m_parent;
    std::mt19937 m_random;
};

RunPtr playedPlainly(const Run& parent, const std::vector<InputEdit>& edits, const std::vector<Change>& changes) {
    Inputs inputs = parent.inputs;
    for (const auto& [position, object] : edits)
        inputs.objects[position] = object;
    std::erase(inputs.objects, nullptr);
    if (!changes.empty())
        inputs.scenario.events.push_back({atRest(parent), action::MakeChanges{changes}});
    return simulate(std::move(inputs));
}

std::string inFull(const WorkloadStatus& status) {
    std::string text = fmt::format("{} {} {} {} {} {} {} {} {} {}", status.wanted, status.placed, status.ready,
                                   status.updated, status.outdated, status.pending, status.terminating,
                                   status.succeeded, status.failed, describeTrouble(status));
    for (const WorkloadPod& each : status.pods)
        text += fmt::format(" {}@{}", each.pod->meta.name, each.node);
    return text;
}

std::map<std::string, std::string> byWorkload(const std::vector<WorkloadStatus>& statuses) {
    std::map<std::string, std::string> texts;
    for (const WorkloadStatus& status : statuses)
        texts[describe(status.workload)] = inFull(status);
    return texts;
}

} // namespace rehearsal_test

class RehearsalTest : public QObject {
    Q_OBJECT
private slots:
    void eachWhatIfIsARunOfItsOwn() {
        using namespace rehearsal_test;
        int inPlace = 0;
        int partly = 0;
        for (unsigned seed = 0; seed < 30; ++seed) {
            const RunPtr parent = small_clusters::runOf(QString::fromStdString(busyCluster(seed)));
            const StatusBaseline baseline(*parent);
            Rehearsal rehearsal(*parent, {});
            WhatIfs whatIfs(*parent, seed);
            for (int turn = 0; turn < 25; ++turn) {
                const std::vector<InputEdit> edits = whatIfs.edits();
                const std::vector<Change> changes = whatIfs.changes();
                const Rehearsal::Take take = rehearsal.play(edits, changes);
                const RunPtr plain = playedPlainly(*parent, edits, changes);
                QCOMPARE(small_clusters::everythingOf(*take.run), small_clusters::everythingOf(*plain));

                const auto differences = baseline.differencesIn(take, baseline.all().front().workload);
                auto statuses = byWorkload(baseline.all());
                for (const WorkloadStatus* status : differences.before)
                    statuses.erase(describe(status->workload));
                auto after = byWorkload(differences.after);
                after.merge(statuses);
                QCOMPARE(after, byWorkload(workloadStatuses(*plain)));
                inPlace += take.cluster ? 1 : 0;
                partly += differences.before.size() < baseline.all().size() ? 1 : 0;
            }
        }
        QCOMPARE_GT(inPlace, 500);
        QCOMPARE_GT(partly, 200);
    }

    void anEditOfAPendingPodStartsAtTheFirstFailure() {
        using namespace rehearsal_test;
        using namespace small_clusters;
        int resumed = 0;
        for (unsigned seed = 0; seed < 30; ++seed) {
            std::mt19937 random(seed);
            const auto anyPod = [&random](std::size_t number) {
                const QString cpu = QString::number(random() % 6 == 0 ? 5 : 1 + random() % 2);
                return pod(QString("p%1").arg(number), number % 7 == 6 ? "priorityClassName: high" : "",
                           requests("cpu: " + cpu));
            };
            QString text = node("a", "schedlab/pool: main") + node("b", "schedlab/pool: main") + priorityClasses() +
                           pod("resident", "nodeName: a, priorityClassName: low", requests("cpu: 2"));
            for (std::size_t number = 0; number < 8; ++number)
                text += anyPod(number);
            const RunPtr parent = runOf(text);
            Rehearsal rehearsal(*parent, {});
            for (int turn = 0; turn < 12; ++turn) {
                const std::size_t number = random() % 8;
                std::vector<InputEdit> edits;
                if (random() % 4 != 0)
                    edits = {{parent->inputs.objects.size() - 8 + number, inputsOf(anyPod(number)).objects.front()}};
                std::vector<Change> changes;
                if (random() % 2 == 0)
                    changes = {change::AddNodes{Symbol("main"), 1}};
                const Rehearsal::Take take = rehearsal.play(edits, changes);
                QCOMPARE(everythingOf(*take.run), everythingOf(*playedPlainly(*parent, edits, changes)));
                resumed += !edits.empty() && take.sharedChanges > parent->initialChanges ? 1 : 0;
            }
        }
        QCOMPARE_GT(resumed, 100);
    }

    void oneStatusIsAsAmongAll() {
        using namespace rehearsal_test;
        for (unsigned seed = 0; seed < 15; ++seed) {
            const RunPtr run = small_clusters::runOf(QString::fromStdString(busyCluster(seed)));
            for (const WorkloadStatus& status : workloadStatuses(*run))
                QCOMPARE(inFull(workloadStatus(*run, status.workload).value()), inFull(status));
            QVERIFY(!workloadStatus(*run, {Symbol("Deployment"), Symbol("default"), Symbol("db")}));
        }
    }
};

SCHEDLAB_TEST(RehearsalTest)
#include "rehearsal_test.moc"
