#include "core/base/symbol.h"
#include "tests/support/test_registry.h"

#include <QTest>

#include <thread>

using namespace schedlab;

class SymbolTest : public QObject {
    Q_OBJECT
private slots:
    void defaultIsTheEmptyString() {
        QVERIFY(Symbol() == Symbol(""));
        QVERIFY(Symbol().str().empty());
    }

    void textsThatDifferInOneByteAreTwoSymbols() {
        for (std::size_t size = 1; size < 20; ++size) {
            for (std::size_t at = 0; at < size; ++at) {
                for (const char letter : {'a', 'b', '\0'}) {
                    std::string text(size, 'a');
                    text[at] = letter;
                    QCOMPARE(Symbol(text).str(), text);
                }
            }
        }
    }

    void threadsAgreeOnEveryId() {
        const auto internMany = [](std::vector<Symbol>& symbols) {
            for (int number = 0; number < 40'000; ++number)
                symbols.emplace_back(fmt::format("symbol-{}", number));
        };
        std::vector<Symbol> here;
        std::vector<Symbol> there;
        std::thread other(internMany, std::ref(there));
        internMany(here);
        other.join();
        QVERIFY(here == there);
        QCOMPARE(here.back().str(), "symbol-39999");
    }
};

SCHEDLAB_TEST(SymbolTest)
#include "symbol_test.moc"
