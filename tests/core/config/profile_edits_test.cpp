#include "core/config/config_export.h"
#include "core/config/config_update.h"
#include "core/config/effective_config.h"
#include "core/config/presets.h"
#include "core/config/profile_edits.h"
#include "tests/core/config/config_cases.h"
#include "tests/support/test_registry.h"

#include <fstream>
#include <random>

using namespace schedlab;
using namespace schedlab::config;
using namespace schedlab::testing;

class ProfileEditsTest : public QObject {
    Q_OBJECT

    using Grid = std::map<ExtensionPoint, std::vector<PluginEntry>>;

    static Grid gridOf(const Profile& profile) {
        Grid grid;
        for (const ExtensionPoint point : configurablePoints) {
            std::vector<PluginEntry>& column = grid[point];
            for (const ResolvedPlugin& plugin : pluginsAt(profile, point))
                column.push_back({plugin.name, plugin.weight});
        }
        return grid;
    }

    static Grid without(Grid grid, const std::string& plugin) {
        for (auto& [point, column] : grid)
            std::erase_if(column, [&](const PluginEntry& entry) { return entry.name == plugin; });
        return grid;
    }

    static std::ptrdiff_t positionIn(const std::vector<PluginEntry>& column, const std::string& plugin) {
        const auto found = std::ranges::find(column, plugin, &PluginEntry::name);
        return found == column.end() ? -1 : found - column.begin();
    }

    /// Makes one edit, and checks that it did what was asked and nothing else.
    static void editAtRandom(Profile& profile, std::mt19937& random) {
        const PluginInfo& plugin =
            PluginCatalog::inTree().plugins()[random() % PluginCatalog::inTree().plugins().size()];
        if (plugin.extends(ExtensionPoint::QueueSort) || plugin.extends(ExtensionPoint::Bind))
            return;
        const ExtensionPoint point = plugin.points[random() % plugin.points.size()];
        Grid before = gridOf(profile);
        const bool ran = positionIn(before[point], plugin.name) >= 0;
        const unsigned kind = random() % 4;
        if (kind == 0) {
            profile = withPlugin(profile, plugin.name, !ran);
            for (const ExtensionPoint each : plugin.points)
                QCOMPARE(positionIn(gridOf(profile)[each], plugin.name) >= 0, !ran);
        } else if (kind == 1 || !ran) {
            profile = withPluginAt(profile, plugin.name, point, !ran);
            QCOMPARE(positionIn(gridOf(profile)[point], plugin.name) >= 0, !ran);
        } else if (kind == 2 && point == ExtensionPoint::Score) {
            const int weight = 1 + static_cast<int>(random() % 9);
            profile = withWeight(profile, plugin.name, weight);
            before[point][positionIn(before[point], plugin.name)].weight = weight;
            QVERIFY(gridOf(profile) == before);
        } else {
            const int position = static_cast<int>(random() % before[point].size());
            profile = withPosition(profile, plugin.name, point, position);
            QCOMPARE(positionIn(gridOf(profile)[point], plugin.name), position);
            QVERIFY(std::ranges::is_permutation(gridOf(profile)[point], before[point]));
        }
        Grid after = gridOf(profile);
        QVERIFY(without(after, plugin.name) == without(before, plugin.name));
        after[point] = before[point];
        QVERIFY(kind == 0 || after == before);
    }

private slots:
    void editsAreWrittenBriefly() {
        const Profile reweighted = withWeight({}, "ImageLocality", 4);
        QVERIFY(reweighted.plugins == (Plugins{.multiPoint = {.enabled = {{"ImageLocality", 4}}}}));
        QVERIFY(withWeight(reweighted, "ImageLocality", 1) == Profile{});

        const Profile moved = withPosition({}, "PodTopologySpread", ExtensionPoint::Score, 0);
        QVERIFY(moved.plugins.at(ExtensionPoint::Score) == (PluginSet{.enabled = {{"PodTopologySpread", 2}}}));
        QVERIFY(withPosition(moved, "PodTopologySpread", ExtensionPoint::Score, 4) == Profile{});

        const Profile unfiltered = withPluginAt({}, "NodePorts", ExtensionPoint::Filter, false);
        QVERIFY(unfiltered.plugins.at(ExtensionPoint::Filter) == (PluginSet{.disabled = {"NodePorts"}}));
        QVERIFY(withPluginAt(unfiltered, "NodePorts", ExtensionPoint::Filter, true) == Profile{});
        QVERIFY(withPlugin(withPlugin({}, "NodeAffinity", false), "NodeAffinity", true) == Profile{});
    }

