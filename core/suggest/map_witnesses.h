#pragma once

#include "core/formats/maps/tile_grids.h"
#include "core/sources/source_format.h"
#include "core/suggest/survey.h"

#include <map>

namespace wolf {

/// What the maps, tileset files and atlases under Images/ say about the tiles of its pictures. Most of them are no
/// inputs of the export, and so are read from the disk. One that cannot be read says nothing.
class MapWitnesses {
public:
    explicit MapWitnesses(const FileFinder& files);

    /// The grids, and a transparent colour.
    Testimony about(const QString& path, Size size) const;

private:
    struct Statement {
        TileGrid grid;
        QString file;
        QString picture; ///< empty when the path that the file gives leads nowhere
    };

    void hear(const FileFinder& files, const QString& path);

    std::multimap<QString, Statement> m_byPictureName; ///< folded, and without its folder
};

} // namespace wolf
