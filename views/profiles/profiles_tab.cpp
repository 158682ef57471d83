#include "views/profiles/profiles_tab.h"

#include "core/config/presets.h"
#include "core/config/profile_edits.h"
#include "views/profiles/advice_list.h"
#include "views/profiles/config_text.h"
#include "views/profiles/export_dialog.h"
#include "views/profiles/form_pages.h"
#include "views/profiles/plugin_grid.h"
#include "views/shell/shell.h"
#include "views/shell/wide_page.h"
#include "views/theme/text.h"
#include "views/theme/theme.h"
#include "views/widgets/common.h"
#include "views/workspace/workspace.h"

#include <QBoxLayout>
#include <QComboBox>
#include <QInputDialog>
#include <QLabel>
#include <QMenu>
#include <QPushButton>
#include <QSplitter>
#include <QTabWidget>

namespace schedlab {
namespace {

QPushButton* profileButton(const QString& text, QAction* action) {
    auto* button = new QPushButton(text);
    button->setAccessibleName(action->iconText());
    if (action->menu())
        button->setMenu(action->menu());
    else
        QObject::connect(button, &QPushButton::clicked, action, &QAction::trigger);
    QObject::connect(action, &QAction::enabledChanged, button, &QWidget::setEnabled);
    return button;
}

QWidget* headedPane(const QString& title, QWidget* content) {
    auto* heading = new QLabel(title);
    heading->setProperty("role", "heading");
    auto* pane = new QWidget;
    auto* layout = new QVBoxLayout(pane);
    layout->setContentsMargins({});
    layout->setSpacing(0);
    layout->addWidget(heading);
    layout->addWidget(content, 1);
    return pane;
}

} // namespace

ProfilesTab::ProfilesTab(Shell& shell)
    : m_session(shell.workspace(), this),
      m_profiles(new QComboBox),
      m_pages(new QTabWidget),
      m_refusal(makeLabel("refusal", "banner")) {
    makeWidePage(shell, this);
    makeActions(shell);
    makePages(shell);

    auto* splitter = new QSplitter;
    splitter->addWidget(m_pages);
    splitter->addWidget(makeTextSide(shell.workspace()));
    splitter->setStretchFactor(0, 1);
    splitter->setStretchFactor(1, 1);
    splitter->setSizes({theme::scaled(780), theme::scaled(400)});
    auto* layout = new QVBoxLayout(this);
    layout->setContentsMargins({});
    layout->setSpacing(0);
    layout->addLayout(makeBar());
    layout->addWidget(splitter, 1);
    layout->addWidget(m_refusal);
    setFocusProxy(m_pages);

    connect(m_profiles, &QComboBox::activated, &m_session, &ConfigSession::selectProfile);
    connect(&m_session, &ConfigSession::changed, this, &ProfilesTab::refresh);
    connect(&m_session, &ConfigSession::refused, this, [this](const QString& why) {
        m_refusal->setText(why);
        m_refusal->show();
    });
    refresh();
}

void ProfilesTab::addPage(QWidget* page, const QString& title) {
    m_pages->addTab(page, title);
}

QAction* ProfilesTab::makeAction(const QString& text, const std::function<void()>& run) {
    auto* action = new QAction(text, this);
    connect(action, &QAction::triggered, this, run);
    return action;
}

QMenu* ProfilesTab::makePresetMenu(const QString& title, const QString& entry, std::size_t mostProfiles,
                                   const std::function<void(const config::Preset&)>& use) {
    auto* menu = new QMenu(title, this);
    menu->setToolTipsVisible(true);
    for (const config::Preset& preset : config::presets())
        if (preset.configuration.profiles.size() <= mostProfiles)
            menu->addAction(entry.arg(qs(preset.title)), this, [use, &preset] { use(preset); })
                ->setToolTip(plainToolTip(qs(preset.summary)));
    return menu;
}

void ProfilesTab::makeActions(Shell& shell) {
    m_add = makePresetMenu(tr("&Add Profile"), tr("%1 profile"), 1, [this](const config::Preset& preset) {
        takeAddedProfile(config::withPresetAdded(m_session.configuration(), preset));
    });
    m_presets = makePresetMenu(tr("Start from &Preset"), "%1", SIZE_MAX, [this](const config::Preset& preset) {
        m_session.replace(tr("Use the Preset %1").arg(qs(preset.title)), preset.configuration);
    });
    m_presets->addSeparator();
    m_presets->addMenu(makePresetMenu(tr("Only for &This Profile"), tr("%1 for this profile"), 1,
                                      [this](const config::Preset& preset) {
                                          config::Profile profile = preset.configuration.profiles.front();
                                          profile.schedulerName = m_session.profile().schedulerName;
                                          m_session.editProfile(tr("Use the Preset %1").arg(qs(preset.title)), profile);
                                      }));
    m_presets->addMenu(m_add);
    m_copy = makeAction(tr("&Copy Profile"), [this] {
        takeAddedProfile(config::withProfileAdded(m_session.configuration(), m_session.profile()));
    });
    m_rename = makeAction(tr("Re&name Profile\u2026"), [this] { renameProfile(); });
    m_remove = makeAction(tr("&Remove Profile"), [this] { removeProfile(); });
    m_export = makeAction(tr("Export Scheduler &Config\u2026"), [this] {
        (new ExportDialog(m_session.configuration(), m_session.reading().written, m_session.catalog().release(),
                          window()))
            ->open();
    });

    QMenu* menu = shell.addSubmenu(MenuGroup::EditOther, tr("Scheduler &Config"));
    menu->addActions({m_presets->menuAction(), m_copy, m_rename, m_remove});
    connect(menu, &QMenu::triggered, this, [this, &shell] { shell.showTab(this); });
    shell.addToMenu(MenuGroup::FileShare, m_export);
}

QLayout* ProfilesTab::makeBar() {
    m_profiles->setAccessibleName(tr("Profile"));
    m_profiles->setSizeAdjustPolicy(QComboBox::AdjustToMinimumContentsLengthWithIcon);
    m_profiles->setMinimumContentsLength(22);
    auto* bar = new QHBoxLayout;
    bar->setContentsMargins(8, 6, 8, 6);
    bar->setSpacing(6);
    bar->addWidget(new QLabel(tr("Profile")));
    bar->addWidget(m_profiles);
    bar->addWidget(profileButton(tr("Add"), m_add->menuAction()));
    bar->addWidget(profileButton(tr("Copy"), m_copy));
    bar->addWidget(profileButton(tr("Rename\u2026"), m_rename));
    bar->addWidget(profileButton(tr("Remove"), m_remove));
    bar->addStretch();
    bar->addWidget(profileButton(tr("Pre&sets"), m_presets->menuAction()));
    QPushButton* exportButton = profileButton(tr("E&xport…"), m_export);
    exportButton->setProperty("role", "primary");
    bar->addWidget(exportButton);
    return bar;
}

void ProfilesTab::makePages(Shell& shell) {
    auto* grid = new PluginGrid(m_session);
    auto* args = new ArgsPage(m_session);
    m_pages->setObjectName("profilePages");
    m_pages->setAccessibleName(tr("Parts of the config"));
    addPage(grid, tr("Pl&ugins"));
    addPage(args, tr("&Arguments"));
    addPage(makeSettingsPage(m_session), tr("Settin&gs"));
    addPage(makeExtendersPage(m_session), tr("Extenders"));
    connect(grid, &PluginGrid::argsRequested, this, [this, args](const QString& plugin) {
        args->showPlugin(plugin);
        m_pages->setCurrentWidget(args);
    });
    connect(&shell.workspace(), &Workspace::pluginRequested, this, [this, grid, &shell](Symbol plugin) {
        const Position& position = shell.workspace().position();
        if (position)
            m_session.selectProfile(position.cycle().profile);
        grid->showPlugin(plugin.str());
        m_pages->setCurrentWidget(grid);
        shell.showTab(this);
    });
}

QWidget* ProfilesTab::makeTextSide(Workspace& workspace) {
    auto* text = new ConfigText(m_session, workspace);
    auto* advice = new AdviceList(m_session);
    connect(advice, &AdviceList::lineRequested, text, &ConfigText::showLine);
    auto* side = new QSplitter(Qt::Vertical);
    side->addWidget(headedPane(tr("YAML"), text));
    side->addWidget(headedPane(tr("Advice"), advice));
    side->setSizes({3000, 2000});
    return side;
}

void ProfilesTab::refresh() {
    m_profiles->clear();
    for (const config::Profile& profile : m_session.configuration().profiles)
        m_profiles->addItem(qs(profile.schedulerName));
    m_profiles->setCurrentIndex(static_cast<int>(m_session.profileIndex()));
    for (QAction* action : {m_add->menuAction(), m_copy, m_rename, m_export})
        action->setEnabled(m_session.isValid());
    m_remove->setEnabled(m_session.isValid() && m_profiles->count() > 1);
    m_refusal->setText(
        tr("The YAML has an error. Until it is fixed, this shows the last valid config and cannot be edited."));
    m_refusal->setVisible(!m_session.isValid());
}

void ProfilesTab::takeAddedProfile(const config::Configuration& after) {
    if (m_session.edit(tr("Add Profile"), after))
        m_session.selectProfile(m_session.configuration().profiles.size() - 1);
}

void ProfilesTab::renameProfile() {
    auto* dialog = new QInputDialog(this);
    dialog->setAttribute(Qt::WA_DeleteOnClose);
    dialog->setWindowTitle(tr("Rename Profile"));
    dialog->setLabelText(tr("The schedulerName by which pods pick this profile:"));
    dialog->setTextValue(qs(m_session.profile().schedulerName));
    connect(dialog, &QInputDialog::textValueSelected, this, [this](const QString& name) {
        config::Profile profile = m_session.profile();
        profile.schedulerName = name.trimmed().toStdString();
        m_session.editProfile(tr("Rename Profile"), profile);
    });
    dialog->open();
}

void ProfilesTab::removeProfile() {
    config::Configuration configuration = m_session.configuration();
    configuration.profiles.erase(configuration.profiles.begin() + m_session.profileIndex());
    m_session.edit(tr("Remove Profile"), configuration);
}

ProfilesTab& installProfilesTab(Shell& shell) {
    auto* tab = new ProfilesTab(shell);
    shell.addTab(tab, ProfilesTab::tr("Profiles"));
    return *tab;
}

} // namespace schedlab
