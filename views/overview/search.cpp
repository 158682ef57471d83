#include "views/overview/search.h"

#include "views/overview/survey.h"
#include "views/shell/shell.h"
#include "views/theme/icons.h"
#include "views/theme/keys.h"
#include "views/theme/names.h"
#include "views/theme/text.h"
#include "views/theme/theme.h"
#include "views/widgets/entry_list.h"

#include <QHeaderView>
#include <QKeyEvent>
#include <QLineEdit>
#include <QStandardItemModel>

namespace schedlab {
namespace {

struct SearchHit {
    enum class Kind { Workload, Pool, Node, Pod };
    /// 0 for the whole name, 1 for its start, 2 for a part.
    int rank = 0;
    Kind kind = Kind::Workload;
    /// Into the estate's workloads, pools or nodes; for a pod, into its workloads and then that one's pods.
    std::size_t index = 0;
    std::size_t pod = 0;

    auto operator<=>(const SearchHit&) const = default;
};

/// `text` is a part of a name, or `namespace/` and a part of a name.
std::vector<SearchHit> searchEstate(const Estate& estate, const std::string& text) {
    constexpr std::size_t mostHits = 50;
    const std::size_t slash = text.find('/');
    const std::string_view wantedNs = std::string_view(text).substr(0, slash == std::string::npos ? 0 : slash);
    const std::string_view part = std::string_view(text).substr(slash == std::string::npos ? 0 : slash + 1);
    std::vector<SearchHit> hits;
    const auto consider = [&](Symbol ns, std::string_view name, SearchHit hit) {
        const std::size_t at = name.find(part);
        hit.rank = name == part ? 0 : at == 0 ? 1 : 2;
        if (at != std::string_view::npos && ns.str().starts_with(wantedNs))
            hits.push_back(hit);
    };
    for (std::size_t index = 0; index < estate.workloads.size(); ++index) {
        const WorkloadEntry& workload = estate.workloads[index];
        // A pod without an owner is a workload too, and is listed once.
        if (workload.status.pods.size() != 1 || workload.status.pods[0].pod->meta.name != workload.ref().name)
            consider(workload.ref().ns, workload.ref().name.str(), {0, SearchHit::Kind::Workload, index});
        for (std::size_t pod = 0; pod < workload.status.pods.size(); ++pod)
            consider(workload.ref().ns, workload.status.pods[pod].pod->meta.name.str(),
                     {0, SearchHit::Kind::Pod, index, pod});
    }
    for (std::size_t index = 0; index < estate.pools.size(); ++index)
        consider({}, estate.pools[index].name.toLower().toStdString(), {0, SearchHit::Kind::Pool, index});
    for (std::size_t index = 0; index < estate.nodes.size(); ++index)
        consider({}, estate.nodes[index].node->meta.name.str(), {0, SearchHit::Kind::Node, index});
    const std::size_t kept = std::min(hits.size(), mostHits);
    std::partial_sort(hits.begin(), hits.begin() + kept, hits.end());
    hits.resize(kept);
    return hits;
}

/// The name, and what it is.
std::pair<QString, QString> describeHit(const Estate& estate, const SearchHit& hit) {
    if (hit.kind == SearchHit::Kind::Pool)
        return {estate.pools[hit.index].name, Shell::tr("Pool · ") + estate.pools[hit.index].machines};
    if (hit.kind == SearchHit::Kind::Node) {
        const NodeTile& node = estate.nodes[hit.index];
        return {qs(node.node->meta.name), Shell::tr("Node · ") + estate.pools[node.pool].name};
    }
    const WorkloadEntry& workload = estate.workloads[hit.index];
    if (hit.kind == SearchHit::Kind::Workload)
        return {qs(workload.ref().name),
                QStringList{qs(workload.ref().kind), qs(workload.ref().ns), workload.count()}.join(" · ")};
    const WorkloadPod& place = workload.status.pods[hit.pod];
    return {qs(place.pod->meta.name),
            QStringList{Shell::tr("Pod"), qs(workload.ref().ns), qs(podInBrief(place))}.join(" · ")};
}

/// Its results lie over the window, and never take the focus.
class SearchBox final : public QLineEdit {
public:
    SearchBox(Shell& shell, Survey& survey) : m_shell(shell), m_survey(survey), m_results(new EntryList(&m_model)) {
        setObjectName("search");
        setAccessibleName(tr("Find a workload, pod, pool or node"));
        setPlaceholderText(tr("Find a workload or node")); // The whole name does not fit in a narrow window.
        setToolTip(accessibleName() + " (" + keyText(QKeySequence("Ctrl+P")) + ')');
        addAction(themedIcon("search"), LeadingPosition);
        m_results->setParent(&shell);
        m_results->setObjectName("searchResults");
        m_results->setAccessibleName(tr("Search results"));
        m_results->setFocusPolicy(Qt::NoFocus);
        m_results->setEditTriggers(EntryList::NoEditTriggers);
        m_results->hide();
        connect(this, &QLineEdit::textChanged, this, [this] { search(); });
        connect(&survey, &Survey::estateChanged, this, [this] { m_survey.estate() ? search() : clear(); });
        connect(m_results, &EntryList::rowPicked, this, [this](int row) { goTo(row); });
    }

protected:
    void keyPressEvent(QKeyEvent* event) override {
        const int row = m_results->currentIndex().row();
        if (event->key() == Qt::Key_Down || event->key() == Qt::Key_Up) {
            const int next = row + (event->key() == Qt::Key_Down ? 1 : -1);
            if (next >= 0 && next < m_model.rowCount())
                m_results->setCurrentIndex(m_model.index(next, 0));
        } else if (event->key() == Qt::Key_Return || event->key() == Qt::Key_Enter) {
            m_goesToFirst = !text().isEmpty() && (m_job.isBusy() || !isCurrent());
            if (!m_goesToFirst)
                goTo(row);
        } else if (event->key() == Qt::Key_Escape) {
            clear();
            m_shell.focusCurrentTab();
        } else {
            m_goesToFirst = false;
            QLineEdit::keyPressEvent(event);
        }
    }

