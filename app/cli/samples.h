#pragma once

#include <string>
#include <vector>

namespace schedlab::cli {

struct BuiltInSample {
    /// Its path below samples/, without `.yaml`.
    std::string name;
    std::string title;
    std::string text;
};

/// The samples and then the lessons, each by name.
std::vector<BuiltInSample> samplesAndLessons();

} // namespace schedlab::cli
