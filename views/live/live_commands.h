#pragma once

#include "views/workspace/document_host.h"

namespace schedlab {

class Shell;

/// The Connect command, the badge, the Pending tab, and saving snapshots and recordings.
void installLive(Shell& shell);

/// Opens the Connect dialog and presses Connect. Empty names stand for kubectl's defaults, and `files` go on top of the
/// cluster. `onEnd` gets what went wrong, or an empty text once it is connected.
void connectToCluster(Shell& shell, const QString& kubeconfig, const QString& context, const FileSet& files,
                      const std::function<void(const QString& problem)>& onEnd);

} // namespace schedlab
