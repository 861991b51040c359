#include "app/features/maps/map_dialogs.h"

#include "app/shell/shell.h"
#include "app/widgets/controls.h"
#include "app/widgets/form_dialog.h"
#include "app/workspace/workspace.h"
#include "core/base/limits.h"
#include "core/base/symbols.h"
#include "core/changes/maps/layer_edits.h"
#include "core/changes/maps/new_map.h"

#include <QAction>
#include <QComboBox>
#include <QLabel>
#include <QLineEdit>
#include <QSpinBox>

#include <algorithm>

namespace wolf {
namespace {

constexpr int mostCellsASide = 16384;

/// The rows of a form that choose a picture and the size of its tiles.
class TileSourceFields {
public:
    TileSourceFields(FormDialog& form, const Workspace& workspace, Size usual)
        : m_project(workspace.project()),
          m_picture(form.addField("map.picture", "&Tiles from:", calmComboBox({}, "Tiles from"))),
          m_width(form.addNumber("map.tileWidth", "Tile w&idth:", usual.width, 1, limits::canvasSide)),
          m_height(form.addNumber("map.tileHeight", "Tile h&eight:", usual.height, 1, limits::canvasSide)) {
        for (const bool tilesets : {true, false}) {
            for (const Asset& asset : m_project.assets) {
                if (asset.hasFile() && asset.givesSprites() && asset.kind().hasCells == tilesets &&
                    (tilesets || asset.origin == Asset::Origin::File))
                    m_picture->addItem(m_project.snapshot.paths.underImages(asset.id), asset.id);
            }
        }
        const Asset* current = workspace.view().currentAsset();
        if (current && current->kind().hasCells)
            m_picture->setCurrentIndex(std::max(0, m_picture->findData(current->id)));
        QObject::connect(m_picture, &QComboBox::currentIndexChanged, &form, [this] { takeSize(); });
        takeSize();
    }

    TileSource source() const { return {m_picture->currentData().toString(), {m_width->value(), m_height->value()}}; }

    /// A picture without a table becomes a tileset that only maps use.
    Intent intent() const {
        const Asset* asset = m_project.find(source().assetId);
        return asset && losesItsSprite(*asset) ? meansAssets({asset->id}, cuttingAspects) : meansNothing();
    }

    Verdict verdict() const {
        const QString fault = tileSourceFault(m_project, source());
        const Asset* asset = m_project.find(source().assetId);
        if (!fault.isEmpty() || !asset)
            return {sentence(fault)};
        return {{},
                losesItsSprite(*asset) ? asset->symbol + " will be tiles for maps, and no sprite of its own."
                                       : QString()};
    }

private:
    static bool losesItsSprite(const Asset& asset) { return asset.table.key.isEmpty() && !asset.kind().hasCells; }

    void takeSize() const {
        const Asset* asset = m_project.find(source().assetId);
        if (const std::optional<Size> size = asset ? asset->settings().declared.size : std::nullopt) {
            m_width->setValue(size->width);
            m_height->setValue(size->height);
        }
    }

