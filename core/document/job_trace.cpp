#include "core/document/job_trace.h"

#include "core/base/quantity.h"
#include "core/document/trace_columns.h"
#include "core/text/go_duration.h"
#include "core/text/suggest.h"
#include "core/text/value.h"

#include <algorithm>
#include <cctype>
#include <charconv>
#include <cmath>
#include <set>
#include <unordered_set>

#include <re2/re2.h>

namespace schedlab {
namespace {

struct TraceRow {
    int line = 0;
    std::vector<std::string> cells;
};

char separatorOfTrace(std::string_view text) {
    text.remove_prefix(std::min(text.find_first_not_of("\r\n"), text.size()));
    const std::string_view headers = text.substr(0, text.find('\n'));
    return std::ranges::max({',', '\t', ';', '|'}, {}, [&](char each) { return std::ranges::count(headers, each); });
}

/// RFC 4180, without blank rows and the spaces around a cell. Sets `openQuote` to the line of one that is not closed.
std::vector<TraceRow> splitTraceRows(std::string_view text, int& openQuote) {
    const char separator = separatorOfTrace(text);
    std::vector<TraceRow> rows{{1, {""}}};
    int line = 1;
    for (std::size_t index = 0; index < text.size(); ++index) {
        const char letter = text[index];
        std::string& cell = rows.back().cells.back();
        line += letter == '\n' ? 1 : 0;
        if (openQuote > 0 && text.substr(index, 2) == "\"\"")
            cell += text[index++];
        else if (letter == '"' && (openQuote > 0 || cell.empty()))
            openQuote = openQuote > 0 ? 0 : line;
        else if (openQuote == 0 && letter == separator)
            rows.back().cells.emplace_back();
        else if (openQuote == 0 && letter == '\n')
            rows.push_back({line, {""}});
        else if (letter != ' ' || !cell.empty())
            cell += letter;
    }
    for (TraceRow& row : rows)
        for (std::string& cell : row.cells)
            cell.erase(cell.find_last_not_of(" \r") + 1);
    std::erase_if(rows, [](const TraceRow& row) { return std::ranges::all_of(row.cells, &std::string::empty); });
    return rows;
}

std::optional<double> numberInTrace(std::string_view text) {
    double number = 0;
    const auto [end, error] = std::from_chars(text.data(), text.data() + text.size(), number);
    return error == std::errc() && end == text.data() + text.size() && std::isfinite(number) ? std::optional(number)
                                                                                             : std::nullopt;
}

/// Seconds since 1970, of `2024-05-01T12:00:00Z` or `2024-05-01 12:00`.
std::optional<double> secondsOfDate(const std::string& text) {
    static const RE2 pattern(R"((\d{4})-(\d\d)-(\d\d)[T ](\d\d):(\d\d)(?::([\d.]+))? ?(?:Z|UTC|([+-]\d\d):?(\d\d))?)");
    int year = 0;
    unsigned month = 0;
    unsigned day = 0;
    int hour = 0;
    int minute = 0;
    std::string second;
    std::string zoneHours;
    std::string zoneMinutes;
    if (!RE2::FullMatch(text, pattern, &year, &month, &day, &hour, &minute, &second, &zoneHours, &zoneMinutes))
        return std::nullopt;
    const auto date = std::chrono::year(year) / std::chrono::month(month) / std::chrono::day(day);
    if (!date.ok())
        return std::nullopt;
    const int zone = zoneHours.empty() ? 0 : std::stoi(zoneHours) * 60 + std::stoi(zoneHours[0] + zoneMinutes);
    return std::chrono::sys_days(date).time_since_epoch().count() * 86400.0 + (hour * 60 + minute - zone) * 60.0 +
           numberInTrace(second).value_or(0);
}

/// A number of the column's unit, `1h30m`, `1-02:30:00` as Slurm writes it, or a date.
std::optional<double> secondsInTrace(const std::string& text, const TraceColumn& column) {
    using Seconds = std::chrono::duration<double>;
    if (const auto number = numberInTrace(text))
        return *number * (column.unit.empty() ? 1 : Seconds(*config::parseGoDuration("1" + column.unit)).count());
    if (const auto duration = config::parseGoDuration(text))
        return Seconds(*duration).count();
    static const RE2 clock(R"((?:(\d{1,5})-)?(\d{1,6}):(\d\d):(\d\d(?:\.\d+)?))");
    std::string days;
    double hours = 0;
    double minutes = 0;
    double seconds = 0;
    if (RE2::FullMatch(text, clock, &days, &hours, &minutes, &seconds))
        return ((numberInTrace(days).value_or(0) * 24 + hours) * 60 + minutes) * 60 + seconds;
    return column.field == TraceField::RunTime ? std::nullopt : secondsOfDate(text);
}

std::string traceDurationText(double seconds) {
    const std::int64_t milliseconds = std::llround(seconds * 1000);
    return milliseconds % 1000 == 0 ? fmt::format("{}s", milliseconds / 1000) : fmt::format("{}ms", milliseconds);
}

/// As a DNS label.
std::string objectNameFrom(std::string_view text) {
    constexpr std::size_t longest = 55;
    std::string name;
    for (const unsigned char letter : text.substr(0, longest)) {
        if (std::isalnum(letter) != 0)
            name += static_cast<char>(std::tolower(letter));
        else if (!name.empty() && name.back() != '-')
            name += '-';
    }
    name.erase(name.find_last_not_of('-') + 1);
    return name;
}

class TraceConverter {
public:
    TraceConverter(Symbol file, std::vector<TraceColumn> columns, Diagnostics& diagnostics)
        : m_file(file), m_columns(std::move(columns)), m_diagnostics(diagnostics) {}

