#include "app/features/maps/map_panels.h"
#include "app/shell/shell.h"
#include "app/widgets/controls.h"
#include "app/widgets/tile_picker.h"
#include "core/changes/maps/tileset_edits.h"
#include "core/kinds/map/map_flags.h"

#include <QAction>
#include <QCheckBox>
#include <QComboBox>
#include <QLineEdit>
#include <QToolButton>
#include <QVBoxLayout>

#include <algorithm>

namespace wolf {
namespace {

class MapTiles : public QWidget {
public:
    MapTiles(MapSession& session, TileBox& box) : m_session(session), m_box(box) {
        m_picker->setChoosesBlocks(true);
        m_picker->setMinimumHeight(32);
        m_flag->setEditable(true);
        m_flag->setInsertPolicy(QComboBox::NoInsert);
        m_flag->setToolTip("A flag of tiles, which the game can ask for. Type any name.");
        m_hasFlag->setObjectName("map.hasFlag");
        m_hasFlag->setToolTip("Whether the chosen tiles have this flag, in every map");
        Shell& shell = session.shell();
        auto* above = new QHBoxLayout;
        above->addWidget(m_tileset, 1);
        above->addWidget(actionButton(shell.command("map.addTileset")));
        above->addWidget(actionButton(shell.command("map.drawTile")));
        above->addWidget(actionButton(shell.command("map.terrain")));
        auto* below = new QHBoxLayout;
        below->addWidget(m_hasFlag);
        below->addWidget(m_flag, 1);
        below->addWidget(actionButton(shell.command("map.showFlag")));
        auto* column = new QVBoxLayout(this);
        column->setContentsMargins(6, 2, 6, 4);
        column->setSpacing(3);
        column->addLayout(above);
        column->addWidget(m_picker, 1);
        column->addLayout(below);

        connect(m_tileset, &QComboBox::activated, &box,
                [&box](int row) { box.showTileset(static_cast<std::size_t>(row)); });
        connect(m_picker, &TilePicker::blockChosen, this, &MapTiles::choose);
        connect(m_flag, &QComboBox::editTextChanged, &box,
                [&box](const QString& text) { box.setFlag(text.trimmed()); });
        connect(m_hasFlag, &QCheckBox::clicked, this, &MapTiles::markTiles);
        connect(&box, &TileBox::sheetChanged, this, &MapTiles::showSheet);
        connect(&box, &TileBox::changed, this, &MapTiles::showChoice);
        connect(&session, &MapSession::changed, this, &MapTiles::showChoice);
    }

private:
    void choose(Rect area) {
        m_box.choose(area);
        const Shell& shell = m_session.shell();
        if (!shell.command("map.rectangle")->isChecked() && !shell.command("map.fill")->isChecked())
            shell.command("map.brush")->trigger();
    }

    std::size_t countWithFlag(const std::vector<int>& tiles) const {
        return static_cast<std::size_t>(std::ranges::count_if(
            tiles, [this](int tile) { return hasTileFlag(*m_box.tileset(), tile, m_box.flag()); }));
    }

    void markTiles() {
        const std::vector<int> tiles = m_box.chosenTiles();
        const bool isSet = countWithFlag(tiles) < tiles.size();
        m_session.edit(isSet ? "Set flag" : "Clear flag", Aspect::Boxes,
                       [&](const Project& project, const EditableMap& map) {
                           return setTileFlag(project, map, m_box.tilesetPosition(), tiles, m_box.flag(), isSet);
                       });
    }

    void showSheet() {
        const TileBox::Sheet& sheet = m_box.sheet();
        m_picker->setSheet(sheet.image, sheet.tile, static_cast<int>(sheet.numbers.size()));
        if (!m_session.map())
            return;
        QStringList names;
        std::ranges::transform(m_session.map()->read.tilesets, std::back_inserter(names), &MapTileset::name);
        setItems(*m_tileset, names);
        m_tileset->setCurrentIndex(static_cast<int>(m_box.tilesetPosition()));
        QStringList flags = QStringList("solid") + declaredFlags(m_session.map()->read);
        flags.removeDuplicates();
        const QSignalBlocker blocker(m_flag);
        setItems(*m_flag, flags);
        m_flag->setEditText(m_box.flag());
    }

    void showChoice() {
        const std::vector<int> tiles = m_box.tileset() ? m_box.chosenTiles() : std::vector<int>();
        const std::size_t marked = countWithFlag(tiles);
        m_hasFlag->setEnabled(!tiles.empty() && !m_box.flag().isEmpty());
        m_hasFlag->setCheckState(marked == 0             ? Qt::Unchecked
                                 : marked < tiles.size() ? Qt::PartiallyChecked
                                                         : Qt::Checked);
        m_picker->setBlock(m_box.terrain() ? Rect{} : m_box.chosenArea());
        std::vector<int> places;
        const std::vector<int>& numbers = m_box.sheet().numbers;
        for (int at = 0; at < std::ssize(numbers) && m_box.tileset(); ++at) {
            if (hasTileFlag(*m_box.tileset(), numbers[at], m_box.flag()))
                places.push_back(at);
        }
        m_picker->setMarked(std::move(places));
    }

    MapSession& m_session;
    TileBox& m_box;
    QComboBox* m_tileset = calmComboBox("map.tileset", "Tileset");
    TilePicker* m_picker = new TilePicker("map.tiles");
    QCheckBox* m_hasFlag = new QCheckBox("Flag:");
    QComboBox* m_flag = calmComboBox("map.flag", "Flag");
};

} // namespace

QWidget* makeMapTiles(MapSession& session, TileBox& box) {
    return new MapTiles(session, box);
}

} // namespace wolf
