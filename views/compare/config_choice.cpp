#include "views/compare/config_choice.h"

#include "core/config/presets.h"
#include "core/document/source_file.h"
#include "views/profiles/config_session.h"
#include "views/shell/commands.h"
#include "views/theme/text.h"

#include <QFileDialog>
#include <QTime>

namespace schedlab {

ConfigChoice::ConfigChoice(const ConfigSession& session) : m_session(session) {
    setSizeAdjustPolicy(AdjustToMinimumContentsLengthWithIcon);
    setMinimumContentsLength(16);
    setMaxVisibleItems(20);
    addItem(tr("Open config"));
    for (const config::Preset& preset : config::presets()) {
        addItem(qs(preset.title), qs(preset.id));
        setItemData(count() - 1, plainToolTip(qs(preset.summary)), Qt::ToolTipRole);
        m_choices.push_back({preset.configuration});
    }
    addItem(tr("Keep a copy of the open config"));
    addItem(tr("From a file\u2026"));
    connect(this, &QComboBox::activated, this, &ConfigChoice::activate);
}

ConfigChoice::Choice ConfigChoice::choice() const {
    return m_settledIndex == 0 ? Choice{m_session.configuration(), m_session.reading().written}
                               : m_choices[m_settledIndex - 1];
}

void ConfigChoice::suggest(std::string_view preset) {
    if (!m_isUsersPick)
        setCurrentIndex(m_settledIndex = preset.empty() ? 0 : findData(qs(preset)));
}

void ConfigChoice::activate(int index) {
    if (index <= std::ssize(m_choices)) {
        m_settledIndex = index;
        m_isUsersPick = true;
        emit picked();
        return;
    }
    setCurrentIndex(m_settledIndex);
    if (index < count() - 1)
        addAndPick(tr("Copy of %1").arg(QTime::currentTime().toString()),
                   {m_session.configuration(), m_session.reading().written});
    else if (const QString path =
                 QFileDialog::getOpenFileName(this, tr("Compare with a Config"), {}, manifestFileFilter());
             !path.isEmpty())
        pickFile(path);
}

void ConfigChoice::pickFile(const QString& path) {
    config::ConfigReading reading;
    if (const std::optional<SourceFile> file = readSourceFile(path.toStdString(), reading.diagnostics))
        reading = config::readConfig(file->text, {Symbol(file->name), 1, 1}, {.catalog = &m_session.catalog()});
    if (reading.configuration)
        addAndPick(QFileInfo(path).fileName() + (reading.migratedFrom.empty() ? "" : tr(" (migrated)")),
                   {*reading.configuration, reading.written});
    else if (const auto error = std::ranges::find(reading.diagnostics, Severity::Error, &Diagnostic::severity);
             error != reading.diagnostics.end())
        emit failed(qs(toString(*error)));
}

void ConfigChoice::addAndPick(const QString& title, Choice choice) {
    m_choices.push_back(std::move(choice));
    const int index = static_cast<int>(m_choices.size());
    insertItem(index, title);
    setCurrentIndex(index);
    activate(index);
}

} // namespace schedlab
