#include "core/report/report.h"

#include "core/base/release.h"
#include "core/base/version.h"
#include "core/text/columns.h"

#include <fmt/ranges.h>

namespace schedlab {
namespace {

std::string escapeMarkdown(std::string_view text) {
    std::string escaped;
    for (const char letter : text) {
        if (std::string_view("\\`*_[]<>|#&~!@$").find(letter) != std::string_view::npos)
            escaped += '\\';
        escaped += letter == '\n' || letter == '\r' ? ' ' : letter;
    }
    return escaped;
}

std::string markdownRow(const std::vector<std::string>& cells) {
    std::string row = "|";
    for (const std::string& cell : cells)
        row += ' ' + escapeMarkdown(cell) + " |";
    return row + '\n';
}

/// The fence is longer than any run of backticks in the code.
std::string markdownCode(const std::string& code) {
    std::string fence = "```";
    while (code.find(fence) != std::string::npos)
        fence += '`';
    return fmt::format("\n{0}sh\n{1}\n{0}\n", fence, code);
}

std::string csvCell(const std::string& text) {
    const bool isNumber = text.size() > 1 && text.find_first_not_of("0123456789.", 1) == std::string::npos &&
                          (text[0] == '-' || text[0] == '+');
    std::string cell = text.find_first_of("=+-@\t\r") == 0 && !isNumber ? '\'' + text : text;
    if (cell.find_first_of(",\";\r\n") == std::string::npos)
        return cell;
    std::string quoted = "\"";
    for (const char letter : cell)
        quoted.append(letter == '"' ? 2 : 1, letter);
    return quoted + '"';
}

std::string htmlTable(const std::vector<std::vector<std::string>>& rows) {
    std::string html = "<table>\n";
    for (const auto& row : rows) {
        html += "<tr>";
        for (const std::string& cell : row)
            html += fmt::format("<{0}>{1}</{0}>", &row == &rows.front() ? "th" : "td", escapeHtml(cell));
        html += "</tr>\n";
    }
    return html + "</table>\n";
}

constexpr std::string_view reportStyle = R"(
body { font: 15px/1.5 system-ui, sans-serif; color: #1c2430; background: #fff; max-width: 72rem; margin: 2rem auto; padding: 0 1rem }
h1 { font-size: 1.5rem } h2 { font-size: 1.1rem; margin-top: 2rem; border-bottom: 1px solid #d5dae1 }
p { margin: .4rem 0 } pre { background: #f3f5f8; padding: .6rem } footer { margin-top: 2rem; color: #5b6675 }
table { border-collapse: collapse; margin: .8rem 0 } th, td { padding: .2rem .7rem; text-align: left; border: 1px solid #e2e6eb }
.map { overflow-x: auto } .map td, .map th { text-align: center; font-size: .85rem } .map .text { text-align: left }
.passed { background: #e6f4ec; color: #146c43 } .failed { background: #c2310c; color: #fff }
.hindsight { background: #fdeae4; color: #a5290a } .winner { background: #fff3d1; font-weight: bold }
)";

} // namespace

std::string toText(const Sections& sections) {
    std::string text;
    for (const auto& [title, body, commands] : sections) {
        text += fmt::format("{}{}\n  {}\n", text.empty() ? "" : "\n", title, body.summary);
        for (const std::string& detail : body.details)
            text += fmt::format("  {}\n", detail);
        for (const auto& lines : {inColumns(body.table), body.working})
            for (const std::string& line : lines)
                text += fmt::format("{}    {}\n", &line == &lines.front() ? "\n" : "", line);
        // Not indented, since the end of a here-document must start its line.
        for (const std::string& command : commands)
            text += fmt::format("\n{}{}\n", command.find('\n') == std::string::npos ? "    " : "", command);
    }
    return text;
}

std::string toMarkdown(const Sections& sections) {
    std::string text;
    for (const auto& [title, body, commands] : sections) {
        text += fmt::format("{}### {}\n\n**{}**\n", text.empty() ? "" : "\n", escapeMarkdown(title),
                            escapeMarkdown(body.summary));
        for (const std::string& detail : body.details)
            text += fmt::format("\n{}\n", escapeMarkdown(detail));
        for (const auto& row : body.table)
            text += &row == &body.table.front()
                        ? '\n' + markdownRow(row) + markdownRow(std::vector<std::string>(row.size(), "---"))
                        : markdownRow(row);
        for (const std::string& line : body.working)
            text += fmt::format("{}- {}\n", &line == &body.working.front() ? "\n" : "", escapeMarkdown(line));
        if (!commands.empty())
            text += markdownCode(fmt::to_string(fmt::join(commands, "\n")));
    }
    return text;
}

std::string toCsv(const std::vector<std::vector<std::string>>& rows) {
    std::string text;
    for (const auto& row : rows) {
        for (const std::string& cell : row)
            text += (&cell == &row.front() ? "" : ",") + csvCell(cell);
        text += "\r\n";
    }
    return text;
}

std::string escapeHtml(std::string_view text) {
    std::string escaped;
    for (const char letter : text) {
        if (std::string_view("&<>\"'").find(letter) == std::string_view::npos)
            escaped += letter;
        else
            escaped += fmt::format("&#{};", static_cast<int>(letter));
    }
    return escaped;
}

std::string toHtml(std::string_view title, const Sections& sections, std::string_view moreHtml,
                   const std::vector<Release>& releases) {
    std::string html =
        fmt::format("<!DOCTYPE html>\n<html lang=\"en\">\n<head>\n<meta "
                    "charset=\"utf-8\">\n<title>{0}</title>\n<style>{1}</style>\n</head>\n<body>\n<h1>{0}</h1>\n",
                    escapeHtml(title), reportStyle);
    for (const auto& [heading, body, commands] : sections) {
        html += fmt::format("<h2>{}</h2>\n<p><strong>{}</strong></p>\n", escapeHtml(heading), escapeHtml(body.summary));
        for (const std::string& detail : body.details)
            html += fmt::format("<p>{}</p>\n", escapeHtml(detail));
        if (!body.table.empty())
            html += htmlTable(body.table);
        if (!body.working.empty())
            html += fmt::format("<pre>{}</pre>\n", escapeHtml(fmt::to_string(fmt::join(body.working, "\n"))));
        for (const std::string& command : commands)
            html += fmt::format("<pre>{}</pre>\n", escapeHtml(command));
    }
    std::vector<std::string> titles;
    for (const Release& release : releases)
        if (std::ranges::count(titles, release.title()) == 0)
            titles.push_back(release.title());
    return html + fmt::format("{}<footer>Schedlab {}, behaving as kube-scheduler {}</footer>\n</body>\n</html>\n",
                              moreHtml, productVersion, escapeHtml(listed(titles, titles.size())));
}

} // namespace schedlab
