#pragma once

#include "core/model/converted.h"

#include <QWidget>

namespace wolf {

class FrameStrip;
class Player;
class ViewState;

/// The named clips as bars above the frames that they show. A click shows one.
class ClipBars : public QWidget {
    Q_OBJECT

public:
    ClipBars(Player& player, const ViewState& view, const FrameStrip& frames);

    /// From the clip's lowest frame to its highest. Empty for a clip that found no room.
    QRect barOf(int clip) const;

signals:
    void clicked();
    void doubleClicked();

protected:
    void paintEvent(QPaintEvent* event) override;
    void mousePressEvent(QMouseEvent* event) override;
    void mouseDoubleClickEvent(QMouseEvent* event) override;

private:
    struct Bar {
        QString name;
        std::vector<int> frames; ///< each once, in rising order
        int lane = -1;
    };

    void layOut();
    int clipAt(QPoint point) const;

    Player& m_player;
    const ViewState& m_view;
    const FrameStrip& m_frames;
    std::vector<Bar> m_bars; ///< by clip
};

} // namespace wolf
