// What the commands that answer a question share.
#pragma once

#include "app/cli/command.h"
#include "core/questions/common/section.h"
#include "core/simulation/run.h"
#include "core/text/json_writer.h"

#include <functional>

namespace schedlab::cli {

/// As text, as markdown, or as a `schedlab/v1` object of this kind with the fields that `writeFields` adds.
void printAnswer(const std::string& format, std::string_view kind, const Sections& sections,
                 const std::function<void(JsonWriter&)>& writeFields);

/// Says on stderr which release is in force, and why. JSON has a field for that.
void noteRelease(const Inputs& inputs, const std::string& format);

/// Each prints an error with the likely name when there is none.
PodPtr requirePod(const Run& run, const std::string& argument);
bool requireNode(const Run& run, const std::string& name);

} // namespace schedlab::cli
