#include "views/help/help_topics.h"

#include "core/base/behaviour.h"
#include "core/plugins/registry.h"
#include "core/text/yaml_reader.h"
#include "views/theme/text.h"
#include "views/theme/theme.h"

#include <QFile>
#include <QRegularExpression>

namespace schedlab {
namespace {

/// The help is built in, so a name that is no behaviour is a fault of ours, and throws.
Behaviour behaviourNamed(std::string_view name) {
    return findBehaviour(name).value();
}

void readHelpFile(const QString& path, bool holdsPoints, std::vector<HelpTopic>& topics) {
    QFile file(path);
    const std::string text = file.open(QIODevice::ReadOnly) ? file.readAll().toStdString() : std::string();
    Diagnostics unused;
    for (const Tree& tree : readYaml(text, {}, unused)) {
        for (const TreeNode entry : tree.root()) {
            HelpTopic topic{.name = qs(entry["name"].text()),
                            .isPoint = holdsPoints,
                            .summary = qs(entry["summary"].text()),
                            .formula = qs(entry["formula"].text())};
            for (const TreeNode paragraph : entry["text"])
                topic.paragraphs << qs(paragraph.text());
            for (const TreeNode arg : entry["args"])
                topic.args.emplace_back(qs(arg.key()), qs(arg.text()));
            for (const TreeNode formula : entry["formulaWith"])
                topic.otherFormulas.emplace_back(behaviourNamed(formula.key()), qs(formula.text()));
            for (const TreeNode name : entry["behaviours"])
                topic.behaviours.push_back(behaviourNamed(name.text()));
            for (const TreeNode name : entry["oldNames"])
                topic.oldNames << qs(name.text());
            topics.push_back(std::move(topic));
        }
    }
}

QString helpLink(std::string_view name) {
    return QString("<a href='help:%1'>%1</a>").arg(qs(name));
}

/// The plugins at a point, or the points of a plugin.
QString relatedTopicsHtml(const HelpTopic& topic, const Release& release) {
    QStringList links;
    int weight = 0;
    const config::PluginCatalog catalog = pluginCatalog({}, release);
    for (const config::PluginInfo& plugin : catalog.plugins()) {
        for (const ExtensionPoint point : plugin.points) {
            if (topic.name == qs(plugin.name)) {
                links << helpLink(toString(point));
                weight = plugin.defaultWeight;
            } else if (topic.name == qs(toString(point))) {
                links << helpLink(plugin.name);
            }
        }
    }
    if (links.empty())
        return {};
    return QString("<p><b>%1</b> %2.%3</p>")
        .arg(topic.isPoint ? QObject::tr("Plugins:") : QObject::tr("Extends:"), links.join(", "),
             weight > 0 ? QObject::tr(" Its default weight is %1.").arg(weight) : QString());
}

QString formulaOn(const HelpTopic& topic, const Release& release) {
    for (const auto& [behaviour, formula] : topic.otherFormulas)
        if (release.has(behaviour))
            return formula;
    return topic.formula;
}

QString behavioursHtml(const HelpTopic& topic, const Release& release) {
    QString html;
    for (const bool holds : {true, false}) {
        QString items;
        for (const Behaviour behaviour : topic.behaviours) {
            if (release.has(behaviour) != holds)
                continue;
            const QString releases = qs(describeReleasesWith(behaviour));
            const QString where =
                isFeatureGate(behaviour)
                    ? QObject::tr("feature gate %1, on by default %2").arg(qs(toString(behaviour)), releases)
                    : releases;
            items += QString("<li>%1 (%2).</li>").arg(escaped(qs(describe(behaviour))), where);
        }
        const QString heading = holds ? QObject::tr("On Kubernetes %1") : QObject::tr("Not on Kubernetes %1");
        if (!items.isEmpty())
            html += QString("<h4>%1</h4><ul>%2</ul>").arg(heading.arg(qs(release.minorVersion())), items);
    }
    return html;
}

QString searchableText(const HelpTopic& topic) {
    QStringList parts = topic.paragraphs + topic.oldNames + QStringList{topic.name, topic.summary, topic.formula};
    for (const auto& [name, meaning] : topic.args)
        parts << name << meaning;
    return parts.join(' ');
}

} // namespace

const std::vector<HelpTopic>& helpTopics() {
    static const std::vector<HelpTopic> topics = [] {
        std::vector<HelpTopic> all;
        readHelpFile(":/resources/help/points.yaml", true, all);
        readHelpFile(":/resources/help/plugins.yaml", false, all);
        return all;
    }();
    return topics;
}

const HelpTopic& helpTopicFor(const QString& name) {
    const std::vector<HelpTopic>& topics = helpTopics();
    auto found = std::ranges::find(topics, isExtenderName(name.toStdString()) ? "Extender" : name, &HelpTopic::name);
    if (found == topics.end() && isStockPlugin(name.toStdString()))
        found = std::ranges::find_if(topics, [&name](const HelpTopic& topic) { return topic.oldNames.contains(name); });
    return found != topics.end() ? *found : *std::ranges::find(topics, "CEL plugin", &HelpTopic::name);
}

std::vector<const HelpTopic*> searchHelp(const QString& words) {
    const QStringList wanted = words.split(' ', Qt::SkipEmptyParts);
    const auto hasAll = [&](const QString& text) {
        return std::ranges::all_of(wanted,
                                   [&](const QString& word) { return text.contains(word, Qt::CaseInsensitive); });
    };
    const auto rank = [&](const HelpTopic* topic) {
        if (topic->name.compare(words.trimmed(), Qt::CaseInsensitive) == 0 ||
            topic->oldNames.contains(words.trimmed(), Qt::CaseInsensitive))
            return 0;
        return hasAll(topic->name) ? 1 : hasAll(topic->oldNames.join(' ')) ? 2 : 3;
    };
    std::vector<const HelpTopic*> found;
    for (const HelpTopic& topic : helpTopics())
        if (hasAll(searchableText(topic)))
            found.push_back(&topic);
    std::ranges::stable_sort(found, {}, rank);
    return found;
}

QString helpHtml(const HelpTopic& topic, const Release& release) {
    QString html = QString("<h3>%1</h3><p>%2</p>").arg(escaped(topic.name), proseHtml(topic.summary));
    for (const QString& paragraph : topic.paragraphs)
        html += "<p>" + proseHtml(paragraph) + "</p>";
    if (const QString formula = formulaOn(topic, release); !formula.isEmpty())
        html += QString("<p style='white-space: pre-wrap; background: %1; font-family: \"%2\"'>%3</p>")
                    .arg(theme::colors().inset.name(), theme::monospaceFont().family(), formula.toHtmlEscaped());
    html += relatedTopicsHtml(topic, release) + behavioursHtml(topic, release);
    if (!topic.args.empty())
        html += "<h4>" + QObject::tr("Arguments") + "</h4>";
    for (const auto& [name, meaning] : topic.args)
        html += QString("<p>%1<br>%2</p>").arg(proseHtml('`' + name + '`'), proseHtml(meaning));
    if (!topic.oldNames.empty())
        html += QString("<h4>%1</h4><p>%2.%3</p>")
                    .arg(QObject::tr("Old names"), escaped(topic.oldNames.join(", ")),
                         topic.oldNames.filter(QRegularExpression("Priorit|Allocation$")).empty()
                             ? QString()
                             : QObject::tr(" The old priorities scored from 0 to 10; plugins score from 0 to 100."));
    return html;
}

QString proseHtml(const QString& text) {
    static const QRegularExpression code("`([^`]+)`");
    static const QRegularExpression bold("\\*\\*([^*<]+)\\*\\*");
    return text.trimmed()
        .toHtmlEscaped()
        .replace(code, QString("<span style='font-family: \"%1\"'>\\1</span>").arg(theme::monospaceFont().family()))
        .replace(bold, "<b>\\1</b>")
        .replace('\n', "<br><br>");
}

} // namespace schedlab
