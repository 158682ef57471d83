#include "app/cli/progress_line.h"

#include "app/cli/terminal.h"

#include <sys/ioctl.h>
#include <unistd.h>

#include <atomic>
#include <chrono>
#include <condition_variable>
#include <cstdlib>
#include <iostream>
#include <mutex>

#include <fmt/format.h>

namespace schedlab::cli {
namespace {

using namespace std::chrono_literals;

constexpr std::string_view eraseLine = "\r\x1b[K";
const auto programStart = std::chrono::steady_clock::now();
/// Guards standard error, and the texts of every line.
std::mutex progressMutex;
std::atomic<bool> isProgressOnScreen = false;
std::atomic<bool> isProgressOver = false;

/// Not through std::cerr, which would flush std::cout from the wrong thread.
void writeToTerminal(std::string_view text) {
    std::ignore = ::write(STDERR_FILENO, text.data(), text.size());
}

void eraseLineOnScreen() {
    if (isProgressOnScreen.exchange(false))
        writeToTerminal(eraseLine);
}

bool canRewriteLines() {
    const char* terminal = std::getenv("TERM");
    return isatty(STDERR_FILENO) != 0 && (!terminal || std::string_view(terminal) != "dumb");
}

/// A line that wraps cannot be erased.
std::string cutToTerminal(std::string line) {
    winsize size{};
    if (::ioctl(STDERR_FILENO, TIOCGWINSZ, &size) == 0 && size.ws_col > 0 && line.size() >= size.ws_col)
        line.resize(size.ws_col - 1);
    return line;
}

} // namespace

ProgressLine::ProgressLine(std::string text) {
    show(std::move(text));
    if (canRewriteLines())
        m_drawer = std::jthread([this](const std::stop_token& stop) { drawUntil(stop); });
}

ProgressLine::~ProgressLine() {
    m_drawer = {};
    eraseLineOnScreen();
}

void ProgressLine::show(std::string text, std::string_view hint) {
    const std::lock_guard lock(progressMutex);
    m_text = std::move(text);
    m_hint = hint;
}

void ProgressLine::drawUntil(const std::stop_token& stop) {
    std::condition_variable_any sleeper;
    std::unique_lock lock(progressMutex);
    const auto start = std::chrono::steady_clock::now();
    while (!sleeper.wait_for(lock, stop, 100ms, [&] { return stop.stop_requested(); })) {
        const auto now = std::chrono::steady_clock::now();
        if (isProgressOver || m_text.empty() || now - programStart < 500ms)
            continue;
        isProgressOnScreen = true;
        writeToTerminal(std::string(eraseLine) +
                        cutToTerminal(fmt::format("{} ({} s; {})", printable(m_text), (now - start) / 1s, m_hint)));
    }
}

void printOverProgress(std::string_view text) {
    std::cout.flush();
    const std::lock_guard lock(progressMutex);
    eraseLineOnScreen();
    std::clog << text << std::flush;
}

void endProgress() {
    isProgressOver = true;
    eraseLineOnScreen();
}

} // namespace schedlab::cli
