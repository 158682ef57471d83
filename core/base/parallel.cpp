#include "core/base/parallel.h"

#include <sched.h>
#include <tbb/global_control.h>
#include <tbb/parallel_for.h>
#include <tbb/task_arena.h>

#include <atomic>
#include <new>
#include <thread>
#include <vector>

namespace schedlab {
namespace {

#ifdef __SANITIZE_THREAD__
#define SCHEDLAB_THREAD_SANITIZER
#elif defined(__has_feature)
#if __has_feature(thread_sanitizer)
#define SCHEDLAB_THREAD_SANITIZER
#endif
#endif

#ifdef SCHEDLAB_THREAD_SANITIZER
/// ThreadSanitizer cannot see the synchronisation inside Debian's oneTBB, and would take all its work for races.
void spreadOverThreads(std::size_t count, const std::function<void(std::size_t)>& work) {
    std::atomic<std::size_t> next = 0;
    std::vector<std::jthread> threads;
    while (threads.size() < parallelism())
        threads.emplace_back([&] {
            for (std::size_t index = 0; (index = next.fetch_add(1, std::memory_order_relaxed)) < count;)
                work(index);
        });
}
#else
void spreadOverThreads(std::size_t count, const std::function<void(std::size_t)>& work) {
    // Isolated, so that a thread that waits here does not take up a long call of an outer loop.
    tbb::this_task_arena::isolate([&] { tbb::parallel_for(std::size_t{0}, count, std::cref(work)); });
}

#ifdef __linux__
int currentProcessor() {
    return ::sched_getcpu();
}

/// Linux may start a thread on its parent's processor, and take milliseconds to move it to one that is idle.
/// The thread is free to go anywhere again afterwards.
void leaveProcessor(int processor) {
    cpu_set_t allowed;
    if (processor < 0 || processor != currentProcessor() || ::sched_getaffinity(0, sizeof allowed, &allowed) != 0)
        return;
    cpu_set_t others = allowed;
    CPU_CLR(processor, &others);
    if (::sched_setaffinity(0, sizeof others, &others) == 0)
        ::sched_setaffinity(0, sizeof allowed, &allowed);
}
#else
int currentProcessor() {
    return -1;
}
void leaveProcessor(int /*processor*/) {}
#endif
#endif

} // namespace

void forEachInParallel(std::size_t count, std::size_t worthThreads, const std::function<void(std::size_t)>& work) {
    if (count >= worthThreads) {
        spreadOverThreads(count, work);
        return;
    }
    for (std::size_t index = 0; index < count; ++index)
        work(index);
}

void sideBySide(bool isWorthThreads, const std::function<void()>& one, const std::function<void()>& other) {
    forEachInParallel(2, isWorthThreads ? 2 : neverWorthThreads,
                      [&](std::size_t index) { (index == 0 ? one : other)(); });
}

void prepareThreads() {
#ifndef SCHEDLAB_THREAD_SANITIZER
    if (parallelism() == 1)
        return;
    tbb::this_task_arena::enqueue([taken = currentProcessor()] {
        leaveProcessor(taken);
        // After one large block, which is never touched, jemalloc grows the thread's memory by whole huge pages.
        ::operator delete(::operator new(7U << 20U, std::nothrow));
    });
    std::this_thread::yield();
#endif
}

std::size_t parallelism() {
    return static_cast<std::size_t>(tbb::this_task_arena::max_concurrency());
}

void withParallelism(int threads, const std::function<void()>& work) {
    const tbb::global_control limit(tbb::global_control::max_allowed_parallelism, static_cast<std::size_t>(threads));
    tbb::task_arena(threads).execute(work);
}

} // namespace schedlab
