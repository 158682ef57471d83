#pragma once

#include "core/snapshot/pseudonyms.h"
#include "core/snapshot/snapshot.h"

namespace schedlab {

/// Renames everything in the manifests of one snapshot, consistently. A text is renamed unless its field is known to
/// hold an amount, a time or one of the API's own words.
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
    void walkMap(std::string_view key, Value& map);
    bool walkUserMap(std::string_view key, Value& map);
    void walkConfig(std::string_view key, Value& value);
    void renameText(std::string_view key, Value& value);
    std::string renameLabelValue(std::string_view labelKey, std::string_view value);
    std::string renameImage(std::string_view image);
    std::string renameInExpression(std::string_view expression);
    void keepDeviceVocabulary(const Snapshot& snapshot);

    Pseudonyms m_names;
    /// Label keys whose values are compared as numbers.
    std::set<std::string, std::less<>> m_numericKeys;
    /// A device selector looks inside strings, so renaming them would change what it selects.
    bool m_inspectsStrings = false;
    std::vector<std::string> m_notices;
};

/// Writes the snapshot redacted, runs it before and after, and returns what its user should know: what stayed as it
/// was, and the first cycle that differs, if any does. Ties depend on a pod's name, so their winners become
/// preferences.
Diagnostics writeRedactedSnapshot(std::ostream& out, Snapshot snapshot, SnapshotFormat format);

} // namespace schedlab
