#include "core/sources/named_pictures.h"

#include "core/base/symbols.h"

namespace wolf {
namespace {

QString findNamedPicture(const FileFinder& files, const QString& path, QString name) {
    const QString picture = files.find(pathOfPicture(path, name));
    // One beside the file wins over one outside Images/, where its author's machine had it.
    const QString beside = files.find(pathOfPicture(path, name.replace('\\', '/').section('/', -1)));
    return files.snapshot().paths.isUnderImages(picture) || beside.isEmpty() ? picture : beside;
}

} // namespace

void addNamedPictures(Asset& asset, const QStringList& names, const FileFinder& files, Diagnostics& problems) {
    for (const QString& name : names) {
        if (const QString picture = findNamedPicture(files, asset.path, name); !picture.isEmpty())
            asset.addCompanion(picture);
    }
    const QString namesake = files.findBeside(asset.path, "png");
    if (!asset.companion.isEmpty() || names.size() > 1 || namesake.isEmpty())
        return;
    asset.addCompanion(namesake);
    // Both files were renamed, and the text still has the old name.
    if (const QString name = names.value(0); !name.isEmpty()) {
        problems.push_back(note(Code::ExportedFileUsed, {asset.path},
                                "the file names the picture \"" + name + "\", which is not there, so " + namesake +
                                    " is used; export it again, or correct the name"));
        problems.back().symbol = asset.symbol;
    }
}

} // namespace wolf
