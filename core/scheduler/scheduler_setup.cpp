#include "core/scheduler/scheduler_setup.h"

#include "core/extenders/demo_extender.h"

namespace schedlab {

bool SchedulerSetup::allows(const config::Extender& extender) const {
    return isDemoExtender(extender) || std::ranges::count(allowedExtenders, extender.urlPrefix) > 0;
}

} // namespace schedlab
