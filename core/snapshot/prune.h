#pragma once

#include "core/text/value.h"

namespace schedlab {

/// On a pruned pod template: the fingerprint that it had before.
inline constexpr std::string_view prunedTemplateAnnotation = "schedlab/template";

/// A manifest without what scheduling never reads. Of pods, containers, metadata and nodes only known fields stay, so
/// env, commands, args, probes, most annotations and volumes such as Secrets are gone.
/// The items of an API reply have no apiVersion and kind of their own, so those are given.
Value pruneManifest(TreeNode manifest, std::string_view apiVersion, std::string_view kind);

/// Whether the keys of the map under this key are the user's own names for amounts, such as resources.
bool holdsAmounts(std::string_view key);

} // namespace schedlab
