#pragma once

#include "core/questions/common/section.h"

#include <QTextBrowser>

#include <functional>

namespace schedlab {

/// Builds the rich text of an answer. Whatever it is given as std::string stays plain text.
class AnswerPage {
public:
    /// Something that the user could do.
    struct Card {
        std::string title;
        /// It stands out, and so does its first button.
        bool isBest = false;
        /// Whether the verdict is good news.
        bool isGood = false;
        std::string verdict;
        std::string note;
        std::string code;
        std::vector<std::pair<QString, std::function<void()>>> buttons;
    };

    /// `goTo` is called for a click on an object's name. Longer tables are cut, and say so.
    AnswerPage(std::function<void(const ObjectRef&)> goTo, std::size_t mostTableRows);

    void addHeading(const std::string& title);
    /// `isAnswer` sets the summary in bold.
    void addExplanation(const Explanation& explanation, bool isAnswer = false);
    void addSection(const Section& section);
    /// The first section as the answer, and the others under their titles.
    void addAnswer(const Sections& sections);
    void addCard(const Card& card);
    /// These two take rich text.
    void addParagraph(const QString& html);
    void addNote(const QString& html);
    /// Rich text for a link that runs the action.
    QString link(const QString& text, std::function<void()> action);

    const QString& html() const { return m_html; }
    void follow(const QUrl& url) const;

private:
    QString anchor(const QString& text, const QColor& color, std::function<void()> action);
    QString buttonsHtml(const Card& card);
    QString withLinks(const std::string& text);
    void addCommands(const Section& section);
    void addTable(const std::vector<std::vector<std::string>>& rows);
    void addWorking(const std::vector<std::string>& lines);

    std::function<void(const ObjectRef&)> m_goTo;
    std::size_t m_mostTableRows;
    QString m_html;
    std::vector<std::function<void()>> m_actions;
    /// The objects of the explanation that is being added, by the names that its text may use.
    QHash<QString, ObjectRef> m_names;
};

/// Shows an AnswerPage, and follows no link but the page's own.
class AnswerView final : public QTextBrowser {
    Q_OBJECT
public:
    AnswerView();

    void setPage(AnswerPage page, bool keepScrollPosition);
    QSize sizeHint() const override;

private:
    std::shared_ptr<const AnswerPage> m_page;
};

} // namespace schedlab
