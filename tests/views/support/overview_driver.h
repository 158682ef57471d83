#pragma once

#include "tests/views/support/editing_driver.h"
#include "views/overview/estate.h"

namespace schedlab::testing {

/// The window, with what it takes to work the Overview, the search and the Why panel.
class OverviewDriver : public EditingDriver {
public:
    using EditingDriver::EditingDriver;

    /// One of tests/fleet/dumps, such as `eks-broken`.
    void openDump(const QString& name);

    /// What the pool map shows. The test program ends if it shows nothing.
    const Estate& estate();
    /// The names of the workloads in trouble, from the top of the list. Empty while there is no list.
    QStringList troubled();
    QString selectedWorkload();
    /// Opens its namespace first, if that is closed. Returns the number of clicks.
    int clickWorkload(const QString& ns, const QString& name);
    void clickNode(int index);
    /// Ctrl+P, the text and Enter.
    void search(const QString& text);

    QString why();
    /// The first place where the Why panel has this text can be seen without scrolling.
    bool whyShows(const QString& text);
};

} // namespace schedlab::testing
