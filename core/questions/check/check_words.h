// The result of a check as sections and as JSON.
#pragma once

#include "core/questions/check/finding.h"
#include "core/questions/common/section.h"

namespace schedlab {

struct CheckResult {
    /// Something was laid over the input, so only what that makes worse counts.
    bool hasChange = false;
    /// Those that fail the check come first.
    std::vector<Finding> findings;
    /// What was looked at, as whole sentences.
    std::vector<std::string> coverage;

    bool fails(const Finding& finding) const { return finding.isNew || !hasChange; }
    bool isOk() const { return findings.empty() || !fails(findings.front()); }
};

/// Short enough for a comment on a pull request, however many findings there are.
Sections checkSections(const CheckResult& result);
Value checkFields(const CheckResult& result);

} // namespace schedlab
