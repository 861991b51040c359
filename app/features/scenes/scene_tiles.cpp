#include "app/features/scenes/scene_tiles.h"

#include "app/features/scenes/scene_session.h"
#include "app/widgets/tile_picker.h"
#include "app/workspace/dragged_items.h"
#include "app/workspace/uncut_picture.h"
#include "app/workspace/workspace.h"

#include <QDrag>

namespace wolf {
namespace {

class SceneTiles : public TilePicker {
public:
    explicit SceneTiles(SceneSession& session)
        : TilePicker("scene.tiles"), m_session(session), m_loading(session.workspace().document()) {
        connect(this, &TilePicker::chosen, &session, &SceneSession::chooseTile);
        connect(this, &TilePicker::dragged, this, [this](int tile) {
            auto* drag = new QDrag(this);
            drag->setMimeData(draggedItems({{.sprite = m_figure.symbol.name, .tile = tile}}));
            drag->exec(Qt::CopyAction);
        });
        connect(&session, &SceneSession::changed, this, &SceneTiles::showTiles);
    }

private:
    void showTiles() {
        setCurrent(m_session.tile());
        const Figure figure = m_session.hasTilesSelected() ? m_session.selectedActor()->figure : Figure();
        const Figure before = std::exchange(m_figure, figure);
        if (before.art == figure.art)
            return;
        const Project& project = m_session.workspace().project();
        const Asset* asset = project.find(figure.id);
        setTiles(asset && before.id == figure.id ? figure.art : nullptr, m_columns);
        if (asset && figure.art)
            fetchColumnsOfSheet(m_loading, project, *asset,
                                [this](int columns) { setTiles(m_figure.art, m_columns = columns); });
    }

    SceneSession& m_session;
    Figure m_figure;
    int m_columns = 0;
    Job m_loading;
};

} // namespace

QWidget* makeSceneTiles(SceneSession& session) {
    return new SceneTiles(session);
}

} // namespace wolf
