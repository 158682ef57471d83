#include "core/simulation/release_choice.h"

#include "core/api/gated_fields.h"

#include <algorithm>
#include <unordered_set>

namespace schedlab {
namespace {

struct ChosenVersion {
    std::string version;
    std::string why;
    /// Where a problem with it is reported.
    Location location;
    std::string field;
};

/// No kubelet may be newer than the control plane, so the newest is the best guess at its version.
std::optional<ChosenVersion> versionOfNodes(std::span<const ObjectPtr> objects) {
    std::unordered_set<Symbol> seen;
    const Node* newest = nullptr;
    std::size_t versions = 0;
    for (const ObjectPtr& object : objects) {
        const Node* node = objectCast<Node>(object.get());
        if (!node || !seen.insert(node->kubeletVersion).second || !Release::nearest(node->kubeletVersion.str()))
            continue;
        ++versions;
        if (!newest || isOlderVersion(newest->kubeletVersion.str(), node->kubeletVersion.str()))
            newest = node;
    }
    if (!newest)
        return std::nullopt;
    return ChosenVersion{newest->kubeletVersion.str(),
                         versions > 1 ? "the newest version among the nodes" : "the version of the nodes",
                         newest->location, "status.nodeInfo.kubeletVersion"};
}

ChosenVersion chooseVersion(const Inputs& inputs, const ReleaseHints& hints, const Location& scenario) {
    if (!hints.asked.version.empty())
        return {hints.asked.version, "as asked", {}, "--kubernetes"};
    if (!inputs.scenario.kubernetes.version.empty())
        return {inputs.scenario.kubernetes.version, "set by the Scenario", scenario, "spec.kubernetes"};
    if (Release::nearest(hints.serverVersion))
        return {hints.serverVersion, "the version of the server"};
    return versionOfNodes(inputs.objects).value_or(ChosenVersion{{}, "the default, as the input gives no version"});
}

void addAt(Diagnostics& all, Diagnostics found, const Location& location, std::string_view field) {
    for (Diagnostic& diagnostic : found)
        all.push_back({diagnostic.severity, location, std::string(field), std::move(diagnostic.message)});
}

bool someReleaseTakes(std::string_view featureGates) {
    return std::ranges::any_of(Release::all(), [featureGates](Release release) {
        Diagnostics found;
        release.setFeatureGates(featureGates, found);
        return !hasErrors(found);
    });
}

/// A Scenario's gates were written for some release, and must not keep it from being tried on another.
Diagnostics setScenarioGates(Release& release, const ReleaseRequest& written, bool isItsOwnVersion) {
    Diagnostics found;
    release.setFeatureGates(written.featureGates, found);
    if (isItsOwnVersion || !hasErrors(found) || !someReleaseTakes(written.featureGates))
        return found;
    for (Diagnostic& diagnostic : found)
        if (std::exchange(diagnostic.severity, Severity::Warning) == Severity::Error)
            diagnostic.message += ", so this setting is passed over";
    return found;
}

Diagnostics reportGatedFieldsOf(const Inputs& inputs) {
    std::vector<ObjectPtr> later;
    for (const TimedEvent& event : inputs.scenario.events)
        if (const auto* create = std::get_if<action::Create>(&event.action))
            later.insert(later.end(), create->objects.begin(), create->objects.end());
    Diagnostics found = reportGatedFields(inputs.objects, inputs.release);
    std::ranges::move(reportGatedFields(later, inputs.release), std::back_inserter(found));
    return found;
}

} // namespace

Diagnostics chooseRelease(Inputs& inputs, const ReleaseHints& hints, const Location& scenario) {
    const ChosenVersion chosen = chooseVersion(inputs, hints, scenario);
    Diagnostics all;
    Diagnostics ofVersion;
    inputs.release = Release::from({chosen.version}, ofVersion);
    inputs.whyRelease = isModelledVersion(chosen.version) || chosen.version.empty()
                            ? chosen.why
                            : fmt::format("the nearest to {}, {}", chosen.version, chosen.why);
    addAt(all, std::move(ofVersion), chosen.location, chosen.field);
    if (!inputs.release.isChecked())
        inputs.whyRelease += "; not checked against a binary";

    const ReleaseRequest& written = inputs.scenario.kubernetes;
    const bool isItsOwnVersion = !written.version.empty() && hints.asked.version.empty();
    addAt(all, setScenarioGates(inputs.release, written, isItsOwnVersion), scenario, "spec.featureGates");
    Diagnostics ofGates;
    inputs.release.setFeatureGates(hints.asked.featureGates, ofGates);
    addAt(all, std::move(ofGates), {}, "--feature-gates");
    if (!hasErrors(all))
        std::ranges::move(reportGatedFieldsOf(inputs), std::back_inserter(all));
    return all;
}

std::string describeRelease(const Inputs& inputs) {
    return fmt::format("Kubernetes {}{}{}", inputs.release.title(), inputs.whyRelease.empty() ? "" : ", ",
                       inputs.whyRelease);
}

} // namespace schedlab
