#pragma once

#include "tests/views/support/window_driver.h"

class QDialog;

namespace schedlab::testing {

/// The window, with what it takes to work the Cluster tab, its forms and the dialogs by clicks and keys.
class EditingDriver : public WindowDriver {
public:
    using WindowDriver::WindowDriver;

    /// Opens a submenu of the toolbar's Add button, and clicks an entry.
    void add(const QString& submenu, const QString& entry);
    /// A tab of the window, or a page of the Cluster tab.
    void clickTab(const QString& title);
    void clickOnMap(const ObjectRef& object);
    /// The row that starts with this name, on a page of the Cluster tab.
    void clickRow(const QString& page, const QString& name);
    /// Replaces the text of the line with this objectName, and presses Enter. A form's lines are named by their path.
    void type(const QString& line, const QString& text);
    /// Goes to this entry of a combo box through its list.
    void select(const QString& combo, const QString& entry);
    /// What the label with this objectName reads; empty if there is none, or it does not show.
    QString labelText(const QString& name);
    /// The note under a line of the YAML editor, counted from 0.
    QString yamlNote(int line);

    /// Each of these answers the next dialog, once that is open. Call them in order, before what opens the first.
    void onDialog(const std::function<void(QDialog&)>& answer);
    void answerWithButton(const QString& button);
    void answerWithPath(const QString& path);
    /// Until this is called, a dialog for which no answer is ready ends the test program.
    void stopAnswering() { m_answerTimer.reset(); }
    /// The texts of the message boxes that were answered.
    const QStringList& questions() const { return m_questions; }

    std::string text(std::size_t file = 0) { return workspace().documents().document().file(file).text; }
    /// The value at a path of an object's manifest, as one line of YAML.
    QString written(const ObjectRef& object, const Path& path);
    /// "web=node-1 big=": where the run leaves each pod that was pending.
    QString placement();

private:
    void answerDialog();

    std::deque<std::function<void(QDialog&)>> m_answers;
    std::unique_ptr<QTimer> m_answerTimer;
    QStringList m_questions;
};

ObjectRef nodeRef(const char* name);
ObjectRef podRef(const char* name);
QByteArray contentOf(const QString& path);

} // namespace schedlab::testing
