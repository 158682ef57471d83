#include "tests/support/test_registry.h"
#include "tests/views/support/window_driver.h"
#include "views/profiles/curve_editor.h"
#include "views/profiles/plugin_grid_model.h"
#include "views/profiles/profiles_tab.h"
#include "views/theme/text.h"
#include "views/yaml/document_editor.h"

#include <QAbstractItemModelTester>
#include <QApplication>
#include <QComboBox>
#include <QInputDialog>
#include <QLabel>
#include <QLineEdit>
#include <QSpinBox>
#include <QTabWidget>
#include <QTableView>
#include <QTest>
#include <QTextBrowser>

using namespace schedlab;

class ProfilesTabTest : public QObject {
    Q_OBJECT

    std::unique_ptr<testing::WindowDriver> m_driver;

    static QString header() { return "apiVersion: kubescheduler.config.k8s.io/v1\nkind: KubeSchedulerConfiguration\n"; }
    void open(const QString& text) {
        m_driver->openText(text);
        m_driver->choose("Profiles");
    }
    QString text() { return qs(m_driver->workspace().documents().document().file(0).text); }
    const config::Configuration& running() { return m_driver->workspace().run()->inputs.config; }
    QTableView& grid() { return m_driver->find<QTableView>("pluginGrid"); }
    QModelIndex cell(const char* plugin, int column) {
        return static_cast<PluginGridModel*>(grid().model())->indexOf(plugin, column);
    }
    QModelIndex cell(const char* plugin, ExtensionPoint point) {
        return cell(plugin, PluginGridModel::columnOf(point));
    }
    void click(const QModelIndex& index) { m_driver->clickCell(grid(), index.row(), index.column()); }
    void undo() { m_driver->press(Qt::Key_Z, Qt::ControlModifier); }
    void showPage(int page) {
        QTabBar* bar = m_driver->find<QTabWidget>("profilePages").tabBar();
        QTest::mouseClick(bar, Qt::LeftButton, {}, bar->tabRect(page).center());
        m_driver->settle();
    }
    template <typename T>
    T& control(const QString& name) {
        for (T* widget : m_driver->window().findChildren<T*>())
            if (widget->accessibleName() == name && widget->isVisible())
                return *widget;
        qFatal("No control is named %s", qPrintable(name));
    }
    void enter(QWidget& field, const QString& keys) {
        QTest::keyClick(&field, Qt::Key_A, Qt::ControlModifier);
        QTest::keyClicks(&field, keys);
        QTest::keyClick(&field, Qt::Key_Return);
        m_driver->settle();
    }

private slots:
    void init() {
        m_driver = std::make_unique<testing::WindowDriver>();
        new QAbstractItemModelTester(grid().model(), &grid());
    }
    void cleanup() { m_driver.reset(); }

    void gridEditsKeepCommentsAndCanBeUndone() {
        const QString written = header() + "profiles:\n# Ours.\n- schedulerName: default-scheduler # as ever\n";
        open(written);
        click(cell("ImageLocality", ExtensionPoint::Score));
        m_driver->click("Earlier");
        QCOMPARE(cell("ImageLocality", ExtensionPoint::Score).data(), 7);
        click(cell("NodePorts", ExtensionPoint::Filter));
        m_driver->press(Qt::Key_Space);
        QCOMPARE(cell("NodePorts", ExtensionPoint::Filter).data(), "off");
        click(cell("NodeAffinity", PluginGridModel::WeightColumn));
        m_driver->press(Qt::Key_F2);
        enter(control<QSpinBox>("Weight"), "7");
        QCOMPARE(config::pluginsAt(running().profiles[0], ExtensionPoint::Score).at(1).weight, 7);
        QVERIFY(text().startsWith(written));
        QCOMPARE(qs(m_driver->find<DocumentEditor>("configEditor").text()), text());
        for (int step = 0; step < 3; ++step)
            undo();
        QCOMPARE(text(), written);
        QVERIFY(running() == config::defaultConfiguration());
    }

