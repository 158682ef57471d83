// The texts that are Kubernetes' or Schedlab's own, and so say nothing about a user. Redaction keeps only these.
#pragma once

#include <string_view>

namespace schedlab {

/// A field that a decoder reads. One that is missing here is left out of redacted snapshots.
bool isPublicField(std::string_view key);
/// A value of an enumeration, a kind, a cloud's machine type, or a well-known name, label, taint, annotation or
/// resource.
bool isPublicName(std::string_view text);
/// A label by which Karpenter gives a machine's family, size and the like.
bool isPublicLabel(std::string_view key, std::string_view value);
/// The part before the slash of a public name.
bool isPublicDomain(std::string_view domain);
/// A number, quantity, percentage, duration, time, list of indexes or cron schedule.
bool isPlainMeasure(std::string_view text);

} // namespace schedlab
