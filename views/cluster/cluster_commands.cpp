#include "views/cluster/add_nodes_dialog.h"
#include "views/cluster/cluster_tab.h"
#include "views/cluster/object_edits.h"
#include "views/cluster/object_pane.h"
#include "views/shell/shell.h"
#include "views/widgets/common.h"
#include "views/workspace/document_host.h"

#include <QAbstractScrollArea>
#include <QApplication>
#include <QClipboard>
#include <QMenu>
#include <QToolButton>

namespace schedlab {
namespace {

class ClusterCommands final : public QObject {
public:
    ClusterCommands(Shell& shell, ClusterTab& tab)
        : QObject(&tab), m_shell(shell), m_workspace(shell.workspace()), m_tab(tab) {
        QMenu* nodes = addPresetMenu(PresetGroup::Node, tr("Add &Node"), tr("+ Node"));
        nodes->addSeparator();
        nodes->addAction(tr("Nodes Across Zones…"), this, [this] { reveal(askAndAddNodes(m_shell, m_workspace)); });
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

    void removeObject(ObjectRef object) {
        deleteObject(m_workspace, object);
        if (m_workspace.documents().base() && m_workspace.documents().manifestOf(object))
            showStatus(
                m_shell,
                tr("It is deleted in the simulation only, by a timed event after the pending pods' first attempt."));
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
        QAction* duplicate =
            add(tr("Dupli&cate"), "Ctrl+D", [this, &pane] { reveal(duplicateObject(m_workspace, *pane.object())); });
        QAction* remove = add(tr("&Delete"), "Del", [this, &pane] { removeObject(*pane.object()); });
        QAction* again = add(tr("Schedule &Again"), "", [this, &pane] { makePending(m_workspace, *pane.object()); });
        QAction* source =
            add(tr("Show in YAML"), "", [this, &pane] { emit m_workspace.locationRequested(*pane.location()); });
        again->setToolTip(tr("Take the pod off its node, and see where it would go now"));
        remove->setShortcutContext(Qt::WidgetShortcut);
        auto* pasteHere = new QAction(this);
        pasteHere->setShortcut(QKeySequence::Paste);
        pasteHere->setShortcutContext(Qt::WidgetShortcut);
        connect(pasteHere, &QAction::triggered, paste, &QAction::trigger);
        for (QAbstractScrollArea* view : m_tab.objectViews()) {
            view->addActions({remove, pasteHere});
            view->setContextMenuPolicy(Qt::CustomContextMenu);
            connect(view, &QWidget::customContextMenuRequested, this, [=](QPoint point) {
                QMenu::exec({duplicate, remove, again, source, paste}, view->viewport()->mapToGlobal(point), nullptr,
                            view);
            });
        }
        const auto enable = [=, this, &pane] {
            const std::optional<ObjectRef> object = m_tab.isVisible() ? pane.object() : std::nullopt;
            duplicate->setEnabled(object.has_value());
            remove->setEnabled(object.has_value());
            again->setEnabled(object && canScheduleAgain(m_workspace, *object));
            source->setEnabled(m_tab.isVisible() && pane.location());
        };
        connect(&pane, &ObjectPane::changed, this, enable);
        connect(&m_tab, &ClusterTab::visibilityChanged, this, enable);
        enable();
        pane.addButton(duplicate, tr("Duplicate"));
        pane.addButton(remove, tr("Delete"));
        pane.addButton(source, tr("YAML"));
        pane.addButton(again, tr("Schedule again"));
    }

    Shell& m_shell;
    Workspace& m_workspace;
    ClusterTab& m_tab;
};

} // namespace

void installClusterTab(Shell& shell) {
    auto* tab = new ClusterTab(shell.workspace());
    shell.addTab(tab, ClusterTab::tr("Cluster"));
    new ClusterCommands(shell, *tab);
}

} // namespace schedlab
