// The few ways in which all views set up Qt's own widgets.
#pragma once

#include <QMessageBox>

#include <functional>

class QLabel;
class QLineEdit;
class QTableView;

namespace schedlab {

/// A label that wraps. `role` is one of the theme's, or empty.
QLabel* makeLabel(const QString& objectName, const char* role = "", Qt::TextFormat format = Qt::PlainText);

/// No frame, grid or row numbers; one row is selected at a time, and Tab leaves the table.
void makeRowList(QTableView& table);

/// Shows its text as it is, and deletes itself when it closes.
QMessageBox* makeMessageBox(QWidget* parent, QMessageBox::Icon icon, const QString& title, const QString& text,
                            QMessageBox::StandardButtons buttons = QMessageBox::NoButton);

/// A search box whose Enter and Down keys call `goToResults`.
QLineEdit* makeSearchBox(const QString& objectName, const QString& placeholder,
                         const std::function<void()>& goToResults);

/// Says this for a few seconds in the status bar of the window that the widget belongs to.
void showStatus(QWidget& widget, const QString& text);

} // namespace schedlab
