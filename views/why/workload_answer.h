#pragma once

#include "core/questions/common/section.h"

#include <functional>

namespace schedlab {

class AnswerPage;
class Shell;
class Survey;

/// What the Why panel says beside the Overview: the selected node, and the selected workload's diagnosis.
/// `addRemedies` is called where they belong.
void addWorkloadAnswer(AnswerPage& page, Shell& shell, Survey& survey, const std::function<void()>& addRemedies);
/// The same diagnosis, for a report.
Sections workloadSections(const Survey& survey);

} // namespace schedlab
