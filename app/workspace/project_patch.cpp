#include "app/workspace/project_patch.h"

#include <QHash>

#include <algorithm>

namespace wolf {

bool patchProject(Project& project, const FileChanges& changes) {
    std::map<PaletteFile*, PaletteFile> palettes;
    for (const auto& [path, content] : changes) {
        if (!content || !project.snapshot.contains(path))
            return false;
        if (path.endsWith(".png", Qt::CaseInsensitive))
            continue;
        const auto old = std::ranges::find(project.palettes, path, &PaletteFile::path);
        if (old == project.palettes.end() || !old->usable)
            return false;
        Diagnostics problems;
        PaletteFile edited = readPaletteToml(path, *content, problems);
        Palette sameSlots = edited.palette;
        sameSlots.entries = old->palette.entries;
        if (!edited.usable || sameSlots != old->palette)
            return false;
        palettes[&*old] = std::move(edited);
    }
    for (auto& [old, edited] : palettes)
        *old = std::move(edited);
    for (const auto& [path, content] : changes)
        project.snapshot.files[path] = {content};
    return true;
}

std::map<QString, QString> movesIn(const ProjectSnapshot& before, const FileChanges& changes) {
    QHash<QByteArray, QStringList> added;
    for (const auto& [path, content] : changes) {
        if (content && !before.contains(path))
            added[*content] << path;
    }
    std::map<QString, QString> moves;
    for (const auto& [path, content] : changes) {
        const auto old = before.files.find(path);
        if (content || old == before.files.end() || !old->second.bytes)
            continue;
        if (QStringList& twins = added[*old->second.bytes]; !twins.isEmpty())
            moves[path] = twins.takeFirst();
    }
    return moves;
}

QString paletteNameAfter(const Project& before, const Project& after, const QString& name) {
    if (name.isEmpty() || after.findPalette(name))
        return name;
    for (const PaletteFile& file : after.palettes) {
        if (!before.findPalette(file.palette.name))
            return file.palette.name;
    }
    return {};
}

} // namespace wolf
