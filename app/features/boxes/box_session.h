#pragma once

#include "core/changes/edit.h"
#include "core/model/artwork.h"
#include "core/project/project.h"

#include <QColor>
#include <QObject>

#include <functional>

namespace wolf {

class Shell;
class Workspace;

/// In the order of the lists that offer them.
constexpr BoxSetting::Kind boxKinds[] = {BoxSetting::Kind::Fixed, BoxSetting::Kind::ByFrame, BoxSetting::Kind::Auto,
                                         BoxSetting::Kind::Slice};

struct ShownBox {
    BoxSetting setting;
    QColor colour;
    std::vector<Rect> areas; ///< one for each frame; empty where there is none
};

/// The current asset's boxes while their tool is in hand, the selected one, and the edits of them.
class BoxSession : public QObject {
    Q_OBJECT

public:
    explicit BoxSession(Shell& shell);

    Workspace& workspace() const;
    void setActive(bool active);
    /// None unless it is active, and for an asset that cannot have boxes.
    const Artwork* artwork() const { return m_artwork.get(); }
    int frame() const;
    const std::vector<ShownBox>& boxes() const { return m_boxes; }
    const ShownBox* selected() const;
    /// Where the selected box lies in this frame, and where it last did before.
    Rect area() const;
    Rect earlierArea() const;
    void select(const QString& name);

    /// Asks for its name and kind.
    void add(std::optional<Rect> drawn);
    bool hasSlicesToAdd() const;
    void addSlices();
    void rename();
    void remove();
    /// An empty one takes the box out of this frame.
    void setArea(Rect area);
    /// In the order of `boxKinds`. A slice is offered when the file has one, or can get one.
    QStringList kindNames() const;
    void setKind(BoxSetting::Kind kind);

signals:
    void changed();

private:
    using Change = std::function<FileChanges(const Project&, const Asset&)>;

    void reload();
    FileChanges tried(const QString& id, const Change& change) const;
    bool edit(const QString& label, const QString& id, const Change& change);
    void put(const QString& label, const std::vector<BoxSetting>& boxes);

    Shell& m_shell;
    std::shared_ptr<const Artwork> m_artwork;
    std::vector<ShownBox> m_boxes;
    QString m_selected;
    bool m_active = false;
};

} // namespace wolf
