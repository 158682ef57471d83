// The window's own commands, which belong to no one view.
#pragma once

#include <QString>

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
/// What is open, progress with a Cancel button, and the Kubernetes version. Also keeps the window's title.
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
inline const QString firstSample = ":/samples/gpu-training.yaml";

} // namespace schedlab
