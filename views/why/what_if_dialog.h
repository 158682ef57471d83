#pragma once

#include "core/questions/common/question.h"
#include "views/workspace/workspace.h"

#include <QDialog>

class QPushButton;

namespace schedlab {

class AnswerView;
class ArgumentForm;
class Survey;

/// One question of the registry: its arguments on the left, and its answer on the right. It follows edits, and
/// changes nothing.
class WhatIfDialog final : public QDialog {
    Q_OBJECT
public:
    /// The question must outlive it.
    WhatIfDialog(const questions::Question& question, Workspace& workspace, Survey& survey, QWidget* parent);

private:
    QLayout* makeButtons();
    void ask();
    void showAnswer();

    const questions::Question& m_question;
    Workspace& m_workspace;
    ArgumentForm* m_form;
    AnswerView* m_view;
    QPushButton* m_tryIt = nullptr;
    QPushButton* m_saveTable = nullptr;
    QList<QPushButton*> m_shareButtons;
    questions::Answer m_answer;
    /// A newer run came while the answer was being worked out.
    bool m_isBehind = false;
    JobSlot m_job{this};
};

} // namespace schedlab
