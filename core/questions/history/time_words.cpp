#include "core/questions/history/time_words.h"

#include <array>

namespace schedlab {

std::string durationText(Duration time) {
    using namespace std::chrono_literals;
    struct Unit {
        Duration length;
        std::string_view name;
    };
    constexpr std::array<Unit, 4> units{{{24h, "d"}, {1h, "h"}, {1min, "min"}, {1s, "s"}}};
    for (std::size_t index = 0; index + 1 < units.size(); ++index) {
        const Unit& large = units[index];
        const Unit& small = units[index + 1];
        if (time < large.length)
            continue;
        const std::string text = fmt::format("{} {}", time / large.length, large.name);
        const auto rest = time % large.length / small.length;
        return rest == 0 ? text : fmt::format("{} {} {}", text, rest, small.name);
    }
    return fmt::format("{:g} s", inSeconds(time));
}

} // namespace schedlab
