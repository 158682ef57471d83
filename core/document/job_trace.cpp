#include "core/document/job_trace.h"

#include "core/api/decode/validation.h"
#include "core/base/one_of.h"
#include "core/base/quantity.h"
#include "core/document/trace_cells.h"
#include "core/text/suggest.h"
#include "core/text/value.h"

#include <algorithm>
#include <cctype>
#include <cmath>
#include <set>
#include <unordered_set>

namespace schedlab {
namespace {

struct TraceLayout {
    char separator = ',';
    /// Among the rows that are not blank. A title or the details of an export may come before it.
    std::size_t headerRow = 0;
};

TraceLayout layoutOfTrace(std::string_view text, const std::vector<std::string>& named) {
    constexpr std::size_t bytesSearched = 1U << 15U;
    constexpr std::size_t rowsSearched = 20;
    TraceLayout best;
    std::pair<std::size_t, std::size_t> bestMerit;
    for (const char separator : {',', '\t', ';', '|'}) {
        const std::vector<CsvRow> rows = splitCsv(text.substr(0, bytesSearched), separator).rows;
        for (std::size_t row = 0; row < std::min(rows.size(), rowsSearched); ++row) {
            // One match may be chance. Without more, the first row is taken, so that errors speak of that.
            const std::size_t known = countTraceHeaders(rows[row].cells, named);
            const std::pair merit(known > 1 ? known : 0, row == 0 ? rows[row].cells.size() : 0);
            if (merit > bestMerit) {
                best = {separator, row};
                bestMerit = merit;
            }
        }
    }
    return best;
}

std::string traceDurationText(double seconds) {
    const std::int64_t milliseconds = std::llround(seconds * 1000);
    return milliseconds % 1000 == 0 ? fmt::format("{}s", milliseconds / 1000) : fmt::format("{}ms", milliseconds);
}

/// As a DNS label.
std::string objectNameFrom(std::string_view text) {
    constexpr std::size_t longest = 55;
    std::string name;
    for (std::size_t at = 0; at < text.size() && name.size() < longest; ++at) {
        const auto letter = static_cast<unsigned char>(text[at]);
        // An accent may be a character of its own, as macOS writes it.
        if (letter < 0x80 && std::isalnum(letter) != 0 && !text.substr(at + 1).starts_with('\xCC'))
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

    void addJob(const CsvRow& row, std::size_t headers) {
        m_row = &row;
        if (row.cells.size() < headers ||
            std::any_of(row.cells.begin() + static_cast<std::ptrdiff_t>(headers), row.cells.end(),
                        [](const std::string& cell) { return !cell.empty(); })) {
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

    void warnOfEndlessJobs() {
        if (m_endless > 0 &&
            (findTraceColumn(m_columns, TraceField::RunTime) || findTraceColumn(m_columns, TraceField::End)))
            m_diagnostics.push_back(
                {Severity::Warning,
                 {m_file, m_firstEndless, 1},
                 {},
                 m_endless == 1
                     ? "this job has no run time, so it never ends"
                     : fmt::format("this job and {} more have no run time, so they never end", m_endless - 1)});
    }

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

    /// `advice` gives way to one that is closer to the cause.
    void refuseCell(const TraceColumn& column, std::string_view what, std::string_view advice) {
        const std::string& cell = m_row->cells[column.index];
        const std::string_view closer = adviceOnSpelling(cell);
        refuse(column.header, fmt::format("{} is not {}; {}", inQuotes(cell), what, closer.empty() ? advice : closer));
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
        refuseCell(
            column, "a time",
            fmt::format("write seconds, 1h30m, 01:30:00{}, or name the column's unit, as in --column FIELD=HEADER:ms",
                        field == TraceField::RunTime ? "" : " or a date"));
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
        else if (m_endless++ == 0)
            m_firstEndless = m_row->line;
        return meta;
    }

    /// A number gets a class of its own, and a word names one.
    std::string priorityClass() {
        constexpr double highest = 1e9;
        std::string cell = cellOf(TraceField::Priority);
        const std::optional<double> number = numberInTrace(cell);
        if (!number && (cell.empty() || dnsSubdomainProblem(cell).empty()))
            return cell;
        if (!number || std::abs(*number) > highest || *number != std::floor(*number)) {
            refuseCell(*findTraceColumn(m_columns, TraceField::Priority), "a priority",
                       "write a whole number up to 1000000000, or the name of a PriorityClass");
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
            const std::optional<double> bare = numberInTrace(cell);
            const bool isExtended = column.resource.find('/') != std::string::npos;
            const std::optional<Quantity> amount =
                Quantity::parse(bare ? fmt::format("{:.6f}{}", *bare, column.unit) : cell);
            if (!amount || *amount < Quantity())
                refuseCell(column, "an amount", "write it as 2, 500m or 16Gi");
            else if (amount->isZero())
                continue;
            else if (isExtended && Quantity::fromValue(amount->value()) != *amount)
                refuse(column.header,
                       fmt::format("{} is not whole, and pods cannot share one {}", cell, column.resource));
            else if (column.resource == "memory" && bare && column.unit.empty() && amount->value() < leastMemory)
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
    const CsvRow* m_row = nullptr;
    int m_errors = 0;
    int m_endless = 0;
    int m_firstEndless = 0;
    std::vector<Job> m_jobs;
    std::unordered_set<std::string> m_names;
    std::set<std::int64_t> m_priorities;
};

/// `rows` start with the headers.
std::optional<Diagnostic> problemOfShape(std::span<const CsvRow> rows, int openQuote, Symbol file) {
    if (openQuote > 0)
        return Diagnostic{Severity::Error, {file, openQuote, 1}, {}, "this quote is never closed"};
    if (rows.size() < 2)
        return Diagnostic{
            Severity::Error, {file, 1, 1}, {}, "a job trace needs a row of headers, and a row for each job"};
    const auto hasDigit = [](const std::string& cell) { return cell.find_first_of("0123456789") != std::string::npos; };
    if (std::ranges::none_of(rows[1].cells, hasDigit))
        return Diagnostic{Severity::Error,
                          {file, rows[1].line, 1},
                          {},
                          "this row has no number, so it is no job; put any units in the headers, as in memory (GiB)"};
    for (const std::string& cell : rows.back().cells)
        if (isOneOf(objectNameFrom(cell), {"total", "totals", "sum", "grand-total"}))
            return Diagnostic{
                Severity::Error, {file, rows.back().line, 1}, {}, "this is a row of totals, and no job; remove it"};
    return std::nullopt;
}

} // namespace

bool isJobTrace(const SourceFile& file) {
    const std::filesystem::path name(file.name);
    const std::string ending = (name.extension() == ".gz" ? name.stem() : name).extension().string();
    return equalIgnoringCase(ending, ".csv") || equalIgnoringCase(ending, ".tsv");
}

void convertJobTrace(SourceFile& file, const std::vector<std::string>& columns, Diagnostics& diagnostics) {
    const Symbol name(file.name);
    const auto [separator, headerRow] = layoutOfTrace(file.text, columns);
    CsvTable table = splitCsv(file.text, separator);
    file = {file.name};
    if (!table.rows.empty() && table.rows.back().cells.front().starts_with("```")) // A Markdown fence.
        table.rows.pop_back();
    const std::span<const CsvRow> rows = std::span(table.rows).subspan(std::min(headerRow, table.rows.size()));
    if (const std::optional<Diagnostic> problem = problemOfShape(rows, table.openQuote, name)) {
        diagnostics.push_back(*problem);
        return;
    }
    const Location header{name, rows[0].line, 1};
    Diagnostics found;
    if (headerRow > 0)
        found.push_back({Severity::Notice, header, {}, "these are the headers, and the lines above are not read"});
    std::vector<TraceColumn> matched = matchTraceColumns(rows[0].cells, columns, header, found);
    if (!hasErrors(found))
        std::ranges::move(findAmbiguousCells(rows.subspan(1), matched, separator, name), std::back_inserter(found));
    diagnostics.insert(diagnostics.end(), found.begin(), found.end());
    if (hasErrors(found))
        return;
    std::size_t headers = rows[0].cells.size();
    while (rows[0].cells[headers - 1].empty() && std::ranges::count(matched, headers - 1, &TraceColumn::index) == 0)
        --headers;
    TraceConverter converter(name, std::move(matched), diagnostics);
    for (const CsvRow& row : rows.subspan(1))
        converter.addJob(row, headers);
    if (converter.hasFailed())
        return;
    converter.warnOfEndlessJobs();
    file.text = converter.yaml();
}

} // namespace schedlab
