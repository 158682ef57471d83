#pragma once

#include "core/base/symbol.h"

/// Well-known resource names, label keys and taint keys.
namespace schedlab::names {

inline const Symbol cpu{"cpu"};
inline const Symbol memory{"memory"};
inline const Symbol ephemeralStorage{"ephemeral-storage"};
inline const Symbol pods{"pods"};
inline const Symbol storage{"storage"};

inline const Symbol defaultNamespace{"default"};
inline const Symbol defaultScheduler{"default-scheduler"};
inline const Symbol metadataName{"metadata.name"};

inline const Symbol hostnameLabel{"kubernetes.io/hostname"};
inline const Symbol namespaceNameLabel{"kubernetes.io/metadata.name"};
inline const Symbol zoneLabel{"topology.kubernetes.io/zone"};
inline const Symbol regionLabel{"topology.kubernetes.io/region"};
inline const Symbol betaZoneLabel{"failure-domain.beta.kubernetes.io/zone"};
inline const Symbol betaRegionLabel{"failure-domain.beta.kubernetes.io/region"};
inline const Symbol instanceTypeLabel{"node.kubernetes.io/instance-type"};
inline const Symbol betaInstanceTypeLabel{"beta.kubernetes.io/instance-type"};

inline const Symbol unschedulableTaint{"node.kubernetes.io/unschedulable"};

} // namespace schedlab::names
