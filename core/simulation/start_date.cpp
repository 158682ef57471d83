#include "core/simulation/start_date.h"

#include "core/api/node.h"
#include "core/api/pod.h"

namespace schedlab {

Timestamp latestTimestamp(std::span<const ObjectPtr> objects) {
    Timestamp latest;
    const auto note = [&](std::optional<Timestamp> time) { latest = std::max(latest, time.value_or(latest)); };
    for (const ObjectPtr& object : objects) {
        note(object->meta.creationTimestamp);
        if (const auto* pod = objectCast<Pod>(object.get())) {
            note(pod->status.startTime);
            // A deletionTimestamp is the end of the grace period, so it may lie ahead.
            if (const auto grace = pod->meta.deletionGracePeriodSeconds; grace && pod->meta.deletionTimestamp)
                note(*pod->meta.deletionTimestamp - boundedSeconds(*grace));
        } else if (const auto* node = objectCast<Node>(object.get())) {
            note(node->lastHeartbeat);
            for (const auto& [key, time] : node->evictingSince)
                note(time);
        }
    }
    return latest;
}

} // namespace schedlab
