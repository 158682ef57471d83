// What an API server sends, read without any connection.
#pragma once

#include "core/snapshot/snapshot.h"

#include <QByteArray>

namespace schedlab::live {

/// One page of a list. Each key is `namespace/name`, or `name`.
struct ListPage {
    std::vector<std::pair<std::string, StoredObjectPtr>> items;
    /// Empty on the last page.
    std::string continueToken;
    std::string resourceVersion;
    /// On later pages; 0 if the server does not say.
    std::size_t remainingItems = 0;
};

/// Nothing if it is not a list. `source` stands for the file in locations. `inspect`, if set, sees each item before
/// it is pruned.
std::optional<ListPage> readListPage(std::string_view json, Kind kind, std::string_view apiVersion, Symbol source,
                                     const std::function<void(TreeNode item)>& inspect = {});

struct WatchEvent {
    /// After an Error, which is also what an unreadable line gives, only a new list can tell the state.
    enum class Type { Changed, Bookmark, Error };
    Type type = Type::Error;
    std::string resourceVersion;
    std::string key;
    /// Null if it was deleted.
    StoredObjectPtr object;
};

WatchEvent readWatchEvent(std::string_view line, Kind kind, std::string_view apiVersion, Symbol source);

/// Adds what has arrived to `pending`, and takes each whole line out of that.
void takeLines(QByteArray& pending, const QByteArray& arrived, const std::function<void(std::string_view)>& onLine);

} // namespace schedlab::live
