#pragma once

#include <string>

namespace schedlab {

/// The file of the authorities that this system trusts; empty if it has none. A libcurl that came with the program
/// knows only the place of the system that built it.
const std::string& systemAuthoritiesFile();

} // namespace schedlab
