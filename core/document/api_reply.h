// Decodes what an API server sends, from memory.
#pragma once

#include "core/api/object.h"

#include <stop_token>

namespace schedlab {

struct ApiReply {
    /// Those that have a decoder and no errors.
    std::vector<ObjectPtr> objects;
    Diagnostics diagnostics;
    /// From a list's metadata.
    std::string resourceVersion;
    std::string continueToken;
};

/// A JSON list, whose items need no kind, or a single object. `source` stands for the file in locations.
ApiReply decodeApiReply(std::string_view json, Symbol source, const std::stop_token& stop = {});

struct WatchEvent {
    enum class Type { Added, Modified, Deleted, Bookmark, Error };

    /// Also Error for text that is not an event.
    Type type = Type::Error;
    /// Null for a bookmark or an error, and for an object that has no decoder or has errors.
    ObjectPtr object;
    Diagnostics diagnostics;
    std::string resourceVersion;
    /// Of an error: its HTTP status, which is 410 when the watch must start from a new list, and its message.
    int errorCode = 0;
    std::string errorMessage;
};

/// One line of a watch.
WatchEvent decodeWatchEvent(std::string_view json, Symbol source);

} // namespace schedlab
