#pragma once

#include "core/simulation/inspector.h"
#include "views/compare/comparison_models.h"
#include "views/workspace/job_slot.h"

#include <QWidget>

#include <map>

class QTextBrowser;

namespace schedlab {

/// A moved pod's last cycle under the first side and under another, side by side, with its two nodes first.
class CyclePair final : public QWidget {
    Q_OBJECT
public:
    CyclePair();

    /// `moved` indexes the pods that `rival` moved; outside it, nothing is shown.
    void showPod(const ComparisonPtr& comparison, std::size_t rival, int moved);

private:
    using Details = std::array<std::shared_ptr<const CycleDetail>, 2>;
    /// By side. Made when first needed, and touched only on m_job's thread.
    using Inspectors = std::map<std::size_t, Inspector>;

    void render();

    std::array<QTextBrowser*, 2> m_panes;
    ComparisonPtr m_comparison;
    std::shared_ptr<Inspectors> m_inspectors;
    std::array<std::size_t, 2> m_sides{0, 1};
    std::optional<MovedPod> m_pod;
    Details m_details;
    JobSlot m_job{this};
};

} // namespace schedlab
