#pragma once

#include "views/profiles/config_session.h"

#include <QTextBrowser>

namespace schedlab {

/// The config's errors, what a migration changed, and advice with a link for each fix.
class AdviceList final : public QTextBrowser {
    Q_OBJECT
public:
    explicit AdviceList(ConfigSession& session);

signals:
    /// A line of the config's file.
    void lineRequested(int line);

private:
    void refresh();
    void follow(const QUrl& link);

    ConfigSession& m_session;
    QString m_html;
};

} // namespace schedlab
