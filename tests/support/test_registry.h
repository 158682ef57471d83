#pragma once

#include <QObject>

#include <functional>
#include <memory>

namespace schedlab::testing {

/// Adds a Qt Test class to those that this program runs. Use it through SCHEDLAB_TEST.
bool registerTest(const char* name, std::function<std::unique_ptr<QObject>()> create);

} // namespace schedlab::testing

#define SCHEDLAB_TEST(Class)                                                                                           \
    [[maybe_unused]] static const bool registered##Class =                                                             \
        schedlab::testing::registerTest(#Class, [] { return std::make_unique<Class>(); });

/// For a test that this machine cannot run. In CI it fails, so that no test drops out unnoticed.
#define SKIP_OUTSIDE_CI(why)                                                                                           \
    do {                                                                                                               \
        if (qgetenv("CI") == "true")                                                                                   \
            QFAIL(why);                                                                                                \
        QSKIP(why);                                                                                                    \
    } while (false)
