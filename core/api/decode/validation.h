// The API server's rules for names. Each function says what is wrong with the text, or nothing if it is valid.
#pragma once

#include <string_view>

namespace schedlab {

/// A label key, taint key or resource name: `name` or `example.com/name`.
std::string_view qualifiedNameProblem(std::string_view text);
std::string_view labelValueProblem(std::string_view text);
/// The name of a namespace, container or volume.
std::string_view dnsLabelProblem(std::string_view text);
/// The name of most objects.
std::string_view dnsSubdomainProblem(std::string_view text);

} // namespace schedlab
