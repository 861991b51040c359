#pragma once

#include "core/changes/layers/layered_file.h"
#include "core/layers/cel_ops.h"

#include <QObject>

namespace wolf {

class Shell;

/// The current asset's layers, and the way to edit them. The current layer and frame are the view's.
class LayerSession : public QObject {
    Q_OBJECT

public:
    /// It gives the layer to go to afterwards.
    using Change = std::function<int(aseprite::Sprite&)>;
    /// What an edit means for the export.
    enum class Look { Stays, Changes };

    explicit LayerSession(Shell& shell);

    Shell& shell() const { return m_shell; }
    /// Null unless the current asset's file has layers.
    const aseprite::Sprite* sprite() const { return m_sprite ? &*m_sprite : nullptr; }
    /// Whether the current asset has a picture without layers, which convert() may give some.
    bool isFlat() const;

    /// These need sprite(). Frames are those of the file.
    aseprite::CelPlace place() const;
    /// How many of the asset's frames are cut from one of the file's.
    int cellsPerFrame() const;
    bool isExported(int layer) const { return m_drawn[layer]; }
    void goTo(aseprite::CelPlace place);
    /// The frames from the current one to `frame` are then chosen, until the place changes.
    void chooseUpTo(int frame);
    std::vector<int> chosenFrames() const;

    /// One undo step. A flat picture becomes an Aseprite file in the same step, if the user agrees.
    bool edit(const QString& label, Look look, const Change& change);

    void toggle(int layer, aseprite::Layer::Flag flag);

signals:
    void changed();
    /// The timeline is to show this frame of the asset.
    void frameWanted(int frame);

private:
    void reload();
    bool convert(const QString& label, const Asset& asset, const SpriteChange& change);

    Shell& m_shell;
    std::pair<Asset, SnapshotFile> m_source;
    std::optional<aseprite::Sprite> m_sprite;
    std::vector<bool> m_drawn;
    std::optional<int> m_chosenEnd;
};

} // namespace wolf
