#pragma once

#include "core/api/change/change.h"
#include "core/simulation/inputs.h"

#include <QObject>

namespace schedlab {

/// One thing that is being tried.
struct WhatIf {
    QString title;
    std::vector<Change> changes;
    /// In place of the input's.
    std::optional<config::Configuration> config;
    /// Settles a tie: `namespace/pod`, and its node.
    std::map<std::string, std::string> preferences;
};

/// What lies on top of the input, be that files or a live cluster, and is no edit of it.
class Overlay final : public QObject {
    Q_OBJECT
public:
    /// Oldest first.
    const std::vector<WhatIf>& whatIfs() const { return m_whatIfs; }
    void tryOut(WhatIf whatIf);
    void undoLast();
    void discard();
    /// The same without a new run, for when other input is opened.
    void forgetWhatIfs();

    void layOver(Inputs& inputs) const;

signals:
    void changed();
    /// The input must run again. It follows changed().
    void edited();

private:
    void announce();

    std::vector<WhatIf> m_whatIfs;
};

} // namespace schedlab
