#include "core/framework/cause_words.h"

#include "core/api/storage.h"
#include "core/framework/resources.h"

#include <fmt/ranges.h>

#include <array>

namespace schedlab {
namespace {

class CauseWords {
public:
    explicit CauseWords(Symbol ns) : m_ns(ns) {}

    std::string operator()(const cause::Cordon& /*cordon*/) const { return "Cordoned"; }
    std::string operator()(const cause::UntoleratedTaint& found) const { return "Taint " + toString(found.taint); }

    std::string operator()(const cause::NodeLabel& label) const {
        return "nodeSelector wants " +
               describeMiss({label.key, Operator::In, {label.wanted}}, label.actual ? &*label.actual : nullptr);
    }

    std::string operator()(const cause::NodeAffinityTerm& missed) const {
        return fmt::format("{} wants {}", ownerOf(missed), describeMiss(missed));
    }

    std::string operator()(const cause::Shortage& shortage) const {
        if (shortage.resource == names::pods)
            return fmt::format("Full: runs {} and allows {}", counted(shortage.used, "pod"), shortage.allocatable);
        return "Needs " + describeShortage(shortage);
    }

    std::string operator()(const cause::PortTaken& taken) const {
        return fmt::format("Host port {} is taken by {}", describePort(taken.ip, taken.port, taken.protocol),
                           taken.holder.name);
    }

    std::string operator()(const cause::Spread& spread) const {
        const Symbol key = spread.constraint.topologyKey;
        if (spread.problem == cause::Spread::Problem::NoLabel)
            return fmt::format("Spreading goes by the label {}, which it lacks", key);
        return fmt::format("Skew {} over {}: {} would have {}, against {}", spread.skew(), spread.constraint.maxSkew,
                           describeDomain(key, spread.domain), spread.peers, describeFewest(spread));
    }

    std::string operator()(const cause::PodAffinity& affinity) const {
        using enum cause::PodAffinity::Problem;
        const std::string selector = toString(affinity.selector);
        const std::string where = describeDomain(affinity.term.topologyKey, affinity.domain);
        switch (affinity.problem) {
        case NoLabel:
            return fmt::format("Pod affinity goes by the label {}, which it lacks", affinity.term.topologyKey);
        case Avoids:
            return fmt::format("Avoids {}; {} has {}", selector, where, firstOf(affinity.pods));
        case Repelled:
            return fmt::format("{} keeps {} out of {}", firstOf(affinity.pods), selector, where);
        default:
            return fmt::format("Needs a pod with {} nearby; {} has none", selector, where);
        }
    }

    std::string operator()(const cause::VolumeClaim& found) const {
        using enum cause::VolumeClaim::Problem;
        const Symbol claim = found.claim;
        const auto unbound = [claim](std::string_view why) {
            return fmt::format("Claim {} has no volume: none suits it, and {}", claim, why);
        };
        switch (found.problem) {
        case Missing:
            return fmt::format("Claim {} does not exist{}{}", claim, m_ns.empty() ? "" : " in namespace ", m_ns);
        case Deleting:
            return fmt::format("Claim {} is being deleted", claim);
        case NotOwned:
            return fmt::format("Claim {} exists, but was not made for this pod", claim);
        case VolumeMissing:
            return fmt::format("Claim {} names volume {}, which does not exist", claim, found.volume);
        case VolumeUnsuitable:
            return fmt::format("Claim {} names volume {}, which {}", claim, found.volume, found.particulars);
        case ClassMissing:
            return unbound(fmt::format("StorageClass {} does not exist", found.storageClass));
        case NoClass:
        case NotProvisionable:
        case NotProvisionedYet:
            return unbound(found.particulars);
        case InUse:
            return fmt::format("Claim {} is ReadWriteOncePod, and pod {} uses it", claim, firstOf(found.pods));
        case VolumeElsewhere:
            return fmt::format("Volume {} of claim {} needs {}", found.volume, claim, describeTerms(found.reach));
        case VolumeInOtherZone:
            return fmt::format("Volume {} is in {}", found.volume, found.particulars);
        case PromisedToNode:
            return fmt::format("Claim {} is being provisioned for node {}", claim, found.node);
        case NoVolumeHere:
            return fmt::format("No volume for claim {}: {}", claim, found.particulars);
        case ClassTopology:
            return fmt::format("Class {} provisions claim {} only where {}", found.storageClass, claim,
                               describeTerms(found.reach));
        case NoCapacity:
            break;
        }
        return fmt::format("Claim {} needs {}; class {} can make {} here", claim, found.request.toString(),
                           found.storageClass, found.capacity ? "at most " + found.capacity->toString() : "nothing");
    }

