// Each function gives one input to one of our readers, and aborts if a property of that reader does not hold.
// None opens a file that the input names, runs a program or connects to anything.
#pragma once

#include "core/base/diagnostic.h"

#include <source_location>
#include <string_view>

namespace schedlab::fuzz {

void readManifests(std::string_view input);
void readFileBytes(std::string_view input);
void readDumpWithLog(std::string_view input);
void readJobTrace(std::string_view input);
void readQuantity(std::string_view input);
void readSelectors(std::string_view input);
void readCel(std::string_view input);
void readSchedulerConfig(std::string_view input);
void readKubeconfig(std::string_view input);
void readWatchStream(std::string_view input);

/// Line 1 of the file that every input stands for.
Location inputStart();

/// `detail` is printed if it fails.
void require(bool holds, std::string_view detail = {}, std::source_location where = std::source_location::current());

/// Each error has a message, and names the file and one of the lines of `text`.
void requirePlacedErrors(const Diagnostics& diagnostics, std::string_view text);

} // namespace schedlab::fuzz
