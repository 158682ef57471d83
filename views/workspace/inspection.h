#pragma once

#include "core/simulation/inspector.h"
#include "views/workspace/job_slot.h"

namespace schedlab {

/// The current run's Inspector, and the one thread that may touch it.
class Inspection {
public:
    Inspection() { m_thread.setMaxThreadCount(1); }

    void reset(std::shared_ptr<Inspector> inspector) {
        releaseInBackground(std::exchange(m_inspector, std::move(inspector)));
    }

    /// Calls `question(Inspector&)` on that thread, then `answer(result)` on the GUI thread, unless the slot has a
    /// newer job or the run was replaced. Stepping waits in the same line, so keep questions short.
    /// The result must not point into the Inspector's cluster. Nothing happens while there is no run.
    template <typename Question, typename Answer>
    void ask(JobSlot& slot, Question question, Answer answer) {
        if (!m_inspector) {
            slot.cancel();
            return;
        }
        slot.startOn(
            m_thread,
            [inspector = m_inspector, question = std::move(question)](const std::stop_token&) mutable {
                return question(*inspector);
            },
            [this, asked = std::weak_ptr(m_inspector), answer = std::move(answer)](auto&& result) mutable {
                if (m_inspector && asked.lock() == m_inspector)
                    answer(std::forward<decltype(result)>(result));
            });
    }

private:
    std::shared_ptr<Inspector> m_inspector;
    QThreadPool m_thread;
};

} // namespace schedlab
