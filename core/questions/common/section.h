#pragma once

#include "core/framework/explanation.h"

namespace schedlab {

/// A titled part of an answer. The Why panel, the terminal and the reports all show the same sections.
/// The summary of its body is a whole sentence.
struct Section {
    std::string title;
    Explanation body;
    /// Shell commands to paste, shown as code after the body. One may have several lines.
    std::vector<std::string> commands;
};
using Sections = std::vector<Section>;

} // namespace schedlab
