#pragma once

#include <string>
#include <string_view>
#include <thread>

namespace schedlab::cli {

/// One line on standard error that says what is being done and for how long. It shows only on a terminal, once the
/// program has run for half a second, and is gone with this object.
class ProgressLine {
public:
    /// Without a text it stays hidden until show(), which leaves the terminal to a program that may prompt.
    explicit ProgressLine(std::string text = {});
    ProgressLine(const ProgressLine&) = delete;
    ProgressLine& operator=(const ProgressLine&) = delete;
    ~ProgressLine();

    void show(std::string text, std::string_view hint = "Ctrl+C cancels");

private:
    void drawUntil(const std::stop_token& stop);

    std::string m_text;
    std::string m_hint;
    std::jthread m_drawer;
};

/// Runs `work` under a progress line, and returns its result.
template <class Work>
auto withProgress(std::string text, Work work) {
    const ProgressLine line(std::move(text));
    return work();
}

/// Writes to standard error, in place of any progress line.
void printOverProgress(std::string_view text);
/// Erases the line, and no other is drawn. Safe in a signal handler.
void endProgress();

} // namespace schedlab::cli
