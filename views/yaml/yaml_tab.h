#pragma once

#include "core/base/diagnostic.h"

#include <QWidget>

class QComboBox;
class QLabel;

namespace schedlab {

class DocumentEditor;
class Shell;
class Workspace;

/// The text of the open files, one at a time. Of a very large file it shows the part around one place.
class YamlTab final : public QWidget {
    Q_OBJECT
public:
    explicit YamlTab(Workspace& workspace);

    /// False if the location is in no open file.
    bool goTo(const Location& location);
    void showFind();

signals:
    /// The form was asked for where the caret is in no object that has one.
    void formMissing();

protected:
    void showEvent(QShowEvent* event) override;

private:
    void listFiles();
    void showAround(std::size_t file, int line = 1, int column = 1);
    void describePart();
    void showForm();

    Workspace& m_workspace;
    QComboBox* m_files;
    QLabel* m_note;
    DocumentEditor* m_editor;
};

void installYamlTab(Shell& shell);

} // namespace schedlab
