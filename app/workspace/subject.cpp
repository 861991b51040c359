#include "app/workspace/subject.h"

#include "core/base/text.h"

#include <algorithm>

namespace wolf {
QStringList assetsReading(const Project& project, const FileChanges& files) {
    QStringList ids;
    if (files.size() == files.count(project.assetsToml))
        return ids;
    for (const Asset& asset : project.assets) {
        if (std::ranges::any_of(asset.inputs, [&files](const QString& path) { return files.contains(path); }))
            ids << asset.id;
    }
    return ids;
}

QStringList resettledSince(const Project& earlier, const Project& project) {
    QStringList ids;
    for (const Asset& asset : project.assets) {
        if (const Asset* old = earlier.find(asset.id); !old || old->settings() != asset.settings())
            ids << asset.id;
    }
    return ids;
}

Subject subjectOf(const Project& project, const FileChanges& files, const QStringList& resettled) {
    const QStringList redrawn = assetsReading(project, files);
    Subject subject{.assets = resettled + redrawn};
    subject.assets.removeDuplicates();
    subject.redrawn = !redrawn.isEmpty() && subject.assets.size() == 1;
    for (const PaletteFile& file : project.palettes) {
        if (files.contains(file.path))
            subject.name = subject.palette = file.palette.name;
    }
    if (!subject.palette.isEmpty() && !subject.redrawn)
        subject.assets.clear();
    if (!subject.assets.isEmpty()) {
        subject.name = subject.assets.size() == 1 ? project.find(subject.assets.first())->symbol
                                                  : counted(subject.assets.size(), "sprite");
    }
    return subject;
}

Subject subjectOf(const Project& before, const Project& after, const FileChanges& files) {
    Subject subject = subjectOf(after, files, resettledSince(before, after));
    if (subject.name.isEmpty())
        subject.name = subjectOf(before, files, resettledSince(after, before)).name;
    return subject;
}

} // namespace wolf
