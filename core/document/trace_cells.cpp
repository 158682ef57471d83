#include "core/document/trace_cells.h"

#include "core/text/go_duration.h"
#include "core/text/suggest.h"

#include <re2/re2.h>

#include <algorithm>
#include <charconv>

namespace schedlab {
namespace {

constexpr double secondsInADay = 86400;

/// Seconds since 1970, of `2024-05-01T12:00:00Z`, `2024-05-01 12:00` or `2024/05/01`.
std::optional<double> secondsOfDate(const std::string& text) {
    static const RE2 pattern(
        R"((\d{4})[-/](\d\d?)[-/](\d\d?)(?:[T ]([01]?\d|2[0-3]):([0-5]\d)(?::([0-5]\d(?:\.\d+)?))?)"
        R"( ?(?:Z|UTC|([+-]\d\d):?(\d\d)?)?)?)");
    int year = 0;
    unsigned month = 0;
    unsigned day = 0;
    std::string hour;
    std::string minute;
    std::string second;
    std::string zoneHours;
    std::string zoneMinutes;
    if (!RE2::FullMatch(text, pattern, &year, &month, &day, &hour, &minute, &second, &zoneHours, &zoneMinutes))
        return std::nullopt;
    const auto date = std::chrono::year(year) / std::chrono::month(month) / std::chrono::day(day);
    if (!date.ok())
        return std::nullopt;
    const auto part = [](const std::string& digits) { return numberInTrace(digits).value_or(0); };
    const double zone = part(zoneHours) * 60 + part(zoneMinutes) * (zoneHours.starts_with('-') ? -1 : 1);
    return static_cast<double>(std::chrono::sys_days(date).time_since_epoch().count()) * secondsInADay +
           (part(hour) * 60 + part(minute) - zone) * 60 + part(second);
}

double secondsInUnit(const std::string& unit) {
    if (unit.empty())
        return 1;
    return unit == "d" ? secondsInADay : std::chrono::duration<double>(*config::parseGoDuration("1" + unit)).count();
}

const std::string& cellAt(const CsvRow& row, const TraceColumn& column) {
    static const std::string none;
    return column.index < row.cells.size() ? row.cells[column.index] : none;
}

/// Those of the years 2000 to 2050. A trace in seconds hardly starts after ten hours and ends within five more.
bool holdsSerialDates(std::span<const CsvRow> jobs, const TraceColumn& column) {
    return column.unit.empty() && std::ranges::all_of(jobs, [&](const CsvRow& row) {
               const double number = numberInTrace(cellAt(row, column)).value_or(0);
               return number >= 36'526 && number <= 55'000;
           });
}

} // namespace

std::optional<double> numberInTrace(std::string_view text) {
    static const RE2 decimal(R"([-+]?(\d+\.?\d*|\.\d+)([eE][-+]?\d\d?)?)");
    constexpr std::size_t longest = 40;
    double number = 0;
    const re2::StringPiece piece(text.data(), text.size());
    if (text.size() > longest || !RE2::FullMatch(piece, decimal))
        return std::nullopt;
    std::from_chars(text.data() + (text.starts_with('+') ? 1 : 0), text.data() + text.size(), number);
    return number;
}

std::optional<double> secondsInTrace(const std::string& text, const TraceColumn& column) {
    if (const auto number = numberInTrace(text))
        return *number * secondsInUnit(column.unit);
    if (const auto duration = config::parseGoDuration(text))
        return std::chrono::duration<double>(*duration).count();
    static const RE2 clock(R"((?:(\d{1,5})-)?(\d{1,6}):(\d\d):(\d\d(?:\.\d+)?))");
    std::string days;
    double hours = 0;
    double minutes = 0;
    std::string seconds;
    if (RE2::FullMatch(text, clock, &days, &hours, &minutes, &seconds))
        return ((numberInTrace(days).value_or(0) * 24 + hours) * 60 + minutes) * 60 +
               numberInTrace(seconds).value_or(0);
    return column.field == TraceField::RunTime ? std::nullopt : secondsOfDate(text);
}

std::string_view adviceOnSpelling(const std::string& text) {
    static const RE2 grouped(R"(-?\d[\d.]*(?:[, '\x{A0}\x{202F}]\d[\d.]*)+|\d+(?:\.\d{3}){2,})");
    static const RE2 date(R"((?:\d\d?[-./]\d\d?[-./]\d{2,4}|\d\d?[ -]\pL{3,}[ -]\d{2,4}|\pL{3,} \d\d?, \d{4})\b.*)");
    if (RE2::FullMatch(text, date))
        return "write dates with the year first, as 2024-01-31 09:30:00";
    return RE2::FullMatch(text, grouped) ? "write numbers with a decimal point, and with nothing between thousands"
                                         : "";
}

Diagnostics findAmbiguousCells(std::span<const CsvRow> jobs, const std::vector<TraceColumn>& columns, char separator,
                               Symbol file) {
    const auto error = [&](const CsvRow& row, const TraceColumn& column, std::string_view message) {
        return Diagnostics{{Severity::Error,
                            {file, row.line, 1},
                            column.header,
                            fmt::format("{} {}", inQuotes(cellAt(row, column)), message)}};
    };
    if (const TraceColumn& arrival = *findTraceColumn(columns, TraceField::Arrival); holdsSerialDates(jobs, arrival))
        return error(jobs.front(), arrival,
                     "may be a spreadsheet's serial number for a date; name the unit, with --column arrival=HEADER:d "
                     "for such dates or :s for seconds");
    // Spreadsheets separate with semicolons in the countries where a point separates thousands.
    static const RE2 thousands(R"([1-9]\d{0,2}\.\d{3})");
    Diagnostics doubt;
    for (const CsvRow& row : separator == ';' ? jobs : std::span<const CsvRow>()) {
        for (const TraceColumn& column : columns) {
            const std::string& cell = cellAt(row, column);
            if (column.field < TraceField::Arrival || cell.find('.') == std::string::npos || !numberInTrace(cell))
                continue;
            if (!RE2::FullMatch(cell, thousands))
                return {};
            if (doubt.empty())
                doubt = error(row, column,
                              "may have a decimal point, or one between thousands; write it with nothing between "
                              "thousands, or separate the columns with commas");
        }
    }
    return doubt;
}

} // namespace schedlab
