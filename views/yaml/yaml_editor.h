#pragma once

#include "core/base/diagnostic.h"

#include <QWidget>

class QsciScintilla;

namespace schedlab {

class FindBar;

/// YAML text with highlighting, folding, find and problems marked in place. It has no undo of its own, and leaves
/// those keys to the window. For text of the document, use DocumentEditor. Offsets count bytes of UTF-8.
class YamlEditor : public QWidget {
    Q_OBJECT
public:
    explicit YamlEditor(QWidget* parent = nullptr);

    /// Holds until the text changes.
    std::string_view text() const;
    /// These two touch only what differs, so the caret and the folds stay. They do not emit edited().
    void setText(std::string_view text);
    void replace(std::size_t offset, std::size_t length, std::string_view text);
    void setReadOnly(bool readOnly);

    /// Where in its file the text starts. The margin, setProblems() and goTo() count from there.
    void setStart(int line, int column);
    /// For text such as compact JSON, whose lines are too long to scroll along.
    void setWrapping(bool wraps);
    /// Leaves out those of other files, and those in text that is not shown.
    void setProblems(const Diagnostics& problems, Symbol file);
    void goTo(int line, int column = 0);
    std::size_t caret() const;
    void setCaret(std::size_t offset);

    void showFind();
    /// The widget that takes the keys.
    QsciScintilla& scintilla() const { return *m_text; }

signals:
    /// The user has replaced `length` bytes at `offset`. The text must not be changed from a slot.
    void edited(std::size_t offset, std::size_t length, const std::string& text);

private:
    void restyle();
    void numberLines();
    bool shows(const Location& location) const;
    void showContextMenu(const QPoint& at);
    /// `line` counts from 0 in the text shown, and `column` from 1 in the file.
    long positionOf(int line, int column) const;

    QsciScintilla* m_text;
    FindBar* m_find;
    int m_firstLine = 1;
    int m_firstColumn = 1;
    bool m_isReplacing = false;
};

} // namespace schedlab
