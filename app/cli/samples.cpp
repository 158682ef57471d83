#include "app/cli/samples.h"

#include "app/cli/command.h"
#include "app/cli/terminal.h"
#include "core/text/suggest.h"

#include <CLI/CLI.hpp>
#include <QDir>
#include <QFile>

#include <iostream>

namespace schedlab::cli {
namespace {

ExitStatus printSample(const std::string& name) {
    const std::vector<BuiltInSample> samples = samplesAndLessons();
    std::vector<std::vector<std::string>> rows;
    std::vector<std::string_view> names;
    for (const BuiltInSample& sample : samples) {
        if (sample.name == name) {
            std::cout << sample.text;
            return ExitStatus::Done;
        }
        rows.push_back({sample.name, sample.title});
        names.emplace_back(sample.name);
    }
    if (!name.empty()) {
        const std::string guess = didYouMean(name, names);
        return fail(fmt::format("there is no sample {}{}", inQuotes(name),
                                guess.empty() ? "; without a name, this command lists them" : guess));
    }
    printTable(rows);
    return ExitStatus::Done;
}

} // namespace

std::vector<BuiltInSample> samplesAndLessons() {
    std::vector<BuiltInSample> samples;
    for (const char* folder : {"", "lessons/"}) {
        for (const QFileInfo& entry : QDir(QString(":/samples/") + folder).entryInfoList({"*.yaml"}, QDir::Files)) {
            QFile file(entry.filePath());
            const QByteArray text = file.open(QIODevice::ReadOnly) ? file.readAll() : QByteArray();
            const QByteArray title = text.startsWith('#') ? text.left(text.indexOf('\n')).mid(1).trimmed() : "";
            samples.push_back(
                {folder + entry.completeBaseName().toStdString(), title.toStdString(), text.toStdString()});
        }
    }
    return samples;
}

void addSampleCommand(CLI::App& app) {
    const auto name = std::make_shared<std::string>();
    CLI::App& command = *app.add_subcommand("sample", "Print a built-in sample or lesson, or list them");
    command.add_option("NAME", *name, "The one to print")->type_name(sampleType);
    onRun(command, [name] { return printSample(*name); });
}

} // namespace schedlab::cli
