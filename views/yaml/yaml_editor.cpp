#include "views/yaml/yaml_editor.h"

#include "core/document/edits.h"
#include "core/text/lines.h"
#include "views/theme/text.h"
#include "views/theme/theme.h"
#include "views/yaml/find_bar.h"

#include <QMenu>
#include <QResizeEvent>
#include <QScopedValueRollback>
#include <QVBoxLayout>
#include <Qsci/qscicommandset.h>
#include <Qsci/qscilexeryaml.h>
#include <Qsci/qsciscintilla.h>
#include <Qsci/qscistyle.h>

namespace schedlab {
namespace {

using Sci = QsciScintilla;

constexpr int numberMargin = 0;
constexpr int markerMargin = 1;
constexpr int foldMargin = 2;
/// Each Severity has a marker, an indicator and a style, numbered from these.
constexpr int firstMarker = 0;
constexpr int firstIndicator = 8;
constexpr int firstNoteStyle = 40;
constexpr int noteWidth = 70;
constexpr int mostMarks = 500;

long send(const Sci* text, unsigned message, long first = 0, long second = 0) {
    return text->SendScintilla(message, static_cast<unsigned long>(first), second);
}

long scintillaColor(const QColor& color) {
    return color.red() | color.green() << 8 | color.blue() << 16;
}

/// Scintilla takes a font's size in points, and one family.
QFont editorFont(const QWidget& widget) {
    QFont font(QFontInfo(theme::monospaceFont()).family());
    font.setPointSizeF(theme::monospaceFont().pixelSize() * 72.0 / widget.logicalDpiY());
    return font;
}

/// Frees the keys that the window's menus use.
void unbindWindowKeys(Sci& text) {
    using enum QsciCommand::Command;
    for (const QsciCommand::Command id : {Undo, Redo, SelectionDuplicate, LineCut, LineDelete, LineCopy, LineTranspose,
                                          SelectionLowerCase, SelectionUpperCase, ZoomIn, ZoomOut, Cancel}) {
        if (QsciCommand* command = text.standardCommands()->find(id)) {
            command->setKey(0);
            command->setAlternateKey(0);
        }
    }
}

/// Keeps the line being typed in view when the list of problems opens under the editor.
class CaretKeeper final : public QObject {
public:
    explicit CaretKeeper(Sci* text) : QObject(text), m_text(text) {}

