#pragma once

#include "core/questions/common/question.h"

namespace schedlab::questions {

/// Every question, in the order of the help and of the What if menu.
const std::vector<Question>& allQuestions();

} // namespace schedlab::questions
