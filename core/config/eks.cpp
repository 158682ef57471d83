#include "core/base/behaviour.h"
#include "core/config/managed_schedulers.h"
#include "core/text/shell.h"
#include "core/text/suggest.h"

#include <fmt/ranges.h>

namespace schedlab::config {
namespace {

constexpr std::array<std::string_view, 5> eksResources{"cpu", "memory", "nvidia.com/gpu", "aws.amazon.com/neuron",
                                                       "aws.amazon.com/neuroncore"};
constexpr std::string_view eksBasis =
    "This follows the EKS user guide and API reference, and was not tried on a cluster";

/// The API starts its keys with a small letter, and CloudFormation with a capital.
struct EksKeys {
    std::string_view config, fit, strategy, type, resources, name, weight, version;
};
constexpr EksKeys eksApiKeys{
    "kubeSchedulerConfig", "nodeResourcesFit", "scoringStrategy", "type", "resources", "name", "weight", "version"};
constexpr EksKeys cloudFormationKeys{
    "KubeSchedulerConfig", "NodeResourcesFit", "ScoringStrategy", "Type", "Resources", "Name", "Weight", "Version"};

TreeNode eksClusterInTemplate(TreeNode root) {
    if (root["Resources"].isMap())
        for (const TreeNode resource : root["Resources"])
            if (resource["Type"].text() == "AWS::EKS::Cluster")
                return resource;
    return {};
}

std::string whyEksRefuses(Symbol resource) {
    if (std::ranges::count(eksResources, resource.str()) > 0)
        return {};
    return fmt::format("EKS cannot score by {}, only by {}", inQuotes(resource.str()), fmt::join(eksResources, ", "));
}

NodeResourcesFitArgs decodeEksSetting(const Field& setting, const EksKeys& keys) {
    const Field strategy =
        setting.allow({keys.fit})[keys.fit].allow({keys.strategy})[keys.strategy].allow({keys.type, keys.resources});
    NodeResourcesFitArgs fit;
    fit.strategy =
        strategy[keys.type].choice<ScoringStrategy>({"LeastAllocated", "MostAllocated"}).value_or(fit.strategy);
    const std::vector<ResourceWeight> resources = strategy[keys.resources].list([&](const Field& item) {
        const Symbol name = item.allow({keys.name, keys.weight})[keys.name].required().symbol();
        if (const std::string problem = whyEksRefuses(name); !problem.empty() && !name.empty())
            item[keys.name].error(problem);
        return ResourceWeight{name, item[keys.weight].optionalInt64(1, 100).value_or(1)};
    });
    if (!resources.empty())
        fit.resources = resources;
    return fit;
}

Value eksSetting(const NodeResourcesFitArgs& fit, const EksKeys& keys) {
    Value setting;
    Value& strategy = setting[keys.fit][keys.strategy];
    strategy[keys.type] = scoringStrategyNames[static_cast<std::size_t>(fit.strategy)];
    for (const auto& [name, weight] : fit.resources)
        strategy[keys.resources].append(
            Value::map({{std::string(keys.name), name}, {std::string(keys.weight), weight}}));
    return setting;
}

ManagedExport nearestOnEks(const Profile& profile, const Release& release) {
    ManagedExport result{.provider = "EKS", .basis = eksBasis};
    const NodeResourcesFitArgs& fit = profile.args.nodeResourcesFit;
    result.profile.args.nodeResourcesFit = {.strategy = fit.strategy, .resources = fit.resources};
    const std::string field = "pluginConfig[NodeResourcesFit].args.scoringStrategy";
    if (!release.has(Behaviour::EksSchedulerSetting))
        result.problems.push_back(
            {.message = fmt::format("EKS has a scheduler setting only {}, not on {}; run a second scheduler",
                                    describeReleasesWith(Behaviour::EksSchedulerSetting), release.minorVersion())});
    if (fit.strategy == ScoringStrategy::RequestedToCapacityRatio)
        result.problems.push_back(
            {.field = field + ".type", .message = "EKS cannot express a curve, only LeastAllocated and MostAllocated"});
    for (std::size_t index = 0; index < fit.resources.size(); ++index)
        if (std::string problem = whyEksRefuses(fit.resources[index].name); !problem.empty())
            result.problems.push_back(
                {.field = fmt::format("{}.resources[{}]", field, index), .message = std::move(problem)});
    return result;
}

} // namespace

bool isEksSetting(TreeNode root) {
    const TreeNode cluster = root["cluster"] ? root["cluster"] : root;
    return !root["kind"] && (root[eksApiKeys.fit] || cluster[eksApiKeys.config] || root[cloudFormationKeys.config] ||
                             eksClusterInTemplate(root) ||
                             (cluster["arn"].text().starts_with("arn:aws") &&
                              cluster["arn"].text().find(":eks:") != std::string_view::npos));
}

ManagedImport importEks(const Field& root) {
    const TreeNode inTemplate = eksClusterInTemplate(root.node());
    const EksKeys& keys = inTemplate || root[cloudFormationKeys.config] ? cloudFormationKeys : eksApiKeys;
    const Field cluster = inTemplate        ? root["Resources"][inTemplate.key()]["Properties"]
                          : root["cluster"] ? root["cluster"]
                                            : root;
    const Field setting = root[keys.fit] ? root : cluster[keys.config];
    ManagedImport result{defaultConfiguration(), std::string(cluster.node()[keys.version].text())};
    NodeResourcesFitArgs& fit = result.configuration.profiles.front().args.nodeResourcesFit;
    fit = decodeEksSetting(setting, keys);
    setting.notice(
        fmt::format("EKS's setting is read as the default profile with the strategy {} for NodeResourcesFit. {}",
                    scoringStrategyNames[static_cast<std::size_t>(fit.strategy)], eksBasis));
    return result;
}

ManagedExport exportEks(const Profile& profile, const std::string& cluster, const Release& release) {
    ManagedExport result = nearestOnEks(profile, release);
    result.text = fmt::format("# It needs version 2.36.21 of the AWS CLI, or a later one.\n"
                              "aws eks update-cluster-config --name {} --kube-scheduler-config {}\n",
                              shellQuoted(cluster),
                              shellQuoted(toJson(eksSetting(result.profile.args.nodeResourcesFit, eksApiKeys), 0)));
    return result;
}

ManagedExport exportCloudFormation(const Profile& profile, const Release& release) {
    ManagedExport result = nearestOnEks(profile, release);
    result.text = "# It goes under the Properties of the AWS::EKS::Cluster.\n" +
                  toYaml(Value::map({{std::string(cloudFormationKeys.config),
                                      eksSetting(result.profile.args.nodeResourcesFit, cloudFormationKeys)}}));
    return result;
}

} // namespace schedlab::config
