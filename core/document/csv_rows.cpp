#include "core/document/csv_rows.h"

#include <algorithm>

namespace schedlab {

CsvTable splitCsv(std::string_view text, char separator) {
    CsvTable table{{{1, {""}}}};
    int line = 1;
    for (std::size_t index = 0; index < text.size(); ++index) {
        if (text.substr(index, 2) == "\r\n")
            continue;
        const char letter = text[index] == '\r' ? '\n' : text[index];
        const bool isQuoted = table.openQuote > 0;
        std::string& cell = table.rows.back().cells.back();
        line += letter == '\n' ? 1 : 0;
        if (isQuoted && text.substr(index, 2) == "\"\"")
            cell += text[index++];
        else if (letter == '"' && (isQuoted || cell.empty()))
            table.openQuote = isQuoted ? 0 : line;
        else if (!isQuoted && letter == separator)
            table.rows.back().cells.emplace_back();
        else if (!isQuoted && letter == '\n')
            table.rows.push_back({line, {""}});
        else if ((letter != ' ' && letter != '\t') || !cell.empty())
            cell += letter;
    }
    for (CsvRow& row : table.rows)
        for (std::string& cell : row.cells)
            cell.erase(cell.find_last_not_of(" \t") + 1);
    std::erase_if(table.rows, [](const CsvRow& row) {
        return std::ranges::all_of(row.cells, [](const std::string& cell) { return cell.empty(); });
    });
    return table;
}

} // namespace schedlab
