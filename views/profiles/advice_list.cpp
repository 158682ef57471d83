#include "views/profiles/advice_list.h"

#include "views/theme/text.h"
#include "views/theme/theme.h"

#include <QScrollBar>

namespace schedlab {
namespace {

QString adviceLink(const QString& target, const QString& text) {
    return QString("<a href=\"%1\">%2</a>").arg(target, escaped(text));
}

QString adviceEntry(Severity severity, int line, std::string_view message, const QStringList& fixes) {
    const QString word = std::array{AdviceList::tr("Note"), AdviceList::tr("Warning"),
                                    AdviceList::tr("Error")}[static_cast<std::size_t>(severity)];
    const QString place =
        line > 0 ? ", " + adviceLink(QString("line:%1").arg(line), AdviceList::tr("line %1").arg(line)) : "";
    return QString("<p style=\"margin: 0 0 8px 0\"><b style=\"color: %1\">%2</b>%3: %4.%5</p>")
        .arg(theme::severityColor(severity).name(), word, place, escaped(message),
             fixes.isEmpty() ? "" : "<br><b>" + fixes.join("</b> &nbsp;\u00b7&nbsp; <b>") + "</b>");
}

} // namespace

AdviceList::AdviceList(ConfigSession& session) : m_session(session) {
    setObjectName("adviceList");
    setAccessibleName(tr("Advice on the config"));
    setFrameShape(QFrame::NoFrame);
    setOpenLinks(false);
    document()->setDocumentMargin(8);
    connect(this, &QTextBrowser::anchorClicked, this, &AdviceList::follow, Qt::QueuedConnection);
    connect(&session, &ConfigSession::changed, this, &AdviceList::refresh);
    theme::onChange(this, [this] { refresh(); });
}

void AdviceList::refresh() {
    const config::ConfigReading& reading = m_session.reading();
    QString html;
    if (m_session.isValid() && !reading.migratedFrom.empty())
        html +=
            adviceEntry(Severity::Warning, 0,
                        fmt::format("kube-scheduler no longer reads {} files, so any edit here rewrites this one as v1",
                                    reading.migratedFrom),
                        {adviceLink("migrate:", tr("Migrate it now"))});
    for (const Diagnostic& problem : reading.diagnostics) {
        const std::string key = problem.field.substr(problem.field.find_last_of('.') + 1);
        html += adviceEntry(problem.severity, problem.location.line,
                            key.empty() ? problem.message : key + ": " + problem.message, {});
    }
    for (int number = 0; const config::Advice& advice : m_session.advice()) {
        QStringList fixes;
        for (const config::Fix& fix : advice.fixes)
            fixes << adviceLink(QString("fix:%1/%2").arg(number).arg(fixes.size()), qs(fix.title));
        const int line =
            m_session.source() && reading.migratedFrom.empty() ? reading.sourceMap.locate(advice.field).line : 0;
        html += adviceEntry(advice.severity, line, advice.message, fixes);
        ++number;
    }
    if (html.isEmpty())
        html = colored(theme::colors().good,
                       tr("\u2713 kube-scheduler accepts this config, and there is no advice on it."));
    if (std::exchange(m_html, html) == html)
        return;
    const int scrolled = verticalScrollBar()->value();
    setHtml(html);
    verticalScrollBar()->setValue(scrolled);
}

void AdviceList::follow(const QUrl& link) {
    const std::size_t number = link.path().section('/', 0, 0).toUInt();
    const std::size_t choice = link.path().section('/', 1, 1).toUInt();
    if (link.scheme() == "line") {
        emit lineRequested(static_cast<int>(number));
    } else if (link.scheme() == "migrate") {
        m_session.edit(tr("Migrate to v1"), m_session.configuration());
    } else if (number < m_session.advice().size() && choice < m_session.advice()[number].fixes.size()) {
        const config::Fix fix = m_session.advice()[number].fixes[choice];
        m_session.edit(qs(fix.title), fix.configuration);
    }
}

} // namespace schedlab
