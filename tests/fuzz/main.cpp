// libFuzzer's entry points. `--reader=NAME` picks the reader; libFuzzer leaves flags with two dashes alone.
#include "tests/fuzz/mutate_value.h"
#include "tests/fuzz/readers.h"

#include <fmt/format.h>
#include <tbb/global_control.h>

#include <algorithm>
#include <array>
#include <cstdlib>
#include <span>

namespace {

using namespace schedlab::fuzz;

struct Reader {
    std::string_view name;
    void (*read)(std::string_view input);
    bool takesTrees;
};
constexpr std::array<Reader, 10> readers{{{"manifest", readManifests, true},
                                          {"bytes", readFileBytes, false},
                                          {"dump", readDumpWithLog, false},
                                          {"trace", readJobTrace, false},
                                          {"quantity", readQuantity, false},
                                          {"selector", readSelectors, true},
                                          {"cel", readCel, false},
                                          {"config", readSchedulerConfig, true},
                                          {"kubeconfig", readKubeconfig, true},
                                          {"watch", readWatchStream, true}}};
const Reader* chosen = nullptr;

} // namespace

// NOLINTBEGIN(readability-identifier-naming)
extern "C" {

std::size_t LLVMFuzzerMutate(std::uint8_t* data, std::size_t size, std::size_t room);

int LLVMFuzzerInitialize(const int* count, char*** arguments) {
    // On one thread, an input always covers the same code.
    static const tbb::global_control oneThread(tbb::global_control::max_allowed_parallelism, 1);
    for (const std::string_view argument : std::span(*arguments, *count))
        for (const Reader& reader : readers)
            if (argument == fmt::format("--reader={}", reader.name))
                chosen = &reader;
    require(chosen != nullptr, "name a reader with --reader=NAME, or use tests/fuzz/run");
    return 0;
}

int LLVMFuzzerTestOneInput(const std::uint8_t* data, std::size_t size) {
    chosen->read({reinterpret_cast<const char*>(data), size});
    return 0;
}

std::size_t LLVMFuzzerCustomMutator(std::uint8_t* data, std::size_t size, std::size_t room, unsigned seed) {
    if (chosen->takesTrees && seed % 2 == 0) {
        const auto mutated = mutateValue({reinterpret_cast<const char*>(data), size}, seed);
        if (mutated && mutated->size() <= room)
            return std::ranges::copy(*mutated, data).out - data;
    }
    return LLVMFuzzerMutate(data, size, room);
}
}
// NOLINTEND(readability-identifier-naming)
