#include "core/document/dump_logs.h"

#include "core/text/lines.h"

namespace schedlab {
namespace {

constexpr std::string_view logOpening = "==== START logs for ";

} // namespace

bool startsWithContainerLog(std::string_view text) {
    return text.starts_with(logOpening);
}

std::size_t skipContainerLog(std::string_view text, std::size_t begin, Piece::Form form, std::vector<Piece>& pieces) {
    const std::size_t subject = begin + logOpening.size();
    std::string_view container = text.substr(subject, endOfLine(text, subject) - subject);
    container = container.substr(0, container.find_last_not_of(" \t") + 1);
    // A log that lacks its last line break has the closing mark in the middle of a line.
    const std::size_t closing = text.find(std::string("==== END logs for ").append(container), subject);
    if (closing != std::string_view::npos)
        return startOfNextLine(text, closing);
    pieces.push_back({form, begin, text.size()});
    pieces.back().problems.push_back(
        {Severity::Error, {}, {}, "this log never ends, so the dump is cut short; take it again"});
    return text.size();
}

} // namespace schedlab
