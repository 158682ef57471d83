#pragma once

#include "core/document/document.h"
#include "core/questions/diagnose/remedy.h"

#include <functional>

namespace schedlab {

/// Makes the changes of a remedy that isForManifests, and its config change, in the user's text. `apply` must put each
/// splice into the document at once. Returns why it could not, and then the splices already applied are to be undone.
/// Remedy::prefersNodeFor is left to the caller.
std::optional<std::string> applyFix(const Document& document, const Remedy& remedy,
                                    const std::function<void(Splice)>& apply);

/// The remedy as YAML documents that `kubectl patch`, `kubectl apply` or kustomize can take.
std::string patchText(const Remedy& remedy, const config::Configuration& before);

} // namespace schedlab
