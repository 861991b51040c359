#include "app/features/maps/map_commands.h"

#include "app/features/maps/map_dialogs.h"
#include "app/shell/field_keys.h"
#include "app/shell/save_as.h"
#include "app/shell/shell.h"
#include "app/widgets/controls.h"
#include "app/workspace/workspace.h"
#include "core/base/numbered_name.h"
#include "core/changes/maps/layer_edits.h"
#include "core/changes/maps/tileset_edits.h"
#include "core/sources/references.h"

#include <QActionGroup>
#include <QApplication>
#include <QKeyEvent>
#include <QMenu>

#include <algorithm>

namespace wolf {
namespace {

/// The Sprite workspace has these keys as shortcuts of the whole window, so they are taken on their way there.
class MapKeys : public QObject {
public:
    explicit MapKeys(MapSession& session) : QObject(&session), m_shell(session.shell()) {
        connect(&session, &MapSession::changed, this, [this, &session] {
            session.isShown() ? qApp->installEventFilter(this) : qApp->removeEventFilter(this);
        });
    }

    void add(QKeyCombination keys, QAction* action) {
        m_actions[keys.toCombined()] = action;
        const QString text = QKeySequence(keys).toString(QKeySequence::NativeText);
        action->setToolTip(action->toolTip() + " (" + text + ')');
        action->setText(action->text() + '\t' + text);
    }

protected:
    bool eventFilter(QObject* watched, QEvent* event) override {
        if ((event->type() != QEvent::ShortcutOverride && event->type() != QEvent::KeyPress) ||
            !watched->isWidgetType())
            return false;
        const QWidget& widget = *static_cast<QWidget*>(watched);
        const QWidget* focus = m_shell.focusWidget();
        const auto found = m_actions.find(static_cast<QKeyEvent*>(event)->keyCombination().toCombined());
        if (found == m_actions.end() || widget.window() != &m_shell || isTextField(widget) ||
            (focus && isTextField(*focus)))
            return false;
        event->accept();
        if (event->type() == QEvent::KeyPress)
            found->second->trigger();
        return true;
    }

private:
    Shell& m_shell;
    std::map<int, QAction*> m_actions;
};

QString freeLayerName(const MapLevel& level, const QString& stem) {
    const auto isTaken = [&](const QString& name) {
        return std::ranges::count(level.layers, name, &MapLayer::name) > 0;
    };
    return firstFreeName(stem, " ", isTaken);
}

void addLayerAbove(MapSession& session, MapLayer::Kind kind) {
    const std::size_t position = session.layer() ? session.layer().value_or(0) + 1 : 0;
    const QString name = freeLayerName(session.level(), kind == MapLayer::Kind::Tiles ? "Tiles" : "Objects");
    if (session.edit("Add layer", paintingAspects, [&](const Project& project, const EditableMap& map) {
            return addLayer(project, map, position, kind, name);
        }))
        session.selectLayer(position);
}

void swapSelectedLayer(MapSession& session, int step) {
    const std::size_t layer = session.layer().value_or(0);
    if (session.edit("Move layer", paintingAspects, [&](const Project& project, const EditableMap& map) {
            return swapLayer(project, map, layer, step);
        }))
        session.selectLayer(step > 0 ? layer + 1 : layer - 1);
}

/// Goes to the tile in the Sprite workspace.
void drawOnChosenTile(MapSession& session, const TileBox& box) {
    Workspace& workspace = session.workspace();
    const int tile = box.chosenTiles().front();
    MapTileset tileset = *box.tileset();
    const bool isSheet = !tileset.image.path.isEmpty();
    if (!isSheet)
        tileset.image = tileset.tiles.at(tile).image;
    const QString picture = findReference(FileFinder(workspace.project().snapshot), {}, tileset.image.path);
    const auto declare = [&](const Project& project) { return declareTiles(project, tileset, isSheet); };
    if (!workspace.project().find(picture) &&
        !workspace.document().edit("Make tiles drawable", meansNothing(), declare))
        return;
    workspace.view().select({picture});
    const Asset* asset = workspace.view().currentAsset();
    if (asset && isSheet && asset->settings().declared.size == tileset.tile)
        workspace.view().setCurrentFrame(tile);
    session.shell().command("draw.pencil")->trigger();
}

class MapMenu {
public:
    MapMenu(MapSession& session, TileBox& box, MapCanvas& canvas)
        : m_session(session), m_box(box), m_canvas(canvas), m_keys(new MapKeys(session)) {}

