#include "app/cli/cancellation.h"

#include <csignal>

namespace schedlab::cli {
namespace {

std::atomic<StandardOutput*> unfinishedOutput = nullptr;

void cancelBy(int signal) {
    if (StandardOutput* output = unfinishedOutput)
        output->takeBack();
    endProgress();
    std::signal(signal, SIG_DFL);
    std::raise(signal);
}

} // namespace

CancelOnSignals::CancelOnSignals(StandardOutput& output) {
    unfinishedOutput = &output;
    for (const int signal : {SIGINT, SIGTERM, SIGHUP})
        if (std::signal(signal, cancelBy) == SIG_IGN) // As under nohup.
            std::signal(signal, SIG_IGN);
    std::signal(SIGXFSZ, SIG_IGN); // A limit on file sizes then fails the write, as a full disk does.
}

CancelOnSignals::~CancelOnSignals() {
    unfinishedOutput = nullptr;
}

} // namespace schedlab::cli
