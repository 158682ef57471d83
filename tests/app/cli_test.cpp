#include "tests/support/source_path.h"
#include "tests/support/test_registry.h"

#include <QJsonArray>
#include <QJsonDocument>
#include <QJsonObject>
#include <QProcess>
#include <QTemporaryDir>
#include <QTest>

/// The promises of docs/commands.md, through the real program.
class CliTest : public QObject {
    Q_OBJECT

    struct Result {
        int status;
        QString out;
        QString err;

        QJsonObject json() const { return QJsonDocument::fromJson(out.toUtf8()).object(); }
    };

    /// SHOP in the arguments stands for the shop's dump.
    static Result run(const QString& arguments, const QByteArray& input = {},
                      const QProcessEnvironment& environment = QProcessEnvironment::systemEnvironment()) {
        QStringList words = arguments.split(' ', Qt::SkipEmptyParts);
        words.replaceInStrings(
            "SHOP", QString::fromStdString(schedlab::testing::sourcePath("tests/conformance/shop/shop-dump.json")));
        QProcess process;
        process.setProcessEnvironment(environment);
        process.start(QCoreApplication::applicationDirPath() + "/schedlab-cli", words);
        process.write(input);
        process.closeWriteChannel();
        process.waitForFinished(-1);
        return {process.exitStatus() == QProcess::NormalExit ? process.exitCode() : -1, process.readAllStandardOutput(),
                process.readAllStandardError()};
    }

private slots:
    void exitsAndSays_data() {
        QTest::addColumn<QString>("arguments");
        QTest::addColumn<int>("status");
        QTest::addColumn<QString>("words");
        QTest::newRow("version") << "--version" << 0 << "kube-scheduler v1.34.3";
        QTest::newRow("no command") << "" << 2 << "subcommand";
        QTest::newRow("mistyped command") << "simulat" << 2 << "did you mean \"simulate\"";
        QTest::newRow("mistyped subcommand") << "config chek x" << 2 << "did you mean \"check\"";
        QTest::newRow("file without -f") << "simulate SHOP" << 2 << "write -f /";
        QTest::newRow("huge seed") << "simulate -f SHOP --seed 18446744073709551616" << 2 << "below 2^64";
        QTest::newRow("samples") << "sample" << 0 << "lessons/01-";
        QTest::newRow("unknown sample") << "sample shpo" << 2 << "did you mean \"shop\"";
        QTest::newRow("no input") << "simulate" << 2 << "no input";
        QTest::newRow("missing file") << "simulate -f nowhere.yaml" << 2 << "nowhere.yaml";
        QTest::newRow("bad format") << "simulate -f SHOP -o xml" << 2 << "xml";
        QTest::newRow("bad preference") << "simulate -f SHOP --prefer web" << 2 << "NAMESPACE/POD=NODE";
        QTest::newRow("table") << "simulate -f SHOP --detail" << 0 << "2 pods: 0 placed, 2 pending.";
        QTest::newRow("pending") << "simulate -f SHOP --fail-on-pending" << 1 << "Insufficient nvidia.com/gpu";
        QTest::newRow("patch") << "explain db-2 -f SHOP" << 0 << "kind: PersistentVolume";
        QTest::newRow("placed pod") << "explain shop/db-0 -f SHOP" << 0 << "today's state";
        QTest::newRow("report") << "explain db-2 -f SHOP -o html" << 0 << "<td class=\"failed\">";
        QTest::newRow("report's release") << "explain db-2 --file SHOP -o html --kubernetes 1.33" << 0 << "v1.33.4<";
        QTest::newRow("answer's release") << "explain db-2 --filename SHOP -o json" << 0 << "\"kubernetes\":";
        QTest::newRow("unknown pod") << "explain train -f SHOP" << 2 << "there is shop/train-";
        QTest::newRow("unknown node") << "explain db-2 -f SHOP --node worker1" << 2 << "did you mean \"worker-1\"";
        QTest::newRow("capacity") << "capacity db-0 -f SHOP" << 0 << "No more pod like db-0 fits.";
        QTest::newRow("nodes needed") << "capacity --nodes-like gpu-1 -f SHOP" << 0
                                      << "1 more node like gpu-1 would place 1 of the 2 pending pods.";
        QTest::newRow("zone") << "drain --zone a -f SHOP" << 0 << "Draining gpu-1 and worker-1";
        QTest::newRow("unknown zone") << "drain --zone x -f SHOP" << 2 << "no node is in the zone";
    }

    void theReleaseIsNamedBesideTheAnswer() {
        for (const QString command : {"simulate", "diagnose", "explain db-2"}) {
            const Result result = run(command + " -f SHOP --kubernetes 1.33");
            QVERIFY2(result.err.contains("modelling Kubernetes v1.33") && !result.out.contains("modelling"),
                     qPrintable(result.err));
        }
        QVERIFY(!run("simulate -f SHOP -o json").err.contains("modelling"));
    }

