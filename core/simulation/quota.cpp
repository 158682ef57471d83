#include "core/simulation/quota.h"

#include "core/api/pod_defaults.h"
#include "core/api/storage.h"
#include "core/base/one_of.h"

#include <set>

#include <fmt/ranges.h>

namespace schedlab {
namespace {

bool isBestEffort(const PodSpec& spec) {
    const auto asksNothing = [](const ResourceRequirements& resources) {
        return std::ranges::all_of(std::array{names::cpu, names::memory}, [&](Symbol resource) {
            return resources.requests.get(resource).isZero() && resources.limits.get(resource).isZero();
        });
    };
    return asksNothing(spec.resources) && std::ranges::all_of(spec.containers, asksNothing, &Container::resources) &&
           std::ranges::all_of(spec.initContainers, asksNothing, &Container::resources);
}

bool looksAtOtherNamespaces(const PodSpec& spec) {
    for (const PodAffinityRules* rules : {&spec.podAffinity, &spec.podAntiAffinity})
        for (const auto* terms : {&rules->required, &rules->preferred})
            for (const PodAffinityTerm& term : *terms)
                if (!term.namespaces.empty() || term.namespaceSelector)
                    return true;
    return false;
}

bool isInScope(const Requirement& scope, const Pod& pod) {
    const std::string& name = scope.key.str();
    if (name == "Terminating" || name == "NotTerminating")
        return pod.spec.activeDeadlineSeconds.has_value() == (name == "Terminating");
    if (name == "BestEffort" || name == "NotBestEffort")
        return isBestEffort(pod.spec) == (name == "BestEffort");
    if (name == "PriorityClass")
        return scope.matchesValue(pod.spec.priorityClassName.empty() ? nullptr : &pod.spec.priorityClassName);
    return name == "CrossNamespacePodAffinity" && looksAtOtherNamespaces(pod.spec);
}

bool isInScope(const Requirement& scope, const PersistentVolumeClaim& claim) {
    const Symbol& attributes = claim.volumeAttributesClassName;
    return scope.key.str() == "VolumeAttributesClass" && scope.matchesValue(attributes.empty() ? nullptr : &attributes);
}

template <typename Charged>
bool isChargedTo(const ResourceQuota& quota, const Charged& object) {
    return std::ranges::all_of(quota.scopes, [&](const Requirement& scope) { return isInScope(scope, object); });
}

/// By the names that a quota uses. A pod that has ended, or should have long ago, counts only as an object.
ResourceList chargeOf(const Pod& pod) {
    static const Symbol podObjects("count/pods");
    ResourceList charge{{podObjects, Quantity::fromValue(1)}};
    if (pod.isFinished() || pod.status.overdue)
        return charge;
    charge[names::pods] = Quantity::fromValue(1);
    ResourceList requests = pod.spec.resources.requests;
    addMissing(requests, containerTotal(pod.spec, &ResourceRequirements::requests));
    ResourceList limits = pod.spec.resources.limits;
    addMissing(limits, containerTotal(pod.spec, &ResourceRequirements::limits));
    for (const auto& [resource, amount] : pod.spec.overhead) {
        requests[resource] = requests.get(resource) + amount;
        if (limits.contains(resource))
            limits[resource] = limits.get(resource) + amount;
    }
    for (const auto& [resource, amount] : requests) {
        charge[Symbol("requests." + resource.str())] = amount;
        if (resource.str().find('/') == std::string::npos)
            charge[resource] = amount;
    }
    for (const auto& [resource, amount] : limits)
        if (allowsOvercommit(resource))
            charge[Symbol("limits." + resource.str())] = amount;
    return charge;
}

ResourceList chargeOf(const PersistentVolumeClaim& claim) {
    const Quantity one = Quantity::fromValue(1);
    ResourceList charge{{Symbol("persistentvolumeclaims"), one},
                        {Symbol("count/persistentvolumeclaims"), one},
                        {Symbol("requests.storage"), claim.request}};
    if (const Symbol name = claim.className(); !name.empty()) {
        charge[Symbol(name.str() + ".storageclass.storage.k8s.io/persistentvolumeclaims")] = one;
        charge[Symbol(name.str() + ".storageclass.storage.k8s.io/requests.storage")] = claim.request;
    }
    return charge;
}

struct QuotaAccount {
    const ResourceQuota* quota = nullptr;
    ResourceList used;
};

/// Keeps each quota's usage as pods and claims come and go. It counts anew after a quota has changed.
class QuotaAccounts final : public ClusterIndex {
public:
    explicit QuotaAccounts(const Cluster& cluster) : m_cluster(cluster) {}

