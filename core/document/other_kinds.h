#pragma once

#include "core/text/field.h"

namespace schedlab {

/// Reports what there is to say about an object that has no decoder: a slip in its kind or apiVersion, a version
/// that Kubernetes has removed, or an effect on scheduling that is not modelled. Most get nothing.
void adviseOnOtherKind(const Field& object, std::string_view apiVersion, std::string_view kind);

} // namespace schedlab
