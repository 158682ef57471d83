#pragma once

#include <QWidget>

class QLabel;
class QLineEdit;
class QsciScintilla;

namespace schedlab {

/// Finds text as it is typed, in any case. Enter goes to the next match, Shift+Enter to the one before.
class FindBar final : public QWidget {
    Q_OBJECT
public:
    explicit FindBar(QsciScintilla& text);

    void open();

protected:
    bool eventFilter(QObject* watched, QEvent* event) override;

private:
    enum class Direction { Here, Forward, Back };

    void search(Direction direction);
    void dismiss();

    QsciScintilla& m_text;
    QLineEdit* m_query;
    QLabel* m_result;
};

} // namespace schedlab
