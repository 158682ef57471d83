#include "views/workspace/job_slot.h"

#include <mutex>
#include <utility>

namespace schedlab {
namespace {

thread_local int busySlots = 0;

} // namespace

/// A job on another's pool can outlive its slot.
struct JobSlot::Mailbox {
    std::mutex mutex;
    JobSlot* slot = nullptr;
};

JobSlot::JobSlot(QObject* parent) : QObject(parent), m_mailbox(std::make_shared<Mailbox>()) {
    m_mailbox->slot = this;
    m_ownThread.setMaxThreadCount(1);
}

JobSlot::~JobSlot() {
    busySlots -= m_busy ? 1 : 0;
    m_stop.request_stop();
    const std::scoped_lock lock(m_mailbox->mutex);
    m_mailbox->slot = nullptr;
}

bool JobSlot::isAnyBusy() {
    return busySlots > 0;
}

void JobSlot::cancel() {
    m_stop.request_stop();
    setBusy(false);
}

void JobSlot::enqueue(QThreadPool& pool, std::function<Delivery(const std::stop_token&)> job) {
    m_stop.request_stop();
    m_stop = {};
    setBusy(true);
    pool.start([job = std::move(job), stop = m_stop.get_token(), mailbox = m_mailbox] {
        if (stop.stop_requested())
            return;
        Delivery delivery = job(stop);
        const std::scoped_lock lock(mailbox->mutex);
        JobSlot* slot = mailbox->slot;
        if (!slot || stop.stop_requested())
            return;
        auto deliver = [slot, stop, delivery = std::move(delivery)] {
            if (stop.stop_requested())
                return;
            slot->setBusy(false);
            delivery();
        };
        QMetaObject::invokeMethod(slot, std::move(deliver), Qt::QueuedConnection);
    });
}

void JobSlot::setBusy(bool busy) {
    if (std::exchange(m_busy, busy) == busy)
        return;
    busySlots += busy ? 1 : -1;
    emit busyChanged(busy);
}

} // namespace schedlab
