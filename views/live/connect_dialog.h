#pragma once

#include "views/live/live_session.h"

#include <QDialog>

class QLabel;
class QLineEdit;
class QListWidget;
class QProgressBar;
class QPushButton;

namespace schedlab {

/// Picks a context, shows where it leads and what logging in will run, and stays open until the first read is done.
class ConnectDialog final : public QDialog {
    Q_OBJECT
public:
    /// An empty `kubeconfig` stands for kubectl's default. `files` go on top of the cluster.
    ConnectDialog(LiveSession& session, const QString& kubeconfig, FileSet files, QWidget* parent);

    /// As if the user had picked it and pressed Connect. Empty: the current context.
    void connectTo(const QString& context);
    QString kubeconfig() const;
    void reject() override;

signals:
    void problemShown(const QString& problem);

private:
    void layOut();
    void readKubeconfig();
    void describeContext();
    void setBusy(bool busy);
    void showProblem(const QString& problem);
    void saveClusterRole();

    LiveSession& m_session;
    FileSet m_files;
    live::OrFailure<live::Kubeconfig> m_kubeconfig;
    bool m_isBusy = false;
    QLineEdit* m_path;
    QPushButton* m_browse;
    QListWidget* m_contexts;
    QLabel* m_details;
    QProgressBar* m_progress;
    QLabel* m_status;
    QPushButton* m_connect = nullptr;
};

} // namespace schedlab
