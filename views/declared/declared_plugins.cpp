#include "views/declared/declared_plugins.h"

#include "core/config/profile_edits.h"
#include "core/plugins/custom/declarations.h"
#include "core/text/value.h"
#include "views/help/help_topics.h"
#include "views/profiles/profiles_tab.h"
#include "views/shell/shell.h"
#include "views/theme/text.h"
#include "views/theme/theme.h"
#include "views/widgets/common.h"
#include "views/workspace/document_host.h"

#include <QCheckBox>
#include <QComboBox>
#include <QFormLayout>
#include <QInputDialog>
#include <QLabel>
#include <QLineEdit>
#include <QPushButton>
#include <QScrollArea>

namespace schedlab {
namespace {

/// A form for one entry of `spec.plugins` at a time. A field goes into the document as soon as it is valid.
class CelPluginsPage final : public QWidget {
public:
    CelPluginsPage(DocumentHost& documents, ConfigSession& session) : m_documents(documents), m_session(session) {
        auto* add = new QPushButton(tr("New Plugin…"));
        m_plugins->setObjectName("celPlugins");
        m_plugins->setAccessibleName(tr("CEL plugin"));
        m_plugins->setPlaceholderText(tr("None yet"));
        m_problem->hide();
        QLabel* help = makeLabel({}, "", Qt::RichText);
        help->setText(proseHtml(helpTopicFor("CEL plugin").paragraphs.join('\n')));
        auto* bar = new QHBoxLayout;
        bar->addWidget(m_plugins, 1);
        bar->addWidget(add);
        bar->addWidget(m_remove);
        auto* layout = new QVBoxLayout(this);
        layout->addLayout(bar);
        layout->addWidget(m_form);
        layout->addWidget(m_problem);
        layout->addWidget(help);
        layout->addStretch();
        makeForm();
        connect(add, &QPushButton::clicked, this, [this] { askForName(); });
        connect(m_remove, &QPushButton::clicked, this, [this] { remove(); });
        connect(m_plugins, &QComboBox::activated, this, [this] { showPlugin(); });
        connect(&session, &ConfigSession::changed, this, [this] { reload(); });
        reload();
    }

private:
    void makeForm() {
        auto* rows = new QFormLayout(m_form);
        rows->setContentsMargins({});
        rows->addRow({}, m_isEnabled);
        addField(*rows, "preFilter", tr("PreFilter"), "has(pod.metadata.labels.team)");
        addField(*rows, "filter", tr("Filter"), "size(pods) < 10");
        addField(*rows, "score", tr("Score"), "100 - size(pods)");
        rows->addRow(tr("Normalize"), m_normalize);
        addField(*rows, "permit", tr("Permit"), "size(placedPods) >= 2");
        addField(*rows, "permitTimeout", tr("Wait at Permit"), "30s");
        addField(*rows, "reason", tr("Reason to give"), tr("node(s) had too many pods"));
        m_normalize->addItems({tr("No: the score is from 0 to 100"), tr("Higher is better"), tr("Lower is better")});
        connect(m_normalize, &QComboBox::activated, this, [this](int way) {
            setField("normalize", way == 0 ? "" : std::string(DeclaredPlugin::normalizeNames[way]));
        });
        connect(m_isEnabled, &QCheckBox::clicked, this, [this](bool runs) { setRuns(runs); });
    }

    void addField(QFormLayout& rows, const std::string& key, const QString& label, const QString& example) {
        auto* field = m_fields[key] = new QLineEdit;
        field->setObjectName("cel-" + qs(key));
        field->setPlaceholderText(tr("none; for example %1").arg(example));
        theme::onChange(field, [field] { field->setFont(theme::monospaceFont()); });
        rows.addRow(label, field);
        connect(field, &QLineEdit::textEdited, this,
                [this, key](const QString& text) { setField(key, text.trimmed().toStdString()); });
    }

    std::string name() const { return m_plugins->currentText().toStdString(); }
    const Value& current() const { return m_entries.items()[m_plugins->currentIndex()]; }

    void reload() {
        const std::optional<std::size_t> scenario = m_documents.document().find(Manifest::Role::Scenario);
        const Value written = scenario ? m_documents.document().valueOf(*scenario) : Value();
        m_entries = written["spec"]["plugins"];
        const QString shown = m_plugins->currentText();
        m_plugins->clear();
        for (const Value& entry : m_entries.items())
            m_plugins->addItem(qs(entry["name"].text()));
        m_plugins->setCurrentIndex(std::max(m_plugins->findText(shown), 0));
        showPlugin();
    }

    void showPlugin() {
        m_form->setVisible(m_plugins->count() > 0);
        m_remove->setEnabled(m_plugins->count() > 0);
        m_problem->hide();
        if (m_plugins->count() == 0)
            return;
        for (const auto& [key, field] : m_fields)
            if (const QString text = qs(current()[key].text()).trimmed(); field->text().trimmed() != text)
                field->setText(text);
        const auto& ways = DeclaredPlugin::normalizeNames;
        m_normalize->setCurrentIndex(
            static_cast<int>((std::ranges::find(ways, current()["normalize"].text()) - ways.begin()) % ways.size()));
        m_isEnabled->setText(tr("Enabled in profile %1").arg(withoutMnemonic(qs(m_session.profile().schedulerName))));
        m_isEnabled->setChecked(config::isInstantiated(m_session.profile(), name()));
    }

    /// Makes the change unless the Scenario would then have an error, which is shown in its place.
    bool changeEntries(const QString& title, const std::function<void(Value&)>& change, const QString& typingKey = {}) {
        Value entries = m_entries;
        change(entries);
        const QString problem = qs(problemOfDeclaredPlugins(entries));
        if (problem.isEmpty() &&
            !m_documents.edit(
                title,
                [&](Edit& edit) {
                    edit.changeScenario([&](Value& scenario) { scenario["spec"]["plugins"] = entries; });
                },
                typingKey))
            return false;
        m_problem->setText(tr("Not saved yet. %1").arg(problem));
        m_problem->setVisible(!problem.isEmpty());
        return problem.isEmpty();
    }

    void setField(const std::string& key, const std::string& text) {
        const int index = m_plugins->currentIndex();
        changeEntries(
            tr("Edit %1").arg(qs(name())),
            [&](Value& entries) {
                if (text.empty())
                    entries.items()[index].erase(key);
                else
                    entries.items()[index][key] = text;
            },
            qs(name() + key));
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
            if (!changeEntries(tr("Declare %1").arg(wanted), [&](Value& entries) { entries.append(entry); }))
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
            m_problem->setText(tr("Profile %1 still enables it. Disable it there first.").arg(qs(user->schedulerName)));
            m_problem->show();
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
    QWidget* m_form = new QWidget(this);
    QCheckBox* m_isEnabled = new QCheckBox(this);
    QComboBox* m_normalize = new QComboBox(this);
    std::map<std::string, QLineEdit*> m_fields;
    QLabel* m_problem = makeLabel("celProblem", "banner");
};

} // namespace

void installDeclaredPlugins(Shell& shell, ProfilesTab& tab) {
    auto* scroller = new QScrollArea;
    scroller->setFrameShape(QFrame::NoFrame);
    scroller->setWidgetResizable(true);
    scroller->setWidget(new CelPluginsPage(shell.workspace().documents(), tab.session()));
    tab.addPage(scroller, QObject::tr("CEL Plugins"));
    installStandInBanner(shell, tab.session());
}

} // namespace schedlab
