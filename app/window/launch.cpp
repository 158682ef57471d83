#include "app/window/launch.h"

#include "app/window/main_window.h"
#include "core/base/release.h"
#include "core/base/version.h"
#include "views/live/live_commands.h"
#include "views/shell/commands.h"
#include "views/theme/text.h"
#include "views/workspace/document_host.h"

#include <QApplication>
#include <QCommandLineParser>
#include <QRegularExpression>
#include <QSaveFile>
#include <QSettings>
#include <QStatusBar>
#include <QTemporaryDir>

namespace schedlab {
namespace {

constexpr int badInputStatus = 2;
constexpr int clusterUnreadableStatus = 3;

int refuse(const QString& message) {
    fmt::print(stderr, "schedlab: {}\n", message.toStdString());
    return badInputStatus;
}

void describeOptions(QCommandLineParser& parser) {
    parser.setApplicationDescription(
        "Steps through the Kubernetes scheduler, and shows why each pod lands where it does.");
    parser.addPositionalArgument(
        "FILE", "Manifests, dumps or folders of them; - reads standard input. With none, a sample opens.", "[FILE...]");
    parser.addOptions({
        {{"h", "help"}, "Show this help."},
        {"version", "Show the version."},
        {"config", "The KubeSchedulerConfiguration to use.", "FILE"},
        {"context", "Connect to this cluster, read-only; any files go on top of it.", "NAME"},
        {"kubeconfig", "Connect through this file, in place of $KUBECONFIG or ~/.kube/config.", "FILE"},
        {"kubernetes", "The Kubernetes release to model. The default is that of the cluster or its nodes.", "VERSION"},
        {"feature-gates", "Feature gates, as the scheduler takes them.", "A=true,B=false"},
        {"pod", "Start at the end of this pod's last cycle.", "NS/NAME"},
        {"node", "Select this node.", "NAME"},
        {"tab", "Start on this tab.", "NAME"},
        {"screenshot", "Save a picture of the window and exit. Needs no display.", "OUT.png"},
        {"size", "The window's size; a screenshot's default is 1600x900.", "WIDTHxHEIGHT"},
        {"theme", "light or dark; a screenshot's default is light.", "NAME"},
    });
}

/// `pending` is another name for the Overview.
QString tabNamed(const QCommandLineParser& parser) {
    const QString name = parser.value("tab");
    return name.compare("pending", Qt::CaseInsensitive) == 0 ? "overview" : name;
}

ObjectRef podNamed(const QString& name) {
    const bool hasNamespace = name.contains('/');
    return {Kind::Pod, hasNamespace ? toSymbol(name.section('/', 0, 0)) : names::defaultNamespace,
            toSymbol(hasNamespace ? name.section('/', 1) : name)};
}

/// What is wrong with `--pod` and `--node`, now that there is a run.
QString unknownName(const Run& run, const QCommandLineParser& parser) {
    const ObjectRef pod = podNamed(parser.value("pod"));
    const bool hasPod =
        std::ranges::any_of(run.pods, [&](const PodResult& each) { return each.pod->pod->ref() == pod; }) ||
        std::ranges::any_of(run.inputs.objects, [&](const ObjectPtr& each) { return each->ref() == pod; });
    if (parser.isSet("pod") && !hasPod)
        return QString("--pod: there is no pod %1/%2").arg(qs(pod.ns), qs(pod.name));
    if (parser.isSet("node") && std::ranges::count(run.nodeNames, toSymbol(parser.value("node"))) == 0)
        return "--node: there is no node " + parser.value("node");
    return {};
}

/// Applies `--pod` and `--node` to the first run.
void aimCursor(MainWindow& window, const QCommandLineParser& parser) {
    Workspace& workspace = window.workspace();
    if (parser.isSet("pod"))
        workspace.selectPodInNextRun(podNamed(parser.value("pod")));
    auto* once = new QObject(&window);
    QObject::connect(&workspace, &Workspace::runChanged, once, [&, once] {
        if (!workspace.run())
            return;
        workspace.disconnect(once);
        workspace.selectNode(toSymbol(parser.value("node")));
        if (const QString problem = unknownName(*workspace.run(), parser); !problem.isEmpty())
            window.statusBar()->showMessage(problem, 10'000);
    });
}

int saveScreenshot(MainWindow& window, const QCommandLineParser& parser) {
    window.settle();
    const Workspace& workspace = window.workspace();
    for (const Diagnostic& problem : workspace.problems())
        fmt::print(stderr, "{}\n", toString(problem));
    if (!workspace.run() || hasErrors(workspace.problems()))
        return badInputStatus;
    if (const QString problem = unknownName(*workspace.run(), parser); !problem.isEmpty())
        return refuse(problem);
    QSaveFile file(parser.value("screenshot"));
    file.setDirectWriteFallback(true);
    if (!file.open(QIODevice::WriteOnly) || !window.grab().save(&file, "PNG") || !file.commit())
        return refuse(QString("cannot write %1: %2").arg(file.fileName(), file.errorString()));
    return 0;
}

/// Connects as `--context` and `--kubeconfig` say. With `wait`, returns only when that has ended: false if it failed.
bool connectAtStart(MainWindow& window, const QCommandLineParser& parser, bool wait) {
    const auto outcome = std::make_shared<std::optional<QString>>();
    connectToCluster(window, window.liveSession(), parser.value("kubeconfig"), parser.value("context"),
                     {parser.positionalArguments(), parser.value("config")},
                     [&window, &parser, outcome](const QString& problem) {
                         *outcome = problem;
                         if (problem.isEmpty() && (parser.isSet("tab") || parser.isSet("pod")))
                             window.showTab(parser.isSet("tab") ? tabNamed(parser) : "cycle");
                     });
    while (wait && !*outcome)
        QApplication::processEvents(QEventLoop::WaitForMoreEvents);
    if (!wait || (*outcome)->isEmpty())
        return true;
    refuse(**outcome);
    return false;
}

int showWindow(const QCommandLineParser& parser) {
    const bool isScreenshot = parser.isSet("screenshot");
    if (parser.isSet("theme") && parser.value("theme") != "light" && parser.value("theme") != "dark")
        return refuse("--theme: use light or dark");
    const auto size = QRegularExpression(R"(^([1-9]\d{2,3})x([1-9]\d{2,3})$)")
                          .match(parser.isSet("size") ? parser.value("size") : "1600x900");
    if (!size.hasMatch())
        return refuse("--size: write it as 1280x720");
    applySavedLook(parser.isSet("theme") || isScreenshot ? std::optional(parser.value("theme") == "dark")
                                                         : std::nullopt);

    Workspace workspace;
    MainWindow window(workspace);
    window.rememberLayout();
    if (isScreenshot || parser.isSet("size")) {
        window.setWindowState(Qt::WindowNoState);
        window.resize(size.captured(1).toInt(), size.captured(2).toInt());
    }
    if (parser.isSet("tab") && !window.showTab(tabNamed(parser)))
        return refuse(QString("--tab: there is no tab %1; use one of: %2")
                          .arg(parser.value("tab"), window.tabTitles().join(", ").toLower()));
    if (parser.isSet("tab") || parser.isSet("pod"))
        window.keepTab();
    aimCursor(window, parser);
    workspace.documents().askForRelease(
        {parser.value("kubernetes").toStdString(), parser.values("feature-gates").join(',').toStdString()});
    const QStringList paths = parser.positionalArguments();
    const bool isLive = parser.isSet("context") || parser.isSet("kubeconfig");
    const QString sample = parser.isSet("pod") || parser.isSet("node") ? cycleSample : firstSample;
    if (!isLive)
        workspace.documents().open({paths.isEmpty() ? QStringList(sample) : paths, parser.value("config")});
    if (!isLive && paths.isEmpty() && !parser.isSet("tab") && !parser.isSet("pod"))
        window.welcome();
    window.show();
    if (isLive && !connectAtStart(window, parser, isScreenshot))
        return clusterUnreadableStatus;
    return isScreenshot ? saveScreenshot(window, parser) : QApplication::exec();
}

/// Standard error is for the input's problems, not for what the offscreen platform lacks.
void dropOffscreenChatter(QtMsgType /*type*/, const QMessageLogContext& /*context*/, const QString& message) {
    if (!message.startsWith("This plugin does not support") && !message.startsWith("Detected locale"))
        fmt::print(stderr, "{}\n", message.toStdString());
}

bool hasDisplay() {
#ifdef Q_OS_LINUX
    return std::ranges::any_of(std::array{"DISPLAY", "WAYLAND_DISPLAY", "QT_QPA_PLATFORM"},
                               [](const char* name) { return !qEnvironmentVariableIsEmpty(name); });
#else
    return true;
#endif
}

} // namespace

int launchWindow(int argc, char** argv) {
    // The arguments are read before there is an application, because they decide whether it needs a display.
    QStringList arguments;
    for (const char* argument : std::span(argv, static_cast<std::size_t>(argc)))
        arguments << QString::fromLocal8Bit(argument);
    QCommandLineParser parser;
    describeOptions(parser);
    if (!parser.parse(arguments))
        return refuse(parser.errorText() + " See schedlab --help.");
    if (parser.isSet("version")) {
        fmt::print("schedlab {} (behaves as kube-scheduler {} by default, and any of {})\n", productVersion,
                   Release().version(), modelledVersions());
        return 0;
    }
    if (parser.isSet("help")) {
        const QCoreApplication application(argc, argv);
        parser.showHelp();
    }
    // A screenshot looks the same for everyone, so it neither reads nor changes the user's settings.
    std::optional<QTemporaryDir> scratch;
    if (parser.isSet("screenshot")) {
        qputenv("QT_QPA_PLATFORM", "offscreen");
        qInstallMessageHandler(dropOffscreenChatter);
        const QByteArray folder = scratch.emplace().path().toLocal8Bit();
        for (const char* variable : {"XDG_DATA_HOME", "XDG_STATE_HOME", "XDG_RUNTIME_DIR"})
            qputenv(variable, folder);
        QSettings::setPath(QSettings::NativeFormat, QSettings::UserScope, scratch->path());
    } else if (!hasDisplay()) {
        return refuse("there is no display. Use --screenshot OUT.png for a picture, or schedlab-cli for text.");
    }
    int onlyTheProgram = 1;
    const QApplication application(onlyTheProgram, argv);
    QApplication::setOrganizationName("schedlab");
    QApplication::setApplicationName("schedlab");
    QApplication::setApplicationDisplayName("Schedlab");
    QApplication::setDesktopFileName("schedlab");
    return showWindow(parser);
}

} // namespace schedlab
