#include "core/document/placement_export.h"
#include "core/simulation/simulation.h"
#include "tests/core/document/manifest_texts.h"
#include "tests/support/source_path.h"
#include "tests/support/test_registry.h"

#include <QTest>

using namespace schedlab;
using namespace schedlab::testing;

class PlacementExportTest : public QObject {
    Q_OBJECT

    static QStringList sortedLines(std::span<const PodPlacement> pods) {
        QStringList lines;
        for (const auto& [pod, node] : pods)
            lines.append(QString::fromStdString(fmt::format("{} {}", pod->meta.key(), node)));
        lines.sort();
        return lines;
    }

private slots:
    void reopensWithEveryPodInItsPlace() {
        const Document shop = *Document::open(
            {{sourcePath("tests/conformance/shop/shop.yaml"), sourcePath("tests/conformance/shop/shop-nodes.yaml")},
             {{"extra.yaml", podYaml("written")}}});
        const RunPtr run = simulate(shop.snapshot()->inputs);
        const std::vector<PodPlacement> placed = finalPlacement(*run);
        QCOMPARE(placed.size(), 15U);

        const LoadResult exported = loadText(exportPlacement(shop, *run));
        QCOMPARE(linesOf(exported.diagnostics), "");
        const RunPtr again = simulate(exported.inputs);
        QCOMPARE(sortedLines(finalPlacement(*again)).join('\n'), sortedLines(placed).join('\n'));
        QCOMPARE(again->pods.size(), 2U);
    }

    void leavesOutAPodThatIsGone() {
        const Document document = *Document::open({{}, {{"f", podYaml("stays") + "---\n" + podYaml("victim")}}});
        const std::array pods{PodPlacement{objectCast<Pod>(document.manifest(0).object), {}}};
        QCOMPARE(objectsOf(loadText(exportPlacement(document, pods))), "Pod default/stays@1");
    }
};

SCHEDLAB_TEST(PlacementExportTest)
#include "placement_export_test.moc"
