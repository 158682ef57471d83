#include "core/api/decode/pod_volumes.h"

#include "core/api/decode/common.h"

namespace schedlab {

std::vector<PodVolume> decodePodVolumes(const Field& field) {
    return field.list([](const Field& entry) {
        PodVolume volume;
        volume.name = decodeDnsLabel(entry["name"].required());
        if (const Field claim = entry["persistentVolumeClaim"])
            volume.claimName = claim.allow({"claimName", "readOnly"})["claimName"].required().symbol();
        return volume;
    });
}

} // namespace schedlab
