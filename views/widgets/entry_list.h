#pragma once

#include <QTableView>

namespace schedlab {

/// What an EntryList shows of a row, beside its DisplayRole.
enum EntryRole {
    /// Small, before the text: a row number.
    LeadingRole = Qt::UserRole,
    /// At the right.
    TrailingRole,
    /// Under the text in a row that is tall enough, and otherwise at the right.
    SubtitleRole,
    /// A Tone, for the trailing text.
    ToneRole,
    /// True for a row that has not happened yet.
    IsFaintRole,
    IsHeadingRole,
};

enum class Tone { Plain, Bad, Warning };

/// A list for the side panels. It is a table because a QListView does work for every row that it does not show.
class EntryList final : public QTableView {
    Q_OBJECT
public:
    explicit EntryList(QAbstractItemModel* model);

    /// Also takes the focus.
    void pickFirstRow();
    /// Shown while there are no rows.
    void setPlaceholder(const QString& text);
    /// Gives every row two lines if this does not fit on one.
    void makeRoomFor(const QString& longestLine);
    int heightWithSubtitle(const QString& subtitle) const;
    QSize sizeHint() const override;

signals:
    /// The user went to this row, by mouse or key.
    void rowPicked(int row);

protected:
    void paintEvent(QPaintEvent* event) override;
    void keyPressEvent(QKeyEvent* event) override;

private:
    QString m_placeholder;
};

/// Says in an empty view what would fill it.
void paintPlaceholder(QWidget* surface, const QString& text);

} // namespace schedlab
