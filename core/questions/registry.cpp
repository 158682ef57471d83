#include "core/questions/registry.h"

#include "core/questions/capacity/capacity_question.h"
#include "core/questions/drain/drain_question.h"

namespace schedlab::questions {

const std::vector<Question>& allQuestions() {
    static const std::vector<Question> all{
        capacityQuestion(),
        drainQuestion(),
    };
    return all;
}

} // namespace schedlab::questions
