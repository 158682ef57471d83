#pragma once

#include "core/snapshot/pseudonyms.h"
#include "core/snapshot/snapshot.h"

namespace schedlab {

/// Renames everything in the manifests of one snapshot, consistently. Only what is known to be safe stays: a field that
/// is not public is left out, and a text is renamed unless it is public, or a measure in a field that holds one.
class Redaction {
public:
    explicit Redaction(const Snapshot& snapshot);

    /// One of the manifests that forEachManifest() gives for that snapshot.
    void apply(Value& manifest);
    std::string rename(std::string_view text) { return m_names.rename(text); }
    /// What had to stay as it is.
    const std::vector<std::string>& notices() const { return m_notices; }

private:
    void walk(std::string_view key, Value& value);
    void walkMap(Value& map);
    bool walkUserMap(std::string_view key, Value& map);
    void walkAnnotations(Value& map);
    void walkAmount(Value& amount);
    std::string renameText(std::string_view key, const std::string& text);
    std::string renameAmountKey(std::string_view key);
    std::string renameLabelValue(std::string_view labelKey, std::string_view value);
    std::string renameImage(std::string_view image);
    std::string renameInExpression(std::string_view expression);
    void keepDeviceVocabulary(const Snapshot& snapshot);

    void applyToConfig(Value& config);
    void applyToScenario(Value& scenario);
    Value standInFor(const Value& plugin);
    std::string renameUrl(const std::string& url);

    Pseudonyms m_names;
    /// Label keys whose values are compared as numbers.
    std::set<std::string, std::less<>> m_numericKeys;
    /// A device selector looks inside strings, so renaming them would change what it selects.
    bool m_inspectsStrings = false;
    std::vector<std::string> m_notices;
};

/// Writes the snapshot redacted, runs it before and after, and returns what its user should know: what stayed as it
/// was, and the first cycle that differs, if any does. Ties depend on a pod's name, so their winners become
/// preferences. If the result does not open, that is an error.
Diagnostics writeRedactedSnapshot(std::ostream& out, Snapshot snapshot, SnapshotFormat format);

} // namespace schedlab
