#pragma once

#include "core/document/edits.h"

#include <QString>

namespace schedlab {

class DocumentHost;

/// Where a new Scenario goes.
enum class ScenarioHome {
    WithTheObjects,
    /// A new file, not saved yet, if the objects were read from disk: their files then stay fit for kubectl.
    OwnFile,
};

/// One undo step in the making: see DocumentHost::edit(). After a failure, the rest of its calls do nothing.
class Edit {
public:
    /// With all that was applied so far.
    const Document& document() const;
    /// Takes effect at once. No splice, as from an edit that cannot be made safely, is a failure.
    void apply(const std::optional<Splice>& splice);
    void fail(const QString& why);
    bool hasFailed() const { return !m_failure.isEmpty(); }

    /// At the end of fileForNew().
    void add(std::span<const Value> manifests);
    /// The last file that holds that kind already, or else the first that is not only the config.
    std::size_t fileForNew(std::string_view kind = {}) const;
    /// An object of the base layer is first copied into the document.
    void change(const ObjectRef& object, const std::function<void(Value&)>& change);
    /// Adds a Scenario if there is none.
    void changeScenario(const std::function<void(Value&)>& change, ScenarioHome home = ScenarioHome::WithTheObjects);
    /// `pod` is `namespace/name`.
    void preferNode(const std::string& pod, const std::string& node);

private:
    friend class DocumentHost;
    explicit Edit(DocumentHost& host) : m_host(host) {}

    DocumentHost& m_host;
    std::vector<Splice> m_inverses;
    QString m_failure;
};

} // namespace schedlab
