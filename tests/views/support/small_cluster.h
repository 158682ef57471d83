#pragma once

#include <QString>

namespace schedlab::testing {

/// Two nodes in two zones, a pod that is on the first, a pending pod and a Deployment of one, with comments and a
/// field that Schedlab does not read. It ends in a line break.
QString smallCluster();

} // namespace schedlab::testing
