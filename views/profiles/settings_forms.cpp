#include "views/profiles/forms.h"
#include "views/theme/text.h"

namespace schedlab {
namespace {

using config::Extender;
using config::ExtenderTls;
using ExtenderAccess = std::function<Extender&(ConfigForm::Draft&)>;

template <typename T>
ConfigForm::Binding<std::int64_t> globalNumber(T config::Configuration::* setting) {
    return ConfigForm::bind<std::int64_t>(
        [setting](ConfigForm::Draft& draft) -> T& { return draft.configuration.*setting; });
}

template <typename T>
ConfigForm::Binding<T> extenderSetting(const ExtenderAccess& extender, T Extender::* setting) {
    return ConfigForm::bind<T>([=](ConfigForm::Draft& draft) -> T& { return extender(draft).*setting; });
}

template <typename T>
ConfigForm::Binding<T> tlsSetting(const ExtenderAccess& extender, T ExtenderTls::* setting) {
    return {[=](ConfigForm::Draft& draft) { return extender(draft).tls.value_or(ExtenderTls{}).*setting; },
            [=](ConfigForm::Draft& draft, const T& value) {
                ExtenderTls tls = extender(draft).tls.value_or(ExtenderTls{});
                tls.*setting = value;
                extender(draft).tls = tls == ExtenderTls{} ? std::nullopt : std::optional(tls);
            }};
}

void addManagedResources(ConfigForm& form, const ExtenderAccess& extender) {
    auto* table = new RecordTable(
        "managedResources", {{ConfigForm::tr("Resource")}, {"ignoredByScheduler"}}, [](const RecordTable::Rows& rows) {
            return RecordTable::Row{QString("example.com/device-%1").arg(rows.size() + 1), false};
        });
    const auto get = [=](ConfigForm::Draft& draft) {
        RecordTable::Rows rows;
        for (const config::ManagedResource& resource : extender(draft).managedResources)
            rows << RecordTable::Row{qs(resource.name), resource.ignoredByScheduler};
        return rows;
    };
    const auto set = [=](ConfigForm::Draft& draft, const RecordTable::Rows& rows) {
        extender(draft).managedResources.clear();
        for (const RecordTable::Row& row : rows)
            extender(draft).managedResources.push_back({toSymbol(row[0].toString().trimmed()), row[1].toBool()});
    };
    form.addTable(ConfigForm::tr("If any are listed, it is called only for pods that request one."), table, {get, set});
}

void addTlsSettings(ConfigForm& form, const ExtenderAccess& extender) {
    form.addHeading(ConfigForm::tr("TLS"));
    form.addSwitch("enableHTTPS", {}, extenderSetting(extender, &Extender::enableHttps));
    form.addSwitch("insecure", ConfigForm::tr("Does not verify the server's certificate."),
                   tlsSetting(extender, &ExtenderTls::insecure));
    form.addText("serverName", {}, tlsSetting(extender, &ExtenderTls::serverName));
    form.addText("caFile", {}, tlsSetting(extender, &ExtenderTls::caFile));
    form.addText("certFile", {}, tlsSetting(extender, &ExtenderTls::certFile));
    form.addText("keyFile",
                 ConfigForm::tr("Paths where the scheduler runs. For caData, certData and keyData, use the YAML."),
                 tlsSetting(extender, &ExtenderTls::keyFile));
}

} // namespace

void fillSettingsForm(ConfigForm& form) {
    using config::Configuration;
    form.addHeading(ConfigForm::tr("All profiles"));
    form.addNumber(
        "percentageOfNodesToScore",
        ConfigForm::tr("The search stops once this share of the nodes fits, and never before 100 do. Adaptive "
                       "falls from 50% to 5% as the cluster grows."),
        {0, 100, "%", ConfigForm::tr("adaptive")}, globalNumber(&Configuration::percentageOfNodesToScore));
    form.addNumber("podInitialBackoffSeconds",
                   ConfigForm::tr("The wait after a pod's first failed attempt; it doubles with each."),
                   {.min = 1, .suffix = " s"}, globalNumber(&Configuration::podInitialBackoffSeconds));
    form.addNumber("podMaxBackoffSeconds", ConfigForm::tr("The longest that wait gets."), {.min = 1, .suffix = " s"},
                   globalNumber(&Configuration::podMaxBackoffSeconds));
    form.addNumber("parallelism", ConfigForm::tr("How many nodes a real scheduler works on at once."), {.min = 1},
                   globalNumber(&Configuration::parallelism));
    form.addHeading(ConfigForm::tr("This profile"));
    form.addNumber("percentageOfNodesToScore", ConfigForm::tr("Overrides the setting above; 0% is adaptive."),
                   {-1, 100, "%", ConfigForm::tr("as above")},
                   {[](ConfigForm::Draft& draft) -> std::int64_t {
                        return draft.profile().percentageOfNodesToScore.value_or(-1);
                    },
                    [](ConfigForm::Draft& draft, std::int64_t value) {
                        draft.profile().percentageOfNodesToScore =
                            value < 0 ? std::nullopt : std::optional(static_cast<int>(value));
                    }})
        ->setAccessibleName(ConfigForm::tr("percentageOfNodesToScore of this profile"));
}

void fillExtenderForm(ConfigForm& form, const std::function<std::size_t()>& current) {
    const ExtenderAccess extender = [current](ConfigForm::Draft& draft) -> Extender& {
        std::vector<Extender>& all = draft.configuration.extenders;
        return all.empty() ? all.emplace_back() : all[std::min(current(), all.size() - 1)];
    };
    form.addText("urlPrefix", ConfigForm::tr("Each verb is added to this. One that is empty is not called."),
                 extenderSetting(extender, &Extender::urlPrefix));
    form.addText("filterVerb", {}, extenderSetting(extender, &Extender::filterVerb));
    form.addText("prioritizeVerb", {},
                 {extenderSetting(extender, &Extender::prioritizeVerb).get,
                  [=](ConfigForm::Draft& draft, const std::string& verb) {
                      extender(draft).prioritizeVerb = verb;
                      extender(draft).weight = std::max<std::int64_t>(extender(draft).weight, 1);
                  }});
    form.addNumber("weight", ConfigForm::tr("Multiplies its scores."), {},
                   extenderSetting(extender, &Extender::weight));
    form.addText("preemptVerb", {}, extenderSetting(extender, &Extender::preemptVerb));
    form.addText("bindVerb", {}, extenderSetting(extender, &Extender::bindVerb));
    form.addDuration("httpTimeout", ConfigForm::tr("0s stands for the default of 5s."),
                     extenderSetting(extender, &Extender::httpTimeout));
    form.addSwitch("nodeCacheCapable", ConfigForm::tr("It is sent node names, and not whole nodes."),
                   extenderSetting(extender, &Extender::nodeCacheCapable));
    form.addSwitch("ignorable", ConfigForm::tr("Scheduling goes on when it fails."),
                   extenderSetting(extender, &Extender::ignorable));
    addManagedResources(form, extender);
    addTlsSettings(form, extender);
}

} // namespace schedlab
