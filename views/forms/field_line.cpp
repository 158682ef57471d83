#include "views/forms/field_line.h"

#include "views/theme/text.h"

#include <QAbstractItemView>
#include <QCompleter>
#include <QKeyEvent>
#include <QScrollBar>
#include <QStringListModel>
#include <QUuid>

namespace schedlab {

FieldLine::FieldLine(const QString& name, std::function<QStringList()> completions, bool isList)
    : m_completions(std::move(completions)),
      m_completer(new QCompleter(this)),
      m_typingKey(QUuid::createUuid().toString()),
      m_isList(isList) {
    setAccessibleName(name);
    setMaxLength(std::numeric_limits<int>::max());
    setSizePolicy(QSizePolicy::Ignored, QSizePolicy::Fixed);
    m_completer->setModel(new QStringListModel(m_completer));
    m_completer->setWidget(this);
    m_completer->setFilterMode(Qt::MatchContains);
    m_completer->setCaseSensitivity(Qt::CaseInsensitive);
    connect(this, &QLineEdit::textEdited, this, [this] {
        emit typed();
        complete();
    });
    connect(this, &QLineEdit::editingFinished, this, &FieldLine::finish);
    connect(m_completer, qOverload<const QString&>(&QCompleter::activated), this, [this](const QString& word) {
        const QString before = m_isList ? text().left(text().lastIndexOf(',') + 1) : QString();
        setText(before.isEmpty() ? word : before + ' ' + word);
        setModified(true);
        emit typed();
        finish();
    });
}

void FieldLine::display(const QString& text) {
    setText(text);
    if (!hasFocus())
        setCursorPosition(0);
}

void FieldLine::complete() {
    const QString word = (m_isList ? text().section(',', -1) : text()).trimmed();
    if (m_completer->model()->rowCount() == 0)
        return;
    m_completer->setCompletionPrefix(word);
    if (m_completer->completionCount() == 1 && m_completer->currentCompletion() == word) {
        m_completer->popup()->hide();
        return;
    }
    const QAbstractItemView* popup = m_completer->popup();
    const int wanted = popup->sizeHintForColumn(0) + popup->verticalScrollBar()->sizeHint().width() + 8;
    m_completer->complete({0, 0, std::max(width(), wanted), height()});
}

void FieldLine::finish() {
    if (!isModified())
        return;
    setModified(false);
    emit entered();
}

bool FieldLine::event(QEvent* event) {
    const bool isKey = event->type() == QEvent::KeyPress || event->type() == QEvent::ShortcutOverride;
    const auto* key = isKey ? static_cast<QKeyEvent*>(event) : nullptr;
    if (event->type() == QEvent::FocusIn && static_cast<QFocusEvent*>(event)->reason() != Qt::PopupFocusReason) {
        m_typingKey = QUuid::createUuid().toString();
        static_cast<QStringListModel*>(m_completer->model())->setStringList(m_completions());
    } else if (event->type() == QEvent::ToolTip) {
        setToolTip(fontMetrics().horizontalAdvance(text()) > width() - 12 ? plainToolTip(text()) : QString());
    } else if (key && key->modifiers() & Qt::ControlModifier &&
               QList<int>{Qt::Key_Z, Qt::Key_Y, Qt::Key_S, Qt::Key_D}.contains(key->key())) {
        finish();
        if (m_completer->model()->rowCount() > 0)
            m_completer->popup()->hide();
        event->ignore();
        return false;
    } else if (key && event->type() == QEvent::KeyPress && key->key() == Qt::Key_Down &&
               m_completer->model()->rowCount() > 0 && !m_completer->popup()->isVisible()) {
        m_completer->setCompletionPrefix({});
        m_completer->complete();
        return true;
    }
    return QLineEdit::event(event);
}

} // namespace schedlab
