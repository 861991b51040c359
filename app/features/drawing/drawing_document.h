#pragma once

#include "app/workspace/job.h"
#include "core/changes/drawing/drawing_edits.h"

#include <QObject>

#include <set>

namespace wolf {

class Shell;

/// The current asset's frames as the tools see them: of a file with layers, the cels of the current one.
/// It is only a decoded copy: every change goes through the workspace
/// at once, and the frame is the view's.
class DrawingDocument : public QObject {
    Q_OBJECT

public:
    explicit DrawingDocument(Shell& shell);

    /// The file is decoded only while a drawing tool is in hand, or after open(), so that browsing stays quick.
    void setToolInHand(bool inHand);
    /// Whether a command may try open().
    bool mayOpen() const;
    /// For a command that is given with another tool in hand. It lasts until another asset is current. Returns
    /// editable().
    bool open();

    /// False until it is decoded, and for an asset that cannot be drawn on.
    bool editable() const { return m_drawing.has_value(); }
    /// Why its file cannot be drawn on.
    const QString& fault() const { return m_fault; }
    const QString& id() const { return m_source.asset.id; }
    const Colouring& colouring() const { return m_colouring; }

    /// How wide and high the canvas may become.
    int mostSide() const;

    /// These need editable().
    const Strip& strip() const { return m_drawing->strip; }
    const Picture& frame() const { return strip().frames[frameNumber()]; }
    int frameNumber() const;
    const Drawing& drawing() const { return *m_drawing; }
    /// Why the current layer cannot be painted, although the frames and the canvas can be edited. As a rule empty.
    QString lock() const { return m_drawing->layered ? m_drawing->layered->whyNotPaintable() : QString(); }
    /// The frames that are picked in the timeline, or else the current one; in rising order.
    std::vector<int> chosenFrames() const;
    /// distinctColours() of each frame, with all of its layers.
    const Strip& colours() const { return m_colours; }

    /// One undo step. Asks first when the file would lose something. Returns whether the edit was made.
    bool commit(const QString& label, const Strip& strip);
    bool commitFrame(const QString& label, const Picture& picture);

signals:
    /// frame() is now another picture. changed() follows.
    void frameReplaced();
    void changed();

private:
    /// All that the strip is decoded from.
    struct Source {
        Asset asset;
        std::map<QString, SnapshotFile> files;
        bool settingsKnown = true;
        std::optional<int> layer;

        bool operator==(const Source&) const = default;
    };

    void reload();
    void decode();
    void countColours();
    void adoptPainted(int number, const FileChanges& changes);
    /// Says why, if the current layer cannot be painted.
    bool refusesPaint() const;
    bool confirm(const std::vector<QString>& losses);

    Shell& m_shell;
    bool m_toolInHand = false;
    QString m_opened; ///< the asset that open() was called for
    Source m_source;
    std::optional<Drawing> m_drawing;
    Strip m_colours;
    std::vector<std::shared_ptr<const Picture>> m_counted; ///< with layers: the pictures that m_colours is of
    Colouring m_colouring;
    QString m_fault;
    std::set<QString> m_acceptedLosses; ///< for this asset
    Job m_drafting;                     ///< so that the first stroke need not wait for the draft
};

} // namespace wolf
