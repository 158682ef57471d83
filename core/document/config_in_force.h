#pragma once

#include "core/document/document.h"

namespace schedlab {

/// The manifest whose scheduler config a run uses, if the document has any. It overrides a live cluster's.
std::optional<std::size_t> configInForce(const Document& document);

/// Of several configs, the first with the highest rank is used. Negative for a manifest that holds none.
int rankAsConfig(const Manifest& manifest, ParsedFile::Use use);

} // namespace schedlab
