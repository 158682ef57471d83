#include "views/widgets/common.h"

#include <QHeaderView>
#include <QLabel>
#include <QLineEdit>
#include <QMainWindow>
#include <QShortcut>
#include <QStatusBar>
#include <QTableView>

namespace schedlab {

QLabel* makeLabel(const QString& objectName, const char* role, Qt::TextFormat format) {
    auto* label = new QLabel;
    label->setObjectName(objectName);
    label->setProperty("role", role);
    label->setTextFormat(format);
    label->setWordWrap(true);
    return label;
}

void makeRowList(QTableView& table) {
    table.setFrameShape(QFrame::NoFrame);
    table.setShowGrid(false);
    table.setTabKeyNavigation(false);
    table.setSelectionBehavior(QTableView::SelectRows);
    table.setSelectionMode(QTableView::SingleSelection);
    table.verticalHeader()->hide();
    table.verticalHeader()->setMinimumSectionSize(1);
    table.horizontalHeader()->setDefaultAlignment(Qt::AlignLeft | Qt::AlignVCenter);
    table.horizontalHeader()->setHighlightSections(false);
}

QMessageBox* makeMessageBox(QWidget* parent, QMessageBox::Icon icon, const QString& title, const QString& text,
                            QMessageBox::StandardButtons buttons) {
    auto* box = new QMessageBox(icon, title, text, buttons, parent);
    box->setTextFormat(Qt::PlainText);
    box->setAttribute(Qt::WA_DeleteOnClose);
    return box;
}

QLineEdit* makeSearchBox(const QString& objectName, const QString& placeholder,
                         const std::function<void()>& goToResults) {
    auto* box = new QLineEdit;
    box->setObjectName(objectName);
    box->setPlaceholderText(placeholder);
    box->setAccessibleName(placeholder);
    box->setClearButtonEnabled(true);
    QObject::connect(box, &QLineEdit::returnPressed, box, goToResults);
    new QShortcut(Qt::Key_Down, box, goToResults, Qt::WidgetShortcut);
    return box;
}

void showStatus(QWidget& widget, const QString& text) {
    // Long enough to read it.
    const int milliseconds = 3000 + 60 * static_cast<int>(text.size());
    for (QWidget* holder = &widget; holder; holder = holder->parentWidget())
        if (auto* window = qobject_cast<QMainWindow*>(holder))
            window->statusBar()->showMessage(text, milliseconds);
}

} // namespace schedlab
