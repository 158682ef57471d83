#pragma once

#include "core/questions/explain/pod_answer.h"
#include "views/why/question.h"
#include "views/why/remedy_search.h"

#include <QWidget>

namespace schedlab {

class AnswerPage;
class AnswerView;
class Shell;
class Survey;

/// The answer for the selected pod, node and cell, or for the selected workload, and the remedies that would change it.
class WhyPanel final : public QWidget {
    Q_OBJECT
public:
    WhyPanel(Shell& shell, Survey& survey);

    void setAboutWorkload(bool isAboutWorkload);
    bool isAboutWorkload() const { return m_isAboutWorkload; }
    /// `namespace/name` of the pod or workload; empty when there is none.
    std::string subject() const;
    /// What the panel says, with the remedies once they have been found.
    Sections sections() const;
    /// Takes the focus, on the first remedy if there is one, so that Enter tries it.
    void focusAnswer();

signals:
    void subjectChanged();

private:
    /// The slow part of an answer, which is kept while only the cursor's step or the cell changes.
    struct FollowUp {
        RunPtr run;
        ObjectRef pod;
        Symbol node;
        bool operator==(const FollowUp&) const = default;
    };

    void ask();
    void followDiagnosis();
    void startFollowUp();
    void takeWholeAnswer(std::optional<PodAnswer> answer);
    Sections podSections() const;
    void showAnswer(bool keepScrollPosition);
    void addPodAnswer(AnswerPage& page);
    void addFooter(AnswerPage& page);

    Shell& m_shell;
    Workspace& m_workspace;
    Survey& m_survey;
    AnswerView* m_view;
    bool m_isAboutWorkload = false;
    std::string m_shownWorkload;
    Question m_asked;
    /// The question that m_answer belongs to.
    Question m_question;
    Answer m_answer;
    std::optional<FollowUp> m_followUp;
    std::optional<PodAnswer> m_wholeAnswer;

    RemedySearch m_remedies;
    JobSlot m_answerJob{this};
    JobSlot m_followUpJob{this};
};

WhyPanel& installWhyPanel(Shell& shell, Survey& survey);

} // namespace schedlab