    void exitsAndSays() {
        QFETCH(QString, arguments);
        QFETCH(QString, words);
        const Result result = run(arguments);
        QTEST(result.status, "status");
        QVERIFY2((result.status == 2 ? result.err : result.out).contains(words), qPrintable(result.out + result.err));
    }

    void onlyARequestNeedsLibcurl() {
#ifdef Q_OS_LINUX
        const QTemporaryDir folder;
        QFile broken(folder.filePath("libcurl.so.4"));
        QVERIFY(broken.open(QIODevice::WriteOnly));
        QProcessEnvironment environment = QProcessEnvironment::systemEnvironment();
        environment.insert("LD_LIBRARY_PATH", folder.path());
        const QByteArray config = "{apiVersion: kubescheduler.config.k8s.io/v1, kind: KubeSchedulerConfiguration, "
                                  "extenders: [{urlPrefix: 'http://127.0.0.1:1', filterVerb: filter}]}";
        const QString simulate = "simulate --config - -f " + folder.filePath("cluster.yaml");
        QFile cluster(folder.filePath("cluster.yaml"));
        QVERIFY(cluster.open(QIODevice::WriteOnly));
        cluster.write("{apiVersion: v1, kind: Node, metadata: {name: a}}\n---\n"
                      "{apiVersion: v1, kind: Pod, metadata: {name: p}, spec: {containers: [{name: c, image: i}]}}");
        cluster.close();
        QCOMPARE(run(simulate, config, environment).status, 0);
        const Result calling = run(simulate + " --allow-extenders", config, environment);
        QCOMPARE(calling.status, 2);
        QVERIFY2(calling.err.contains("requests need libcurl, which cannot be loaded"), qPrintable(calling.err));
#endif
    }

    void aPodWithoutACycleSaysWhy() {
        const QJsonObject answer =
            run("simulate -f - -o json", "{apiVersion: v1, kind: Pod, metadata: {name: p}, spec: {schedulerName: "
                                         "other, containers: [{name: c, image: i}]}}")
                .json();
        QCOMPARE(answer["kind"].toString(), "Run");
        QVERIFY(answer["cycles"].toArray().isEmpty());
        QVERIFY(answer["pods"][0]["node"].isNull());
        QCOMPARE(answer["pods"][0]["reason"].toString(), "no profile has its schedulerName, \"other\"");
    }

    void aPreferenceThatCannotApplyGetsAWarning() {
        const QString simulate = "simulate -f SHOP --prefer ";
        QVERIFY(run(simulate + "db-2=worker-1").err.contains("default/db-2=worker-1: the run has no such pod"));
        QVERIFY(run(simulate + "shop/db-2=worker-9").err.contains("no such node"));
        QVERIFY(!run(simulate + "shop/db-2=worker-1").err.contains("--prefer"));
    }

    void diagnoseTakesATargetOrASelector() {
        QCOMPARE(run("diagnose -f SHOP -o json").json()["problems"].toArray().size(), 2);
        QCOMPARE(run("diagnose -l app=db -f SHOP -o json").json()["problems"].toArray().size(), 1);
        const QJsonObject well = run("diagnose deploy/web -f SHOP -o json").json();
        QVERIFY(well["problems"].toArray().isEmpty());
        QCOMPARE(well["placement"]["workload"]["name"].toString(), "web");
        QVERIFY(run("diagnose -l a,, -f SHOP").err.contains("is not a label's key"));
    }

    void answersAreJson() {
        const QJsonObject explanation = run("explain db-2 -f SHOP -o json").json();
        QCOMPARE(explanation["cycle"]["nodes"].toArray().size(), 4);
        QVERIFY(explanation["fixes"][0]["patch"].toString().contains("claimRef"));
        const QJsonObject capacity = run("capacity db-0 -f SHOP -o json").json();
        QCOMPARE(capacity["copies"].toInt(-1), 0);
        const QJsonObject drain = run("drain worker-3 -f SHOP -o json").json();
        QCOMPARE(drain["pods"][0]["from"].toString(), "worker-3");
    }

    void controlCharactersNeverReachTheTerminal() {
        const Result result = run(
            "simulate -f -",
            "{apiVersion: v1, kind: Pod, metadata: {name: \"a\\e[2J\"}, spec: {containers: [{name: c, image: i}]}}");
        QCOMPARE(result.status, 2);
        QVERIFY(result.err.contains("metadata.name"));
        QVERIFY(!result.err.contains('\x1b'));

        const Result report =
            run("diagnose -f - -o html", "{apiVersion: v1, kind: Pod, metadata: {name: a}, spec: {schedulerName: "
                                         "\"x\\e[2J\", containers: [{name: c, image: i}]}}");
        QVERIFY(report.out.contains("[2J") && !report.out.contains('\x1b'));
    }
};

SCHEDLAB_TEST(CliTest)
#include "cli_test.moc"
