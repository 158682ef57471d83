// Each rule looks for one sort of cause, and proposes what to do about it. examine() has their order.
#pragma once

#include "core/questions/diagnose/case.h"

namespace schedlab::diagnosis {

// These need no waiting pod.
void checkUnits(const Case& stuck, Findings& findings);
void checkPause(const Case& stuck, Findings& findings);
void checkRefusal(const Case& stuck, Findings& findings);
void checkTermination(const Case& stuck, Findings& findings);
void checkReadiness(const Case& stuck, Findings& findings);

// What stops the waiting pod before any node.
void checkStalePod(const Case& stuck, Findings& findings);
void checkGates(const Case& stuck, Findings& findings);
void checkScheduler(const Case& stuck, Findings& findings);
void checkClaims(const Case& stuck, Findings& findings);
void checkDeviceClaims(const Case& stuck, Findings& findings);

// What leaves it without a home.
void checkServerless(const Case& stuck, Findings& findings);
void checkSelector(const Case& stuck, Findings& findings);
void checkDevicePlugin(const Case& stuck, Findings& findings);
void checkDevices(const Case& stuck, Findings& findings);
void checkVolumeReach(const Case& stuck, Findings& findings);
void checkPoolTaints(const Case& stuck, Findings& findings);
void checkSize(const Case& stuck, Findings& findings);

// What stops it at home.
void checkCordons(const Case& stuck, Findings& findings);
void checkStrayTaints(const Case& stuck, Findings& findings);
void checkResizes(const Case& stuck, Findings& findings);
void checkStuckNeighbours(const Case& stuck, Findings& findings);
void checkSurge(const Case& stuck, Findings& findings);
void checkNodeHealth(const Case& stuck, Findings& findings);
void checkSpread(const Case& stuck, Findings& findings);
void checkPodAffinity(const Case& stuck, Findings& findings);
void checkPorts(const Case& stuck, Findings& findings);
void checkVolumeSupply(const Case& stuck, Findings& findings);
void checkDeviceSupply(const Case& stuck, Findings& findings);
void checkRoom(const Case& stuck, Findings& findings);

/// The pod names one of the pool's taints among its tolerations, and so was evidently written for such a pool.
bool toleratesByName(const PodSpec& pod, const Pool& pool);

// Proposals that several rules share.
/// New nodes for the pools of its home, where a new node would take the pod.
void proposeGrowth(const Case& stuck, Findings& findings);
/// New nodes in this zone, or with none in any, for the pool that suits the pod best. Null when none does.
const Pool* proposeGrowthIn(const Case& stuck, Symbol zone, Findings& findings);
/// The same proposal with another number of nodes.
Proposal growthOf(const Pool& pool, int count, Symbol zone, int rank);
/// Nothing unless a rollout is under way, and would go on if more old pods could be unavailable.
void proposeOldPodsGoFirst(const Case& stuck, Findings& findings);
void proposeRollBack(const Case& stuck, Findings& findings);
/// The pod asks for no more than this. Of a resource that it cannot do without, nothing is proposed.
std::optional<Proposal> loweringRequests(const Case& stuck, const SymbolMap<std::int64_t>& most, int rank);
Proposal tolerating(const Case& stuck, const std::vector<Taint>& taints, int rank);
Proposal uncordoning(const SurveyedNodes& nodes);
Proposal droppingSelector(const Case& stuck, const std::vector<Symbol>& keys);
Proposal softeningSpread(const Case& stuck, const cause::Spread& spread);
Proposal softeningAffinity(const Case& stuck, const cause::PodAffinity& affinity);
/// The pod selects this pool instead of its present nodes.
Proposal movingToPool(const Case& stuck, const Pool& pool, int rank);

} // namespace schedlab::diagnosis
