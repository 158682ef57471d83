#pragma once

#include "core/api/object.h"

class QWidget;

namespace schedlab {

class Workspace;

/// Asks for labels, taints, tolerations and the like, and sets them on all these objects in one undo step. Each field
/// reaches the objects whose kind has it.
void askAndEditTogether(QWidget& parent, Workspace& workspace, const std::vector<ObjectRef>& objects);

} // namespace schedlab
