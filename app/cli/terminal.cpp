#include "app/cli/terminal.h"

#include "app/cli/progress_line.h"
#include "core/text/columns.h"

#include <iostream>

namespace schedlab::cli {

std::string printable(std::string_view text) {
    std::string safe;
    for (std::size_t index = 0; index < text.size(); ++index) {
        const auto byte = static_cast<unsigned char>(text[index]);
        const auto next = static_cast<unsigned char>(index + 1 < text.size() ? text[index + 1] : 0);
        if (byte == 0xc2 && next >= 0x80 && next < 0xa0) {
            safe += fmt::format("\\x{:02x}", next); // U+0080 to U+009F
            ++index;
        } else if ((byte < 0x20 && byte != '\n') || byte == 0x7f) {
            safe += fmt::format("\\x{:02x}", byte);
        } else {
            safe += text[index];
        }
    }
    return safe;
}

void printDiagnostics(const Diagnostics& diagnostics) {
    for (const Diagnostic& diagnostic : diagnostics)
        printOverProgress(printable(toString(diagnostic)) + '\n');
}

ExitStatus fail(std::string message) {
    printDiagnostics({{.message = std::move(message)}});
    return ExitStatus::BadInput;
}

void printTable(const std::vector<std::vector<std::string>>& rows, std::string_view indent) {
    for (const std::string& line : inColumns(rows))
        std::cout << indent << printable(line) << '\n';
}

} // namespace schedlab::cli
