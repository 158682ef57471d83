#pragma once

#include "core/config/presets.h"
#include "views/profiles/config_session.h"

#include <QWidget>

class QComboBox;
class QLabel;
class QMenu;
class QTabWidget;

namespace schedlab {

class Shell;

/// The profiles of the open config: a grid and forms, beside the YAML and the advice on it.
class ProfilesTab final : public QWidget {
    Q_OBJECT
public:
    explicit ProfilesTab(Shell& shell);

    ConfigSession& session() { return m_session; }
    /// Adds a page after Plugins, Arguments, Settings and Extenders.
    void addPage(QWidget* page, const QString& title);

private:
    void makeActions(Shell& shell);
    QAction* makeAction(const QString& text, const std::function<void()>& run);
    /// `entry` has `%1` for a preset's title.
    QMenu* makePresetMenu(const QString& title, const QString& entry, std::size_t mostProfiles,
                          const std::function<void(const config::Preset&)>& use);
    QLayout* makeBar();
    void makePages(Shell& shell);
    QWidget* makeTextSide(Workspace& workspace);
    void refresh();

    void takeAddedProfile(const config::Configuration& after);
    void renameProfile();
    void removeProfile();

    ConfigSession m_session;
    QComboBox* m_profiles;
    QTabWidget* m_pages;
    QLabel* m_refusal;
    QMenu* m_add = nullptr;
    QMenu* m_presets = nullptr;
    QAction* m_copy = nullptr;
    QAction* m_rename = nullptr;
    QAction* m_remove = nullptr;
    QAction* m_export = nullptr;
};

ProfilesTab& installProfilesTab(Shell& shell);

} // namespace schedlab
