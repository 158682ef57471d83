// Precompiled for every target, only to speed up the build. clang-tidy does without it, so files must include what
// they use.
#pragma once

#include <algorithm>
#include <array>
#include <functional>
#include <map>
#include <memory>
#include <optional>
#include <set>
#include <span>
#include <string>
#include <string_view>
#include <unordered_map>
#include <unordered_set>
#include <variant>
#include <vector>

#include <fmt/format.h>
#include <fmt/ranges.h>

#ifdef QT_WIDGETS_LIB
#include <QtWidgets>
#endif
#ifdef QT_TESTLIB_LIB
#include <QTest>
#endif
