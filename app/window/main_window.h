#pragma once

#include "views/shell/shell.h"

namespace schedlab {

class LiveSession;

/// The Shell with every feature in it.
class MainWindow final : public Shell {
public:
    explicit MainWindow(Workspace& workspace);

    /// Takes the size and the panels of last time, and saves them again on closing.
    void rememberLayout();
    /// Offers the ways in, until other input is opened.
    void welcome();
    /// The next input that is opened stays on the tab that is showing, and does not choose its own.
    void keepTab() { m_keepsTab = true; }
    LiveSession& liveSession() const { return *m_live; }
    /// Handles events until all background work is done and drawn.
    void settle();

protected:
    void resizeEvent(QResizeEvent* event) override;

private:
    void installFeatures();
    void chooseFirstTab();
    void resetLayout();
    void fitPanels();

    LiveSession* m_live = nullptr;
    QDockWidget* m_problems = nullptr;
    QByteArray m_defaultLayout;
    bool m_hasRun = false;
    bool m_keepsTab = false;
    bool m_arePanelsSized = false;
};

} // namespace schedlab
