#include "core/document/loader.h"
#include "core/live/kubeconfig.h"
#include "core/live/replies.h"
#include "core/live/scheduler_config.h"
#include "core/snapshot/recording.h"
#include "core/snapshot/redaction.h"
#include "tests/fuzz/readers.h"

#include <map>
#include <sstream>

namespace schedlab::fuzz {
namespace {

using namespace live;

void requireNamesTheFile(const Failure& failure) {
    require(failure.cause == Failure::Cause::BadKubeconfig && failure.message.starts_with("input:"), failure.message);
}

void checkEndpoint(const Endpoint& endpoint) {
    require(endpoint.server.isValid() && !endpoint.server.host().isEmpty());
    require(QUrl(QString::fromStdString(endpoint.serverName())).userInfo().isEmpty());
    require(!endpoint.skipsVerification || endpoint.authorities.isEmpty());
    require(endpoint.certificate.empty() == endpoint.key.empty());
    require(!endpoint.exec || !endpoint.exec->command.isEmpty());
    require(endpoint.proxy.isEmpty() || (endpoint.proxy.isValid() && endpoint.proxy.port() >= 0));
    for (const QByteArray& header : endpoint.impersonation.headers())
        require(!header.contains('\n') && !header.contains('\r'));
}

/// However the stream is cut into packets.
std::vector<std::string> linesOfStream(std::string_view stream, std::size_t packetSize) {
    std::vector<std::string> lines;
    QByteArray pending;
    for (std::size_t at = 0; at < stream.size(); at += packetSize) {
        const std::string_view packet = stream.substr(at, packetSize);
        takeLines(pending, QByteArray(packet.data(), static_cast<qsizetype>(packet.size())),
                  [&](std::string_view line) { lines.emplace_back(line); });
    }
    return lines;
}

/// The kind that the stream names first, since a request, not a reply, settles that.
Kind kindOfStream(std::string_view stream) {
    std::pair first(std::string_view::npos, Kind::Pod);
    for (std::size_t index = 0; index < kindCount; ++index) {
        const auto kind = static_cast<Kind>(index);
        first = std::min(first, {stream.find(fmt::format("\"{}\"", toString(kind))), kind});
    }
    return first.second;
}

/// What the client has accepted is saved as a file that opens.
void requireSavedFileOpens(const Snapshot& snapshot, SnapshotFormat format) {
    std::ostringstream saved;
    writeSnapshot(saved, snapshot, format);
    const LoadResult loaded = loadText(saved.str());
    for (const Diagnostic& found : loaded.diagnostics)
        require(found.severity != Severity::Error, saved.str() + toString(found));
    require(loaded.inputs.objects.size() == snapshot.objects.size(), saved.str());
    Redaction redaction(snapshot);
    forEachManifest(snapshot, [&](Value manifest) { redaction.apply(manifest); });
}

} // namespace

void readKubeconfig(std::string_view input) {
    const OrFailure<Kubeconfig> parsed = Kubeconfig::parse(input, "input");
    if (const auto* failure = std::get_if<Failure>(&parsed)) {
        requireNamesTheFile(*failure);
        return;
    }
    const auto& config = std::get<Kubeconfig>(parsed);
    std::vector<std::string> contexts = config.contexts();
    contexts.emplace_back();
    const auto noFile = [](const QString&) { return OrFailure<QByteArray>("-----BEGIN CERTIFICATE-----"); };
    for (const std::string& context : contexts) {
        const OrFailure<Endpoint> resolved = config.resolve(context, noFile);
        if (const auto* failure = std::get_if<Failure>(&resolved))
            requireNamesTheFile(*failure);
        else
            checkEndpoint(std::get<Endpoint>(resolved));
    }
}

void readWatchStream(std::string_view input) {
    const std::vector<std::string> lines = linesOfStream(input, input.size());
    require(lines == linesOfStream(input, 1 + input.size() % 97));
    if (lines.empty())
        return;

    const Kind kind = kindOfStream(input);
    const std::string_view apiVersion = kindInfo(kind).apiVersion();
    const Symbol source = inputStart().file;
    std::map<std::string, StoredObjectPtr> store;
    if (const auto page =
            readListPage(lines.front(), kind, apiVersion, source, [](TreeNode pod) { findConfigMount(pod); }))
        for (const auto& [key, stored] : page->items)
            store[key] = stored->object ? stored : nullptr;
    Snapshot start;
    for (const auto& [key, stored] : store)
        if (stored)
            start.objects.push_back(stored);

    Recording recording(start);
    for (const std::string& line : lines) {
        const WatchEvent event = readWatchEvent(line, kind, apiVersion, source);
        if (event.type != WatchEvent::Type::Changed)
            continue;
        const StoredObjectPtr after = event.object && event.object->object ? event.object : nullptr;
        require(!after || after->object->kind == kind);
        if (const StoredObjectPtr before = std::exchange(store[event.key], after); before || after)
            recording.note(std::chrono::seconds(recording.eventCount()), before.get(), after.get());
    }
    requireSavedFileOpens(recording.result(), input.size() % 2 == 0 ? SnapshotFormat::Json : SnapshotFormat::Yaml);
}

} // namespace schedlab::fuzz
