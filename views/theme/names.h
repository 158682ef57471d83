// Generated names are long, and what tells them apart is seldom in the middle. These keep that part.
#pragma once

#include <QFontMetrics>
#include <QStringList>

namespace schedlab {

/// Any text, with each node name such as `ip-10-0-3-7.eu-west-1.compute.internal` cut to `ip-10-0-3-7`.
QString withoutDomains(QString text);

/// A node's or a pod's name within a width. A node's domain always goes. Then goes a pod's template hash, and last
/// the end of its workload's name.
QString fittedName(const QString& name, const QFontMetrics& metrics, int width);

/// For each of these names its shortest end that no other shares: `128-140`, `x7k2`. Short names stay whole.
QStringList distinctiveNames(const QStringList& names);

} // namespace schedlab
