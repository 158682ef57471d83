#pragma once

#include "app/window/main_window.h"

#include <QDir>

#include <random>

class QFileDialog;

namespace schedlab::testing {

/// Works a window at random, through the mouse and key events of its platform window. It cannot connect to a cluster
/// or call an extender, and it opens and saves files only in its folder.
class RandomUser final : public QObject {
public:
    RandomUser(MainWindow& window, const QString& folder, unsigned seed);

    /// One action. If that opens a dialog or a menu with an event loop of its own, it goes on until that has closed.
    void act();
    /// Leaves every menu and dialog by Escape.
    void closeDialogs();
    /// In the main window.
    void press(QKeyCombination key);
    /// Closes the window by its shortcut, and does not save.
    void quit();

    bool chance(int percent) { return below(100) < percent; }
    /// What it has done, one line for each action.
    const QStringList& log() const { return m_log; }

protected:
    bool eventFilter(QObject* watched, QEvent* event) override;

private:
    int below(qsizetype limit) { return static_cast<int>(m_random() % static_cast<unsigned>(limit)); }
    template <typename List>
    auto oneOf(const List& list) {
        return list[below(std::ssize(list))];
    }
    void note(const QString& action);

    void actInWindow();
    void actInDialog(QWidget& dialog);
    void actInPopup(QWidget& popup);
    void answerFileDialog(QFileDialog& dialog);

    void useSomethingIn(QWidget& area);
    void use(QWidget& control);
    void showTab(const QString& title);
    void useFavouriteTab();
    void editByForm();
    void editYaml();
    void openMenu();
    QPoint pointIn(QWidget& control);
    void click(QWidget& control, QPoint point, Qt::MouseButton button = Qt::LeftButton);
    void pressIn(QWidget& window, QKeyCombination key);
    void type(QWidget& window, const QString& text);

    MainWindow& m_window;
    QDir m_folder;
    std::mt19937 m_random;
    QString m_favouriteTab = "Cycle";
    QStringList m_log;
};

} // namespace schedlab::testing
