#include "core/api/kind.h"
#include "core/document/source_file.h"
#include "core/text/value.h"
#include "core/text/yaml_reader.h"
#include "tests/support/source_path.h"
#include "tests/support/test_registry.h"

#include <QRegularExpression>
#include <QTest>

#include <fmt/format.h>

using namespace schedlab;

/// The files that list kinds must list those of the table in core/api/kind.h.
class KindsInFilesTest : public QObject {
    Q_OBJECT

    static std::string textOf(const char* path) {
        Diagnostics ignored;
        return readSourceFile(testing::sourcePath(path), ignored).value().text;
    }

    /// As `pods` and `jobs.batch`, which kubectl cannot take for another group's.
    static QString fullName(std::string_view resource, std::string_view group) {
        return QString::fromStdString(fmt::format("{}{}{}", resource, group.empty() ? "" : ".", group));
    }

    static QStringList resourcesOfTable() {
        QStringList resources;
        for (const KindInfo& kind : allKinds())
            resources << fullName(kind.resource, kind.group());
        resources.sort();
        return resources;
    }

private slots:
    void theClusterRoleListsAndWatchesEveryKind() {
        const std::string text = textOf("resources/cluster-role.yaml");
        Diagnostics ignored;
        const std::vector<Tree> documents = readYaml(text, {}, ignored);
        QStringList granted;
        for (const TreeNode rule : documents.at(0).root()["rules"]) {
            const std::string verbs = toFlowYaml(Value(rule["verbs"]));
            if (verbs == "[get]")
                continue;
            QCOMPARE(verbs, "[list, watch]");
            for (const TreeNode resource : rule["resources"])
                granted << fullName(resource.text(), (*rule["apiGroups"].begin()).text());
        }
        granted.sort();
        QCOMPARE(granted, resourcesOfTable());
    }

    void theManualDumpsEveryKind() {
        const QString manual = QString::fromStdString(textOf("docs/input.md"));
        const QString words = QRegularExpression("for kind in ([^;]*);").match(manual).captured(1);
        QStringList dumped;
        for (const QString& word : words.split(QRegularExpression(R"([\s\\]+)"), Qt::SkipEmptyParts)) {
            const std::optional<Kind> kind = kindSpelt(word.toStdString());
            QVERIFY2(kind, qPrintable(word));
            dumped << fullName(kindInfo(*kind).resource, kindInfo(*kind).group());
        }
        dumped.sort();
        QCOMPARE(dumped, resourcesOfTable());
    }
};

SCHEDLAB_TEST(KindsInFilesTest)
#include "kinds_in_files_test.moc"
