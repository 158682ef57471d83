// Loops over columns of numbers. They use the widest vector instructions that the processor turns out to have.
#pragma once

#include <algorithm>
#include <cstddef>
#include <cstdint>
#include <limits>
#include <span>
#include <type_traits>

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
        std::uint32_t found = 0;
#pragma omp simd reduction(+ : found)
        for (std::size_t position = 0; position < count; ++position)
            found += step(position) ? 1 : 0;
        return std::size_t{found};
    });
}

/// The position of the match that has `skipped` others before it. There must be one.
template <typename Matches>
std::size_t findVectorised(std::size_t count, std::size_t skipped, Matches matches) {
    constexpr std::size_t block = 32;
    std::size_t position = 0;
    for (; position + block < count; position += block) {
        const std::size_t found =
            countVectorised(block, [=](std::size_t offset) { return matches(position + offset); });
        if (found > skipped)
            break;
        skipped -= found;
    }
    while (!matches(position) || skipped-- > 0)
        ++position;
    return position;
}

/// The same, and gives all the bits that some step returned.
template <typename Step>
std::uint64_t anyBitsVectorised(std::size_t count, Step step) {
    return vectorised::run([count, step] {
        std::uint64_t bits = 0;
#pragma omp simd reduction(| : bits)
        for (std::size_t position = 0; position < count; ++position)
            bits |= step(position);
        return bits;
    });
}

/// For such loops: std::min and std::max work on references, which can keep a loop from being vectorised.
template <typename Number>
constexpr Number lesserOf(Number left, std::type_identity_t<Number> right) {
    return left < right ? left : right;
}
template <typename Number>
constexpr Number greaterOf(Number left, std::type_identity_t<Number> right) {
    return left > right ? left : right;
}

template <typename Numbers>
auto highestVectorised(const Numbers& all) {
    using Number = typename Numbers::value_type;
    return vectorised::run([numbers = all.data(), count = all.size()] {
        // Each step waits for the one before, so it takes a number from each quarter.
        const std::size_t quarter = (count + 3) / 4;
        const Number* second = numbers + std::min(quarter, count - quarter);
        const Number* third = numbers + std::min(2 * quarter, count - quarter);
        const Number* fourth = numbers + count - quarter;
        Number highest = std::numeric_limits<Number>::min();
#pragma omp simd reduction(max : highest)
        for (std::size_t at = 0; at < quarter; ++at)
            highest =
                greaterOf(greaterOf(greaterOf(numbers[at], second[at]), greaterOf(third[at], fourth[at])), highest);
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

} // namespace schedlab
