#pragma once

#include "core/api/object.h"

#include <QFrame>

class QLabel;
class QVBoxLayout;

namespace schedlab {

class ObjectForm;
class Workspace;

/// The form of the selected object, under its name, its outcome and its commands. Hidden while there is none.
class ObjectPane final : public QFrame {
    Q_OBJECT
public:
    explicit ObjectPane(Workspace& workspace);

    /// For an object that a controller made, shows the workload that is written.
    void showObject(const ObjectRef& object);
    void showScenario();
    bool showsScenario() const;
    void dismiss();
    /// The object whose form shows, while it exists.
    std::optional<ObjectRef> object() const;
    /// Where the form's manifest is written, if it is.
    std::optional<Location> location() const;
    /// A button that shows while the action is enabled.
    void addButton(QAction* action, const QString& label);

signals:
    /// Another object, or a change to it.
    void changed();

private:
    void setForm(ObjectForm* form);
    void refresh();
    QString outcome() const;

    Workspace& m_workspace;
    QLabel* m_title;
    QLabel* m_outcome;
    QLayout* m_buttons;
    QVBoxLayout* m_layout;
    ObjectForm* m_form = nullptr;
    /// What was asked for, where the form is that of its workload or there is no form.
    std::optional<ObjectRef> m_made;
};

} // namespace schedlab
