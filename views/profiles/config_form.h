#pragma once

#include "views/profiles/config_session.h"
#include "views/profiles/record_table.h"

#include <QScrollArea>

class QFormLayout;

namespace schedlab {

/// A form on the config. Each control is bound to one setting by a function that finds it in a Draft.
class ConfigForm final : public QScrollArea {
    Q_OBJECT
public:
    /// A copy of the config to read or change.
    struct Draft {
        config::Configuration configuration;
        std::size_t profileIndex = 0;

        config::Profile& profile() { return configuration.profiles[profileIndex]; }
        config::PluginArgs& args() { return profile().args; }
    };
    template <typename T>
    struct Binding {
        std::function<T(Draft&)> get;
        std::function<void(Draft&, const T&)> set;
    };
    /// `setting(Draft&)` returns a reference to something that converts to and from T.
    template <typename T, typename Setting>
    static Binding<T> bind(const Setting& setting) {
        return {[setting](Draft& draft) { return static_cast<T>(setting(draft)); },
                [setting](Draft& draft, const T& value) {
                    setting(draft) = static_cast<std::remove_reference_t<decltype(setting(draft))>>(value);
                }};
    }
    struct NumberRange {
        int min = 0;
        int max = std::numeric_limits<int>::max();
        QString suffix = {};
        /// Shown in place of the minimum.
        QString special = {};
    };

    explicit ConfigForm(ConfigSession& session);

    /// Each takes the field's name in the YAML and a line on what it does, and returns the control.
    QWidget* addNumber(const QString& key, const QString& help, const NumberRange& range,
                       const Binding<std::int64_t>& binding);
    QWidget* addSwitch(const QString& key, const QString& help, const Binding<bool>& binding);
    QWidget* addChoice(const QString& key, const QString& help, const QStringList& choices,
                       const Binding<int>& binding);
    QWidget* addText(const QString& key, const QString& help, const Binding<std::string>& binding);
    /// Names with commas between them.
    QWidget* addNames(const QString& key, const QString& help, const Binding<std::vector<Symbol>>& binding);
    QWidget* addDuration(const QString& key, const QString& help, const Binding<std::chrono::nanoseconds>& binding);
    QWidget* addTable(const QString& help, RecordTable* table, const Binding<RecordTable::Rows>& binding);
    /// For a control of another kind, which uses onRefresh() and change().
    QWidget* addControl(const QString& key, const QString& help, QWidget* control);
    void addHeading(const QString& text);

    /// Shows the control's row only while the condition holds.
    void showWhile(QWidget* control, std::function<bool(Draft&)> condition);
    void onRefresh(std::function<void(Draft&)> refresh);
    void change(const QString& key, const std::function<void(Draft&)>& edit);
    /// Shows the config as it is now.
    void refresh();

private:
    Draft draft() const { return {m_session.configuration(), m_session.profileIndex()}; }

    ConfigSession& m_session;
    QFormLayout* m_layout;
    std::vector<std::function<void(Draft&)>> m_refreshers;
    bool m_isRefreshing = false;
};

std::vector<Symbol> splitNames(const QString& text);
QString joinNames(const std::vector<Symbol>& names);

} // namespace schedlab
