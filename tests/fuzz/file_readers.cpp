#include "core/document/loader.h"
#include "tests/fuzz/readers.h"

#include <unistd.h>

#include <cstdio>

namespace schedlab::fuzz {

void readFileBytes(std::string_view input) {
    // It has no name, so a crash leaves nothing behind.
    const std::unique_ptr<std::FILE, int (*)(std::FILE*)> scratch(std::tmpfile(), std::fclose);
    const int descriptor = ::fileno(scratch.get());
    require(::pwrite(descriptor, input.data(), input.size(), 0) == std::ssize(input));
    Diagnostics problems;
    const auto file = readSourceFile(fmt::format("/dev/fd/{}", descriptor), problems);
    require(file.has_value() == problems.empty());
    const bool isPacked = input.starts_with("\x1f\x8b");
    if (file && !isPacked && file->encoding == Encoding::Utf8)
        require(file->text == input);
}

void readDumpWithLog(std::string_view input) {
    constexpr std::string_view subject = " logs for container c of pod default/p ====\n";
    if (input.find("==== END") != std::string_view::npos)
        return;
    const std::string log = fmt::format("==== START{0}{1}==== END{0}", subject, input);
    const auto json = [](char name) {
        return fmt::format(
            R"({{"apiVersion": "v1", "kind": "NamespaceList", "items": [{{"metadata": {{"name": "{}"}}}}]}})", name);
    };
    const auto yaml = [](char name) {
        return fmt::format("apiVersion: v1\nitems:\n- metadata:\n    name: {}\nkind: NamespaceList\n", name);
    };
    for (const std::string& dump : {json('a') + '\n' + log + json('b'), yaml('a') + log + "---\n" + yaml('b')}) {
        const LoadResult loaded = loadText(dump);
        require(loaded.diagnostics.empty() && loaded.inputs.objects.size() == 2, dump);
    }
}

void readJobTrace(std::string_view input) {
    const LoadResult loaded = loadText(std::string(input), "jobs.csv");
    const auto lines = std::ranges::count(input, '\n') + std::ranges::count(input, '\r') + 1;
    for (const Diagnostic& found : loaded.diagnostics)
        require(!found.message.empty() && found.location.file.str() == "jobs.csv" && found.location.line <= lines,
                toString(found));
    require(!loaded.ok() || !loaded.inputs.scenario.events.empty());
    for (const TimedEvent& job : loaded.inputs.scenario.events)
        require(job.at >= Duration::zero() && job.location.line > 1 && job.location.line <= lines);
}

} // namespace schedlab::fuzz
