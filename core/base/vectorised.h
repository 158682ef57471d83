// Loops over columns of numbers. They use the widest vector instructions that the processor turns out to have.
#pragma once

#include <cstddef>
#include <cstdint>
#include <limits>
#include <span>

namespace schedlab {
namespace vectorised {

#ifdef __x86_64__
template <typename Loop>
[[gnu::target("avx2"), gnu::flatten]] auto withAvx2(Loop loop) {
    return loop();
}
#endif

template <typename Loop>
auto run(Loop loop) {
#ifdef __x86_64__
    if (__builtin_cpu_supports("avx2"))
        return withAvx2(loop);
#endif
    return loop();
}

} // namespace vectorised

/// Calls `step(position)` for each position below `count`, several at once: no step may read what another writes.
/// Let it capture by value, so that the compiler need not read its captures again after each write.
template <typename Step>
void forEachVectorised(std::size_t count, Step step) {
    vectorised::run([count, step] {
#pragma omp simd
        for (std::size_t position = 0; position < count; ++position)
            step(position);
    });
}

/// The same, and says how many steps returned true.
template <typename Step>
std::size_t countVectorised(std::size_t count, Step step) {
    return vectorised::run([count, step] {
        std::size_t found = 0;
#pragma omp simd reduction(+ : found)
        for (std::size_t position = 0; position < count; ++position)
            found += step(position) ? 1 : 0;
        return found;
    });
}

/// The position of the match that has `skipped` others before it. There must be one.
template <typename Matches>
std::size_t findVectorised(std::size_t count, std::size_t skipped, Matches matches) {
    constexpr std::size_t block = 64;
    std::size_t position = 0;
    for (; position + block < count; position += block) {
        const std::size_t found =
            countVectorised(block, [=](std::size_t offset) { return matches(position + offset); });
        if (found > skipped)
            break;
        skipped -= found;
    }
    for (++skipped; skipped > 0; ++position)
        skipped -= matches(position) ? 1 : 0;
    return position - 1;
}

inline std::int64_t highestVectorised(std::span<const std::int64_t> numbers) {
    return vectorised::run([numbers = numbers.data(), count = numbers.size()] {
        std::int64_t highest = std::numeric_limits<std::int64_t>::min();
#pragma omp simd reduction(max : highest)
        for (std::size_t position = 0; position < count; ++position)
            highest = numbers[position] > highest ? numbers[position] : highest;
        return highest;
    });
}

inline std::int64_t lowestVectorised(std::span<const std::int64_t> numbers) {
    return vectorised::run([numbers = numbers.data(), count = numbers.size()] {
        std::int64_t lowest = std::numeric_limits<std::int64_t>::max();
#pragma omp simd reduction(min : lowest)
        for (std::size_t position = 0; position < count; ++position)
            lowest = numbers[position] < lowest ? numbers[position] : lowest;
        return lowest;
    });
}

/// For such loops: std::min works on references, which can keep a loop from being vectorised.
constexpr double lesserOf(double left, double right) {
    return left < right ? left : right;
}

} // namespace schedlab