    std::span<const QuotaAccount> of(Symbol ns) {
        if (std::exchange(m_isStale, false))
            recount();
        const auto found = m_byNamespace.find(ns);
        return found == m_byNamespace.end() ? std::span<const QuotaAccount>() : found->second;
    }

    void podChanged(const PodRecord& before, const PodRecord& after) override {
        if (m_byNamespace.empty() || before.info == after.info)
            return;
        charge(before.info ? before.info->pod.get() : nullptr, -1);
        charge(after.info ? after.info->pod.get() : nullptr, +1);
    }

    void objectChanged(const ObjectPtr& before, const ObjectPtr& after) override {
        if ((after ? after : before)->kind == Kind::ResourceQuota) {
            m_byNamespace.clear();
            m_isStale = true;
        }
        charge(objectCast<PersistentVolumeClaim>(before.get()), -1);
        charge(objectCast<PersistentVolumeClaim>(after.get()), +1);
    }

private:
    void recount() {
        for (const ResourceQuota* quota : m_cluster.all<ResourceQuota>())
            m_byNamespace[quota->meta.ns].push_back({quota, {}});
        if (m_byNamespace.empty())
            return;
        for (const PodRecord& pod : m_cluster.pods())
            podChanged({}, pod);
        for (const PersistentVolumeClaim* claim : m_cluster.all<PersistentVolumeClaim>())
            charge(claim, +1);
    }

    template <typename Charged>
    void charge(const Charged* object, int sign) {
        const auto accounts = object ? m_byNamespace.find(object->meta.ns) : m_byNamespace.end();
        if (accounts == m_byNamespace.end())
            return;
        const ResourceList amounts = chargeOf(*object);
        for (QuotaAccount& account : accounts->second) {
            if (!isChargedTo(*account.quota, *object))
                continue;
            for (const auto& [resource, amount] : amounts) {
                const Quantity used = account.used.get(resource);
                if (account.quota->hard.contains(resource))
                    account.used[resource] = sign > 0 ? used + amount : used - amount;
            }
        }
    }

