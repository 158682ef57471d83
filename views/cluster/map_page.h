#pragma once

#include "views/cluster/cluster_state.h"
#include "views/workspace/job_slot.h"

#include <QWidget>

class QBoxLayout;
class QAbstractScrollArea;
class QComboBox;
class QLabel;

namespace schedlab {

class EntryList;
class NodeMap;
class ObjectModel;

/// The node map with its options, and the pending pods beside it.
class MapPage final : public QWidget {
    Q_OBJECT
public:
    MapPage();

    /// `placeholder` is for a cluster without nodes.
    void showState(const ClusterStatePtr& state, const QString& search, const QString& placeholder);
    QAbstractScrollArea* pendingList() const;
    NodeMap& map() const { return *m_map; }
    void mark(Symbol node, const std::optional<ObjectRef>& pod);

signals:
    void picked(const schedlab::ObjectRef& object);

protected:
    void resizeEvent(QResizeEvent* event) override;

private:
    QLayout* makeOptions();
    void listLabelKeys();
    void showMap();
    void markPending();
    void placePending();

    NodeMap* m_map;
    QComboBox* m_grouping;
    QComboBox* m_detail;
    QLabel* m_legend;
    QBoxLayout* m_sides;
    QWidget* m_pendingPane;
    QLabel* m_pendingHeading;
    ObjectModel* m_pendingModel;
    EntryList* m_pendingList;

    ClusterStatePtr m_state;
    std::vector<int> m_nodes;
    QString m_placeholder;
    /// As the user chose it, even while no node has that label.
    Symbol m_groupKey = names::zoneLabel;
    std::optional<ObjectRef> m_pod;
    JobSlot m_job{this};
};

} // namespace schedlab
