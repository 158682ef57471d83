#pragma once

#include <unistd.h>

#include <cerrno>
#include <string>
#include <system_error>

namespace schedlab {

/// Owns an open file. A negative number stands for one that could not be opened.
class Descriptor {
public:
    explicit Descriptor(int number) : m_number(number) {}
    ~Descriptor() {
        if (m_number >= 0)
            ::close(m_number);
    }
    Descriptor(const Descriptor&) = delete;
    Descriptor& operator=(const Descriptor&) = delete;
    int get() const { return m_number; }

private:
    int m_number;
};

inline std::string lastSystemError() {
    return std::generic_category().message(errno);
}

} // namespace schedlab
