#include "core/config/plugin_resolution.h"
#include "views/player/player.h"
#include "views/shell/shell.h"
#include "views/theme/icons.h"
#include "views/theme/text.h"
#include "views/widgets/common.h"

#include <QActionGroup>
#include <QMenu>

#include <set>

namespace schedlab {
namespace {

template <typename T>
void toggleIn(std::vector<T>& items, const T& item) {
    if (std::erase(items, item) == 0)
        items.push_back(item);
}

QAction* addChoice(QMenu& menu, const QString& text, bool isChosen, const std::function<void()>& choose) {
    QAction* action = menu.addAction(text, &menu, choose);
    action->setCheckable(true);
    action->setChecked(isChosen);
    return action;
}

void fillSpeedMenu(QMenu& menu, Player& player) {
    auto* speeds = new QActionGroup(&menu);
    const std::initializer_list<std::pair<double, QString>> choices{{0.25, Player::tr("A Step Every 4 Seconds")},
                                                                    {0.5, Player::tr("A Step Every 2 Seconds")},
                                                                    {1, Player::tr("A Step a Second")},
                                                                    {3, Player::tr("3 Steps a Second")},
                                                                    {10, Player::tr("10 Steps a Second")}};
    for (const auto& [steps, text] : choices)
        speeds->addAction(
            addChoice(menu, text, steps == 1, [&player, speed = steps] { player.setStepsPerSecond(speed); }));
    menu.addSeparator();
    auto* strides = new QActionGroup(&menu);
    for (const auto& [stride, text] : {std::pair(Stride::Plugin, Player::tr("Play by Plugin")),
                                       std::pair(Stride::Point, Player::tr("Play by Extension Point")),
                                       std::pair(Stride::Cycle, Player::tr("Play by Cycle"))})
        strides->addAction(
            addChoice(menu, text, stride == Stride::Point, [&player, chosen = stride] { player.setStride(chosen); }));
}

void changeBreakpoints(Player& player, const std::function<void(Breakpoints&)>& change) {
    Breakpoints breakpoints = player.breakpoints();
    change(breakpoints);
    player.setBreakpoints(std::move(breakpoints));
}

/// Those of every profile, those in the cursor's cycle, which may be no in-tree ones, and those with a breakpoint.
std::set<Symbol, Symbol::ByText> knownPlugins(const Workspace& workspace, const Breakpoints& breakpoints) {
    std::set<Symbol, Symbol::ByText> plugins(breakpoints.plugins.begin(), breakpoints.plugins.end());
    if (!workspace.position())
        return plugins;
    for (const Step& step : workspace.position().detail->steps)
        plugins.insert(step.plugin);
    for (const config::Profile& profile : workspace.run()->inputs.config.profiles)
        for (const ExtensionPoint point : config::configurablePoints)
            for (const config::ResolvedPlugin& plugin :
                 config::pluginsAt(profile, point, config::PluginCatalog::inTree(workspace.run()->inputs.release)))
                plugins.emplace(plugin.name);
    return plugins;
}

void fillPluginMenu(QMenu& menu, const Workspace& workspace, Player& player) {
    menu.clear();
    const std::vector<Symbol>& chosen = player.breakpoints().plugins;
    for (const Symbol plugin : knownPlugins(workspace, player.breakpoints()))
        addChoice(menu, withoutMnemonic(qs(plugin)), std::ranges::count(chosen, plugin) > 0, [&player, plugin] {
            changeBreakpoints(player, [plugin](Breakpoints& all) { toggleIn(all.plugins, plugin); });
        });
}

void fillBreakpointMenu(QMenu& menu, Workspace& workspace, Player& player) {
    QAction* pod = addChoice(menu, Player::tr("Stop at the Selected &Pod"), false, [&] {
        changeBreakpoints(player, [&](Breakpoints& all) { toggleIn(all.pods, *workspace.selection().pod); });
    });
    pod->setShortcut(QKeySequence("Ctrl+B"));
    QMenu* plugins = menu.addMenu(Player::tr("Stop at P&lugin"));
    plugins->setObjectName("pluginBreakpoints");
    QObject::connect(plugins, &QMenu::aboutToShow, &player,
                     [plugins, &workspace, &player] { fillPluginMenu(*plugins, workspace, player); });
    QAction* failure = addChoice(menu, Player::tr("Stop at Each &Failure"), false, [&player] {
        changeBreakpoints(player, [](Breakpoints& all) { all.onFailure = !all.onFailure; });
    });
    QAction* preemption = addChoice(menu, Player::tr("Stop at Each Pr&eemption"), false, [&player] {
        changeBreakpoints(player, [](Breakpoints& all) { all.onPreemption = !all.onPreemption; });
    });
    menu.addSeparator();
    QAction* clear =
        menu.addAction(Player::tr("&Remove All Breakpoints"), &player, [&player] { player.setBreakpoints({}); });

    const auto refresh = [=, &workspace, &player] {
        const Breakpoints& breakpoints = player.breakpoints();
        const auto& selected = workspace.selection().pod;
        pod->setEnabled(selected.has_value());
        pod->setChecked(selected && breakpoints.hasPod(*selected));
        plugins->setEnabled(static_cast<bool>(workspace.position()));
        failure->setChecked(breakpoints.onFailure);
        preemption->setChecked(breakpoints.onPreemption);
        clear->setEnabled(!breakpoints.empty());
    };
    QObject::connect(&player, &Player::breakpointsChanged, &menu, refresh);
    QObject::connect(&workspace, &Workspace::selectionChanged, &menu, refresh);
    refresh();
}

} // namespace

Player& installPlayer(Shell& shell) {
    Workspace& workspace = shell.workspace();
    Player& player = *new Player(workspace, &shell);
    QAction* run = shell.addCommand(MenuGroup::RunPlay, Player::tr("&Run to a Breakpoint or the End"), Qt::Key_F9,
                                    [&player] { player.run(); });
    run->setIcon(themedIcon("run"));
    shell.addToToolBar(ToolGroup::Step, run);
    QAction* play = shell.addCommand(MenuGroup::RunPlay, Player::tr("&Play"), Qt::Key_F5,
                                     [&player] { player.isPlaying() ? player.pause() : player.play(); });
    play->setCheckable(true);
    play->setIcon(themedIcon("play"));
    shell.addToToolBar(ToolGroup::Step, play);
    fillSpeedMenu(*shell.addSubmenu(MenuGroup::RunPlay, Player::tr("Play &Speed")), player);
    fillBreakpointMenu(*shell.addSubmenu(MenuGroup::RunPlay, Player::tr("&Breakpoints")), workspace, player);

    QObject::connect(&player, &Player::playingChanged, play, &QAction::setChecked);
    QObject::connect(&player, &Player::stoppedAt, &shell, [&shell](const QString& reason) {
        showStatus(shell, Player::tr("Stopped at a breakpoint: %1.").arg(reason));
    });
    const auto enable = [run, play, &workspace] {
        run->setEnabled(workspace.cursor().canGoForward());
        play->setEnabled(static_cast<bool>(workspace.position()));
    };
    QObject::connect(&workspace.cursor(), &Cursor::moved, &player, enable);
    enable();
    return player;
}

} // namespace schedlab
