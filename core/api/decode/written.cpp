#include "core/api/decode/written.h"

#include "core/text/json_writer.h"
#include "core/text/value.h"

namespace schedlab {
namespace {

bool isLeftOut(std::string_view parent, std::string_view key) {
    return (parent == "metadata" && key == "managedFields") || (parent == "status" && key == "images");
}

void appendCompactJson(std::string& out, TreeNode node) {
    if (node.type() == ValueType::String) {
        appendJsonString(out, node.text());
    } else if (!node.isMap() && !node.isList()) {
        out += node.isNull() ? "null" : Value(node).text();
    } else {
        out += node.isMap() ? '{' : '[';
        const std::size_t start = out.size();
        for (const TreeNode child : node) {
            if (isLeftOut(node.key(), child.key()))
                continue;
            if (out.size() > start)
                out += ',';
            if (node.isMap()) {
                appendJsonString(out, child.key());
                out += ':';
            }
            appendCompactJson(out, child);
        }
        out += node.isMap() ? '}' : ']';
    }
}

/// As an API server sends it, or a script writes it.
bool isFitToKeep(TreeNode object, std::string_view text) {
    return object.tree().isJson() && object.tree().repeatedKeys().empty() && !object["metadata"]["managedFields"] &&
           !object["status"]["images"] && text.find('\n') == std::string_view::npos &&
           text.find('\\') == std::string_view::npos;
}

} // namespace

std::shared_ptr<const std::string> keepAsWritten(TreeNode object) {
    if (const std::string_view text = object.entry().span.of(object.tree().source()); isFitToKeep(object, text))
        return std::make_shared<const std::string>(text);
    thread_local std::string json;
    json.clear();
    appendCompactJson(json, object);
    return std::make_shared<const std::string>(json);
}

} // namespace schedlab
