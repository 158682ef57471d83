#include "core/text/pasted_text.h"

#include "core/base/one_of.h"
#include "core/text/lines.h"

#include <fmt/format.h>
#include <re2/re2.h>

#include <deque>

namespace schedlab {
namespace {

/// Enough to tell a text by, and a bound on the work for a huge one.
constexpr std::size_t recognisedBytes = 1U << 16U;

struct ForeignLine {
    ForeignLine(const char* expression, std::string_view text) : pattern(expression), advice(text) {}
    RE2 pattern;
    std::string_view advice;
};

const std::deque<ForeignLine>& foreignLines() {
    static const std::deque<ForeignLine> lines = [] {
        std::deque<ForeignLine> all;
        all.emplace_back(R"(^\s*(```|~~~))", "this is a Markdown code fence; remove it and the one that closes it");
        all.emplace_back(R"(^\s*(\S*[$%>#] +)?(cat|kubectl|k|oc|tee|sudo|helm)\b.*<<-?\s*['"\\]?\w+)",
                         "this is a shell command with a here-document; keep only the lines between it and its end "
                         "marker");
        all.emplace_back(R"(^\s*(EOF|EOT|EOL|END)\s*$)", "this ends a shell's here-document; remove it");
        all.emplace_back(R"(^\s*(\(\S+\) )?([$%❯➜]|\[?[\w.-]+@[\w.-]+[: ][^$#%]*[$#%]|PS [^>]*>|[A-Z]:\\[^>]*>|)"
                         R"([\w.~/-]+ ?[$%]|(ba|z)?sh-[\d.]+#)(\s|kubectl|$))",
                         "this is a shell prompt, copied from a terminal; remove this line");
        all.emplace_back(R"(^\s*(> )?(sudo )?(kubectl|oc|helm|kustomize|cat|k) +[\w./~-])",
                         "this is a shell command; remove this line, and keep only the manifests");
        all.emplace_back(R"(^(Error from server|error: |Unable to connect to the server|The connection to the server|)"
                         R"(No resources found|Warning: |[EWI]\d{4} \d\d:\d\d:\d\d))",
                         "this is a message from kubectl, not a manifest; run the command again, and save only its "
                         "standard output");
        return all;
    }();
    return lines;
}

bool matchesPattern(std::string_view text, const RE2& pattern) {
    return RE2::PartialMatch(re2::StringPiece(text.data(), text.size()), pattern);
}

std::string_view lineFrom(std::string_view text, std::size_t start) {
    return text.substr(start, endOfLine(text, start) - start);
}

bool holdsContent(std::string_view line) {
    const std::size_t first = line.find_first_not_of(" \t");
    return first != std::string_view::npos && line[first] != '#' && !line.starts_with("---");
}

/// The start of the first line with content from `start` on; the text's size if there is none.
std::size_t nextContentLine(std::string_view text, std::size_t start) {
    while (start < text.size() && !holdsContent(lineFrom(text, start)))
        start = startOfNextLine(text, start);
    return std::min(start, text.size());
}

/// The resource of the first pair whose mark is in the text.
std::string_view resourceByMark(std::string_view text,
                                std::initializer_list<std::pair<std::string_view, std::string_view>> marks) {
    for (const auto& [mark, resource] : marks)
        if (text.find(mark) != std::string_view::npos)
            return resource;
    return "KIND -A";
}

std::optional<std::string> recogniseKubectlOutput(std::string_view text) {
    static const RE2 tableHeader(R"(^\s*(NAMESPACE|NAME|LAST SEEN)((\t+| {2,})[A-Z][A-Z()%/ -]*)+\s*$)");
    static const RE2 description(R"(^\s*Name:\s+\S+\s*[\r\n]\s*[A-Z][A-Za-z ]+:\s)");
    static const RE2 names(R"(^([a-z.0-9]+/[\w.-]+\s*([\r\n]+|$))+$)");
    if (const std::string_view header = lineFrom(text, 0); matchesPattern(header, tableHeader))
        return fmt::format("this is a table that kubectl printed, which lacks what scheduling reads; save the output "
                           "of `kubectl get {} -o yaml` instead",
                           resourceByMark(header, {{"RESTARTS", "pods -A"},
                                                   {"ROLES", "nodes"},
                                                   {"CPU", "nodes,pods -A"},
                                                   {"NODE SELECTOR", "daemonsets -A"},
                                                   {"UP-TO-DATE", "deployments -A"},
                                                   {"COMPLETIONS", "jobs -A"},
                                                   {"RECLAIM POLICY", "persistentvolumes"},
                                                   {"VOLUME", "persistentvolumeclaims -A"}}));
    if (matchesPattern(text, description))
        return fmt::format("this is the output of `kubectl describe`, which lacks what scheduling reads; save the "
                           "output of `kubectl get {} -o yaml` instead",
                           resourceByMark(text, {{"\nRoles:", "nodes"},
                                                 {"\nNode:", "pods -A"},
                                                 {"\nStrategyType:", "deployments -A"},
                                                 {"\nParallelism:", "jobs -A"},
                                                 {"\nUsed By:", "persistentvolumeclaims -A"}}));
    if (matchesPattern(text, names))
        return "this is a listing of names from `kubectl get -o name`; use `-o yaml` instead";
    return std::nullopt;
}

