#pragma once

#include "core/questions/diagnose/case.h"
#include "core/questions/diagnose/trial.h"

namespace schedlab::diagnosis {

/// Steps to take together.
struct Plan {
    std::vector<Proposal> steps;

    int rank() const;
    /// With one patch for each object of the scene.
    std::vector<Change> changes(const Scene& scene) const;
    /// Without its proof.
    Remedy toRemedy(const Case& stuck) const;
};

enum class SearchDepth { FirstProven, Full };

/// Tries the proposals for a problem, best first. One that falls short is followed up by what a diagnosis of its
/// what-if proposes.
void searchRemedies(TrialGround& ground, Problem& problem, SearchDepth depth, const std::stop_token& stop,
                    const std::function<void(const Remedy&)>& onFound = {});

/// Adds a sentence to the side effects.
void addSideEffect(Remedy& remedy, std::string_view sentence);

} // namespace schedlab::diagnosis
