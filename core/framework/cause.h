// Every way in which a plugin rejects a pod, with its operands. Plain words and remedies are made from these,
// so that nothing is read back out of a message. All are values that outlive the cycle.
#pragma once

#include "core/api/affinity.h"
#include "core/api/pod.h"
#include "core/api/selector.h"
#include "core/api/taint.h"

#include <cstdint>
#include <optional>
#include <string>
#include <variant>
#include <vector>

namespace schedlab {
namespace cause {

/// The node is unschedulable, and the pod does not tolerate that.
struct Cordon {};

/// One for each taint that keeps the pod off.
struct UntoleratedTaint {
    Taint taint;
    /// A toleration of the pod with the taint's key, but another value or effect.
    std::optional<Toleration> nearMiss;
};

/// One for each entry of `spec.nodeSelector` that the node fails.
struct NodeLabel {
    Symbol key;
    Symbol wanted;
    /// None when the node lacks the label.
    std::optional<Symbol> actual;
    /// Set when this RuntimeClass put the entry there, not the pod's author.
    Symbol runtimeClass;
};

/// Required node affinity of which the node meets no term: one for each term, and meeting any one is enough.
struct NodeAffinityTerm {
    /// Its place in `nodeSelectorTerms`.
    std::size_t index = 0;
    NodeSelectorTerm term;
    /// The requirements of the term that the node fails. At PreFilter, the `matchFields` that name other nodes.
    NodeSelectorTerm unmet;
    /// The node's value for the first of those; none when it lacks the label.
    std::optional<Symbol> actual;
    /// The term is in the profile's `addedAffinity`, not in the pod.
    bool isAdded = false;
};

/// One for each resource that is short. Amounts are the scheduler's: thousandths for CPU, whole units for the rest.
/// A node without a free pod slot is short of the resource `pods`.
struct Shortage {
    Symbol resource;
    std::int64_t requested = 0;
    std::int64_t used = 0;
    std::int64_t allocatable = 0;

    std::int64_t free() const { return used < allocatable ? allocatable - used : 0; }
    bool exceedsNode() const { return requested > allocatable; }
};

/// One for each host port and pod that holds it.
struct PortTaken {
    /// Empty for 0.0.0.0.
    Symbol ip;
    Protocol protocol = Protocol::TCP;
    std::int32_t port = 0;
    ObjectRef holder;
};

/// One for each DoNotSchedule constraint that the node fails.
struct Spread {
    enum class Problem {
        /// The node lacks the label `topologyKey`; the counts are then 0.
        NoLabel,
        Skew,
        /// A skew against 0, because fewer domains are eligible than `minDomains`.
        TooFewDomains,
    };
    Problem problem = Problem::Skew;
    TopologySpreadConstraint constraint;
    /// Its place in `topologySpreadConstraints`; none for a default constraint of the profile.
    std::optional<std::size_t> index;
    /// The node's value of the label, and the peers that it would have, with this pod.
    Symbol domain;
    std::int64_t peers = 0;
    /// The eligible domain with the fewest peers, and the number that the skew is taken against.
    Symbol emptiestDomain;
    std::int64_t fewest = 0;
    std::int64_t eligibleDomains = 0;
    /// The first few peers in the node's domain.
    std::vector<ObjectRef> pods;

    std::int64_t skew() const { return peers - fewest; }
};

/// One for each required term between pods that the node fails.
struct PodAffinity {
    enum class Problem {
        /// The pod's affinity goes by a label that the node lacks.
        NoLabel,
        /// The pod's affinity finds no pod in the node's domain, though there is one elsewhere.
        NoneNearby,
        /// The pod's affinity finds no pod in the whole cluster.
        NoneAnywhere,
        /// The pod's own anti-affinity finds `pods` there.
        Avoids,
        /// The term is the anti-affinity of `pods`, and it selects this pod.
        Repelled,
    };
    Problem problem = Problem::NoneNearby;
    PodAffinityTerm term;
    /// Its place among the pod's required terms of that kind; 0 for Repelled.
    std::size_t index = 0;
    /// What the other pods must match. For affinity, that is the selectors of all the terms at once.
    LabelSelector selector;
    /// The node's value of the term's topologyKey.
    Symbol domain;
    /// How many pods in the domain are in the way, and the first few of them.
    std::int64_t count = 0;
    std::vector<ObjectRef> pods;
};

/// A PersistentVolumeClaim that cannot serve the pod, anywhere or on this node.
struct VolumeClaim {
    enum class Problem {
        // On every node.
        Missing,
        Deleting,
        /// An ephemeral volume's claim exists, but was made for another pod.
        NotOwned,
        /// It names a volume that does not exist.
        VolumeMissing,
        /// It names a volume that does not suit it, or that another claim has.
        VolumeUnsuitable,
        /// These four are unbound and do not wait for a pod, and no volume suits them.
        NoClass,
        ClassMissing,
        /// The class has no provisioner, or the claim has a selector, which provisioners refuse.
        NotProvisionable,
        NotProvisionedYet,
        /// It is ReadWriteOncePod, and `pods` use it.
        InUse,

