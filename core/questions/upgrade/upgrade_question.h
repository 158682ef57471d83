#pragma once

#include "core/questions/common/question.h"

namespace schedlab::questions {

Question upgradeQuestion();

} // namespace schedlab::questions
