#include "exporters/example/example_project.h"

#include "core/base/failure.h"
#include "core/base/file_roles.h"
#include "core/commit/commit.h"
#include "core/project/scan.h"
#include "exporters/example/example_files.h"
#include "exporters/plan/export.h"

#include <QCoreApplication>
#include <QDir>
#include <QRegularExpression>

#include <algorithm>

namespace wolf {
namespace {

/// Hidden files do not count, so that a fresh Git repository is empty.
bool holdsNothing(const QString& folder) {
    return QDir(folder).isEmpty(QDir::AllEntries | QDir::System | QDir::NoDotAndDotDot);
}

/// Where WolfAsset is installed or built, escaped for a string in CMake.
QByteArray wolfAssetFolder() {
    return QCoreApplication::applicationDirPath()
        .remove(QRegularExpression(R"(/(bin|[^/]+\.app/Contents/MacOS)$)"))
        .replace(QRegularExpression(R"((["$\\]))"), R"(\\1)")
        .toUtf8();
}

FileChanges exampleFiles(const QString& root) {
    FileChanges files = sampleFiles();
    files.merge(exampleCode("c"));
    files.at(engineTomlName)->prepend("[engine]\ntarget = \"c\"\nscreen = \"128x160\"\n\n");
    files.at("CMakeLists.txt")->replace("@WOLFASSET_FOLDER@", wolfAssetFolder());
    // Arduino opens a sketch only if it has the name of its folder.
    auto sketch = files.extract("sketch.ino");
    sketch.key() = QDir(root).dirName() + ".ino";
    files.insert(std::move(sketch));
    return files;
}

} // namespace

QString exampleFolderIn(const QString& folder) {
    return holdsNothing(folder) ? folder : QDir(folder).filePath("wolf-trail");
}

void createExample(const QString& root) {
    const ProjectPaths paths = projectAt(root);
    if (!holdsNothing(paths.root) || QFileInfo(paths.root).isFile()) {
        throw Failure(error(Code::WriteFailed, {paths.root},
                            "the example needs a new or empty folder, so nothing was written; choose another"));
    }
    commitChanges(ProjectSnapshot{paths}, exampleFiles(paths.root));
    // Arduino runs no exporter, so the sketch needs an export to begin with.
    const Diagnostics problems = exportProject(resolveProject(scanProject(paths, ScanDepth::Settings))).problems;
    if (const auto fault = std::ranges::find(problems, Severity::Error, &Diagnostic::severity); fault != problems.end())
        throw Failure(*fault);
}

QString playCommand(const QString& folder) {
    QString script = folder.isEmpty() ? "play.cmake" : folder + "/play.cmake";
    if (script.contains(QRegularExpression(R"([^\w/.:-])"))) {
#ifdef Q_OS_WIN
        script = '"' + script + '"';
#else
        script = '\'' + script.replace('\'', R"('\'')") + '\'';
#endif
    }
    return "cmake -P " + script;
}

} // namespace wolf
