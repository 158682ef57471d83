#include "views/cluster/cluster_tab.h"
#include "views/cluster/joint_edit_dialog.h"
#include "views/cluster/object_edits.h"
#include "views/cluster/object_pane.h"
#include "views/cluster/pool_dialog.h"
#include "views/shell/shell.h"
#include "views/theme/text.h"
#include "views/widgets/common.h"
#include "views/workspace/document_host.h"

#include <QAbstractScrollArea>
#include <QApplication>
#include <QClipboard>
#include <QMenu>
#include <QToolButton>

namespace schedlab {
namespace {

/// Each object is a search and a splice of the text, so more would keep the window waiting.
constexpr std::size_t mostEditedAtOnce = 500;

class ClusterCommands final : public QObject {
public:
    ClusterCommands(Shell& shell, ClusterTab& tab)
        : QObject(&tab), m_shell(shell), m_workspace(shell.workspace()), m_tab(tab) {
        QMenu* nodes = addPresetMenu(PresetGroup::Node, tr("Add &Node"), tr("+ Node"));
        nodes->addSeparator();
        nodes->addAction(tr("Node Pool…"), this, [this] { addPool(); });
        addPresetMenu(PresetGroup::Pod, tr("Add &Pod"), tr("+ Pod"));
        addPresetMenu(PresetGroup::Volume, tr("Add &Volume"), tr("+ Volume"));
        addPresetMenu(PresetGroup::Other, tr("Add &Other"), {});
        addObjectCommands();
        shell.addCommand(MenuGroup::EditOther, tr("&Timed Events and Scenario"), {}, [this] {
            m_shell.showTab(&m_tab);
            m_tab.pane().showScenario();
        });
        connect(&m_workspace, &Workspace::objectRequested, this, [this](const ObjectRef& object) { reveal(object); });
    }

private:
    void reveal(const std::optional<ObjectRef>& object) {
        if (!object)
            return;
        m_shell.showTab(&m_tab);
        m_tab.reveal(*object);
    }

    void addPool() {
        if (const Symbol pool = askAndAddPool(m_shell, m_workspace); !pool.empty()) {
            m_shell.showTab(&m_tab);
            m_tab.revealPool(pool);
        }
    }

    /// The form's object, or those of the selected rows that are written and suit the command. It says when there are
    /// none.
    std::vector<ObjectRef> targets(const std::function<bool(const ObjectRef&)>& suits = {}) {
        if (const std::optional<ObjectRef> object = m_tab.pane().object())
            return {*object};
        std::vector<ObjectRef> objects = m_tab.several();
        if (objects.size() > mostEditedAtOnce) {
            showStatus(m_shell,
                       tr("Select at most %1 objects. To change many nodes, edit their pool.").arg(mostEditedAtOnce));
            return {};
        }
        const std::size_t skipped = std::erase_if(objects, [&](const ObjectRef& object) {
            return suits ? !suits(object) : !m_workspace.documents().manifestOf(object);
        });
        if (skipped > 0)
            showStatus(m_shell, (suits ? tr("Left out: %1 that the input does not put on a node.")
                                       : tr("Left out: %1 without a manifest. Edit the workload or the pool instead."))
                                    .arg(countText(skipped, "object")));
        return objects;
    }

    void removeTargets() {
        const std::vector<ObjectRef> objects = targets();
        if (objects.empty())
            return;
        deleteObjects(m_workspace, objects);
        if (m_workspace.documents().base() && m_workspace.documents().manifestOf(objects.front()))
            showStatus(m_shell, tr("This is deleted in the simulation only, by a timed event after the pending pods' "
                                   "first attempt."));
    }

    void scheduleTargetsAgain() {
        const auto pods = targets([this](const ObjectRef& object) { return canScheduleAgain(m_workspace, object); });
        if (!pods.empty())
            makePending(m_workspace, pods);
    }

    void editTargets() {
        if (const std::vector<ObjectRef> objects = targets(); !objects.empty())
            askAndEditTogether(m_shell, m_workspace, objects);
    }

    QMenu* addPresetMenu(PresetGroup group, const QString& title, const QString& button) {
        QMenu* menu = m_shell.addSubmenu(MenuGroup::EditObjects, title);
        for (const Preset& preset : presets())
            if (preset.group == group)
                menu->addAction(tr(preset.title), this, [this, &preset] { reveal(addPreset(m_workspace, preset)); });
        if (!button.isEmpty())
            static_cast<QToolButton*>(m_shell.addToToolBar(ToolGroup::Add, menu->menuAction(), button))
                ->setPopupMode(QToolButton::InstantPopup);
        return menu;
    }

