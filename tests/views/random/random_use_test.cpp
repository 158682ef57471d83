// SCHEDLAB_RANDOM_ACTIONS says how many actions to make in all, and SCHEDLAB_RANDOM_SEED the seed of the first window.
// SCHEDLAB_RANDOM_TRACE prints each action. Qt Test's own watchdog finds a hang.
#include "core/simulation/simulation.h"
#include "tests/support/test_registry.h"
#include "tests/views/random/random_user.h"
#include "tests/views/support/editing_driver.h"
#include "views/cycle/matrix_model.h"
#include "views/lessons/lessons.h"
#include "views/theme/text.h"
#include "views/workspace/overlay.h"
#include "views/yaml/document_editor.h"

#include <QAbstractItemModelTester>
#include <QScopeGuard>
#include <QSettings>
#include <QTableView>
#include <QTest>

using namespace schedlab;

namespace {

constexpr int actionsPerWindow = 200;

int numberFromEnvironment(const char* name, int otherwise) {
    return qEnvironmentVariableIsSet(name) ? qEnvironmentVariableIntValue(name) : otherwise;
}

QStringList textsOf(const Document& document) {
    QStringList texts;
    for (std::size_t file = 0; file < document.fileCount(); ++file)
        texts << qs(document.file(file).text);
    return texts;
}

QStringList cycleLines(const Run& run) {
    QStringList lines;
    for (const Cycle& cycle : run.cycles)
        lines << qs(fmt::format("{} {} {} {}", cycle.startedAt.count(), cycle.podObject().meta.key(),
                                run.nodeName(cycle.node), cycle.message));
    return lines;
}

void checkAgainstFreshRun(Workspace& workspace) {
    const Document& document = workspace.documents().document();
    LoadRequest request;
    for (std::size_t file = 0; file < document.fileCount(); ++file)
        request.texts.push_back({document.file(file).name, document.file(file).text});
    const auto fresh = Document::open(std::move(request))->snapshot();
    QCOMPARE(document.snapshot()->ok(), fresh->ok());
    Inputs inputs = fresh->inputs;
    workspace.overlay().layOver(inputs);
    if (!fresh->ok())
        QVERIFY(!workspace.run() || workspace.isStale());
    else if (workspace.run() && !workspace.isStale())
        QCOMPARE(cycleLines(*workspace.inputRun()), cycleLines(*simulate(std::move(inputs), {})));
}

void checkViews(testing::WindowDriver& driver) {
    QVERIFY(driver.window().findChild<MatrixModel*>()->matrix().position() == driver.workspace().position());
    QVERIFY(driver.workspace().documents().allowedExtenders().empty());
    QVERIFY(!driver.workspace().documents().base());
    for (const DocumentEditor* editor : driver.window().findChildren<DocumentEditor*>())
        if (const auto& part = editor->part())
            QCOMPARE(qs(editor->text()), qs(driver.workspace()
                                                .documents()
                                                .document()
                                                .file(part->file)
                                                .text.substr(part->begin, part->end - part->begin)));
}

void checkUndo(testing::WindowDriver& driver, testing::RandomUser& user, const QStringList& original) {
    DocumentHost& documents = driver.workspace().documents();
    user.closeDialogs();
    driver.find<QWidget>("tabs").setFocus(); // A search box would take the keys for itself.
    driver.settle();
    const QStringList edited = textsOf(documents.document());
    const int steps = documents.undoStack().index();
    for (int step = 0; step < steps; ++step)
        user.press(Qt::CTRL | Qt::Key_Z);
    QCOMPARE(textsOf(documents.document()), original);
    for (int step = 0; step < steps; ++step)
        user.press(Qt::CTRL | Qt::Key_Y);
    QCOMPARE(textsOf(documents.document()), edited);
}

} // namespace

class RandomUseTest : public QObject {
    Q_OBJECT
private slots:
    void cleanup() {
        QSettings().clear();
        applySavedLook(false);
    }

    void nothingBreaks_data() {
        QTest::addColumn<int>("seed");
        QTest::addColumn<int>("actions");
        int seed = numberFromEnvironment("SCHEDLAB_RANDOM_SEED", 1);
        for (int left = numberFromEnvironment("SCHEDLAB_RANDOM_ACTIONS", 200); left > 0;
             left -= actionsPerWindow, ++seed)
            QTest::addRow("seed %d", seed) << seed << std::min(left, actionsPerWindow);
    }

    void nothingBreaks() {
        QFETCH(const int, seed);
        QFETCH(const int, actions);
        QTest::failOnWarning(QRegularExpression("."));
        testing::WindowDriver driver;
        DocumentHost& documents = driver.workspace().documents();
        QStringList paths;
        for (const std::vector<Sample>& samples : {builtInSamples(), builtInLessons()})
            for (const Sample& sample : samples)
                if (!sample.path.contains("large"))
                    paths << driver.writeFile(QFileInfo(sample.path).fileName(), testing::contentOf(sample.path));
        testing::RandomUser user(driver.window(), QFileInfo(paths[0]).path(), seed);
        const auto report = qScopeGuard([&user] {
            if (QTest::currentTestFailed())
                qInfo().noquote() << "The last actions:\n" + user.log().mid(user.log().size() - 30).join('\n');
        });
        for (const QTableView* view : driver.window().findChildren<QTableView*>())
            new QAbstractItemModelTester(view->model(), QAbstractItemModelTester::FailureReportingMode::QtTest, &user);
        QStringList original;
        connect(&documents, &DocumentHost::opened, &user, [&] {
            if (documents.undoStack().count() == 0)
                original = textsOf(documents.document());
        });
        documents.open({{paths[seed % paths.size()]}});
        driver.settle();

        for (int action = 1; action <= actions && driver.window().isVisible() && !QTest::currentTestFailed();
             ++action) {
            user.act();
            QCoreApplication::sendPostedEvents(nullptr, QEvent::DeferredDelete);
            if (user.chance(35)) // The next action then meets work that is under way.
                continue;
            driver.settle();
            checkViews(driver);
            if (user.chance(25))
                checkAgainstFreshRun(driver.workspace());
            if (user.chance(2))
                checkUndo(driver, user, original);
        }
        if (!driver.window().isVisible() || QTest::currentTestFailed())
            return;
        checkUndo(driver, user, original);
        documents.setSeed(static_cast<std::uint64_t>(seed) + 1); // So that it closes during a run.
        user.quit();
        QVERIFY(!driver.window().isVisible());
    }
};

SCHEDLAB_TEST(RandomUseTest)
#include "random_use_test.moc"
