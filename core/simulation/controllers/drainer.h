#pragma once

#include "core/simulation/controller.h"
#include "core/simulation/drain_record.h"
#include "core/simulation/scenario.h"

#include <list>

namespace schedlab {

/// Stands in for `kubectl drain --ignore-daemonsets --delete-emptydir-data`, on nodes that are cordoned already.
class Drainer final : public Controller {
public:
    Drainer(World& world, std::vector<DrainRecord>& records) : m_world(world), m_records(records) {}

    /// Calls `then` if the drain finishes. The event must outlive the run.
    void begin(const TimedEvent& event, const action::Drain& drain, std::function<void()> then);

    void podChanged(const PodChange& change) override;
    void objectChanged(const ObjectChange& change) override;
    void finish() override;
    Restorer save() override { return restorerOf(*this); }

private:
    struct Draining {
        const TimedEvent* event;
        const action::Drain* drain;
        std::function<void()> then;
        /// Into m_records.
        std::size_t record = 0;
        std::size_t nextNode = 0;
        /// The first entry of the nodes that it is at.
        std::size_t firstEntry = 0;
        bool isDue = false;
    };
    using Position = std::list<Draining>::iterator;

    void tryAfter(Position draining, Duration delay);
    void retryAll();
    void tryEvictions(Position draining);
    void listNextNode(Draining& draining);
    /// Whether the drain still waits for this pod.
    bool advance(DrainEntry& entry);
    void warnUnfinished(const Draining& draining);

    World& m_world;
    std::vector<DrainRecord>& m_records;
    std::list<Draining> m_draining;
};

} // namespace schedlab
