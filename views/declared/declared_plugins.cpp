#include "views/declared/declared_plugins.h"

#include "core/config/profile_edits.h"
#include "core/plugins/custom/declarations.h"
#include "core/text/value.h"
#include "views/forms/draft_form.h"
#include "views/help/help_topics.h"
#include "views/profiles/profiles_tab.h"
#include "views/shell/shell.h"
#include "views/theme/text.h"
#include "views/widgets/common.h"
#include "views/workspace/document_host.h"

#include <QBoxLayout>
#include <QCheckBox>
#include <QComboBox>
#include <QInputDialog>
#include <QLabel>
#include <QPushButton>
#include <QScrollArea>

namespace schedlab {
namespace {

FieldSpecs pluginFields() {
    using fields::text;
    const auto& ways = DeclaredPlugin::normalizeNames;
    return {text("PreFilter", {"preFilter"}, "such as has(pod.metadata.labels.team)"),
            text("Filter", {"filter"}, "such as size(pods) < 10"),
            text("Score", {"score"}, "such as 100 - size(pods)"),
            fields::choice("Normalize", {"normalize"}, {qs(ways[1]), qs(ways[2])}, "no, the score is from 0 to 100"),
            text("Permit", {"permit"}, "such as size(placedPods) >= 2"),
            text("Wait at Permit", {"permitTimeout"}, "such as 30s"),
            text("Reason to give", {"reason"}, "such as node(s) had too many pods")};
}

/// A form for one entry of `spec.plugins` at a time. A field goes into the document as soon as it is valid.
class CelPluginsPage final : public QWidget {
public:
    explicit CelPluginsPage(ConfigSession& session)
        : m_documents(session.workspace().documents()),
          m_session(session),
          m_form(
              new DraftForm(session.workspace(), pluginFields(), std::bind_front(&CelPluginsPage::store, this), 120)) {
        auto* add = new QPushButton(tr("New Plugin…"));
        m_plugins->setObjectName("celPlugins");
        m_plugins->setAccessibleName(tr("CEL plugin"));
        m_plugins->setPlaceholderText(tr("None yet"));
        m_form->setObjectName("celForm");
        QLabel* help = makeLabel({}, "", Qt::RichText);
        help->setText(proseHtml(helpTopicFor("CEL plugin").paragraphs.join('\n')));
        auto* bar = new QHBoxLayout;
        bar->addWidget(m_plugins, 1);
        bar->addWidget(add);
        bar->addWidget(m_remove);
        auto* layout = new QVBoxLayout(this);
        layout->addLayout(bar);
        layout->addWidget(m_problem);
        layout->addWidget(m_isEnabled);
        m_form->setMinimumHeight(m_form->widget()->sizeHint().height());
        layout->addWidget(m_form, 1);
        layout->addWidget(help);
        layout->addStretch();
        connect(add, &QPushButton::clicked, this, [this] { askForName(); });
        connect(m_remove, &QPushButton::clicked, this, [this] { remove(); });
        connect(m_isEnabled, &QCheckBox::clicked, this, [this](bool runs) { setRuns(runs); });
        connect(m_plugins, &QComboBox::activated, this, [this] { showPlugin(); });
        connect(&session, &ConfigSession::changed, this, [this] { reload(); });
        reload();
    }

private:
    std::string name() const { return m_plugins->currentText().toStdString(); }

    void reload() {
        const Value spec = m_documents.scenarioSpec();
        m_entries = spec["plugins"];
        const QString shown = m_plugins->currentText();
        m_plugins->clear();
        for (const Value& entry : m_entries.items())
            m_plugins->addItem(qs(entry["name"].text()));
        m_plugins->setCurrentIndex(std::max(m_plugins->findText(shown), 0));
        showPlugin();
    }

