// A diagnosis as sections and as JSON.
#pragma once

#include "core/questions/common/section.h"
#include "core/questions/diagnose/problem.h"

namespace schedlab {

/// "Deployment shop/web: 5 of 14 pods are pending".
std::string headline(const Problem& problem);
/// The cause under that headline, with a row for each pool that the workload is meant for and one line for the rest.
Section causeSection(const Problem& problem);
/// One for each remedy, with its commands, after one for the caveat if there is any.
Sections remedySections(const std::vector<Remedy>& remedies, const std::string& caveat);
Section placementSection(const Placement& placement);

Value toValue(const RootCause& cause);
Value toValue(const Remedy& remedy);
Value toValue(const Problem& problem);
Value toValue(const Placement& placement);

} // namespace schedlab
