#pragma once

#include "core/base/symbol.h"

#include <string>
#include <vector>

namespace schedlab {

/// A place in a file. Lines and columns count from 1; 0 means unknown.
struct Location {
    Symbol file;
    int line = 0;
    int column = 0;
    bool operator==(const Location&) const = default;
};

enum class Severity { Notice, Warning, Error };

/// Something wrong with, or worth knowing about, the user's input.
struct Diagnostic {
    Severity severity = Severity::Error;
    Location location;
    /// Such as `spec.containers[0].resources.requests.cpu`; may be empty.
    std::string field;
    /// What is wrong, and how to mend it.
    std::string message;
    bool operator==(const Diagnostic&) const = default;
};

using Diagnostics = std::vector<Diagnostic>;

bool hasErrors(const Diagnostics& diagnostics);

/// `file:line:column: severity: field: message`, leaving out the parts that are unknown.
std::string toString(const Diagnostic& diagnostic);

} // namespace schedlab
