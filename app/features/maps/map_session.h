#pragma once

#include "app/features/maps/map_pictures.h"
#include "core/changes/maps/object_edits.h"
#include "core/model/aspect.h"

#include <QObject>

namespace wolf {

class Shell;
class Workspace;

/// The map that the Scene workspace shows: its picture, what is selected in it, and its edits.
class MapSession : public QObject {
    Q_OBJECT

public:
    using Change = std::function<FileChanges(const Project& project, const EditableMap& map)>;

    explicit MapSession(Shell& shell);

    Shell& shell() const { return m_shell; }
    Workspace& workspace() const;

    /// Whether a map is in sight, even one that cannot be read.
    bool isShown() const;
    /// Null while none is in sight, and when it cannot be read. It has only the level that is shown.
    const EditableMap* map() const { return m_map && isShown() ? &*m_map : nullptr; }
    bool isEditable() const { return map() && m_map->whyFixed.isEmpty(); }
    /// These need a map.
    const MapLevel& level() const { return m_map->level(); }
    const MapPainter& painter() const { return *m_painter; }
    std::vector<MapSquares::Square> squaresWithin(Rect pixels);
    /// Why the map, or a part of it, cannot be shown.
    QString fault() const { return m_map ? m_squares.fault() : m_fault; }

    /// Those of an LDtk project.
    const QStringList& levelNames() const { return m_levelNames; }
    int shownLevel() const { return m_level; }
    void showLevel(int level);

    /// The pixels that the game's screen shows.
    Rect screen() const;
    void moveScreen(Point corner);

    /// None in a map without layers.
    std::optional<std::size_t> layer() const;
    void selectLayer(std::size_t layer);
    /// Selects a layer of this kind, unless one is: the one that was selected last, or else the topmost that shows.
    bool selectLayerOfKind(MapLayer::Kind kind);
    std::optional<ObjectPlace> objectPlace() const;
    const MapObject* object() const;
    void selectObject(std::optional<ObjectPlace> place);

    /// Changes cells of the selected layer in the picture alone, until keepStroke(). Returns what takes that back.
    CellChanges paint(const CellChanges& changes);
    void keepStroke(const QString& label);
    void dropStroke();

    /// Any other edit of the map. It means these aspects of each map that reads the files which it changes.
    bool edit(const QString& label, Aspects meant, const Change& change);

signals:
    /// Another map is shown, or the files of this one have changed in another way than by keepStroke().
    void reloaded();
    /// After reloaded(), and when the selection has changed.
    void changed();
    void painted();
    void screenMoved();

private:
    struct Stroke {
        std::size_t layer;
        MapLayer before;
        Rect bounds;
    };

    void follow();
    void read(const Asset& asset);
    void startWith(const Asset& asset);

    Shell& m_shell;
    QString m_id;
    ProjectSnapshot m_texts; ///< the files that m_map was read from
    std::optional<EditableMap> m_map;
    std::optional<MapPainter> m_painter;
    MapSquares m_squares;
    QString m_fault;
    bool m_wasShown = false;
    QStringList m_levelNames;
    int m_level = 0;
    Point m_camera;
    std::size_t m_layer = 0;
    std::map<MapLayer::Kind, std::size_t> m_lastLayers;
    std::optional<std::size_t> m_object;
    std::optional<Stroke> m_stroke;
};

/// What painting, and changing the layers, mean to change.
constexpr Aspects paintingAspects = Aspect::Pixels | Aspect::Boxes;

} // namespace wolf
