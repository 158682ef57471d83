#include "core/document/api_reply.h"

#include "core/api/decode/decoders.h"
#include "core/document/piece_decoder.h"
#include "core/document/splitter.h"

namespace schedlab {

ApiReply decodeApiReply(std::string_view json, Symbol source, const std::stop_token& stop) {
    auto [pieces, list] = splitText(json, source);
    decodePieces(pieces, json, {false, stop});
    ApiReply reply{{}, {}, std::move(list.resourceVersion), std::move(list.continueToken)};
    for (Piece& piece : pieces) {
        std::ranges::move(piece.problems, std::back_inserter(reply.diagnostics));
        for (Manifest& manifest : piece.manifests) {
            std::ranges::move(manifest.diagnostics, std::back_inserter(reply.diagnostics));
            if (manifest.object)
                reply.objects.push_back(std::move(manifest.object));
        }
    }
    return reply;
}

WatchEvent decodeWatchEvent(std::string_view json, Symbol source) {
    WatchEvent event;
    event.errorMessage = "the API server sent something that is not a watch event";
    const auto tree = readJson(json, {source}, event.diagnostics, ManagedFields::Skip);
    if (!tree)
        return event;
    const Field root(tree->root(), event.diagnostics);
    const auto type =
        root["type"].required().choice<WatchEvent::Type>({"ADDED", "MODIFIED", "DELETED", "BOOKMARK", "ERROR"});
    if (!type || !root["object"].required())
        return event;

    const Field object(root["object"].node(), event.diagnostics);
    event.type = *type;
    event.errorMessage.clear();
    event.resourceVersion = object["metadata"]["resourceVersion"].text();
    if (type == WatchEvent::Type::Error) {
        event.errorCode = object["code"].int32();
        event.errorMessage = object["message"].text();
    } else if (const Decoder* decoder = findDecoder(object["apiVersion"].text(), object["kind"].text());
               decoder && type != WatchEvent::Type::Bookmark) {
        event.object = decodeObject(object, *decoder);
    }
    return event;
}

} // namespace schedlab
