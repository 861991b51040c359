#include "app/features/maps/map_page.h"

#include "app/features/maps/map_commands.h"
#include "app/features/maps/map_panels.h"
#include "app/shell/shell.h"
#include "app/widgets/banner.h"
#include "app/widgets/controls.h"
#include "app/workspace/workspace.h"

#include <QComboBox>
#include <QGridLayout>
#include <QLabel>
#include <QToolBar>

namespace wolf {
namespace {

QString adviceOnTool(MapTool tool, bool hasTerrain) {
    switch (tool) {
    case MapTool::Brush:
    case MapTool::Rectangle:
    case MapTool::Fill:
        return hasTerrain ? "The terrain picks its own edges. The right button erases."
                          : "The right button erases, and Alt picks tiles from the map.";
    case MapTool::Eraser:
        return "Drag to empty cells of the selected layer.";
    case MapTool::Pick:
        return "Drag over tiles of the selected layer to paint with them.";
    case MapTool::Select:
        return "Drag an object, or its corner. With Ctrl it does not snap.";
    case MapTool::Place:
        return "Click to place a point, or drag a rectangle.";
    case MapTool::Screen:
        break;
    }
    return "Drag the screen's frame. With any other tool, drag it by its tab.";
}

class MapPage : public QWidget {
public:
    MapPage(MapSession& session, TileBox& box, MapCanvas* canvas) : m_session(session), m_box(box), m_canvas(canvas) {
        Shell& shell = session.shell();
        QToolBar* tools = optionBar("Map tools");
        tools->setOrientation(Qt::Vertical);
        addButtons(*tools, {"map.brush", "map.eraser", "map.rectangle", "map.fill", "map.pick"});
        addButtons(*tools, {"map.select", "map.place", "map.screen"});
        QToolBar* options = optionBar("Map options");
        m_levelItem = options->addWidget(m_level);
        m_terrainItem = options->addWidget(m_terrain);
        m_level->setFixedWidth(170);
        m_terrain->setFixedWidth(150);
        addButtons(*options, {"map.flipLeftRight", "map.flipTopBottom", "map.turn"});
        addButtons(*options, {"map.cells", "map.resize", "map.openInEditor"});
        m_banner->setObjectName("map.banner");
        m_banner->addButton("map.banner.open", "Open in Its Editor",
                            [&shell] { shell.command("map.openInEditor")->trigger(); });
        m_place->setAlignment(Qt::AlignRight | Qt::AlignVCenter);
        m_place->setSizePolicy(QSizePolicy::Fixed, QSizePolicy::Preferred);
        m_place->setFixedWidth(fontMetrics().horizontalAdvance("cell 10000, 10000   12800% "));
        auto* foot = new QHBoxLayout;
        foot->setContentsMargins(4, 3, 6, 3);
        foot->addWidget(m_advice, 1);
        foot->addWidget(m_place);

        auto* grid = new QGridLayout(this);
        grid->setContentsMargins({});
        grid->setSpacing(0);
        grid->addWidget(tools, 0, 0, 4, 1);
        grid->addWidget(options, 0, 1);
        grid->addWidget(m_banner, 1, 1);
        grid->addWidget(canvas, 2, 1);
        grid->addLayout(foot, 3, 1);
        grid->setRowStretch(2, 1);
        grid->setColumnStretch(1, 1);
        setFocusProxy(canvas);

        connect(m_level, &QComboBox::activated, &session, &MapSession::showLevel);
        connect(m_terrain, &QComboBox::activated, &box,
                [this](int row) { m_box.chooseTerrain(row > 0 ? m_terrain->itemText(row) : QString()); });
        connect(&session, &MapSession::changed, this, &MapPage::showState);
        connect(&box, &TileBox::changed, this, &MapPage::showState);
        connect(canvas, &MapCanvas::toolChanged, this, &MapPage::showState);
        connect(canvas, &MapCanvas::drawn, this, &MapPage::showBanner, Qt::QueuedConnection);
        connect(canvas, &PixelView::hoverChanged, this, &MapPage::showPlace);
        connect(canvas, &PixelView::zoomChanged, this, &MapPage::showPlace);
    }

private:
    void addButtons(QToolBar& bar, const CommandIds& ids) const {
        if (!bar.actions().isEmpty())
            bar.addSeparator();
        for (const CommandId id : ids) {
            QAction* action = m_session.shell().command(id);
            bar.addAction(action);
            bar.widgetForAction(action)->setObjectName(id.name() + ".button");
        }
    }

