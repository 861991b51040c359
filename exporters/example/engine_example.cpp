#include "exporters/example/engine_example.h"

#include "core/base/failure.h"
#include "core/base/file_roles.h"
#include "core/base/files.h"
#include "core/base/text.h"
#include "core/commit/commit.h"
#include "core/model/target.h"
#include "core/project/engine_toml.h"
#include "core/project/scan.h"
#include "exporters/example/example_files.h"

#include <QDir>
#include <QRegularExpression>

#include <algorithm>

namespace wolf {
namespace {

const QString engineTargetName = QStringLiteral("wolfengine");

[[noreturn]] void refuseExample(const QString& path, const QString& obstacle) {
    throw Failure(error(Code::WriteFailed, {path},
                        obstacle + ", so nothing was written; put the example in a fresh checkout of WolfEngine"));
}

QString lineEndIn(const TextFile& file) {
    return file.text.contains(u"\r\n") ? "\r\n" : "\n";
}

QByteArray withSettingsAppended(const QByteArray& own, const QByteArray& added) {
    TextFile file = decodeText(own);
    const QString gap = file.text.endsWith('\n') ? "\n" : "\n\n";
    file.text += QString(gap + QString::fromUtf8(added).remove('\r')).replace('\n', lineEndIn(file));
    return encodeText(file);
}

FileChanges filesForCheckout(const Project& project) {
    const ProjectSnapshot& present = project.snapshot;
    FileChanges files = sampleFiles();
    for (const auto& [name, bytes] : exampleCode(engineTargetName))
        files["src/GameCode/" + name] = bytes;
    // The checkout's own built-in palettes serve as well, and the game needs none of the sample's scenes.
    std::erase_if(files, [&](const auto& file) {
        const bool isBuiltIn = QFile::exists(":/palettes/" + QFileInfo(file.first).fileName());
        return file.first == engineTomlName ? present.contains(engineTomlPath(present))
                                            : isBuiltIn && present.contains(file.first);
    });
    const QByteArray settings = *files.extract(present.paths.assetsToml()).mapped();
    for (const auto& [path, bytes] : files) {
        // The name filter ignores letter case, as Windows and macOS would in a copy of the checkout.
        const QFileInfo wanted(present.paths.absolute(path));
        for (const QFileInfo& taken : wanted.dir().entryInfoList({wanted.fileName()}, QDir::AllEntries | QDir::System))
            refuseExample(QDir(present.paths.root).relativeFilePath(taken.filePath()),
                          "the example has a file of this name too");
    }
    files[project.assetsToml] = inFile(project.assetsToml, [&] {
        return present.contains(project.assetsToml) ? withSettingsAppended(present.read(project.assetsToml), settings)
                                                    : settings;
    });
    return files;
}

void requireNoClash(const Project& before, const Project& after) {
    for (const Diagnostic& problem : after.problems) {
        if (problem.severity == Severity::Error &&
            std::ranges::count(before.problems, problem.message, &Diagnostic::message) == 0)
            refuseExample(problem.location.file,
                          "the example's art clashes with this project's (" + problem.message + ')');
    }
    // A file can take another's place without an error, as title.png does beside title.aseprite.
    for (const Asset& asset : before.assets) {
        const auto same = std::ranges::find(after.assets, asset.symbol, &Asset::symbol);
        if (same == after.assets.end() || same->path != asset.path)
            refuseExample(asset.hasFile() ? asset.path : before.assetsToml,
                          "the example has an asset " + asset.symbol + " too");
    }
}

/// Nothing, unless the entry point does only what the engine's own does between starting the engine and the game.
std::optional<QByteArray> startingTheExample(const QByteArray& bytes) {
    static const QRegularExpression include(R"(#include "WolfEngine/WolfEngine\.hpp"\r?\n)");
    static const QRegularExpression start(R"(^([ \t]*)Engine\(\)\.StartEngine\(\);\r?\n)"
                                          R"((?=(?:\s|//.*|static SDLInputDriver \w+;|Input\(\)\.set\w+\([&\w]+\);|)"
                                          R"(std::thread \w+\(\[\] \{)*+Engine\(\)\.StartGame\(\)))",
                                          QRegularExpression::MultilineOption);
    // Latin-1 keeps every byte of a comment as it is, whatever its encoding.
    TextFile file{QString::fromLatin1(bytes)};
    const QRegularExpressionMatch included = include.match(file.text);
    const QRegularExpressionMatch started = start.match(file.text);
    if (!included.hasMatch() || !started.hasMatch() || started.capturedStart() < included.capturedEnd())
        return std::nullopt;
    file.text.insert(started.capturedEnd(), started.captured(1) + exampleCall + lineEndIn(file));
    file.text.insert(included.capturedEnd(), exampleInclude + lineEndIn(file));
    return file.text.toLatin1();
}

} // namespace

bool isEngineCheckout(const QString& root) {
    return QDir(root + "/src/WolfEngine").exists();
}

ExampleEntryPoints addExampleToEngine(const QString& root) {
    if (!isEngineCheckout(root)) {
        throw Failure(error(Code::MissingFile, {root},
                            "this is no checkout of WolfEngine, as it has no src/WolfEngine; run the command in a "
                            "checkout's top folder, or leave out --target for a game that needs no engine"));
    }
    const Project project = resolveProject(recoverAndScan(projectAt(root), ScanDepth::Settings));
    if (project.target().name() != engineTargetName)
        refuseExample(engineTomlPath(project.snapshot), "this project is for " + project.target().subject());
    if (!project.assetsTomlParsed)
        refuseExample(project.assetsToml, "this file has an error, which an export reports");
    FileChanges changes = filesForCheckout(project);
    requireNoClash(project, resolveProject(withChanges(project.snapshot, changes)));

    ProjectSnapshot read = project.snapshot;
    ExampleEntryPoints entryPoints;
    for (const QString path : {"src/main.cpp", "desktop/main_desktop.cpp"}) {
        if (!entryExists(read.paths.absolute(path)))
            continue;
        const QByteArray bytes = readFile(read.paths.absolute(path));
        const std::optional<QByteArray> edited = startingTheExample(bytes);
        (edited ? entryPoints.starting : entryPoints.leftAlone) << path;
        if (edited) {
            read.files[path].bytes = bytes;
            changes[path] = edited;
        }
    }
    commitChanges(read, changes);
    return entryPoints;
}

} // namespace wolf
