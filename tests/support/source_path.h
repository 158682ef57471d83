#pragma once

#include <string>

namespace schedlab::testing {

/// The absolute path of a file in the checkout, such as `samples/gpu-training.yaml`.
std::string sourcePath(const std::string& relative);

} // namespace schedlab::testing
