#pragma once

#include <string>
#include <string_view>
#include <vector>

namespace schedlab {

struct CsvRow {
    int line = 0;
    /// Without the spaces around them.
    std::vector<std::string> cells;
};

struct CsvTable {
    /// Without blank ones.
    std::vector<CsvRow> rows;
    /// The line of a quote that is never closed, or 0.
    int openQuote = 0;
};

/// RFC 4180, with any separator and any line ends.
CsvTable splitCsv(std::string_view text, char separator);

} // namespace schedlab
