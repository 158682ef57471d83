#pragma once

#include <QWidget>

#include <functional>

class QPushButton;
class QTableWidget;

namespace schedlab {

/// Edits a short list of records, a row each, and is as tall as they need.
class RecordTable final : public QWidget {
    Q_OBJECT
public:
    /// A cell's type, QString, int or bool, picks its editor.
    using Row = QVariantList;
    using Rows = QList<Row>;

    struct Column {
        QString title;
        /// If there are any, the text is one of them; with `isOpen` they are only suggestions.
        QStringList choices = {};
        bool isOpen = false;
        int min = 0;
        int max = std::numeric_limits<int>::max();
    };

    /// `nextRow` gives a valid row to add after those that there are.
    RecordTable(const QString& name, const QList<Column>& columns, std::function<Row(const Rows&)> nextRow);

    void setRows(const Rows& rows);

signals:
    /// By the user. The table expects setRows() in answer.
    void edited(const schedlab::RecordTable::Rows& rows);

private:
    Rows rows() const;
    void fitHeight();

    QTableWidget* m_table;
    QPushButton* m_remove;
    bool m_isFilling = false;
};

} // namespace schedlab
