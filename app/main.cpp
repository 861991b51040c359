#include "app/features/features.h"
#include "app/shell/offscreen.h"
#include "app/shell/shell.h"
#include "app/workspace/workspace.h"
#include "core/base/version.h"

#include <QApplication>
#include <QCommandLineParser>
#include <QScreen>
#include <QStandardPaths>
#include <QTimer>

#include <algorithm>
#include <cstdio>
#include <string_view>

namespace {

void saveScreenshotWhenIdle(wolf::Shell& shell, const QString& file) {
    auto* poll = new QTimer(&shell);
    QObject::connect(poll, &QTimer::timeout, &shell, [&shell, file] {
        if (!shell.workspace().builds().isIdle() || wolf::Job::anyIsBusy())
            return;
        const bool saved = shell.grab().save(file, "PNG");
        if (!saved)
            std::fprintf(stderr, "wolfasset: cannot write %s\n", qUtf8Printable(file));
        QApplication::exit(saved ? 0 : 1);
    });
    poll->start(300);
}

/// Without a display Qt aborts, even for --help.
bool hasNoDisplay([[maybe_unused]] int argc, [[maybe_unused]] char** argv) {
#if defined(Q_OS_UNIX) && !defined(Q_OS_DARWIN)
    const auto variables = {"DISPLAY", "WAYLAND_DISPLAY", "QT_QPA_PLATFORM"};
    return std::ranges::all_of(variables, qEnvironmentVariableIsEmpty) &&
           std::none_of(argv, argv + argc, [](std::string_view word) { return word.ends_with("-platform"); });
#else
    return false;
#endif
}

} // namespace

int main(int argc, char** argv) {
    const bool headless = hasNoDisplay(argc, argv);
    if (headless) {
        qputenv("QT_QPA_PLATFORM", "offscreen");
        wolf::hushOffscreenPlatform();
    }
    const QApplication application(argc, argv);
    QApplication::setOrganizationName("WolfAsset");
    QApplication::setApplicationName("WolfAsset");
    QApplication::setApplicationVersion(wolf::version());
    QApplication::setDesktopFileName("app.wolfasset.WolfAsset");

    QCommandLineParser parser;
    parser.setApplicationDescription("The palette and sprite editor for WolfEngine.");
    parser.addHelpOption();
    parser.addVersionOption();
    parser.addPositionalArgument("project", "A project's folder, any file in it, or an index.json.", "[PROJECT]");
    const QCommandLineOption screenshot("screenshot", "Save the window as a PNG once it is ready, and exit.", "FILE");
    parser.addOption(screenshot);
    parser.process(application);
    const QStringList paths = parser.positionalArguments();
    if (paths.size() > 1) {
        std::fputs("wolfasset: give one project; a path with spaces needs quotes\n", stderr);
        return 2;
    }
    if (headless && !parser.isSet(screenshot)) {
        std::fputs("wolfasset: there is no display; set DISPLAY, or export with wolfasset-export\n", stderr);
        return 1;
    }

    wolf::Workspace workspace(QStandardPaths::writableLocation(QStandardPaths::AppLocalDataLocation));
    wolf::Shell shell(workspace);
    wolf::installFeatures(shell);
    if (parser.isSet(screenshot))
        shell.resize(1280, 720);
    else if (shell.height() >= shell.screen()->availableSize().height())
        shell.setWindowState(Qt::WindowMaximized); // or else its frame would push the status bar off the screen
    shell.show();
    const bool opened = paths.isEmpty() || shell.openPath(paths.first());
    if (parser.isSet(screenshot)) {
        if (!opened) {
            std::fprintf(stderr, "wolfasset: cannot open %s\n", qUtf8Printable(paths.first()));
            return 1;
        }
        saveScreenshotWhenIdle(shell, parser.value(screenshot));
    }
    return QApplication::exec();
}
