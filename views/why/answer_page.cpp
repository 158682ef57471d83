#include "views/why/answer_page.h"

#include "views/theme/names.h"
#include "views/theme/text.h"
#include "views/theme/theme.h"

#include <QClipboard>
#include <QGuiApplication>
#include <QRegularExpression>
#include <QScrollBar>

#include <span>

namespace schedlab {
namespace {

QString smallTextStyle() {
    return QString("font-size:%1px").arg(theme::font(0.88).pixelSize());
}

bool isNumeric(const std::string& cell) {
    static const QRegularExpression amount(R"(^([-+−]?[\d.,]+(%|[a-zA-Z]{1,2})?|[-–])?$)");
    return amount.match(qs(cell)).hasMatch();
}

/// Long commands are cut, as the button beside them copies the whole.
QString codeHtml(const std::string& code, qsizetype mostLetters, const QColor& fill) {
    const QString whole = qs(code).trimmed();
    const QString shown = whole.size() > mostLetters ? whole.left(mostLetters) + u'…' : whole;
    return QString("<table width='100%' cellspacing=0 cellpadding=5 bgcolor='%1' style='margin-top:6px'><tr><td "
                   "style='font-family:\"DejaVu Sans Mono\",monospace;white-space:pre-wrap;font-size:%2px'>")
               .arg(fill.name(), QString::number(theme::font(0.8).pixelSize())) +
           escaped(shown) + "</td></tr></table>";
}

} // namespace

AnswerPage::AnswerPage(std::function<void(const ObjectRef&)> goTo, std::size_t mostTableRows)
    : m_goTo(std::move(goTo)), m_mostTableRows(mostTableRows) {}

QString AnswerPage::link(const QString& text, std::function<void()> action) {
    return anchor(withoutDomains(text), theme::colors().accent, std::move(action));
}

QString AnswerPage::anchor(const QString& text, const QColor& color, std::function<void()> action) {
    m_actions.push_back(std::move(action));
    // A short name must not break at its hyphen; a long one has to.
    return QString("<a href='action:%1' style='text-decoration:none;color:%2;white-space:%3'>")
               .arg(QString::number(m_actions.size() - 1), color.name(), text.size() < 16 ? "nowrap" : "normal") +
           escaped(text) + "</a>";
}

void AnswerPage::follow(const QUrl& url) const {
    if (const std::size_t index = url.path().toULongLong(); index < m_actions.size())
        m_actions[index]();
}

QString AnswerPage::withLinks(const std::string& text) {
    static const QRegularExpression word(R"([\w][\w./-]*\w)");
    const QString plain = qs(text);
    QString html;
    qsizetype done = 0;
    for (const QRegularExpressionMatch& match : word.globalMatch(plain)) {
        const auto found = m_names.constFind(match.captured());
        if (found == m_names.constEnd())
            continue;
        html += escaped(withoutDomains(plain.mid(done, match.capturedStart() - done)));
        html += link(match.captured(), [goTo = m_goTo, object = *found] { goTo(object); });
        done = match.capturedEnd();
    }
    return html + escaped(withoutDomains(plain.mid(done)));
}

void AnswerPage::addHeading(const std::string& title) {
    m_html += QString("<table width='100%' cellspacing=0 cellpadding=4 bgcolor='%1' style='margin-top:%2px'><tr><td "
                      "style='%3;font-weight:600'>")
                  .arg(theme::colors().inset.name(), m_html.isEmpty() ? "0" : "12", smallTextStyle()) +
              escaped(withoutDomains(qs(title))) + "</td></tr></table>";
}

void AnswerPage::addParagraph(const QString& html) {
    m_html += "<p style='margin:6px 4px 0 4px;line-height:112%'>" + html + "</p>";
}

void AnswerPage::addNote(const QString& html) {
    addParagraph(QString("<span style='color:%1;%2'>").arg(theme::colors().mutedText.name(), smallTextStyle()) + html +
                 "</span>");
}

void AnswerPage::addTable(const std::vector<std::vector<std::string>>& rows) {
    static const QRegularExpression breakPoint("(?<=[a-z])(?=[A-Z][a-z]{3})");
    const auto shown = std::span(rows).first(std::min(rows.size(), m_mostTableRows + 1));
    const auto isNumberColumn = [&shown](std::size_t column) {
        return column > 0 && std::ranges::all_of(shown.subspan(1), [column](const auto& row) {
                   return column >= row.size() || isNumeric(row[column]);
               });
    };
    std::vector<bool> alignsRight;
    const theme::Colors& colors = theme::colors();
    m_html += "<table width='98%' cellspacing=0 cellpadding=2 style='margin-top:6px;border-collapse:collapse'>";
    for (const auto& row : shown) {
        m_html += "<tr>";
        for (std::size_t column = 0; column < row.size(); ++column) {
            if (column == alignsRight.size())
                alignsRight.push_back(isNumberColumn(column));
            // A long plugin name may break between its words, so that the table fits a narrow panel.
            const std::string text = qs(row[column]).replace(breakPoint, QChar(0x200b)).toStdString();
            m_html += QString("<td align=%1 style='padding:2px 4px;border-bottom:1px solid %2;color:%3;%4'>")
                          .arg(alignsRight[column] ? "right" : "left", colors.border.name(),
                               (&row == shown.data() ? colors.mutedText : colors.text).name(), smallTextStyle()) +
                      withLinks(text) + "</td>";
        }
        m_html += "</tr>";
    }
    m_html += "</table>";
    if (shown.size() < rows.size())
        addNote(AnswerView::tr("And %1, which a saved report has too.")
                    .arg(countText(rows.size() - shown.size(), "more row")));
}

// Each line ends in "= number", and those stand in a column of their own.
void AnswerPage::addWorking(const std::vector<std::string>& lines) {
    m_html += QString("<table width='100%' cellspacing=0 cellpadding=3 bgcolor='%1' style='margin-top:8px'>")
                  .arg(theme::colors().inset.name());
    for (const std::string& line : lines) {
        const std::size_t split = std::min(line.rfind("= "), line.size());
        m_html += "<tr><td style='" + smallTextStyle() + "'>" + escaped(line.substr(0, split)) +
                  "</td><td align=right valign=bottom style='white-space:pre;font-weight:600;" + smallTextStyle() +
                  "'>" + escaped(line.substr(split)) + "</td></tr>";
    }
    m_html += "</table>";
}

void AnswerPage::addExplanation(const Explanation& explanation, bool isAnswer) {
    m_names.clear();
    for (const ObjectRef& object : explanation.objects) {
        m_names.insert(qs(object.name), object);
        m_names.insert(qs(object.ns) + '/' + qs(object.name), object);
    }
    if (!explanation.summary.empty()) {
        const QString summary = withLinks(explanation.summary) + (explanation.summary.ends_with('.') ? "" : ".");
        addParagraph(isAnswer ? "<span style='font-weight:600'>" + summary + "</span>" : summary);
    }
    for (const std::string& detail : explanation.details)
        if (detail != explanation.summary + '.')
            addParagraph(withLinks(detail));
    if (explanation.table.size() > 1)
        addTable(explanation.table);
    if (!explanation.working.empty())
        addWorking(explanation.working);
}

void AnswerPage::addSection(const Section& section) {
    addHeading(section.title);
    addExplanation(section.body);
    addCommands(section);
}

void AnswerPage::addCommands(const Section& section) {
    constexpr qsizetype mostLetters = 2000;
    for (const std::string& command : section.commands) {
        m_html += codeHtml(command, mostLetters, theme::colors().inset);
        addNote(
            link(AnswerView::tr("Copy command"), [command] { QGuiApplication::clipboard()->setText(qs(command)); }));
    }
}

void AnswerPage::addAnswer(const Sections& sections) {
    addExplanation(sections.front().body, true);
    addCommands(sections.front());
    for (const Section& section : std::span(sections).subspan(1))
        addSection(section);
}

QString AnswerPage::buttonsHtml(const Card& card) {
    const theme::Colors& colors = theme::colors();
    QString html = "<table cellspacing=0 cellpadding=0 style='margin-top:7px'><tr>";
    for (const auto& button : card.buttons) {
        const bool isPrimary = card.isBest && &button == &card.buttons.front();
        html += QString("<td bgcolor='%1' style='padding:4px 10px;font-weight:600'>")
                    .arg((isPrimary ? colors.accent : colors.accentFill).name()) +
                anchor(button.first, isPrimary ? colors.onAccent : colors.accent, button.second) +
                "</td><td width=6></td>";
    }
    return html + "</tr></table>";
}

void AnswerPage::addCard(const Card& card) {
    constexpr qsizetype mostLetters = 220;
    const theme::Colors& colors = theme::colors();
    const auto small = [](const QString& text, const QColor& color) {
        return QString("<p style='margin:4px 0 0 0;color:%1;%2'>").arg(color.name(), smallTextStyle()) +
               escaped(withoutDomains(text)) + "</p>";
    };
    m_html += QString("<table width='100%' cellspacing=0 cellpadding=8 bgcolor='%1' style='margin-top:8px'><tr><td>")
                  .arg((card.isBest ? colors.goodFill : colors.inset).name());
    m_html += "<p style='margin:0;font-weight:600'>" + escaped(withoutDomains(qs(card.title))) + "</p>";
    if (!card.verdict.empty())
        m_html += small((card.isGood ? "✓ " : "⚠ ") + qs(card.verdict), card.isGood ? colors.good : colors.warning);
    if (!card.note.empty())
        m_html += small(qs(card.note), colors.text);
    if (!card.buttons.empty())
        m_html += buttonsHtml(card);
    if (!card.code.empty())
        m_html += codeHtml(card.code, mostLetters, colors.panel);
    m_html += "</td></tr></table>";
}

AnswerView::AnswerView() {
    setFrameShape(NoFrame);
    setOpenLinks(false);
    setWordWrapMode(QTextOption::WrapAtWordBoundaryOrAnywhere);
    document()->setDocumentMargin(6);
    // The copy keeps the page alive through an action that replaces it.
    connect(this, &QTextBrowser::anchorClicked, this,
            [this](const QUrl& url) { std::shared_ptr(m_page)->follow(url); });
}

void AnswerView::setPage(AnswerPage page, bool keepScrollPosition) {
    const bool isSame = m_page && m_page->html() == page.html();
    m_page = std::make_shared<const AnswerPage>(std::move(page));
    const int position = keepScrollPosition ? verticalScrollBar()->value() : 0;
    if (!isSame)
        setHtml(m_page->html());
    verticalScrollBar()->setValue(position);
}

QSize AnswerView::sizeHint() const {
    return {theme::scaled(290), theme::scaled(400)};
}

} // namespace schedlab
