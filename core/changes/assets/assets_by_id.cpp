#include "core/changes/assets/assets_by_id.h"

#include "core/changes/toml_file_edit.h"

#include <QSet>

namespace wolf {

std::vector<const Asset*> assetsWithIds(const Project& project, const std::vector<QString>& ids) {
    QSet<QString> wanted(ids.begin(), ids.end());
    std::vector<const Asset*> assets;
    for (const Asset& asset : project.assets) {
        if (wanted.remove(asset.id))
            assets.push_back(&asset);
    }
    if (!wanted.isEmpty())
        refuseEdit(*wanted.begin(), "this is no longer an asset of the project");
    return assets;
}

} // namespace wolf
