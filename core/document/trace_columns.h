// Which column of a job trace holds what, and in which unit.
#pragma once

#include "core/base/diagnostic.h"

#include <optional>
#include <string>
#include <vector>

namespace schedlab {

enum class TraceField { Name, Namespace, Arrival, RunTime, Start, End, Priority, Resource };

struct TraceColumn {
    TraceField field = TraceField::Name;
    /// For a Resource, its name.
    std::string resource;
    std::size_t index = 0;
    std::string header;
    /// What follows a bare number: a suffix of a quantity or of a duration, or nothing.
    std::string unit;
};

/// How many of the cells read as the headers of a trace.
std::size_t countTraceHeaders(const std::vector<std::string>& cells, const std::vector<std::string>& named);

/// `named` are the user's `FIELD=HEADER[:UNIT]`. Problems are reported at `location`, the line of the headers.
std::vector<TraceColumn> matchTraceColumns(const std::vector<std::string>& headers,
                                           const std::vector<std::string>& named, const Location& location,
                                           Diagnostics& diagnostics);

/// The first that holds this field, or null.
const TraceColumn* findTraceColumn(const std::vector<TraceColumn>& columns, TraceField field);

} // namespace schedlab
