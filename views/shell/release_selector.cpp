#include "core/base/behaviour.h"
#include "core/simulation/release_choice.h"
#include "views/shell/commands.h"
#include "views/shell/shell.h"
#include "views/theme/text.h"
#include "views/theme/theme.h"
#include "views/workspace/document_host.h"

#include <QMenu>
#include <QToolButton>

namespace schedlab {
namespace {

/// Writes into the Scenario those parts of the release that the command line chose.
void keepAskedRelease(Value& spec, const ReleaseRequest& asked, const Release& inForce) {
    if (!asked.version.empty())
        spec["kubernetes"] = inForce.version();
    if (asked.featureGates.empty())
        return;
    spec.erase("featureGates");
    for (const QString& gate : qs(inForce.featureGates()).split(',', Qt::SkipEmptyParts))
        spec["featureGates"][gate.section('=', 0, 0).toStdString()] = gate.endsWith("=true");
}

/// The version and the gates are fields of the Scenario, so that they are undone, saved and kept in a snapshot with the
/// rest.
void changeRelease(Workspace& workspace, const std::function<void(Value& spec)>& change) {
    DocumentHost& documents = workspace.documents();
    const ReleaseRequest asked = documents.askedRelease();
    const RunPtr run = workspace.inputRun();
    const auto write = [&](Value& scenario) {
        if (run)
            keepAskedRelease(scenario["spec"], asked, run->inputs.release);
        change(scenario["spec"]);
    };
    documents.askForRelease({});
    documents.edit(Shell::tr("Change Release"), [&](Edit& edit) { edit.changeScenario(write, ScenarioHome::OwnFile); });
}

void addGateMenu(QMenu& menu, Workspace& workspace, const Release& release, bool hasGates) {
    auto* gates = new QMenu(Shell::tr("Feature Gates"), &menu);
    menu.addMenu(gates);
    gates->setToolTipsVisible(true);
    gates
        ->addAction(Shell::tr("Use the Defaults"), &workspace,
                    [&workspace] { changeRelease(workspace, [](Value& spec) { spec.erase("featureGates"); }); })
        ->setEnabled(hasGates);
    gates->addSeparator();
    for (const Behaviour gate : settableGates(release)) {
        const std::string name(toString(gate));
        const bool isOn = release.has(gate);
        QAction* action = gates->addAction(qs(name), &workspace, [&workspace, name, isOn] {
            changeRelease(workspace, [&](Value& spec) { spec["featureGates"][name] = !isOn; });
        });
        action->setCheckable(true);
        action->setChecked(isOn);
        action->setToolTip(plainToolTip(qs(describe(gate))));
    }
}

void fillReleaseMenu(QMenu& menu, Workspace& workspace) {
    for (const QAction* action : menu.actions())
        delete action->menu();
    menu.clear();
    const Value spec = workspace.documents().scenarioSpec();
    const ReleaseRequest& asked = workspace.documents().askedRelease();
    const std::optional<Release> written =
        Release::nearest(asked.version.empty() ? spec["kubernetes"].text() : asked.version);
    const Release inForce = workspace.inputRun() ? workspace.inputRun()->inputs.release : Release();
    const auto add = [&](const QString& text, const std::string& version, bool isChosen) {
        QAction* action = menu.addAction(text, &workspace, [&workspace, version, isChosen] {
            if (!isChosen)
                changeRelease(workspace, [&version](Value& fields) {
                    if (version.empty())
                        fields.erase("kubernetes");
                    else
                        fields["kubernetes"] = version;
                });
        });
        action->setCheckable(true);
        action->setChecked(isChosen);
    };
    add(Shell::tr("Automatic: that of the cluster or its nodes"), {}, !written);
    menu.addSeparator();
    for (const Release& release : Release::all())
        add(Shell::tr("Kubernetes %1").arg(qs(release.minorVersion())) +
                (release.isChecked() ? QString() : Shell::tr(" (not checked against a binary)")),
            release.minorVersion(), written && written->minorVersion() == release.minorVersion());
    menu.addSeparator();
    addGateMenu(menu, workspace, inForce, spec.find("featureGates") != nullptr || !asked.featureGates.empty());
}

} // namespace

void installReleaseSelector(Shell& shell) {
    Workspace& workspace = shell.workspace();
    QMenu* menu = shell.addSubmenu(MenuGroup::RunOptions, Shell::tr("&Kubernetes Release"));
    menu->setObjectName("releases");
    QObject::connect(menu, &QMenu::aboutToShow, menu, [menu, &workspace] { fillReleaseMenu(*menu, workspace); });
    auto* button = new QToolButton;
    button->setObjectName("release");
    button->setAccessibleName(Shell::tr("Kubernetes release"));
    button->setPopupMode(QToolButton::InstantPopup);
    button->setMenu(menu);
    shell.addToToolBar(ToolGroup::Release, button);

    const auto refresh = [button, &workspace] {
        const RunPtr& run = workspace.inputRun();
        const Release release = run ? run->inputs.release : Release();
        const QString gates = release.featureGates().empty() ? QString() : Shell::tr(" with feature gates");
        const QString why =
            run && !run->inputs.whyRelease.empty() ? ", " + qs(run->inputs.whyRelease).section(',', 0, 0) : QString();
        const QString text = Shell::tr("Kubernetes %1").arg(qs(release.minorVersion())) + gates + why;
        button->setText(withoutMnemonic(button->fontMetrics().elidedText(text, Qt::ElideRight, theme::scaled(330))));
        button->setToolTip(plainToolTip(qs(run ? describeRelease(run->inputs) : release.title())));
    };
    QObject::connect(&workspace, &Workspace::inputRunChanged, button, refresh);
    refresh();
}

} // namespace schedlab
