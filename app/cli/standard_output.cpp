#include "app/cli/standard_output.h"

#include <fcntl.h>
#include <sys/stat.h>
#include <unistd.h>

#include <iostream>
#include <system_error>

#include <fmt/format.h>

namespace schedlab::cli {
namespace {

/// Negative unless it is a regular file.
off_t sizeOfOutputFile() {
    struct stat facts{};
    return ::fstat(STDOUT_FILENO, &facts) == 0 && S_ISREG(facts.st_mode) ? facts.st_size : -1;
}

} // namespace

StandardOutput::StandardOutput() : m_replaced(std::cout.rdbuf(this)) {
    setp(m_buffer.data(), m_buffer.data() + m_buffer.size());
#ifdef F_SETPIPE_SZ
    // With the usual 64 KiB, each block waits until the reader has taken the last. It does no harm if this fails.
    ::fcntl(STDOUT_FILENO, F_SETPIPE_SZ, 1 << 20);
#endif
}

StandardOutput::~StandardOutput() {
    std::cout.rdbuf(m_replaced);
}

std::optional<std::string> StandardOutput::finish() {
    sync();
    m_progress.reset();
    // Whoever reads a pipe then need not wait while the process gives back its memory.
    if (m_error == 0 && m_startSize < 0)
        ::close(STDOUT_FILENO);
    return m_error == 0 ? std::nullopt : std::optional(std::generic_category().message(m_error));
}

void StandardOutput::takeBack() {
    const off_t added = sizeOfOutputFile() - m_startSize;
    if (m_startSize >= 0 && (added == m_written || added == m_offered) && ::ftruncate(STDOUT_FILENO, m_startSize) == 0)
        ::lseek(STDOUT_FILENO, m_startSize, SEEK_SET);
    setp(m_buffer.data(), m_buffer.data() + m_buffer.size());
}

StandardOutput::int_type StandardOutput::overflow(int_type character) {
    if (sync() != 0)
        return traits_type::eof();
    // Only beside a file: a terminal shows the output itself, and a pipe may lead to a pager.
    if (m_startSize >= 0) {
        if (!m_progress)
            m_progress.emplace();
        m_progress->show(fmt::format("Writing: {} MB", m_written / 1'000'000));
    }
    return character == traits_type::eof() ? 0 : sputc(traits_type::to_char_type(character));
}

int StandardOutput::sync() {
    if (m_written == 0 && pptr() > pbase())
        m_startSize = sizeOfOutputFile();
    m_offered = m_written + (pptr() - pbase());
    for (const char* next = pbase(); next < pptr() && m_error == 0;) {
        if (const ssize_t count = ::write(STDOUT_FILENO, next, pptr() - next); count >= 0) {
            next += count;
            m_written += count;
        } else if (errno != EINTR) {
            m_error = errno;
        }
    }
    setp(m_buffer.data(), m_buffer.data() + m_buffer.size());
    return m_error == 0 ? 0 : -1;
}

} // namespace schedlab::cli
