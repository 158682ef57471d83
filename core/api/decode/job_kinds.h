#pragma once

#include "core/api/workloads.h"
#include "core/text/field.h"

namespace schedlab {

void decodeJob(const Field& object, Job& job);
void decodeCronJob(const Field& object, CronJob& cronJob);

} // namespace schedlab
