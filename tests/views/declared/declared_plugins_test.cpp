#include "tests/core/extensions/run_texts.h"
#include "tests/support/test_registry.h"
#include "tests/views/support/window_driver.h"

#include <QLabel>
#include <QLineEdit>
#include <QTabWidget>
#include <QTest>

using namespace schedlab;
using namespace schedlab::testing::texts;
using testing::WindowDriver;

class DeclaredPluginsTest : public QObject {
    Q_OBJECT
private slots:
    void aStandInIsOfferedAndCanThenBeDescribed() {
        WindowDriver driver;
        driver.openText(QString::fromStdString(node("n1") + node("n2", 8) + pod("p") + enabling("Coscheduling")));
        auto& banner = driver.find<QLabel>("standInBanner");
        QVERIFY(banner.isVisible() && !driver.workspace().run());
        emit banner.linkActivated("declare");
        driver.settle();
        QVERIFY(!banner.isVisible());
        QCOMPARE(placements(driver.workspace().run()), "p=n2");

        auto& filter = driver.find<QLineEdit>("filter");
        QTest::keyClicks(&filter, "node.metadata.name == ");
        QString shown;
        for (const QLabel* label : filter.parentWidget()->findChildren<QLabel*>())
            shown += label->text();
        VERIFY_SAYS(shown, "at character");
        QTest::keyClicks(&filter, "'n1'");
        driver.settle();
        QCOMPARE(placements(driver.workspace().run()), "p=n1");
        driver.workspace().documents().undoStack().undo();
        driver.settle();
        QCOMPARE(filter.text(), "");
        QCOMPARE(placements(driver.workspace().run()), "p=n2");
    }

    void aNewPluginIsEnabledInTheProfile() {
        WindowDriver driver;
        driver.openText(QString::fromStdString(node("n1") + pod("p")));
        driver.window().showTab("Profiles");
        auto& filter = driver.find<QLineEdit>("filter");
        for (QWidget* page = &filter; page; page = page->parentWidget())
            if (auto* pages = qobject_cast<QTabWidget*>(page);
                pages && pages->tabText(pages->count() - 1) == "CEL Plugins")
                pages->setCurrentIndex(pages->count() - 1);
        driver.click("New Plugin…");
        driver.click("OK");
        QVERIFY(driver.workspace().position().detail->filters.back() == Symbol("MyPlugin"));
        driver.click("Remove Plugin");
        VERIFY_SAYS(driver.find<QLabel>("celProblem").text(), "still enables it");
    }
};

SCHEDLAB_TEST(DeclaredPluginsTest)
#include "declared_plugins_test.moc"
