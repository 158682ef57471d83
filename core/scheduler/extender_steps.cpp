#include "core/scheduler/extender_steps.h"

#include "core/extenders/extender.h"

namespace schedlab {

void addExtenderCalls(CycleDetail& detail, const Framework& framework, const SchedulingCycle& decision) {
    if (!decision.extenderSession)
        return;
    detail.extenderCalls = decision.extenderSession->calls();
    std::vector<Step>& steps = detail.steps;
    for (const Extender* extender : framework.extenders) {
        const auto stepAt = [&](ExtensionPoint point) {
            return std::ranges::find_if(
                steps, [&](const Step& step) { return step.point == point && step.plugin == extender->name(); });
        };
        if (const auto filter = stepAt(ExtensionPoint::Filter); filter != steps.end())
            filter->status = Status::skip();
        for (const ExtenderCall& call : detail.extenderCalls) {
            if (call.extender != extender->name())
                continue;
            auto step = stepAt(call.point);
            if (step == steps.end()) // Preemption asks it on the way, and nothing comes after PostFilter.
                step = steps.insert(step, {call.point, call.extender});
            step->notes.push_back(call.summary());
            step->status = Status::success();
            const std::string failure = extender->failureAt(decision.state, call.point);
            if (failure.empty())
                continue;
            const bool isFatal = call.point == ExtensionPoint::Filter && !extender->settings().ignorable;
            step->status = isFatal ? Status::error(failure) : Status::skip();
            step->notes.push_back(fmt::format("The call failed{}: {}", isFatal ? "" : ", and is ignored", failure));
        }
    }
}

} // namespace schedlab