    void typingChangesTheGridAndAnErrorFreezesIt() {
        open(header() + "profiles:\n- plugins: {score: {enabled: [{name: ImageLocality, weight: 4}]}}\n");
        auto& editor = m_driver->find<DocumentEditor>("configEditor");
        editor.setFocus();
        editor.setCaret(editor.text().find("4}") + 1);
        QTest::keyClicks(QApplication::focusWidget(), "2");
        QCOMPARE(cell("ImageLocality", PluginGridModel::WeightColumn).data(), 42);
        QTest::keyClicks(QApplication::focusWidget(), "]");
        m_driver->settle();
        QVERIFY(m_driver->find<QLabel>("refusal").isVisible());
        QCOMPARE(cell("ImageLocality", PluginGridModel::WeightColumn).data(), 42);
        QVERIFY(!cell("ImageLocality", PluginGridModel::WeightColumn).flags().testFlag(Qt::ItemIsEditable));
        m_driver->press(Qt::Key_Backspace);
        QVERIFY(!m_driver->find<QLabel>("refusal").isVisible());
    }

    void aFixTakesOneClick() {
        open(header() + "profiles:\n- plugins: {multiPoint: {enabled: [{name: TaintToleration}]}}\n");
        QCOMPARE(cell("TaintToleration", PluginGridModel::WeightColumn).data(), 1);
        m_driver->clickLink("adviceList", "Restore the weight 3");
        QCOMPARE(cell("TaintToleration", PluginGridModel::WeightColumn).data(), 3);
        QVERIFY(m_driver->find<QTextBrowser>("adviceList").toPlainText().contains("accepts this config"));
    }

    void profilesAreCopiedRenamedAndRemoved() {
        open(header());
        m_driver->click("Copy");
        m_driver->click("Rename\u2026");
        enter(*m_driver->window().findChild<QInputDialog*>()->findChild<QLineEdit*>(), "batch");
        QCOMPARE(running().profiles.at(1).schedulerName, "batch");
        QTest::keyClick(&control<QComboBox>("Profile"), Qt::Key_Up);
        m_driver->click("Remove");
        QCOMPARE(running().profiles.size(), 1);
        QCOMPARE(running().profiles[0].schedulerName, "batch");
    }

    void theCurveIsDragged() {
        open(header());
        showPage(1);
        QTest::keyClick(&control<QComboBox>("scoringStrategy"), Qt::Key_End);
        m_driver->settle();
        auto& curve = control<CurveEditor>("shape");
        QTest::mousePress(&curve, Qt::LeftButton, {}, curve.pixelOf({100, 10}).toPoint());
        QTest::mouseMove(&curve, curve.pixelOf({80, 9}).toPoint());
        QTest::mouseRelease(&curve, Qt::LeftButton, {}, curve.pixelOf({80, 9}).toPoint());
        QTest::mouseDClick(&curve, Qt::LeftButton, {}, curve.pixelOf({100, 2}).toPoint());
        m_driver->settle();
        QVERIFY(running().profiles[0].args.nodeResourcesFit.shape == (CurveEditor::Shape{{0, 0}, {80, 9}, {100, 2}}));
    }

    void argumentsFollowTheRelease() {
        using namespace std::chrono_literals;
        open(header());
        showPage(1);
        QTest::keyClicks(&control<QComboBox>("Plugin"), "Dy");
        enter(control<QLineEdit>("filterTimeout"), "3s");
        QVERIFY(running().profiles[0].args.dynamicResources.filterTimeout == 3s);
        const QString before = text();
        enter(control<QLineEdit>("bindingTimeout"), "2m");
        QCOMPARE(text(), before);

        m_driver->workspace().documents().askForRelease({"1.36", "StorageCapacityScoring=true"});
        m_driver->settle();
        enter(control<QLineEdit>("bindingTimeout"), "3m");
        QVERIFY(running().profiles[0].args.dynamicResources.bindingTimeout == 3min);

        QTest::keyClick(&control<QComboBox>("Plugin"), Qt::Key_End);
        enter(control<QLineEdit>("bindTimeoutSeconds"), "30");
        QVERIFY(text().contains("bindTimeoutSeconds: 30") && !text().contains("shape"));
        QTest::keyClick(&control<CurveEditor>("shape"), Qt::Key_Down);
        m_driver->settle();
        QVERIFY(running().profiles[0].args.volumeBinding.shape == (CurveEditor::Shape{{0, 9}, {100, 0}}));
    }

