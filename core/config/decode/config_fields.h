// Field readers that several parts of a scheduler config share.
#pragma once

#include "core/base/behaviour.h"
#include "core/text/field.h"

#include <chrono>

namespace schedlab::config {

/// A key that people write although the scheduler refuses it, and what to tell them.
struct KnownMistake {
    std::string_view key;
    std::string_view mend;
};

/// Like Field::allow(), with a better message for the mistakes.
void allowOnly(const Field& map, std::vector<std::string_view> known, std::initializer_list<KnownMistake> mistakes);

/// Refuses a key, even one without a value, unless the release has what it `needs`, and says which releases do.
void refuseOnRelease(const Field& field, const Release& release, Behaviour needs);

/// Refuses an absent or empty text too.
void checkQualifiedName(const Field& field);

/// Nothing if it is absent or, with an error, malformed.
std::optional<std::chrono::nanoseconds> decodeDuration(const Field& field);
/// For a duration that the scheduler does not hold by pointer, where a written null is an error. Zero if absent.
std::chrono::nanoseconds decodePlainDuration(const Field& field);

} // namespace schedlab::config
