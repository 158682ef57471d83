#include "core/questions/compare/release_sides.h"

#include "core/base/behaviour.h"
#include "core/framework/explanation.h"
#include "core/simulation/release_choice.h"

#include <set>

namespace schedlab {

Diagnostics moveToRelease(Contender& contender, Inputs inputs, const ReleaseRequest& request) {
    Diagnostics problems = chooseRelease(inputs, {.asked = request});
    contender.release = inputs.release;
    return problems;
}

std::vector<std::vector<std::string>> releaseTable(const Comparison& comparison) {
    std::set<Behaviour> differing;
    for (const ComparedSide& side : comparison.sides)
        for (const Behaviour behaviour : differences(comparison.sides[0].run->inputs.release, side.run->inputs.release))
            differing.insert(behaviour);
    if (differing.empty())
        return {};
    std::vector<std::vector<std::string>> table{{"Only in", "Behaviour"}};
    for (const Behaviour behaviour : differing) {
        std::vector<std::string> versions;
        for (const ComparedSide& side : comparison.sides)
            if (const Release& release = side.run->inputs.release;
                release.has(behaviour) && std::ranges::count(versions, release.version()) == 0)
                versions.push_back(release.version());
        table.push_back({listed(versions), std::string(describe(behaviour))});
    }
    return table;
}

} // namespace schedlab
