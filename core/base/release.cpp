#include "core/base/release.h"

#include "core/base/behaviour_table.h"
#include "core/base/one_of.h"
#include "core/base/version.h"

#include <fmt/ranges.h>

#include <algorithm>
#include <array>
#include <cctype>
#include <charconv>

namespace schedlab {
namespace {

constexpr int defaultMinor = 34;
constexpr int newestRecorded = 36;

/// The patch that was recorded; for a release without recordings, the last whose changelog was read.
int usualPatch(int minorNumber) {
    constexpr std::array<int, releases::newest - releases::oldest + 1> patches{3, 4, 3, 4, 3, 6, 3, 3};
    return patches.at(static_cast<std::size_t>(minorNumber - releases::oldest));
}

struct VersionNumbers {
    int majorNumber = 0;
    int minorNumber = 0;
    std::optional<int> patchNumber;

    int nearestMinor() const {
        if (majorNumber != 1)
            return majorNumber < 1 ? releases::oldest : releases::newest;
        return std::clamp(minorNumber, releases::oldest, releases::newest);
    }
    bool isInRange() const { return majorNumber == 1 && nearestMinor() == minorNumber; }
};

std::optional<VersionNumbers> readVersion(std::string_view text) {
    const auto skip = [&text](char letter) {
        const bool isThere = text.starts_with(letter);
        text.remove_prefix(isThere ? 1 : 0);
        return isThere;
    };
    const auto number = [&text](int& value) {
        const auto [end, error] = std::from_chars(text.data(), text.data() + text.size(), value);
        const bool isNumber = error == std::errc() && !text.starts_with('-');
        text.remove_prefix(static_cast<std::size_t>(end - text.data()));
        return isNumber;
    };
    VersionNumbers numbers;
    skip('v');
    if (!number(numbers.majorNumber) || !skip('.') || !number(numbers.minorNumber) ||
        (skip('.') && !number(numbers.patchNumber.emplace())))
        return std::nullopt;
    return text.empty() || skip('-') || skip('+') ? std::optional(numbers) : std::nullopt;
}

std::string_view withoutSpaces(std::string_view text) {
    text.remove_prefix(std::min(text.find_first_not_of(" \t"), text.size()));
    return text.substr(0, text.find_last_not_of(" \t") + 1);
}

/// As Go reads a boolean.
std::optional<bool> readSwitch(std::string_view text) {
    if (isOneOf(text, {"true", "True", "TRUE", "t", "T", "1"}))
        return true;
    return isOneOf(text, {"false", "False", "FALSE", "f", "F", "0"}) ? std::optional(false) : std::nullopt;
}

const releases::Row* findGateIgnoringCase(std::string_view name) {
    const auto lower = [](unsigned char letter) { return std::tolower(letter); };
    for (const releases::Row& row : releases::rows())
        if (isFeatureGate(row.behaviour) && std::ranges::equal(row.name, name, {}, lower, lower))
            return &row;
    return nullptr;
}

std::string describeWhereKnown(const releases::Row& row, int minorNumber) {
    for (int later = minorNumber; later <= releases::newest; ++later)
        if (row.known.contains(later))
            return fmt::format("it comes with 1.{}", later);
    return "it was removed";
}

void reportOnRelease(Diagnostics& diagnostics, Severity severity, std::string message) {
    diagnostics.push_back({severity, {}, {}, std::move(message)});
}

} // namespace

Release::Release() {
    static const Release usual(defaultMinor, usualPatch(defaultMinor));
    *this = usual;
}

Release::Release(int minorNumber, int patchNumber) : m_minor(minorNumber), m_patch(patchNumber) {
    resolve();
}

std::optional<Release> Release::nearest(std::string_view version) {
    const auto numbers = readVersion(withoutSpaces(version));
    if (!numbers)
        return std::nullopt;
    const int minorNumber = numbers->nearestMinor();
    const int usual = usualPatch(minorNumber);
    return Release(minorNumber, numbers->isInRange() ? numbers->patchNumber.value_or(usual) : usual);
}

Release Release::from(const ReleaseRequest& request, Diagnostics& diagnostics) {
    Release release = nearest(request.version).value_or(Release());
    const auto numbers = readVersion(withoutSpaces(request.version));
    if (!numbers && !request.version.empty())
        reportOnRelease(diagnostics, Severity::Error,
                        fmt::format("\"{}\" is no Kubernetes version; write it as 1.33, 1.33.4 or v1.33.4-eks-1234",
                                    request.version));
    if (numbers && !numbers->isInRange())
        reportOnRelease(diagnostics, Severity::Warning,
                        fmt::format("Schedlab models Kubernetes {}, so {} stands in for {}, and answers may "
                                    "differ from the cluster's",
                                    modelledVersions(), release.minorVersion(), request.version));
    if (!release.isChecked())
        reportOnRelease(diagnostics, Severity::Warning,
                        fmt::format("Kubernetes {} is modelled from its changelog, and is not checked against a binary",
                                    release.minorVersion()));
    release.setFeatureGates(request.featureGates, diagnostics);
    return release;
}

std::vector<Release> Release::all() {
    std::vector<Release> modelled;
    for (int minorNumber = releases::oldest; minorNumber <= releases::newest; ++minorNumber)
        modelled.push_back({minorNumber, usualPatch(minorNumber)});
    return modelled;
}

void Release::setFeatureGates(std::string_view featureGates, Diagnostics& diagnostics) {
    while (!featureGates.empty()) {
        const std::string_view setting = featureGates.substr(0, featureGates.find(','));
        featureGates.remove_prefix(std::min(setting.size() + 1, featureGates.size()));
        if (withoutSpaces(setting).empty())
            continue;
        const std::size_t equals = std::min(setting.find('='), setting.size());
        const std::string_view name = withoutSpaces(setting.substr(0, equals));
        if (const auto isOn = readSwitch(withoutSpaces(setting.substr(std::min(equals + 1, setting.size())))))
            setFeatureGate(name, *isOn, diagnostics);
        else
            reportOnRelease(diagnostics, Severity::Error,
                            fmt::format("\"{}\" does not set a feature gate; write {}=true or {}=false",
                                        withoutSpaces(setting), name, name));
    }
    resolve();
}

void Release::setFeatureGate(std::string_view name, bool isOn, Diagnostics& diagnostics) {
    const auto refuse = [&](std::string message) { reportOnRelease(diagnostics, Severity::Error, std::move(message)); };
    const releases::Row* row = findGateIgnoringCase(name);
    if (!row) {
        const releases::OtherGate other = releases::otherGate(name);
        if (other == releases::OtherGate::Unknown)
            refuse(fmt::format("unrecognized feature gate: {}", name));
        else if (other == releases::OtherGate::NotModelled)
            reportOnRelease(diagnostics, Severity::Warning,
                            fmt::format("the feature gate {} can change scheduling, and Schedlab does not model it, so "
                                        "this setting is passed over",
                                        name));
    } else if (row->name != name) {
        refuse(fmt::format("unrecognized feature gate: {}; did you mean {}?", name, row->name));
    } else if (!row->known.contains(m_minor)) {
        refuse(fmt::format("unrecognized feature gate on Kubernetes {}: {}; {}", minorVersion(), name,
                           describeWhereKnown(*row, m_minor)));
    } else if (const bool flips = isOn != row->holds.contains(m_minor); flips && !canSet(row->behaviour)) {
        refuse(fmt::format("cannot set feature gate {} to {}: Kubernetes {} locks it to {}", name, isOn, minorVersion(),
                           !isOn));
    } else {
        m_flipped[static_cast<std::size_t>(row->behaviour)] = flips;
    }
}

void Release::resolve() {
    for (const releases::Row& row : releases::rows()) {
        const auto bit = static_cast<std::size_t>(row.behaviour);
        const bool isBackported = std::ranges::any_of(releases::backports(), [&](const releases::Backport& backport) {
            return backport.behaviour == row.behaviour && backport.minorNumber == m_minor &&
                   backport.firstPatch <= m_patch;
        });
        m_holds.set(bit, (row.holds.contains(m_minor) || isBackported) != m_flipped.test(bit) &&
                             (!row.needs || has(*row.needs)));
    }
}

bool Release::canSet(Behaviour behaviour) const {
    return releases::rows()[static_cast<std::size_t>(behaviour)].settable.contains(m_minor);
}

std::string Release::version() const {
    return fmt::format("v1.{}.{}", m_minor, m_patch);
}

std::string Release::minorVersion() const {
    return fmt::format("1.{}", m_minor);
}

std::string Release::featureGates() const {
    std::vector<std::string> settings;
    for (const releases::Row& row : releases::rows())
        if (m_flipped[static_cast<std::size_t>(row.behaviour)])
            settings.push_back(fmt::format("{}={}", row.name, !row.holds.contains(m_minor)));
    return fmt::to_string(fmt::join(settings, ","));
}

std::string Release::title() const {
    return m_flipped.any() ? fmt::format("{} with {}", version(), featureGates()) : version();
}

bool Release::isChecked() const {
    return m_minor <= newestRecorded;
}

std::string modelledVersions() {
    return fmt::format("1.{} to 1.{}", releases::oldest, releases::newest);
}

bool isModelledVersion(std::string_view version) {
    return readVersion(withoutSpaces(version)).value_or(VersionNumbers()).isInRange();
}

bool isOlderVersion(std::string_view version, std::string_view than) {
    const auto numbersOf = [](std::string_view text) {
        const VersionNumbers numbers = readVersion(withoutSpaces(text)).value_or(VersionNumbers());
        return std::array{numbers.majorNumber, numbers.minorNumber, numbers.patchNumber.value_or(0)};
    };
    return numbersOf(version) < numbersOf(than);
}

} // namespace schedlab
