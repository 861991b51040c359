#include "app/features/maps/map_panels.h"
#include "app/widgets/images.h"
#include "app/widgets/pixel_view.h"
#include "app/workspace/tick_clock.h"
#include "app/workspace/workspace.h"
#include "core/kinds/map/map_product.h"
#include "core/scenes/staged_map.h"

namespace wolf {
namespace {

class MapGameView : public PixelView {
public:
    explicit MapGameView(MapSession& session) : m_session(session), m_clock(session.workspace().document()) {
        setObjectName("map.game");
        setAccessibleName("What the screen's frame holds, as the game draws it");
        setToolTip(accessibleName());
        connect(&session, &MapSession::changed, this, &MapGameView::stage);
        connect(&session, &MapSession::screenMoved, this, &MapGameView::stage);
        connect(&session.workspace().builds(), &Builds::assetsBuilt, this, &MapGameView::stage);
        connect(&m_clock, &TickClock::passed, this, [this](std::int64_t ticks) {
            m_tick += ticks;
            draw();
        });
    }

    QSize sizeHint() const override { return {240, 170}; }

protected:
    void showEvent(QShowEvent* /*event*/) override { stage(); }
    void hideEvent(QHideEvent* /*event*/) override { m_clock.stop(); }
    void resizeEvent(QResizeEvent* /*event*/) override { stage(); }

private:
    void stage() {
        const Workspace& workspace = m_session.workspace();
        const BuiltAsset* built =
            m_session.map() && isVisible() ? workspace.builds().built(m_session.map()->id) : nullptr;
        const auto product = built ? std::dynamic_pointer_cast<const MapProduct>(built->product) : nullptr;
        const auto level = static_cast<std::size_t>(m_session.shownLevel());
        m_map.reset();
        if (product && level < product->map.levels.size())
            m_map = {product, level, {m_session.screen().x, m_session.screen().y}};
        PlayLength length(workspace.project().device);
        if (m_map)
            m_map->addTo(length, workspace.project().device);
        if (length.ticks() == 1)
            m_clock.stop();
        else if (!m_clock.isRunning())
            m_clock.start();
        draw();
    }

    void draw() {
        if (!m_map)
            return setImage({});
        const Device& device = m_session.workspace().project().device;
        FrameBuffer buffer(device.screen, m_map->level().background.value_or(0));
        for (const bool inFront : {false, true})
            m_map->draw(buffer, device, m_tick, inFront);
        // A screen that is larger than the panel is shrunk, since the map beside it shows the exact pixels.
        const QImage whole = imageOf(screenPicture(buffer));
        const QSize room = size() * devicePixelRatioF();
        const bool fits = whole.size().boundedTo(room) == whole.size();
        setImage(fits ? whole : whole.scaled(room, Qt::KeepAspectRatio, Qt::SmoothTransformation));
    }

    MapSession& m_session;
    TickClock m_clock;
    std::int64_t m_tick = 0;
    std::optional<StagedMap> m_map;
};

} // namespace

QWidget* makeGameView(MapSession& session) {
    return new MapGameView(session);
}

} // namespace wolf
