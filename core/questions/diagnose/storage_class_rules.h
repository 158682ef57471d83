// Claims whose StorageClass is missing, and the class that a new claim should have.
#pragma once

#include "core/api/storage.h"
#include "core/questions/diagnose/case.h"

namespace schedlab::diagnosis {

/// In the workload's namespace; null when there is none.
ClaimPtr claimNamed(const Case& stuck, Symbol name);
/// Its controller makes it, from a template that a change to the claim does not reach.
bool isFromTemplate(const Case& stuck, Symbol claim);
/// Its volumes are file shares, which several nodes can mount, and not disks.
bool makesShares(Symbol driver);
/// The class that a new claim is best served by; null when none can provision.
const StorageClass* usualClass(const Case& stuck, bool isShared = false);

void blameMissingStorageClass(const Case& stuck, const cause::VolumeClaim& found, Findings& findings);
void blameNoClass(const Case& stuck, const cause::VolumeClaim& found, Findings& findings);

} // namespace schedlab::diagnosis
