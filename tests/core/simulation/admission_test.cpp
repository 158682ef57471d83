#include "core/api/decode/pod.h"
#include "core/document/document.h"
#include "core/simulation/admission.h"
#include "core/text/json_reader.h"
#include "tests/core/document/manifest_texts.h"
#include "tests/support/source_path.h"
#include "tests/support/test_registry.h"

#include <QTest>

using namespace schedlab;
using namespace schedlab::testing;

/// Compares validation and admission with what tests/conformance/record-admission saw the API server do.
class AdmissionTest : public QObject {
    Q_OBJECT

    static void compareContainers(const std::vector<Container>& ours, const std::vector<Container>& real) {
        QCOMPARE(ours.size(), real.size());
        for (std::size_t index = 0; index < ours.size(); ++index) {
            QVERIFY(ours[index].resources.requests == real[index].resources.requests);
            QVERIFY(ours[index].resources.limits == real[index].resources.limits);
            QVERIFY(std::ranges::equal(ours[index].ports, real[index].ports, {}, &ContainerPort::hostPort,
                                       &ContainerPort::hostPort));
        }
    }

    static void compareSpecs(const PodSpec& ours, const PodSpec& real) {
        compareContainers(ours.containers, real.containers);
        compareContainers(ours.initContainers, real.initContainers);
        QVERIFY(ours.resources.requests == real.resources.requests);
        QVERIFY(ours.resources.limits == real.resources.limits);
        QVERIFY(ours.overhead == real.overhead);
        QCOMPARE(ours.priorityClassName.str(), real.priorityClassName.str());
        QVERIFY(ours.priority == real.priority && ours.preemptionPolicy == real.preemptionPolicy);
        QVERIFY(ours.nodeSelector == real.nodeSelector);
        QVERIFY(ours.tolerations == real.tolerations);
        QVERIFY(ours.podAntiAffinity == real.podAntiAffinity);
        QVERIFY(ours.topologySpreadConstraints == real.topologySpreadConstraints);
        QCOMPARE(ours.terminationGracePeriodSeconds, real.terminationGracePeriodSeconds);
    }

    Document m_cases;
    std::string m_recording;
    Tree m_answers;

private slots:
    void initTestCase() {
        Diagnostics problems;
        m_cases = *Document::open({{sourcePath("tests/conformance/admission/cases.yaml")}});
        m_recording = readSourceFile(sourcePath("tests/conformance/admission/expected.json"), problems).value().text;
        m_answers = readJson(m_recording, {}, problems).value();
        QCOMPARE(m_cases.manifestCount(), m_answers.root()["answers"].size());
    }

    void agreesWithTheApiServer_data() {
        QTest::addColumn<std::size_t>("index");
        for (std::size_t index = 0; index < m_cases.manifestCount(); ++index)
            QTest::addRow("%zu %s", index, m_cases.manifest(index).name.str().c_str()) << index;
    }
    void agreesWithTheApiServer() {
        QFETCH(std::size_t, index);
        const TreeNode answer = m_answers.root()["answers"].at(index);
        Diagnostics diagnostics = m_cases.manifest(index).diagnostics;
        ObjectPtr object = m_cases.manifest(index).object;
        if (const PodPtr pod = objectCast<Pod>(object))
            object = Admission(m_cases.snapshot()->inputs.objects).admit(pod, diagnostics);
        const QString reasons = linesOf(diagnostics) + std::string(answer["refused"].text()).c_str();
        QVERIFY2(!object == static_cast<bool>(answer["refused"]), qPrintable(reasons));
        QCOMPARE(hasErrors(diagnostics), !object);
        if (const PodPtr pod = objectCast<Pod>(object)) {
            PodSpec stored;
            decodePodSpec(Field(answer["spec"], diagnostics), stored);
            compareSpecs(pod->spec, stored);
        }
    }

    void leavesADumpedPodAlone() {
        const LoadResult dump = loadText(podYaml("a, uid: u", "  priority: 5\n  priorityClassName: gone\n"));
        const PodPtr pod = objectCast<Pod>(dump.inputs.objects.at(0));
        Diagnostics diagnostics;
        QVERIFY(Admission(m_cases.snapshot()->inputs.objects).admit(pod, diagnostics) == pod);
    }

    void followsClassesThatComeAndGo() {
        const LoadResult loaded = loadText(podYaml("a", "  priorityClassName: hihg\n") + "---\n" +
                                           podYaml("b", "  priorityClassName: high\n") +
                                           "---\n{apiVersion: scheduling.k8s.io/v1, kind: PriorityClass, "
                                           "metadata: {name: high}, value: 9}");
        const auto& objects = loaded.inputs.objects;
        Admission admission({});
        Diagnostics diagnostics;
        admission.observe(objects.at(2));
        QCOMPARE(admission.admit(objectCast<Pod>(objects[1]), diagnostics)->priority(), 9);
        QVERIFY(!admission.admit(objectCast<Pod>(objects[0]), diagnostics));
        QVERIFY(linesOf(diagnostics).contains("did you mean \"high\"?"));
        admission.forget(objects[2]->ref());
        QVERIFY(!admission.admit(objectCast<Pod>(objects[1]), diagnostics));
    }
};

SCHEDLAB_TEST(AdmissionTest)
#include "admission_test.moc"
