#include "views/extenders/extender_views.h"

#include "core/text/json_reader.h"
#include "core/text/value.h"
#include "views/shell/shell.h"
#include "views/theme/text.h"
#include "views/theme/theme.h"
#include "views/widgets/common.h"
#include "views/workspace/document_host.h"

#include <QBoxLayout>
#include <QComboBox>
#include <QDialog>
#include <QLabel>
#include <QMessageBox>
#include <QPlainTextEdit>
#include <QPushButton>

namespace schedlab {
namespace {

/// More would make stepping slow. `simulate --detail -o json` has the whole text.
constexpr std::size_t longestShownBody = 100'000;

QString readableBody(const std::string& body) {
    if (body.size() > longestShownBody)
        return qs(std::string_view(body).substr(0, longestShownBody)) + QObject::tr("\n… cut short");
    Diagnostics unused;
    const std::optional<Tree> tree =
        body.starts_with('{') || body.starts_with('[') ? readJson(body, {}, unused) : std::nullopt;
    return qs(tree ? toJson(Value(tree->root())) : body);
}

/// The calls that the cursor has passed in its cycle, with the request beside the reply.
/// A window of its own, as a panel would leave the matrix no room.
class ExtenderCallsView final : public QDialog {
public:
    explicit ExtenderCallsView(Shell& shell) : QDialog(&shell), m_workspace(shell.workspace()) {
        setWindowTitle(tr("Extender Calls"));
        resize(theme::scaled(800), theme::scaled(440));
        m_calls->setObjectName("extenderCalls");
        m_calls->setAccessibleName(tr("Extender call"));
        m_calls->setPlaceholderText(tr("No extender has been called in this cycle so far."));
        m_calls->setSizeAdjustPolicy(QComboBox::AdjustToMinimumContentsLengthWithIcon);
        auto* bodies = new QGridLayout;
        int column = 0;
        for (const auto& [body, name] : {std::pair(m_request, tr("Request")), std::pair(m_reply, tr("Reply"))}) {
            body->setReadOnly(true);
            body->setObjectName("extender" + name);
            body->setAccessibleName(name);
            theme::onChange(body, [text = body] { text->setFont(theme::monospaceFont()); });
            bodies->addWidget(new QLabel(name), 0, column);
            bodies->addWidget(body, 1, column++);
        }
        auto* layout = new QVBoxLayout(this);
        layout->addWidget(m_calls);
        layout->addLayout(bodies);
        connect(&m_workspace.cursor(), &Cursor::moved, this, [this] { listCalls(); });
        connect(m_calls, &QComboBox::activated, this, [this] { showCall(); });
    }

private:
    void showEvent(QShowEvent* event) override {
        QDialog::showEvent(event);
        listCalls();
    }

    void listCalls() {
        if (!isVisible())
            return;
        m_calls->clear();
        const Position& position = m_workspace.position();
        for (int index = 0; position && index < std::ssize(position.detail->extenderCalls); ++index)
            if (const ExtenderCall& call = position.detail->extenderCalls[index];
                position.hasRun(call.point, call.extender))
                m_calls->addItem(
                    QString("%1 at %2: %3").arg(qs(call.extender), qs(toString(call.point)), qs(call.summary())),
                    index);
        m_calls->setCurrentIndex(m_calls->count() - 1);
        showCall();
    }

    void showCall() {
        static const ExtenderCall none;
        const ExtenderCall& call = m_calls->currentIndex() < 0
                                       ? none
                                       : m_workspace.position().detail->extenderCalls[m_calls->currentData().toUInt()];
        m_request->setPlainText(readableBody(call.request));
        m_reply->setPlainText(call.reply.status == 0 ? qs(call.reply.failure) : readableBody(call.reply.body));
    }

    Workspace& m_workspace;
    QComboBox* m_calls = new QComboBox(this);
    QPlainTextEdit* m_request = new QPlainTextEdit(this);
    QPlainTextEdit* m_reply = new QPlainTextEdit(this);
};

std::vector<std::string> uncalledExtenders(const RunPtr& run) {
    std::vector<std::string> urls;
    for (const config::Extender& extender : run ? run->inputs.config.extenders : std::vector<config::Extender>())
        if (!run->inputs.schedulerSetup().allows(extender))
            urls.push_back(extender.urlPrefix);
    return urls;
}

void askToCallExtenders(Shell& shell) {
    const RunPtr run = shell.workspace().run();
    std::vector<std::string> urls = uncalledExtenders(run);
    if (urls.empty())
        return;
    QString list;
    for (const std::string& url : urls)
        list += '\n' + qs(url);
    QMessageBox* question = makeMessageBox(
        &shell, QMessageBox::Question, QObject::tr("Call Extenders"),
        QObject::tr("Every run will send your pods and nodes to:\n%1\n\nA bind is never sent. This holds "
                    "until you open other files.")
            .arg(list),
        QMessageBox::Cancel);
    urls.insert(urls.end(), run->inputs.allowedExtenders.begin(), run->inputs.allowedExtenders.end());
    QObject::connect(question->addButton(QObject::tr("Call Them"), QMessageBox::AcceptRole), &QPushButton::clicked,
                     &shell, [&shell, urls] { shell.workspace().documents().allowExtenders(urls); });
    question->setDefaultButton(QMessageBox::Cancel);
    question->open();
}

} // namespace

void installExtenderViews(Shell& shell) {
    Workspace& workspace = shell.workspace();
    shell.addCommand(MenuGroup::ViewPanels, QObject::tr("Extender Calls"), {}, [calls = new ExtenderCallsView(shell)] {
        calls->show();
        calls->raise();
    });
    QLabel* banner = makeLabel("extenderBanner", "banner", Qt::RichText);
    banner->setText(QObject::tr("The config has extenders that are not called, so these results lack their filters and "
                                "scores. <a href='allow'>Call them…</a>"));
    shell.addBanner(banner);
    QObject::connect(banner, &QLabel::linkActivated, &shell, [&shell] { askToCallExtenders(shell); });
    QAction* allow = shell.addCommand(MenuGroup::RunOptions, QObject::tr("Call E&xtenders…"), {},
                                      [&shell] { askToCallExtenders(shell); });
    QAction* stop = shell.addCommand(MenuGroup::RunOptions, QObject::tr("Stop Calling Extenders"), {},
                                     [&workspace] { workspace.documents().allowExtenders({}); });
    const auto refresh = [=, &workspace] {
        const bool isWaiting = !uncalledExtenders(workspace.run()).empty();
        banner->setVisible(isWaiting);
        allow->setEnabled(isWaiting);
        stop->setVisible(!workspace.documents().allowedExtenders().empty());
    };
    QObject::connect(&workspace, &Workspace::runChanged, banner, refresh);
    refresh();
}

} // namespace schedlab
