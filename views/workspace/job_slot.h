#pragma once

#include <QObject>
#include <QThreadPool>

#include <functional>
#include <memory>
#include <stop_token>

namespace schedlab {

/// Runs one kind of work off the GUI thread. The latest job wins: starting one stops the one before, whose
/// result is dropped.
class JobSlot final : public QObject {
    Q_OBJECT
public:
    explicit JobSlot(QObject* parent);
    ~JobSlot() override;

    /// `work(std::stop_token)` runs on a worker and must capture values only. `done(result)` runs on the GUI thread.
    template <typename Work, typename Done>
    void start(Work work, Done done) {
        startOn(m_ownThread, std::move(work), std::move(done));
    }
    template <typename Work, typename Done>
    void startOn(QThreadPool& pool, Work work, Done done) {
        enqueue(pool, [work = std::move(work), done = std::move(done)](const std::stop_token& stop) mutable {
            auto result = std::make_shared<decltype(work(stop))>(work(stop));
            return Delivery([done = std::move(done), result]() mutable { done(std::move(*result)); });
        });
    }

    void cancel();
    bool isBusy() const { return m_busy; }
    /// Some slot of this thread is at work.
    static bool isAnyBusy();

signals:
    void busyChanged(bool busy);

private:
    using Delivery = std::function<void()>;
    struct Mailbox;

    void enqueue(QThreadPool& pool, std::function<Delivery(const std::stop_token&)> job);
    void setBusy(bool busy);

    std::shared_ptr<Mailbox> m_mailbox;
    std::stop_source m_stop;
    bool m_busy = false;
    QThreadPool m_ownThread;
};

/// Lets go of a large value on a worker, because freeing a big cluster takes long enough to be felt.
template <typename T>
void releaseInBackground(T value) {
    QThreadPool::globalInstance()->start([held = std::make_shared<T>(std::move(value))] { *held = T(); });
}

} // namespace schedlab
