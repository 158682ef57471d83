#pragma once

#include "app/window/main_window.h"
#include "views/workspace/document_host.h"

#include <QTemporaryDir>

class QAbstractItemView;

namespace schedlab::testing {

/// No window manager hands the focus back after a dialog or a popup.
void reactivate(QWidget& window);

/// The real window, worked by clicks and keys. Each action returns once the background work that it caused is done.
class WindowDriver {
public:
    explicit WindowDriver(QSize size = {1400, 860});

    Workspace& workspace() { return *m_workspace; }
    MainWindow& window() { return *m_window; }
    void settle() { m_window->settle(); }

    /// A file in samples/, such as `gpu-training.yaml`.
    void openSample(const QString& name);
    /// Writes the text to a file of its own, opens that, and returns its path.
    QString openText(const QString& yaml);
    /// Returns the path.
    QString writeFile(const QString& name, const QString& text);

    /// The widget with this objectName. The test program ends if there is none.
    template <typename T>
    T& find(const QString& name) {
        T* found = m_window->findChild<T*>(name);
        if (!found)
            qFatal("The window has no %s", qPrintable(name));
        return *found;
    }
    /// The visible button that reads this, or has it as its objectName or accessible name.
    void click(const QString& button);
    void clickCell(QAbstractItemView& view, int row, int column = 0);
    /// The link that reads this, in a QTextBrowser.
    void clickLink(const QString& browser, const QString& text);
    void press(Qt::Key key, Qt::KeyboardModifiers modifiers = {});
    /// Ctrl and the number of this tab.
    void pressTabKey(const QString& title);
    /// Opens the menu of a button, and clicks each entry in turn. All but the last open a submenu.
    void chooseFromButton(const QString& button, const QStringList& entries);
    /// Into whatever has the focus.
    void typeKeys(const QString& text);
    /// Triggers the menu entry that reads this, without its `&`.
    void choose(const QString& entry);

    /// "default/web-0 Filter NodeName": the cursor's pod, point and plugin.
    QString where();
    /// What the matrix shows for a node, under a Filter or Score plugin. No plugin means the last column.
    QString matrixText(const QString& node, ExtensionPoint point = ExtensionPoint::Score, const QString& plugin = {});
    QModelIndex matrixIndex(const QString& node, ExtensionPoint point, const QString& plugin);
    /// One role of the first column, row by row.
    static QStringList rows(const QAbstractItemView& view, int role = Qt::DisplayRole);

private:
    QTemporaryDir m_folder;
    std::unique_ptr<Workspace> m_workspace;
    std::unique_ptr<MainWindow> m_window;
};

} // namespace schedlab::testing
