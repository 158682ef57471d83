#pragma once

#include "core/document/document.h"
#include "core/questions/fixes/fixes.h"

#include <functional>

namespace schedlab {

/// Makes the fix's patches and its config change in the user's text. `apply` must put each splice into the
/// document at once. Returns why it could not, and then the splices already applied are to be undone.
/// Fix::prefersNodeFor is left to the caller.
std::optional<std::string> applyFix(const Document& document, const Fix& fix, const std::function<void(Splice)>& apply);

/// The fix as YAML documents that `kubectl patch`, `kubectl apply` or kustomize can take.
std::string patchText(const Fix& fix, const config::Configuration& before);

} // namespace schedlab
