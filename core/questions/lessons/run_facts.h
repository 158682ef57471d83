#pragma once

#include "core/simulation/lesson.h"

namespace schedlab {

class Inspector;

/// A run as a lesson's expressions see it. A plain value, good on any thread.
class RunFacts {
public:
    explicit RunFacts(Inspector& inspector);

    cel::Value evaluate(const cel::Program& expression) const { return expression.evaluate(m_variables); }
    /// The position of the right choice; nothing when the run's answer is not among them.
    std::optional<std::size_t> rightChoice(const LessonQuestion& question) const;
    /// Those of the step's claims that do not hold, each with the values that it read.
    std::vector<std::string> brokenClaims(const LessonStep& step) const;

private:
    std::vector<cel::Value> m_variables;
};

} // namespace schedlab
