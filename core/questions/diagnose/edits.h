// From what is to be different in an object to the changes that an API server accepts.
#pragma once

#include "core/questions/diagnose/case.h"

namespace schedlab::diagnosis {

inline constexpr std::string_view requiredTermsField = "requiredDuringSchedulingIgnoredDuringExecution";

using ManifestEdit = std::function<void(Value&)>;

/// A patch or, where the API server would refuse that, the deletion of the object and its creation anew. Empty when
/// the edit changes nothing.
std::vector<Change> amending(const Object& object, const ManifestEdit& edit);
/// The manifest without what only an API server and controllers write.
Value freshManifest(Value manifest);

/// Edits the spec of the workload's pods where a person would: in its template. It also replaces the waiting pods
/// that the controller would leave as they are. For an owner that we cannot read, it is only advice.
Proposal editingPods(const Case& stuck, RemedyKind kind, int rank, std::string step, const ManifestEdit& editSpec);
/// Calls back with each container and init container of a pod's spec.
void forEachContainer(Value& spec, const ManifestEdit& visit);
/// The amount in a container's `requests` or `limits`, if it has one.
std::optional<Quantity> writtenAmount(const Value& container, std::string_view list, Symbol resource);
Value tolerationFor(const Taint& taint);
Change newPriorityClass(Symbol name, std::int32_t value);

/// Appends changes that were made for the cluster that the earlier ones leave, so that each object of the scene gets
/// one patch.
void foldChanges(const Scene& scene, std::vector<Change>& changes, const std::vector<Change>& more);

/// A sentence for each changed object that Helm, Argo CD, Flux or an operator would change back.
std::vector<std::string> managerNotes(const Scene& scene, const std::vector<Change>& changes);

} // namespace schedlab::diagnosis
