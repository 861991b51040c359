#pragma once

#include "core/base/diagnostic.h"
#include "core/model/picture.h"

#include <QByteArray>
#include <QStringList>

namespace wolf {

/// One named picture of an atlas.
struct AtlasEntry {
    QString name;               ///< as written, extension included
    Rect area;                  ///< on its page, as it lies there; empty for a blank picture
    Point offset;               ///< where the upright area lies on the canvas; what leaves the canvas is cut off
    Size canvas;                ///< the picture's size before it was trimmed
    int turns = 0;              ///< how many quarter turns clockwise it is stored with, from 0 to 3
    std::optional<Point> pivot; ///< a pixel, counted from the canvas's corner; it may lie outside
    int line = 0;
    int page = 0;
    bool premultiplied = false;        ///< the page's colours are multiplied by their alpha
    bool holdsSlices = false;          ///< it is the picture that the other entries are slices of
    std::optional<Diagnostic> problem; ///< an error, with no file; then only `name` and `line` count

    bool operator==(const AtlasEntry&) const = default;
};

struct AtlasAnimation {
    QString name;
    std::vector<int> steps; ///< positions among the entries

    bool operator==(const AtlasAnimation&) const = default;
};

struct Atlas {
    QString image; ///< the first page. A lone one may have no name, or a stale one
    std::vector<AtlasEntry> entries;
    QStringList pages;                      ///< all of its pictures, as written
    std::vector<AtlasAnimation> animations; ///< those that the format declares
    Diagnostics problems;                   ///< warnings, with no file

    bool operator==(const Atlas&) const = default;
};

/// A TextureAtlas, or nothing for other XML. Throws Failure, with the line, when it is broken, empty or too large.
std::optional<Atlas> readXmlAtlas(const QByteArray& bytes);

/// The frames of a JSON sheet or of Phaser's `textures`, of any sizes, or nothing for other JSON. Throws Failure as
/// readXmlAtlas does.
std::optional<Atlas> readJsonAtlas(const QByteArray& bytes);

/// The .atlas file of libGDX and Spine, or nothing for other text. Throws Failure as readXmlAtlas does.
std::optional<Atlas> readGdxAtlas(const QByteArray& bytes);

/// The .atlas file with other names for its pages. Throws Failure unless there is one for each.
QByteArray withGdxPages(const QByteArray& bytes, const QStringList& pages);

/// Calls the reader for a file's extension, which is in lower case. Nothing for any other extension.
std::optional<Atlas> readAtlas(const QString& extension, const QByteArray& bytes);

/// The entry upright on its canvas, with indices. Throws its problem, or a Failure when it leaves the picture.
Picture restoredEntry(const AtlasEntry& entry, const Picture& picture);

/// The pixel that holds a pivot. One on the canvas's right or bottom edge gives the last pixel before it.
Point pixelAt(double x, double y, Size canvas);

} // namespace wolf
