#include "core/questions/registry.h"

#include "core/questions/capacity/capacity_question.h"
#include "core/questions/check/check_question.h"
#include "core/questions/diagnose/diagnose_question.h"
#include "core/questions/drain/drain_question.h"
#include "core/questions/plan/plan_question.h"
#include "core/questions/pools/pools_question.h"
#include "core/questions/upgrade/upgrade_question.h"

namespace schedlab::questions {

const std::vector<Question>& allQuestions() {
    static const std::vector<Question> all{
        diagnoseQuestion(), poolsQuestion(),    planQuestion(),  upgradeQuestion(),
        checkQuestion(),    capacityQuestion(), drainQuestion(),
    };
    return all;
}

} // namespace schedlab::questions
