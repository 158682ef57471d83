#include "core/config/managed_schedulers.h"
#include "core/config/plugin_resolution.h"
#include "core/text/shell.h"

namespace schedlab::config {
namespace {

enum class OpenShiftProfile { LowNodeUtilization, HighNodeUtilization, NoScoring };
constexpr std::array<std::string_view, 3> openShiftProfileNames{"LowNodeUtilization", "HighNodeUtilization",
                                                                "NoScoring"};
constexpr std::string_view openShiftBasis =
    "This follows the source of OpenShift's scheduler operator, from 4.17 to 5.0, and was not tried on a cluster";

Profile profileFor(OpenShiftProfile chosen) {
    Profile profile;
    PluginSet& score = profile.plugins.at(ExtensionPoint::Score);
    if (chosen == OpenShiftProfile::HighNodeUtilization) {
        profile.args.nodeResourcesFit.strategy = ScoringStrategy::MostAllocated;
        score = {{{"NodeResourcesFit", 5}}, {"NodeResourcesBalancedAllocation"}};
    } else if (chosen == OpenShiftProfile::NoScoring) {
        score.disabled = profile.plugins.at(ExtensionPoint::PreScore).disabled = {"*"};
    }
    return profile;
}

} // namespace

bool isOpenShiftScheduler(TreeNode root) {
    return root["kind"].text() == "Scheduler" && root["apiVersion"].text() == "config.openshift.io/v1";
}

ManagedImport importOpenShift(const Field& root) {
    if (root["metadata"]["name"].text() != "cluster")
        root["metadata"]["name"].error("OpenShift reads only the Scheduler named \"cluster\"");
    const Field spec =
        root["spec"].allow({"profile", "profileCustomizations", "defaultNodeSelector", "mastersSchedulable", "policy"});
    if (!spec["policy"]["name"].text().empty())
        spec["policy"].reportKey(Severity::Error,
                                 "OpenShift no longer takes a Policy; remove it, and choose a spec.profile");
    if (const Field selector = spec["defaultNodeSelector"]; !selector.text().empty())
        selector.warning(
            "this is not simulated. OpenShift adds it to the nodeSelector of each new pod, unless the pod's namespace "
            "has the annotation "
            "openshift.io/node-selector. The pods of a dump have it already; add it to any other manifest");
    if (spec["mastersSchedulable"].boolean())
        spec["mastersSchedulable"].notice(
            "the taints of the nodes in the input decide whether pods go to the control plane here");
    const auto chosen =
        spec["profile"]
            .choice<OpenShiftProfile>({openShiftProfileNames[0], openShiftProfileNames[1], openShiftProfileNames[2]})
            .value_or(OpenShiftProfile::LowNodeUtilization);
    spec["profile"].notice(fmt::format("OpenShift's profile {} is read as the config that it stands for. {}",
                                       openShiftProfileNames[static_cast<std::size_t>(chosen)], openShiftBasis));
    return {{.profiles = {profileFor(chosen)}}};
}

ManagedExport exportOpenShift(const Profile& profile, const Release& release) {
    const PluginCatalog& catalog = PluginCatalog::inTree(release);
    const OpenShiftProfile chosen = pluginsAt(profile, ExtensionPoint::Score, catalog).empty()
                                        ? OpenShiftProfile::NoScoring
                                    : packsNodes(profile, catalog) ? OpenShiftProfile::HighNodeUtilization
                                                                   : OpenShiftProfile::LowNodeUtilization;
    Value patch;
    patch["spec"]["profile"] = openShiftProfileNames[static_cast<std::size_t>(chosen)];
    return {"OpenShift", profileFor(chosen),
            fmt::format("oc patch scheduler cluster --type merge -p {}\n", shellQuoted(toJson(patch, 0))),
            openShiftBasis};
}

} // namespace schedlab::config
