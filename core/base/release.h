#pragma once

#include "core/base/diagnostic.h"

#include <bitset>
#include <cstdint>
#include <optional>
#include <string>
#include <string_view>
#include <vector>

namespace schedlab {

/// Listed in behaviour.h, which only the files that ask for one include.
enum class Behaviour : std::uint8_t;

/// A release as the user wrote it. Either part may be empty.
struct ReleaseRequest {
    /// `1.33`, `1.33.4` or `v1.33.4-eks-1234`.
    std::string version;
    /// `A=true,B=false`. Of two settings of one gate, the later counts.
    std::string featureGates;
    bool operator==(const ReleaseRequest&) const = default;
};

/// A version of Kubernetes that we model, with its feature gates. Small, and cheap to copy.
class Release {
public:
    /// 1.34.3, with its default gates.
    Release();

    /// Reads a version as ReleaseRequest spells it. A bare `1.33` is the recorded patch, and a version outside
    /// our range gives the nearest. None when the text is no version.
    static std::optional<Release> nearest(std::string_view version);
    /// The same with the gates set; an empty version is the default's. A malformed version, and a gate that is unknown
    /// or locked, are errors and are passed over. A version out of range, one that is not checked against a binary and
    /// a gate that we do not model are warnings. The diagnostics have no location.
    static Release from(const ReleaseRequest& request, Diagnostics& diagnostics);
    /// One for each minor version that we model, oldest first.
    static std::vector<Release> all();

    /// Sets gates on top of those set before, with diagnostics as in from().
    void setFeatureGates(std::string_view featureGates, Diagnostics& diagnostics);

    bool has(Behaviour behaviour) const { return m_holds[static_cast<std::size_t>(behaviour)]; }
    /// Whether the behaviour is a feature gate that this version knows and has not locked.
    bool canSet(Behaviour behaviour) const;

    /// "v1.34.3"
    std::string version() const;
    /// "1.34"
    std::string minorVersion() const;
    /// The modelled gates that differ from the version's defaults, as `A=true,B=false`.
    std::string featureGates() const;
    /// "v1.34.3", or "v1.34.3 with A=true,B=false".
    std::string title() const;
    /// What from() turns back into this release.
    ReleaseRequest request() const { return {version(), featureGates()}; }
    /// Whether our answers for this minor version are held against recordings of its binaries.
    bool isChecked() const;

    bool operator==(const Release&) const = default;

private:
    using Behaviours = std::bitset<128>;

    Release(int minorNumber, int patchNumber);
    void setFeatureGate(std::string_view name, bool isOn, Diagnostics& diagnostics);
    void resolve();

    int m_minor;
    int m_patch;
    /// The gates that differ from their defaults.
    Behaviours m_flipped;
    Behaviours m_holds;
};

/// Whether the text is a version within our range.
bool isModelledVersion(std::string_view version);
/// Text that is no version is older than any.
bool isOlderVersion(std::string_view version, std::string_view than);

} // namespace schedlab
