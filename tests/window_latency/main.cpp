// Usage: window-latency running|pending|DUMP [NODES PODS] [PICTURE.png]
// Times the real window on a generated cluster, in which nearly all pods are either running or pending, or on a dump
// such as those of `./dev bench load --keep`, to which it adds pending pods.
#include "app/window/main_window.h"
#include "views/cycle/matrix_model.h"
#include "views/overview/survey.h"
#include "views/shell/commands.h"
#include "views/workspace/document_host.h"

#include <QApplication>
#include <QElapsedTimer>
#include <QFileInfo>
#include <QScrollBar>
#include <QTabWidget>
#include <QTableView>
#include <QTemporaryDir>
#include <QTextBrowser>

#include <fmt/os.h>

#include <ctime>
#include <optional>

using namespace schedlab;

namespace {

enum class Kept { Running, Pending, InDump };

void writeCluster(const std::string& path, int nodes, int pods, Kept kept) {
    auto file = fmt::output_file(path);
    for (int node = 0; node < nodes && kept != Kept::InDump; ++node)
        file.print("---\napiVersion: v1\nkind: Node\nmetadata:\n  name: node-{0:04}\n"
                   "  labels: {{kubernetes.io/hostname: node-{0:04}, topology.kubernetes.io/zone: zone-{1}}}\n"
                   "spec: {{unschedulable: {2}}}\nstatus:\n  allocatable: {{cpu: {3}, memory: 128Gi, pods: 110}}\n",
                   node, node % 3, node == nodes * 3 / 4, node == nodes / 2 ? 128 : 32);
    const auto writePod = [&file](const std::string& name, const std::string& node, const std::string& cpu) {
        file.print("---\napiVersion: v1\nkind: Pod\nmetadata:\n  name: {}\nspec:\n  nodeName: '{}'\n"
                   "  tolerations: [{{key: nvidia.com/gpu, operator: Exists}}]\n  containers:\n"
                   "  - {{name: app, image: app, resources: {{requests: {{cpu: {}, memory: {}}}}}}}\n",
                   name, node, cpu, cpu == "0" ? "0" : "1Gi");
    };
    const int firstPending = kept == Kept::Pending ? 1 : pods - pods / 150;
    for (int pod = kept == Kept::InDump ? firstPending : 1; pod < pods; ++pod)
        writePod(fmt::format("app-{}", pod), pod >= firstPending ? "" : fmt::format("node-{:04}", pod % nodes),
                 kept == Kept::InDump ? "0" : "500m");
    writePod("too-big", "", "200");
}

/// The GUI thread's own processor time, which other programs on the machine do not inflate.
double guiMilliseconds() {
    timespec now{};
    clock_gettime(CLOCK_THREAD_CPUTIME_ID, &now);
    return static_cast<double>(now.tv_sec) * 1e3 + static_cast<double>(now.tv_nsec) / 1e6;
}

/// Notes the longest time that one event keeps the event loop.
class WatchedApplication final : public QApplication {
public:
    using QApplication::QApplication;

    bool notify(QObject* receiver, QEvent* event) override {
        if (receiver->thread() != thread())
            return QApplication::notify(receiver, event);
        bool result = false;
        watch([&] { result = QApplication::notify(receiver, event); });
        return result;
    }
    void watch(const std::function<void()>& work) {
        const double start = m_depth++ == 0 ? guiMilliseconds() : 0;
        work();
        if (--m_depth == 0)
            longestStall = std::max(longestStall, guiMilliseconds() - start);
    }

