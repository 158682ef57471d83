// The fields of a pod, and the parts of them that other forms have too.
#pragma once

#include "views/forms/field_spec.h"

namespace schedlab::fields {

FieldSpec nodeRequirements();
FieldSpec requiredNodeTerms(const char* label, Path path);
/// Required and preferred terms, below `path`.
FieldSpec nodeAffinity(Path path);
FieldSpec podSelector(Path path);
FieldSpec accessModes(Path path);
FieldSpecs taint();
FieldSpecs claimSpec();
/// The sections of a PodSpec.
FieldSpecs podSpec();

} // namespace schedlab::fields
