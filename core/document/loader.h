// The way from files to the inputs of a run.
#pragma once

#include "core/document/source_file.h"
#include "core/simulation/release_choice.h"

#include <functional>
#include <map>

namespace schedlab {

/// What the input is read with, beside the files.
struct LoadSettings {
    ReleaseHints release;
    /// Of manifests and targets that name none.
    Symbol defaultNamespace = names::defaultNamespace;
};

struct LoadRequest {
    /// Files and folders; `-` is standard input.
    std::vector<std::string> paths;
    /// Texts that are in memory already, such as built-in samples: `{name, text}`. They come after the paths.
    std::vector<SourceFile> texts;
    /// A file, or `preset:NAME`, whose scheduler config overrides any among the inputs; empty for none.
    std::string configPath;
    /// Objects from elsewhere, such as a live cluster. They come first, and one of the same name in a file replaces
    /// them.
    std::vector<ObjectPtr> baseObjects;
    LoadSettings settings;
    /// For job traces, each `FIELD=HEADER` or `FIELD=HEADER:UNIT`.
    std::vector<std::string> traceColumns;
    /// An empty file is an error, and so is an input without any manifest: a command that fails leaves these behind.
    bool refusesEmpty = false;

    std::stop_token stop;
    /// Called on the loading thread, with the bytes decoded so far and in all.
    std::function<void(std::uint64_t done, std::uint64_t total)> progress;
};

struct LoadResult {
    /// With errors, it lacks what they are about, and must not be run.
    Inputs inputs;
    /// Only when the Scenario describes pools: the objects as the files and the base have them.
    std::optional<std::vector<ObjectPtr>> objectsBeforePools;
    /// Every problem, in file order. Many of one sort are summed up in one.
    Diagnostics diagnostics;
    /// By kind, how many objects do not bear on scheduling, or are not modelled.
    std::map<std::string, std::size_t> unusedKinds;
    /// The request was stopped, and the rest is empty.
    bool cancelled = false;

    bool ok() const { return !cancelled && !hasErrors(diagnostics); }
};

LoadResult load(LoadRequest request);
/// One text in memory.
LoadResult loadText(std::string text, std::string name = "input.yaml");

} // namespace schedlab
