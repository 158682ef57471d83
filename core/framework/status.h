#pragma once

#include "core/base/symbol.h"

#include <cstdint>
#include <string>
#include <string_view>
#include <vector>

namespace schedlab {

/// Upstream's status codes.
enum class Code : std::uint8_t { Success, Error, Unschedulable, UnschedulableAndUnresolvable, Wait, Skip, Pending };

std::string_view toString(Code code);

/// One of the scheduler's own messages, interned: make it once, outside the loop over nodes.
using Reason = Symbol;

/// What a plugin returns. Two integers, so it costs nothing in a hot loop and can be kept anywhere.
class Status {
public:
    constexpr Status() = default;
    constexpr explicit Status(Code code, Reason reason = {}) : m_code(code), m_reasons(reason) {}

    static constexpr Status success() { return {}; }
    static constexpr Status skip() { return Status(Code::Skip); }
    /// Evicting pods might help.
    static constexpr Status unschedulable(Reason reason) { return Status(Code::Unschedulable, reason); }
    /// Evicting pods cannot help.
    static constexpr Status unresolvable(Reason reason) { return Status(Code::UnschedulableAndUnresolvable, reason); }
    static Status error(std::string_view message) { return Status(Code::Error, Reason(message)); }

    constexpr Code code() const { return m_code; }
    constexpr bool isSuccess() const { return m_code == Code::Success; }
    constexpr bool isSkip() const { return m_code == Code::Skip; }
    constexpr bool isError() const { return m_code == Code::Error; }
    constexpr bool isRejected() const {
        return m_code == Code::Unschedulable || m_code == Code::UnschedulableAndUnresolvable || m_code == Code::Pending;
    }

    /// The same status with one more reason. Cheap when the combination has been seen before.
    Status withReason(Reason reason) const { return Status(m_code, m_reasons.empty() ? reason : joinedWith(reason)); }
    constexpr Status withCode(Code code) const { return Status(code, m_reasons); }
    std::vector<std::string> reasons() const;
    /// The reasons, joined by commas.
    std::string message() const;
    /// Equal for statuses with the same reasons.
    constexpr Symbol reasonsKey() const { return m_reasons; }

    constexpr bool operator==(const Status&) const = default;

private:
    Symbol joinedWith(Reason reason) const;

    Code m_code = Code::Success;
    Symbol m_reasons;
};

} // namespace schedlab