    void showBanner() {
        QString text = m_session.fault();
        if (const EditableMap* map = m_session.map()) {
            text = !text.isEmpty() ? text : !map->whyFixed.isEmpty() ? map->whyFixed : m_box.sheet().fault;
            text = text.isEmpty() ? text : sentence(text);
        }
        // The canvas must not change its size under a stroke.
        if (!m_canvas->isDragging() && std::exchange(m_bannerText, text) != text)
            m_banner->setText(text);
    }

    void showPlace() {
        const std::optional<Point> hovered = m_session.map() ? m_canvas->hoveredPixel() : std::nullopt;
        const Point cell =
            hovered ? cellUnder({.grid = m_session.level().grid}, m_canvas->mapPixelOf(*hovered)) : Point();
        m_place->setText((hovered ? QString("cell %1, %2   ").arg(cell.x).arg(cell.y) : QString()) +
                         QString::number(m_canvas->zoom() * 100) + '%');
    }

    void showState() {
        if (!m_session.isShown())
            return;
        showBanner();
        showPlace();
        setItems(*m_level, m_session.levelNames());
        m_level->setCurrentIndex(m_session.shownLevel());
        m_levelItem->setVisible(m_session.levelNames().size() > 1);
        QStringList names{"Chosen tiles"};
        std::ranges::transform(m_box.terrains(), std::back_inserter(names), &TileBox::NamedBrush::name);
        setItems(*m_terrain, names);
        m_terrain->setCurrentIndex(m_box.terrain() ? static_cast<int>(m_box.terrain() - m_box.terrains().data()) + 1
                                                   : 0);
        m_terrainItem->setVisible(names.size() > 1);
        m_advice->setText(m_session.isEditable() ? adviceOnTool(m_canvas->tool(), m_box.terrain() != nullptr)
                                                 : QString("Each save in its editor shows here."));
    }

    MapSession& m_session;
    TileBox& m_box;
    MapCanvas* m_canvas;
    QComboBox* m_level = calmComboBox("map.level", "Level");
    QComboBox* m_terrain = calmComboBox("map.paintWith", "Paint with");
    QAction* m_levelItem = nullptr;
    QAction* m_terrainItem = nullptr;
    Banner* m_banner = new Banner(Tone::Accent);
    QString m_bannerText;
    QLabel* m_advice = mutedLabel("map.advice");
    QLabel* m_place = mutedLabel("map.place.label");
};

} // namespace

void installMaps(Shell& shell) {
    auto* session = new MapSession(shell);
    session->setParent(&shell);
    auto* box = new TileBox(*session);
    box->setParent(session);
    auto* canvas = new MapCanvas(*session, *box);
    addMapCommands(*session, *box, *canvas);
    shell.addPage("scene", new MapPage(*session, *box, canvas), [session] { return session->isShown(); });

    const auto isRead = [session] { return session->map() != nullptr; };
    shell.addInspectorPage({"mapLayers", "Layers", {"scene"}, isRead, true}, makeLayerPanel(*session));
    shell.addInspectorPage({"mapProperties", "Properties", {"scene"}, isRead}, makePropertyPanel(*session));
    shell.addDock(DockPlace::LeftBottom, {"mapScreen", "Screen", {"scene"}, isRead}, makeGameView(*session));
    shell.addDock(DockPlace::RightBottom,
                  {"mapTiles", "Map Tiles", {"scene"}, [session] { return session->isEditable(); }},
                  makeMapTiles(*session, *box));

    // The inspector follows what is selected on the map, but stays where it is while its own list is used.
    QObject::connect(session, &MapSession::changed, canvas, [&shell, session, canvas, had = false]() mutable {
        const bool has = session->object() != nullptr;
        if (std::exchange(had, has) != has && session->map() && canvas->hasFocus())
            shell.showDock(has ? DockId("mapProperties") : DockId("mapLayers"));
    });
    // A map has nothing to show in the Sprite workspace, nor a sprite beside a map.
    const ViewState& view = shell.workspace().view();
    QObject::connect(&view, &ViewState::currentAssetChanged, session, [&shell, &view, session] {
        if (view.currentAsset() && (shell.currentView() == "sprite" || session->isShown()))
            shell.showCurrentAsset();
    });
}

} // namespace wolf