        // On this node.
        /// Its volume's node affinity, `reach`, leaves the node out.
        VolumeElsewhere,
        /// Its volume's zone or region label, as `reach`, leaves the node out.
        VolumeInOtherZone,
        /// It is being provisioned for `node`.
        PromisedToNode,
        /// No free volume here suits it, and its class has no provisioner.
        NoVolumeHere,
        /// Its class's allowedTopologies, as `reach`, leave the node out.
        ClassTopology,
        /// No CSIStorageCapacity here has room for it.
        NoCapacity,
    };
    Problem problem = Problem::Missing;
    /// In the pod's namespace.
    Symbol claim;
    /// Each is empty where there is none.
    Symbol volume;
    Symbol storageClass;
    NodeSelector reach;
    Symbol node;
    std::vector<ObjectRef> pods;
    /// For NoCapacity: what the claim asks for, and the most that can be made here.
    Quantity request;
    std::optional<Quantity> capacity;
    /// A clause that only adds to the words, such as why the nearest volume does not suit. Nothing is decided by it.
    std::string particulars;
};

/// A disk that the pod names in its own spec, and that a pod on the node mounts.
struct DiskTaken {
    /// The name in `spec.volumes`.
    Symbol volume;
    Symbol disk;
    ObjectRef holder;
    VolumeType type = VolumeType::Other;
};

struct AttachLimit {
    /// The CSI driver; or, for a limit in the node's allocatable, the resource.
    Symbol driver;
    std::int64_t adds = 0;
    std::int64_t attached = 0;
    std::int64_t limit = 0;
    /// The pods and VolumeAttachments that take up the limit.
    std::vector<ObjectRef> holders;
};

/// The node's CSINode lacks a driver that the pod's volumes need.
struct DriverMissing {
    Symbol driver;
};

/// A ResourceClaim that cannot be had, anywhere or on this node.
struct DeviceClaim {
    enum class Problem {
        // On every node.
        /// No claim was made from the template that `claim` names.
        TemplateMissing,
        Missing,
        Deleting,
        NotOwned,
        BeingAllocated,
        ClassMissing,
        /// A selector gives an error, which ends the attempt.
        SelectorFails,

        // On this node.
        /// The claim has its devices already, out of this node's reach.
        AllocatedElsewhere,
        /// The node has no device of the class.
        NoDevices,
        /// It has some, and the request's selectors leave too few.
        Unselected,
        /// It has too few, even with all of them free.
        TooFew,
        /// It has enough, and `holders` have too many of them, or of their capacity or counters.
        Taken,
        /// It has enough, and the request does not tolerate `taint`.
        Tainted,
        /// Too few free devices agree, or differ, in `attribute`.
        Constraint,
        /// Each request fits alone, but not all together.
        Together,
        TimedOut,
    };
    Problem problem = Problem::NoDevices;
    /// In the pod's namespace.
    Symbol claim;
    /// Each is empty, or 0, where the problem has none.
    Symbol request;
    Symbol deviceClass;
    std::int64_t wanted = 0;
    std::int64_t matching = 0;
    std::int64_t free = 0;
    Symbol attribute;
    std::optional<Taint> taint;
    /// The claims that hold devices which would do.
    std::vector<ObjectRef> holders;
};

/// The node's `status.declaredFeatures` lacks these.
struct FeaturesMissing {
    std::vector<Symbol> features;
};

/// A rejection with no operands that Schedlab knows: an error, an extender's, or that of a plugin of the user's.
struct Other {
    std::string message;
};

} // namespace cause

using Cause =
    std::variant<cause::Cordon, cause::UntoleratedTaint, cause::NodeLabel, cause::NodeAffinityTerm, cause::Shortage,
                 cause::PortTaken, cause::Spread, cause::PodAffinity, cause::VolumeClaim, cause::DiskTaken,
                 cause::AttachLimit, cause::DriverMissing, cause::DeviceClaim, cause::FeaturesMissing, cause::Other>;

} // namespace schedlab
