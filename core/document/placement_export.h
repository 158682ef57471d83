#pragma once

#include "core/api/pod.h"
#include "core/document/document.h"

namespace schedlab {

struct Run;

/// A pod that exists at the end of a run.
struct PodPlacement {
    PodPtr pod;
    /// Empty while it is pending.
    Symbol node;
};

/// Every pod that exists when the run ends, in the order in which they were made.
std::vector<PodPlacement> finalPlacement(const Run& run);

/// The document as one YAML text in which every placed pod has its `nodeName`. Pods that controllers made are written
/// out from their templates, and pods that are not in `pods`, such as victims, are left out.
/// `volumes` are PersistentVolumes as they ended: one that a claim has taken stays reserved for that claim.
std::string exportPlacement(const Document& document, std::span<const PodPlacement> pods,
                            std::span<const ObjectPtr> volumes = {});
/// The same for the end of a run of this document. It reads only the document's files, so it may run on a worker
/// while those stay as they are. Empty if it is stopped.
std::string exportPlacement(const Document& document, const Run& run, const std::stop_token& stop = {});

} // namespace schedlab