    void showPlugin() {
        const bool hasAny = m_plugins->count() > 0;
        m_form->setVisible(hasAny);
        m_isEnabled->setVisible(hasAny);
        m_remove->setEnabled(hasAny);
        m_problem->hide();
        if (!hasAny)
            return;
        m_form->follow(m_entries.items()[m_plugins->currentIndex()]);
        m_isEnabled->setText(tr("Enabled in profile %1").arg(withoutMnemonic(qs(m_session.profile().schedulerName))));
        m_isEnabled->setChecked(config::isInstantiated(m_session.profile(), name()));
    }

    void showProblem(const QString& problem) {
        m_problem->setText(problem);
        m_problem->show();
    }

    /// Makes the change unless the Scenario would then have errors, which it returns.
    Diagnostics changeEntries(const QString& title, const std::function<void(Value&)>& change,
                              const QString& typingKey = {}) {
        Value entries = m_entries;
        change(entries);
        Diagnostics errors = errorsOfDeclaredPlugins(entries);
        const auto write = [&](Value& scenario) { scenario["spec"]["plugins"] = entries; };
        if (errors.empty())
            m_documents.edit(title, [&](Edit& edit) { edit.changeScenario(write); }, typingKey);
        return errors;
    }

    Diagnostics store(const QString& title, Value& draft, const QString& typingKey) {
        return changeEntries(
            title, [&](Value& entries) { entries.items()[m_plugins->currentIndex()] = draft; },
            typingKey.isEmpty() ? typingKey : qs(name()) + typingKey);
    }

    void setRuns(bool runs) {
        m_session.editProfile((runs ? tr("Enable %1") : tr("Disable %1")).arg(qs(name())),
                              config::withPlugin(m_session.profile(), name(), runs, m_session.catalog()));
    }

    void askForName() {
        auto* dialog = new QInputDialog(this);
        dialog->setAttribute(Qt::WA_DeleteOnClose);
        dialog->setWindowTitle(tr("New CEL Plugin"));
        dialog->setLabelText(tr("Its name in the config:"));
        dialog->setTextValue("MyPlugin");
        connect(dialog, &QInputDialog::textValueSelected, this, [this](const QString& wanted) {
            const Value entry = Value::map({{"name", wanted.trimmed().toStdString()}, {"filter", "true"}});
            const Diagnostics errors =
                changeEntries(tr("Declare %1").arg(wanted), [&](Value& entries) { entries.append(entry); });
            if (!errors.empty())
                showProblem(tr("That name cannot be used: %1").arg(qs(errors.front().message)));
            if (m_plugins->findText(wanted.trimmed()) < 0 || !errors.empty())
                return;
            m_plugins->setCurrentText(wanted.trimmed());
            setRuns(true);
            showPlugin();
        });
        dialog->open();
    }

    void remove() {
        const auto usesIt = [&](const config::Profile& profile) { return config::isInstantiated(profile, name()); };
        const std::vector<config::Profile>& profiles = m_session.configuration().profiles;
        if (const auto user = std::ranges::find_if(profiles, usesIt); user != profiles.end()) {
            showProblem(tr("Profile %1 still enables it. Disable it there first.").arg(qs(user->schedulerName)));
            return;
        }
        changeEntries(tr("Remove %1").arg(qs(name())), [&](Value& entries) {
            entries.items().erase(entries.items().begin() + m_plugins->currentIndex());
        });
    }

    DocumentHost& m_documents;
    ConfigSession& m_session;
    Value m_entries;
    QComboBox* m_plugins = new QComboBox(this);
    QPushButton* m_remove = new QPushButton(tr("Remove Plugin"), this);
    DraftForm* m_form;
    QCheckBox* m_isEnabled = new QCheckBox(this);
    QLabel* m_problem = makeLabel("celProblem", "banner");
};

} // namespace

void installDeclaredPlugins(Shell& shell, ProfilesTab& tab) {
    auto* scroller = new QScrollArea;
    scroller->setFrameShape(QFrame::NoFrame);
    scroller->setWidgetResizable(true);
    scroller->setWidget(new CelPluginsPage(tab.session()));
    tab.addPage(scroller, QObject::tr("CEL Plugins"));
    installStandInBanner(shell, tab.session());
}

} // namespace schedlab
