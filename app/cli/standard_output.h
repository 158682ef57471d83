#pragma once

#include "app/cli/progress_line.h"

#include <sys/types.h>

#include <array>
#include <atomic>
#include <optional>
#include <streambuf>
#include <string>

namespace schedlab::cli {

/// Stands behind std::cout while it lives. Half a snapshot is still valid YAML, so when the output is a file, a
/// result that could not be finished is taken out of it again.
class StandardOutput final : public std::streambuf {
public:
    StandardOutput();
    StandardOutput(const StandardOutput&) = delete;
    StandardOutput& operator=(const StandardOutput&) = delete;
    ~StandardOutput() override;

    /// Writes what is left. Returns what went wrong, now or earlier, if anything did.
    std::optional<std::string> finish();
    /// Cuts the file back to what it was, unless another program has written to it since. Safe in a signal handler.
    void takeBack();

private:
    int_type overflow(int_type character) override;
    int sync() override;

    std::array<char, 1U << 16U> m_buffer{};
    std::streambuf* m_replaced;
    std::optional<ProgressLine> m_progress;
    int m_error = 0;
    /// The file's size before the first write; negative until then, and for what is no file.
    std::atomic<off_t> m_startSize = -1;
    std::atomic<off_t> m_written = 0;
    /// Ahead of m_written during a write, which is when a signal is most likely handled.
    std::atomic<off_t> m_offered = 0;
};

} // namespace schedlab::cli