    void addAll() {
        Shell& shell = m_session.shell();
        shell.menu(Menu::Scene)->addSeparator();
        shell.addCommand(Menu::Scene, {"map.new", "Ne&w Map…", {}, "map"}, [&shell] { askNewMap(shell); });
        m_menu = shell.menu(Menu::Scene)->addMenu("Map Too&ls");
        addTools();
        m_menu->addSeparator();
        addStampCommands();
        m_menu = shell.menu(Menu::Scene)->addMenu("T&his Map");
        addWholeMapCommands();
        m_menu->addSeparator();
        addLayerCommands();
        m_menu->addSeparator();
        addObjectCommands();
    }

private:
    using Test = std::function<bool()>;

    /// `applies` is asked only while the map can be changed.
    QAction* add(CommandId id, const QString& text, const QString& icon, const std::function<void()>& run,
                 const Test& applies = {}) {
        const auto enabled = [&session = m_session, applies] {
            return session.isEditable() && (!applies || applies());
        };
        return m_session.shell().addCommand(m_menu, {id, text, {}, icon, Needs::Project, enabled}, run);
    }

    QAction* addLooking(CommandId id, const QString& text, const QString& icon, const std::function<void()>& run = {}) {
        const auto enabled = [&session = m_session] { return session.isShown(); };
        return m_session.shell().addCommand(m_menu, {id, text, {}, icon, Needs::Project, enabled}, run);
    }

    void addTools() {
        struct Row {
            MapTool tool;
            CommandId id;
            const char* text;
            const char* icon;
            Qt::Key key;
        };
        const Row tools[] = {{MapTool::Brush, "map.brush", "&Brush", "pencil", Qt::Key_B},
                             {MapTool::Eraser, "map.eraser", "&Eraser", "eraser", Qt::Key_E},
                             {MapTool::Rectangle, "map.rectangle", "&Rectangle", "rectangle", Qt::Key_U},
                             {MapTool::Fill, "map.fill", "&Fill", "fill", Qt::Key_G},
                             {MapTool::Pick, "map.pick", "P&ick Tiles", "pick-paint", Qt::Key_I},
                             {MapTool::Select, "map.select", "&Move Objects", "move", Qt::Key_V},
                             {MapTool::Place, "map.place", "Place &Objects", "map-object", Qt::Key_O},
                             {MapTool::Screen, "map.screen", "Move the &Screen", "device", Qt::Key_S}};
        auto* group = new QActionGroup(&m_canvas);
        for (const auto& [tool, id, text, icon, key] : tools) {
            const auto take = [&canvas = m_canvas, tool = tool] { canvas.setTool(tool); };
            QAction* action = tool == MapTool::Select || tool == MapTool::Screen ? addLooking(id, text, icon, take)
                                                                                 : add(id, text, icon, take);
            group->addAction(action)->setCheckable(true);
            action->setChecked(tool == m_canvas.tool());
            m_keys->add(key, action);
        }
    }

    void addStampCommands() {
        TileBox& box = m_box;
        m_keys->add(Qt::Key_X, add("map.flipLeftRight", "Flip Stamp &Left to Right", "flip-left-right",
                                   [&box] { box.setStamp(flippedLeftRight(box.stamp())); }));
        m_keys->add(Qt::Key_Y, add("map.flipTopBottom", "Flip Stamp &Top to Bottom", "flip-top-bottom",
                                   [&box] { box.setStamp(flippedTopBottom(box.stamp())); }));
        m_keys->add(Qt::Key_Z,
                    add("map.turn", "T&urn Stamp", "turn", [&box] { box.setStamp(turnedClockwise(box.stamp())); }));
        m_menu->addSeparator();
        QAction* cells = addLooking("map.cells", "Show &Cells", "view-grid");
        QAction* flag = addLooking("map.showFlag", "Show the Fla&g", "map-flag");
        QObject::connect(cells, &QAction::toggled, &m_canvas, &MapCanvas::setShowsCells);
        QObject::connect(flag, &QAction::toggled, &m_canvas, &MapCanvas::setShowsFlag);
        cells->setCheckable(true);
        flag->setCheckable(true);
        cells->setChecked(true);
    }

