#include "core/api/decode/decoders.h"
#include "core/api/device_selector.h"
#include "core/text/yaml_reader.h"
#include "tests/support/source_path.h"
#include "tests/support/test_registry.h"

#include <QFile>
#include <QRegularExpression>
#include <QTest>

#include <random>

using namespace schedlab;

namespace {

std::string celFixture(const char* name) {
    QFile file(QString::fromStdString(testing::sourcePath("tests/conformance/cel/")) + name);
    return file.open(QIODevice::ReadOnly) ? file.readAll().toStdString() : std::string();
}

cel::Value recordedDevice() {
    Diagnostics diagnostics;
    const std::string text = celFixture("device.yaml");
    const std::vector<Tree> trees = readYaml(text, {}, diagnostics);
    const auto slice = objectCast<ResourceSlice>(decodeObject(Field(trees.at(0).root(), diagnostics)));
    return selectorInput(slice->driver, slice->devices.at(0));
}

std::string repeated(std::string_view text, int times) {
    std::string all;
    while (times-- > 0)
        all += text;
    return all;
}

} // namespace

class CelTest : public QObject {
    Q_OBJECT
private slots:
    void answersAsKubernetesDoes_data() {
        QTest::addColumn<QString>("expression");
        QTest::addColumn<QString>("result");
        QTest::addColumn<QString>("message");
        Diagnostics diagnostics;
        const std::string text = celFixture("expected.json");
        const std::vector<Tree> trees = readYaml(text, {}, diagnostics);
        for (const TreeNode answer : trees.at(0).root()) {
            const auto read = [&](std::string_view key) {
                return QString::fromStdString(std::string(answer[key].text()));
            };
            // The API server's estimate of an expression's cost is not modelled.
            if (!read("message").contains("too complex"))
                QTest::newRow(qPrintable(read("expression")))
                    << read("expression") << read("result") << read("message");
        }
    }
    void answersAsKubernetesDoes() {
        QFETCH(QString, expression);
        QFETCH(QString, result);
        QFETCH(QString, message);
        const DeviceSelector selector = compileDeviceSelector(expression.toStdString());
        const bool isRefused =
            selector->problem() || selector->type().kind == cel::Kind::Dyn || needsConsumableCapacity(*selector);
        if (result == "refused") {
            QVERIFY(isRefused);
            return;
        }
        const cel::Value value = runSelector(*selector, m_device);
        if (value.isError() && value.text().find("Schedlab's CEL does not support") != std::string::npos) {
            QVERIFY(expression.contains(QRegularExpression("b\"|duration|timestamp|url|ip\\(|cidr|format|1e30")));
            return;
        }
        QVERIFY2(!isRefused, selector->problemText().c_str());
        QCOMPARE(QString::fromStdString(toString(value)), result == "error" ? "error: " + message : result);
    }

    void problemsSayWhereAndWhat_data() {
        QTest::addColumn<QString>("expression");
        QTest::addColumn<QString>("problem");
        const auto row = [](const char* expression, const char* problem) {
            QTest::newRow(expression) << expression << problem;
        };
        row("device.driver = 'a'", "at character 15: \"=\" is not an operator; write \"==\"");
        row("true &&\n  device.name", "at line 2, character 10: device has no field \"name\"; it has driver, "
                                      "allowMultipleAllocations, attributes, capacity");
        row("'é'.startswith('a')", "at character 5: unknown function \"startswith\"; did you mean \"startsWith\"?");
        row("true && url('a') != null", "at character 9: Schedlab's CEL does not support URLs (\"url\")");
        row("device.driver", "it must give bool, not string");
        row("(true", "at character 6: expected \")\", but found the end");
    }
    void problemsSayWhereAndWhat() {
        QFETCH(QString, expression);
        QTEST(QString::fromStdString(compileDeviceSelector(expression.toStdString())->problemText()), "problem");
    }

    void depthIsBounded() {
        for (const std::string& deep : {repeated("(", 5000) + "true", repeated("[", 5000), repeated("1+", 5000) + "1>0",
                                        "device" + repeated(".a", 5000), repeated("true?true:", 1000) + "true"})
            QVERIFY(compileDeviceSelector(deep)->problemText().find("levels deep") != std::string::npos);
        QVERIFY(runSelector(*compileDeviceSelector(repeated("false || ", 1000) + "true"), m_device).isTrue());
        QVERIFY(
            runSelector(*compileDeviceSelector(repeated("(", 240) + "true" + repeated(")", 240)), m_device).isTrue());
    }

    void costIsBounded() {
        const auto doubling = [](std::string_view first, std::string_view next, std::string_view last) {
            return fmt::format("cel.bind(a, {}, {}{}{}", first, repeated(fmt::format("cel.bind(a, {}, ", next), 60),
                               last, repeated(")", 61));
        };
        for (const std::string& costly :
             {repeated("[0,1,2,3,4,5,6,7,8,9].all(a, ", 12) + "true" + repeated(")", 12) + " || true",
              doubling("'ab'", "a + a", "a == ''"), doubling("[1]", "[a, a]", "a == a"),
              repeated("[0,1,2,3,4,5,6,7,8,9].all(a, ", 3) + R"('b'.matches(string(a) + '|\\pL{100}|b'))" + ")))",
              repeated("[0,1,2,3,4,5,6,7,8,9].all(a, ", 3) + R"('b'.matches(string(a) + '\\pL{999}') || true)" + ")))",
              doubling("'aa'", "a.replace('a', a)", "a == ''")})
            QCOMPARE(toString(runSelector(*compileDeviceSelector(costly), m_device)),
                     "error: operation cancelled: actual cost limit exceeded");
    }

    void findingsShowWhatWasRead() {
        const DeviceSelector selector = compileDeviceSelector(
            "device.attributes[\"gpu\"].model.startsWith(\"h\") || (device.capacity.gpu.memory).isInteger()");
        const std::vector<cel::Finding> findings = selector->findings(std::span(&m_device, 1));
        QCOMPARE(findings.size(), 2);
        QCOMPARE(findings[0].source + " " + toString(findings[0].value), "device.attributes[\"gpu\"].model \"a100\"");
        QCOMPARE(toString(findings[1].value), "quantity(\"40Gi\")");
    }

    void splicedExpressionsGiveABoolOrAnError() {
        const std::string all = celFixture("selectors.txt");
        std::vector<std::string> lines;
        for (const QString& line : QString::fromStdString(all).split('\n', Qt::SkipEmptyParts))
            lines.push_back(line.toStdString());
        std::mt19937 random(1);
        for (int round = 0; round < 10'000; ++round) {
            const std::string& head = lines[random() % lines.size()];
            const std::string& tail = lines[random() % lines.size()];
            const std::size_t cut = random() % head.size();
            const std::string source = head.substr(0, cut) + tail.substr(std::min(tail.rfind(head[cut]), tail.size()));
            const DeviceSelector selector = compileDeviceSelector(source);
            const cel::Value value = runSelector(*selector, m_device);
            selector->findings(std::span(&m_device, 1));
            QVERIFY2(value.isError() || value.kind() == cel::Kind::Bool, source.c_str());
        }
    }

private:
    cel::Value m_device = recordedDevice();
};

SCHEDLAB_TEST(CelTest)
#include "cel_test.moc"
