// Structured edits, as the smallest splices that make them. None changes the document: give the splice to
// Document::apply(), and do so before asking for the next. Comments, order, style and unknown fields stay, and so
// does the meaning of every other value: an alias whose anchor changes is written out.
// Each returns nothing when the text is so unusual that the edit cannot be made safely.
#pragma once

#include "core/document/document.h"

namespace schedlab {

/// Any number of changes to the manifest's value, as one splice.
std::optional<Splice> changeManifest(const Document& document, std::size_t manifest,
                                     const std::function<void(Value&)>& change);

/// Makes the maps and lists on the way.
std::optional<Splice> setValue(const Document& document, std::size_t manifest, const Path& path, const Value& value);
std::optional<Splice> removeValue(const Document& document, std::size_t manifest, const Path& path);

/// At the end of the file, in its syntax: as items of the List that ends it, or else as documents.
std::optional<Splice> addManifests(const Document& document, std::size_t file, std::span<const Value> manifests);
/// The same for pasted YAML or JSON. A YAML file takes it as it is, comments and errors included.
std::optional<Splice> addText(const Document& document, std::size_t file, std::string_view text);
/// A copy straight after the original, with an unused name such as `web-2`.
std::optional<Splice> duplicateManifest(const Document& document, std::size_t manifest);
std::optional<Splice> deleteManifest(const Document& document, std::size_t manifest);

/// `wanted` if no object of that kind and namespace has it, else the first free one of `web-2`, `web-3` and so on.
std::string unusedName(const Document& document, std::string_view kind, Symbol ns, std::string_view wanted);

/// The smallest splice that turns `before`, which is at `offset` in the file, into `after`. It splits no character.
Splice spliceBetween(std::size_t file, std::size_t offset, std::string_view before, std::string_view after);

} // namespace schedlab
