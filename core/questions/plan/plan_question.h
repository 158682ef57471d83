#pragma once

#include "core/questions/common/question.h"

namespace schedlab::questions {

Question planQuestion();

} // namespace schedlab::questions
