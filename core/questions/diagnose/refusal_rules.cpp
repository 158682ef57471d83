// Pods that the API server does not take.
#include "core/questions/diagnose/rules.h"

#include "core/api/pod_defaults.h"
#include "core/api/workloads.h"
#include "core/questions/diagnose/edits.h"
#include "core/questions/diagnose/phrases.h"
#include "core/simulation/quota.h"

#include <fmt/ranges.h>

namespace schedlab::diagnosis {
namespace {

template <typename T>
std::vector<Symbol> namesOfAll(const Cluster& cluster) {
    std::vector<Symbol> found;
    for (const T* object : cluster.all<T>())
        found.push_back(object->meta.name);
    return found;
}

Quantity timesCount(Quantity amount, std::int64_t count) {
    Quantity sum;
    for (; count > 0; count /= 2, amount = amount + amount)
        sum = count % 2 == 1 ? sum + amount : sum;
    return sum;
}

/// What one more of the workload's running pods would be charged under this entry of a quota.
Quantity chargeOfRunningPod(const Case& stuck, Symbol entry) {
    // An old one, if there is any.
    const auto running = std::ranges::min_element(stuck.status.pods, {}, [](const WorkloadPod& each) {
        return std::pair(each.outcome != PodOutcome::Placed, each.isUpdated);
    });
    const std::string& name = entry.str();
    if (name == "pods" || name == "count/pods")
        return Quantity::fromValue(1);
    if (running == stuck.status.pods.end() || running->outcome != PodOutcome::Placed)
        return {};
    const bool isLimit = name.starts_with("limits.");
    const Symbol resource(isLimit || name.starts_with("requests.") ? name.substr(name.find('.') + 1) : name);
    return containerTotal(running->pod->spec, isLimit ? &ResourceRequirements::limits : &ResourceRequirements::requests)
        .get(resource);
}

Proposal raisingQuota(const Case& stuck, const ResourceQuota& quota, const Refusal& refusal) {
    const std::int64_t lacking =
        std::max<std::int64_t>(stuck.status.wanted - stuck.status.placed - stuck.status.pending, 1);
    // A rollout that surges takes the most while its last old pod still runs.
    const std::int64_t replacedBeforePeak =
        std::ssize(stuck.oldPods()) - (stuck.status.placed >= stuck.status.wanted ? 1 : 0);
    const ResourceList used = quotaUsage(stuck.cluster(), quota);
    ResourceList raised;
    std::vector<std::string> texts;
    for (const auto& [entry, hard] : quota.hard) {
        const auto broken = std::ranges::find(refusal.amounts, entry, &QuotaShortfall::resource);
        const Quantity each = broken == refusal.amounts.end() ? chargeOfRunningPod(stuck, entry) : broken->requested;
        Quantity needed = used.get(entry) + timesCount(each, lacking);
        if (const Quantity old = chargeOfRunningPod(stuck, entry); each > old)
            needed = needed + timesCount(each - old, replacedBeforePeak);
        if (!each.isZero() && needed > hard) {
            raised[entry] = needed;
            texts.push_back(fmt::format("{} from {} to {}", entry, hard.toString(), needed.toString()));
        }
    }
    return {RemedyKind::RaiseQuota,
            rank::growth,
            fmt::format("Raise the quota {}: {}.", quota.meta.name, listed(texts)),
            amending(quota,
                     [&](Value& manifest) {
                         for (const auto& [entry, amount] : raised)
                             manifest["spec"]["hard"][entry.str()] = amount.toString();
                     }),
            {fmt::format("The namespace {} may then take that much more of the cluster, so ask whoever set the quota.",
                         stuck.ns())}};
}

void blameQuota(const Case& stuck, const Refusal& refusal, Findings& findings) {
    const auto quota = objectCast<ResourceQuota>(stuck.cluster().find(*refusal.object));
    const QuotaShortfall& first = refusal.amounts.front();
    const std::string figures = fmt::format("{} is at {} of {}, and a pod adds {}", first.resource,
                                            first.used.toString(), first.hard.toString(), first.requested.toString());
    const bool isSurge = stuck.status.placed >= stuck.status.wanted;
    findings.blame({CauseKind::QuotaExceeded,
                    isSurge
                        ? fmt::format("The quota {} refuses the rollout's extra pod, and no old pod may go first: {}.",
                                      refusal.object->name, figures)
                        : fmt::format("The quota {} refuses more pods: {}.", refusal.object->name, figures),
                    {*refusal.object}});
    if (isSurge)
        proposeOldPodsGoFirst(stuck, findings);
    if (quota)
        findings.propose(raisingQuota(stuck, *quota, refusal));
}

void blameMissingAmounts(const Case& stuck, const Refusal& refusal, Findings& findings) {
    std::vector<Symbol> entries;
    entries.reserve(refusal.amounts.size());
    for (const QuotaShortfall& each : refusal.amounts)
        entries.push_back(each.resource);
    findings.blame({CauseKind::Refused,
                    fmt::format("The quota {} counts {}, so it refuses pods that do not set {}.", refusal.object->name,
                                listedNames(entries), entries.size() == 1 ? "that" : "them"),
                    {*refusal.object}});
    const auto complete = [&](Value& container) {
        for (const Symbol entry : entries) {
            const Symbol resource = entry.str().ends_with("cpu") ? names::cpu : names::memory;
            const bool isLimit = entry.str().starts_with("limits.");
            const auto request = writtenAmount(container, "requests", resource);
            if (writtenAmount(container, "limits", resource) || (request && !isLimit))
                continue;
            container["resources"][isLimit ? "limits" : "requests"][resource.str()] =
                request.value_or(nonZeroDefaults().get(resource)).toString();
        }
    };
    findings
        .propose(editingPods(stuck, RemedyKind::SetResources, rank::undo,
                             fmt::format("Set {} in every container.", listedNames(entries)),
                             [&](Value& spec) { forEachContainer(spec, complete); }))
        .costs.emplace_back("A new limit equals the request, and a new request is 100m cpu or 200Mi of memory. Put in "
                            "what the program really needs.");
}

/// Moves a container's amounts of one resource into what the item allows, and notes each move.
void conformTo(const LimitRangeItem& item, Symbol resource, Value& container, std::vector<std::string>& moves) {
    const auto set = [&](std::string_view list, Quantity amount) {
        container["resources"][list][resource.str()] = amount.toString();
        addOnce(moves, fmt::format("{}.{} to {}", list, resource, amount.toString()));
    };
    for (const std::string_view list : {"requests", "limits"}) {
        const auto amount = writtenAmount(container, list, resource);
        if (const Quantity* most = item.max.find(resource); amount && most && *amount > *most)
            set(list, *most);
        else if (const Quantity* least = item.min.find(resource); amount && least && *amount < *least)
            set(list, *least);
    }
    const auto request = writtenAmount(container, "requests", resource);
    const Quantity limit = writtenAmount(container, "limits", resource).value_or(item.defaultLimit.get(resource));
    const Quantity* ratio = item.maxLimitRequestRatio.find(resource);
    if (!request)
        return;
    if (limit.isZero() ? ratio != nullptr : limit < *request)
        set("limits", *request);
    else if (const Quantity most = ratio ? timesCount(*request, ratio->milliValue() / 1000) : limit; limit > most)
        set("limits", most);
}

void blameLimitRange(const Case& stuck, const Refusal& refusal, Findings& findings) {
    findings.blame({CauseKind::Refused,
                    fmt::format("The LimitRange {} makes the API server refuse its pods: {}.", refusal.object->name,
                                refusal.message),
                    {*refusal.object}});
    const auto range = objectCast<LimitRange>(stuck.cluster().find(*refusal.object));
    if (!range)
        return;
    std::vector<std::string> moves;
    const auto conform = [&](Value& container) {
        for (const LimitRangeItem& item : range->limits)
            for (const Symbol resource : {names::cpu, names::memory, names::ephemeralStorage})
                if (item.type.str() == "Container")
                    conformTo(item, resource, container, moves);
    };
    Proposal proposal = editingPods(stuck, RemedyKind::SetResources, rank::shift, {},
                                    [&](Value& spec) { forEachContainer(spec, conform); });
    proposal.step = moves.empty() ? "Keep the containers within the LimitRange."
                                  : fmt::format("Keep within the LimitRange: set {}.", listed(moves));
    proposal.costs.emplace_back("If those amounts do not suit the program, have the LimitRange changed instead.");
    findings.propose(std::move(proposal));
}

Proposal creatingPriorityClass(const Case& stuck, Symbol name) {
    std::int32_t value = 0;
    for (const PriorityClass* each : stuck.cluster().all<PriorityClass>())
        value = each->globalDefault ? each->value : value;
    return {
        RemedyKind::CreateClass,
        rank::undo + 2,
        fmt::format("Create the PriorityClass {}.", name),
        {newPriorityClass(name, value)},
        {fmt::format("Its value here is {}, that of ordinary pods, so it preempts none of them. If you know the value "
                     "that was meant, use that: it cannot be changed later.",
                     value)}};
}

void blameMissingClass(const Case& stuck, const Refusal& refusal, Findings& findings) {
    const ObjectRef& missing = *refusal.object;
    const bool isPriority = missing.kind == Kind::PriorityClass;
    std::vector<Symbol> known =
        isPriority ? namesOfAll<PriorityClass>(stuck.cluster()) : namesOfAll<RuntimeClass>(stuck.cluster());
    if (isPriority)
        known.insert(known.end(), {Symbol("system-node-critical"), Symbol("system-cluster-critical")});
    const Symbol likely = likelyNameOfSameNumber(missing.name, known);
    const std::string_view field = isPriority ? "priorityClassName" : "runtimeClassName";
    findings.blame({CauseKind::ClassMissing,
                    fmt::format("It names the {} {}, which does not exist, so the API server refuses its pods{}.",
                                toString(missing.kind), missing.name,
                                likely.empty() ? "" : fmt::format("; {} was probably meant", likely)),
                    {missing}});
    if (!likely.empty())
        findings.propose(editingPods(stuck, RemedyKind::MendName, rank::undo,
                                     fmt::format("Set {} to {}.", field, likely),
                                     [&](Value& spec) { spec[field] = likely; }));
    if (isPriority && !missing.name.str().starts_with("system-"))
        findings.propose(creatingPriorityClass(stuck, missing.name));
    findings
        .propose(editingPods(stuck, RemedyKind::DropClass, rank::givesUp, fmt::format("Remove {}.", field),
                             [&](Value& spec) { spec.erase(field); }))
        .costs.emplace_back(isPriority
                                ? "The pods get the default priority."
                                : "The pods run under the nodes' default runtime, without the isolation or the "
                                  "devices of the one that they name. To keep those, install it with its class.");
}

} // namespace

void checkRefusal(const Case& stuck, Findings& findings) {
    using Why = Refusal::Cause;
    const Refusal* refusal = stuck.status.refusal.get();
    // While the pods that it has are pending too, more of them would only wait as well.
    if (!refusal || (stuck.waiting && stuck.waiting->isUpdated && refusal->cause == Why::QuotaExceeded))
        return;
    if (refusal->object && refusal->cause == Why::QuotaExceeded && !refusal->amounts.empty())
        blameQuota(stuck, *refusal, findings);
    else if (refusal->object && refusal->cause == Why::QuotaNeedsAmounts)
        blameMissingAmounts(stuck, *refusal, findings);
    else if (refusal->object && refusal->cause == Why::LimitRange)
        blameLimitRange(stuck, *refusal, findings);
    else if (refusal->object && (refusal->cause == Why::NoPriorityClass || refusal->cause == Why::NoRuntimeClass))
        blameMissingClass(stuck, *refusal, findings);
    else
        findings.blame({CauseKind::Refused, fmt::format("The API server refuses its pods: {}.", refusal->message)});
}

} // namespace schedlab::diagnosis
