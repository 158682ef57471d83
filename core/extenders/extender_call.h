#pragma once

#include "core/base/extension_point.h"
#include "core/base/symbol.h"

#include <chrono>
#include <string>

namespace schedlab {

struct HttpReply {
    /// Zero when no reply came, and then `failure` says why.
    int status = 0;
    std::string body;
    std::string failure;
    /// Real time, which does not move the virtual clock. Zero for the built-in extender.
    std::chrono::microseconds elapsed{};
};

/// One request to an extender, and its reply.
struct ExtenderCall {
    /// The name of its steps and columns.
    Symbol extender;
    /// Filter, Score or PostFilter.
    ExtensionPoint point = ExtensionPoint::Filter;
    std::string url;
    /// A run keeps only its size and hash, as it can be written again. A CycleDetail has the text.
    std::string request;
    std::size_t requestBytes = 0;
    std::size_t requestHash = 0;
    HttpReply reply;

    /// "POST URL: 812 bytes sent; HTTP 200 and 96 bytes back in 1.4 ms".
    std::string summary() const;
};

} // namespace schedlab
