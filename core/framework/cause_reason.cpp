#include "core/framework/cause_reason.h"

#include "core/base/behaviour.h"

#include <fmt/ranges.h>

namespace schedlab {
namespace {

class SchedulerWords {
public:
    explicit SchedulerWords(const Release& release) : m_release(release) {}

    std::string operator()(const cause::Cordon& /*cordon*/) const { return "node(s) were unschedulable"; }

    std::string operator()(const cause::UntoleratedTaint& found) const {
        if (m_release.has(Behaviour::TaintMessageWithoutTaint))
            return "node(s) had untolerated taint(s)";
        return fmt::format("node(s) had untolerated taint {{{}: {}}}", found.taint.key, found.taint.value);
    }

    std::string operator()(const cause::NodeLabel& /*label*/) const { return (*this)(cause::NodeAffinityTerm()); }

    std::string operator()(const cause::NodeAffinityTerm& missed) const {
        return missed.isAdded ? "node(s) didn't match scheduler-enforced node affinity"
                              : "node(s) didn't match Pod's node affinity/selector";
    }

    std::string operator()(const cause::Shortage& shortage) const {
        return shortage.resource == names::pods ? "Too many pods" : "Insufficient " + shortage.resource.str();
    }

    std::string operator()(const cause::PortTaken& /*taken*/) const {
        return "node(s) didn't have free ports for the requested pod ports";
    }

    std::string operator()(const cause::Spread& spread) const {
        return fmt::format("node(s) didn't match pod topology spread constraints{}",
                           spread.problem == cause::Spread::Problem::NoLabel ? " (missing required label)" : "");
    }

    std::string operator()(const cause::PodAffinity& affinity) const {
        switch (affinity.problem) {
        case cause::PodAffinity::Problem::Avoids:
            return "node(s) didn't match pod anti-affinity rules";
        case cause::PodAffinity::Problem::Repelled:
            return "node(s) didn't satisfy existing pods anti-affinity rules";
        default:
            return "node(s) didn't match pod affinity rules";
        }
    }

    std::string operator()(const cause::VolumeClaim& found) const {
        using enum cause::VolumeClaim::Problem;
        switch (found.problem) {
        case VolumeMissing:
            return "node(s) unavailable due to one or more pvc(s) bound to non-existent pv(s)";
        case InUse:
            return m_release.has(Behaviour::ReadWriteOncePodMessageSaysInUse)
                       ? "node(s) unavailable due to PersistentVolumeClaim with ReadWriteOncePod access mode already "
                         "in-use by another pod"
                       : "node has pod using PersistentVolumeClaim with the same name and ReadWriteOncePod access mode";
        case VolumeElsewhere:
            return m_release.has(Behaviour::VolumeAffinityMessageNamesVolume)
                       ? "node(s) didn't match PersistentVolume's node affinity"
                       : "node(s) had volume node affinity conflict";
        case VolumeInOtherZone:
            return "node(s) had no available volume zone";
        case PromisedToNode:
        case NoVolumeHere:
        case ClassTopology:
            return "node(s) didn't find available persistent volumes to bind";
        case NoCapacity:
            return "node(s) did not have enough free storage";
        default:
            return {};
        }
    }

    std::string operator()(const cause::DiskTaken& /*taken*/) const { return "node(s) had no available disk"; }
    std::string operator()(const cause::AttachLimit& /*limit*/) const { return "node(s) exceed max volume count"; }

    std::string operator()(const cause::DriverMissing& missing) const {
        return missing.driver.str() + " CSI driver is not installed on the node";
    }

    std::string operator()(const cause::DeviceClaim& /*claim*/) const { return {}; }

    std::string operator()(const cause::FeaturesMissing& missing) const {
        if (m_release.has(Behaviour::DeclaredFeaturesMessageWithoutNames))
            return "node(s) didn't match Pod's required features";
        return fmt::format("node declared features check failed - unsatisfied requirements: {}",
                           fmt::join(missing.features, ", "));
    }

    std::string operator()(const cause::Other& other) const { return other.message; }

private:
    const Release& m_release;
};

} // namespace

Reason reasonFor(const Cause& cause, const Release& release) {
    return Reason(std::visit(SchedulerWords(release), cause));
}

} // namespace schedlab
