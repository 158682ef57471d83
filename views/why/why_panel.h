#pragma once

#include "core/questions/fixes/fixes.h"
#include "views/why/question.h"

#include <QWidget>

namespace schedlab {

class AnswerPage;
class AnswerView;
class Shell;

/// The answer for the selected pod, node and cell, and the fixes that would change it.
class WhyPanel final : public QWidget {
    Q_OBJECT
public:
    explicit WhyPanel(Workspace& workspace);

    /// What the panel says, with the fixes once they have been found.
    Sections sections() const;
    /// Takes the focus, on the first fix if there is one, so that Enter tries it.
    void focusAnswer();

private:
    /// The slow part of an answer, which is kept while only the cursor's step or the cell changes.
    struct FollowUp {
        RunPtr run;
        ObjectRef pod;
        Symbol node;
        bool operator==(const FollowUp&) const = default;
    };

    void ask();
    void startFollowUp();
    void lookForFixes(const FollowUp& wanted);
    void showAnswer(bool keepScrollPosition);
    void addFixes(AnswerPage& page);
    void addFooter(AnswerPage& page);
    void tryFix(const Fix& fix);
    void copyPatch(const Fix& fix);

    Workspace& m_workspace;
    AnswerView* m_view;
    Question m_asked;
    /// The question that m_answer belongs to.
    Question m_question;
    Answer m_answer;
    std::optional<FollowUp> m_followUp;
    /// Those found so far.
    std::vector<Fix> m_fixes;
    Sections m_secondLook;

    JobSlot m_answerJob{this};
    JobSlot m_followUpJob{this};
};

WhyPanel& installWhyPanel(Shell& shell);

} // namespace schedlab
