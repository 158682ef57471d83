#include "views/yaml/document_editor.h"

#include "views/workspace/document_host.h"

#include <QScopedValueRollback>
#include <Qsci/qsciscintilla.h>

namespace schedlab {

bool hasLongLines(const Document& document, std::size_t file) {
    constexpr std::size_t longLine = 500;
    const std::span<const Piece> pieces = document.piecesOf(file);
    return !pieces.empty() && pieces.back().begin > longLine * static_cast<std::size_t>(pieces.back().start.line);
}

DocumentEditor::DocumentEditor(Workspace& workspace, QWidget* parent) : YamlEditor(parent), m_workspace(workspace) {
    connect(this, &YamlEditor::edited, this, &DocumentEditor::type);
    connect(&workspace.documents(), &DocumentHost::spliced, this, &DocumentEditor::follow);
    connect(&workspace.documents(), &DocumentHost::opened, this, &DocumentEditor::showNothing);
    connect(&workspace, &Workspace::problemsChanged, this, &DocumentEditor::markProblems);
    showNothing();
}

void DocumentEditor::showFile(std::size_t file) {
    showPart({file, 0, m_workspace.documents().document().file(file).text.size()});
}

void DocumentEditor::showPart(const Part& part) {
    if (m_isTyping)
        return;
    m_part = part;
    refresh();
    markProblems();
}

void DocumentEditor::showNothing() {
    if (m_isTyping)
        return;
    m_part.reset();
    refresh();
    markProblems();
}

void DocumentEditor::refresh() {
    setReadOnly(!m_part);
    if (!m_part) {
        setText({});
        setStart(1, 1);
        return;
    }
    const Document& document = m_workspace.documents().document();
    const std::string_view whole = document.file(m_part->file).text;
    setWrapping(hasLongLines(document, m_part->file));
    setText(whole.substr(m_part->begin, m_part->end - m_part->begin));
    // Counting from the piece before it spares a scan of a large file.
    const std::span<const Piece> pieces = document.piecesOf(m_part->file);
    const auto after = std::ranges::upper_bound(pieces, m_part->begin, {}, &Piece::begin);
    const bool hasPiece = after != pieces.begin();
    const std::size_t from = hasPiece ? std::prev(after)->begin : 0;
    const Location start = hasPiece ? std::prev(after)->start : Location{{}, 1, 1};
    const auto breaks = static_cast<int>(std::ranges::count(whole.substr(from, m_part->begin - from), '\n'));
    setStart(start.line + breaks, from == m_part->begin ? start.column : 1);
}

void DocumentEditor::markProblems() {
    const Document& document = m_workspace.documents().document();
    const bool hasFile = m_part && m_part->file < document.fileCount();
    setProblems(m_workspace.problems(), hasFile ? Symbol(document.file(m_part->file).name) : Symbol());
}

void DocumentEditor::type(std::size_t offset, std::size_t length, const std::string& text) {
    if (!m_part)
        return;
    const bool goesOn = offset == m_typedUpTo || offset + length == m_typedUpTo;
    const bool isIndentation = text.find_first_not_of(' ') == std::string::npos && !text.empty();
    if (!goesOn || (m_endsStep && !isIndentation))
        ++m_step;
    if (!isIndentation)
        m_endsStep = text.find_first_of("\r\n") != std::string::npos;
    m_typedUpTo = offset + text.size();

    const QScopedValueRollback typing(m_isTyping, true);
    const Splice splice{m_part->file, m_part->begin + offset, length, text};
    const QString key = QString("text %1 %2").arg(reinterpret_cast<quintptr>(this)).arg(m_step);
    const auto change = [&](Edit& edit) {
        edit.apply(splice);
        m_part->end += text.size() - length;
    };
    if (!m_workspace.documents().edit(tr("Typing"), change, key))
        QMetaObject::invokeMethod(this, &DocumentEditor::refresh, Qt::QueuedConnection);
}

void DocumentEditor::follow(const Splice& splice) {
    if (m_isTyping || !m_part || splice.file != m_part->file || splice.offset > m_part->end)
        return;
    const std::size_t end = splice.offset + splice.length;
    const std::size_t growth = splice.text.size() - splice.length;
    ++m_step;
    if (splice.offset >= m_part->begin && end <= m_part->end) {
        replace(splice.offset - m_part->begin, splice.length, splice.text);
        m_part->end += growth;
        if (scintilla().hasFocus())
            setCaret(splice.offset - m_part->begin + splice.text.size());
        return;
    }
    m_part->begin = end <= m_part->begin ? m_part->begin + growth : std::min(m_part->begin, splice.offset);
    m_part->end = std::max(m_part->end, end) + growth;
    refresh();
}

} // namespace schedlab
