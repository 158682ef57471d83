#include "core/base/parallel.h"
#include "core/config/config_reader.h"
#include "core/config/config_writer.h"
#include "core/config/plugin_resolution.h"
#include "core/config/presets.h"
#include "core/questions/tune/scoring_choice.h"
#include "core/questions/tune/tuning.h"
#include "tests/core/extensions/run_texts.h"
#include "tests/support/source_path.h"
#include "tests/support/test_registry.h"

#include <QTest>

using namespace schedlab;

class TuningTest : public QObject {
    Q_OBJECT

    static Inputs batchCase(const std::string& name) {
        return load({.paths = {testing::sourcePath("tests/batch/cases/" + name + "/cluster.yaml")}}).inputs;
    }
    static std::vector<std::string> filtersOf(const config::Profile& profile) {
        std::vector<std::string> names;
        for (const config::ResolvedPlugin& plugin : config::pluginsAt(profile, ExtensionPoint::Filter))
            names.push_back(plugin.name);
        return names;
    }

private slots:
    void itFindsPackingAndChecksItOnOtherSeeds() {
        const Tuning tuning = *tune(batchCase("big-job-waits-an-hour"), {.runs = 100});
        QVERIFY(tuning.isChanged);
        QVERIFY(!tuning.preset.empty());
        QCOMPARE(tuning.comparison.spread(0, Metric::WaitMean).toString(), "1200");
        QCOMPARE(tuning.comparison.spread(1, Metric::WaitMean).toString(), "0");
        QVERIFY(std::ranges::find_first_of(tuning.comparison.seeds, tuning.searchSeeds) ==
                tuning.comparison.seeds.end());
    }

    void whereNothingHelpsTheConfigStays() {
        const Tuning tuning = *tune(batchCase("placed-then-deleted"), {.runs = 40});
        QVERIFY(!tuning.isChanged);
        QVERIFY(tuning.config == config::defaultConfiguration());
        QVERIFY(describe(tuning)[0].starts_with("None of the"));
    }

    void onlyTheScoringOfTheBusiestProfileChanges() {
        Inputs inputs = batchCase("big-job-waits-an-hour");
        inputs.config = config::withPresetAdded(inputs.config, *config::findPreset("zone-spreading"));
        std::ranges::reverse(inputs.config.profiles);
        inputs.config.podMaxBackoffSeconds = 7;
        const Tuning tuning = *tune(inputs, {.runs = 40});
        QCOMPARE(tuning.profile, "default-scheduler");
        QVERIFY(tuning.config.profiles[1] != inputs.config.profiles[1]);
        inputs.config.profiles[1] = tuning.config.profiles[1];
        QVERIFY(tuning.config == inputs.config);
    }

    void everyChoiceIsAValidConfigWithTheDefaultFilters() {
        const ScoringSpace space(batchCase("big-job-waits-an-hour"));
        for (const ScoringChoice& start : space.starts()) {
            for (const ScoringChoice& choice : space.neighbours(start)) {
                const config::Configuration tried{.profiles = {choice.appliedTo({})}};
                const config::ConfigReading reading =
                    config::readConfig(toYaml(config::minimalConfig(tried)), {}, {config::Purpose::Verify});
                QCOMPARE(testing::texts::problemsOf(reading.diagnostics), "");
                QCOMPARE(filtersOf(reading.configuration->profiles[0]), filtersOf({}));
            }
        }
    }

    void theAnswerDoesNotDependOnTheCores() {
        const Inputs inputs = batchCase("big-job-waits-an-hour");
        const auto answerOn = [&](int threads) {
            std::vector<std::string> answer;
            withParallelism(threads, [&] { answer = describe(*tune(inputs, {Metric::NodesInUseMean, false, 60})); });
            return answer;
        };
        QCOMPARE(answerOn(1), answerOn(3));
    }

    void progressRisesAndItCanBeStopped() {
        const std::stop_source stop;
        std::vector<std::size_t> reports;
        const auto progress = [&](std::size_t done, std::size_t /*left*/) {
            reports.push_back(done);
            if (done > 200)
                stop.request_stop();
        };
        QVERIFY(!tune(batchCase("big-job-waits-an-hour"), {.runs = 100}, {stop.get_token(), progress}));
        QVERIFY(reports.size() > 5 && std::ranges::is_sorted(reports));
    }
};

SCHEDLAB_TEST(TuningTest)
#include "tuning_test.moc"
