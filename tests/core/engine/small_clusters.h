// Short ways to write a cluster and to read a run. Arguments are the inside of flow maps.
#pragma once

#include "core/simulation/run.h"

#include <QString>

namespace small_clusters {

/// With 4 CPUs and 8Gi unless `room` says otherwise, and with its hostname label.
QString node(const QString& name, const QString& labels = {}, const QString& spec = {}, const QString& room = {},
             const QString& status = {});
/// `container` is added to its one container.
QString pod(const QString& name, const QString& spec = {}, const QString& container = {}, const QString& metadata = {},
            const QString& status = {});
QString object(const QString& api, const QString& kind, const QString& name, const QString& fields);
QString requests(const QString& amounts);
QString mounting(const QString& claim);
QString priorityClasses();
QString profile(const QString& settings);
QString scenario(const QString& spec);

/// Throws if the text does not load.
schedlab::Inputs inputsOf(const QString& yaml);
schedlab::RunPtr runOf(const QString& yaml);
/// Such as `a→n1 b✕ b→n2@30`: each cycle's pod, its node or failure, and its time in seconds unless that is 0.
QString cyclesOf(const schedlab::Run& run);
/// Its JSON and its diagnostics.
std::string everythingOf(const schedlab::Run& run);

/// The folders of generated/ and questions/, each with the files to load.
struct RecordedCase {
    std::string name;
    std::string cluster;
    std::string config;
};
std::vector<RecordedCase> recordedCases();
schedlab::Inputs inputsOf(const RecordedCase& recorded);

} // namespace small_clusters
