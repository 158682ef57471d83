#pragma once

#include <cstddef>
#include <cstdint>
#include <functional>

namespace schedlab {

inline constexpr std::size_t neverWorthThreads = SIZE_MAX;

/// Calls `work(index)` for each index below `count`, in any order and on any threads, and returns when all are done.
/// Fewer than `worthThreads` calls stay on this thread. No result may depend on which thread did what.
void forEachInParallel(std::size_t count, std::size_t worthThreads, const std::function<void(std::size_t)>& work);

/// The same for two different calls.
void sideBySide(bool isWorthThreads, const std::function<void()>& one, const std::function<void()>& other);

/// Returns at once. The threads start meanwhile, so that the first parallel work need not wait for them.
void prepareThreads();

/// How many calls forEachInParallel makes at once, at most.
std::size_t parallelism();

/// Runs `work` with this many threads in place of one for each core.
void withParallelism(int threads, const std::function<void()>& work);

} // namespace schedlab
