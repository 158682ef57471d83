// The way from a manifest to a typed object.
#pragma once

#include "core/api/object.h"
#include "core/text/field.h"

namespace schedlab {

/// How one kind is read.
struct Decoder {
    Kind kind;
    /// Makes the kind's struct with this metadata, and fills in the rest.
    ObjectPtr (*decode)(const Field& object, ObjectMeta meta);
    std::shared_ptr<Object> (*copy)(const Object& object);
};

/// Never null.
const Decoder* decoderOf(Kind kind);
/// Null for a kind that does not bear on scheduling, and for another API group or version.
const Decoder* findDecoder(std::string_view apiVersion, std::string_view kind);

/// Decodes with the API server's defaults and validation. Null if that reports an error.
/// An object with only a `generateName` gets a name that depends on its place in the file.
ObjectPtr decodeObject(const Field& object, const Decoder& decoder);
/// The same by the object's own apiVersion and kind; it is an error if they have no decoder.
ObjectPtr decodeObject(const Field& object);

/// An API server has stored this manifest.
bool looksStored(TreeNode object);
/// A name as the API server makes it from `generateName`; each number gives another.
Symbol generatedName(std::string_view prefix, std::uint32_t number);
/// A copy, of the same kind, that may be changed before it is shared.
std::shared_ptr<Object> copyObject(const Object& object);

} // namespace schedlab