    void focusOutEvent(QFocusEvent* event) override {
        QLineEdit::focusOutEvent(event);
        m_goesToFirst = false;
        m_results->hide();
    }

private:
    bool isCurrent() const { return m_survey.estate() && m_survey.estate()->run == m_shell.workspace().inputRun(); }

    void search() {
        const std::string wanted = text().trimmed().toLower().toStdString();
        if (!wanted.empty())
            m_survey.request();
        if (wanted.empty() || !m_survey.estate()) {
            m_job.cancel();
            showHits(nullptr, {});
            return;
        }
        m_job.start(
            [estate = m_survey.estate(), wanted](const std::stop_token&) { return searchEstate(*estate, wanted); },
            [this, estate = m_survey.estate()](std::vector<SearchHit> hits) { showHits(estate, std::move(hits)); });
    }

    void showHits(EstatePtr estate, std::vector<SearchHit> hits) {
        constexpr int mostRows = 12;
        m_estate = std::move(estate);
        m_hits = std::move(hits);
        m_model.clear();
        for (const SearchHit& hit : m_hits) {
            const auto [name, note] = describeHit(*m_estate, hit);
            auto* item = new QStandardItem(name);
            item->setData(withoutDomains(note), TrailingRole);
            m_model.appendRow(item);
        }
        m_results->setCurrentIndex(m_model.index(0, 0));
        m_results->setPlaceholder(m_estate || !m_shell.workspace().inputRun() ? tr("Nothing has that name.")
                                                                              : tr("Searching…"));
        const int rows = std::clamp(m_model.rowCount(), 2, mostRows);
        const int wide = std::min(std::max(width(), theme::scaled(560)), m_shell.width());
        const QPoint corner = mapTo(&m_shell, rect().bottomLeft() + QPoint(0, 3));
        m_results->setGeometry(std::min(corner.x(), m_shell.width() - wide - 8), corner.y(), wide,
                               rows * m_results->verticalHeader()->defaultSectionSize() + 4);
        m_results->setVisible(!text().trimmed().isEmpty() && hasFocus());
        m_results->raise();
        if (m_estate && isCurrent() && std::exchange(m_goesToFirst, false))
            goTo(0);
    }

    void goTo(int row) {
        if (row < 0 || row >= std::ssize(m_hits))
            return;
        const EstatePtr estate = m_estate;
        const SearchHit hit = m_hits[row];
        Workspace& workspace = m_shell.workspace();
        const bool staysOnCycle = hit.kind == SearchHit::Kind::Node && m_shell.currentTabTitle() == tr("Cycle");
        if (hit.kind == SearchHit::Kind::Workload) {
            m_survey.select(estate->workloads[hit.index].ref());
        } else if (hit.kind == SearchHit::Kind::Pod) {
            workspace.selectPod(estate->workloads[hit.index].status.pods[hit.pod].pod->ref());
        } else {
            const bool isPool = hit.kind == SearchHit::Kind::Pool;
            m_survey.selectPool(isPool ? estate->pools[hit.index].name : QString());
            workspace.selectNode(isPool ? Symbol() : estate->nodes[hit.index].node->meta.name);
        }
        m_shell.showTab(hit.kind == SearchHit::Kind::Pod || staysOnCycle ? tr("Cycle") : tr("Overview"));
        m_shell.focusCurrentTab();
        // Queued, because the list may still be handling the click.
        QMetaObject::invokeMethod(this, &QLineEdit::clear, Qt::QueuedConnection);
    }

    Shell& m_shell;
    Survey& m_survey;
    QStandardItemModel m_model;
    EntryList* m_results;
    /// The one that m_hits index.
    EstatePtr m_estate;
    std::vector<SearchHit> m_hits;
    /// Enter came before the results.
    bool m_goesToFirst = false;
    JobSlot m_job{this};
};

} // namespace

void installSearch(Shell& shell, Survey& survey) {
    auto* box = new SearchBox(shell, survey);
    theme::onChange(box, [box] { box->setMinimumWidth(theme::scaled(120)); });
    shell.addToToolBar(ToolGroup::Search, box);
    shell.addCommand(MenuGroup::ViewGoTo, Shell::tr("&Find a Workload, Pod, Pool or Node"), QKeySequence("Ctrl+P"),
                     [box] {
                         box->setFocus();
                         box->selectAll();
                     });
}

} // namespace schedlab
