#pragma once

#include "core/questions/common/question.h"

#include <QWidget>

namespace schedlab {

class Survey;
class Workspace;

/// A field for each of a question's arguments. The first that can starts with what is selected in the window.
class ArgumentForm final : public QWidget {
    Q_OBJECT
public:
    ArgumentForm(const questions::Question& question, Workspace& workspace, Survey& survey);

    questions::Arguments arguments() const;
    bool isEmpty() const { return m_readers.empty(); }

signals:
    void changed();

private:
    using Reader = std::function<std::vector<std::string>()>;

    QWidget* makeField(const questions::Argument& argument);
    QWidget* makePicker(const questions::Argument& argument);
    QString selectedFor(questions::Argument::Type type) const;

    Workspace& m_workspace;
    Survey& m_survey;
    std::map<std::string, Reader> m_readers;
    bool m_hasFirstChoice = false;
};

} // namespace schedlab
