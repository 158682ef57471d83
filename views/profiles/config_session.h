#pragma once

#include "core/config/advice/advice.h"
#include "core/config/config_reader.h"

#include <QObject>

namespace schedlab {

class Edit;
class Workspace;

/// The scheduler config of the open document, and the profile in view. Every edit becomes one undoable change of the
/// document's text, and all that is shown is read back from that text.
class ConfigSession final : public QObject {
    Q_OBJECT
public:
    ConfigSession(Workspace& workspace, QObject* parent);

    Workspace& workspace() const { return m_workspace; }
    /// While the text has errors, the last one that had none.
    const config::Configuration& configuration() const { return m_configuration; }
    const config::ConfigReading& reading() const { return m_reading; }
    bool isValid() const { return m_reading.configuration.has_value(); }
    const std::vector<config::Advice>& advice() const { return m_advice; }
    const config::PluginCatalog& catalog() const { return m_catalog; }

    std::size_t profileIndex() const { return m_profile; }
    const config::Profile& profile() const { return m_configuration.profiles[m_profile]; }
    void selectProfile(std::size_t index);

    /// `title` names the step for Undo. False, after refused(), if the scheduler would not accept the result.
    bool edit(const QString& title, const config::Configuration& after);
    bool editProfile(const QString& title, config::Profile after);
    /// Makes the config mean what this one does. Returns why not, if the scheduler would not accept it.
    Diagnostics editTo(const QString& title, const Value& wanted, const QString& typingKey);
    /// Starts again from this config, even while the text has errors.
    bool replace(const QString& title, const config::Configuration& configuration);

    /// The text that holds the config: bytes of one file.
    struct Source {
        std::size_t file = 0;
        std::size_t begin = 0;
        std::size_t end = 0;
        /// None while the text cannot be parsed.
        std::optional<std::size_t> manifest;
    };
    /// None while the document has no config. The first edit then adds one.
    const std::optional<Source>& source() const { return m_source; }

signals:
    /// The config, its advice or the profile in view.
    void changed();
    /// Comes after a changed() that puts the controls back.
    void refused(const QString& why);

private:
    void reload();
    void updateAdvice();
    config::ConfigReading verdictOn(const Value& written) const;
    bool write(const QString& title, const Value& written);
    void store(Edit& edit, const Value& written) const;

    Workspace& m_workspace;
    config::PluginCatalog m_catalog = config::PluginCatalog::inTree();
    std::optional<Source> m_source;
    config::ConfigReading m_reading;
    config::Configuration m_configuration = config::defaultConfiguration();
    std::optional<config::ClusterFacts> m_cluster;
    std::vector<config::Advice> m_advice;
    std::size_t m_profile = 0;
};

} // namespace schedlab
