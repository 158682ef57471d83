// The numbers and times in the cells of a job trace.
#pragma once

#include "core/document/csv_rows.h"
#include "core/document/trace_columns.h"

#include <span>

namespace schedlab {

std::optional<double> numberInTrace(std::string_view text);
/// A number of the column's unit, `1h30m`, `1-02:30:00` as Slurm writes it, or a date as seconds since 1970.
std::optional<double> secondsInTrace(const std::string& text, const TraceColumn& column);
/// What to do about a cell that is a number or date in some country's spelling; empty if it is none.
std::string_view adviceOnSpelling(const std::string& text);

/// An error for the first cell that reads as a number, but probably stands for another: a spreadsheet's serial
/// number for a date, or `1.500` where a point may separate thousands.
Diagnostics findAmbiguousCells(std::span<const CsvRow> jobs, const std::vector<TraceColumn>& columns, char separator,
                               Symbol file);

} // namespace schedlab
