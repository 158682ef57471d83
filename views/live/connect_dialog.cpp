#include "views/live/connect_dialog.h"

#include "views/theme/text.h"
#include "views/theme/theme.h"
#include "views/widgets/common.h"
#include "views/widgets/save_file.h"

#include <QDialogButtonBox>
#include <QFileDialog>
#include <QFormLayout>
#include <QLabel>
#include <QLineEdit>
#include <QListWidget>
#include <QProgressBar>
#include <QPushButton>

namespace schedlab {
namespace {

QString loginText(const live::Endpoint& endpoint) {
    if (endpoint.server.scheme() != "https")
        return ConnectDialog::tr("Sends no credentials, as the connection is not encrypted.");
    if (!endpoint.token.isEmpty() || !endpoint.tokenFile.isEmpty())
        return ConnectDialog::tr("Logs in with a token.");
    if (!endpoint.certificate.empty())
        return ConnectDialog::tr("Logs in with a client certificate.");
    if (!endpoint.basicAuth.isEmpty())
        return ConnectDialog::tr("Logs in with a password.");
    // The arguments can hold a client secret.
    return endpoint.exec ? ConnectDialog::tr("Logs in by running %1.").arg(endpoint.exec->command)
                         : ConnectDialog::tr("Does not log in.");
}

QLabel* wrappedLabel(const QString& name) {
    QLabel* label = makeLabel(name);
    label->setTextInteractionFlags(Qt::TextSelectableByMouse);
    return label;
}

} // namespace

ConnectDialog::ConnectDialog(LiveSession& session, const QString& kubeconfig, FileSet files, QWidget* parent)
    : QDialog(parent),
      m_session(session),
      m_files(std::move(files)),
      m_path(new QLineEdit(kubeconfig)),
      m_browse(new QPushButton(tr("&Browse…"))),
      m_contexts(new QListWidget),
      m_details(wrappedLabel("contextDetails")),
      m_progress(new QProgressBar),
      m_status(wrappedLabel("connectStatus")) {
    setObjectName("connectDialog");
    setWindowTitle(tr("Connect to a Cluster"));
    setAttribute(Qt::WA_DeleteOnClose);
    layOut();
    connect(m_path, &QLineEdit::textChanged, this, &ConnectDialog::readKubeconfig);
    connect(m_browse, &QPushButton::clicked, this, [this] {
        if (const QString path = QFileDialog::getOpenFileName(this, tr("Kubeconfig"), m_path->text()); !path.isEmpty())
            m_path->setText(path);
    });
    connect(m_contexts, &QListWidget::currentRowChanged, this, &ConnectDialog::describeContext);
    connect(m_contexts, &QListWidget::itemDoubleClicked, m_connect, &QPushButton::click);
    connect(m_connect, &QPushButton::clicked, this, [this] { connectTo(m_contexts->currentItem()->text()); });

    connect(&session, &LiveSession::connected, this, &QDialog::accept);
    connect(&session, &LiveSession::failed, this, &ConnectDialog::showProblem);
    connect(&session, &LiveSession::pluginSaid, this,
            [this](const QString& text) { m_status->setText((m_status->text() + '\n' + text.trimmed()).right(800)); });
    connect(&session, &LiveSession::progressed, this, [this](qint64 received, qint64 expected) {
        m_progress->setRange(0, expected > received ? static_cast<int>(expected) : 0);
        m_progress->setValue(static_cast<int>(received));
        m_status->setText(tr("Reading: %1 so far…").arg(countText(received, tr("object"))));
    });
    readKubeconfig();
    m_contexts->setFocus();
}

void ConnectDialog::layOut() {
    QLabel* promise = wrappedLabel("readOnlyPromise");
    promise->setText(tr("Schedlab only reads: it sends nothing but GET and never asks for Secrets. What you edit "
                        "stays on this computer."));
    m_path->setObjectName("kubeconfigPath");
    m_path->setAccessibleName(tr("Kubeconfig"));
    m_path->setPlaceholderText(tr("As kubectl finds it: $KUBECONFIG or ~/.kube/config"));
    m_browse->setAutoDefault(false);
    m_contexts->setObjectName("contexts");
    m_contexts->setAccessibleName(tr("Contexts"));
    m_progress->setAccessibleName(tr("Reading the cluster"));
    m_progress->setTextVisible(false);
    m_progress->hide();

    auto* pathRow = new QHBoxLayout;
    pathRow->addWidget(m_path);
    pathRow->addWidget(m_browse);
    auto* form = new QFormLayout;
    auto* pathLabel = new QLabel(tr("&Kubeconfig"));
    pathLabel->setBuddy(m_path);
    form->addRow(pathLabel, pathRow);
    form->addRow(tr("Conte&xt"), m_contexts);

    auto* buttons = new QDialogButtonBox(QDialogButtonBox::Cancel);
    m_connect = buttons->addButton(tr("Connect"), QDialogButtonBox::ActionRole);
    m_connect->setProperty("role", "primary");
    m_connect->setDefault(true);
    QPushButton* role = buttons->addButton(tr("Save ClusterRole…"), QDialogButtonBox::HelpRole);
    role->setToolTip(tr("The least that Schedlab must be allowed to read"));
    // Or one of these would take over Enter while Connect is disabled.
    for (QPushButton* button : {role, buttons->button(QDialogButtonBox::Cancel)})
        button->setAutoDefault(false);
    connect(role, &QPushButton::clicked, this, &ConnectDialog::saveClusterRole);
    connect(buttons, &QDialogButtonBox::rejected, this, &ConnectDialog::reject);

    auto* layout = new QVBoxLayout(this);
    layout->setSpacing(theme::scaled(10));
    layout->addWidget(promise);
    layout->addLayout(form, 1);
    for (QWidget* widget : std::initializer_list<QWidget*>{m_details, m_progress, m_status, buttons})
        layout->addWidget(widget);
    resize(theme::scaled(620), theme::scaled(460));
}

QString ConnectDialog::kubeconfig() const {
    return m_path->text().trimmed();
}

void ConnectDialog::readKubeconfig() {
    m_contexts->clear();
    m_kubeconfig = live::Kubeconfig::load(kubeconfig().toStdString());
    if (const auto* loaded = std::get_if<live::Kubeconfig>(&m_kubeconfig))
        for (const std::string& name : loaded->contexts()) {
            m_contexts->addItem(qs(name));
            if (name == loaded->currentContext() || m_contexts->count() == 1)
                m_contexts->setCurrentRow(m_contexts->count() - 1);
        }
    describeContext();
}

void ConnectDialog::describeContext() {
    const auto* loaded = std::get_if<live::Kubeconfig>(&m_kubeconfig);
    const QListWidgetItem* item = m_contexts->currentItem();
    const live::OrFailure<live::Endpoint> resolved =
        loaded ? loaded->resolve(item ? item->text().toStdString() : "") : std::get<live::Failure>(m_kubeconfig);
    const auto* endpoint = std::get_if<live::Endpoint>(&resolved);
    m_connect->setEnabled(endpoint && item);
    m_details->setText(endpoint ? qs(endpoint->serverName()) + '\n' + loginText(*endpoint) +
                                      (endpoint->skipsVerification ? tr(" ⚠ TLS is not verified.") : QString())
                                : QString());
    m_status->setStyleSheet(endpoint ? QString() : "color: " + theme::colors().bad.name());
    m_status->setText(endpoint ? QString() : "⚠ " + qs(std::get<live::Failure>(resolved).message));
}

void ConnectDialog::connectTo(const QString& context) {
    const auto* loaded = std::get_if<live::Kubeconfig>(&m_kubeconfig);
    const live::OrFailure<live::Endpoint> resolved =
        loaded ? loaded->resolve(context.toStdString()) : std::get<live::Failure>(m_kubeconfig);
    if (const auto* failure = std::get_if<live::Failure>(&resolved)) {
        showProblem(qs(failure->message));
        return;
    }
    for (QListWidgetItem* item : m_contexts->findItems(context, Qt::MatchExactly))
        m_contexts->setCurrentItem(item);
    setBusy(true);
    m_status->setText(tr("Connecting…"));
    m_session.connectTo(std::get<live::Endpoint>(resolved), m_files);
}

void ConnectDialog::setBusy(bool busy) {
    m_isBusy = busy;
    describeContext();
    for (QWidget* widget : std::initializer_list<QWidget*>{m_path, m_browse, m_contexts})
        widget->setEnabled(!busy);
    m_connect->setEnabled(m_connect->isEnabled() && !busy);
    m_progress->setRange(0, 0);
    m_progress->setVisible(busy);
}

void ConnectDialog::showProblem(const QString& problem) {
    setBusy(false);
    m_contexts->setFocus();
    m_status->setStyleSheet("color: " + theme::colors().bad.name());
    m_status->setText("⚠ " + problem);
    emit problemShown(problem);
}

void ConnectDialog::reject() {
    if (m_isBusy)
        m_session.cancel();
    QDialog::reject();
}

void ConnectDialog::saveClusterRole() {
    if (QFile role(":/resources/cluster-role.yaml"); role.open(QIODevice::ReadOnly))
        askAndSave(this, "cluster-role", tr("YAML (*.yaml)"), [text = role.readAll().toStdString()] { return text; });
}

} // namespace schedlab
