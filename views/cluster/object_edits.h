// The edits behind the commands of the Cluster tab. Each is one undo step; those that make objects return the one
// to show.
#pragma once

#include "views/cluster/presets.h"

#include <QString>

namespace schedlab {

class Workspace;

std::optional<ObjectRef> addPreset(Workspace& workspace, const Preset& preset);
std::optional<ObjectRef> addNodes(Workspace& workspace, const Value& model, const std::string& stem, int count,
                                  const std::vector<std::string>& zones);
/// Text that holds no manifest is refused. Gives nothing, too, if it holds none that the tab shows.
std::optional<ObjectRef> pasteYaml(Workspace& workspace, const QString& text);

/// A node's CSINode goes with it, in these two.
std::optional<ObjectRef> duplicateObject(Workspace& workspace, const ObjectRef& object);
/// An object of the base layer is deleted by an event at 0s.
void deleteObject(Workspace& workspace, const ObjectRef& object);

/// Whether it is a pod that the input puts on a node.
bool canScheduleAgain(Workspace& workspace, const ObjectRef& object);
/// Makes it pending, and moves the cursor to its cycle.
void makePending(Workspace& workspace, const ObjectRef& pod);

} // namespace schedlab
