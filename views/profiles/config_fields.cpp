#include "views/profiles/config_fields.h"

#include "core/document/consequences.h"
#include "views/forms/field_editor.h"
#include "views/forms/pod_fields.h"
#include "views/profiles/curve_editor.h"
#include "views/theme/text.h"

namespace schedlab::fields {
namespace {

class ShapeEditor final : public FieldEditor {
public:
    ShapeEditor(FormBinding& binding, const FieldSpec& spec, Path path)
        : FieldEditor(binding, spec, std::move(path)), m_curve(new CurveEditor) {
        m_curve->setAccessibleName(spec.label);
        addLabelledRow(m_curve);
        connect(m_curve, &CurveEditor::edited, this, [this](const CurveEditor::Shape& shape) {
            Value points = Value::list();
            for (const config::ShapePoint& point : shape)
                points.append(Value::map({{"utilization", point.utilization}, {"score", point.score}}));
            store(points);
        });
    }

    void load() override {
        CurveEditor::Shape shape;
        for (const Value& point : value().items())
            shape.push_back(
                {static_cast<int>(point["utilization"].integer()), static_cast<int>(point["score"].integer())});
        m_curve->setShape(shape);
    }

private:
    CurveEditor* m_curve;
};

FieldSpec numberKey(const char* key, const char* help = "") {
    return number(key, {key}, "the default").explained(help);
}

FieldSpec textKey(const char* key, const char* help = "") {
    return text(key, {key}).explained(help);
}

FieldSpec flagKey(const char* key, const char* help = "") {
    return flag(key, {key}).explained(help);
}

FieldSpec scoredResources(Path path, bool isWeighted) {
    FieldSpecs each{text("name", {"name"}, "", Hint::Resources)};
    if (isWeighted)
        each.push_back(number("weight", {"weight"}, "1 to 100"));
    FieldSpec resources =
        list("resources", std::move(path), "resource", "{name: example.com/device, weight: 1}", each).compact();
    resources.choices = {"cpu", "memory", formGpuResource, "ephemeral-storage"};
    return resources;
}

FieldSpec shapeField(Path path) {
    FieldSpec shape{FieldSpec::Type::Custom, "shape", std::move(path)};
    shape.makeEditor = [](FormBinding& binding, const FieldSpec& spec, Path where) {
        return new ShapeEditor(binding, spec, std::move(where));
    };
    return std::move(shape).explained(
        "Drag a point, or pick it with Space and use the arrow keys. A double click, + or Delete adds or removes one.");
}

FieldSpecs volumeBindingFields() {
    FieldSpec shape = shapeField({"shape"});
    // There is one only on a release that scores nodes by their storage.
    shape.isShown = [](const Value& args) { return args.find("shape") != nullptr; };
    return {numberKey("bindTimeoutSeconds", "How long PreBind waits for a pod's volumes."), std::move(shape)};
}

FieldSpecs fitFields() {
    QStringList strategies;
    for (const std::string_view name : config::scoringStrategyNames)
        strategies << qs(name);
    return {choice("scoringStrategy", {"scoringStrategy", "type"}, strategies)
                .explained("LeastAllocated favours the emptiest node, MostAllocated the fullest, and "
                           "RequestedToCapacityRatio follows your curve."),
            shapeField({"scoringStrategy", "requestedToCapacityRatio", "shape"})
                .shownWhile({"scoringStrategy", "type"}, "RequestedToCapacityRatio"),
            scoredResources({"scoringStrategy", "resources"}, true)
                .explained("A node's score is the weighted mean over these."),
            words("ignoredResources", {"ignoredResources"}, "none", Hint::Resources)
                .explained("The filter does not check these extended resources."),
            words("ignoredResourceGroups", {"ignoredResourceGroups"}, "none")
                .explained("Nor those with these prefixes: example.com covers example.com/fpga.")};
}

FieldSpecs spreadFields() {
    return {choice("defaultingType", {"defaultingType"}, {"System", "List"})
                .explained("For the pods of a Service or controller that have no constraints of their own. System "
                           "prefers a skew of 3 over hosts and 5 over zones; an empty List turns that off."),
            list("defaultConstraints", {"defaultConstraints"}, "constraint",
                 "{topologyKey: topology.kubernetes.io/zone, maxSkew: 1, whenUnsatisfiable: ScheduleAnyway}",
                 {text("topologyKey", {"topologyKey"}, "", Hint::NodeLabelKeys), number("maxSkew", {"maxSkew"}),
                  choice("whenUnsatisfiable", {"whenUnsatisfiable"}, {"ScheduleAnyway", "DoNotSchedule"})
                      .explained("DoNotSchedule filters nodes; ScheduleAnyway only scores them."),
                  numberKey("minDomains"),
                  choice("nodeAffinityPolicy", {"nodeAffinityPolicy"}, {"Honor", "Ignore"}, "Honor"),
                  choice("nodeTaintsPolicy", {"nodeTaintsPolicy"}, {"Honor", "Ignore"}, "Ignore"),
                  words("matchLabelKeys", {"matchLabelKeys"}, "none", Hint::PodLabelKeys)})
                .shownWhile({"defaultingType"}, "List")};
}

} // namespace

FieldSpecs argsFields(std::string_view plugin) {
    if (plugin == "NodeResourcesFit")
        return fitFields();
    if (plugin == "PodTopologySpread")
        return spreadFields();
    if (plugin == "NodeAffinity")
        return {nodeAffinity({"addedAffinity"})
                    .explained("addedAffinity applies to every pod of this profile, beside the pod's own.")};
    if (plugin == "DefaultPreemption")
        return {numberKey("minCandidateNodesPercentage",
                          "Preemption stops looking once this percentage of the nodes are candidates."),
                numberKey("minCandidateNodesAbsolute", "It does not stop before it has this many.")};
    if (plugin == "InterPodAffinity")
        return {
            numberKey("hardPodAffinityWeight",
                      "How strongly, from 0 to 100, a pod is drawn to placed pods whose required affinity it matches."),
            flagKey("ignorePreferredTermsOfExistingPods",
                    "Skips scoring for a pod that has no preferred pod affinity or anti-affinity itself.")};
    if (plugin == "NodeResourcesBalancedAllocation")
        return {scoredResources({"resources"}, false)
                    .explained("A node scores higher the more evenly these would be in use.")};
    if (plugin == "VolumeBinding")
        return volumeBindingFields();
    if (plugin == "DynamicResources")
        return {textKey("filterTimeout", "How long the search for devices may take on one node; 0s is no limit."),
                textKey("bindingTimeout", "How long PreBind waits for a device's binding conditions.")};
    return {};
}

FieldSpecs settingsFields() {
    return {section("All profiles", {numberKey("percentageOfNodesToScore",
                                               "The search stops once this percentage of the nodes fits, and never "
                                               "before 100 do. With 0, it falls from 50% to 5% as the cluster grows."),
                                     numberKey("podInitialBackoffSeconds",
                                               "The wait after a pod's first failed attempt; it doubles with each."),
                                     numberKey("podMaxBackoffSeconds", "The longest that wait gets."),
                                     numberKey("parallelism", "How many nodes a real scheduler works on at once.")})
                .essential(),
            section("This profile", {number("percentageOfNodesToScore", {"profile", "percentageOfNodesToScore"},
                                            "as for all profiles")})
                .essential()};
}

FieldSpecs extenderFields() {
    return {list("", {"extenders"}, "extender", "{urlPrefix: 'http://127.0.0.1:8888', filterVerb: filter}",
                 {textKey("urlPrefix", "Each verb is added to this. One that is empty is not called."),
                  textKey("filterVerb"), textKey("prioritizeVerb"), numberKey("weight", "Multiplies its scores."),
                  textKey("preemptVerb"), textKey("bindVerb"), text("httpTimeout", {"httpTimeout"}, "default: 5s"),
                  flagKey("nodeCacheCapable", "It is sent node names, and not whole nodes."),
                  flagKey("ignorable", "Scheduling goes on when it fails."),
                  list("managedResources", {"managedResources"}, "managed resource", "{name: example.com/device}",
                       {text("name", {"name"}, "", Hint::Resources), flagKey("ignoredByScheduler")})
                      .compact()
                      .explained("If any are listed, it is called only for pods that request one."),
                  section("TLS", {flagKey("enableHTTPS"),
                                  group("", {"tlsConfig"},
                                        {flagKey("insecure", "Does not verify the server's certificate."),
                                         textKey("serverName"), textKey("caFile"), textKey("certFile"),
                                         textKey("keyFile", "These are paths where the scheduler runs. For caData, "
                                                            "certData and keyData, use the YAML.")})})})
                .explained("An extender is a web service that the scheduler asks after its own filters and scores, for "
                           "all profiles.")};
}

} // namespace schedlab::fields
