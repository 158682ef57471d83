#include "core/config/config_reader.h"
#include "core/config/presets.h"
#include "tests/support/test_registry.h"
#include "tests/views/support/window_driver.h"
#include "views/compare/comparison_models.h"
#include "views/compare/config_choice.h"
#include "views/profiles/export_dialog.h"

#include <QAbstractItemModelTester>
#include <QApplication>
#include <QClipboard>
#include <QLabel>
#include <QTableView>
#include <QTest>
#include <QTextBrowser>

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
        QVERIFY2(headline(driver).startsWith("B takes pods pending from 1 to 0"), qPrintable(headline(driver)));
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
        const QString exported = QApplication::clipboard()->text();
        QVERIFY(exported.contains("kind: Deployment"));
        const config::Profile profile =
            config::readConfig(exported.toStdString(), {}).configuration.value().profiles.at(0);
        QVERIFY(profile.args == config::findPreset("gpu-bin-packing")->configuration.profiles[0].args);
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
        QVERIFY2(headline(driver).startsWith("B takes pods pending from 1 to 8"), qPrintable(headline(driver)));
        driver.choose("Any schedulerName");
        QCOMPARE(headline(driver), "A and B put every pod in the same place.");
    }
};

SCHEDLAB_TEST(CompareTabTest)
#include "compare_tab_test.moc"
