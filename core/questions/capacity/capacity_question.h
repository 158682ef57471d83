#pragma once

#include "core/questions/common/question.h"

namespace schedlab::questions {

Question capacityQuestion();

} // namespace schedlab::questions
