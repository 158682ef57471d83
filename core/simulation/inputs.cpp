#include "core/simulation/inputs.h"

#include "core/extenders/demo_extender.h"

namespace schedlab {

bool Inputs::allows(const config::Extender& extender) const {
    return isDemoExtender(extender) || std::ranges::count(allowedExtenders, extender.urlPrefix) > 0;
}

} // namespace schedlab