    std::string operator()(const cause::DiskTaken& taken) const {
        return fmt::format("Pod {} already mounts {} disk {}", taken.holder.name, toString(taken.type), taken.disk);
    }

    std::string operator()(const cause::AttachLimit& limit) const {
        return fmt::format("Adds {} of {}; {} of {} attached", counted(limit.adds, "volume"), limit.driver,
                           limit.attached, limit.limit);
    }

    std::string operator()(const cause::DriverMissing& missing) const {
        return fmt::format("The CSI driver {} is not installed on the node", missing.driver);
    }

    std::string operator()(const cause::DeviceClaim& found) const {
        using enum cause::DeviceClaim::Problem;
        const std::string needs = found.wanted > 0
                                      ? "Needs " + counted(found.wanted, found.deviceClass.str() + " device")
                                      : fmt::format("Needs all {} devices", found.deviceClass);
        switch (found.problem) {
        case TemplateMissing:
            return fmt::format("No claim has been made from template {}", found.claim);
        case Missing:
            return fmt::format("ResourceClaim {} does not exist", found.claim);
        case Deleting:
            return fmt::format("ResourceClaim {} is being deleted", found.claim);
        case NotOwned:
            return fmt::format("ResourceClaim {} belongs to another pod", found.claim);
        case BeingAllocated:
            return fmt::format("Claim {} is being allocated for another pod", found.claim);
        case ClassMissing:
            return fmt::format("DeviceClass {} does not exist", found.deviceClass);
        case SelectorFails:
            return fmt::format("A selector of request {} fails", found.request);
        case AllocatedElsewhere:
            return fmt::format("Claim {} has its devices already, out of this node's reach", found.claim);
        case NoDevices:
            return needs + "; the node has none";
        case Unselected:
            return fmt::format("{}; its selector matches {} here", needs,
                               found.matching == 0 ? "none" : fmt::format("only {}", found.matching));
        case TooFew:
            return fmt::format("{}; the node has only {}", needs, found.matching);
        case Taken:
            return fmt::format("{}; {} of {} {} free", needs, found.free, found.matching,
                               found.free == 1 ? "is" : "are");
        case Tainted:
            return fmt::format("{}; it does not tolerate {}", needs,
                               found.taint ? toString(*found.taint) : "their taints");
        case Constraint:
            return fmt::format("Too few free devices meet the constraint on {}", found.attribute);
        case Together:
            return "Each request fits alone, but there are too few devices for all of them";
        case TimedOut:
            break;
        }
        return "The search for devices runs out of time";
    }

    std::string operator()(const cause::FeaturesMissing& missing) const {
        return fmt::format("Its kubelet does not declare {}", fmt::join(missing.features, " or "));
    }

    std::string operator()(const cause::Other& other) const { return other.message; }

    static std::string_view ownerOf(const cause::NodeAffinityTerm& missed) {
        return missed.isAdded ? "The profile's addedAffinity" : "Node affinity";
    }

private:
    std::string firstOf(const std::vector<ObjectRef>& pods) const {
        if (pods.empty())
            return "another pod";
        return pods.front().ns == m_ns ? pods.front().name.str()
                                       : fmt::format("{}/{}", pods.front().ns, pods.front().name);
    }