    bool eventFilter(QObject* /*watched*/, QEvent* event) override {
        const auto* resize = event->type() == QEvent::Resize ? static_cast<QResizeEvent*>(event) : nullptr;
        // A scroll bar that appears takes less than a line.
        if (resize && m_text->hasFocus() &&
            resize->oldSize().height() - resize->size().height() > m_text->textHeight(0))
            QMetaObject::invokeMethod(this, [this] { send(m_text, Sci::SCI_SCROLLCARET); }, Qt::QueuedConnection);
        return false;
    }

private:
    Sci* m_text;
};

QString wrappedNote(const QString& message) {
    QString note;
    qsizetype width = 0;
    for (const QString& word : message.split(' ')) {
        const bool breaks = width > 0 && width + word.size() > noteWidth;
        note += (breaks ? "\n  " : width > 0 ? " " : "") + word;
        width = (breaks ? 0 : width) + word.size() + 1;
    }
    return note;
}

} // namespace

YamlEditor::YamlEditor(QWidget* parent) : QWidget(parent), m_text(new Sci), m_find(new FindBar(*m_text)) {
    auto* layout = new QVBoxLayout(this);
    layout->setContentsMargins({});
    layout->setSpacing(0);
    layout->addWidget(m_text, 1);
    layout->addWidget(m_find);
    m_find->hide();
    setFocusProxy(m_text);

    m_text->setAccessibleName(tr("YAML text"));
    m_text->setFrameShape(QFrame::NoFrame);
    m_text->setUtf8(true);
    m_text->setLexer(new QsciLexerYAML(m_text));
    m_text->setIndentationsUseTabs(false);
    m_text->setTabWidth(2);
    m_text->setAutoIndent(true);
    m_text->setBackspaceUnindents(true);
    m_text->setFolding(Sci::PlainFoldStyle, foldMargin);
    m_text->setCaretLineVisible(true);
    m_text->setAnnotationDisplay(Sci::AnnotationIndented);
    m_text->setScrollWidth(1);
    m_text->setScrollWidthTracking(true);
    m_text->setMarginWidth(markerMargin, 14);
    send(m_text, Sci::SCI_SETUNDOCOLLECTION, 0);
    send(m_text, Sci::SCI_SETYCARETPOLICY, Sci::CARET_SLOP | Sci::CARET_EVEN, 3);
    unbindWindowKeys(*m_text);
    m_text->setContextMenuPolicy(Qt::CustomContextMenu);
    connect(m_text, &QWidget::customContextMenuRequested, this, &YamlEditor::showContextMenu);
    connect(m_text, &Sci::linesChanged, this, &YamlEditor::numberLines);
    connect(m_text, &Sci::SCN_MODIFIED, this, [this](int position, int type, const char* text, int length) {
        if (m_isReplacing)
            return;
        if (type & Sci::SC_MOD_INSERTTEXT)
            emit edited(position, 0, std::string(text, length));
        else if (type & Sci::SC_MOD_DELETETEXT)
            emit edited(position, length, {});
    });
    m_text->viewport()->installEventFilter(new CaretKeeper(m_text));
    theme::onChange(this, [this] { restyle(); });
}

void YamlEditor::restyle() {
    const theme::Colors& colors = theme::colors();
    const QFont font = editorFont(*this);
    QsciLexer& lexer = *m_text->lexer();
    lexer.setDefaultFont(font);
    lexer.setDefaultPaper(colors.panel);
    lexer.setDefaultColor(colors.text);
    lexer.setFont(font);
    lexer.setPaper(colors.panel);
    lexer.setColor(colors.text);
    using Yaml = QsciLexerYAML;
    for (const auto& [style, color] : {std::pair(Yaml::Comment, colors.mutedText),
                                       {Yaml::Identifier, colors.accent},
                                       {Yaml::Keyword, colors.good},
                                       {Yaml::Number, colors.good},
                                       {Yaml::Reference, colors.warning},
                                       {Yaml::DocumentDelimiter, colors.faintText},
                                       {Yaml::Operator, colors.faintText}})
        lexer.setColor(color, style);
    lexer.setPaper(colors.inset, Yaml::DocumentDelimiter);
    m_text->setLexer(&lexer);

    m_text->setMarginsFont(font);
    m_text->setMarginsBackgroundColor(colors.inset);
    m_text->setMarginsForegroundColor(colors.faintText);
    m_text->setFoldMarginColors(colors.inset, colors.inset);
    for (const int marker : {Sci::SC_MARKNUM_FOLDER, Sci::SC_MARKNUM_FOLDEROPEN}) {
        send(m_text, Sci::SCI_MARKERDEFINE, marker,
             marker == Sci::SC_MARKNUM_FOLDER ? Sci::SC_MARK_ARROW : Sci::SC_MARK_ARROWDOWN);
        const long color = scintillaColor(marker == Sci::SC_MARKNUM_FOLDER ? colors.accent : colors.border);
        send(m_text, Sci::SCI_MARKERSETFORE, marker, color);
        send(m_text, Sci::SCI_MARKERSETBACK, marker, color);
    }
    m_text->setCaretForegroundColor(colors.text);
    m_text->setCaretLineBackgroundColor(colors.inset);
    m_text->setSelectionBackgroundColor(theme::mix(colors.accentFill, colors.accent, 0.15));
    m_text->resetSelectionForegroundColor();

    const std::array fills{colors.inset, colors.warningFill, colors.badFill};
    for (int severity = 0; severity < 3; ++severity) {
        const QColor ink = theme::severityColor(static_cast<Severity>(severity));
        m_text->markerDefine(Sci::Circle, firstMarker + severity);
        m_text->setMarkerBackgroundColor(ink, firstMarker + severity);
        m_text->setMarkerForegroundColor(ink, firstMarker + severity);
        m_text->indicatorDefine(Sci::SquiggleIndicator, firstIndicator + severity);
        m_text->setIndicatorForegroundColor(ink, firstIndicator + severity);
        QsciStyle(firstNoteStyle + severity, {}, ink, fills[severity], font).apply(m_text);
    }
    numberLines();
}

void YamlEditor::numberLines() {
    m_text->setMarginWidth(numberMargin, QString::number(std::max(m_firstLine + m_text->lines(), 100)) + "0");
    m_text->setMarginType(numberMargin, m_firstLine == 1 ? Sci::NumberMargin : Sci::TextMarginRightJustified);
    for (int line = 0; m_firstLine != 1 && line < m_text->lines(); ++line)
        m_text->setMarginText(line, QString::number(m_firstLine + line), Sci::STYLE_LINENUMBER);
}

void YamlEditor::setWrapping(bool wraps) {
    m_text->setWrapMode(wraps ? Sci::WrapWord : Sci::WrapNone);
}

void YamlEditor::setStart(int line, int column) {
    m_firstColumn = column;
    if (std::exchange(m_firstLine, line) != line)
        numberLines();
}

std::string_view YamlEditor::text() const {
    return {static_cast<const char*>(m_text->SendScintillaPtrResult(Sci::SCI_GETCHARACTERPOINTER)),
            static_cast<std::size_t>(m_text->length())};
}

void YamlEditor::setText(std::string_view text) {
    const Splice splice = spliceBetween(0, 0, this->text(), text);
    if (!splice.changesNothing())
        replace(splice.offset, splice.length, splice.text);
    const std::string_view lineBreak = lineBreakOf(text);
    m_text->setEolMode(lineBreak == "\n" ? Sci::EolUnix : lineBreak == "\r" ? Sci::EolMac : Sci::EolWindows);
}

void YamlEditor::replace(std::size_t offset, std::size_t length, std::string_view text) {
    const QScopedValueRollback replacing(m_isReplacing, true);
    const bool wasReadOnly = m_text->isReadOnly();
    m_text->setReadOnly(false);
    send(m_text, Sci::SCI_SETTARGETRANGE, static_cast<long>(offset), static_cast<long>(offset + length));
    m_text->SendScintilla(Sci::SCI_REPLACETARGET, static_cast<uintptr_t>(text.size()), text.empty() ? "" : text.data());
    m_text->setReadOnly(wasReadOnly);
}

void YamlEditor::setReadOnly(bool readOnly) {
    m_text->setReadOnly(readOnly);
}

bool YamlEditor::shows(const Location& location) const {
    const int line = location.line - m_firstLine;
    if (location.line == 0 || line < 0 || line >= m_text->lines())
        return false;
    const int column = location.column - (line == 0 ? m_firstColumn - 1 : 0);
    return location.column == 0 || (column >= 1 && column <= m_text->lineLength(line) + 1);
}

long YamlEditor::positionOf(int line, int column) const {
    column -= line == 0 ? m_firstColumn - 1 : 0;
    const long start = send(m_text, Sci::SCI_POSITIONFROMLINE, line);
    const long end = send(m_text, Sci::SCI_GETLINEENDPOSITION, line);
    if (column <= 1)
        return column == 1 ? start : send(m_text, Sci::SCI_GETLINEINDENTPOSITION, line);
    const long position = send(m_text, Sci::SCI_POSITIONRELATIVE, start, column - 1);
    return position <= start ? end : std::min(position, end);
}

void YamlEditor::setProblems(const Diagnostics& problems, Symbol file) {
    const QScopedValueRollback replacing(m_isReplacing, true);
    m_text->clearAnnotations();
    for (int severity = 0; severity < 3; ++severity) {
        m_text->markerDeleteAll(firstMarker + severity);
        send(m_text, Sci::SCI_SETINDICATORCURRENT, firstIndicator + severity);
        send(m_text, Sci::SCI_INDICATORCLEARRANGE, 0, m_text->length());
    }
    std::map<int, std::pair<QStringList, int>> notes;
    int marked = 0;
    for (const Diagnostic& problem : problems) {
        const int line = problem.location.line - m_firstLine;
        if (file.empty() || problem.location.file != file || !shows(problem.location))
            continue;
        if (++marked > mostMarks)
            break;
        const int severity = static_cast<int>(problem.severity);
        const long begin = positionOf(line, problem.location.column);
        const long end = send(m_text, Sci::SCI_GETLINEENDPOSITION, line);
        const std::string_view rest = text().substr(begin, end - begin);
        const std::size_t length = std::min({rest.find(", "), rest.find(" #"), rest.find('}'), rest.size()});
        m_text->markerAdd(line, firstMarker + severity);
        send(m_text, Sci::SCI_SETINDICATORCURRENT, firstIndicator + severity);
        send(m_text, Sci::SCI_INDICATORFILLRANGE, begin, static_cast<long>(length));
        auto& [messages, gravest] = notes[line];
        messages << wrappedNote(theme::severityMark(problem.severity) + ' ' + qs(problem.message));
        gravest = std::max(gravest, severity);
    }
    for (const auto& [line, note] : notes)
        m_text->annotate(line, note.first.join('\n'), firstNoteStyle + note.second);
}

void YamlEditor::goTo(int line, int column) {
    setCaret(positionOf(std::clamp(line - m_firstLine, 0, m_text->lines() - 1), column));
    send(m_text, Sci::SCI_VERTICALCENTRECARET);
}

std::size_t YamlEditor::caret() const {
    return send(m_text, Sci::SCI_GETCURRENTPOS);
}

void YamlEditor::setCaret(std::size_t offset) {
    m_text->ensureLineVisible(static_cast<int>(send(m_text, Sci::SCI_LINEFROMPOSITION, static_cast<long>(offset))));
    send(m_text, Sci::SCI_GOTOPOS, static_cast<long>(offset));
}

void YamlEditor::showFind() {
    m_find->open();
}

void YamlEditor::showContextMenu(const QPoint& at) {
    QMenu menu(this);
    const bool isWritable = !m_text->isReadOnly();
    menu.addAction(tr("Cu&t"), m_text, &Sci::cut)->setEnabled(isWritable && m_text->hasSelectedText());
    menu.addAction(tr("&Copy"), m_text, &Sci::copy)->setEnabled(m_text->hasSelectedText());
    menu.addAction(tr("&Paste"), m_text, &Sci::paste)->setEnabled(isWritable);
    menu.addAction(tr("Select &All"), m_text, [this] { m_text->selectAll(); });
    menu.addSeparator();
    menu.addAction(tr("&Find…"), this, &YamlEditor::showFind);
    menu.addAction(tr("F&old or Unfold All"), m_text, [this] { m_text->foldAll(); });
    menu.exec(m_text->viewport()->mapToGlobal(at));
}

} // namespace schedlab
