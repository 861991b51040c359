#include "exporters/wolfengine/switching/build_file.h"

#include <QStringList>

#include <algorithm>

namespace wolf {
namespace {

constexpr auto launcherScript = R"("""Exports the art, and again after each change. Arguments go to wolfasset-export."""
import os
import subprocess
import sys

exporter = os.environ.get("WOLFASSET_EXPORT") or "wolfasset-export"
try:
    sys.exit(subprocess.call([exporter, "--watch", *sys.argv[1:]], cwd=os.path.dirname(os.path.abspath(__file__))))
except FileNotFoundError:
    sys.exit("wolfasset-export was not found; install WolfAsset, or set WOLFASSET_EXPORT to its path")
except KeyboardInterrupt:
    pass
)";

/// The launcher is replaced whole, so it is edited only if each of its lines is one of the engine's.
std::optional<QString> editLauncher(const QString& text) {
    if (!namesConverter(text))
        return text;
    static const QStringList ofTheEngine = {
        "",
        "import sys, os",
        "sys.path.insert(0, os.path.join(os.path.dirname(os.path.abspath(__file__)), 'tools'))",
        "import run_asset_converter",
        "import watch_and_run",
        "_ROOT = os.path.dirname(os.path.abspath(__file__))",
        "if __name__ == '__main__':",
        "print('[WEAP] Running asset converter...')",
        "run_asset_converter.run(project_dir=_ROOT, python=sys.executable)",
        "print('[WEAP] Starting watcher...')",
        "watch_and_run.start_watcher()"};
    const auto isKnown = [](const QString& line) { return ofTheEngine.contains(line.trimmed().replace('"', '\'')); };
    if (std::ranges::all_of(text.split('\n'), isKnown))
        return launcherScript;
    return std::nullopt;
}

std::optional<QString> editWatcher(const QString& original) {
    if (!namesConverter(original))
        return original;
    QString text = original;
    text.replace(linePattern(R"(^CONVERTER = os\.path\.join\(_ROOT, .tools(/|., .)run_asset_converter\.py.\)$)"),
                 "EXPORTER = os.environ.get('WOLFASSET_EXPORT') or 'wolfasset-export'");
    text.replace("subprocess.run([sys.executable, CONVERTER])", "subprocess.run([EXPORTER], cwd=_ROOT)");
    if (namesConverter(text) || text.contains(u"CONVERTER"))
        return std::nullopt;
    return text;
}

const QString watchInstructions =
    QStringLiteral("It would run the Python converter over the exported files. Make it run this in its place:\n"
                   "    wolfasset-export --watch\n");

} // namespace

BuildFile launcherFile() {
    return {"WEAP.py", editLauncher, watchInstructions};
}

BuildFile watcherFile() {
    return {"tools/watch_and_run.py", editWatcher, watchInstructions};
}

} // namespace wolf