    double longestStall = 0;

private:
    int m_depth = 0;
};

/// Reports the slowest of the repeats, each from the action until all that follows from it is drawn.
void measure(MainWindow& window, std::string_view name, int repeats, const std::function<void(int)>& action) {
    auto& application = *static_cast<WatchedApplication*>(qApp);
    application.longestStall = 0;
    qint64 wall = 0;
    double processor = 0;
    for (int repeat = 0; repeat < repeats; ++repeat) {
        QElapsedTimer clock;
        clock.start();
        const std::clock_t start = std::clock();
        application.watch([&] { action(repeat); });
        window.settle();
        wall = std::max(wall, clock.elapsed());
        processor = std::max(processor, 1e3 * static_cast<double>(std::clock() - start) / CLOCKS_PER_SEC);
    }
    fmt::print("{:<28}{:>9}{:>9.0f}{:>15.0f}\n", name, wall, processor, application.longestStall);
    std::fflush(stdout);
}

/// Reports how long after its making `isReached` first held at a signal.
class Milestone final : public QObject {
public:
    template <typename Sender, typename Signal>
    Milestone(std::string_view name, Sender* sender, Signal signal, const std::function<bool()>& isReached)
        : m_name(name) {
        m_clock.start();
        connect(sender, signal, this, [this, isReached] {
            if (!m_elapsed && isReached())
                m_elapsed = m_clock.elapsed();
        });
    }
    ~Milestone() override { fmt::print("{:<28}{:>9}\n", m_name, m_elapsed.value_or(m_clock.elapsed())); }

private:
    std::string_view m_name;
    QElapsedTimer m_clock;
    std::optional<qint64> m_elapsed;
};

void measureAll(MainWindow& window, const QStringList& paths) {
    Workspace& workspace = window.workspace();
    Cursor& cursor = workspace.cursor();
    auto* table = window.findChild<QTableView*>("matrix");
    auto* model = qobject_cast<MatrixModel*>(table->model());
    const auto podNamed = [](const char* name) { return ObjectRef{Kind::Pod, names::defaultNamespace, Symbol(name)}; };
    fmt::print("{:<28}{:>9}{:>9}{:>15}\n", "milliseconds", "elapsed", "CPU", "longest stall");
    measure(window, "open and run", 1, [&](int) { workspace.documents().open({paths}); });
    measure(window, "select a workload", 3, [&](int repeat) {
        Survey& survey = *window.findChild<Survey*>();
        survey.select(survey.estate()->workloads.at(repeat).ref());
    });
    window.showTab("Cycle");
    workspace.selectPod(workspace.inputRun()->cycles.front().podObject().ref());
    window.settle();
    const std::size_t placed = *findCycle(*workspace.run(), podNamed("too-big"), 1);
    measure(window, "step by extension point", 24, [&](int) { cursor.forward(Stride::Point); });
    measure(window, "step by cycle", 5, [&](int) { cursor.forward(Stride::Cycle); });
    measure(window, "jump to a far cycle", 4, [&](int repeat) { cursor.goTo(repeat % 2 == 0 ? placed - 1 : 0); });
    measure(window, "scroll", 5,
            [&](int repeat) { table->verticalScrollBar()->setValue(model->rowCount() * repeat / 5); });
    measure(window, "sort", 4,
            [&](int repeat) { model->setOptions({.sort = MatrixOptions::Sort::Name, .reversed = repeat % 2 == 0}); });
    measure(window, "search", 3,
            [&](int repeat) { model->setOptions({.search = QString("zone=zone-%1").arg(repeat)}); });
    model->setOptions({.sort = MatrixOptions::Sort::Name});
    measure(window, "all nodes as a heatmap", 1,
            [&](int) { window.findChild<QTabWidget*>("plots")->setCurrentIndex(1); });
    {
        auto* why = window.findChild<QTextBrowser*>("why");
        const Milestone reason("  the reason", why, &QTextBrowser::textChanged,
                               [why] { return why->toPlainText().contains("too-big"); });
        const Milestone fix("  the first fix", why, &QTextBrowser::textChanged,
                            [why] { return why->toPlainText().contains("Try it"); });
        measure(window, "why pending, with fixes", 1, [&](int) { workspace.selectPod(podNamed("too-big")); });
    }
    for (const std::size_t cycle : {std::size_t{0}, placed - 1}) {
        cursor.goTo(cycle);
        window.settle();
        const Milestone result("  the selected pod's result", &workspace, &Workspace::activityChanged,
                               [&workspace] { return !workspace.activity().text.startsWith("Scheduling"); });
        const Milestone whole("  the whole run", &workspace, &Workspace::inputRunChanged, [] { return true; });
        measure(window, cycle == 0 ? "edit, on the first pod" : "edit, on the last pod", 1, [&](int) {
            workspace.documents().edit("Edit", [cycle](Edit& edit) {
                edit.apply(setValue(edit.document(), cycle == 0 ? 0 : 1, {"spec", "unschedulable"}, true));
            });
        });
    }
    measure(window, "add a pod", 1, [&](int) {
        workspace.documents().edit("Add", [](Edit& edit) {
            Value pod = edit.document().typedValueOf(edit.document().manifestCount() - 1);
            pod["metadata"]["name"] = "added";
            edit.apply(addManifests(edit.document(), 0, {&pod, 1}));
        });
    });
    auto cluster = std::make_shared<BaseLayer>(BaseLayer{.title = "live", .objects = workspace.run()->inputs.objects});
    workspace.documents().setBase(cluster, true);
    window.settle();
    measure(window, "a live cluster's update", 3, [&](int) { workspace.documents().setBase(cluster, false); });
}

} // namespace

int main(int argc, char** argv) {
    if (!qEnvironmentVariableIsSet("QT_QPA_PLATFORM"))
        qputenv("QT_QPA_PLATFORM", "offscreen");
    const QTemporaryDir folder;
    for (const char* variable : {"XDG_CONFIG_HOME", "XDG_DATA_HOME", "XDG_STATE_HOME"})
        qputenv(variable, folder.path().toLocal8Bit());
    const WatchedApplication application(argc, argv);
    QStringList arguments = QApplication::arguments().mid(1);
    const QString picture = arguments.value(arguments.size() - 1).endsWith(".png") ? arguments.takeLast() : QString();
    const int nodes = arguments.value(1, "5000").toInt();
    const int pods = arguments.value(2, "150000").toInt();
    const QString input = arguments.value(0);
    const Kept kept = input == "running" ? Kept::Running : input == "pending" ? Kept::Pending : Kept::InDump;
    if ((kept == Kept::InDump && !QFileInfo::exists(input)) || nodes < 4 || pods < 3000) {
        fmt::print(stderr, "Usage: window-latency running|pending|DUMP [NODES PODS] [PICTURE.png], with 4 nodes and "
                           "3000 pods at least\n");
        return 2;
    }
    QStringList paths{folder.filePath("cluster.yaml")};
    writeCluster(paths[0].toStdString(), nodes, pods, kept);
    if (kept == Kept::InDump)
        paths.prepend(input);
    applySavedLook();
    Workspace workspace;
    MainWindow window(workspace);
    window.resize(1920, 1080);
    window.show();
    window.settle();
    measureAll(window, paths);
    return picture.isEmpty() || window.grab().save(picture) ? 0 : 1;
}
