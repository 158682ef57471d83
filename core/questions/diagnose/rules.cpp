#include "core/questions/diagnose/rules.h"

#include "core/framework/cause_words.h"
#include "core/questions/diagnose/phrases.h"

#include <array>

namespace schedlab::diagnosis {
namespace {

using Rule = void (*)(const Case&, Findings&);

/// Stops at the first that finds a cause: what lies behind it shows in the branch that removes it.
bool applyUntilBlamed(std::initializer_list<Rule> rules, const Case& stuck, Findings& findings) {
    return std::ranges::any_of(rules, [&](Rule rule) {
        rule(stuck, findings);
        return !findings.causes.empty();
    });
}

/// For what no rule knows: the plugin's own words for the nearest node, or else the scheduler's.
RootCause plainCause(const Case& stuck) {
    const Survey& survey = stuck.survey;
    if (!stuck.waiting) {
        const std::string trouble = describeTrouble(stuck.status);
        return {CauseKind::Other, trouble.empty() ? "Its controller makes no more pods." : capitalised(trouble) + '.'};
    }
    if (!survey.everywhere.empty())
        return {CauseKind::Other, capitalised(describe(survey.everywhere.front(), stuck.ns())) + '.'};
    if (survey.nodes.empty())
        return {CauseKind::NoNodes, "The cluster has no nodes."};
    const SurveyedNode& nearest =
        **std::ranges::min_element(survey.home, {}, [](const SurveyedNode* node) { return node->causes.size(); });
    if (!nearest.causes.empty())
        return {std::holds_alternative<cause::DeviceClaim>(nearest.causes.front()) ? CauseKind::DeviceClaim
                                                                                   : CauseKind::Other,
                fmt::format("No node that it is meant for takes it; the nearest is {}: {}.", nearest.info->name,
                            describe(nearest.causes.front(), stuck.ns())),
                {nearest.node().ref()}};
    const PodRecord& record = stuck.cluster().pod(stuck.waiting->index);
    const std::string said = record.lastCycle < 0
                                 ? record.gate.message()
                                 : stuck.scene.run().cycles[static_cast<std::size_t>(record.lastCycle)].message;
    return {CauseKind::Other, fmt::format("No filter keeps it off {}, but the scheduler says: {}{}", nearest.info->name,
                                          said, said.ends_with('.') ? "" : ".")};
}

void examineWaitingPod(const Case& stuck, Findings& findings) {
    if (applyUntilBlamed({checkStalePod, checkGates, checkScheduler, checkClaims, checkDeviceClaims, checkServerless,
                          checkSelector, checkDevicePlugin, checkDevices, checkVolumeReach, checkPoolTaints, checkSize},
                         stuck, findings))
        return;
    for (const Rule rule :
         {checkCordons, checkStrayTaints, checkResizes, checkStuckNeighbours, checkSurge, checkNodeHealth, checkSpread,
          checkPodAffinity, checkPorts, checkVolumeSupply, checkDeviceSupply, checkRoom, proposeGrowth})
        rule(stuck, findings);
}

} // namespace

Findings examine(const Case& stuck) {
    Findings findings;
    if (!applyUntilBlamed({checkPause, checkUnits, checkRefusal}, stuck, findings)) {
        if (stuck.waiting)
            examineWaitingPod(stuck, findings);
        else
            applyUntilBlamed({checkTermination, checkReadiness}, stuck, findings);
    }
    proposeRollBack(stuck, findings);
    std::ranges::move(findings.partialCauses, std::back_inserter(findings.causes));
    findings.partialCauses.clear();
    if (findings.causes.empty())
        findings.blame(plainCause(stuck));
    std::ranges::stable_sort(findings.proposals, {}, &Proposal::rank);
    return findings;
}

} // namespace schedlab::diagnosis