/// Copying from a page often adds to the first line's indentation, or takes only that away.
std::optional<std::string> recogniseShiftedFirstLine(std::string_view text) {
    static const RE2 typeKey(R"(^ *(apiVersion|kind): +\S)");
    const std::string_view first = lineFrom(text, 0);
    const std::size_t secondStart = nextContentLine(text, startOfNextLine(text, 0));
    if (secondStart == text.size() || !matchesPattern(first, typeKey))
        return std::nullopt;
    const std::size_t own = first.find_first_not_of(' ');
    const std::size_t next = lineFrom(text, secondStart).find_first_not_of(' ');
    if (own == next)
        return std::nullopt;
    return fmt::format("this line is indented by {} spaces and the next by {}; give both the same indentation", own,
                       next);
}

bool isTopLevelKey(std::string_view key) {
    return isOneOf(key, {"apiVersion",
                         "kind",
                         "metadata",
                         "spec",
                         "status",
                         "items",
                         "data",
                         "binaryData",
                         "type",
                         "stringData",
                         "profiles",
                         "extenders",
                         "parallelism",
                         "percentageOfNodesToScore",
                         "podInitialBackoffSeconds",
                         "podMaxBackoffSeconds",
                         "leaderElection",
                         "clientConnection",
                         "enableProfiling",
                         "enableContentionProfiling",
                         "delayCacheUntilActive"});
}

} // namespace

std::optional<SyntaxAdvice> recogniseLine(std::string_view text, std::size_t offset) {
    const std::size_t start = startOfLine(text, offset);
    const std::string_view line = lineFrom(text, start).substr(0, recognisedBytes);
    for (const ForeignLine& foreign : foreignLines())
        if (matchesPattern(line, foreign.pattern))
            return SyntaxAdvice{start + indentationAt(line, 0).size(), std::string(foreign.advice)};
    return std::nullopt;
}

std::optional<SyntaxAdvice> recogniseText(std::string_view text) {
    text = text.substr(0, recognisedBytes);
    const std::size_t start = nextContentLine(text, 0);
    if (start == text.size())
        return std::nullopt;
    // A copy of a terminal has the command above its output, and removing the command would not help.
    std::optional<SyntaxAdvice> foreign = recogniseLine(text, start);
    const std::size_t output = foreign ? nextContentLine(text, startOfNextLine(text, start)) : start;
    if (auto message = recogniseKubectlOutput(text.substr(output)))
        return SyntaxAdvice{output, std::move(*message)};
    if (foreign)
        return foreign;
    if (auto message = recogniseShiftedFirstLine(text.substr(start)))
        return SyntaxAdvice{start, std::move(*message)};
    return std::nullopt;
}

std::optional<SyntaxAdvice> recogniseLostIndentation(std::string_view text) {
    std::optional<SyntaxAdvice> advice;
    std::string_view opener;
    bool hasType = false;
    for (std::size_t start = nextContentLine(text, 0); start < text.size();
         start = nextContentLine(text, startOfNextLine(text, start))) {
        const std::string_view line = lineFrom(text, start);
        if (line[0] != '-' && std::isalpha(static_cast<unsigned char>(line[0])) == 0)
            return std::nullopt;
        const std::size_t colon = line[0] == '-' ? std::string_view::npos : line.find(':');
        const std::string_view key = colon == std::string_view::npos ? "" : line.substr(0, colon);
        hasType = hasType || key == "apiVersion";
        if (!advice && !key.empty() && ((!opener.empty() && !isTopLevelKey(key)) || key == "pluginConfig"))
            advice = {start, "this text has lost its indentation, as happens in chats and on web pages: every line "
                             "starts at the margin. Copy it again from the raw file, or indent it"};
        opener = !key.empty() && !holdsContent(line.substr(colon + 1)) && key != "items" ? key : "";
    }
    return hasType ? advice : std::nullopt;
}

} // namespace schedlab
