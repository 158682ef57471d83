#include "core/document/document.h"
#include "core/questions/lessons/lesson_check.h"
#include "core/questions/lessons/run_facts.h"
#include "tests/core/extensions/run_texts.h"
#include "tests/support/source_path.h"
#include "tests/support/test_registry.h"

#include <QDir>
#include <QRegularExpression>
#include <QTest>

using namespace schedlab;

namespace {

/// Those that stand alone, and so not the one in `node-1`.
QStringList numbersIn(std::string_view text) {
    static const QRegularExpression number("(?<![\\w.-])\\d+");
    QStringList numbers;
    for (const auto& match : number.globalMatch(QString::fromStdString(std::string(text))))
        numbers << match.captured();
    return numbers;
}

/// A number in a step's texts must stand in the manifests, in a claim or in a right answer, so that it is checked.
std::vector<std::string> uncheckedNumbers(const std::string& text, const Lesson& lesson) {
    Inspector inspector(testing::texts::runOf(text));
    const RunFacts facts(inspector);
    QStringList given = numbersIn(text.substr(0, text.find("  lesson:"))) << "0" << "100";
    std::vector<std::string> faults;
    for (const LessonStep& step : lesson.steps) {
        for (const cel::ProgramPtr& claim : step.claims)
            given << numbersIn(claim->source());
        if (const auto right = step.question ? facts.rightChoice(*step.question) : std::nullopt)
            given << numbersIn(step.question->choices[*right]);
        const std::string said = step.text + " " + (step.question ? step.question->explanation : "");
        for (const QString& number : numbersIn(said))
            if (!given.contains(number))
                faults.push_back(
                    fmt::format("{} is in neither the manifests nor a claim: {}", number.toStdString(), said));
    }
    return faults;
}

QString faultsOfSteps(std::string_view steps) {
    using namespace testing::texts;
    const std::string text =
        node("n1") + node("n2", 8) + pod("p") + scenario(fmt::format("lesson: {{title: t, steps: [{}]}}", steps));
    const LessonCheck check = checkLesson(*Document::open({.texts = {{"lesson.yaml", text}}}));
    return QString::fromStdString(problemsOf(check.diagnostics) + fmt::to_string(fmt::join(check.faults, "\n")));
}

} // namespace

class LessonsTest : public QObject {
    Q_OBJECT
private slots:
    void theEngineBearsOutAllThatALessonSays_data() {
        QTest::addColumn<QString>("path");
        const QDir folder(QString::fromStdString(testing::sourcePath("samples/lessons")));
        for (const QFileInfo& file : folder.entryInfoList(QDir::Files))
            QTest::newRow(qPrintable(file.baseName())) << file.filePath();
    }
    void theEngineBearsOutAllThatALessonSays() {
        QFETCH(QString, path);
        Document document = *Document::open({.paths = {path.toStdString()}});
        const std::string text = document.file(0).text;
        LessonCheck check = checkLesson(std::move(document));
        QCOMPARE(testing::texts::problemsOf(check.diagnostics), "");
        QVERIFY(text.starts_with("# " + check.lesson->title + "\n"));
        std::ranges::move(uncheckedNumbers(text, *check.lesson), std::back_inserter(check.faults));
        QVERIFY2(check.faults.empty(), fmt::format("\n{}\n", fmt::join(check.faults, "\n")).c_str());
    }

    void theCheckFindsWhatALearnerWouldTripOver_data() {
        QTest::addColumn<QString>("step");
        QTest::addColumn<QString>("fault");
        const QString question = "question: {text: q, choices: [n1, n2], answer: pods.p.node";
        QTest::newRow("sound") << "show: {pod: p, point: Filter}, " + question + "}" << "";
        QTest::newRow("answer in view") << "show: {pod: p}, " + question + "}"
                                        << "step 1: the question shows its answer first: `reveal` must come later in "
                                           "the run than all shown so far";
        QTest::newRow("working in view")
            << "show: {pod: p, point: Score, node: n1, plugin: NodeResourcesFit}, " + question +
                   ", reveal: {pod: p, node: n1, plugin: NodeResourcesFit, point: Score}}"
            << "step 1: the question shows its answer first: `reveal` must come later in the run than all shown so "
               "far\n"
               "step 1: the question shows its answer first: `show` opens the cell that `reveal` is about";
        QTest::newRow("answer in an earlier step")
            << "show: {tab: YAML}}, {text: t, show: {pod: p, point: Filter}, " + question + "}"
            << "step 2: the question shows its answer first: `reveal` must come later in the run than all shown so far";
        QTest::newRow("no such attempt") << "show: {pod: p, attempt: 2}" << "step 1: default/p has no attempt 2";
        QTest::newRow("no such pod") << "show: {pod: q, at: 0s}" << "step 1: there is no pod default/q";
        QTest::newRow("after the end") << "show: {at: 5s}" << "step 1: the run is over before 5 s";
        QTest::newRow("nothing to do") << "task: {text: t, done: pods.p.node == 'n2'}"
                                       << "step 1: the task is done from the start";
    }
    void theCheckFindsWhatALearnerWouldTripOver() {
        QFETCH(QString, step);
        QFETCH(QString, fault);
        QCOMPARE(faultsOfSteps("{text: t, " + step.toStdString() + "}"), fault);
    }

    void aWrongClaimIsFoundWithItsValue() {
        using namespace testing::texts;
        const RunPtr run = runOf(node("n1") + pod("p") +
                                 scenario("lesson: {title: t, steps: [{text: t, claims: [\"pods.p.node == 'n2'\"]}]}"));
        Inspector inspector(run);
        QCOMPARE(RunFacts(inspector).brokenClaims(run->inputs.scenario.lesson->steps[0]).at(0),
                 "pods.p.node == 'n2'\n  pods.p.node is \"n1\"");
    }

    void mistakesInALessonAreLocated() {
        using namespace testing::texts;
        const auto problems = QString::fromStdString(problemsOf(
            loadText(
                scenario("lesson: {title: t, steps: [{text: t, show: {point: Filtre}, claims: [pods.p.nod == '']}]}"))
                .diagnostics));
        VERIFY_SAYS(problems, "did you mean \"Filter\"?");
        VERIFY_SAYS(problems, "spec.lesson.steps[0].claims[0]: at character 8: pod has no field \"nod\"");
    }
};

SCHEDLAB_TEST(LessonsTest)
#include "lessons_test.moc"