    const Project& m_project;
    QComboBox* m_picture;
    QSpinBox* m_width;
    QSpinBox* m_height;
};

} // namespace

void askNewMap(Shell& shell) {
    Workspace& workspace = shell.workspace();
    const Project& project = workspace.project();
    FormDialog form(&shell, "New Map", "Create");
    QLineEdit* name = form.addText("map.name", "&Name:", freeMapName(project, "levels/level"));
    name->setSelection(static_cast<int>(name->text().indexOf('/')) + 1, static_cast<int>(name->text().size()));
    const TileSourceFields tiles(form, workspace, {16, 16});
    const auto cellsOn = [](int pixels, int side) { return (pixels + side - 1) / side; };
    const Size screen = project.device.screen;
    const QSpinBox* columns = form.addNumber(
        "map.columns", "&Columns:", 3 * cellsOn(screen.width, tiles.source().tile.width), 1, mostCellsASide);
    const QSpinBox* rows =
        form.addNumber("map.rows", "&Rows:", cellsOn(screen.height, tiles.source().tile.height), 1, mostCellsASide);
    const auto typed = [&] {
        return NewMap{mapNameTyped(name->text()), {columns->value(), rows->value()}, tiles.source()};
    };
    const auto check = [&] {
        const NewMap map = typed();
        const Verdict ofTiles = tiles.verdict();
        const QString ofSize = mapSizeFault(map.cells, map.tiles.tile, 1);
        for (const QString& fault :
             {mapNameFault(project, map.name), ofTiles.fault, ofSize.isEmpty() ? ofSize : sentence(ofSize)}) {
            if (!fault.isEmpty())
                return Verdict{fault};
        }
        return Verdict{{},
                       QString(project.target().inCode(symbolFromName(map.name)) + '\n' +
                               mapPathFor(project, map.name) + '\n' + ofTiles.note)
                           .trimmed()};
    };
    if (!form.ask(check))
        return;
    const NewMap map = typed();
    if (!workspace.document().edit("New map", meansNewAssets() | tiles.intent(),
                                   [&](const Project& now) { return createMap(now, map); }))
        return;
    workspace.view().select({mapPathFor(workspace.project(), map.name)});
    shell.showView("scene");
    shell.command("map.brush")->trigger();
}

void askMapSize(MapSession& session) {
    const Size grid = session.level().grid;
    const Size old{session.level().bounds.width / grid.width, session.level().bounds.height / grid.height};
    const auto layers =
        static_cast<std::size_t>(std::ranges::count(session.level().layers, MapLayer::Kind::Tiles, &MapLayer::kind));
    FormDialog form(&session.shell(), "Map Size", "Resize");
    const QSpinBox* columns =
        form.addNumber("map.columns", "&Columns:", old.width, 1, std::max(old.width, mostCellsASide));
    QComboBox* across = form.addField("map.across", "Change at &the:", calmComboBox({}, "Where columns come or go"));
    across->addItems({"Right", "Left and right", "Left"});
    const QSpinBox* rows = form.addNumber("map.rows", "&Rows:", old.height, 1, std::max(old.height, mostCellsASide));
    QComboBox* down = form.addField("map.down", "Change at t&he:", calmComboBox({}, "Where rows come or go"));
    down->addItems({"Bottom", "Top and bottom", "Top"});
    const auto cells = [&] {
        return Rect{(old.width - columns->value()) * across->currentIndex() / 2,
                    (old.height - rows->value()) * down->currentIndex() / 2, columns->value(), rows->value()};
    };
    const auto check = [&] {
        const QString fault = mapSizeFault(cells().size(), grid, layers);
        const bool shrinks = cells().width < old.width || cells().height < old.height;
        return Verdict{fault.isEmpty() ? fault : sentence(fault),
                       shrinks ? "The tiles outside are removed. Objects stay." : ""};
    };
    if (form.ask(check))
        session.edit("Resize map", paintingAspects,
                     [&](const Project& project, const EditableMap& map) { return resizeMap(project, map, cells()); });
}

void askTilesetToAdd(MapSession& session, TileBox& box) {
    FormDialog form(&session.shell(), "Add Tileset", "Add");
    const TileSourceFields tiles(form, session.workspace(), session.level().grid);
    if (!form.ask([&] { return tiles.verdict(); }) || !session.map())
        return;
    const auto add = [&](const Project& project) { return addTileset(project, *session.map(), tiles.source()); };
    if (session.workspace().document().edit("Add tileset", tiles.intent(), add) && session.map())
        box.showTileset(session.map()->read.tilesets.size() - 1);
}

void askTerrainOfChosenTiles(MapSession& session, TileBox& box) {
    const TileBlock block = box.chosenBlock();
    FormDialog form(&session.shell(), "New Terrain", "Create");
    const QLineEdit* name = form.addText("map.terrainName", "&Name:");
    form.addNote(
        "The chosen tiles show one patch: its corners, its edges and its middle. In a block of 4x4, the last row "
        "and column are strips one tile wide. A block of 5x3 has the four inner corners at its top right.");
    const auto check = [&] {
        if (const QString fault = terrainBlockFault(block.size);
            !fault.isEmpty() || std::ranges::count(block.cells, 0) > 0)
            return Verdict{fault.isEmpty() ? QString("The block has a gap; choose a whole one.") : sentence(fault)};
        const QString typed = name->text().trimmed();
        const bool isTaken = std::ranges::any_of(box.terrains(), [&](const TileBox::NamedBrush& other) {
            return other.name == typed || other.brush.set.name == typed;
        });
        return Verdict{typed.isEmpty() ? "Type a name, such as Grass."
                       : isTaken       ? "There is a terrain of this name; choose another."
                                       : ""};
    };
    if (!form.ask(check) || !box.tileset())
        return;
    const TerrainSet set = terrainOfBlock(name->text().trimmed(), block, box.tileset()->firstGid);
    if (session.edit("New terrain", {}, [&](const Project& project, const EditableMap& map) {
            return addTerrains(project, map, box.tilesetPosition(), set);
        }))
        box.chooseTerrain(set.name);
}

void askNewProperty(MapSession& session, PropertyOwner owner, const MapProperties& others) {
    using enum MapProperty::Type;
    FormDialog form(&session.shell(), "New Property", "Add");
    const QLineEdit* name = form.addText("map.propertyName", "&Name:");
    QComboBox* type = form.addField("map.propertyType", "&Type:", calmComboBox({}, "Type"));
    for (const auto& [text, value] : {std::pair{"Whole number", Int},
                                      {"Number", Float},
                                      {"Yes or no", Bool},
                                      {"Text", Text},
                                      {"Colour", Colour},
                                      {"Object's id", Object}})
        type->addItem(text, static_cast<int>(value));
    const auto check = [&] {
        const QString typed = name->text().trimmed();
        if (typed.isEmpty() || typed.contains('.'))
            return Verdict{"Type a name without a dot, such as speed."};
        return Verdict{std::ranges::count(others, typed, &MapProperty::name) > 0
                           ? "There is a property of this name; choose another."
                           : ""};
    };
    if (!form.ask(check))
        return;
    const auto chosen = static_cast<MapProperty::Type>(type->currentData().toInt());
    const MapProperty property{name->text().trimmed(), chosen, {{chosen == Bool ? 1.0 : 0.0}}};
    session.edit("Add property", paintingAspects, [&](const Project& project, const EditableMap& map) {
        return setMapProperty(project, map, owner, property);
    });
}

} // namespace wolf
