#include "core/live/replies.h"

#include "core/text/json_reader.h"

#include <charconv>

namespace schedlab::live {
namespace {

std::string storeKeyOf(TreeNode object) {
    const std::string_view ns = object["metadata"]["namespace"].text();
    return fmt::format("{}{}{}", ns, ns.empty() ? "" : "/", object["metadata"]["name"].text());
}

std::optional<Tree> parseReply(std::string_view json) {
    Diagnostics ignored;
    return json.starts_with('{') ? readJson(json, {}, ignored, ManagedFields::Skip) : std::nullopt;
}

} // namespace

std::optional<ListPage> readListPage(std::string_view json, Kind kind, std::string_view apiVersion, Symbol source,
                                     const std::function<void(TreeNode item)>& inspect) {
    const std::optional<Tree> tree = parseReply(json);
    const TreeNode root = tree ? tree->root() : TreeNode();
    const TreeNode items = root["items"];
    if (!root["kind"].text().ends_with("List") || !(items.isList() || items.isNull()))
        return std::nullopt;

    const TreeNode metadata = root["metadata"];
    ListPage page{{}, std::string(metadata["continue"].text()), std::string(metadata["resourceVersion"].text())};
    const std::string_view remaining = metadata["remainingItemCount"].text();
    std::from_chars(remaining.data(), remaining.data() + remaining.size(), page.remainingItems);
    std::vector<StoredObjectPtr> stored = storeItems(items, kind, apiVersion, source);
    for (const TreeNode item : items) {
        if (inspect)
            inspect(item);
        page.items.emplace_back(storeKeyOf(item), std::move(stored[page.items.size()]));
    }
    return page;
}

WatchEvent readWatchEvent(std::string_view line, Kind kind, std::string_view apiVersion, Symbol source) {
    const std::optional<Tree> tree = parseReply(line);
    const TreeNode root = tree ? tree->root() : TreeNode();
    const std::string_view type = root["type"].text();
    const TreeNode object = root["object"];
    WatchEvent event{WatchEvent::Type::Changed, std::string(object["metadata"]["resourceVersion"].text()),
                     storeKeyOf(object)};
    if (type == "ADDED" || type == "MODIFIED")
        event.object = storeItem(object, kind, apiVersion, source);
    else if (type == "BOOKMARK")
        event.type = WatchEvent::Type::Bookmark;
    else if (type != "DELETED")
        return {};
    return event;
}

void takeLines(QByteArray& pending, const QByteArray& arrived, const std::function<void(std::string_view)>& onLine) {
    const qsizetype searched = pending.size();
    pending += arrived;
    qsizetype start = 0;
    for (qsizetype end = pending.indexOf('\n', searched); end >= 0; end = pending.indexOf('\n', start)) {
        onLine(std::string_view(pending.constData() + start, end - start));
        start = end + 1;
    }
    pending.remove(0, start);
}

} // namespace schedlab::live
