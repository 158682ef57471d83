#include "views/cluster/pool_edits.h"

#include "views/theme/text.h"
#include "views/workspace/document_host.h"

namespace schedlab {

std::vector<Pool> inputPools(Workspace& workspace) {
    return poolsAmong(workspace.documents().document().snapshot()->inputs.objects);
}

PoolOrigin originOf(Workspace& workspace, Symbol pool) {
    const std::shared_ptr<const LoadResult> loaded = workspace.documents().document().snapshot();
    const auto& described = loaded->inputs.scenario.pools;
    if (!described || !loaded->objectsBeforePools ||
        std::ranges::count(described->pools, pool, &PoolDescription::name) == 0)
        return PoolOrigin::Input;
    return findPool(poolsAmong(*loaded->objectsBeforePools), pool) ? PoolOrigin::Changed : PoolOrigin::Described;
}

bool setPoolFields(Workspace& workspace, Symbol pool, const Value& fields) {
    const auto set = [&](Value& scenario) {
        Value& pools = scenario["spec"]["pools"];
        const auto found =
            std::ranges::find(pools.items(), pool.str(), [](const Value& each) { return each["name"].text(); });
        Value& entry = found != pools.items().end() ? *found : pools.append(Value::map({{"name", pool}}));
        for (const auto& [key, value] : fields.members()) {
            if (value.isNull())
                entry.erase(key);
            else
                entry[key] = value;
        }
    };
    const QString title =
        findPool(inputPools(workspace), pool) ? QObject::tr("Edit Pool %1") : QObject::tr("Add Pool %1");
    return workspace.documents().edit(title.arg(qs(pool)),
                                      [&](Edit& edit) { edit.changeScenario(set, ScenarioHome::OwnFile); });
}

void forgetPool(Workspace& workspace, Symbol pool) {
    const auto forget = [&](Value& scenario) {
        std::vector<Value>& pools = scenario["spec"]["pools"].items();
        std::erase_if(pools, [&](const Value& each) { return each["name"].text() == pool.str(); });
        if (pools.empty())
            scenario["spec"].erase("pools");
    };
    const QString title = originOf(workspace, pool) == PoolOrigin::Described ? QObject::tr("Remove Pool %1")
                                                                             : QObject::tr("Restore Pool %1");
    workspace.documents().edit(title.arg(qs(pool)), [&](Edit& edit) { edit.changeScenario(forget); });
}

} // namespace schedlab
