#include "views/profiles/form_pages.h"

#include "core/config/config_writer.h"
#include "core/config/profile_edits.h"
#include "core/document/consequences.h"
#include "views/forms/draft_form.h"
#include "views/profiles/config_fields.h"
#include "views/theme/text.h"

#include <QBoxLayout>
#include <QComboBox>
#include <QPushButton>
#include <QStackedWidget>

namespace schedlab {
namespace {

/// A form on a part of the config. `read` gives that part, and `place` puts a draft of it into a whole config.
DraftForm* makeConfigForm(ConfigSession& session, FieldSpecs fields, const std::function<Value()>& read,
                          const std::function<void(Value& whole, const Value& draft)>& place) {
    const auto store = [&session, place](const QString& title, Value& draft, const QString& typingKey) {
        addConfigConsequences(draft);
        Value whole = config::minimalConfig(session.configuration());
        place(whole, draft);
        Diagnostics problems = session.editTo(title, whole, typingKey);
        constexpr std::string_view args = ".args.";
        for (Diagnostic& problem : problems)
            if (const std::size_t start = problem.field.find(args); start != std::string::npos)
                problem.field.erase(0, start + args.size());
        return problems;
    };
    auto* form = new DraftForm(session.workspace(), std::move(fields), store, 190);
    const auto refresh = [&session, form, read] {
        form->follow(read());
        form->widget()->setEnabled(session.isValid());
    };
    QObject::connect(&session, &ConfigSession::changed, form, refresh);
    refresh();
    return form;
}

/// With the defaults, and without what the release would refuse.
Value shownArgs(const ConfigSession& session, const config::PluginArgs& args, std::string_view plugin) {
    const Value inForce = config::argsInForce(args, plugin, session.catalog().release());
    return inForce.isNull() ? Value::map() : inForce;
}

DraftForm* makeArgsForm(ConfigSession& session, std::string_view plugin) {
    return makeConfigForm(
        session, fields::argsFields(plugin),
        [&session, plugin] { return shownArgs(session, session.profile().args, plugin); },
        [&session, plugin](Value& whole, const Value& draft) {
            Value& entries = whole["profiles"].items()[session.profileIndex()]["pluginConfig"];
            std::erase_if(entries.items(), [&](const Value& entry) { return entry["name"].text() == plugin; });
            const Value defaults = shownArgs(session, {}, plugin);
            Value args = draft;
            std::erase_if(args.members(), [&](const Value::Member& arg) { return arg.second == defaults[arg.first]; });
            entries.append(Value::map({{"name", plugin}, {"args", args}}));
        });
}

} // namespace

ArgsPage::ArgsPage(ConfigSession& session) : m_plugins(new QComboBox) {
    m_plugins->setAccessibleName(tr("Plugin"));
    m_plugins->setSizeAdjustPolicy(QComboBox::AdjustToMinimumContentsLengthWithIcon);
    m_plugins->setMinimumContentsLength(32);
    auto* forms = new QStackedWidget;
    for (const std::string_view plugin : config::pluginsWithArgs) {
        forms->addWidget(makeArgsForm(session, plugin));
        m_plugins->addItem(qs(plugin), qs(plugin));
    }
    auto* reset = new QPushButton(tr("Reset to Defaults"));
    auto* bar = new QHBoxLayout;
    bar->setContentsMargins(9, 8, 9, 0);
    bar->addWidget(m_plugins);
    bar->addWidget(reset);
    bar->addStretch();
    auto* layout = new QVBoxLayout(this);
    layout->setContentsMargins({});
    layout->addLayout(bar);
    layout->addWidget(forms, 1);

    const auto refresh = [=, this, &session] {
        for (int index = 0; const std::string_view plugin : config::pluginsWithArgs) {
            const bool isChanged = config::argsValue(session.profile().args, plugin, false).size() > 0;
            const QString state = !config::isInstantiated(session.profile(), plugin, session.catalog()) ? tr("%1 (off)")
                                  : isChanged ? tr("%1 (changed)")
                                              : "%1";
            if (index == m_plugins->currentIndex())
                reset->setEnabled(isChanged && session.isValid());
            m_plugins->setItemText(index++, state.arg(qs(plugin)));
        }
        forms->setCurrentIndex(m_plugins->currentIndex());
    };
    connect(&session, &ConfigSession::changed, this, refresh);
    connect(m_plugins, &QComboBox::currentIndexChanged, this, refresh);
    connect(reset, &QPushButton::clicked, this, [this, &session] {
        config::Profile profile = session.profile();
        config::resetArgs(profile.args, config::pluginsWithArgs[m_plugins->currentIndex()]);
        session.editProfile(tr("Reset %1").arg(m_plugins->currentData().toString()), profile);
    });
    showPlugin("NodeResourcesFit");
}

void ArgsPage::showPlugin(const QString& plugin) {
    m_plugins->setCurrentIndex(m_plugins->findData(plugin));
}

QWidget* makeSettingsPage(ConfigSession& session) {
    const auto read = [&session] {
        const config::Configuration& all = session.configuration();
        Value settings = Value::map({{"percentageOfNodesToScore", all.percentageOfNodesToScore},
                                     {"podInitialBackoffSeconds", all.podInitialBackoffSeconds},
                                     {"podMaxBackoffSeconds", all.podMaxBackoffSeconds},
                                     {"parallelism", all.parallelism}});
        if (const auto own = session.profile().percentageOfNodesToScore)
            settings["profile"]["percentageOfNodesToScore"] = *own;
        return settings;
    };
    return makeConfigForm(session, fields::settingsFields(), read, [&session, read](Value& whole, const Value& draft) {
        const Value stored = read();
        for (const auto& [key, value] : stored.members())
            whole.erase(key);
        for (const auto& [key, value] : draft.members())
            if (key != "profile")
                whole[key] = value;
        whole["profiles"].items()[session.profileIndex()]["percentageOfNodesToScore"] =
            draft["profile"]["percentageOfNodesToScore"];
    });
}

QWidget* makeExtendersPage(ConfigSession& session) {
    const auto read = [&session] {
        Value root = Value::map();
        for (const config::Extender& extender : session.configuration().extenders)
            root["extenders"].append(config::extenderValue(extender));
        return root;
    };
    return makeConfigForm(session, fields::extenderFields(), read,
                          [](Value& whole, const Value& draft) { whole["extenders"] = draft["extenders"]; });
}

} // namespace schedlab
