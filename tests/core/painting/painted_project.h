#pragma once

#include "core/changes/follow/follow.h"
#include "core/changes/maps/layer_edits.h"
#include "core/changes/maps/tile_brushes.h"
#include "core/kinds/map/map_product.h"
#include "core/pipeline/build.h"
#include "core/project/scan.h"
#include "tests/support/sample_art.h"
#include "tests/support/tiled_oracle.h"

namespace wolf::test {

/// A project with the tileset Images/tiles.png, of 4x4 tiles of 4x4 pixels, to which each edit is saved at once.
class PaintedProject : public Scratch {
public:
    PaintedProject() {
        std::vector<Picture> tiles;
        for (int tile = 0; tile < 16; ++tile) {
            tiles.push_back(blankPicture({4, 4}, opaque(rgbOf(tile * 16, 128, 248 - tile * 16))));
            // No flip or turn leaves this shape as it is.
            for (const Point pixel : {Point{0, 0}, {1, 0}, {2, 0}, {0, 1}})
                tiles.back().at(pixel) = opaque(rgbOf(248, 252, 248));
        }
        write("Images/tiles.png", sheetOf(tiles, 4));
        write("Images/assets.toml", "[tiles]\nkind = \"tileset\"\nsize = \"4x4\"\nanchor = \"top-left\"\n");
    }

    /// The map becomes the one that is edited.
    void addMap(const QString& file, const QByteArray& text) {
        write(mapPath = "Images/" + file, text);
        write("Images/assets.toml",
              read("Images/assets.toml") + "[" + withoutExtension(file).toUtf8() + "]\nkind = \"map\"\n");
    }

    Project project() const { return resolveProject(scanProject(projectAt(root()), ScanDepth::Full)); }
    EditableMap map() const {
        const Project now = project();
        return openMap(now, *now.find(mapPath));
    }
    Picture picture() const {
        const Project now = project();
        return exportedPicture(now, *now.find(mapPath));
    }
    ConvertedMap exported() const {
        const Project now = project();
        const Asset& asset = *now.find(mapPath);
        const BuiltAsset built = buildAsset(now.snapshot, asset, now.paletteOf(asset));
        if (!built.product)
            throw std::runtime_error(built.problems.at(0).message.toStdString());
        return built.productAs<MapProduct>()->map;
    }
    QString differenceFromTiled() const {
        const Project now = project();
        return test::differenceFromTiled(*this, now, *now.find(mapPath));
    }

    void save(const Edit& edit) const {
        for (const auto& [file, bytes] : followed(project(), edit).files)
            bytes ? write(file, *bytes) : remove(file);
    }
    /// Calls an edit of core/changes/maps.
    template <class Change, class... Arguments>
    void edit(const Change& change, const Arguments&... arguments) const {
        save(change(project(), map(), arguments...));
    }
    /// Returns the layer as it was in memory when it was saved.
    MapLayer paint(std::size_t layer, const CellChanges& changes) const {
        EditableMap edited = map();
        const MapLayer before = edited.level().layers.at(layer);
        putCells(edited.read.levels.front(), layer, changes);
        save(saveCells(project(), edited, layer, before));
        return edited.level().layers[layer];
    }

    QString mapPath;
};

inline const QByteArray paintedTsx = R"(<?xml version="1.0" encoding="UTF-8"?>
<tileset version="1.8" name="tiles" tilewidth="4" tileheight="4" tilecount="16" columns="4">
 <image source="tiles.png" width="16" height="16"/>
 <!-- water -->
 <tile id="5" type="water">
  <animation>
   <frame tileid="5" duration="100"/>
   <frame tileid="9" duration="100"/>
  </animation>
 </tile>
</tileset>
)";

/// A map of 3x2 cells. DATA stands for the first layer's cells.
inline const QByteArray paintedTmx = R"(<?xml version="1.0" encoding="UTF-8"?>
<!-- Drawn by Zoë -->
<map version="1.8" orientation='orthogonal' width="3" height="2" tilewidth="4" tileheight="4" infinite="0" nextlayerid="4" nextobjectid="3">
 <editorsettings><export target="a &amp; b"/></editorsettings>
 <tileset firstgid="1" source="tiles.tsx"/>
 <layer id="1" name="Ground" width="3" height="2" unknown="kept">
  DATA
 </layer>
 <group id="2" name="Things">
  <objectgroup id="3" name="Objects">
   <!-- the way in -->
   <object id="1" name="door" x="1.25" y="2" width="4" height="4"/>
   <object id="2" name="key" gid="7" x="4" y="8" width="4" height="4">
    <properties>
     <property name="opens" type="object" value="1"/>
    </properties>
   </object>
  </objectgroup>
 </group>
</map>
)";

inline const QByteArray paintedCsv = "<data encoding=\"csv\">\n1,2,3,\n6, 0, 16\n</data>";

inline const QByteArray paintedJson = R"({ "height":2,
 "infinite":false,
 "layers":[
        {
         DATA,
         "height":2,
         "id":1,
         "name":"Ground",
         "opacity":1,
         "type":"tilelayer",
         "visible":true,
         "width":3,
         "x":0,
         "y":0
        }, 
        {
         "id":3,
         "name":"Objects",
         "objects":[
                { "id":1, "name":"door", "x":1.25, "y":2, "width":4, "height":4 },
                { "id":2, "name":"key", "gid":7, "x":4, "y":8, "width":4, "height":4,
                  "properties":[{"name":"opens", "type":"object", "value":1}] }],
         "opacity":1,
         "type":"objectgroup",
         "visible":true
        }],
 "nextlayerid":4,
 "nextobjectid":3,
 "orientation":"orthogonal",
 "tileheight":4,
 "tilesets":[
        {
         "columns":4, "firstgid":1, "image":"tiles.png", "imageheight":16, "imagewidth":16, "name":"tiles",
         "tilecount":16, "tileheight":4, "tilewidth":4
        }],
 "tilewidth":4,
 "type":"map",
 "width":3
})";

inline const QByteArray paintedArray = "\"data\":[1, 2, 3,\n            6, 0, 16]";

inline QByteArray withData(QByteArray map, const QByteArray& data) {
    return map.replace("DATA", data);
}

/// A project with the TMX or the JSON above.
struct SmallPaintedMap : PaintedProject {
    explicit SmallPaintedMap(bool isJson = false) {
        write("Images/tiles.tsx", paintedTsx);
        addMap(isJson ? "cave.tmj" : "cave.tmx",
               isJson ? withData(paintedJson, paintedArray) : withData(paintedTmx, paintedCsv));
    }
};

} // namespace wolf::test
