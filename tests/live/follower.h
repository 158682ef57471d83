#pragma once

#include "core/live/live_cluster.h"

#include <QTest>

namespace schedlab::testing {

/// Generous, for a busy machine: no test waits this long unless it fails.
inline constexpr int patienceMs = 90'000;

/// A LiveCluster with short delays, and what it has said so far.
struct Follower {
    explicit Follower(live::Endpoint endpoint, bool follow = false, int pageSize = 500, int watchSeconds = 600)
        : cluster(std::move(endpoint), {{follow, pageSize, std::chrono::seconds(watchSeconds)},
                                        {std::chrono::milliseconds(20), std::chrono::milliseconds(500)},
                                        false,
                                        std::chrono::milliseconds(10)}) {
        QObject::connect(&cluster, &live::LiveCluster::updated,
                         [this](const live::ClusterStatePtr& now) { state = now; });
        QObject::connect(&cluster, &live::LiveCluster::failed, [this](const live::Failure& why) { failure = why; });
        QObject::connect(&cluster, &live::LiveCluster::troubleChanged,
                         [this](const QString& now) { troubles << (trouble = now); });
        cluster.start();
        if (!QTest::qWaitFor([this] { return state || failure; }, patienceMs))
            qFatal("The first read never ended");
    }

    /// The names of its objects of that kind and namespace.
    QString names(Kind kind, const char* ns = "") const {
        QStringList found;
        for (const StoredObjectPtr& stored : state->snapshot.objects)
            if (stored->object->kind == kind && stored->object->meta.ns.str() == ns)
                found << QString::fromStdString(stored->object->meta.name.str());
        return found.join(' ');
    }

    /// The failure's message, or else the notices.
    QString said() const {
        std::string text = failure ? failure->message : "";
        for (const Diagnostic& notice : state ? state->notices : Diagnostics())
            text += notice.message + '\n';
        return QString::fromStdString(text);
    }

    live::LiveCluster cluster;
    live::ClusterStatePtr state;
    std::optional<live::Failure> failure;
    QString trouble;
    QStringList troubles;
};

} // namespace schedlab::testing
