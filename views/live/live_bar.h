#pragma once

#include "views/live/live_session.h"

#include <QFrame>

class QLabel;

namespace schedlab {

/// The lasting "live, read-only" badge, with the cluster, the time of the last update and these actions as buttons.
class LiveBar final : public QFrame {
    Q_OBJECT
public:
    LiveBar(const LiveSession& session, const QList<QAction*>& actions);

private:
    void refresh();

    const LiveSession& m_session;
    QLabel* m_badge;
    QLabel* m_summary;
    QLabel* m_warning;
};

} // namespace schedlab
