#pragma once

#include "views/workspace/document_host.h"

namespace schedlab {

class LiveSession;
class Shell;

/// The Connect command, the badge, and saving snapshots and recordings.
LiveSession& installLive(Shell& shell);
/// Opens the Connect dialog.
void askAndConnect(Shell& shell, LiveSession& session);

/// Opens the Connect dialog and presses Connect. Empty names stand for kubectl's defaults, and `files` go on top of the
/// cluster. `onEnd` gets what went wrong, or an empty text once it is connected.
void connectToCluster(Shell& shell, LiveSession& session, const QString& kubeconfig, const QString& context,
                      const FileSet& files, const std::function<void(const QString& problem)>& onEnd);

} // namespace schedlab
