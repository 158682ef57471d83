// The edits behind the commands of the Cluster tab. Each is one undo step; those that make objects return the one
// to show.
#pragma once

#include "views/cluster/presets.h"

#include <QString>

namespace schedlab {

class Workspace;

std::optional<ObjectRef> addPreset(Workspace& workspace, const Preset& preset);
/// Text that holds no manifest is refused. Gives nothing, too, if it holds none that the tab shows.
std::optional<ObjectRef> pasteYaml(Workspace& workspace, const QString& text);

/// A node's CSINode goes with it, in these two.
std::optional<ObjectRef> duplicateObject(Workspace& workspace, const ObjectRef& object);
/// An object of the base layer is deleted by an event at 0s.
void deleteObjects(Workspace& workspace, const std::vector<ObjectRef>& objects);

/// Whether it is a pod that the input puts on a node.
bool canScheduleAgain(Workspace& workspace, const ObjectRef& object);
/// Makes them pending, and moves the cursor to the cycle of the first, which there must be.
void makePending(Workspace& workspace, const std::vector<ObjectRef>& pods);

} // namespace schedlab
