#pragma once

#include "core/simulation/inspector.h"
#include "views/compare/comparison_models.h"
#include "views/workspace/job_slot.h"

#include <QWidget>

class QTextBrowser;

namespace schedlab {

/// A moved pod's last cycle under A and under B, side by side, with its two nodes first.
class CyclePair final : public QWidget {
    Q_OBJECT
public:
    CyclePair();

    /// `moved` indexes Comparison::moved; outside it, nothing is shown.
    void showPod(const ComparisonPtr& comparison, int moved);

private:
    using Details = std::array<std::shared_ptr<const CycleDetail>, 2>;
    /// Made when first needed, and touched only on m_job's thread.
    using Inspectors = std::array<std::optional<Inspector>, 2>;

    void render();

    std::array<QTextBrowser*, 2> m_panes;
    ComparisonPtr m_comparison;
    std::shared_ptr<Inspectors> m_inspectors;
    std::optional<MovedPod> m_pod;
    Details m_details;
    JobSlot m_job{this};
};

} // namespace schedlab
