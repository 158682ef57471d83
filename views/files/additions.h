#pragma once

#include <QStringList>

#include <optional>

namespace schedlab {

class DocumentHost;
class Shell;

/// Before a save. Nodes, a Scenario and a config that were added to a file of the user's own manifests would break
/// `kubectl apply` of it, so this asks where they go. It returns the files that it has moved them to, which are not
/// open yet, or nothing if the user cancels.
std::optional<QStringList> settleAdditions(Shell& shell, DocumentHost& documents);

} // namespace schedlab
