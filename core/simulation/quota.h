// ResourceQuota: what the objects of a namespace use, and what the API server refuses.
#pragma once

#include "core/api/policy.h"
#include "core/api/refusal.h"
#include "core/framework/cluster.h"

namespace schedlab {

/// The quota's `status.used`, worked out from the cluster's pods and claims.
ResourceList quotaUsage(const Cluster& cluster, const ResourceQuota& quota);
/// That of each quota of the namespace, by name.
std::vector<ResourceList> quotaUsages(const Cluster& cluster, Symbol ns);
/// Whether quotaUsages() would give these.
bool hasQuotaUsages(const Cluster& cluster, Symbol ns, std::span<const ResourceList> usages);

/// Null when every quota has room for the new object. The pod must have passed the rest of admission.
RefusalPtr quotaRefusal(const Cluster& cluster, const Pod& pod);
RefusalPtr quotaRefusal(const Cluster& cluster, const PersistentVolumeClaim& claim);

/// Those of the namespace, by name.
std::vector<const ResourceQuota*> quotasOf(const Cluster& cluster, Symbol ns);

/// Whether this entry of `hard` limits the pods that have not finished.
bool isPodQuotaResource(Symbol resource);

} // namespace schedlab
