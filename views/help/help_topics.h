#pragma once

#include "core/base/release.h"

#include <QStringList>

#include <vector>

namespace schedlab {

/// What resources/help says about one extension point or plugin.
struct HelpTopic {
    QString name;
    bool isPoint = false;
    /// One sentence. It and the other texts mark code with backticks: see proseHtml().
    QString summary;
    QStringList paragraphs;
    QString formula;
    /// Each takes the place of `formula` on a release that has its behaviour.
    std::vector<std::pair<Behaviour, QString>> otherFormulas;
    /// What differs in it between releases.
    std::vector<Behaviour> behaviours;
    std::vector<std::pair<QString, QString>> args;
    QStringList oldNames;
};

/// The points in order, then the plugins.
const std::vector<HelpTopic>& helpTopics();
/// For a point, or the plugin of any step or column. Extenders share one topic, and so do declared plugins.
const HelpTopic& helpTopicFor(const QString& name);
/// Those that have the words in their name, then in an old name, then anywhere. No words give all.
std::vector<const HelpTopic*> searchHelp(const QString& words);

/// The whole topic as rich text, as it is on this release. Names of other topics are links to `help:NAME`.
QString helpHtml(const HelpTopic& topic, const Release& release);
/// Plain text as rich text, with `code` and **bold** marked up and all else escaped.
QString proseHtml(const QString& text);

} // namespace schedlab
