#include "views/yaml/find_bar.h"

#include <QHBoxLayout>
#include <QKeyEvent>
#include <QLabel>
#include <QLineEdit>
#include <QPushButton>
#include <Qsci/qsciscintilla.h>

namespace schedlab {

FindBar::FindBar(QsciScintilla& text) : m_text(text), m_query(new QLineEdit), m_result(new QLabel) {
    m_query->setObjectName("findText");
    m_query->setPlaceholderText(tr("Find"));
    m_query->setAccessibleName(tr("Find"));
    m_result->setProperty("role", "caption");
    auto* layout = new QHBoxLayout(this);
    layout->setContentsMargins(6, 4, 6, 4);
    layout->addWidget(m_query, 1);
    layout->addWidget(m_result);
    const auto addButton = [&](const QString& label, auto run) {
        auto* button = new QPushButton(label);
        connect(button, &QPushButton::clicked, this, run);
        layout->addWidget(button);
    };
    addButton(tr("Previous"), [this] { search(Direction::Back); });
    addButton(tr("Next"), [this] { search(Direction::Forward); });
    addButton(tr("Close"), [this] { dismiss(); });
    connect(m_query, &QLineEdit::textEdited, this, [this] { search(Direction::Here); });
    m_query->installEventFilter(this);
    text.installEventFilter(this);
}

void FindBar::open() {
    if (m_text.hasSelectedText() && !m_text.selectedText().contains('\n'))
        m_query->setText(m_text.selectedText());
    show();
    m_query->setFocus();
    m_query->selectAll();
}

void FindBar::dismiss() {
    m_text.setFocus();
    hide();
}

void FindBar::search(Direction direction) {
    const long from = m_text.SendScintilla(direction == Direction::Forward ? QsciScintilla::SCI_GETSELECTIONEND
                                                                           : QsciScintilla::SCI_GETSELECTIONSTART);
    int line = 0;
    int index = 0;
    m_text.lineIndexFromPosition(static_cast<int>(from), &line, &index);
    const bool isFound = m_query->text().isEmpty() || m_text.findFirst(m_query->text(), false, false, false, true,
                                                                       direction != Direction::Back, line, index);
    m_result->setText(isFound ? QString() : tr("No match"));
}

bool FindBar::eventFilter(QObject* watched, QEvent* event) {
    if (event->type() != QEvent::KeyPress && event->type() != QEvent::ShortcutOverride)
        return false;
    const auto* key = static_cast<QKeyEvent*>(event);
    const bool opens = key->matches(QKeySequence::Find);
    const bool closes = key->key() == Qt::Key_Escape && isVisible();
    const bool isEnter = key->key() == Qt::Key_Return || key->key() == Qt::Key_Enter;
    const bool findsNext = key->key() == Qt::Key_F3 || (isEnter && watched == m_query);
    if (!opens && !closes && !findsNext)
        return false;
    event->accept();
    if (event->type() == QEvent::ShortcutOverride)
        return true;
    if (opens)
        open();
    else if (closes)
        dismiss();
    else
        search(key->modifiers() & Qt::ShiftModifier ? Direction::Back : Direction::Forward);
    return true;
}

} // namespace schedlab
