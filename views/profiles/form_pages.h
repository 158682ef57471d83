#pragma once

#include "views/profiles/config_session.h"

#include <QWidget>

class QComboBox;

namespace schedlab {

/// A choice of the plugins that take args, and the form of the chosen one.
class ArgsPage final : public QWidget {
    Q_OBJECT
public:
    explicit ArgsPage(ConfigSession& session);

    void showPlugin(const QString& plugin);

private:
    QComboBox* m_plugins;
};

QWidget* makeSettingsPage(ConfigSession& session);
QWidget* makeExtendersPage(ConfigSession& session);

} // namespace schedlab
