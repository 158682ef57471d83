#include "core/config/config_reader.h"
#include "core/config/presets.h"
#include "tests/core/extensions/run_texts.h"
#include "tests/support/source_path.h"
#include "tests/support/test_registry.h"
#include "tests/views/support/editing_driver.h"
#include "views/compare/comparison_models.h"
#include "views/compare/config_choice.h"
#include "views/theme/text.h"

#include <QAbstractItemModelTester>
#include <QApplication>
#include <QClipboard>
#include <QLabel>
#include <QTableView>
#include <QTest>
#include <QTextBrowser>
#include <QToolButton>

using namespace schedlab;

class CompareTabTest : public QObject {
    Q_OBJECT

    template <typename T>
    static T& control(testing::WindowDriver& driver, const QString& name) {
        for (T* widget : driver.window().findChildren<T*>())
            if (widget->accessibleName() == name)
                return *widget;
        qFatal("No control is named %s", qPrintable(name));
    }
    static QString headline(testing::WindowDriver& driver) { return driver.find<QLabel>("compareHeadline").text(); }
    static void openHourOfWaiting(testing::WindowDriver& driver) {
        driver.openText(
            testing::contentOf(qs(testing::sourcePath("tests/batch/cases/big-job-waits-an-hour/cluster.yaml"))));
        driver.choose("Compare");
    }

private slots:
    void fromThePresetThroughCompareToAnExport() {
        testing::WindowDriver driver;
        for (ComparisonModel* model : driver.window().findChildren<ComparisonModel*>())
            new QAbstractItemModelTester(model, model);
        driver.openSample("gpu-bin-packing.yaml");
        QCOMPARE(driver.workspace().run()->pods.back().node, noNode);
        driver.choose("GPU bin-packing");
        QVERIFY(driver.workspace().run()->pods.back().node != noNode);

        driver.choose("Compare");
        QVERIFY(!driver.find<QWidget>("Why").isVisible());
        QVERIFY2(headline(driver).startsWith("Open config is better than Default: it cuts pods pending from 1 to 0"),
                 qPrintable(headline(driver)));
        auto& moved = control<QTableView>(driver, "Pods that moved");
        auto& underA = control<QTextBrowser>(driver, "The pod's cycle under A");
        auto& underB = control<QTextBrowser>(driver, "The pod's cycle under B");
        QVERIFY(underA.toPlainText().contains(
            "train stays pending. 0/4 nodes are available: 4 Insufficient nvidia.com/gpu"));
        QVERIFY(underB.toPlainText().contains("train goes to gpu-"));
        driver.clickCell(moved, 1);
        QVERIFY(underB.toPlainText().contains(testing::WindowDriver::rows(moved).at(1) + " goes to"));

        driver.click("Export B\u2026");
        QTest::keyClick(&control<QComboBox>(driver, "Format"), Qt::Key_End);
        driver.click("Copy");
        QVERIFY(QApplication::clipboard()->text().contains("--autoscaling-profile optimize-utilization"));
        while (!control<QComboBox>(driver, "Format").currentText().endsWith("Deployment"))
            QTest::keyClick(&control<QComboBox>(driver, "Format"), Qt::Key_Up);
        QTest::keyClick(&control<QComboBox>(driver, "Release of the cluster"), Qt::Key_Up);
        driver.click("Copy");
        const QString exported = QApplication::clipboard()->text();
        QVERIFY(exported.contains("kind: Deployment"));
        QVERIFY(exported.contains("kube-scheduler:v1.33.4"));
        const config::Profile profile =
            config::readConfig(exported.toStdString(), {}).configuration.value().profiles.at(0);
        QVERIFY(profile.args == config::findPreset("gpu-bin-packing")->configuration.profiles[0].args);
    }

    void aPresetNeedNotReplaceTheWholeConfig() {
        testing::WindowDriver driver;
        driver.openSample("gpu-bin-packing.yaml");
        driver.choose("Zone spreading profile");
        driver.choose("GPU spreading for this profile");
        const std::vector<config::Profile>& profiles = driver.workspace().run()->inputs.config.profiles;
        QVERIFY(profiles.at(0) == config::defaultConfiguration().profiles[0]);
        QCOMPARE(profiles.at(1).schedulerName, "zone-spreading-scheduler");
        QVERIFY(profiles[1].args == config::findPreset("gpu-spreading")->configuration.profiles[0].args);
    }

    void bCanBecomeTheOpenConfig() {
        testing::WindowDriver driver;
        driver.openSample("gpu-bin-packing.yaml");
        driver.choose("Compare");
        QCOMPARE(control<QComboBox>(driver, "Config B").currentText(), "GPU bin-packing");
        driver.click("Use B");
        driver.choose("Cycle");
        QVERIFY(driver.find<QWidget>("Why").isVisible());
        QVERIFY(driver.workspace().run()->inputs.config == config::findPreset("gpu-bin-packing")->configuration);
    }

    void aFileCanBeASideUnderAnyName() {
        testing::WindowDriver driver;
        driver.openSample("gpu-bin-packing.yaml");
        driver.choose("Compare");
        control<ConfigChoice>(driver, "Config B")
            .pickFile(driver.writeFile("other.yaml",
                                       "apiVersion: kubescheduler.config.k8s.io/v1\n"
                                       "kind: KubeSchedulerConfiguration\nprofiles: [{schedulerName: other}]\n"));
        driver.settle();
        QVERIFY2(headline(driver).contains("than other.yaml: it cuts pods pending from 8 to 1"),
                 qPrintable(headline(driver)));
        driver.choose("Any schedulerName");
        QCOMPARE(headline(driver), "Open config and other.yaml put every pod in the same place.");
    }

    void sidesComeAndGo() {
        testing::WindowDriver driver;
        openHourOfWaiting(driver);
        VERIFY_SAYS(headline(driver), "the mean wait from 20 min to 0 min");
        const QAbstractItemModel& figures = *control<QTableView>(driver, "Figures").model();
        QCOMPARE(figures.columnCount(), 4);
        driver.click("Add a Side");
        QCOMPARE(figures.columnCount(), 5);
        VERIFY_SAYS(headline(driver), "GPU bin-packing is best");
        QTest::mouseClick(&control<QToolButton>(driver, "Remove A"), Qt::LeftButton);
        driver.settle();
        QCOMPARE(figures.columnCount(), 4);
    }

    void aSideCanBeOnAnotherRelease() {
        testing::WindowDriver driver;
        driver.openSample("gpu-bin-packing.yaml");
        driver.choose("Compare");
        QTest::keyClick(&control<QComboBox>(driver, "Release B"), Qt::Key_Down);
        driver.settle();
        QCOMPARE(control<QComboBox>(driver, "Config B").currentText(), "Open config");
        VERIFY_SAYS(headline(driver), "Kubernetes v1.30");
        QVERIFY(control<QTableView>(driver, "What the releases differ in").isVisible());
    }

    void aTunedConfigOpensAsAProfile() {
        testing::WindowDriver driver;
        openHourOfWaiting(driver);
        driver.click("tune");
        VERIFY_SAYS(driver.find<QLabel>("tuned").text(), "the mean wait from 20 min to 0 min");
        driver.click("Open Tuned Profile");
        QCOMPARE(driver.window().currentTabTitle(), "Profiles");
        const PodResult& big = driver.workspace().run()->pods.back();
        QVERIFY(big.boundAt == big.createdAt);
    }
};

SCHEDLAB_TEST(CompareTabTest)
#include "compare_tab_test.moc"
