#pragma once

#include "views/workspace/position.h"

#include <QWidget>

class QLabel;

namespace schedlab {

class PointButton;
class Workspace;

/// The extension points of the cursor's cycle as a row of buttons, and under it what each plugin of the
/// current point returned.
class PointStrip final : public QWidget {
    Q_OBJECT
public:
    explicit PointStrip(Workspace& workspace);

private:
    void refresh();

    Workspace& m_workspace;
    QLabel* m_schedulingCaption;
    QLabel* m_bindingCaption;
    std::vector<PointButton*> m_buttons;
    QLabel* m_calls;
};

} // namespace schedlab
