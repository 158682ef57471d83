#pragma once

#include "core/questions/common/question.h"

namespace schedlab::questions {

Question drainQuestion();

} // namespace schedlab::questions
