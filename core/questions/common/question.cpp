#include "core/questions/common/question.h"

#include <charconv>

namespace schedlab::questions {

std::vector<std::string> Arguments::list(std::string_view name) const {
    const auto found = values.find(name);
    return found == values.end() ? std::vector<std::string>() : found->second;
}

std::string Arguments::text(std::string_view name) const {
    const std::vector<std::string> given = list(name);
    return given.empty() ? "" : given.back();
}

int Arguments::count(std::string_view name, int fallback) const {
    const std::string given = text(name);
    std::from_chars(given.data(), given.data() + given.size(), fallback);
    return fallback;
}

} // namespace schedlab::questions
