#pragma once

#include "core/framework/cluster_change.h"

#include <string_view>
#include <vector>

namespace schedlab {

/// A change that might let a rejected pod in, as the queue offers it to the plugins that rejected the pod.
struct ClusterEvent {
    /// For a pod: `before` is null when it has just been bound, and `after` when it has left its node.
    /// The only events about a pending pod are updates of the rejected pod itself, and the end of a nomination.
    const Object* before = nullptr;
    const Object* after = nullptr;
    /// For a pod: the node that it is on, was on, or was nominated to; noNode for the rejected pod itself.
    NodeIndex node = noNode;

    Kind kind() const { return (after ? after : before)->kind; }
    /// Null unless the event is about a T that exists before it, or after it.
    template <typename T>
    const T* old() const {
        return objectCast<T>(before);
    }
    template <typename T>
    const T* now() const {
        return objectCast<T>(after);
    }
    bool isPodLeaving() const { return kind() == Kind::Pod && !after; }
    bool isOwnUpdate() const { return kind() == Kind::Pod && before && node == noNode; }
};

/// The events that a plugin wants to be asked about.
struct EventInterest {
    /// Any change to objects of these kinds, other than Pod.
    std::vector<Kind> kinds;
    bool podArriving = false;
    bool podLeaving = false;
    /// Another pod has been made and is pending. Such an event has no `before` and no node.
    bool podQueued = false;
    /// What the pod waits for, to follow "waits for": "room on a node".
    std::string_view waitsFor;
};

} // namespace schedlab
