#pragma once

#include <QString>

#include <functional>
#include <vector>

namespace schedlab {

class Shell;

struct WayIn {
    QString icon;
    QString title;
    QString note;
    std::function<void()> take;
};

/// Shows a button for each way above the first sample, until other input is opened or the user closes it.
void showStartBar(Shell& shell, const std::vector<WayIn>& ways);

} // namespace schedlab