    Symbol m_ns;
};

/// What `name` makes of each cause that is a T.
template <typename T, typename Name>
std::vector<std::string> namesOfCauses(std::span<const Cause> causes, Name name) {
    std::vector<std::string> texts;
    for (const Cause& each : causes)
        if (const T* found = std::get_if<T>(&each))
            texts.push_back(name(*found));
    return texts;
}

} // namespace

std::string describe(const Cause& cause, Symbol ns) {
    return std::visit(CauseWords(ns), cause);
}

std::string summarise(std::span<const Cause> causes, Symbol ns) {
    const auto taints =
        namesOfCauses<cause::UntoleratedTaint>(causes, [](const auto& found) { return toString(found.taint); });
    if (taints.size() > 1)
        return "Taints " + listed(taints);
    const auto alsoShort = namesOfCauses<cause::Shortage>(causes.subspan(1), [](const cause::Shortage& shortage) {
        return shortage.resource == names::pods ? std::string("pod slots") : shortage.resource.str();
    });
    if (!alsoShort.empty())
        return fmt::format("{}; also short of {}", describe(causes.front(), ns), listed(alsoShort));
    if (const auto* first = std::get_if<cause::NodeAffinityTerm>(&causes.front())) {
        const auto terms = std::ranges::count_if(causes, [first](const Cause& each) {
            const auto* other = std::get_if<cause::NodeAffinityTerm>(&each);
            return other && other->isAdded == first->isAdded;
        });
        if (terms > 1)
            return fmt::format("{} has {} terms, and it meets none", CauseWords::ownerOf(*first), terms);
    }
    return describe(causes.front(), ns);
}

Explanation explainCauses(std::vector<Cause> causes, Symbol ns, std::string whenNone) {
    Explanation explanation{causes.empty() ? std::move(whenNone) : summarise(causes, ns)};
    explanation.causes = std::move(causes);
    return explanation;
}

std::vector<Cause> orMessage(std::vector<Cause> causes, Status status) {
    if (causes.empty())
        causes.emplace_back(cause::Other{status.message()});
    return causes;
}

std::string describeMiss(const Requirement& requirement, const Symbol* value) {
    const bool comparesNumbers = requirement.op == Operator::Gt || requirement.op == Operator::Lt;
    if (comparesNumbers && !labelAsInteger(requirement.values.front().str()))
        return fmt::format("{}, which no node can meet: {} is not a whole number", toString(requirement),
                           requirement.values.front());
    if (!value)
        return fmt::format("{}; has no such label", toString(requirement));
    const bool isNumber = !comparesNumbers || labelAsInteger(value->str());
    return fmt::format("{}; has {}{}", toString(requirement), value->empty() ? "it empty" : value->str(),
                       isNumber ? "" : ", not a whole number");
}

std::string describeMiss(const cause::NodeAffinityTerm& missed) {
    const auto& [expressions, fields] = missed.unmet;
    if (expressions.empty() && fields.empty())
        return "an empty term, which matches no node";
    return describeMiss((expressions.empty() ? fields : expressions).front(),
                        missed.actual ? &*missed.actual : nullptr);
}

std::string describeShortage(const cause::Shortage& shortage) {
    const auto text = [&](std::int64_t amount) { return formatAmount(shortage.resource, amount); };
    const std::string needs = fmt::format("{} {}", text(shortage.requested), shortage.resource);
    if (shortage.exceedsNode())
        return fmt::format("{}; the node has {}", needs,
                           shortage.allocatable == 0 ? "none" : "only " + text(shortage.allocatable));
    return fmt::format("{}; {} of {} is free", needs, shortage.free() == 0 ? "none" : text(shortage.free()),
                       text(shortage.allocatable));
}

std::string describePort(Symbol ip, std::int32_t port, Protocol protocol) {
    constexpr std::array protocols{"TCP", "UDP", "SCTP"};
    return fmt::format("{}{}{}/{}", ip, ip.empty() ? "" : ":", port, protocols[static_cast<std::size_t>(protocol)]);
}

std::string describeDomain(Symbol key, Symbol value) {
    if (key == names::hostnameLabel)
        return value.str();
    if (key != names::zoneLabel)
        return fmt::format("{}={}", key, value);
    return value.str().starts_with("zone") ? value.str() : fmt::format("zone {}", value);
}

std::string describeFewest(const cause::Spread& spread) {
    if (spread.problem == cause::Spread::Problem::TooFewDomains)
        return fmt::format("0, as only {} of the minDomains {} exist", spread.eligibleDomains,
                           spread.constraint.minDomains.value_or(1));
    return fmt::format("{} in {}", spread.fewest, describeDomain(spread.constraint.topologyKey, spread.emptiestDomain));
}

std::string describeTerms(const NodeSelector& selector) {
    std::vector<std::string> terms;
    terms.reserve(selector.terms.size());
    for (const NodeSelectorTerm& term : selector.terms)
        terms.push_back(toString(term));
    return fmt::to_string(fmt::join(terms, " or "));
}

} // namespace schedlab