    void addObjectCommands() {
        ObjectPane& pane = m_tab.pane();
        const auto add = [this](const QString& text, const char* shortcut, const std::function<void()>& run) {
            return m_shell.addCommand(MenuGroup::EditObjects, text, QKeySequence(shortcut), run);
        };
        QAction* paste = add(tr("Paste &YAML"), "Ctrl+Shift+V",
                             [this] { reveal(pasteYaml(m_workspace, QApplication::clipboard()->text())); });
        m_duplicate =
            add(tr("Dupli&cate"), "Ctrl+D", [this, &pane] { reveal(duplicateObject(m_workspace, *pane.object())); });
        m_remove = add(tr("&Delete"), "Del", [this] { removeTargets(); });
        m_again = add(tr("Schedule &Again"), "", [this] { scheduleTargetsAgain(); });
        m_together = add(tr("Edit To&gether…"), "", [this] { editTargets(); });
        m_editPool =
            add(tr("Edit the Node's Poo&l…"), "", [this] { askAndEditPool(m_shell, m_workspace, m_tab.shownPool()); });
        m_source = add(tr("Show in YAML"), "", [this, &pane] { emit m_workspace.locationRequested(*pane.location()); });
        m_again->setToolTip(tr("Take the pod off its node, and see where it would go now"));
        m_remove->setShortcutContext(Qt::WidgetShortcut);
        auto* pasteHere = new QAction(this);
        pasteHere->setShortcut(QKeySequence::Paste);
        pasteHere->setShortcutContext(Qt::WidgetShortcut);
        connect(pasteHere, &QAction::triggered, paste, &QAction::trigger);
        for (QAbstractScrollArea* view : m_tab.objectViews()) {
            view->addActions({m_remove, pasteHere});
            view->setContextMenuPolicy(Qt::CustomContextMenu);
            connect(view, &QWidget::customContextMenuRequested, this, [this, view, paste](QPoint point) {
                QMenu::exec({m_duplicate, m_remove, m_again, m_together, m_editPool, m_source, paste},
                            view->viewport()->mapToGlobal(point), nullptr, view);
            });
        }
        connect(&pane, &ObjectPane::changed, this, &ClusterCommands::enable);
        connect(&m_tab, &ClusterTab::visibilityChanged, this, &ClusterCommands::enable);
        connect(&m_tab, &ClusterTab::targetsChanged, this, &ClusterCommands::enable);
        enable();
        pane.addButton(m_duplicate, tr("Duplicate"));
        pane.addButton(m_remove, tr("Delete"));
        pane.addButton(m_source, tr("YAML"));
        pane.addButton(m_again, tr("Schedule again"));
        pane.addButton(m_editPool, tr("Edit pool"));
        m_tab.addSeveralButton(m_together, tr("Edit Together…"));
        m_tab.addSeveralButton(m_again, tr("Schedule All Again"));
        m_tab.addSeveralButton(m_remove, tr("Delete All"));
    }

    void enable() {
        const std::optional<ObjectRef> object = m_tab.isVisible() ? m_tab.pane().object() : std::nullopt;
        const std::vector<ObjectRef> several = m_tab.several();
        m_duplicate->setEnabled(object.has_value());
        m_remove->setEnabled(object || !several.empty());
        m_again->setEnabled(object ? canScheduleAgain(m_workspace, *object)
                                   : !several.empty() && several[0].kind == Kind::Pod);
        m_together->setEnabled(!several.empty());
        m_editPool->setEnabled(m_tab.isVisible() && !m_tab.shownPool().empty());
        m_source->setEnabled(m_tab.isVisible() && m_tab.pane().location());
    }

    Shell& m_shell;
    Workspace& m_workspace;
    ClusterTab& m_tab;
    QAction* m_duplicate = nullptr;
    QAction* m_remove = nullptr;
    QAction* m_again = nullptr;
    QAction* m_together = nullptr;
    QAction* m_editPool = nullptr;
    QAction* m_source = nullptr;
};

} // namespace

void installClusterTab(Shell& shell) {
    auto* tab = new ClusterTab(shell.workspace());
    shell.addTab(tab, ClusterTab::tr("Cluster"));
    new ClusterCommands(shell, *tab);
}

} // namespace schedlab
