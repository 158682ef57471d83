#pragma once

#include "core/questions/common/question.h"

namespace schedlab::questions {

Question diagnoseQuestion();

} // namespace schedlab::questions
