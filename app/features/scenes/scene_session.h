#pragma once

#include "app/workspace/tick_clock.h"
#include "core/changes/edit.h"
#include "core/scenes/placing.h"
#include "core/scenes/scene_problems.h"

namespace wolf {

class Shell;
class Workspace;

/// The scene that is shown: its stage, its clock, the selected item, and the edits of its items.
class SceneSession : public QObject {
    Q_OBJECT

public:
    explicit SceneSession(Shell& shell);

    Shell& shell() const { return m_shell; }
    Workspace& workspace() const;
    const SceneFile& file() const { return m_file; }
    const SceneArt& art() const;

    void show(const QString& name);
    const QString& shownName() const;
    /// With what is being tried out. None while its workspace is out of sight.
    const Scene* scene() const { return m_scene ? &*m_scene : nullptr; }
    const Stage& stage() const { return m_stage; }
    const std::vector<SceneFault>& faults() const { return m_faults; }

    /// Ticks since all clips and effects began. With something that plays once, they all begin again after it.
    std::int64_t tick() const;
    void setTick(std::int64_t tick);
    bool isPlaying() const { return m_playing; }
    void setPlaying(bool playing);

    /// A position among the items, or -1.
    int selected() const { return m_selected; }
    const Actor* selectedActor() const;
    void select(int item);
    /// Whether the selected item is one tile of a tileset.
    bool hasTilesSelected() const {
        return selectedActor() && selectedActor()->figure.hasTiles() && !selectedActor()->item.floor;
    }

    int snap() const { return m_snap; }
    void setSnap(int snap) { m_snap = snap; }
    /// The tile that the selected item shows.
    int tile() const;
    void chooseTile(int tile);

    /// Shows the selected item so, and edits no file before keepTryOut().
    void tryOut(const SceneItem& item);
    void tryOutCamera(Point camera);
    void keepTryOut(const QString& label);
    void dropTryOut();

    void change(const QString& label, const std::function<void(SceneItem&)>& change);
    /// Around a pixel of the screen. A background goes to the back.
    void add(std::vector<SceneItem> items, Point pixel);
    void duplicate();
    void remove();
    void reorder(int to);
    /// Any other edit of wolfasset.toml.
    bool edit(const QString& label, const std::function<Edit(const Project&)>& change);

signals:
    /// Anything but the tick.
    void changed();
    void ticked();
    /// The items are no longer those that a drag began with.
    void itemsReplaced();

private:
    void readFile();
    void takeScene();
    void restage();
    void restageIfUsed(const QStringList& ids);

    Shell& m_shell;
    QByteArray m_bytes;
    SceneFile m_file;
    QString m_lastEdited;
    std::optional<Scene> m_scene;
    mutable std::optional<SceneArt> m_art;
    mutable QHash<QString, BuiltAsset> m_used; ///< by id, since the last change
    Stage m_stage;
    std::vector<SceneFault> m_faults;
    QTimer m_restaging; ///< gathers the signals of one edit
    TickClock m_clock;
    std::int64_t m_tick = 0;
    bool m_playing = true;
    int m_selected = -1;
    int m_snap = snapToEdges;
};

} // namespace wolf
