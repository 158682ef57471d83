// Usage: PROGRAM [TestClass [Qt Test arguments]]. With no class it runs them all.
#include "tests/support/test_registry.h"

#include <QTemporaryDir>
#include <QTest>
#ifdef QT_WIDGETS_LIB
#include <QApplication>
#endif

#include <map>

namespace schedlab::testing {
namespace {

auto& testClasses() {
    static std::map<QString, std::function<std::unique_ptr<QObject>()>> classes;
    return classes;
}

/// Qt Test passes on an exception that a test does not catch, and its handler for the crash that follows may never end.
int runClass(QObject& test, const QStringList& arguments) {
    try {
        return QTest::qExec(&test, arguments);
    } catch (const std::exception& error) {
        qCritical().noquote() << error.what();
        return 1;
    }
}

int runTests(QStringList arguments) {
    if (arguments.size() > 1 && !arguments[1].startsWith('-')) {
        const auto found = testClasses().find(arguments.takeAt(1));
        if (found == testClasses().end()) {
            for (const auto& [name, create] : testClasses())
                qInfo().noquote() << name;
            return 2;
        }
        return runClass(*found->second(), arguments);
    }
    int failedClasses = 0;
    for (const auto& [name, create] : testClasses())
        failedClasses += runClass(*create(), arguments) != 0 ? 1 : 0;
    return failedClasses == 0 ? 0 : 1;
}

} // namespace

bool registerTest(const char* name, std::function<std::unique_ptr<QObject>()> create) {
    return testClasses().emplace(name, std::move(create)).second;
}

} // namespace schedlab::testing

int main(int argc, char** argv) {
    // Tests never see or change the user's settings, and property tests repeat exactly.
    const QTemporaryDir home;
    for (const char* variable : {"XDG_CONFIG_HOME", "XDG_DATA_HOME", "XDG_STATE_HOME", "XDG_RUNTIME_DIR"})
        qputenv(variable, home.path().toLocal8Bit());
    if (!qEnvironmentVariableIsSet("RC_PARAMS"))
        qputenv("RC_PARAMS", "seed=1");
#ifdef QT_WIDGETS_LIB
    if (!qEnvironmentVariableIsSet("QT_QPA_PLATFORM"))
        qputenv("QT_QPA_PLATFORM", "offscreen");
    const QApplication application(argc, argv);
#else
    const QCoreApplication application(argc, argv);
#endif
    return schedlab::testing::runTests(QCoreApplication::arguments());
}
