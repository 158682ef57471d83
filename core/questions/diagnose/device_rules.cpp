// Devices that no node offers, and the device plugin that should make them appear.
#include "core/questions/diagnose/rules.h"

#include "core/api/devices.h"
#include "core/api/workloads.h"
#include "core/framework/cause_words.h"
#include "core/framework/gpus.h"
#include "core/questions/diagnose/edits.h"
#include "core/questions/diagnose/phrases.h"
#include "core/simulation/controllers/workloads/daemon_placement.h"
#include "core/simulation/pools/machines.h"

#include <array>
#include <set>

namespace schedlab::diagnosis {
namespace {

bool mentions(std::string_view text, std::string_view word) {
    return !word.empty() && text.find(word) != std::string_view::npos;
}

/// `nvidia` for nvidia.com/gpu, and `intel` for gpu.intel.com/i915.
std::string vendorOf(Symbol resource) {
    std::string domain = resource.str().substr(0, resource.str().find('/'));
    domain.erase(std::min(domain.rfind('.'), domain.size()));
    return domain.substr(domain.rfind('.') + 1);
}

/// 0 for a DaemonSet that is no device plugin, and more the surer it is the one for this resource.
int likenessToPlugin(const DaemonSet& set, Symbol resource) {
    std::string text = set.meta.name.str();
    for (const Container& container : set.podTemplate.spec.containers)
        text += ' ' + container.name.str() + ' ' + container.image.str();
    const bool isOfVendor = mentions(text, vendorOf(resource));
    const bool isOfDevice = mentions(text, resource.str().substr(resource.str().find('/') + 1));
    const bool isPlugin = mentions(text, "device-plugin") || mentions(text, "deviceplugin") ||
                          (set.written && mentions(*set.written, "/kubelet/device-plugins")) ||
                          ((isOfVendor || isOfDevice) && mentions(text, "plugin"));
    if (isPlugin)
        return 2 + 2 * static_cast<int>(isOfVendor) + static_cast<int>(isOfDevice);
    constexpr std::array<std::string_view, 8> otherJobs{"export",    "dcgm",    "monitor",   "metric",
                                                        "discovery", "install", "validator", "toolkit"};
    return static_cast<int>(isOfVendor && isOfDevice &&
                            std::ranges::none_of(otherJobs, [&](std::string_view job) { return mentions(text, job); }));
}

const DaemonSet* findDevicePlugin(const Case& stuck, Symbol resource) {
    const std::vector<const DaemonSet*> sets = stuck.cluster().all<DaemonSet>();
    const auto likeness = [&](const DaemonSet* set) { return likenessToPlugin(*set, resource); };
    const auto best = std::ranges::max_element(sets, {}, likeness);
    return best != sets.end() && likeness(*best) > 0 ? *best : nullptr;
}

bool looksEquipped(const SurveyedNode& node, Symbol resource) {
    std::string text = node.pool->name.str();
    for (const auto& [key, value] : node.node().meta.labels)
        text += ' ' + key.str() + '=' + value.str();
    for (const Taint& taint : node.node().taints)
        text += ' ' + toString(taint);
    const std::optional<Machine> machine = ec2Machine(instanceTypeOf(node.node()));
    return node.node().capacity.contains(resource) || mentions(text, vendorOf(resource) + '.') ||
           (isGpu(resource) && (mentions(text, "gpu") || mentions(text, "accelerator") ||
                                mentions(text, "Standard_N") || (machine && machine->gpus > 0)));
}

/// The nodes that the pod could use, and that seem to have the device without offering it. Those that it tolerates
/// come first.
SurveyedNodes darkNodes(const Case& stuck, Symbol resource) {
    SurveyedNodes equipped;
    SurveyedNodes askedFor;
    const bool selects =
        std::ranges::count(stuck.survey.nodes, std::optional(Intent::Selector), &SurveyedNode::leftOutBy) > 0;
    for (const SurveyedNode& node : stuck.survey.nodes) {
        if (node.leftOutBy == Intent::Selector || node.leftOutBy == Intent::System ||
            node.info->allocatable.get(resource) > 0)
            continue;
        const bool isTolerated = !findBlockingTaint(node.pool->taints, stuck.pod().spec.tolerations);
        if (looksEquipped(node, resource))
            equipped.push_back(&node);
        else if (stuck.survey.unmet == Intent::Device && isTolerated && (selects || !node.pool->taints.empty()))
            askedFor.push_back(&node);
    }
    std::ranges::stable_partition(equipped, [&](const SurveyedNode* node) {
        return !findBlockingTaint(node->pool->taints, stuck.pod().spec.tolerations);
    });
    return equipped.empty() ? askedFor : equipped;
}

/// The required node affinity of a DaemonSet takes this value of the label too.
void alsoAccept(Value& daemonSet, const Requirement& demand, Symbol value) {
    Value& affinity = daemonSet["spec"]["template"]["spec"]["affinity"]["nodeAffinity"];
    Value& term = affinity[requiredTermsField]["nodeSelectorTerms"].items().back();
    for (Value& test : term["matchExpressions"].items())
        if (test["key"].text() == demand.key.str() && test["operator"].text() == "In")
            test["values"].append(value);
}

/// Edits the plugin's template or the nodes so that it runs on them, and says what keeps it off.
std::string letPluginRun(const DaemonSet& plugin, const SurveyedNodes& nodes, Proposal& proposal) {
    const PodSpec spec = daemonPodSpec(plugin);
    const Node& node = nodes.front()->node();
    std::vector<Taint> taints;
    std::vector<std::string> reasons;
    std::vector<std::string> steps;
    for (const Taint& taint : node.taints) {
        if (findBlockingTaint({&taint, 1}, spec.tolerations) && !isStateTaint(taint)) {
            taints.push_back(taint);
            reasons.push_back("does not tolerate the taint " + toString(taint));
            steps.push_back(fmt::format("let the DaemonSet {} tolerate {}", plugin.meta.key(), toString(taint)));
        }
    }
    proposal.changes = amending(plugin, [&](Value& manifest) {
        for (const Taint& taint : taints)
            manifest["spec"]["template"]["spec"]["tolerations"].append(tolerationFor(taint));
    });
    std::vector<Requirement> demands = LabelSelector::fromLabels(spec.nodeSelector).requirements;
    if (const auto& required = spec.nodeAffinity.required;
        required && !required->matches(node.meta) && !required->terms.empty())
        std::ranges::copy(required->terms.back().matchExpressions, std::back_inserter(demands));
    for (const Requirement& demand : demands) {
        if (demand.matches(node.meta.labels))
            continue;
        reasons.push_back(fmt::format("selects {}, which these nodes lack", toString(demand)));
        const Symbol value = demand.values.empty() ? Symbol("true") : demand.values.front();
        if (const Symbol* has = node.meta.labels.find(demand.key); has && spec.nodeSelector.contains(demand.key)) {
            steps.push_back(fmt::format("let the DaemonSet {} select {}={}", plugin.meta.key(), demand.key, *has));
            std::ranges::move(amending(plugin,
                                       [&](Value& manifest) {
                                           manifest["spec"]["template"]["spec"]["nodeSelector"][demand.key.str()] =
                                               *has;
                                       }),
                              std::back_inserter(proposal.changes));
        } else if (has && demand.op == Operator::In) {
            steps.push_back(fmt::format("let the DaemonSet {} select {}={} too", plugin.meta.key(), demand.key, *has));
            std::ranges::move(amending(plugin, [&](Value& manifest) { alsoAccept(manifest, demand, *has); }),
                              std::back_inserter(proposal.changes));
        } else if (!has) {
            steps.push_back(fmt::format("label {} with {}={}", listedNames(namesOf(nodes)), demand.key, value));
            for (const SurveyedNode* each : nodes)
                std::ranges::move(
                    amending(each->node(),
                             [&](Value& manifest) { manifest["metadata"]["labels"][demand.key.str()] = value; }),
                    std::back_inserter(proposal.changes));
        }
    }
    proposal.step = capitalised(listed(steps)) + '.';
    return listed(reasons);
}

void blameAbsentPlugin(const Case& stuck, const DaemonSet& plugin, const SurveyedNodes& nodes, Symbol resource,
                       Findings& findings) {
    Proposal proposal{.kind = RemedyKind::RunDevicePlugin,
                      .rank = rank::undo,
                      .costs = {"The plugin's pods on other nodes, if there are any, restart."},
                      .assumption = fmt::format("once the plugin runs there, the nodes advertise {}", resource)};
    const std::string reason = letPluginRun(plugin, nodes, proposal);
    // How many a machine has does not show until the plugin runs.
    const std::int64_t each = stuck.podInfo->requested.get(resource);
    const std::int64_t perNode = each * ((stuck.status.wanted + std::ssize(nodes) - 1) / std::ssize(nodes));
    const auto advertise = [&](Value& manifest) {
        // A node that was written with its capacity alone has that as its allocatable.
        for (const std::string_view list : {"capacity", "allocatable"})
            if (Value* amounts = manifest["status"].find(list))
                (*amounts)[resource.str()] = std::to_string(std::max(perNode, each));
    };
    for (const SurveyedNode* node : nodes)
        std::ranges::move(amending(node->node(), advertise), std::back_inserter(proposal.assumed));
    findings.blame(
        {CauseKind::DevicePluginMissing,
         fmt::format("{} advertises no {}, because the device plugin {} does not run there{}.",
                     capitalised(placeOf(nodes)), resource, plugin.meta.key(), reason.empty() ? "" : ": it " + reason),
         {plugin.ref()}});
    if (!proposal.changes.empty())
        findings.propose(std::move(proposal));
}

void renameResource(Value& container, Symbol from, Symbol to) {
    for (const std::string_view list : {"requests", "limits"}) {
        if (const auto amount = writtenAmount(container, list, from)) {
            container["resources"][list].erase(from.str());
            container["resources"][list][to.str()] = amount->toString();
        }
    }
}

/// The pod's selector leaves out the nodes that have the device, or it misspells its name, or there are none.
std::string whereDeviceIs(const Case& stuck, Symbol resource, Findings& findings) {
    std::vector<Symbol> offered;
    for (const SurveyedNode& node : stuck.survey.nodes) {
        if (node.info->allocatable.get(resource) > 0) {
            Proposal& proposal = findings.propose(movingToPool(stuck, *node.pool, rank::shift));
            proposal.step = fmt::format("Move it to the pool {}, which has {}.", node.pool->name, resource);
            return fmt::format("which {}; the pool {} has it, but the pod rules that out",
                               placeThat(stuck.survey.home, "lacks", "lack"), node.pool->name);
        }
        for (const auto& [name, amount] : node.info->allocatable.scalars)
            addOnce(offered, name);
    }
    if (const Symbol likely = likelyName(resource, offered); !likely.empty()) {
        findings.propose(editingPods(
            stuck, RemedyKind::MendName, rank::undo, fmt::format("Ask for {} instead.", likely), [&](Value& spec) {
                forEachContainer(spec, [&](Value& each) { renameResource(each, resource, likely); });
            }));
        return fmt::format("which no node has; {} was probably meant", likely);
    }
    const SurveyedNodes dark = darkNodes(stuck, resource);
    const DaemonSet* plugin = findDevicePlugin(stuck, resource);
    const bool hasHardware = !dark.empty() && looksEquipped(*dark.front(), resource);
    findings.propose(
        {.kind = hasHardware ? RemedyKind::RunDevicePlugin : RemedyKind::AddPool,
         .rank = rank::shift,
         .step = !hasHardware
                     ? fmt::format("Add a pool of machines with {}, and run its device plugin there.", resource)
                 : plugin ? fmt::format("See in the logs of {} why it finds no device; the driver may be missing.",
                                        plugin->meta.key())
                          : fmt::format("Install the device plugin for {} on {}.", resource, placeOf(dark)),
         .assumption = fmt::format("the nodes then advertise {}", resource),
         .canBeTried = false});
    if (!hasHardware)
        return "which no node has";
    return fmt::format("which {} to have without advertising it, {}", placeThat(dark, "seems", "seem"),
                       plugin ? "though its device plugin runs there" : "and no device plugin is installed");
}

} // namespace

void checkDevicePlugin(const Case& stuck, Findings& findings) {
    for (const auto& [resource, amount] : stuck.podInfo->requested.scalars) {
        const DaemonSet* plugin =
            amount > 0 && isExtendedResource(resource) ? findDevicePlugin(stuck, resource) : nullptr;
        if (!plugin)
            continue;
        SurveyedNodes nodes = darkNodes(stuck, resource);
        std::erase_if(nodes, [&](const SurveyedNode* node) {
            return isDown(*node) || std::ranges::any_of(node->info->pods, [&](const PodInfo* resident) {
                       return workloadOf(stuck.cluster(), *resident->pod) == WorkloadRef::of(plugin->ref());
                   });
        });
        if (nodes.empty())
            continue;
        const Pool* pool = nodes.front()->pool;
        std::erase_if(nodes, [pool](const SurveyedNode* node) { return node->pool != pool; });
        // Where other nodes do offer the device, only a plugin that is plainly kept off is to blame.
        if (stuck.survey.unmet == Intent::Device || !daemonShouldRun(daemonPodSpec(*plugin), nodes.front()->node())) {
            blameAbsentPlugin(stuck, *plugin, nodes, resource, findings);
            return;
        }
    }
}

void checkDevices(const Case& stuck, Findings& findings) {
    if (stuck.survey.unmet != Intent::Device)
        return;
    const SurveyedNode& node = *stuck.survey.home.front();
    const Cause& found = *std::ranges::find(node.causes, std::optional(Intent::Device), intentAgainst);
    const Pool* emptyPool = proposeGrowthIn(stuck, {}, findings);
    const auto* shortage = std::get_if<cause::Shortage>(&found);
    if (!shortage) {
        findings.blame({CauseKind::DeviceClaim,
                        fmt::format("No node of {} has the devices that its claim asks for. {}: {}.", stuck.homeWords(),
                                    node.info->name, describe(found, stuck.ns())),
                        {{Kind::ResourceClaim, stuck.ns(), std::get<cause::DeviceClaim>(found).claim}}});
        return;
    }
    findings.blame({CauseKind::NoDevices,
                    fmt::format("It asks for {}, {}.", shortage->resource,
                                emptyPool ? fmt::format("which only the pool {} offers, and that has no such node now",
                                                        emptyPool->name)
                                          : whereDeviceIs(stuck, shortage->resource, findings)),
                    {stuck.pod().ref()}});
}

void checkDeviceSupply(const Case& stuck, Findings& findings) {
    const SurveyedNodes full = stuck.survey.homeWhere([](const SurveyedNode& node) {
        const auto* claim = node.find<cause::DeviceClaim>();
        return claim && claim->problem == cause::DeviceClaim::Problem::Taken;
    });
    if (full.empty())
        return;
    std::set<std::string> holders;
    for (const SurveyedNode* node : full)
        for (const PodInfo* resident : node->info->pods)
            if (!resident->pod->spec.resourceClaims.empty())
                holders.insert(stuck.owns(resident->pod->ref()) ? "its own pods"
                                                                : workloadOf(stuck.cluster(), *resident->pod).key());
    const std::vector<std::string> texts(holders.begin(), holders.end());
    findings.blame({CauseKind::DeviceClaim,
                    fmt::format("The devices of the class {} on {} are taken{}.",
                                full.front()->find<cause::DeviceClaim>()->deviceClass, placeOf(full),
                                texts.empty() ? "" : ", by " + listed(texts, 3)),
                    refsOf(full)},
                   full.size() == stuck.survey.home.size());
}

void checkDeviceClaims(const Case& stuck, Findings& findings) {
    for (const Cause& each : stuck.survey.everywhere) {
        if (const auto* found = std::get_if<cause::DeviceClaim>(&each)) {
            findings.blame({CauseKind::DeviceClaim,
                            describe(each, stuck.ns()) + '.',
                            {found->problem == cause::DeviceClaim::Problem::ClassMissing
                                 ? ObjectRef{Kind::DeviceClass, {}, found->deviceClass}
                                 : ObjectRef{Kind::ResourceClaim, stuck.ns(), found->claim}}});
            break;
        }
    }
    for (const PodResourceClaim& entry : stuck.pod().spec.resourceClaims) {
        const Symbol name = entry.resourceClaimTemplateName;
        if (name.empty() || stuck.cluster().find<ResourceClaimTemplate>(stuck.ns(), name) ||
            !resourceClaimNameOf(stuck.pod(), entry).empty())
            continue;
        std::vector<Symbol> known;
        for (const ResourceClaimTemplate* each : stuck.cluster().all<ResourceClaimTemplate>())
            if (each->meta.ns == stuck.ns())
                known.push_back(each->meta.name);
        findings.causes = {{CauseKind::DeviceClaim,
                            fmt::format("It names the ResourceClaimTemplate {}, which does not exist.", name),
                            {{Kind::ResourceClaimTemplate, stuck.ns(), name}}}};
        if (const Symbol likely = likelyName(name, known); !likely.empty())
            findings.propose(editingPods(stuck, RemedyKind::MendName, rank::undo,
                                         fmt::format("Name the template {} instead.", likely), [&](Value& spec) {
                                             for (Value& claim : spec["resourceClaims"].items())
                                                 if (claim["name"].text() == entry.name.str())
                                                     claim["resourceClaimTemplateName"] = likely;
                                         }));
        return;
    }
}

} // namespace schedlab::diagnosis