    void addJob(const TraceRow& row, std::size_t headers) {
        m_row = &row;
        if (row.cells.size() != headers) {
            refuse({}, fmt::format("this row has {} cells, and the headers have {}", row.cells.size(), headers));
            return;
        }
        const std::optional<double> arrival = timeIn(TraceField::Arrival);
        if (cellOf(TraceField::Arrival).empty())
            refuse(findTraceColumn(m_columns, TraceField::Arrival)->header, "a job needs an arrival");
        Value pod = Value::map({{"apiVersion", "v1"}, {"kind", "Pod"}, {"metadata", metadata(arrival.value_or(0))}});
        Value& spec = pod["spec"] = Value::map({{"restartPolicy", "Never"}});
        if (const std::string name = priorityClass(); !name.empty())
            spec["priorityClassName"] = name;
        spec["containers"].append(Value::map({{"name", "job"}, {"image", "job"}, {"resources", resources()}}));
        m_jobs.push_back({row.line, arrival.value_or(0), toJson(pod, 0)});
    }

    std::string yaml() {
        // Dates, also those that count seconds from 1970, start the clock at the first job.
        constexpr double earliestDate = 1e8;
        const double first = m_jobs.empty() ? 0 : std::ranges::min_element(m_jobs, {}, &Job::arrival)->arrival;
        const double zero = first >= earliestDate ? first : 0;
        std::string text = "{apiVersion: schedlab/v1, kind: Scenario, spec: {events: [";
        int line = 1;
        for (const Job& job : m_jobs) {
            text.append(static_cast<std::size_t>(job.line - line), '\n');
            line = job.line;
            text += fmt::format("  {{at: {}, create: {}}},", traceDurationText(job.arrival - zero), job.pod);
        }
        text += "\n]}}\n";
        for (const std::int64_t priority : m_priorities)
            text += fmt::format("---\napiVersion: scheduling.k8s.io/v1\nkind: PriorityClass\nmetadata: {{name: {}}}\n"
                                "value: {}\n",
                                classNameOf(priority), priority);
        return text;
    }

    bool hasFailed() const { return m_errors > 0; }

private:
    struct Job {
        int line;
        double arrival;
        std::string pod;
    };

    static std::string classNameOf(std::int64_t priority) {
        return fmt::format("trace-priority-{}{}", priority < 0 ? "minus-" : "", std::abs(priority));
    }

    void refuse(const std::string& header, std::string message) {
        constexpr int mostErrors = 10;
        if (++m_errors <= mostErrors)
            m_diagnostics.push_back({Severity::Error, {m_file, m_row->line, 1}, header, std::move(message)});
        else if (m_errors == mostErrors + 1)
            m_diagnostics.push_back(
                {Severity::Error, {m_file, m_row->line, 1}, {}, "more rows have errors from here on"});
    }

    std::string cellOf(TraceField field) const {
        const TraceColumn* column = findTraceColumn(m_columns, field);
        return column ? m_row->cells[column->index] : "";
    }

    /// None for an empty cell.
    std::optional<double> timeIn(TraceField field) {
        constexpr double latest = 1e11;
        const std::string cell = cellOf(field);
        if (cell.empty() || (field != TraceField::Arrival && (cell == "Unknown" || cell == "None")))
            return std::nullopt;
        const TraceColumn& column = *findTraceColumn(m_columns, field);
        const std::optional<double> seconds = secondsInTrace(cell, column);
        if (seconds && *seconds >= 0 && *seconds < latest)
            return seconds;
        refuse(column.header, fmt::format("{} is not a time; write seconds, 1h30m, 01:30:00{}, or name the column's "
                                          "unit, as in --column FIELD=HEADER:ms",
                                          inQuotes(cell), field == TraceField::RunTime ? "" : " or a date"));
        return std::nullopt;
    }

