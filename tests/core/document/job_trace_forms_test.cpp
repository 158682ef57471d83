#include "core/api/pod.h"
#include "core/document/document.h"
#include "core/snapshot/snapshot.h"
#include "tests/core/document/manifest_texts.h"
#include "tests/support/test_registry.h"

#include <QTest>

#include <sstream>

using namespace schedlab;
using namespace schedlab::testing;

/// Job traces as batch systems and spreadsheets save them.
class JobTraceFormsTest : public QObject {
    Q_OBJECT

    /// Such as `a@0s 1500m 2Gi for 60s`, or else the errors.
    static QString jobsOf(const LoadResult& loaded) {
        if (!loaded.ok())
            return linesOf(loaded.diagnostics);
        std::vector<std::string> jobs;
        for (const TimedEvent& event : loaded.inputs.scenario.events) {
            const auto* create = std::get_if<action::Create>(&event.action);
            const Pod* pod = create ? objectCast<Pod>(create->objects.at(0).get()) : nullptr;
            if (!pod)
                continue;
            const ResourceList& requests = pod->spec.containers.at(0).resources.requests;
            jobs.push_back(fmt::format("{}@{}s {} {} for {}s", pod->meta.name, event.at.count() / 1000,
                                       requests.get(names::cpu).toString(), requests.get(names::memory).toString(),
                                       pod->spec.runsFor.value_or(Duration()).count() / 1000));
        }
        return QString::fromStdString(fmt::format("{}", fmt::join(jobs, ", ")));
    }

    static inline const QString table = "name,arrival,runtime,cpu,mem_gib\na,0,60,1.5,2\nb,90,1200,4,16\n";
    static inline const QString jobs = "a@0s 1500m 2Gi for 60s, b@90s 4 16Gi for 1200s";

    static QString changed(const char* from, const char* to) { return QString(table).replace(from, to); }
    static QString arriving(const QString& first, const QString& second) {
        return changed("a,0,", "a,%1,").replace("b,90,", "b,%2,").arg(first, second);
    }

private slots:
    void theSameJobsInAnotherDress_data() {
        QTest::addColumn<QString>("text");
        QTest::newRow("plain") << table;
        QTest::newRow("CRLF") << changed("\n", "\r\n");
        QTest::newRow("CR") << changed("\n", "\r");
        QTest::newRow("tabs") << changed(",", "\t");
        QTest::newRow("sacct") << changed(",", "|").replace("\n", "|\n").replace("1200", "00:20:00");
        QTest::newRow("separator line") << "sep=;\n" + changed(",", ";") + ";;;;\n";
        QTest::newRow("title") << "Jobs, of May, by name\n\n" + table;
        QTest::newRow("fence") << "```csv\n" + table + "```\n";
        QTest::newRow("spaces and quotes") << changed(",", ", ").replace("a, 0", "\"a\", \"0\"");
        QTest::newRow("exponents") << changed("1200,4,16", "1.2e3,4.0,1.6E+01");
        QTest::newRow("units") << changed("60,1.5,2", "1m,1500m,2048Mi");
        QTest::newRow("dates") << arriving("2024-05-13T23:59:30Z", "2024-05-14 02:01:00+02:00");
        QTest::newRow("dates with slashes") << arriving("2024/05/13", "2024/5/13 0:01:30");
        QTest::newRow("seconds since 1970") << arriving("1715590800", "1715590890");
    }
    void theSameJobsInAnotherDress() {
        QFETCH(QString, text);
        QCOMPARE(jobsOf(loadText(text.toStdString(), "jobs.csv")), jobs);
    }

    void whatMayMeanTwoThingsIsRefused_data() {
        QTest::addColumn<QString>("text");
        QTest::addColumn<QString>("start");
        QTest::addColumn<QString>("words");
        const QString semicolons = changed(",", ";");
        QTest::newRow("decimal comma") << QString(semicolons).replace("1.5", "1,5") << "2:1: error: cpu"
                                       << "decimal point";
        QTest::newRow("thousands") << changed("1200", "\"1,200\"") << "3:1: error: runtime" << "between thousands";
        QTest::newRow("point for thousands") << QString(semicolons).replace("1.5", "1").replace("1200", "1.200")
                                             << "3:1: error: runtime" << "between thousands";
        QTest::newRow("day first") << arriving("01/02/2024 09:00", "90") << "2:1: error: arrival" << "year first";
        QTest::newRow("serial dates") << arriving("45425.375", "45425.5") << "2:1: error: arrival" << "HEADER:d";
        QTest::newRow("totals") << table + "Total,90,1260,5.5,18\n" << "4:1: error" << "totals";
        QTest::newRow("units") << changed("a,0", "-,s,s,cores,GiB\na,0") << "2:1: error" << "units";
        QTest::newRow("not a number") << changed("1200", "NaN") << "3:1: error: runtime" << "not a time";
        QTest::newRow("bytes") << changed("mem_gib", "mem") << "2:1: error: mem" << "would be bytes";
        QTest::newRow("open quote") << changed("b,", "\"b,") << "3:1: error" << "never closed";
        QTest::newRow("short row") << changed(",16", "") << "3:1: error" << "4 cells";
        QTest::newRow("no run time") << changed("1200", "") << "3:1: warning" << "never ends";
    }
    void whatMayMeanTwoThingsIsRefused() {
        QFETCH(QString, text);
        QFETCH(QString, start);
        QFETCH(QString, words);
        const QString found = linesOf(loadText(text.toStdString(), "j.csv").diagnostics);
        QVERIFY2(found.startsWith("j.csv:" + start) && found.contains(words), qPrintable(found));
    }

    void aFlagNamesAColumnAndItsUnit() {
        const std::string text = arriving("45425", "45425.5").replace("runtime", "took").toStdString();
        QCOMPARE(jobsOf(load({.texts = {{"j.csv", text}}, .traceColumns = {"arrival=arrival:d", "runtime=took:m"}})),
                 "a@0s 1500m 2Gi for 3600s, b@43200s 4 16Gi for 72000s");
        QVERIFY(jobsOf(load({.texts = {{"a.yaml", podYaml("a")}}, .traceColumns = {"cpu=c"}})).contains(".csv"));
    }

    void tracesGoTogetherWithAScenarioAndIntoASnapshot() {
        const Document document =
            *Document::open({.texts = {{"one.csv", "name,arrival,runtime,cpu,mem,priority\na,0,1,1,1Gi,5\n"},
                                       {"s.yaml", "{apiVersion: schedlab/v1, kind: Scenario, spec: {seed: 7}}"},
                                       {"two.csv", "name,arrival,runtime,cpu,mem,priority\nb,3,1,1,1Gi,5\n"}}});
        std::ostringstream saved;
        writeSnapshot(saved, snapshotOf(document, {}), SnapshotFormat::Yaml);
        for (const LoadResult& loaded : {*document.snapshot(), loadText(saved.str())}) {
            QCOMPARE(jobsOf(loaded), "a@0s 1 1Gi for 1s, b@3s 1 1Gi for 1s");
            QCOMPARE(loaded.inputs.scenario.seed, 7U);
        }
    }
};

SCHEDLAB_TEST(JobTraceFormsTest)
#include "job_trace_forms_test.moc"
