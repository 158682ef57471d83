#include "core/base/quantity.h"
#include "tests/support/test_registry.h"

#include <QTest>

using namespace schedlab;

class QuantityTest : public QObject {
    Q_OBJECT
private slots:
    void reads_data() {
        QTest::addColumn<qint64>("value");
        QTest::addColumn<qint64>("milli");
        QTest::addColumn<QString>("spelling");
        const auto row = [](const char* text, qint64 value, qint64 milli, const char* spelling) {
            QTest::newRow(text) << value << milli << spelling;
        };
        constexpr qint64 most = std::numeric_limits<qint64>::max();
        row("0", 0, 0, "0");
        row("500m", 1, 500, "500m");
        row(".5", 1, 500, "500m");
        row("+2.", 2, 2000, "2");
        row("-1.5", -2, -1500, "-1500m");
        row("1.5Gi", 1610612736, 1610612736000, "1536Mi");
        row("0.1Ki", 103, 102400, "102400m");
        row("16G", 16000000000, 16000000000000, "16G");
        row("1e3", 1000, 1000000, "1k");
        row("12E-1", 2, 1200, "1200m");
        row("0.0000000001", 1, 1, "1n");
        row("1e-2000000000", 1, 1, "1n");
        row("1E", 1000000000000000000, most, "1E");
        row("9Ei", most, most, "9223372036854775807");
        row("18446744073709551616", most, most, "18446744073709551616");
    }
    void reads() {
        const auto quantity = Quantity::parse(QTest::currentDataTag());
        QVERIFY(quantity);
        QTEST(qint64{quantity->value()}, "value");
        QTEST(qint64{quantity->milliValue()}, "milli");
        QTEST(QString::fromStdString(quantity->toString()), "spelling");
        QVERIFY(Quantity::parse(quantity->toString()) == quantity);
    }

    void aFractionOfZeroChangesNothing() {
        for (const std::string number : {"0", "1", "007", "999", "4398", "999999999", "1000000000"})
            for (const std::string suffix : {"", "m", "k", "M", "Ki", "Mi", "Gi", "Ti"})
                QVERIFY(Quantity::parse(number + suffix).value() == Quantity::parse(number + ".0" + suffix).value());
    }

    void roundsUpOnBothSidesOf64Bits() {
        const Quantity nano = Quantity::parse("1n").value();
        for (unsigned bits = 0; bits < 53; ++bits) {
            const std::int64_t whole = std::int64_t{1} << bits;
            const Quantity exact = Quantity::fromValue(whole);
            QCOMPARE((exact - nano).value(), whole);
            QCOMPARE(exact.value(), whole);
            QCOMPARE((exact + nano).value(), whole + 1);
            QCOMPARE(exact.milliValue(), whole * 1000);
            QCOMPARE((exact + nano).milliValue(), whole * 1000 + 1);
        }
    }

    void refusesWhatTheApiServerRefuses() {
        for (const char* text : {"", "512MB", "0,5", "1K", "1ki", "1 Gi", "1e", "1e1.5", "1.2.3", "two", "1e+-3"})
            QVERIFY2(!Quantity::parse(text), text);
    }
};

SCHEDLAB_TEST(QuantityTest)
#include "quantity_test.moc"
