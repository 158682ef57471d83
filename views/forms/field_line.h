#pragma once

#include <QLineEdit>

#include <functional>

namespace schedlab {

/// A line of a form: it completes from the cluster, and leaves undo to the window's one stack.
class FieldLine final : public QLineEdit {
    Q_OBJECT
public:
    /// `completions` is asked each time the line gets the focus. With `isList`, it completes the word after the
    /// last comma.
    FieldLine(const QString& name, std::function<QStringList()> completions, bool isList = false);

    /// Differs for each visit to each line, so that one visit is one undo step.
    const QString& typingKey() const { return m_typingKey; }
    /// Shows the start of the text, and leaves no entry pending.
    void display(const QString& text);

signals:
    /// By each key or completion.
    void typed();
    /// The user has changed the text, and is done: by Enter, a completion, leaving, or a shortcut such as Save.
    void entered();

protected:
    bool event(QEvent* event) override;

private:
    void complete();
    void finish();

    std::function<QStringList()> m_completions;
    QCompleter* m_completer;
    QString m_typingKey;
    bool m_isList;
};

} // namespace schedlab
