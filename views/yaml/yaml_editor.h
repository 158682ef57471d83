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

    /// The number, in its file, of the first line. The margin, setProblems() and goTo() count from it.
    void setFirstLine(int line);
    /// Leaves out those on lines that are not shown.
    void setProblems(const Diagnostics& problems);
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
    void showContextMenu(const QPoint& at);
    long positionOf(int line, int column) const;

    QsciScintilla* m_text;
    FindBar* m_find;
    int m_firstLine = 1;
    bool m_isReplacing = false;
};

} // namespace schedlab
