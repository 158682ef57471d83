#include "core/questions/diagnose/remedy.h"

#include <array>

#include <fmt/ranges.h>

namespace schedlab {

std::string_view toString(RemedyKind kind) {
    constexpr std::array words{
        "uncordon",       "removeTaint", "tolerate",      "runDevicePlugin", "mendSelector",    "dropSelector",
        "labelNodes",     "moveToPool",  "mendUnit",      "lowerRequest",    "setResources",    "undoResize",
        "addNodes",       "addPool",     "raisePriority", "movePod",         "letOldPodsGo",    "resumeRollout",
        "restartRollout", "rollBack",    "replacePod",    "forceDelete",     "removeFinalizer", "liftGate",
        "setScheduler",   "raiseQuota",  "createClass",   "mendName",        "dropClass",       "setDefaultClass",
        "createClaim",    "remakeClaim", "discardVolume", "provideVolume",   "reuseVolume",     "changePort",
        "dropPort",       "mendSpread",  "softenSpread",  "mendAffinity",    "softenAffinity",  "settleTie",
        "raiseWeight",    "preferNode",  "pinToNode"};
    static_assert(words.size() == static_cast<std::size_t>(RemedyKind::PinToNode) + 1);
    return words.at(static_cast<std::size_t>(kind));
}

std::string Remedy::summary() const {
    return fmt::to_string(fmt::join(steps, " "));
}

std::string Remedy::describe() const {
    return fmt::format("{}{}{}{}", summary(), node.empty() ? "" : fmt::format(" It then goes to {}.", node),
                       sideEffects.empty() ? "" : " ", sideEffects);
}

std::vector<std::string> Remedy::commands() const {
    std::vector<std::string> all;
    for (const Change& change : changes)
        if (std::string command = commandFor(change); !command.empty())
            all.push_back(std::move(command));
    return all;
}

} // namespace schedlab