    void listsAddValidItems() {
        open(header());
        showPage(1);
        QTest::mouseClick(&control<QWidget>("Add resource"), Qt::LeftButton);
        auto& plugins = control<QComboBox>("Plugin");
        QTest::keyClick(&plugins, Qt::Key_Down);
        QTest::keyClick(&control<QComboBox>("defaultingType"), Qt::Key_Down);
        QTest::mouseClick(&control<QWidget>("Add constraint"), Qt::LeftButton);
        for (int step = 0; step < 3; ++step)
            QTest::keyClick(&plugins, Qt::Key_Up);
        QTest::mouseClick(&control<QWidget>("Add preference"), Qt::LeftButton);
        m_driver->settle();
        const config::PluginArgs& args = running().profiles[0].args;
        QCOMPARE(args.nodeResourcesFit.resources.back().name.str(), "nvidia.com/gpu");
        QVERIFY(args.podTopologySpread.defaultConstraints.at(0).topologyKey == names::zoneLabel);
        QCOMPARE(args.nodeAffinity.addedAffinity.preferred.at(0).weight, 50);
    }

    void whatTheSchedulerWouldRefuseWaitsInTheForm() {
        open(header());
        showPage(2);
        enter(control<QLineEdit>("podInitialBackoffSeconds"), "11");
        QVERIFY(m_driver->find<QLabel>("podMaxBackoffSeconds problem").text().contains("Not saved"));
        QCOMPARE(text(), header());
        enter(control<QLineEdit>("podMaxBackoffSeconds"), "20");
        QCOMPARE(running().podInitialBackoffSeconds, 11);
        QCOMPARE(running().podMaxBackoffSeconds, 20);
        undo();
        QCOMPARE(text(), header());
        QCOMPARE(control<QLineEdit>("podInitialBackoffSeconds").text(), "1");
    }

    void extendersAreAddedAndRemoved() {
        open(header());
        showPage(3);
        m_driver->click("+ Add extender");
        enter(control<QLineEdit>("prioritizeVerb"), "rank");
        QVERIFY2(text().contains("prioritizeVerb: rank") && text().contains("weight: 1"), qPrintable(text()));
        QTest::mouseClick(&control<QWidget>("Remove extender 1"), Qt::LeftButton);
        QVERIFY(!text().contains("extenders"));
    }

    void anEmbeddedConfigIsEditedInItsWrapper() {
        const QString wrapped =
            "apiVersion: aks.azure.com/v1alpha1\nkind: SchedulerConfiguration\nmetadata: {name: upstream}\n"
            "spec:\n  rawConfig: |\n    # Inside.\n    " +
            header().replace("\nkind", "\n    kind");
        open(wrapped);
        click(cell("ImageLocality", ExtensionPoint::Score));
        m_driver->click("Turn Off");
        QVERIFY2(text().startsWith(wrapped), qPrintable(text()));
        QVERIFY(running().profiles[0].plugins.at(ExtensionPoint::Score).disables("ImageLocality"));
        showPage(3);
        m_driver->click("+ Add extender");
        QVERIFY(m_driver->find<QLabel>("extenders problem").text().contains("AKS"));
        QVERIFY(running().extenders.empty());
    }

    void anOldConfigIsMigratedOnRequest() {
        open(header().replace("/v1", "/v1beta2"));
        const config::Configuration migrated = running();
        m_driver->clickLink("adviceList", "Migrate it now");
        QVERIFY(text().startsWith(header()));
        QVERIFY(running() == migrated);
    }

    void theGridHasThePluginsOfTheRelease() {
        open(header() + "---\n{apiVersion: schedlab/v1, kind: Scenario, spec: {kubernetes: '1.36'}}\n");
        click(cell("NodeDeclaredFeatures", ExtensionPoint::Filter));
        m_driver->press(Qt::Key_Space);
        QVERIFY(running().profiles[0].plugins.at(ExtensionPoint::Filter).disables("NodeDeclaredFeatures"));
    }
};

SCHEDLAB_TEST(ProfilesTabTest)
#include "profiles_tab_test.moc"
