#include "core/framework/explanation.h"

namespace schedlab {

std::string counted(std::int64_t count, std::string_view noun) {
    return fmt::format("{} {}{}", count, noun, count == 1 ? "" : "s");
}

std::string listed(const std::vector<std::string>& items, std::size_t atMost) {
    const std::size_t shown = items.size() > atMost ? atMost - 1 : items.size();
    std::string text;
    for (std::size_t index = 0; index < shown; ++index)
        text += (index == 0 ? "" : index + 1 == items.size() ? " and " : ", ") + items[index];
    return shown == items.size() ? text : fmt::format("{} and {} more", text, items.size() - shown);
}

} // namespace schedlab
