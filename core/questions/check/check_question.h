#pragma once

#include "core/questions/common/question.h"

namespace schedlab::questions {

Question checkQuestion();

} // namespace schedlab::questions
