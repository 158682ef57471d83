// The pieces that the decoders of all kinds share. Each takes a field that may be absent.
#pragma once

#include "core/api/policy.h"
#include "core/text/field.h"

namespace schedlab {

/// The field is part of an object that an API server has stored, as in a dump.
inline bool isStored(const Field& field) {
    return field.unknownFields() == UnknownFields::Warn;
}

/// These check the text by the rules in validation.h, unless it is absent or empty.
Symbol decodeQualifiedName(const Field& field);
Symbol decodeLabelValue(const Field& field);
Symbol decodeDnsLabel(const Field& field);
Symbol decodeDnsSubdomain(const Field& field);

/// The entries of a map that becomes a SymbolMap, which is searched in line: none, and an error, if it is too large.
Field::Children symbolMapEntries(const Field& field);
Labels decodeLabels(const Field& field);
std::optional<Timestamp> decodeTimestamp(const Field& field);
std::optional<CountOrPercent> decodeCountOrPercent(const Field& field);
std::optional<Quantity> decodeQuantity(const Field& field);
/// Refuses negative amounts, and rounds up to thousandths as the API server does.
ResourceList decodeResourceList(const Field& field);

Taint decodeTaint(const Field& field);
std::vector<Toleration> decodeTolerations(const Field& field);

/// Neither needs a name nor gives a default namespace, so it serves templates too.
ObjectMeta decodeMetadata(const Field& field);

} // namespace schedlab
