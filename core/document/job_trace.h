// A table of jobs, as a batch system exports its history, read as pods that arrive and run for a time.
#pragma once

#include "core/document/source_file.h"

namespace schedlab {

/// Its name ends in `.csv` or `.tsv`, perhaps with `.gz` after that.
bool isJobTrace(const SourceFile& file);

/// Turns the text into YAML: a Scenario that has each job on the line of its row, and a PriorityClass for each
/// priority. It clears the path, so that saving cannot overwrite the table; after an error, the text too.
/// Each of `columns` is `FIELD=HEADER` or `FIELD=HEADER:UNIT`; the other fields are found by their headers.
void convertJobTrace(SourceFile& file, const std::vector<std::string>& columns, Diagnostics& diagnostics);

} // namespace schedlab
