#pragma once

#include "views/forms/form_binding.h"

#include <QWidget>

class QAbstractButton;
class QBoxLayout;
class QComboBox;
class QLabel;
class QLineEdit;

namespace schedlab {

/// Shows and changes the value at one path. The control that takes the input has that path as its objectName.
class FieldEditor : public QWidget {
    Q_OBJECT
public:
    /// `path` is the whole way to the value. The binding and the spec must outlive the editor.
    FieldEditor(FormBinding& binding, const FieldSpec& spec, Path path);

    /// Shows the value as it now is.
    virtual void load();
    /// Shows the problem at the innermost editor that it is about. False if there is none.
    virtual bool claim(const Diagnostic& problem);
    void clearProblems();
    /// Something is written that this editor, or one inside it, shows.
    virtual bool hasValue() const;

    /// The first line that takes text, here or further inside; null if there is none.
    virtual QLineEdit* firstLine() const;

    FormBinding& binding() const { return m_binding; }
    Path pathTo(const Path& more) const;
    void addEditor(FieldEditor* editor);
    /// Puts a line on what the field does under it.
    void addHelp(const QString& text);
    /// Makes its label as narrow as its text, for fields that stand side by side.
    void fitLabel();
    void addProblem(Severity severity, const QString& message);

protected:
    const Value& value() const { return m_binding.valueAt(m_path); }
    QString pathName(const char* suffix = "") const;
    /// A null value removes the key.
    void store(const Value& value, const QString& typingKey = {});

    /// The control, with the field's label on its left.
    void addLabelledRow(QWidget* control);
    /// The field's label on a line of its own, if it has one.
    void addCaption();
    void dropLastEditor();
    /// Says why what was typed is not taken; an empty text takes that back.
    void refuse(const QString& why);

    FormBinding& m_binding;
    const FieldSpec& m_spec;
    const Path m_path;
    /// Above the problems.
    QBoxLayout* m_body;
    std::vector<FieldEditor*> m_editors;

private:
    void showProblems();

    QLabel* m_label = nullptr;
    QLabel* m_problemLabel = nullptr;
    QStringList m_problems;
    QString m_refusal;
};

/// A whole number where the text is one, and otherwise the text.
Value numberOrText(const QString& text);
/// A value in a line of a form.
QString lineText(const Value& value);
/// A quiet button, for adding and removing.
QAbstractButton* makeLinkButton(const QString& text, const QString& accessibleName);
/// It leaves the wheel to the form that it is in.
QComboBox* makeFormCombo(const QString& accessibleName);
/// Takes a widget out of its form at once, and deletes it once its own signal has returned.
void discardWidget(QWidget* widget);

} // namespace schedlab
