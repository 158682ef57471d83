// Stand-ins for the random parts of names. They follow from the owner's name alone, so that a pod keeps its name when
// its template is edited, and a tie preference or a timed event can name it.
#pragma once

#include "core/api/object.h"

#include <string>

namespace schedlab {

/// Looks like the hash of a pod template: `7d9c4b65f8`.
Symbol generatedHash(const ObjectRef& owner, std::int64_t revision);

/// The prefix, cut as the API server cuts a generateName, and five characters.
Symbol generatedPodName(const ObjectRef& owner, std::string_view prefix, std::int64_t serial);

/// The object's uid, or one made up from its name.
Symbol uidOf(const Object& object);

} // namespace schedlab
