#pragma once

#include <chrono>
#include <string>
#include <variant>

namespace schedlab::live {

/// Why the cluster could not be read. No message holds a credential.
struct Failure {
    enum class Cause {
        NoKubeconfig,
        BadKubeconfig,
        /// The exec plugin or a credential's file gave nothing to log in with.
        Login,
        Unreachable,
        /// The connection ended in the middle of a request.
        Cut,
        /// Nothing has arrived for too long.
        Silent,
        /// The endpoint's requestTimeout has passed.
        TimedOut,
        Untrusted,
        /// The server does not accept the credentials.
        Expired,
        Forbidden,
        NotServed,
        /// 410: the position in a list or watch is too old.
        Gone,
        /// 429 or 5xx: worth another try.
        Busy,
        BadReply,
    };

    Cause cause = Cause::BadReply;
    /// What happened, and what to do about it.
    std::string message;
    /// From a Retry-After header; 0 without one.
    std::chrono::seconds retryAfter{0};
};

template <typename T>
using OrFailure = std::variant<T, Failure>;

} // namespace schedlab::live
