#include "core/text/path.h"

#include <algorithm>

namespace schedlab {

TreeNode nodeAt(TreeNode root, const Path& path) {
    for (const PathStep& step : path) {
        if (const auto* key = std::get_if<std::string>(&step))
            root = root[*key];
        else
            root = root.isList() ? root.at(std::get<int>(step)) : TreeNode();
    }
    return root;
}

const Value* valueAt(const Value& root, const Path& path) {
    const Value* value = &root;
    for (auto step = path.begin(); value && step != path.end(); ++step) {
        if (const auto* key = std::get_if<std::string>(&*step))
            value = value->find(*key);
        else if (const auto index = static_cast<std::size_t>(std::get<int>(*step)); index < value->items().size())
            value = &value->items()[index];
        else
            value = nullptr;
    }
    return value;
}

Value& makeValueAt(Value& root, const Path& path) {
    Value* value = &root;
    for (const PathStep& step : path) {
        if (const auto* key = std::get_if<std::string>(&step))
            value = &(*value)[*key];
        else if (const auto index = static_cast<std::size_t>(std::get<int>(step)); index < value->items().size())
            value = &value->items()[index];
        else
            value = &value->append({});
    }
    return *value;
}

void insertValueAt(Value& root, const Path& path, Value item) {
    const int* index = path.empty() ? nullptr : std::get_if<int>(&path.back());
    if (!index) {
        makeValueAt(root, path) = std::move(item);
        return;
    }
    Value& list = makeValueAt(root, {path.begin(), path.end() - 1});
    list.append(std::move(item));
    auto& items = list.items();
    std::rotate(items.begin() + std::min<std::size_t>(*index, items.size() - 1), items.end() - 1, items.end());
}

void removeValueAt(Value& root, const Path& path) {
    if (path.empty() || !valueAt(root, path))
        return;
    Value& parent = makeValueAt(root, {path.begin(), path.end() - 1});
    if (const auto* key = std::get_if<std::string>(&path.back()))
        parent.erase(*key);
    else
        parent.items().erase(parent.items().begin() + std::get<int>(path.back()));
}

std::string toString(const Path& path) {
    std::string text;
    for (const PathStep& step : path) {
        if (const auto* key = std::get_if<std::string>(&step))
            text += (text.empty() ? "" : ".") + *key;
        else
            text += fmt::format("[{}]", std::get<int>(step));
    }
    return text;
}

} // namespace schedlab
