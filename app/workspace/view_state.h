#pragma once

#include "app/workspace/shown_effect.h"
#include "core/changes/edit.h"
#include "core/edit/colouring.h"
#include "core/pipeline/build.h"

#include <QObject>
#include <QStringList>

#include <set>

namespace wolf {

class Builds;
class Document;

/// What the user looks at. It is the one owner of the selection, the clip, the frame, the slot, the paint
/// and the effect.
class ViewState : public QObject {
    Q_OBJECT

public:
    ViewState(const Document& document, Builds& builds);

    const QStringList& selection() const { return m_selection; }
    /// `current` joins the selection; when empty it is the first of `ids`.
    void select(QStringList ids, QString current = {});
    const QString& currentId() const { return m_current; }
    const Asset* currentAsset() const;
    /// Rebuilt before apply() returns, unless that would take longer than a frame. Empty with no current asset.
    const BuiltAsset& currentBuilt() const { return m_currentBuilt; }

    /// An index into ConvertedAsset::clips; 0 when there are none. Setting it goes to the clip's first frame.
    int currentClip() const { return m_clip; }
    void setCurrentClip(int clip);
    /// A frame number of the source, always within the current artwork.
    int currentFrame() const;
    /// Returns the current frame among `count` frames, for a caller whose count is newer than the last build's, as
    /// after adding a frame.
    int frameAmong(std::size_t count) const;
    void setCurrentFrame(int frame);
    /// The chosen layer of the current asset's file. Each file remembers its own. Nothing until one is chosen, and it
    /// may lie past the last layer.
    std::optional<int> currentLayer() const;
    void setCurrentLayer(int layer);
    /// The frames that are picked in the timeline, for commands to act on. Empty when only the current one is meant.
    const std::set<int>& pickedFrames() const { return m_pickedFrames; }
    void pickFrames(std::set<int> frames);
    /// The clip that a frame is seen in: the current one, or else the first that shows it. Null when none does.
    const Clip* clipShowing(int frame) const;
    /// While a drag on the canvas lasts, nothing changes the frame under it.
    void holdFrame(bool held);
    bool isFrameHeld() const { return m_frameHeld; }

    /// The name of the scene that the Scene workspace shows.
    const QString& shownScene() const { return m_scene; }
    void showScene(const QString& name);
    /// The id of the map that it shows in the scene's place, if any. Selecting a map shows it.
    const QString& shownMap() const { return m_map; }

    ShownEffect& effect() { return m_effect; }
    const ShownEffect& effect() const { return m_effect; }
    /// A frame of the current asset, or of another conversion of it, under that effect.
    Picture shownPicture(const ConvertedAsset& converted, int frame) const;
    /// The effect that the current asset is drawn under, if any.
    std::optional<EffectColours> currentEffect() const;

    /// The name of the palette in the inspector; empty for the current asset's own. It follows the current asset's
    /// palette when the asset or its setting changes, and follows a rename.
    const QString& inspectedPalette() const { return m_palette; }
    void inspectPalette(const QString& name);
    /// Slots of the inspected palette; -1 is none.
    int selectedSlot() const { return m_selectedSlot; }
    void selectSlot(int slot);
    /// The selected slots in the order of choosing; the last is selectedSlot(). Choosing another slot or palette leaves
    /// a single slot selected.
    QList<int> selectedSlots() const;
    void selectSlots(QList<int> chosen);
    int hoveredSlot() const { return m_hoveredSlot; }
    void hoverSlot(int slot);

    /// What the left button draws with.
    Paint paint() const { return m_paint; }
    void setPaint(Paint paint);

    /// While the colour picker's eyedropper is armed, a click on any canvas calls pickColour(), which disarms it.
    bool isPickingColour() const { return m_picking; }
    void setPickingColour(bool picking);
    void pickColour(wolf::Rgb colour);

signals:
    void selectionChanged();
    /// Another asset is the current one. currentBuiltChanged() follows.
    void currentAssetChanged();
    void currentBuiltChanged();
    void currentClipChanged();
    void currentFrameChanged();
    void currentLayerChanged();
    void pickedFramesChanged();
    void frameHeld();
    void shownSceneChanged();
    void shownMapChanged();
    void inspectedPaletteChanged();
    void selectedSlotChanged();
    /// This is emitted when selectSlots() changes the selected slots other than the last.
    void selectedSlotsChanged();
    void hoveredSlotChanged();
    void paintChanged();
    void pickingColourChanged();
    void colourPicked(wolf::Rgb colour);

private:
    void clear();
    void showMap(const QString& id);
    void takeSelection(QStringList ids, QString current);
    void follow(const Renames& renames);
    void showBuilt(const BuiltAsset& built);
    void followPalette(bool otherAsset);

    const Document& m_document;
    Builds& m_builds;
    ShownEffect m_effect{m_document};
    QString m_shown; ///< the asset of m_currentBuilt
    QStringList m_selection;
    QString m_current;
    BuiltAsset m_currentBuilt;
    int m_clip = 0;
    int m_frame = 0; ///< may lie past the artwork that is built so far
    std::set<int> m_pickedFrames;
    bool m_frameHeld = false;
    std::map<QString, int> m_layers; ///< by the file's path
    QString m_scene;
    QString m_map;
    Paint m_paint{1, opaque({})};
    QString m_palette;
    QString m_currentsPalette;
    int m_selectedSlot = -1;
    QList<int> m_alsoSelected;
    int m_hoveredSlot = -1;
    bool m_picking = false;
};

} // namespace wolf
