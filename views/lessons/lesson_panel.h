#pragma once

#include "core/questions/lessons/run_facts.h"
#include "views/workspace/job_slot.h"
#include "views/workspace/position.h"

#include <QWidget>

class QHBoxLayout;
class QLabel;
class QPushButton;
class QTextBrowser;

namespace schedlab {

class Shell;
class Workspace;

/// Plays the lesson of the open Scenario. Answers and tasks are judged by the current run.
class LessonPanel final : public QWidget {
    Q_OBJECT
public:
    explicit LessonPanel(Shell& shell);

    /// Previous and Next, for the panel's heading: there they take no height from the views, and never move.
    QLayout* makeNavigation();
    QSize sizeHint() const override;
    /// A lesson that is put aside hides no results.
    void setTaken(bool isTaken);
    /// For a presenter's remote control: shows the answer, solves the task or turns to the next step, or turns back.
    /// False when no lesson shows.
    bool present(bool forward);
    /// None without a lesson.
    std::optional<std::size_t> currentStep() const;
    /// Call it with the edit that adds this step, which is entered once the edit has run.
    void enterAddedStep(std::size_t index) { m_addedStep = index; }

signals:
    /// A lesson has been opened, or there is none any more.
    void lessonChanged(bool isOpen);
    /// The learner has pressed Finish.
    void finished(const QString& title);
    /// The text would just fit if the panel were taller by this much, which may be negative.
    void heightWanted(int more);

private:
    const LessonStep& step() const { return m_lesson->steps[m_step]; }
    QPushButton* makeButton(const QString& name, const QString& text, const std::function<void()>& run);
    void adoptRun();
    void enterStep(std::size_t index);
    /// After presentation mode has rearranged the window.
    void restoreStep(bool isPresenting);
    /// Keeps the views from showing what comes after the cursor.
    void hideAnswers(bool hides);
    bool hasQuestionFrom(std::size_t index) const;
    void showView(const LessonView& view);
    void showPendingCell();
    void answer(std::size_t choice);
    void applySolution();
    void goForward();

    void refresh();
    void refreshChoices();
    void fitHeight();
    void focusNextAction();
    QString questionHtml() const;
    QString taskHtml() const;
    bool isTaskDone() const;

    Shell& m_shell;
    Workspace& m_workspace;
    std::shared_ptr<const Lesson> m_lesson;
    std::size_t m_step = 0;
    /// Null while the current run is being looked at.
    std::shared_ptr<const RunFacts> m_facts;
    std::optional<std::size_t> m_chosen;
    std::vector<std::string> m_shownChoices;
    bool m_showsHint = false;
    /// What to select once the cursor has arrived.
    std::optional<LessonView> m_pendingCell;
    std::pair<Position, std::optional<Duration>> m_shownAt;
    std::optional<std::size_t> m_addedStep;
    bool m_isTaken = false;
    bool m_isPresenting = false;
    bool m_hasHiddenFuture = false;

    QLabel* m_counter;
    QTextBrowser* m_text;
    QHBoxLayout* m_choices;
    QPushButton* m_look;
    QPushButton* m_hint;
    QPushButton* m_solve;
    QPushButton* m_back;
    QPushButton* m_next;
    JobSlot m_judging{this};
};

} // namespace schedlab
