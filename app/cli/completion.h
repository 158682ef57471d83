#pragma once

#include "app/cli/command.h"

#include <span>
#include <string>

namespace schedlab::cli {

/// Prints what the last of the words may become, as kubectl asks of a plugin: a line `CANDIDATE<tab>MEANING` for each,
/// then `:0` if the shell should offer files in their place, or `:4`. For `--flag=value`, the candidates are values.
void printCompletions(const CLI::App& app, std::span<const std::string> words);

} // namespace schedlab::cli
