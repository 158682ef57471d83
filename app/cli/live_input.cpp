#include "app/cli/live_input.h"

#include "app/cli/progress_line.h"
#include "app/cli/terminal.h"
#include "core/live/live_cluster.h"
#include "core/snapshot/second_opinion.h"

#include <QCoreApplication>
#include <QElapsedTimer>
#include <QEventLoop>
#include <QTimer>

#include <clocale>
#include <csignal>

#include <unistd.h>

namespace schedlab::cli {
namespace {

volatile std::sig_atomic_t recordingInterrupted = 0;

live::OrFailure<live::Endpoint> endpointOf(const LiveRequest& request) {
    const auto loaded = live::Kubeconfig::load(request.kubeconfig);
    if (const auto* failure = std::get_if<live::Failure>(&loaded))
        return *failure;
    live::OrFailure<live::Endpoint> resolved = std::get<live::Kubeconfig>(loaded).resolve(request.context);
    auto* endpoint = std::get_if<live::Endpoint>(&resolved);
    if (!endpoint)
        return resolved;
    if (!request.ns.empty())
        endpoint->knownNamespaces.push_back(endpoint->ns = request.ns);
    endpoint->requestTimeout = request.requestTimeout;
    live::Impersonation& wanted = endpoint->impersonation;
    wanted.user = request.asUser.empty() ? wanted.user : request.asUser;
    wanted.uid = request.asUid.empty() ? wanted.uid : request.asUid;
    wanted.groups = request.asGroups.empty() ? wanted.groups : request.asGroups;
    if (const std::string_view problem = wanted.problem(); !problem.empty())
        return live::Failure{live::Failure::Cause::BadKubeconfig, fmt::format("--as: {}", problem)};
    return resolved;
}

live::ClusterStatePtr readFirstState(live::LiveCluster& cluster, bool mayPrompt) {
    QEventLoop loop;
    live::ClusterStatePtr state;
    std::string error;
    {
        ProgressLine line(mayPrompt ? "" : "Connecting");
        QObject::connect(&cluster, &live::LiveCluster::progressed, &loop, [&](qint64 received, qint64 expected) {
            line.show(fmt::format("Reading the cluster: {} of {} objects", received, expected));
        });
        QObject::connect(&cluster, &live::LiveCluster::failed, &loop, [&](const live::Failure& failure) {
            error = failure.message;
            loop.quit();
        });
        QObject::connect(&cluster, &live::LiveCluster::updated, &loop, [&](const live::ClusterStatePtr& first) {
            state = first;
            loop.quit();
        });
        cluster.start();
        loop.exec();
    }
    if (!state)
        fail(error);
    return state;
}

/// Ctrl+C ends it early, and keeps what there is.
Snapshot recordChanges(live::LiveCluster& cluster, Duration length) {
    QEventLoop loop;
    QElapsedTimer clock;
    QTimer tick;
    ProgressLine line;
    qint64 events = 0;
    QObject::connect(&cluster, &live::LiveCluster::recorded, &loop, [&](qint64 count) { events = count; });
    QObject::connect(&cluster, &live::LiveCluster::troubleChanged, &loop, [](const QString& trouble) {
        if (!trouble.isEmpty())
            printDiagnostics({{Severity::Warning, {}, {}, trouble.toStdString() + "; changes are recorded late"}});
    });
    QObject::connect(&tick, &QTimer::timeout, &loop, [&] {
        line.show(fmt::format("Recording: {} events", events), "Ctrl+C ends it");
        if (recordingInterrupted != 0 || clock.hasExpired(length.count()))
            loop.quit();
    });
    const auto earlier = std::signal(SIGINT, [](int) { recordingInterrupted = 1; });
    cluster.startRecording();
    clock.start();
    tick.start(100);
    loop.exec();
    std::signal(SIGINT, earlier);
    return cluster.stopRecording();
}

} // namespace

std::optional<LiveReading> readLiveCluster(const LiveRequest& request) {
    int argumentCount = 0;
    std::optional<QCoreApplication> application;
    if (!QCoreApplication::instance()) {
        // A newer Qt warns at length of a locale that is not UTF-8, as a CI job's often is, and then does without it.
        const QtMessageHandler usual =
            qInstallMessageHandler([](QtMsgType, const QMessageLogContext&, const QString&) {});
        application.emplace(argumentCount, nullptr);
        qInstallMessageHandler(usual);
    }
    std::setlocale(LC_NUMERIC, "C"); // Qt has just switched to the user's.

    auto endpoint = endpointOf(request);
    if (const auto* failure = std::get_if<live::Failure>(&endpoint)) {
        fail(failure->message);
        return std::nullopt;
    }
    live::LiveOptions options;
    options.follow = request.recordFor > Duration::zero();
    options.hasTerminal = isatty(STDIN_FILENO) != 0;
    const bool mayPrompt = std::get<live::Endpoint>(endpoint).exec.has_value();
    live::LiveCluster cluster(std::get<live::Endpoint>(std::move(endpoint)), options);
    QObject::connect(&cluster, &live::LiveCluster::pluginSaid,
                     [](const QString& text) { printOverProgress(printable(text.toStdString())); });
    const live::ClusterStatePtr state = readFirstState(cluster, mayPrompt);
    if (!state)
        return std::nullopt;
    printDiagnostics(
        {{Severity::Notice,
          {Symbol(state->context)},
          {},
          fmt::format("read {} objects from {}, which runs {}", state->snapshot.objects.size(), state->server,
                      state->serverVersion.empty() ? "an unknown version" : state->serverVersion)}});
    printDiagnostics(state->notices);
    return LiveReading{options.follow ? recordChanges(cluster, request.recordFor) : state->snapshot,
                       state->configNotices, state->serverVersion, state->ns};
}

void printSecondOpinions(const Run& run) {
    constexpr std::ptrdiff_t mostShown = 5;
    const std::vector<SecondOpinion> opinions = secondOpinions(run);
    const std::ptrdiff_t differing = std::ranges::count_if(opinions, &SecondOpinion::differs);
    Diagnostics notices;
    for (const SecondOpinion& opinion : std::span(opinions).first(std::min(differing, mostShown)))
        notices.push_back({Severity::Notice,
                           {},
                           {},
                           fmt::format("of pod {}, the cluster's own scheduler last said something else: {}",
                                       opinion.pod->meta.key(), opinion.theirs)});
    if (differing > mostShown)
        notices.push_back({Severity::Notice, {}, {}, fmt::format("so it did of {} more pods", differing - mostShown)});
    printDiagnostics(notices);
}

} // namespace schedlab::cli
