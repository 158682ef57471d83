// The texts that are Kubernetes' or Schedlab's own, and so say nothing about a user. Redaction keeps only these.
#pragma once

#include <string_view>

namespace schedlab {

/// A field that a decoder reads. One that is missing here is left out of redacted snapshots.
bool isPublicField(std::string_view key);
/// A value of an enumeration, a kind, an API version, or a well-known name, label, taint, annotation or resource.
bool isPublicName(std::string_view text);
/// The part before the slash of such a name.
bool isPublicDomain(std::string_view domain);
/// A number, quantity, percentage, duration, time, list of indexes or cron schedule.
bool isPlainMeasure(std::string_view text);

} // namespace schedlab
