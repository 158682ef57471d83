// Short ways to write a cluster with storage, and to ask what a plugin made of it.
#pragma once

#include "core/simulation/run.h"

#include <QString>

namespace volume_cases {

/// Nodes n1 in zone a and n2 in zone b; classes `local` (made by hand) and `zonal` (provisioned in zone a),
/// which both wait for a pod, and `fast`, which does not.
QString twoNodes();
/// `spec` is the inside of a flow map, as are the like arguments below.
QString volume(const QString& name, const QString& size, const QString& spec, const QString& metadata = {});
QString localVolume(const QString& name, const QString& size, const QString& node, const QString& spec = {});
QString claim(const QString& name, const QString& size, const QString& spec = {}, const QString& metadata = {});
/// A CSI volume and a claim of the same name that names it.
QString boundPair(const QString& name, const QString& volumeSpec = {}, const QString& volumeMetadata = {});
/// Each source is a claim's name, or the inside of a volume's map.
QString pod(const QString& name, const QStringList& sources, const QString& spec = {});
QString affinity(const QString& key, const QString& values);
QString csiNode(const QString& node, const QString& driver, const QString& spec, const QString& migrated = {});
QString pluginsConfig(const QString& plugins);

/// Throws if the text does not load.
schedlab::RunPtr runOf(const QString& yaml);
/// The node on which the pod ends, or else why it has none.
QString endOf(const schedlab::RunPtr& run, const QString& pod);
/// What the plugin noted from Reserve on in the pod's first cycle, a line each.
QString notesOf(const schedlab::RunPtr& run, const QString& pod);

/// The table of a filter plugin. A row has the objects to add to twoNodes(), with a pod named `p`; what the plugin
/// says of n1 and of n2 in its first cycle; and words from its explanations.
void addFilterColumns();
void checkFilterRow(const char* plugin);

} // namespace volume_cases
