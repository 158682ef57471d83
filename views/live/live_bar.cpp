#include "views/live/live_bar.h"

#include "views/theme/text.h"
#include "views/theme/theme.h"
#include "views/widgets/common.h"

#include <QAction>
#include <QBoxLayout>
#include <QLabel>
#include <QToolButton>

namespace schedlab {

LiveBar::LiveBar(const LiveSession& session, const QList<QAction*>& actions)
    : m_session(session),
      m_badge(new QLabel(tr("Live, read-only"))),
      m_summary(makeLabel("liveSummary")),
      m_warning(makeLabel("liveWarning")) {
    setObjectName("liveBar");
    m_badge->setObjectName("liveBadge");
    auto* row = new QHBoxLayout;
    row->addWidget(m_badge, 0, Qt::AlignVCenter);
    row->addWidget(m_summary, 1);
    for (QAction* action : actions) {
        auto* button = new QToolButton;
        button->setDefaultAction(action);
        row->addWidget(button);
    }
    auto* layout = new QVBoxLayout(this);
    layout->setContentsMargins(8, 4, 8, 4);
    layout->addLayout(row);
    layout->addWidget(m_warning);

    connect(&session, &LiveSession::changed, this, &LiveBar::refresh);
    theme::onChange(this, [this] {
        const theme::Colors& colors = theme::colors();
        setStyleSheet(
            QString("#liveBar { background: %1; border-radius: 6px; } #liveWarning { color: %2; } "
                    "#liveBadge { background: %3; color: %4; border-radius: 4px; padding: 3px 8px; "
                    "font-weight: 600; }")
                .arg(colors.accentFill.name(), colors.bad.name(), colors.accent.name(), colors.onAccent.name()));
    });
    refresh();
}

void LiveBar::refresh() {
    const live::ClusterStatePtr& state = m_session.state();
    setVisible(state != nullptr);
    if (!state)
        return;
    const QString time = m_session.updatedAt().toString("HH:mm:ss");
    QStringList parts{qs(state->context), qs(state->serverVersion)};
    if (m_session.isFollowing())
        parts << tr("updated %1").arg(time);
    else
        parts << (m_session.hasNewer() ? tr("frozen at %1, and changed since") : tr("frozen at %1")).arg(time);
    if (const auto events = m_session.recordedEvents())
        parts << tr("recording: %1").arg(countText(*events, tr("event")));
    m_summary->setText(parts.join(" · "));
    m_summary->setToolTip(plainToolTip(qs(state->server)));

    QStringList warnings;
    if (state->isInsecure)
        warnings << tr("⚠ The server's identity is not verified.");
    if (!m_session.trouble().isEmpty())
        warnings << "⚠ " + m_session.trouble();
    m_warning->setText(warnings.join('\n'));
    m_warning->setVisible(!warnings.isEmpty());
}

} // namespace schedlab
