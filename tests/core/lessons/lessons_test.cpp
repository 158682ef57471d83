#include "core/document/document.h"
#include "core/questions/lessons/lesson_edit.h"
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

/// Plays one lesson without a window, and lists all that the engine does not bear out.
class LessonAudit {
public:
    explicit LessonAudit(const std::string& path) : m_document(*Document::open({.paths = {path}})) {
        if (!runAgain())
            return;
        const std::shared_ptr<const Lesson> lesson = m_run->inputs.scenario.lesson;
        const std::string text = m_document.file(0).text;
        m_given = numbersIn(text.substr(0, text.find("  lesson:"))) << "0" << "100";
        if (!text.starts_with("# " + lesson->title + "\n"))
            faults.emplace_back("its first line is not its title");
        for (const LessonStep& step : lesson->steps)
            play(step);
    }

    std::vector<std::string> faults;

private:
    bool runAgain() {
        const auto loaded = m_document.snapshot();
        if (!loaded->diagnostics.empty())
            faults.push_back(testing::texts::problemsOf(loaded->diagnostics));
        if (!loaded->ok())
            return false;
        m_run = simulate(loaded->inputs);
        m_inspector = std::make_unique<Inspector>(m_run);
        m_facts.emplace(*m_inspector);
        return true;
    }

    void play(const LessonStep& step) {
        std::ranges::move(m_facts->brokenClaims(step), std::back_inserter(faults));
        checkView(step.show);
        std::string said = step.text;
        for (const cel::ProgramPtr& claim : step.claims)
            m_given << numbersIn(claim->source());
        if (step.question) {
            checkView(step.question->reveal);
            said += " " + step.question->explanation;
            if (const auto right = m_facts->rightChoice(*step.question))
                m_given << numbersIn(step.question->choices[*right]);
            else
                faults.push_back("no choice is " + toString(m_facts->evaluate(*step.question->answer)));
        }
        for (const QString& number : numbersIn(said))
            if (!m_given.contains(number))
                faults.push_back(
                    fmt::format("{} is in neither the manifests nor a claim: {}", number.toStdString(), said));
        if (step.task)
            solve(*step.task);
    }

    void solve(const LessonTask& task) {
        if (m_facts->evaluate(*task.done).isTrue())
            faults.push_back("done from the start: " + task.text);
        for (const LessonEdit& edit : task.solution)
            m_document.apply(spliceFor(edit, m_document).value());
        if (runAgain() && !m_facts->evaluate(*task.done).isTrue())
            faults.push_back("the solution fails: " + m_facts->brokenClaims({.claims = {task.done}})[0]);
    }

    void checkView(const LessonView& view) {
        const auto cycle = std::ranges::find_if(m_run->cycles, [&](const Cycle& each) {
            return each.podObject().meta.key() == view.pod && each.attempt == view.attempt;
        });
        if (cycle == m_run->cycles.end()) {
            if (!view.pod.empty())
                faults.push_back(fmt::format("{} has no attempt {}", view.pod, view.attempt));
            return;
        }
        const auto detail = m_inspector->detail(static_cast<std::size_t>(cycle - m_run->cycles.begin()));
        const auto isThere = [&](const Step& step) {
            return step.point == view.point.value_or(step.point) && (view.plugin.empty() || step.plugin == view.plugin);
        };
        if (std::ranges::none_of(detail->steps, isThere) ||
            (!view.node.empty() && std::ranges::count(m_run->nodeNames, view.node) == 0))
            faults.push_back(fmt::format("{} has no such step or node: {} {}", view.pod, view.plugin, view.node));
    }

    Document m_document;
    RunPtr m_run;
    std::unique_ptr<Inspector> m_inspector;
    std::optional<RunFacts> m_facts;
    /// The numbers that the manifests state or a claim has checked.
    QStringList m_given;
};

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
        const LessonAudit audit(path.toStdString());
        QVERIFY2(audit.faults.empty(), fmt::format("\n{}\n", fmt::join(audit.faults, "\n")).c_str());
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
