#include "views/profiles/form_pages.h"

#include "core/config/config_writer.h"
#include "core/config/profile_edits.h"
#include "views/profiles/forms.h"
#include "views/theme/text.h"

#include <QBoxLayout>
#include <QComboBox>
#include <QLabel>
#include <QPushButton>
#include <QStackedWidget>

namespace schedlab {
namespace {

void layOutPage(QWidget* page, std::initializer_list<QWidget*> controls, QWidget* body) {
    auto* bar = new QHBoxLayout;
    bar->setContentsMargins(9, 8, 9, 0);
    for (QWidget* control : controls)
        bar->addWidget(control);
    bar->addStretch();
    auto* layout = new QVBoxLayout(page);
    layout->setContentsMargins({});
    layout->addLayout(bar);
    layout->addWidget(body, 1);
}

QComboBox* makePageChoice(const QString& name) {
    auto* choice = new QComboBox;
    choice->setAccessibleName(name);
    choice->setSizeAdjustPolicy(QComboBox::AdjustToMinimumContentsLengthWithIcon);
    choice->setMinimumContentsLength(32);
    return choice;
}

void listExtenders(QComboBox* choice, const std::vector<config::Extender>& extenders) {
    const QSignalBlocker quiet(choice);
    const int count = static_cast<int>(extenders.size());
    const int current = count > choice->count() ? count - 1 : std::min(choice->currentIndex(), count - 1);
    choice->clear();
    for (const config::Extender& extender : extenders)
        choice->addItem(QString("%1. %2").arg(QString::number(choice->count() + 1), qs(extender.urlPrefix)));
    choice->setCurrentIndex(current);
    choice->setVisible(count > 0);
}

} // namespace

ArgsPage::ArgsPage(ConfigSession& session) : m_plugins(makePageChoice(tr("Plugin"))) {
    auto* forms = new QStackedWidget;
    for (const std::string_view plugin : config::pluginsWithArgs) {
        auto* form = new ConfigForm(session);
        fillArgsForm(*form, plugin);
        form->refresh();
        forms->addWidget(form);
        m_plugins->addItem(qs(plugin), qs(plugin));
    }
    auto* reset = new QPushButton(tr("Reset to Defaults"));
    layOutPage(this, {m_plugins, reset}, forms);

    const auto refresh = [=, this, &session] {
        for (int index = 0; const std::string_view plugin : config::pluginsWithArgs) {
            const bool isChanged = config::argsValue(session.profile().args, plugin, false).size() > 0;
            const QString state = !config::isInstantiated(session.profile(), plugin) ? tr("%1 (off)")
                                  : isChanged                                        ? tr("%1 (changed)")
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
    auto* form = new ConfigForm(session);
    fillSettingsForm(*form);
    form->refresh();
    return form;
}

QWidget* makeExtendersPage(ConfigSession& session) {
    auto* page = new QWidget;
    QComboBox* choice = makePageChoice(ArgsPage::tr("Extender"));
    auto* add = new QPushButton(ArgsPage::tr("Add Extender"));
    auto* remove = new QPushButton(ArgsPage::tr("Remove Extender"));
    auto* none =
        new QLabel(ArgsPage::tr("An extender is a web service that the scheduler asks after its own filters and "
                                "scores, for all profiles. This config has none."));
    none->setProperty("role", "caption");
    none->setAlignment(Qt::AlignCenter);
    none->setWordWrap(true);
    auto* form = new ConfigForm(session);
    auto* body = new QStackedWidget;
    body->addWidget(none);
    body->addWidget(form);
    layOutPage(page, {choice, add, remove}, body);

    form->onRefresh([=, &session](ConfigForm::Draft& draft) {
        listExtenders(choice, draft.configuration.extenders);
        body->setCurrentIndex(choice->count() > 0 ? 1 : 0);
        add->setEnabled(session.isValid());
        remove->setEnabled(session.isValid() && choice->count() > 0);
    });
    fillExtenderForm(*form, [choice] { return static_cast<std::size_t>(choice->currentIndex()); });
    form->refresh();
    QObject::connect(choice, &QComboBox::activated, form, &ConfigForm::refresh);
    QObject::connect(add, &QPushButton::clicked, page, [&session] {
        config::Configuration configuration = session.configuration();
        configuration.extenders.push_back({.urlPrefix = "http://127.0.0.1:8888", .filterVerb = "filter"});
        session.edit(ArgsPage::tr("Add Extender"), configuration);
    });
    QObject::connect(remove, &QPushButton::clicked, page, [choice, &session] {
        config::Configuration configuration = session.configuration();
        configuration.extenders.erase(configuration.extenders.begin() + choice->currentIndex());
        session.edit(ArgsPage::tr("Remove Extender"), configuration);
    });
    return page;
}

} // namespace schedlab
