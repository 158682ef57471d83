// The window's own commands, which belong to no one view.
#pragma once

#include <QStringList>

#include <functional>
#include <optional>
#include <vector>

namespace schedlab {

class Shell;

/// Open, Open Recent, Samples, Reload, Quit, and dropping files on the window.
void installFileCommands(Shell& shell);
/// Stepping, and the seed.
void installRunCommands(Shell& shell);
/// Light and dark, text zoom, and presentation mode.
void installLookCommands(Shell& shell);
/// The toolbar's button that says which Kubernetes release is in force and why, and sets another.
void installReleaseSelector(Shell& shell);
/// What is open, progress with a Cancel button, and the seed. Also keeps the window's title.
void installStatusBar(Shell& shell);

/// Applies the saved look. Call it before any widget is made, which saves styling them twice.
void applySavedLook(std::optional<bool> dark = {});

struct Sample {
    QString path;
    /// The comment on the file's first line.
    QString title;
};
/// The files directly in a built-in folder, in the order of their names.
std::vector<Sample> samplesIn(const QString& folder);
/// Those of samples/, by title.
std::vector<Sample> builtInSamples();
/// By itself, where other files would go on top of a live cluster.
void openSample(Shell& shell, const QString& path);
QString manifestFileFilter();
void askAndOpen(Shell& shell);
/// Calls `chosen` later, unless the user cancels.
void askForManifests(Shell& shell, const QString& title, const std::function<void(const QStringList&)>& chosen);
/// What opens when no input is named.
inline const QString firstSample = ":/samples/managed-cluster.yaml";
/// The same when a pod or a node is.
inline const QString cycleSample = ":/samples/gpu-training.yaml";

} // namespace schedlab