    std::optional<double> runTime(double arrival) {
        if (findTraceColumn(m_columns, TraceField::RunTime))
            return timeIn(TraceField::RunTime);
        const double start = timeIn(TraceField::Start).value_or(arrival);
        const std::optional<double> end = timeIn(TraceField::End);
        if (end && *end < start)
            refuse(findTraceColumn(m_columns, TraceField::End)->header, "the job ends before it starts");
        return end ? std::optional(*end - start) : std::nullopt;
    }

    Value metadata(double arrival) {
        const std::string ns = objectNameFrom(cellOf(TraceField::Namespace));
        std::string name = objectNameFrom(cellOf(TraceField::Name));
        if (name.empty())
            name = fmt::format("job-{}", m_row->line);
        while (!m_names.insert(fmt::format("{}/{}", ns.empty() ? "default" : ns, name)).second)
            name += fmt::format("-{}", m_row->line);
        Value meta = Value::map({{"name", name}});
        if (!ns.empty())
            meta["namespace"] = ns;
        if (const std::optional<double> seconds = runTime(arrival))
            meta["annotations"]["schedlab/runs-for"] = traceDurationText(std::max(*seconds, 0.001));
        return meta;
    }

    /// A number gets a class of its own, and a word names one.
    std::string priorityClass() {
        constexpr double highest = 1e9;
        std::string cell = cellOf(TraceField::Priority);
        const std::optional<double> number = numberInTrace(cell);
        if (!number)
            return cell;
        if (std::abs(*number) > highest || *number != std::floor(*number)) {
            refuse(findTraceColumn(m_columns, TraceField::Priority)->header,
                   fmt::format("{} is not a priority, which is a whole number up to 1000000000", inQuotes(cell)));
            return {};
        }
        return *number == 0 ? "" : classNameOf(*m_priorities.insert(std::llround(*number)).first);
    }

    Value resources() {
        constexpr std::int64_t leastMemory = std::int64_t{1} << 20U;
        Value all = Value::map();
        for (const TraceColumn& column : m_columns) {
            const std::string& cell = m_row->cells[column.index];
            if (column.field != TraceField::Resource || cell.empty())
                continue;
            const bool isBare = numberInTrace(cell).has_value();
            const bool isExtended = column.resource.find('/') != std::string::npos;
            const std::optional<Quantity> amount = Quantity::parse(isBare ? cell + column.unit : cell);
            if (!amount || *amount < Quantity())
                refuse(column.header, fmt::format("{} is not an amount, such as 2, 500m or 16Gi", inQuotes(cell)));
            else if (amount->isZero())
                continue;
            else if (isExtended && Quantity::fromValue(amount->value()) != *amount)
                refuse(column.header,
                       fmt::format("{} is not whole, and pods cannot share one {}", cell, column.resource));
            else if (column.resource == "memory" && isBare && column.unit.empty() && amount->value() < leastMemory)
                refuse(column.header, fmt::format("{} would be bytes; name the unit, as in --column memory={}:Gi", cell,
                                                  column.header));
            else
                all[isExtended ? "limits" : "requests"][column.resource] = amount->toString();
        }
        return all;
    }

    Symbol m_file;
    std::vector<TraceColumn> m_columns;
    Diagnostics& m_diagnostics;
    const TraceRow* m_row = nullptr;
    int m_errors = 0;
    std::vector<Job> m_jobs;
    std::unordered_set<std::string> m_names;
    std::set<std::int64_t> m_priorities;
};

} // namespace

bool isJobTrace(const SourceFile& file) {
    const std::string ending = std::filesystem::path(file.name).extension().string();
    return equalIgnoringCase(ending, ".csv") || equalIgnoringCase(ending, ".tsv");
}

void convertJobTrace(SourceFile& file, const std::vector<std::string>& columns, Diagnostics& diagnostics) {
    const Symbol name(file.name);
    int openQuote = 0;
    const std::vector<TraceRow> rows = splitTraceRows(file.text, openQuote);
    file = {file.name};
    if (openQuote > 0 || rows.size() < 2) {
        diagnostics.push_back({Severity::Error,
                               {name, std::max(openQuote, 1), 1},
                               {},
                               openQuote > 0 ? "this quote is never closed"
                                             : "a job trace needs a row of headers, and a row for each job"});
        return;
    }
    Diagnostics found;
    std::vector<TraceColumn> matched = matchTraceColumns(rows[0].cells, columns, {name, rows[0].line, 1}, found);
    diagnostics.insert(diagnostics.end(), found.begin(), found.end());
    if (hasErrors(found))
        return;
    TraceConverter converter(name, std::move(matched), diagnostics);
    for (const TraceRow& row : std::span(rows).subspan(1))
        converter.addJob(row, rows[0].cells.size());
    if (!converter.hasFailed())
        file.text = converter.yaml();
}

} // namespace schedlab
