// Short ways to write pools and workloads, and to ask a registered question about them.
#pragma once

#include "core/document/applied.h"
#include "core/questions/registry.h"
#include "core/report/report.h"
#include "core/simulation/simulation.h"
#include "tests/core/engine/small_clusters.h"

#include <QStringList>

namespace fleet_texts {

/// `fields` go into its spec, and `podSpec` into that of its pods.
inline QString workload(const QString& kind, const QString& name, const QString& fields, const QString& amounts,
                        const QString& podSpec = {}, const QString& image = "app") {
    return QString(
               "---\napiVersion: apps/v1\nkind: %1\nmetadata: {name: %2}\nspec: {selector: {matchLabels: {app: %2}}, "
               "template: {metadata: {labels: {app: %2}}, spec: {containers: [{name: c, image: %6, resources: "
               "{limits: {%4}}}], %5}}, %3}\n")
        .arg(kind, name, fields, amounts, podSpec, image);
}

inline QString deployment(const QString& name, int replicas, const QString& amounts, const QString& podSpec = {},
                          const QString& image = "app") {
    return workload("Deployment", name, QString("replicas: %1").arg(replicas), amounts, podSpec, image);
}

inline QString budget(const QString& app, const QString& rule) {
    return QString("---\napiVersion: policy/v1\nkind: PodDisruptionBudget\nmetadata: {name: %1}\n"
                   "spec: {%2, selector: {matchLabels: {app: %1}}}\n")
        .arg(app, rule);
}

inline QString pools(const QString& entries) {
    return small_clusters::scenario("pools: [" + entries + ']');
}

/// `command` is a question's name, followed by pairs of an argument's name and its value.
inline schedlab::questions::Answer ask(const QString& command, const QString& input, const QString& change = {}) {
    using namespace schedlab;
    Inputs inputs = small_clusters::inputsOf(input);
    if (!change.isEmpty())
        inputs.applied = readAppliedManifests({.texts = {{"change.yaml", change.toStdString()}}}).changes;
    const QStringList words = command.split(' ');
    questions::Arguments arguments;
    for (qsizetype index = 1; index + 1 < words.size(); index += 2)
        arguments.values[words[index].toStdString()].push_back(words[index + 1].toStdString());
    return std::ranges::find(questions::allQuestions(), words[0].toStdString(), &questions::Question::name)
        ->ask(simulate(std::move(inputs)), arguments, {});
}

/// These fields of each item, as in "a:1 b:2". A map stands for its name.
inline QString columns(const schedlab::Value& list, std::initializer_list<const char*> keys) {
    QStringList rows;
    for (const schedlab::Value& item : list.items()) {
        QStringList cells;
        for (const char* key : keys)
            cells << QString::fromStdString((item[key].isMap() ? item[key]["name"] : item[key]).text());
        rows << cells.join(':');
    }
    return rows.join(' ');
}

inline QString wordsOf(const schedlab::questions::Answer& answer) {
    return QString::fromStdString(answer.problem + schedlab::toText(answer.sections));
}

} // namespace fleet_texts
