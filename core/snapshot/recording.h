#pragma once

#include "core/snapshot/snapshot.h"

namespace schedlab {

/// Turns the changes of a live cluster into timed events on top of its state at the start. What the scheduler did is
/// no event, since a replay works that out again: bindings, which are listed apart, and their volumes and devices.
class Recording {
public:
    explicit Recording(Snapshot start) : m_start(std::move(start)) {}

    /// `before` is null for an object that was made, and `after` for one that was deleted.
    void note(Duration time, const StoredObject* before, const StoredObject* after);
    std::size_t eventCount() const { return m_events.size(); }
    /// The start, with a Scenario that replays the changes.
    Snapshot result() const;

private:
    void notePodChange(Duration time, const StoredObject& before, const StoredObject& after);
    void add(Duration time, std::string_view verb, Value argument);

    Snapshot m_start;
    Value m_events = Value::list();
    Value m_bindings = Value::list();
};

} // namespace schedlab