    void addWholeMapCommands() {
        MapSession& session = m_session;
        TileBox& box = m_box;
        const auto hasTiles = [&box] { return box.tileset() && !box.chosenTiles().empty(); };
        addLooking("map.openInEditor", "&Open in Its Editor", "open", [&session] {
            if (const Asset* asset = session.workspace().project().find(session.workspace().view().shownMap()))
                openInItsEditor(session.shell(), asset->path, asset->inputs);
        });
        add(
            "map.resize", "Map &Size…", "canvas-size", [&session] { askMapSize(session); },
            [&session] { return !session.level().infinite; });
        add("map.addTileset", "&Add Tileset…", "add", [&session, &box] { askTilesetToAdd(session, box); });
        add(
            "map.terrain", "&Terrain from the Chosen Tiles…", "map-terrain",
            [&session, &box] { askTerrainOfChosenTiles(session, box); }, hasTiles);
        add(
            "map.drawTile", "D&raw on the Chosen Tile", "pencil", [&session, &box] { drawOnChosenTile(session, box); },
            hasTiles);
    }

    void addLayerCommands() {
        MapSession& session = m_session;
        add("map.addTileLayer", "Add T&ile Layer", "map",
            [&session] { addLayerAbove(session, MapLayer::Kind::Tiles); });
        add("map.addObjectLayer", "Add O&bject Layer", "map-object",
            [&session] { addLayerAbove(session, MapLayer::Kind::Objects); });
        for (const int step : {1, -1}) {
            add(
                step > 0 ? CommandId("map.layerUp") : CommandId("map.layerDown"),
                step > 0 ? "Move Layer &Up" : "Move Layer Do&wn", step > 0 ? "item-forward" : "item-back",
                [&session, step] { swapSelectedLayer(session, step); },
                [&session, step] { return canSwapLayer(*session.map(), session.layer().value_or(0), step); });
        }
        const auto remove = [&session] {
            session.edit("Delete layer", paintingAspects, [&](const Project& project, const EditableMap& map) {
                return deleteLayer(project, map, session.layer().value_or(0));
            });
        };
        add("map.deleteLayer", "Delete &Layer", "trash", remove, [&session] { return session.layer().has_value(); });
    }

    void addObjectCommands() {
        MapSession& session = m_session;
        const auto isSelected = [&session] { return session.object() != nullptr; };
        const auto duplicate = [&session] {
            const ObjectPlace place = session.objectPlace().value_or(ObjectPlace());
            const ObjectPlace copy{place.layer, session.level().layers[place.layer].objects.size()};
            if (session.edit("Duplicate object", Aspect::Boxes, [&](const Project& project, const EditableMap& map) {
                    return duplicateObject(project, map, place, {map.level().grid.width, 0});
                }))
                session.selectObject(copy);
        };
        const auto remove = [&session] {
            const ObjectPlace place = session.objectPlace().value_or(ObjectPlace());
            if (session.edit("Delete object", Aspect::Boxes, [&](const Project& project, const EditableMap& map) {
                    return deleteObject(project, map, place);
                }))
                session.selectObject({});
        };
        m_keys->add(Qt::CTRL | Qt::Key_D,
                    add("map.duplicateObject", "Du&plicate Object", "copy", duplicate, isSelected));
        add("map.deleteObject", "&Delete Object", "trash", remove, isSelected);
    }

    MapSession& m_session;
    TileBox& m_box;
    MapCanvas& m_canvas;
    MapKeys* m_keys;
    QMenu* m_menu = nullptr;
};

} // namespace

void addMapCommands(MapSession& session, TileBox& box, MapCanvas& canvas) {
    MapMenu(session, box, canvas).addAll();
}

} // namespace wolf
