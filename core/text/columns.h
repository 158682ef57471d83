#pragma once

#include <string>
#include <vector>

namespace schedlab {

/// A line for each row, with the cells padded into columns for a fixed-width font.
std::vector<std::string> inColumns(const std::vector<std::vector<std::string>>& rows);

} // namespace schedlab
