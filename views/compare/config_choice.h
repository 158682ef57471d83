#pragma once

#include "core/config/configuration.h"

#include <QComboBox>

namespace schedlab {

class ConfigSession;

/// Picks one side of a comparison: the open config, a preset, a kept copy, a file or a tuned one.
class ConfigChoice final : public QComboBox {
    Q_OBJECT
public:
    struct Choice {
        config::Configuration configuration;
        /// As config::exportConfig() wants it.
        Value written;
        bool isTuned = false;
    };

    explicit ConfigChoice(const ConfigSession& session);

    Choice choice() const;
    bool isOpenConfig() const { return currentIndex() == 0; }
    /// Picks a preset by its id, or with an empty one the open config, unless the user has picked something.
    void suggest(std::string_view preset);
    /// Adds a file's config to the list, and picks it.
    void pickFile(const QString& path);
    void addAndPick(const QString& title, Choice choice);

signals:
    /// By the user.
    void picked();
    void failed(const QString& why);

private:
    void activate(int index);

    const ConfigSession& m_session;
    /// By item, after the first.
    std::vector<Choice> m_choices;
    int m_settledIndex = 0;
    bool m_isUsersPick = false;
};

} // namespace schedlab
