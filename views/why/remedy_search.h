#pragma once

#include "core/questions/explain/pod_answer.h"
#include "views/workspace/job_slot.h"

class QWidget;

namespace schedlab {

class AnswerPage;
class Workspace;

/// Looks for remedies in the background, and shows each as a card as soon as it is proven.
class RemedySearch final : public QObject {
    Q_OBJECT
public:
    using Listener = std::function<void(const Remedy&)>;
    using Search = std::function<Fixes(const std::stop_token&, const Listener&)>;

    /// `holder` is a widget of the window, for its status bar.
    RemedySearch(Workspace& workspace, QWidget& holder);

    /// `subject` says what is to be cured. While it stays the same from run to run, as on a live cluster, the
    /// remedies stay on screen until newer ones are known.
    void start(const RunPtr& run, const std::string& subject, Search search);
    void stop();

    bool isWanted() const { return m_search != nullptr; }
    bool isBusy() const { return m_job.isBusy(); }
    /// For a report. Empty until the search has ended.
    Sections sections() const;
    void addTo(AnswerPage& page);

    static QString tryItText() { return tr("Try it"); }

signals:
    void changed();

private:
    void launch(bool showsEach);
    void addCard(AnswerPage& page, const Remedy& remedy);
    void tryOut(const Remedy& remedy);
    void editManifests(const Remedy& remedy);

    Workspace& m_workspace;
    QWidget& m_holder;
    RunPtr m_run;
    std::string m_subject;
    Search m_search;
    Fixes m_found;
    JobSlot m_job{this};
};

} // namespace schedlab
