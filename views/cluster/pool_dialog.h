#pragma once

#include "core/base/symbol.h"

class QWidget;

namespace schedlab {

class Workspace;

/// Asks for the size, zones and machine of a new pool, and adds it. Returns its name; empty if the user cancels.
Symbol askAndAddPool(QWidget& parent, Workspace& workspace);
/// The same dialog for a pool of the input. Only what the user changes is written.
void askAndEditPool(QWidget& parent, Workspace& workspace, Symbol pool);

} // namespace schedlab
