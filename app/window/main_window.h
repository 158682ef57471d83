#pragma once

#include "views/shell/shell.h"

namespace schedlab {

/// The Shell with every feature in it.
class MainWindow final : public Shell {
public:
    explicit MainWindow(Workspace& workspace);

    /// Takes the size and the panels of last time, and saves them again on closing.
    void rememberLayout();
    /// Handles events until all background work is done and drawn.
    void settle();

protected:
    void resizeEvent(QResizeEvent* event) override;

private:
    void resetLayout();
    void fitPanels();

    QByteArray m_defaultLayout;
    bool m_arePanelsSized = false;
};

} // namespace schedlab
