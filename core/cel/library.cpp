#include "core/cel/library.h"

#include <algorithm>
#include <map>

namespace schedlab::cel {

const Library& Library::standard() {
    static const Library library = [] {
        Library all;
        addOperators(all);
        addConversions(all);
        addStringFunctions(all);
        addCollectionFunctions(all);
        addQuantityAndSemverFunctions(all);
        return all;
    }();
    return library;
}

Overload& Library::function(std::string_view name, std::vector<Type> parameters, Type result, Overload::Function body) {
    return m_overloads.emplace_back(Overload{name, std::move(parameters), std::move(result), body});
}

Overload& Library::method(std::string_view name, std::vector<Type> parameters, Type result, Overload::Function body) {
    Overload& overload = function(name, std::move(parameters), std::move(result), body);
    overload.hasReceiver = true;
    return overload;
}

bool Library::has(std::string_view name) const {
    return std::ranges::find(m_overloads, name, &Overload::name) != m_overloads.end();
}

std::string_view unsupportedFeature(std::string_view name) {
    static const std::map<std::string_view, std::string_view> features{{"bytes", "bytes"},
                                                                       {"duration", "durations"},
                                                                       {"timestamp", "timestamps"},
                                                                       {"google", "protocol buffers"},
                                                                       {"url", "URLs"},
                                                                       {"isURL", "URLs"},
                                                                       {"ip", "IP addresses"},
                                                                       {"isIP", "IP addresses"},
                                                                       {"cidr", "IP addresses"},
                                                                       {"isCIDR", "IP addresses"},
                                                                       {"format", "formats"}};
    const auto found = features.find(name);
    return found == features.end() ? std::string_view() : found->second;
}

Value noSuchOverload() {
    return Value::error("no such overload");
}

} // namespace schedlab::cel
