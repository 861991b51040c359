#include "core/commit/new_project.h"

#include "core/base/files.h"
#include "core/commit/commit.h"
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

std::vector<QString> createProject(const ProjectPaths& paths) {
    const Project present = resolveProject(recoverAndScan(paths, ScanDepth::Settings));
    FileChanges changes;
    const auto add = [&](const QString& path, const QByteArray& bytes) {
        if (!entryExists(paths.absolute(path)))
            changes[path] = bytes;
    };
    add(present.assetsToml, emptyAssetsToml);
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
