#pragma once

#include "core/config/config_reader.h"
#include "core/config/plugin_resolution.h"
#include "core/text/yaml_reader.h"
#include "tests/support/source_path.h"

#include <QDir>
#include <QFile>
#include <QTest>

namespace schedlab::testing {

inline const std::string configHeader =
    "apiVersion: kubescheduler.config.k8s.io/v1\nkind: KubeSchedulerConfiguration\n";

/// `name` is below tests/conformance.
inline std::string conformanceText(const std::string& name) {
    QFile file(QString::fromStdString(sourcePath("tests/conformance/" + name)));
    if (!file.open(QIODevice::ReadOnly))
        qFatal("cannot read %s", name.c_str());
    return file.readAll().toStdString();
}

/// Adds a row for each config in a folder of tests/conformance, with its `text` and its `recorded` JSON.
inline void addRecordedConfigs(const std::string& folder) {
    QTest::addColumn<QByteArray>("text");
    QTest::addColumn<QByteArray>("recorded");
    for (const QString& file :
         QDir(QString::fromStdString(sourcePath("tests/conformance/" + folder))).entryList({"*.yaml"})) {
        const std::string stem = folder + "/" + file.chopped(5).toStdString();
        QTest::newRow(qPrintable(file)) << QByteArray::fromStdString(conformanceText(stem + ".yaml"))
                                        << QByteArray::fromStdString(conformanceText(stem + ".expected.json"));
    }
}

inline Value valueOfYaml(const std::string& text) {
    Diagnostics ignored;
    return Value(readYaml(text, {}, ignored).at(0).root());
}

inline config::ConfigReading readConfigText(const std::string& text,
                                            config::Purpose purpose = config::Purpose::Verify) {
    return config::readConfig(text, {Symbol("c.yaml"), 1, 1}, {purpose});
}

inline std::string messagesOf(const config::ConfigReading& reading) {
    std::string text;
    for (const Diagnostic& diagnostic : reading.diagnostics)
        text += toString(diagnostic) + "\n";
    return text;
}

/// Such as `TaintToleration:3 NodeAffinity:2`, with weights only at Score.
inline std::string runningAt(const config::Profile& profile, ExtensionPoint point) {
    std::string text;
    for (const config::ResolvedPlugin& plugin : config::pluginsAt(profile, point))
        text += (text.empty() ? "" : " ") + plugin.name + (plugin.weight ? fmt::format(":{}", plugin.weight) : "");
    return text;
}

} // namespace schedlab::testing

#define VERIFY_CONTAINS(text, part)                                                                                    \
    QVERIFY2(std::string(text).find(part) != std::string::npos, std::string(text).c_str())
