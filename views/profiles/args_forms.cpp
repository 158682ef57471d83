#include "views/profiles/curve_editor.h"
#include "views/profiles/forms.h"
#include "views/theme/text.h"

namespace schedlab {
namespace {

using Draft = ConfigForm::Draft;
using Rows = RecordTable::Rows;
using config::ScoringStrategy;

/// The first suggestion that no row starts with.
QString firstUnused(const QStringList& suggestions, const Rows& rows) {
    for (int number = 0;; ++number) {
        const QString name = suggestions.value(number, QString("example.com/name-%1").arg(number));
        if (std::ranges::none_of(rows, [&](const RecordTable::Row& row) { return row[0].toString() == name; }))
            return name;
    }
}

void addResourceTable(ConfigForm& form, const QString& help, bool weighted,
                      const std::function<std::vector<config::ResourceWeight>&(Draft&)>& resources) {
    const QStringList usual{"cpu", "memory", "nvidia.com/gpu", "ephemeral-storage"};
    QList<RecordTable::Column> columns{{ConfigForm::tr("Resource"), usual, true}};
    if (weighted)
        columns << RecordTable::Column{.title = ConfigForm::tr("Weight"), .min = 1, .max = 100};
    auto* table = new RecordTable("resources", columns, [=](const Rows& rows) {
        return RecordTable::Row{firstUnused(usual, rows), 1}.first(columns.size());
    });
    const auto get = [=](Draft& draft) {
        Rows rows;
        for (const config::ResourceWeight& resource : resources(draft))
            rows << RecordTable::Row{qs(resource.name), static_cast<int>(resource.weight)}.first(columns.size());
        return rows;
    };
    form.addTable(help, table,
                  {get, [=](Draft& draft, const Rows& rows) {
                       resources(draft).clear();
                       for (const RecordTable::Row& row : rows)
                           resources(draft).push_back({toSymbol(row[0].toString().trimmed()), row.value(1, 1).toInt()});
                       if (rows.isEmpty())
                           resources(draft) = config::NodeResourcesFitArgs{}.resources;
                   }});
}

void fillFitForm(ConfigForm& form) {
    const auto fit = [](Draft& draft) -> config::NodeResourcesFitArgs& { return draft.args().nodeResourcesFit; };
    QStringList strategies;
    for (const std::string_view name : config::scoringStrategyNames)
        strategies << qs(name);
    form.addChoice("scoringStrategy",
                   ConfigForm::tr("LeastAllocated favours the emptiest node, MostAllocated the fullest, and "
                                  "RequestedToCapacityRatio follows your curve."),
                   strategies,
                   {[=](Draft& draft) { return static_cast<int>(fit(draft).strategy); },
                    [=](Draft& draft, int index) {
                        fit(draft).strategy = static_cast<ScoringStrategy>(index);
                        if (fit(draft).strategy != ScoringStrategy::RequestedToCapacityRatio)
                            fit(draft).shape.clear();
                        else if (fit(draft).shape.empty())
                            fit(draft).shape = {{0, 0}, {100, 10}};
                    }});

    auto* curve = new CurveEditor;
    form.addControl("shape",
                    ConfigForm::tr("Drag a point, or pick it with Space and use the arrow keys. A double click, + or "
                                   "Delete adds or removes one."),
                    curve);
    form.showWhile(curve,
                   [=](Draft& draft) { return fit(draft).strategy == ScoringStrategy::RequestedToCapacityRatio; });
    form.onRefresh([=](Draft& draft) { curve->setShape(fit(draft).shape); });
    QObject::connect(curve, &CurveEditor::edited, &form, [=, &form](const CurveEditor::Shape& shape) {
        form.change("shape", [&](Draft& draft) { fit(draft).shape = shape; });
    });

    addResourceTable(form, ConfigForm::tr("A node's score is the weighted mean over these."), true,
                     [=](Draft& draft) -> auto& { return fit(draft).resources; });
    form.addNames(
        "ignoredResources", ConfigForm::tr("Extended resources that the filter does not check."),
        ConfigForm::bind<std::vector<Symbol>>([=](Draft& draft) -> auto& { return fit(draft).ignoredResources; }));
    form.addNames(
        "ignoredResourceGroups", ConfigForm::tr("The same by prefix: example.com covers example.com/fpga."),
        ConfigForm::bind<std::vector<Symbol>>([=](Draft& draft) -> auto& { return fit(draft).ignoredResourceGroups; }));
}

Rows constraintRows(Draft& draft) {
    Rows rows;
    for (const TopologySpreadConstraint& constraint : draft.args().podTopologySpread.defaultConstraints)
        rows << RecordTable::Row{qs(constraint.topologyKey),
                                 constraint.maxSkew,
                                 constraint.whenUnsatisfiable == WhenUnsatisfiable::DoNotSchedule ? "DoNotSchedule"
                                                                                                  : "ScheduleAnyway",
                                 constraint.minDomains.value_or(1),
                                 constraint.honorNodeAffinity,
                                 constraint.honorNodeTaints,
                                 joinNames(constraint.matchLabelKeys)};
    return rows;
}

void setConstraintRows(Draft& draft, const Rows& rows) {
    std::vector<TopologySpreadConstraint>& constraints = draft.args().podTopologySpread.defaultConstraints;
    constraints.clear();
    for (const RecordTable::Row& row : rows)
        constraints.push_back({.maxSkew = row[1].toInt(),
                               .topologyKey = toSymbol(row[0].toString().trimmed()),
                               .whenUnsatisfiable = row[2] == "DoNotSchedule" ? WhenUnsatisfiable::DoNotSchedule
                                                                              : WhenUnsatisfiable::ScheduleAnyway,
                               .minDomains = row[3] == 1 ? std::nullopt : std::optional(row[3].toInt()),
                               .honorNodeAffinity = row[4].toBool(),
                               .honorNodeTaints = row[5].toBool(),
                               .matchLabelKeys = splitNames(row[6].toString())});
}

void fillSpreadForm(ConfigForm& form) {
    form.addChoice(
        "defaultingType",
        ConfigForm::tr("For the pods of a Service or controller that have no constraints of their own. System "
                       "prefers a skew of 3 over hosts and 5 over zones; an empty List turns that off."),
        {"System", "List"},
        {[](Draft& draft) { return draft.args().podTopologySpread.systemDefaulting ? 0 : 1; },
         [](Draft& draft, int index) { draft.args().podTopologySpread = {.systemDefaulting = index == 0}; }});
    const QStringList keys{qs(names::zoneLabel), qs(names::hostnameLabel), qs(names::regionLabel)};
    auto* table =
        new RecordTable("defaultConstraints",
                        {{"topologyKey", keys, true},
                         {.title = "maxSkew", .min = 1},
                         {"whenUnsatisfiable", {"ScheduleAnyway", "DoNotSchedule"}},
                         {.title = "minDomains", .min = 1},
                         {ConfigForm::tr("Honor affinity")},
                         {ConfigForm::tr("Honor taints")},
                         {"matchLabelKeys"}},
                        [=](const Rows& rows) {
                            return RecordTable::Row{firstUnused(keys, rows), 1, "ScheduleAnyway", 1, true, false, ""};
                        });
    form.addTable(ConfigForm::tr("DoNotSchedule filters nodes; ScheduleAnyway only scores them."), table,
                  {constraintRows, setConstraintRows});
    form.showWhile(table, [](Draft& draft) { return !draft.args().podTopologySpread.systemDefaulting; });
}

void fillPreemptionForm(ConfigForm& form) {
    form.addNumber("minCandidateNodesPercentage",
                   ConfigForm::tr("Preemption stops looking once it has this share of the nodes as candidates,"),
                   {0, 100, "%"}, ConfigForm::bind<std::int64_t>([](Draft& d) -> auto& {
                       return d.args().defaultPreemption.minCandidateNodesPercentage;
                   }));
    form.addNumber("minCandidateNodesAbsolute", ConfigForm::tr("but not before it has this many."), {},
                   ConfigForm::bind<std::int64_t>(
                       [](Draft& d) -> auto& { return d.args().defaultPreemption.minCandidateNodesAbsolute; }));
}

void fillInterPodForm(ConfigForm& form) {
    form.addNumber("hardPodAffinityWeight",
                   ConfigForm::tr("How strongly a pod is drawn to placed pods whose required affinity it matches."),
                   {0, 100}, ConfigForm::bind<std::int64_t>([](Draft& d) -> auto& {
                       return d.args().interPodAffinity.hardPodAffinityWeight;
                   }));
    form.addSwitch(
        "ignorePreferredTermsOfExistingPods",
        ConfigForm::tr("Skips scoring for a pod that has no preferred pod affinity or anti-affinity itself."),
        ConfigForm::bind<bool>(
            [](Draft& d) -> auto& { return d.args().interPodAffinity.ignorePreferredTermsOfExistingPods; }));
}

} // namespace

void fillArgsForm(ConfigForm& form, std::string_view plugin) {
    if (plugin == "NodeResourcesFit")
        fillFitForm(form);
    else if (plugin == "PodTopologySpread")
        fillSpreadForm(form);
    else if (plugin == "NodeAffinity")
        fillAddedAffinityForm(form);
    else if (plugin == "DefaultPreemption")
        fillPreemptionForm(form);
    else if (plugin == "InterPodAffinity")
        fillInterPodForm(form);
    else if (plugin == "NodeResourcesBalancedAllocation")
        addResourceTable(form, ConfigForm::tr("A node scores higher the more evenly these would be in use."), false,
                         [](Draft& draft) -> auto& { return draft.args().balancedAllocation.resources; });
    else if (plugin == "VolumeBinding")
        form.addNumber("bindTimeoutSeconds", ConfigForm::tr("How long PreBind waits for a pod's volumes."),
                       {.suffix = " s"}, ConfigForm::bind<std::int64_t>([](Draft& d) -> auto& {
                           return d.args().volumeBinding.bindTimeoutSeconds;
                       }));
    else if (plugin == "DynamicResources")
        form.addDuration("filterTimeout",
                         ConfigForm::tr("How long the search for devices may take on one node; 0s is no limit."),
                         ConfigForm::bind<std::chrono::nanoseconds>(
                             [](Draft& d) -> auto& { return d.args().dynamicResources.filterTimeout; }));
}

} // namespace schedlab
