#include "core/config/decode/json_rules.h"

#include "core/config/plugin_args.h"
#include "core/text/scalar.h"

#include <simdjson.h>

#include <cmath>

namespace schedlab::config {
namespace {

/// With `wholeOnly`, even `2.0` is refused: in JSON it is no integer.
void checkNumbers(TreeNode node, TreeNode root, bool wholeOnly, Diagnostics& diagnostics) {
    if (node.type() == ValueType::Float) {
        const double number = parseFloat(node.text()).value_or(0);
        if (!std::isfinite(number) || (wholeOnly && node.key() != "qps" && number == std::trunc(number)))
            diagnostics.push_back(
                {Severity::Error, node.location(), node.pathFrom(root),
                 fmt::format("kube-scheduler cannot read {}; write it in digits alone", node.text())});
    }
    for (const TreeNode child : node) {
        const bool isUnread = child.key() == "args" && !takesArgs(node["name"].text());
        checkNumbers(child, root, wholeOnly && !isUnread, diagnostics);
    }
}

} // namespace

void checkJsonRules(TreeNode root, Severity severity, Diagnostics& diagnostics) {
    const std::string_view text = root.tree().source();
    const bool isJson = text.find_first_not_of(" \t\r\n") == text.find('{');
    simdjson::dom::parser parser;
    if (isJson && parser.parse(text.data(), text.size()).error())
        diagnostics.push_back({severity, root.location(), "",
                               "kube-scheduler reads a file that starts with { as JSON, and this is not valid JSON; "
                               "quote every key and text, or start the file with ---"});
    checkNumbers(root, root, isJson && severity == Severity::Error, diagnostics);
}

} // namespace schedlab::config