    void aNewProfileSharesTheQueueSort() {
        const ConfigReading reading = readConfigText(conformanceText("configs/profiles-queue-sort-same-explicit.yaml"));
        const Configuration added = withProfileAdded(*reading.configuration, {.schedulerName = "one"});
        QCOMPARE(added.profiles.back().schedulerName, "one-2");
        QVERIFY(readConfigText(toYaml(updatedConfig(reading.written, *reading.configuration, added))).configuration ==
                added);
    }

    void whatWasSpeltOutStays() {
        const ConfigReading reading = readConfigText(
            configHeader + "parallelism: 16\nleaderElection: {leaderElect: false}\n"
                           "profiles: [{pluginConfig: [{name: VolumeBinding, args: {kind: VolumeBindingArgs}}]}]");
        Configuration edited = withProfileAdded(*reading.configuration, {});
        edited.profiles[0].args.volumeBinding.bindTimeoutSeconds = 5;
        const Value want = valueOfYaml(configHeader + R"(
parallelism: 16
leaderElection: {leaderElect: false}
profiles:
- schedulerName: default-scheduler
  pluginConfig: [{name: VolumeBinding, args: {kind: VolumeBindingArgs, bindTimeoutSeconds: 5}}]
- schedulerName: default-scheduler-2)");
        QVERIFY(updatedConfig(reading.written, *reading.configuration, edited) == want);
    }

    /// With SCHEDLAB_EDITED_CONFIGS set to a folder, it leaves each result there for tests/conformance/check-exports.
    void randomEditsSurviveWritingAndReading() {
        std::vector<std::string> starts;
        for (const Preset& preset : presets())
            starts.push_back(exportConfig(preset.configuration, {}, {}).text);
        for (const char* name :
             {"example-two-tuned-profiles", "filter-three-order-groups", "multipoint-disable-all-reordered",
              "multipoint-disable-all-then-per-point", "multipoint-disable-and-enable-same",
              "score-disable-all-then-list", "wild-several-score-overrides", "yaml-anchors-and-merge-key"})
            starts.push_back(conformanceText(fmt::format("configs/{}.yaml", name)));
        const std::string folder = qEnvironmentVariable("SCHEDLAB_EDITED_CONFIGS").toStdString();
        for (unsigned seed = 0; seed < (folder.empty() ? 52 : 400); ++seed) {
            std::mt19937 random(seed);
            const ConfigReading start = readConfigText(starts[seed % starts.size()]);
            Configuration edited = *start.configuration;
            for (unsigned count = 1 + random() % 25; count > 0; --count)
                editAtRandom(edited.profiles[random() % edited.profiles.size()], random);
            QVERIFY2(!QTest::currentTestFailed(), std::to_string(seed).c_str());
            const std::string updated = toYaml(updatedConfig(start.written, *start.configuration, edited));
            QVERIFY2(readConfigText(updated).configuration == edited, updated.c_str());
            const std::string exported = exportConfig(edited, start.written, {}).text;
            QVERIFY2(readConfigText(exported).configuration == edited, exported.c_str());
            if (!folder.empty()) {
                std::ofstream(fmt::format("{}/edits-{}.yaml", folder, seed)) << exported;
                std::ofstream(fmt::format("{}/edits-{}.shown.json", folder, seed))
                    << toJson(Value::map({{"order", pluginOrder(edited)}, {"weights", pluginWeights(edited)}}));
            }
        }
    }
};

SCHEDLAB_TEST(ProfileEditsTest)
#include "profile_edits_test.moc"
