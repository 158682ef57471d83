#include "core/document/trace_columns.h"

#include "core/text/suggest.h"

#include <algorithm>
#include <array>
#include <cctype>

#include <fmt/ranges.h>

namespace schedlab {
namespace {

struct TraceFieldInfo {
    /// In `--column`.
    std::string_view name;
    TraceField field;
    std::string_view resource;
    /// The headers that mean it, in lower case with letters and digits alone, each between spaces.
    std::string_view headers;
};

constexpr std::array<TraceFieldInfo, 10> traceFields{{
    {"name", TraceField::Name, "", " name job jobname jobid id pod podname task taskname "},
    {"namespace", TraceField::Namespace, "", " namespace ns "},
    {"arrival", TraceField::Arrival, "",
     " arrival arrivaltime arrive arrived at submit submittime submitted submittedat submissiontime created "
     "createdat creationtime creationtimestamp "},
    {"runtime", TraceField::RunTime, "", " runtime runsfor duration elapsed elapsedraw "},
    {"start", TraceField::Start, "", " start starttime started startedat scheduledtime "},
    {"end", TraceField::End, "", " end endtime ended finished finishtime finishedat completiontime deletiontime "},
    {"priority", TraceField::Priority, "", " priority priorityclass priorityclassname "},
    {"cpu", TraceField::Resource, "cpu",
     " cpu cpus cores vcpu vcpus ncpus numcpu numcpus cpunum reqcpus cpurequest requestcpu "},
    {"memory", TraceField::Resource, "memory", " memory mem ram reqmem memoryrequest requestmemory "},
    {"gpu", TraceField::Resource, "nvidia.com/gpu",
     " gpu gpus ngpus numgpu numgpus gpunum gpucount gpurequest requestgpu "},
}};

struct TraceUnit {
    /// The field that it suits; `time` for all of those.
    std::string_view field;
    std::string_view spellings;
    std::string_view suffix;
};

constexpr std::array<TraceUnit, 15> traceUnits{{
    {"time", " ms millis milliseconds ", "ms"},
    {"time", " s sec secs seconds ", "s"},
    {"time", " m min mins minutes ", "m"},
    {"time", " h hr hrs hours ", "h"},
    {"time", " d days ", "d"},
    {"cpu", " m milli millicores ", "m"},
    {"cpu", " cores ", ""},
    {"memory", " b bytes ", "e0"},
    {"memory", " ki kib ", "Ki"},
    {"memory", " mi mib ", "Mi"},
    {"memory", " gi gib ", "Gi"},
    {"memory", " ti tib ", "Ti"},
    {"memory", " k kb ", "k"},
    {"memory", " m mb ", "M"},
    {"memory", " g gb ", "G"},
}};

std::string plainHeader(std::string_view header) {
    std::string plain;
    for (const unsigned char letter : header)
        if (std::isalnum(letter) != 0)
            plain += static_cast<char>(std::tolower(letter));
    return plain;
}

bool isAmongWords(std::string_view word, std::string_view words) {
    return !word.empty() && words.find(fmt::format(" {} ", word)) != std::string_view::npos;
}

std::optional<std::string> unitOfField(const TraceFieldInfo& info, std::string_view spelling) {
    const bool isTime = info.field >= TraceField::Arrival && info.field <= TraceField::End;
    for (const TraceUnit& unit : traceUnits)
        if (unit.field == (isTime ? "time" : info.name) && isAmongWords(plainHeader(spelling), unit.spellings))
            return std::string(unit.suffix);
    return std::nullopt;
}

/// The unit that a header such as `mem_gib` or `Wall time (min)` ends in.
std::string unitInHeader(const TraceFieldInfo& info, std::string_view header) {
    header = header.substr(0, header.find_last_not_of(")] ") + 1);
    const std::size_t cut = header.find_last_of("_-([ .");
    return cut == std::string_view::npos ? "" : unitOfField(info, header.substr(cut + 1)).value_or("");
}

std::optional<TraceColumn> columnByHeader(const std::string& header, std::size_t index) {
    if (const std::size_t slash = header.find('/');
        (slash != std::string::npos && header.find('.') < slash) || header == "ephemeral-storage")
        return TraceColumn{TraceField::Resource, header, index, header};
    constexpr std::size_t longestHeader = 100;
    const std::string plain = header.size() > longestHeader ? "" : plainHeader(header);
    for (std::size_t length = plain.size(); length > 0; --length) {
        for (const TraceFieldInfo& info : traceFields) {
            const auto unit = length == plain.size() ? std::optional<std::string>("")
                                                     : unitOfField(info, std::string_view(plain).substr(length));
            if (unit && isAmongWords(std::string_view(plain).substr(0, length), info.headers))
                return TraceColumn{info.field, std::string(info.resource), index, header, *unit};
        }
    }
    return std::nullopt;
}

/// Sets `problem` when there is none.
std::optional<TraceColumn> columnByFlag(const std::string& flag, const std::vector<std::string>& headers,
                                        std::string& problem) {
    const std::size_t equals = flag.find('=');
    const std::string name = flag.substr(0, equals);
    const auto* known = std::ranges::find(traceFields, name, &TraceFieldInfo::name);
    if (equals == std::string::npos || (known == traceFields.end() && name.find('/') == std::string::npos)) {
        std::array<std::string_view, traceFields.size()> fields;
        std::ranges::transform(traceFields, fields.begin(), &TraceFieldInfo::name);
        problem = fmt::format("write it as FIELD=HEADER, where FIELD is one of {}, or a resource such as amd.com/gpu",
                              fmt::join(fields, ", "));
        return std::nullopt;
    }
    const TraceFieldInfo info = known == traceFields.end() ? TraceFieldInfo{name, TraceField::Resource, name} : *known;
    const std::string rest = flag.substr(equals + 1);
    const std::size_t colon = std::ranges::count(headers, rest) > 0 ? std::string::npos : rest.rfind(':');
    const auto header = std::ranges::find(headers, rest.substr(0, colon));
    const auto unit = colon == std::string::npos ? unitInHeader(info, rest) : unitOfField(info, rest.substr(colon + 1));
    if (header == headers.end())
        problem = fmt::format("there is no such column; there are {}", fmt::join(headers, ", "));
    else if (!unit)
        problem = fmt::format("{} is no unit of {}", inQuotes(rest.substr(colon + 1)), name);
    else
        return TraceColumn{info.field, std::string(info.resource), static_cast<std::size_t>(header - headers.begin()),
                           *header, *unit};
    return std::nullopt;
}

} // namespace

const TraceColumn* findTraceColumn(const std::vector<TraceColumn>& columns, TraceField field) {
    const auto found = std::ranges::find(columns, field, &TraceColumn::field);
    return found == columns.end() ? nullptr : &*found;
}

std::size_t countTraceHeaders(const std::vector<std::string>& cells, const std::vector<std::string>& named) {
    std::string problem;
    const auto isNamed = [&](const std::string& flag) { return columnByFlag(flag, cells, problem).has_value(); };
    const auto isKnown = [](const std::string& cell) { return columnByHeader(cell, 0).has_value(); };
    return static_cast<std::size_t>(std::ranges::count_if(named, isNamed) + std::ranges::count_if(cells, isKnown));
}

std::vector<TraceColumn> matchTraceColumns(const std::vector<std::string>& headers,
                                           const std::vector<std::string>& named, const Location& location,
                                           Diagnostics& diagnostics) {
    std::vector<TraceColumn> columns;
    for (const std::string& flag : named) {
        std::string problem;
        if (std::optional<TraceColumn> column = columnByFlag(flag, headers, problem))
            columns.push_back(std::move(*column));
        else
            diagnostics.push_back({Severity::Error, location, {}, fmt::format("--column {}: {}", flag, problem)});
    }
    std::vector<std::string> unread;
    for (std::size_t index = 0; index < headers.size(); ++index) {
        if (std::ranges::count(columns, index, &TraceColumn::index) > 0)
            continue;
        const std::optional<TraceColumn> column = columnByHeader(headers[index], index);
        const auto holdsTheSame = [&](const TraceColumn& other) {
            return other.field == column->field && other.resource == column->resource;
        };
        if (column && std::ranges::none_of(columns, holdsTheSame))
            columns.push_back(*column);
        else if (!headers[index].empty())
            unread.push_back(inQuotes(headers[index]));
    }
    for (const auto& [field, example] : {std::pair(TraceField::Arrival, "arrival"), {TraceField::Resource, "cpu"}})
        if (!findTraceColumn(columns, field))
            diagnostics.push_back(
                {Severity::Error,
                 location,
                 {},
                 fmt::format("no column holds the jobs' {}; head one \"{}\", or name it with --column "
                             "{}=HEADER",
                             field == TraceField::Arrival ? "arrival" : "requests", example, example)});
    if (!findTraceColumn(columns, TraceField::RunTime) && !findTraceColumn(columns, TraceField::End))
        diagnostics.push_back({Severity::Warning,
                               location,
                               {},
                               "no column holds the run time, so no job ends; name one with --column runtime=HEADER"});
    if (!unread.empty())
        diagnostics.push_back(
            {Severity::Notice, location, {}, fmt::format("these columns are not read: {}", fmt::join(unread, ", "))});
    return columns;
}

} // namespace schedlab
