#include "core/commit/new_project.h"

#include "core/base/failure.h"
#include "core/base/files.h"
#include "core/commit/commit.h"
#include "core/project/engine_toml.h"
#include "core/project/project.h"
#include "core/project/scan.h"

#include <QDir>

namespace wolf {
namespace {

constexpr auto emptyAssetsToml = R"(# Settings for the art in this folder: one table an asset, named after its file.
# A picture with no table gets a palette of its own.
#
# [enemies_blob]            # enemies/blob.png
# palette = "PALETTE_WARM"
# anchor = [8, 15]
)";

} // namespace

std::vector<QString> createProject(const ProjectPaths& paths, const Target* target) {
    const Project present = resolveProject(recoverAndScan(paths, ScanDepth::Settings));
    FileChanges changes;
    const auto add = [&](const QString& path, const QByteArray& bytes) {
        if (!entryExists(paths.absolute(path)))
            changes[path] = bytes;
    };
    add(present.assetsToml, emptyAssetsToml);
    if (target && target != &present.target()) {
        const QString path = engineTomlPath(present.snapshot);
        if (entryExists(paths.absolute(path))) {
            throw Failure(error(Code::InvalidValue, {path},
                                "this project is for " + present.target().subject() + "; set target = \"" +
                                    target->name() + "\" under [engine] in this file"));
        }
        add(path, QString("[engine]\ntarget = \"%1\"\nscreen = \"%2\"\n")
                      .arg(target->name(), sizeText(target->device().screen))
                      .toUtf8());
    }
    for (const QFileInfo& builtin : QDir(":/palettes").entryInfoList(QDir::Files)) {
        const QByteArray bytes = readFile(builtin.filePath());
        Diagnostics ignored;
        if (present.findPalette(readPaletteToml({}, bytes, present.device, ignored).palette.name) == nullptr)
            add(paths.palettes + '/' + builtin.fileName(), bytes);
    }
    commitChanges(present.snapshot, changes);
    std::vector<QString> written;
    for (const auto& [path, bytes] : changes)
        written.push_back(path);
    return written;
}

} // namespace wolf
