#pragma once

#include "core/framework/plugin.h"

namespace schedlab {

/// Asks the API server to set the pod's nodeName, which the simulated one always does.
class DefaultBinder final : public BindPlugin {
public:
    Status bind(BindingCycle& /*binding*/) const override { return Status::success(); }
};

} // namespace schedlab
