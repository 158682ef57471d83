#include "core/text/tree.h"
#include "tests/fuzz/readers.h"

#include <fmt/format.h>

#include <cstdlib>

namespace schedlab::fuzz {

Location inputStart() {
    return {Symbol("input"), 1, 1};
}

void require(bool holds, std::string_view detail, std::source_location where) {
    if (holds)
        return;
    fmt::print(stderr, "{}:{}: this property does not hold\n{}\n", where.file_name(), where.line(), detail);
    std::abort();
}

void requirePlacedErrors(const Diagnostics& diagnostics, std::string_view text) {
    const Location end = locationAfter(inputStart(), text);
    for (const Diagnostic& found : diagnostics)
        if (found.severity == Severity::Error)
            require(!found.message.empty() && found.location.file == end.file && found.location.line >= 1 &&
                        found.location.line <= end.line,
                    toString(found));
}

} // namespace schedlab::fuzz
