#pragma once

#include "core/api/object.h"

class QWidget;

namespace schedlab {

class Workspace;

/// Asks how many nodes, like which, and across which zones, and adds them. Returns the last.
std::optional<ObjectRef> askAndAddNodes(QWidget& parent, Workspace& workspace);

} // namespace schedlab