    const Cluster& m_cluster;
    std::unordered_map<Symbol, std::vector<QuotaAccount>> m_byNamespace;
    bool m_isStale = true;
};

std::vector<QuotaShortfall> entriesByName(const QuotaAccount& account, const ResourceList& charge) {
    std::vector<QuotaShortfall> entries;
    for (const auto& [resource, hard] : account.quota->hard)
        entries.push_back({resource, charge.get(resource), account.used.get(resource), hard});
    std::ranges::sort(entries, Symbol::ByText{}, &QuotaShortfall::resource);
    return entries;
}

/// The containers that leave out an amount which this entry of `hard` makes compulsory.
std::set<std::string> containersLacking(const PodSpec& spec, std::string_view entry) {
    const bool isLimit = entry.starts_with("limits.");
    const std::string_view name = isLimit || entry.starts_with("requests.") ? entry.substr(entry.find('.') + 1) : entry;
    std::set<std::string> lacking;
    if (!isOneOf(name, {"cpu", "memory"}) || !spec.resources.requests.empty() || !spec.resources.limits.empty())
        return lacking;
    for (const auto* containers : {&spec.containers, &spec.initContainers})
        for (const Container& container : *containers)
            if (!(isLimit ? container.resources.limits : container.resources.requests).contains(Symbol(name)))
                lacking.insert(container.name.str());
    return lacking;
}

RefusalPtr missingAmounts(const QuotaAccount& account, const Pod& pod) {
    Refusal refusal{
        .cause = Refusal::Cause::QuotaNeedsAmounts, .field = "spec.containers", .object = account.quota->ref()};
    std::vector<std::string> parts;
    for (const QuotaShortfall& entry : entriesByName(account, {})) {
        if (const auto lacking = containersLacking(pod.spec, entry.resource.str()); !lacking.empty()) {
            parts.push_back(fmt::format("{} for: {}", entry.resource, fmt::join(lacking, ",")));
            refusal.amounts.push_back(entry);
        }
    }
    if (parts.empty())
        return nullptr;
    refusal.message =
        fmt::format("failed quota: {}: must specify {}", account.quota->meta.name, fmt::join(parts, "; "));
    return std::make_shared<Refusal>(std::move(refusal));
}

RefusalPtr exceededAmounts(const QuotaAccount& account, const ResourceList& charge) {
    Refusal refusal{.cause = Refusal::Cause::QuotaExceeded,
                    .object = account.quota->ref(),
                    .amounts = entriesByName(account, charge)};
    std::erase_if(refusal.amounts, [](const QuotaShortfall& entry) {
        return entry.requested.isZero() || entry.used + entry.requested <= entry.hard;
    });
    if (refusal.amounts.empty())
        return nullptr;
    const auto spell = [&](Quantity QuotaShortfall::* which) {
        std::vector<std::string> parts;
        parts.reserve(refusal.amounts.size());
        for (const QuotaShortfall& entry : refusal.amounts)
            parts.push_back(fmt::format("{}={}", entry.resource, (entry.*which).toString()));
        return fmt::to_string(fmt::join(parts, ","));
    };
    refusal.message =
        fmt::format("exceeded quota: {}, requested: {}, used: {}, limited: {}", account.quota->meta.name,
                    spell(&QuotaShortfall::requested), spell(&QuotaShortfall::used), spell(&QuotaShortfall::hard));
    return std::make_shared<Refusal>(std::move(refusal));
}

template <typename Charged, typename Check>
RefusalPtr firstQuotaRefusal(const Cluster& cluster, const Charged& object, Check check) {
    for (const QuotaAccount& account : cluster.index<QuotaAccounts>().of(object.meta.ns))
        if (RefusalPtr refusal = isChargedTo(*account.quota, object) ? check(account) : nullptr)
            return refusal;
    return nullptr;
}

} // namespace

ResourceList quotaUsage(const Cluster& cluster, const ResourceQuota& quota) {
    for (const QuotaAccount& account : cluster.index<QuotaAccounts>().of(quota.meta.ns))
        if (account.quota->meta.name == quota.meta.name)
            return account.used;
    return {};
}

std::vector<ResourceList> quotaUsages(const Cluster& cluster, Symbol ns) {
    std::vector<ResourceList> usages;
    for (const QuotaAccount& account : cluster.index<QuotaAccounts>().of(ns))
        usages.push_back(account.used);
    return usages;
}

bool hasQuotaUsages(const Cluster& cluster, Symbol ns, std::span<const ResourceList> usages) {
    return std::ranges::equal(cluster.index<QuotaAccounts>().of(ns), usages, {}, &QuotaAccount::used);
}

RefusalPtr quotaRefusal(const Cluster& cluster, const Pod& pod) {
    if (RefusalPtr refusal =
            firstQuotaRefusal(cluster, pod, [&](const QuotaAccount& account) { return missingAmounts(account, pod); }))
        return refusal;
    return firstQuotaRefusal(cluster, pod,
                             [&](const QuotaAccount& account) { return exceededAmounts(account, chargeOf(pod)); });
}

RefusalPtr quotaRefusal(const Cluster& cluster, const PersistentVolumeClaim& claim) {
    return firstQuotaRefusal(cluster, claim,
                             [&](const QuotaAccount& account) { return exceededAmounts(account, chargeOf(claim)); });
}

std::vector<const ResourceQuota*> quotasOf(const Cluster& cluster, Symbol ns) {
    std::vector<const ResourceQuota*> quotas;
    for (const QuotaAccount& account : cluster.index<QuotaAccounts>().of(ns))
        quotas.push_back(account.quota);
    return quotas;
}

bool isPodQuotaResource(Symbol resource) {
    const std::string& name = resource.str();
    return isOneOf(name, {"pods", "cpu", "memory", "ephemeral-storage"}) || isHugePagesName(resource) ||
           name.starts_with("limits.") || (name.starts_with("requests.") && name != "requests.storage");
}

} // namespace schedlab
