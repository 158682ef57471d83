#pragma once

#include "core/scheduler/framework.h"

namespace schedlab {

/// Claims, disks and nominations belong to one pod, and messages may name it. Nor may it need a declared feature.
bool hasNothingOfItsOwn(const PodRecord& record);

/// Whether Kubernetes' own filters and its preemption are bound to say the same of two pending pods, as they are of
/// most replicas. False where in doubt.
bool filtersSeeAlike(const PodRecord& left, const PodRecord& right);

/// Whether the profile rejects pods by Kubernetes' own plugins alone. Any other may go by a pod's name.
bool rejectsAsStock(const Framework& framework);
/// Whether it has only stock plugins at PreScore and Score.
bool scoresAsStock(const Framework& framework);

} // namespace schedlab
