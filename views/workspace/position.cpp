#include "views/workspace/position.h"

namespace schedlab {

Position Position::at(CycleDetailPtr detail, const Place& place) {
    if (!detail || detail->steps.empty())
        return {};
    const std::vector<Step>& steps = detail->steps;
    std::size_t found = place.point ? 0 : steps.size() - 1;
    for (std::size_t index = 0; place.point && index < steps.size() && steps[index].point <= *place.point; ++index) {
        found = index;
        if (steps[index].point == *place.point && steps[index].plugin == place.plugin)
            break;
    }
    return {std::move(detail), found};
}

Place Position::place() const {
    if (isAtCycleEnd())
        return {};
    return {step().point, stepIndex == endOfPoint(*detail, stepIndex) ? Symbol() : step().plugin};
}

bool Position::hasFinished(ExtensionPoint point) const {
    return isAtCycleEnd() || detail->steps[nextRealCall(*detail, stepIndex + 1)].point > point;
}

bool Position::hasRun(ExtensionPoint point, Symbol plugin) const {
    for (std::size_t index = 0; index < detail->steps.size(); ++index)
        if (detail->steps[index].point == point && detail->steps[index].plugin == plugin)
            return index <= stepIndex;
    return hasFinished(point);
}

bool isRealCall(const Step& step) {
    return !step.status.isSkip() || (step.point != ExtensionPoint::Filter && step.point != ExtensionPoint::Score &&
                                     step.point != ExtensionPoint::NormalizeScore);
}

std::size_t nextRealCall(const CycleDetail& detail, std::size_t step) {
    while (step + 1 < detail.steps.size() && !isRealCall(detail.steps[step]))
        ++step;
    return step;
}

std::size_t endOfPoint(const CycleDetail& detail, std::size_t step) {
    while (step + 1 < detail.steps.size() && detail.steps[step + 1].point == detail.steps[step].point)
        ++step;
    return step;
}

} // namespace schedlab
